//! Turns ILAsm text into metadata, and a table of where in the text each part of it stands.
//!
//! Text goes through four stages: the `lexer` cuts it into tokens, the `preprocessor` obeys the `#`
//! directives among them, the `grammar` parses one statement at a time, and the `builder` nests the
//! statements, resolves names within each method and recovers from errors. [`limits`] bounds what
//! each stage takes.
//!
//! The language is that of ECMA-335 Partition II as Microsoft's ilasm reads it, widened to take
//! what disassemblers print.
#![forbid(unsafe_code)]

mod builder;
mod conditions;
mod decoding;
mod errors;
mod grammar;
mod includes;
mod input_error;
pub mod keywords;
mod lexer;
pub mod limits;
mod literals;
mod mentions;
mod options;
mod places;
mod preprocessor;
mod source;
mod span;
#[cfg(test)]
pub(crate) mod tests;

pub use builder::ParsedFile;
pub use errors::SyntaxError;
pub use grammar::is_keyword;
pub use includes::includable_files;
pub use input_error::InputError;
pub use lexer::line_comments;
pub use options::ParseOptions;
pub use places::{MethodPlaces, OriginalRange, TextPlaces};
pub use source::{RawFile, SourceFile, SourceMap};
pub use span::{FileId, Span};

use preprocessor::{KeptTexts, Preprocessor};

/// Parses one of `sources` as one assembly, and adds to them the files that it includes.
pub fn parse_file(sources: &mut SourceMap, file: FileId, options: &ParseOptions) -> ParsedFile {
    let source = sources
        .get(file)
        .expect("a file is added before it is parsed")
        .clone();
    let files_before = sources.files().count();
    let mut parsed = parse_text(source.text(), file, sources, options);

    // In text that is read in the wrong encoding, any other error may be an echo.
    let included = sources.files().skip(files_before);
    let undecodable: Vec<SyntaxError> = std::iter::once((file, &source))
        .chain(included)
        .flat_map(|(file, source)| source.decoding_errors(file))
        .take(limits::ERROR_COUNT)
        .collect();
    if !undecodable.is_empty() {
        parsed.errors = undecodable;
    }
    parsed
}

fn parse_text(
    text: &str,
    file: FileId,
    sources: &mut SourceMap,
    options: &ParseOptions,
) -> ParsedFile {
    let kept = KeptTexts::default();
    let preprocessor = Preprocessor::new(text, file, sources, options, &kept);
    builder::build(preprocessor, options.deadline)
}
