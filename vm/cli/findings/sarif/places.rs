//! SARIF's physical locations: a file, and a region of it.
//!
//! Columns count UTF-16 units, because those of a PDB and of a `.line` directive do, and cannot be
//! converted without the source.

use cilvm::{Location, LocationKind, OriginalRange};
use serde_json::{Value, json};

use super::uris::Uris;

/// A longer statement gets no snippet.
const MAX_SNIPPET_BYTES: usize = 1000;

/// Code scanning shows what is in the repository, so the file of a `.line` directive beats the IL.
pub fn in_best_source(location: &Location, uris: &Uris) -> Value {
    let Some((file, range)) = original(location) else {
        return match location.kind() {
            LocationKind::IlText => in_il(location, uris),
            _ => in_assembly(location, uris),
        };
    };
    let mut region = original_region(range);
    let text = location.text();
    if location.kind() == LocationKind::Source && (1..=MAX_SNIPPET_BYTES).contains(&text.len()) {
        region["snippet"] = json!({ "text": text });
    }
    json!({ "artifactLocation": uris.of_original_file(file), "region": region })
}

/// The place in the IL text, if [`in_best_source`] gives another.
pub fn in_il_behind_source(location: &Location, uris: &Uris) -> Option<Value> {
    let is_behind = location.kind() == LocationKind::IlText && original(location).is_some();
    is_behind.then(|| in_il(location, uris))
}

/// A compiled file has no lines, so an address stands for the region.
fn in_assembly(location: &Location, uris: &Uris) -> Value {
    json!({
        "artifactLocation": uris.of_input(location.file()),
        "address": { "kind": "instruction", "fullyQualifiedName": location.to_string() },
    })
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

fn in_il(location: &Location, uris: &Uris) -> Value {
    let text = location.file_text();
    let bytes = location.byte_range();
    let line = location.line() as usize;
    json!({
        "artifactLocation": uris.of_input(location.file()),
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
