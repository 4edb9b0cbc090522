//! Parses a library class without its methods' instructions, and each method's only when they are
//! needed.
//!
//! Most methods of a class are never called, and parsing them would be half of start-up. The
//! library's text is generated, so a brace or a header is always a line of its own.

use std::sync::Arc;

use crate::metadata::{AssemblyDecl, Body, ClassDecl, Implementation, Table};
use crate::syntax::parse_library_text;
use crate::types::LibraryClass;

/// Parses the text of one top-level class.
pub fn parse_class(text: &'static str) -> LibraryClass {
    let outline = Outline::of(text);
    let mut assembly = parse(&outline.text);
    let mut declaration = take_only_class(&mut assembly);
    defer_bodies(unshared(&mut declaration), &outline.methods);
    LibraryClass {
        declaration,
        data: assembly.data.into(),
    }
}

fn parse(text: &str) -> AssemblyDecl {
    let parsed = parse_library_text(text);
    if let Some(error) = parsed.errors.first() {
        panic!("the library does not parse: {error}");
    }
    parsed.assembly
}

/// The one top-level class beside the global one.
fn take_only_class(assembly: &mut AssemblyDecl) -> Arc<ClassDecl> {
    assert_eq!(
        assembly.classes.len(),
        2,
        "a piece of the library has one top-level class"
    );
    assembly.classes.remove(1)
}

fn unshared<T>(declaration: &mut Arc<T>) -> &mut T {
    Arc::get_mut(declaration).expect("it has just been parsed")
}

/// A class with the instructions of its methods left out.
#[derive(Default)]
struct Outline {
    /// Has one `ret` for the instructions of each body.
    text: String,
    /// In the order of the text, which is that of their tokens.
    methods: Vec<MethodText>,
}

impl Outline {
    fn of(text: &'static str) -> Self {
        let mut outline = Self::default();
        let mut class_headers: Arc<Vec<&str>> = Arc::default();
        let mut lines = lines_of(text);
        let mut end = 0;
        while let Some(line) = lines.next() {
            let start = end;
            end += line.len();
            outline.text.push_str(line);
            if line.starts_with(".class") {
                Arc::make_mut(&mut class_headers).push(line);
            } else if line.starts_with('}') {
                Arc::make_mut(&mut class_headers).pop();
            } else if line.starts_with(".method") {
                end += outline.add_body(&mut lines);
                outline.methods.push(MethodText {
                    class_headers: class_headers.clone(),
                    method: &text[start..end],
                });
            }
        }
        outline
    }

    /// Takes the lines from a method's `{` to its `}`, and returns their length.
    fn add_body<'a>(&mut self, lines: impl Iterator<Item = &'a str>) -> usize {
        let mut depth = 0;
        let mut length = 0;
        let mut has_instructions = false;
        self.text.push('{');
        for line in lines {
            length += line.len();
            match line.as_bytes()[0] {
                b'{' => depth += 1,
                b'}' if depth == 1 => break,
                b'}' => depth -= 1,
                b'.' if line.starts_with(".override") || line.starts_with(".custom") => {
                    self.text.push_str(line);
                }
                _ => has_instructions = true,
            }
        }
        if has_instructions {
            self.text.push_str("ret ");
        }
        self.text.push_str("}\n");
        length
    }
}

/// Each line with its line end. `str::split_inclusive` finds line ends more slowly.
fn lines_of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let length = memchr::memchr(b'\n', text.as_bytes()).map_or(text.len(), |end| end + 1);
        let (line, rest) = text.split_at(length);
        text = rest;
        (!line.is_empty()).then_some(line)
    })
}

/// Replaces each body that was parsed from an outline with one that is parsed when it is needed.
fn defer_bodies(class: &mut ClassDecl, texts: &[MethodText]) {
    for method in class.methods.iter_mut().map(unshared) {
        if let Implementation::Il(_) = method.implementation {
            let index = method.token.index_in(Table::Method);
            let text = texts[index.expect("a parsed method has its token")].clone();
            method.implementation = Implementation::deferred(move || text.parse_body());
        }
    }
    for nested in &mut class.nested {
        defer_bodies(unshared(nested), texts);
    }
}

#[derive(Clone)]
struct MethodText {
    /// Of the classes around the method, outermost first. The methods of a class share them.
    class_headers: Arc<Vec<&'static str>>,
    method: &'static str,
}

impl MethodText {
    fn parse_body(self) -> Body {
        let opening = self.class_headers.join("{");
        let closing = "}".repeat(self.class_headers.len());
        let mut assembly = parse(&[&opening, "{", self.method, &closing].concat());
        let mut outermost = take_only_class(&mut assembly);
        let mut class = unshared(&mut outermost);
        while !class.nested.is_empty() {
            class = unshared(&mut class.nested[0]);
        }
        match &mut unshared(&mut class.methods[0]).implementation {
            Implementation::Il(body) => std::mem::take(&mut **body),
            _ => unreachable!("the method had a body in the outline"),
        }
    }
}
