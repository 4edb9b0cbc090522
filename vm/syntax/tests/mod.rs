//! Tests of the whole path from bytes to declarations, and the ways they share of reading the
//! result.

mod attributes;
mod bodies;
mod classes;
mod errors;
mod input;
mod limits;
mod manifest;
mod members;
mod operands;
mod places;
mod preprocessor;
mod robustness;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use super::{FileId, ParseOptions, ParsedFile, SourceMap, SyntaxError, parse_file};
use crate::metadata::{AssemblyDecl, Body, ClassDecl, Implementation, MethodDecl, Operation};

/// What was parsed, and its errors as [`render`] shows them.
fn parse_in(
    mut sources: SourceMap,
    file: FileId,
    options: &ParseOptions,
) -> (ParsedFile, Vec<String>) {
    let parsed = parse_file(&mut sources, file, options);
    let errors = parsed
        .errors
        .iter()
        .map(|error| render(error, &sources))
        .collect();
    (parsed, errors)
}

/// `LINE: message (help)`
fn render(error: &SyntaxError, sources: &SourceMap) -> String {
    let file = sources.get(error.span.file).unwrap();
    assert!(file.text().get(error.span.bytes()).is_some(), "{error:?}");
    let (line, _) = file.line_column(error.span.start);
    match &error.help {
        Some(help) => format!("{line}: {error} ({help})"),
        None => format!("{line}: {error}"),
    }
}

fn parse_with(text: &str, options: &ParseOptions) -> (ParsedFile, Vec<String>) {
    let mut sources = SourceMap::default();
    let file = sources.add("test.il", text.into()).unwrap();
    parse_in(sources, file, options)
}

/// A text that has no errors.
#[track_caller]
fn parsed(text: &str) -> ParsedFile {
    let (parsed, errors) = parse_with(text, &ParseOptions::default());
    assert!(errors.is_empty(), "{errors:#?}");
    parsed
}

#[track_caller]
pub fn assembly(text: &str) -> AssemblyDecl {
    parsed(text).assembly
}

fn errors(text: &str) -> Vec<String> {
    parse_with(text, &ParseOptions::default()).1
}

/// The last top-level class.
#[track_caller]
fn class(text: &str) -> Arc<ClassDecl> {
    Arc::clone(&assembly(text).classes.last().unwrap().declaration)
}

/// The last method of the last class.
#[track_caller]
fn method(text: &str) -> Arc<MethodDecl> {
    class(text).methods.last().unwrap().shared().clone()
}

/// `code` in a global method, on the same lines.
fn in_method(code: &str) -> String {
    format!(".method static void M() {{ {code}\n}}")
}

#[track_caller]
fn body_of(text: &str) -> Body {
    match Arc::into_inner(method(text)).unwrap().implementation {
        Implementation::Il(body) => Body::clone(&body),
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn body(code: &str) -> Body {
    body_of(&in_method(code))
}

#[track_caller]
fn operation(code: &str) -> Operation {
    body(code).instructions.pop().unwrap().operation
}

/// The operations as `Debug` prints them, with spaces between.
fn listing(body: &Body) -> String {
    body.instructions
        .iter()
        .map(|instruction| format!("{:?}", instruction.operation))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A folder of files that goes away with the value.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    /// Parses `text` as the file `main.il` of this folder.
    fn parse(&self, text: &str, options: &ParseOptions) -> (ParsedFile, Vec<String>) {
        let mut sources = SourceMap::default();
        let file = sources.load(&self.write("main.il", text)).unwrap();
        parse_in(sources, file, options)
    }

    fn errors(&self, text: &str) -> Vec<String> {
        self.parse(text, &ParseOptions::default()).1
    }
}
