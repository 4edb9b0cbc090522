//! Diagnostics as the terminal shows them, with excerpts of the source.

mod excerpt;
mod marks;
mod renderer;

pub use renderer::{Renderer, new_diagnostic};
