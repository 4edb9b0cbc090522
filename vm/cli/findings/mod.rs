//! Findings as other tools read them: cilvm's own JSON, and SARIF.

mod failure;
mod json;
mod sarif;

pub use failure::is_only_hazards;
pub use json::{json, json_value};
pub use sarif::{Analysis, sarif};
