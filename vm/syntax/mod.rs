//! Turns ILAsm text into declarations with spans.
#![forbid(unsafe_code)]

mod body;
mod declarations;
mod decoding;
mod display;
pub mod limits;
mod source;
mod spelling;

use std::path::PathBuf;

pub use body::*;
pub use declarations::*;
pub use source::{FileId, InputError, SourceFile, SourceMap, Span};
pub use spelling::closest;

#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// Each is `NAME` or `NAME=text`.
    pub defines: Vec<String>,
    pub include_dirs: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct SyntaxError {
    pub message: String,
    pub span: Span,
    pub help: Option<String>,
}

pub fn parse(_sources: &mut SourceMap, _file: FileId, _options: &ParseOptions) -> (AssemblyDecl, Vec<SyntaxError>) {
    todo!()
}

pub fn parse_class(_text: &str) -> Result<ClassDecl, SyntaxError> {
    todo!()
}
