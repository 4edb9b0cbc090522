//! Turns the values that the host passes into what a method takes.
//!
//! It takes two steps. *Fitting* checks a value against a type and gives an image of it, without
//! touching the program's memory. *Making* allocates the objects that an image needs, and may
//! collect. So a call that is refused has changed nothing, and one image serves for many calls.

mod brackets;
mod class_names;
mod fit;
mod fitter;
mod image;
mod inference;
mod making;
mod natural_types;
mod numbers;
mod parameters;
mod sequences;
mod structs;
mod type_names;

pub use brackets::{GenericName, split_last, split_list};
pub use class_names::classes_called;
pub use fit::Mismatch;
pub use fitter::Fitter;
pub use inference::Bindings;
pub use making::{CallEnding, Failure, PassedVariable, begin_call, make_object};
pub use parameters::{Arguments, Parameter, Role};
pub use type_names::{TypeScope, type_called};
