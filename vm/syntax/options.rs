//! What a caller can choose about a parse.

use std::path::PathBuf;

use crate::deadline::Deadline;

#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// Each is `NAME` or `NAME=text`.
    pub defines: Vec<String>,
    /// Where `#include` looks after the including file's own folder.
    pub include_dirs: Vec<PathBuf>,
    /// When the time is up, parsing stops where it is.
    pub deadline: Deadline,
}
