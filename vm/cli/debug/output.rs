//! The debugger's lines and tables. All are escaped here, so that the program's names and strings
//! stay text.

use std::fmt::Display;

use crate::streams::say;
use crate::wording;

/// A longer cell does not widen its column.
const MAX_COLUMN_WIDTH: usize = 60;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Escapes line ends too, so that a name cannot pass for a line of the debugger's own.
pub fn on_one_line(text: &str) -> String {
    wording::escaped(text, &['\t'])
}

pub fn print(line: impl AsRef<str>) {
    say(on_one_line(line.as_ref()).trim_end());
}

/// Prints `Name: value` on each line, with the values in one column.
pub fn print_properties(properties: &[(&str, String)]) {
    let width = properties
        .iter()
        .map(|(name, _)| name.len())
        .max()
        .unwrap_or(0);
    for (name, value) in properties {
        let padding = " ".repeat(width - name.len());
        print(format!("{name}: {padding}{value}"));
    }
}

/// Rows that are printed in aligned columns, under a heading for each.
pub struct Table<const COLUMNS: usize> {
    alignments: [Align; COLUMNS],
    headings: [String; COLUMNS],
    rows: Vec<[String; COLUMNS]>,
}

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(columns: [(&str, Align); COLUMNS]) -> Self {
        Self {
            alignments: columns.map(|(_, alignment)| alignment),
            headings: columns.map(|(heading, _)| heading.to_owned()),
            rows: Vec::new(),
        }
    }

    pub fn add(&mut self, row: [&dyn Display; COLUMNS]) {
        self.rows
            .push(row.map(|cell| on_one_line(&cell.to_string())));
    }

    /// Prints the sentence in place of a table that has no rows.
    pub fn print_or(&self, if_empty: &str) {
        if self.rows.is_empty() {
            print(if_empty);
        } else {
            self.print();
        }
    }

    pub fn print(&self) {
        self.print_indented("");
    }

    pub fn print_indented(&self, indent: &str) {
        let widths: [usize; COLUMNS] = std::array::from_fn(|column| self.width(column));
        for row in self.lines() {
            let mut cells = Vec::new();
            for (column, cell) in row.iter().enumerate() {
                let width = widths[column];
                cells.push(match self.alignments[column] {
                    Align::Left => format!("{cell:<width$}"),
                    Align::Right => format!("{cell:>width$}"),
                });
            }
            print(format!("{indent}{}", cells.join("  ")));
        }
    }

    fn lines(&self) -> impl Iterator<Item = &[String; COLUMNS]> {
        std::iter::once(&self.headings).chain(&self.rows)
    }

    fn width(&self, column: usize) -> usize {
        self.lines()
            .map(|row| row[column].chars().count())
            .filter(|&width| width <= MAX_COLUMN_WIDTH)
            .max()
            .unwrap_or(0)
    }
}
