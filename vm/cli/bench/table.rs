//! Lines up rows of text in columns.

use unicode_width::UnicodeWidthStr;

use crate::wording::escaped;

/// A longer cell loses its middle, so that a name keeps its type and its method.
const MAX_CELL_LENGTH: usize = 100;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Each row has a cell for each column. Whatever a cell holds, it stays text and on its line.
pub fn table(columns: &[Align], rows: &[Vec<String>]) -> String {
    let rows: Vec<Vec<String>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| shown(cell)).collect())
        .collect();
    let mut widths = vec![0; columns.len()];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let mut text = String::new();
    for row in &rows {
        let mut cells = Vec::new();
        for (index, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[index] - cell.width());
            cells.push(match columns[index] {
                Align::Left => format!("{cell}{padding}"),
                Align::Right => format!("{padding}{cell}"),
            });
        }
        text += cells.join("   ").trim_end();
        text.push('\n');
    }
    text
}

fn shown(cell: &str) -> String {
    escaped(&shortened(cell, MAX_CELL_LENGTH), &[])
}

/// At most `limit` characters: the start of the text and its end.
pub fn shortened(text: &str, limit: usize) -> String {
    let length = text.chars().count();
    if length <= limit {
        return text.to_owned();
    }
    let kept = (limit - 1) / 2;
    let start: String = text.chars().take(kept).collect();
    let end: String = text.chars().skip(length - kept).collect();
    format!("{start}…{end}")
}
