//! Reads compiled assemblies: a PE file becomes `metadata`.
//!
//! `format` knows how the bytes are laid out, and `declarations` what they mean. Opening an
//! assembly reads its headers, its manifest and the names of its top-level classes. A class is read
//! when it is first needed, and a method's body when that is.
//!
//! Every offset, count and index in a file is untrusted. What is wrong becomes a `Damage`, which is
//! reported when the class or the body that has it is needed.
#![forbid(unsafe_code)]

mod declarations;
mod format;
mod pdb;

pub use declarations::{Module, declare};
pub use format::limits::SOURCE_BYTES;
pub use format::{FileBytes, Refusal};
pub use pdb::{Pdb, PdbOrigin};
