//! The public face: load a [`Program`], and run it in a [`Vm`].
#![forbid(unsafe_code)]

mod comments;
mod entry_point;
mod episodes;
mod error;
mod framework;
mod inputs;
mod inspection;
mod listing;
mod lookup;
mod machine;
mod options;
mod program;
mod reading;
mod recording;
mod suppressions;
mod verification;
mod vm;

pub use error::{Error, ErrorKind};
pub use framework::Framework;
pub use inspection::{Assertion, CallText, FromValue, PreparedCall, Subject};
pub use listing::Listing;
pub use options::Options;
pub use program::{Program, ProgramBuilder};
pub use suppressions::Suppressions;
pub use verification::Verification;
pub use vm::Vm;
