//! The files that a program may reach, which it sees as on Linux.
//!
//! `folders` decides what a path leads to and what may be done there. All else reaches the host only
//! through the `cap_std` folder that it hands out.

mod failure;
mod folders;
mod open_file;
mod operations;
mod status;
mod temporary;
#[cfg(all(test, unix))]
mod tests;

pub use failure::Failure;
pub use folders::{Folders, LastLink, Right, TEMPORARY_FOLDER};
pub use open_file::{Lock, OpenFlags};
pub use operations::Files;
pub use status::{Status, Times};
pub use temporary::remove_temporary_folders;
