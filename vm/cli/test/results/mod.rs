//! How the results are told, on the terminal and in files.

mod files;
mod gatherer;
mod json;
mod junit;
mod log;
mod summary;
mod wording;

pub use files::Files;
pub use gatherer::Gatherer;
pub use log::Log;
pub use summary::summary;
