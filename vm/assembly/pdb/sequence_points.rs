//! Decodes a method's sequence points, each of which is stored as its distance from the last.

use std::sync::Arc;

use crate::assembly::format::{Cursor, Reading};
use crate::metadata::{Document, IlOffset, SequencePoint, SourceRange};

/// The format's bounds on offsets and lines, and on columns.
const MOST: i64 = 0x1FFF_FFFF;
const MOST_COLUMNS: i64 = 0xFFFF;

/// `only_document` is 0 if the method has code from several, which the blob then names.
pub fn decode(
    blob: &[u8],
    only_document: u32,
    document_at: impl Fn(u32) -> Reading<Arc<Document>>,
) -> Reading<Vec<SequencePoint>> {
    let mut points: Vec<SequencePoint> = Vec::new();
    if blob.is_empty() {
        return Ok(points);
    }
    let mut cursor = Cursor::new("a list of sequence points", blob);
    let _local_signature = cursor.compressed()?;
    let mut document = match only_document {
        0 => document_at(cursor.compressed()?)?,
        number => document_at(number)?,
    };
    let mut last_range = None;
    while !cursor.is_at_end() {
        let distance = cursor.compressed()?;
        if distance == 0 && !points.is_empty() {
            document = document_at(cursor.compressed()?)?;
            continue;
        }
        let last_offset = points.last().map_or(0, |point| point.offset.0);
        let offset = bounded(&cursor, i64::from(last_offset + distance), MOST)?;
        let source = read_range(&mut cursor, &document, last_range.as_ref())?;
        if source.is_some() {
            last_range.clone_from(&source);
        }
        points.push(SequencePoint {
            offset: IlOffset(offset),
            source,
        });
    }
    Ok(points)
}

/// `None` for a hidden point, which has no extent.
fn read_range(
    cursor: &mut Cursor,
    document: &Arc<Document>,
    last: Option<&SourceRange>,
) -> Reading<Option<SourceRange>> {
    let height = i64::from(cursor.compressed()?);
    let width = match height {
        0 => i64::from(cursor.compressed()?),
        _ => i64::from(cursor.compressed_signed()?),
    };
    if height == 0 && width == 0 {
        return Ok(None);
    }
    let line = read_position(cursor, last.map(|last| last.line))?;
    let column = read_position(cursor, last.map(|last| last.column))?;
    Ok(Some(SourceRange {
        document: document.clone(),
        line: bounded(cursor, line, MOST)?,
        column: bounded(cursor, column, MOST_COLUMNS)?,
        end_line: bounded(cursor, line + height, MOST)?,
        end_column: bounded(cursor, column + width, MOST_COLUMNS)?,
    }))
}

fn read_position(cursor: &mut Cursor, last: Option<u32>) -> Reading<i64> {
    match last {
        Some(last) => Ok(i64::from(last) + i64::from(cursor.compressed_signed()?)),
        None => cursor.compressed().map(i64::from),
    }
}

fn bounded(cursor: &Cursor, position: i64, most: i64) -> Reading<u32> {
    if !(0..=most).contains(&position) {
        return Err(cursor.damage(format_args!("comes to the impossible position {position}")));
    }
    Ok(position as u32)
}
