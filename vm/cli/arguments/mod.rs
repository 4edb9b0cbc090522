//! The groups of arguments that several commands share. A field's doc comment is its help text.

mod input;
mod outside;
mod recording;
mod run;
mod settings;
mod sought;
mod sources;
mod suppressing;

pub use input::read_input;
pub use outside::Outside;
pub use recording::Recording;
pub use run::RunArguments;
pub use settings::Settings;
pub use sought::Sought;
pub use sources::{Reading, Sources};
pub use suppressing::Suppressing;
