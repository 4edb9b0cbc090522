//! Prints the code at a stop, and the lines around it.

use cilvm::{Location, LocationKind};
use unicode_width::UnicodeWidthStr;

use super::output::{on_one_line, print};

/// No more bytes of a line are shown.
const MAX_LINE: usize = 200;
/// No more lines of a statement are shown at a stop.
const MAX_STATEMENT_LINES: usize = 5;
/// Stands before the line of the code that is next.
pub const ARROW: &str = "->";

/// An instruction on one line, or the lines of a statement.
pub fn print_code_at(location: &Location) {
    if location.kind() == LocationKind::Source {
        return print_statement(location);
    }
    let lines: Vec<&str> = location.text().lines().map(str::trim).collect();
    let mut text = lines.join(" ");
    if let Some(offset) = location.il_offset() {
        text = format!("IL_{offset:04x}: {text}");
    }
    print_line(location, ARROW, location.line(), &text);
}

/// Prints a line of the location's text. Those of a listing have labels, and need no numbers.
pub fn print_line(location: &Location, marker: &str, number: u32, text: &str) {
    let shown = &text[..text.floor_char_boundary(MAX_LINE)];
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    if location.kind() == LocationKind::Listing {
        print(format!("{marker:2} {shown}{ellipsis}"));
    } else {
        print(format!("{marker:2}{number:>5} | {shown}{ellipsis}"));
    }
}

fn print_statement(location: &Location) {
    let text = location.file_text();
    let bytes = location.byte_range();
    let line_start = text[..bytes.start].rfind('\n').map_or(0, |end| end + 1);
    let before = &text[line_start..bytes.start];
    let indentation = &before[..before.len() - before.trim_start().len()];
    let count = location.text().lines().count().min(MAX_STATEMENT_LINES);
    let lines = text[line_start..].lines().take(count);
    for (number, line) in (location.line()..).zip(lines) {
        let marker = if number == location.line() { ARROW } else { "" };
        let line = line.strip_prefix(indentation).unwrap_or(line);
        print_line(location, marker, number, &line.replace('\t', " "));
    }
    let after = text[bytes.end..].lines().next().unwrap_or_default();
    let is_alone = before.trim().is_empty() && is_blank_or_comment(after);
    if count == 1 && !is_alone {
        underline(before.trim_start(), location.text());
    }
}

fn is_blank_or_comment(rest_of_line: &str) -> bool {
    let rest = rest_of_line.trim();
    rest.is_empty() || rest.starts_with("//")
}

/// Tells a statement from the others on its line, as far as that is shown.
fn underline(before: &str, statement: &str) {
    let Some(room) = MAX_LINE.checked_sub(before.len()) else {
        return;
    };
    let width = |text: &str| on_one_line(&text.replace('\t', " ")).width();
    let padding = " ".repeat(width(before));
    let carets = "^".repeat(width(&statement[..statement.floor_char_boundary(room)]));
    print(format!("{:7} | {padding}{carets}", ""));
}
