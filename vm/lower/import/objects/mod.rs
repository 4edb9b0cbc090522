//! The instructions of the object model, other than calls and those for arrays.

mod boxes;
mod casts;
mod fields;
mod statics;
mod tokens;
mod typed_references;

pub use fields::OBJECT_DATA;
