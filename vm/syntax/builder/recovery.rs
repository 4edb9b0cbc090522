//! Finds where parsing can start again after an error, so that one mistake makes one message.

use crate::syntax::errors::SyntaxError;
use crate::syntax::grammar::{Tokens, is_handler_keyword, starts_declaration, starts_statement};
use crate::syntax::lexer::Kind;

/// Whether this can only start a member or a class, so that a method still open here has lost its
/// `}`.
pub fn is_at_member(input: Tokens) -> bool {
    match input.kind() {
        Kind::End => true,
        Kind::Directive => matches!(
            input.text(),
            ".method" | ".field" | ".class" | ".property" | ".event"
        ),
        _ => false,
    }
}

/// Whether this can only be the code of a method.
pub fn is_at_code(input: Tokens) -> bool {
    input.kind() == Kind::Word && (starts_statement(input) || is_handler_keyword(input.text()))
}

/// The next statement of a method, after the one from `start` that failed at `failed`.
pub fn next_statement<'a>(start: Tokens<'a>, failed: Tokens<'a>) -> Tokens<'a> {
    let is_bad_mnemonic = start.kind() == Kind::Word && start.has_reached(failed);
    let mut input = start.advance();
    let mut previous = start.text();
    // Braces after `=` hold data or an attribute's arguments, and no statements.
    let mut data_depth = 0_usize;
    while !is_at_member(input) {
        let starts_line = input.first().starts_line;
        match input.text() {
            "{" if previous == "=" || data_depth > 0 => data_depth += 1,
            "}" if data_depth > 0 => data_depth -= 1,
            "{" | "}" => break,
            _ if input.has_reached(failed) && is_surely_statement(previous, input) => break,
            _ if is_bad_mnemonic && starts_line && may_be_mnemonic(previous, input) => break,
            _ => {}
        }
        previous = input.text();
        input = input.advance();
    }
    input
}

/// A name before a `:` is a label, unless it is part of a member's name that has one `:` too few.
fn is_surely_statement(previous: &str, input: Tokens) -> bool {
    let is_label = input.is_at_label() && !matches!(previous, "]" | "::");
    is_label || (input.first().starts_line && starts_statement(input))
}

/// Tells a line that starts with another misspelt instruction from one that goes on with an
/// operand.
fn may_be_mnemonic(previous: &str, input: Tokens) -> bool {
    let is_lowercase = input
        .text()
        .starts_with(|first: char| first.is_ascii_lowercase());
    is_lowercase && !matches!(previous, "," | "(" | "<")
}

/// Where declarations start again.
pub struct Resumption<'a> {
    pub input: Tokens<'a>,
    /// Whether a `{` that was skipped is still open there.
    pub is_inside_braces: bool,
}

/// The next declaration after the one from `start` that failed at `failed`.
pub fn next_declaration<'a>(start: Tokens<'a>, failed: Tokens<'a>) -> Resumption<'a> {
    let is_stray_code = starts_statement(start) && !starts_declaration(start);
    // A directive that a body can have too is part of the same stray code.
    let is_resumable =
        |input| starts_declaration(input) && !(is_stray_code && starts_statement(input));
    let mut input = start.advance();
    let mut depth = usize::from(start.text() == "{");
    loop {
        match input.text() {
            "{" => depth += 1,
            "}" if depth == 0 => break,
            "}" => depth -= 1,
            ".class" if depth > 0 && input.second().text == "extern" => {}
            _ if is_at_member(input) => break,
            _ if depth == 0 && input.has_reached(failed) && is_resumable(input) => break,
            _ => {}
        }
        input = input.advance();
    }
    Resumption {
        input,
        is_inside_braces: depth > 0,
    }
}

/// The first declaration of the class whose bases went wrong at `failed`.
pub fn class_body(failed: Tokens<'_>) -> Tokens<'_> {
    let mut input = failed;
    while !input.is_exhausted() && !starts_declaration(input) && input.text() != "}" {
        if let Some(inside) = input.after("{") {
            return inside;
        }
        input = input.advance();
    }
    input
}

/// The first statement of the method whose header went wrong at `failed`, if it has a body.
pub fn method_body(failed: Tokens<'_>) -> Option<Tokens<'_>> {
    let mut input = failed;
    while !is_at_member(input) && input.text() != "}" {
        if let Some(inside) = input.after("{") {
            return Some(inside);
        }
        if input.first().starts_line && starts_statement(input) {
            return Some(input);
        }
        input = input.advance();
    }
    None
}

/// The one error for a text that starts here and is in some other language.
pub fn foreign_language(input: Tokens) -> Option<SyntaxError> {
    let has = |is_wanted: fn(&str) -> bool| input.rest().iter().any(|token| is_wanted(token.text));
    if has(|text| matches!(text, ".method" | ".class" | ".assembly" | ".field")) {
        return None;
    }
    if input.text() == "<" {
        let error = SyntaxError::new(input.span(), "this looks like HTML or XML, not IL");
        return Some(
            error.with_help("if it is a web page that shows IL, save the raw text instead"),
        );
    }
    if has(|text| matches!(text, ";" | "{")) && has(is_csharp_word) && !starts_statement(input) {
        let help = "the `cilvm` command builds C# from a file whose name ends in `.cs`";
        return Some(SyntaxError::new(input.span(), "this looks like C#, not IL").with_help(help));
    }
    None
}

fn is_csharp_word(word: &str) -> bool {
    const KEYWORDS: &[&str] = &[
        "using",
        "namespace",
        "class",
        "struct",
        "static",
        "var",
        "return",
    ];
    KEYWORDS.contains(&word) || word.contains("Console.Write")
}
