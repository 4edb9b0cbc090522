//! Tests of the whole path from bytes to declarations, and the ways they share of reading the
//! result.

mod bodies;
mod classes;
mod errors;
mod input;
mod limits;
mod operands;
mod preprocessor;
mod robustness;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::{ParseOptions, SourceMap, SyntaxError, parse};
use crate::metadata::{AssemblyDecl, Body, ClassDecl, Implementation, MethodDecl, Operation};

fn parse_with(text: &str, options: &ParseOptions) -> (AssemblyDecl, Vec<String>) {
    let mut sources = SourceMap::default();
    let file = sources.add("test.il", text.into()).unwrap();
    let (assembly, errors) = parse(&mut sources, file, options);
    (
        assembly,
        errors.iter().map(|error| render(error, &sources)).collect(),
    )
}

/// `LINE: message (help)`
fn render(error: &SyntaxError, sources: &SourceMap) -> String {
    let file = sources.get(error.span.file).unwrap();
    assert!(
        file.text()
            .get(error.span.start as usize..error.span.end as usize)
            .is_some(),
        "{error:?}"
    );
    let help = error
        .help
        .as_ref()
        .map_or(String::new(), |help| format!(" ({help})"));
    format!(
        "{}: {}{help}",
        file.line_column(error.span.start).0,
        error.message
    )
}

#[track_caller]
fn assembly(text: &str) -> AssemblyDecl {
    let (assembly, errors) = parse_with(text, &ParseOptions::default());
    assert!(errors.is_empty(), "{errors:#?}");
    assembly
}

fn errors(text: &str) -> Vec<String> {
    parse_with(text, &ParseOptions::default()).1
}

/// The last top-level class.
#[track_caller]
fn class(text: &str) -> Arc<ClassDecl> {
    assembly(text).classes.pop().unwrap()
}

/// The last method of the last class.
#[track_caller]
fn method(text: &str) -> Arc<MethodDecl> {
    class(text).methods.last().unwrap().clone()
}

/// `code` in a global method, on the same lines.
fn in_method(code: &str) -> String {
    format!(".method static void M() {{ {code}\n}}")
}

#[track_caller]
fn body_of(text: &str) -> Body {
    match Arc::into_inner(method(text)).unwrap().implementation {
        Implementation::Il(mut body) => std::mem::take(&mut *body),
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
struct Folder(PathBuf);

impl Folder {
    fn new(test: &str) -> Self {
        let path = std::env::temp_dir().join(format!("cilvm-syntax-{}-{test}", std::process::id()));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    fn parse(&self, text: &str, options: &ParseOptions) -> (AssemblyDecl, Vec<String>) {
        let mut sources = SourceMap::default();
        let file = sources.load(&self.write("main.il", text)).unwrap();
        let (assembly, errors) = parse(&mut sources, file, options);
        (
            assembly,
            errors.iter().map(|error| render(error, &sources)).collect(),
        )
    }

    fn errors(&self, text: &str) -> Vec<String> {
        self.parse(text, &ParseOptions::default()).1
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}
