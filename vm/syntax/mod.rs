//! Turns ILAsm text into declarations with spans.
//!
//! Text goes through four stages: the `lexer` cuts it into tokens, the `preprocessor` obeys the `#`
//! directives among them, the `grammar` parses one statement at a time, and the `builder` nests the
//! statements, resolves names within each method and recovers from errors. Only types are parsed by
//! recursion, and [`limits`] bounds it.
//!
//! The language is that of ECMA-335 Partition II as Microsoft's ilasm reads it, widened to take
//! what disassemblers print.
#![forbid(unsafe_code)]

mod builder;
mod decoding;
mod errors;
mod grammar;
mod includes;
mod lexer;
pub mod limits;
mod literals;
mod places;
mod preprocessor;
mod shelf;
mod source;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use crate::deadline::Deadline;
use crate::metadata::{AssemblyDecl, ClassDecl, DataDecl, GLOBAL_CLASS};
pub use errors::SyntaxError;
pub use includes::includable_files;
pub use places::{Label, MethodPlaces, OriginalLine, TextPlaces};
use preprocessor::Preprocessor;
use shelf::Shelf;
pub use source::{FileId, InputError, RawFile, SourceFile, SourceMap, Span};

#[derive(Clone, Debug, Default)]
pub struct ParseOptions {
    /// Each is `NAME` or `NAME=text`.
    pub defines: Vec<String>,
    /// Where `#include` looks after the including file's own folder.
    pub include_dirs: Vec<PathBuf>,
    /// When the time is up, parsing stops where it is.
    pub deadline: Deadline,
}

/// One assembly, and what its text says beside it.
#[derive(Debug, Default)]
pub struct ParsedFile {
    pub assembly: AssemblyDecl,
    pub places: TextPlaces,
    pub errors: Vec<SyntaxError>,
}

pub fn parse(
    sources: &mut SourceMap,
    file: FileId,
    options: &ParseOptions,
) -> (AssemblyDecl, Vec<SyntaxError>) {
    let parsed = parse_file(sources, file, options);
    (parsed.assembly, parsed.errors)
}

/// Parses one file as one assembly, and adds the files that it includes to `sources`.
///
/// If there are errors, the assembly holds what did parse, and a method with an error has no
/// implementation.
pub fn parse_file(sources: &mut SourceMap, file: FileId, options: &ParseOptions) -> ParsedFile {
    let Some(source) = sources.get(file).cloned() else {
        let error = SyntaxError::new(
            Span {
                file,
                start: 0,
                end: 0,
            },
            "this file has not been loaded",
        );
        return ParsedFile {
            errors: vec![error],
            ..ParsedFile::default()
        };
    };
    let shelf = Shelf::default();
    let files_before = sources.files().count();
    let mut parsed = builder::build(
        Preprocessor::new(source.text(), file, sources, options, &shelf),
        options.deadline,
    );

    let files = std::iter::once((file, &source)).chain(sources.files().skip(files_before));
    let undecodable = files.flat_map(|(file, source)| source.decoding_errors(file));
    let undecodable: Vec<SyntaxError> = undecodable.take(limits::ERROR_COUNT).collect();
    // In text that is read in the wrong encoding, any other error may be an echo.
    if !undecodable.is_empty() {
        parsed.errors = undecodable;
    }
    parsed
}

/// Parses one top-level `.class` of the embedded library, and the `.data` that the text declares.
pub fn parse_class_with_data(text: &str) -> Result<(ClassDecl, Vec<DataDecl>), SyntaxError> {
    let mut sources = SourceMap::default();
    let options = ParseOptions::default();
    let shelf = Shelf::default();
    let ParsedFile {
        assembly, errors, ..
    } = builder::build(
        Preprocessor::new(text, FileId::LIBRARY, &mut sources, &options, &shelf),
        options.deadline,
    );
    if let Some(error) = errors.into_iter().next() {
        return Err(error);
    }
    let mut classes = assembly
        .classes
        .into_iter()
        .filter(|class| &*class.name != GLOBAL_CLASS);
    match (classes.next().and_then(Arc::into_inner), classes.next()) {
        (Some(class), None) => Ok((class, assembly.data)),
        _ => Err(SyntaxError::new(
            Span {
                file: FileId::LIBRARY,
                start: 0,
                end: 0,
            },
            "expected exactly one `.class`",
        )),
    }
}
