//! Unit tests of xunit, NUnit and MSTest. What the frameworks' attributes mean is in the runner,
//! which is C# in `corlib/runner`; this drives it, a machine for each class.

mod assembly;
mod class_run;
mod machine;
mod survey;

pub use class_run::{ClassRun, Listener};
pub use survey::{Class, survey};
