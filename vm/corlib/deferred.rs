//! Parses a library class without its methods' instructions, and each method's only when they are
//! needed.
//!
//! Most methods of a class are never called, and parsing them would be half of start-up. The
//! library's text is generated, so a brace or a header is always a line of its own.

use std::sync::{Arc, LazyLock};

use crate::metadata::{Body, ClassDecl, DataDecl, Implementation};
use crate::syntax::parse_class_with_data;

/// A method's text, with the headers of the classes around it.
#[derive(Clone)]
struct Source {
    classes: Vec<&'static str>,
    method: &'static str,
}

pub fn parse_class(text: &'static str) -> (ClassDecl, Vec<DataDecl>) {
    let (outline, sources) = outline(text);
    let (mut class, data) = parse(&outline);
    defer_bodies(&mut class, &sources);
    (class, data)
}

fn parse(text: &str) -> (ClassDecl, Vec<DataDecl>) {
    parse_class_with_data(text)
        .unwrap_or_else(|error| panic!("the library does not parse: {}", error.message))
}

/// The text with a `ret` for each body's instructions, and each method by where it starts in that.
fn outline(text: &'static str) -> (String, Vec<(usize, Source)>) {
    let mut outline = String::new();
    let mut sources = Vec::new();
    let mut classes = Vec::new();
    let mut lines = text.split_inclusive('\n');
    let mut end = 0;
    while let Some(line) = lines.next() {
        let start = end;
        let outline_start = outline.len();
        outline.push_str(line);
        end += line.len();
        if line.starts_with(".class") {
            classes.push(line);
        } else if line.starts_with('}') {
            classes.pop();
        } else if line.starts_with(".method") {
            end += outline_body(&mut lines, &mut outline);
            sources.push((
                outline_start,
                Source {
                    classes: classes.clone(),
                    method: &text[start..end],
                },
            ));
        }
    }
    (outline, sources)
}

/// Takes the lines from a method's `{` to its `}`, and returns their length.
fn outline_body<'a>(lines: impl Iterator<Item = &'a str>, outline: &mut String) -> usize {
    let mut depth = 0;
    let mut length = 0;
    let mut has_instructions = false;
    outline.push('{');
    for line in lines {
        length += line.len();
        match line.as_bytes()[0] {
            b'{' => depth += 1,
            b'}' if depth == 1 => break,
            b'}' => depth -= 1,
            b'.' if line.starts_with(".override") || line.starts_with(".custom") => {
                outline.push_str(line)
            }
            _ => has_instructions = true,
        }
    }
    outline.push_str(if has_instructions { "ret }\n" } else { "}\n" });
    length
}

fn defer_bodies(class: &mut ClassDecl, sources: &[(usize, Source)]) {
    for method in class.methods.iter_mut().map(unshared) {
        if let Implementation::Il(body) = &mut method.implementation {
            let (_, source) = sources
                [sources.partition_point(|(start, _)| *start <= method.span.start as usize) - 1]
                .clone();
            *body = LazyLock::new(Box::new(move || source.parse_body()));
        }
    }
    class
        .nested
        .iter_mut()
        .for_each(|nested| defer_bodies(unshared(nested), sources));
}

fn unshared<T>(declaration: &mut Arc<T>) -> &mut T {
    Arc::get_mut(declaration).expect("it has just been parsed")
}

impl Source {
    fn parse_body(self) -> Body {
        let text = [
            &self.classes.join("{"),
            "{",
            self.method,
            &"}".repeat(self.classes.len()),
        ]
        .concat();
        let mut class = &mut parse(&text).0;
        while !class.nested.is_empty() {
            class = unshared(&mut class.nested[0]);
        }
        match &mut unshared(&mut class.methods[0]).implementation {
            Implementation::Il(body) => std::mem::take(&mut **body),
            _ => unreachable!("it has instructions"),
        }
    }
}
