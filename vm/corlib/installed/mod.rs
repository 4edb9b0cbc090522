//! The class libraries of an installed .NET 10, with the overlay that puts them on this machine.

mod discovery;
pub(super) mod opening;
pub(super) mod overlay;

pub use discovery::Installation;
pub use opening::open;
