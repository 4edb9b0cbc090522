//! SARIF's physical locations: a file, and a region of it.
//!
//! Columns count UTF-16 units, because those of a `.line` directive do, and cannot be converted
//! without the source.

use cilvm::{Location, OriginalRange};
use serde_json::{Value, json};

use super::uris::Uris;

/// Code scanning shows what is in the repository, so the file of a `.line` directive beats the IL.
pub fn in_best_source(location: &Location, uris: &Uris) -> Value {
    match original(location) {
        Some((file, range)) => json!({
            "artifactLocation": uris.of_original_file(file),
            "region": original_region(range),
        }),
        None => in_il(location, uris),
    }
}

pub fn has_original(location: &Location) -> bool {
    original(location).is_some()
}

/// There is no line 0 to show.
fn original(location: &Location) -> Option<(&str, OriginalRange)> {
    let (file, _) = location.original()?;
    let range = location.original_range()?;
    (range.line > 0).then_some((file, range))
}

/// With no end column, a region goes to the end of its last line.
fn original_region(range: OriginalRange) -> Value {
    let column = range.column.unwrap_or(1);
    let mut region = json!({
        "startLine": range.line,
        "startColumn": column,
        "endLine": range.end_line,
    });
    if let Some(end_column) = range.end_column
        && (range.end_line, end_column) >= (range.line, column)
    {
        region["endColumn"] = end_column.into();
    }
    region
}

pub fn in_il(location: &Location, uris: &Uris) -> Value {
    let text = location.file_text();
    let bytes = location.byte_range();
    let line = location.line() as usize;
    json!({
        "artifactLocation": uris.of_il_file(location.file()),
        "region": {
            "startLine": line,
            "startColumn": column_at(text, bytes.start),
            "endLine": line + location.text().matches('\n').count(),
            "endColumn": column_at(text, bytes.end),
        },
    })
}

fn column_at(text: &str, offset: usize) -> usize {
    let before = &text[..text.floor_char_boundary(offset)];
    let in_line = before.rsplit('\n').next().unwrap_or_default();
    in_line.encode_utf16().count() + 1
}
