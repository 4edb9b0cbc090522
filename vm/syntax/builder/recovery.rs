//! Finds where parsing can start again after an error, so that one mistake makes one message.

use crate::syntax::SyntaxError;
use crate::syntax::grammar::{Tokens, starts_declaration, starts_statement};
use crate::syntax::lexer::{Kind, Token};

/// Whether this can only start a member or a class, so that a method still open here has lost its
/// `}`.
pub fn is_at_member(input: Tokens) -> bool {
    let token = input.first();
    token.kind == Kind::End
        || (token.kind == Kind::Directive
            && matches!(
                token.text,
                ".method" | ".field" | ".class" | ".property" | ".event"
            ))
}

/// The next statement of a method, after the one from `start` that failed at `failed`.
pub fn next_statement<'a>(start: Tokens<'a>, failed: Tokens<'a>) -> Tokens<'a> {
    let is_bad_mnemonic = start.first().kind == Kind::Word && start.until(failed).is_empty();
    // Braces after `=` hold data or an attribute's arguments, and are no block.
    let mut input = start.advance();
    let mut previous = start.text();
    let mut data_depth = 0_usize;
    while !is_at_member(input) {
        let is_past_failure = input.rest().len() <= failed.rest().len();
        match input.text() {
            "{" if previous == "=" || data_depth > 0 => data_depth += 1,
            "}" if data_depth > 0 => data_depth -= 1,
            "{" | "}" => break,
            _ if is_past_failure && input.is_at_label() && !matches!(previous, "]" | "::") => break,
            _ if is_past_failure && input.first().starts_line && starts_statement(input) => break,
            _ if is_bad_mnemonic
                && input.first().starts_line
                && may_be_mnemonic(previous, input) =>
            {
                break;
            }
            _ => {}
        }
        (previous, input) = (input.text(), input.advance());
    }
    input
}

/// Tells a line that starts with another misspelt instruction from one that goes on with an
/// operand.
fn may_be_mnemonic(previous: &str, input: Tokens) -> bool {
    input
        .text()
        .starts_with(|first: char| first.is_ascii_lowercase())
        && !matches!(previous, "," | "(" | "<")
}

/// Whether this can only be the code of a method.
pub fn is_at_code(input: Tokens) -> bool {
    input.first().kind == Kind::Word && (starts_statement(input) || is_at_handler(input))
}

pub fn is_at_handler(input: Tokens) -> bool {
    matches!(input.text(), "catch" | "finally" | "fault" | "filter")
}

/// The next declaration after the one from `start` that failed at `failed`, and whether a `{` that
/// was skipped is still open there.
pub fn next_declaration<'a>(start: Tokens<'a>, failed: Tokens<'a>) -> (Tokens<'a>, bool) {
    let is_stray_code = starts_statement(start) && !starts_declaration(start);
    let mut input = start.advance();
    let mut depth = usize::from(start.text() == "{");
    loop {
        let may_resume = depth == 0 && input.rest().len() <= failed.rest().len();
        match input.text() {
            "{" => depth += 1,
            "}" if depth == 0 => break,
            "}" => depth -= 1,
            ".class" if depth > 0 && input.second().text == "extern" => {}
            _ if is_at_member(input) => break,
            // Those that a body has too are part of the same stray code.
            _ if may_resume
                && starts_declaration(input)
                && !(is_stray_code && starts_statement(input)) =>
            {
                break;
            }
            _ => {}
        }
        input = input.advance();
    }
    (input, depth > 0)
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
    let is_il = |token: &Token| matches!(token.text, ".method" | ".class" | ".assembly" | ".field");
    if input.rest().iter().any(is_il) {
        return None;
    }
    let has = |text: &str| input.rest().iter().any(|token| token.text == text);
    let is_csharp_word = |token: &Token| {
        matches!(
            token.text,
            "using" | "namespace" | "class" | "struct" | "static" | "var" | "return"
        ) || token.text.contains("Console.Write")
    };
    if input.text() == "<" {
        let error = SyntaxError::new(input.span(), "this looks like HTML or XML, not IL");
        Some(error.with_help("if it is a web page that shows IL, save the raw text instead"))
    } else if (has(";") || has("{"))
        && input.rest().iter().any(is_csharp_word)
        && !starts_statement(input)
    {
        let error = SyntaxError::new(input.span(), "this looks like C#, not IL");
        Some(error.with_help(
            "compile it, and disassemble the result with `ilspycmd -il`, `ildasm` or `ikdasm`",
        ))
    } else {
        None
    }
}
