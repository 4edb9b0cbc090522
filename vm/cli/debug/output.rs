//! All that the debugger prints goes through here, so that the program's names and strings stay
//! text.

use cilvm::{Diagnostic, Error};

use crate::render::{Renderer, printable, say};

/// A longer cell does not widen its column.
const MAX_COLUMN: usize = 60;

pub type Outcome<T = ()> = Result<T, Complaint>;

/// Why a command did nothing. The prompt stays.
pub struct Complaint(Box<Diagnostic>);

impl Complaint {
    pub fn new(message: impl Into<String>) -> Self {
        let mut diagnostic = Diagnostic::default();
        diagnostic.message = message.into();
        Self(Box::new(diagnostic))
    }

    pub fn with_help(mut self, help: impl Into<Option<String>>) -> Self {
        self.0.help = help.into();
        self
    }

    /// Adds the nearest of `known` as help, if it is only a slip away from `word`.
    pub fn suggesting<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let distances = known
            .into_iter()
            .map(|name| (strsim::osa_distance(word, name), name));
        match distances
            .min()
            .filter(|&(edits, _)| edits <= 2 && 2 * edits < word.len())
        {
            Some((_, name)) => self.with_help(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    pub fn show(&self, renderer: &Renderer) {
        if self.0.location.is_some() {
            return say(&renderer.render(&self.0, None));
        }
        print(format!("error: {}", self.0.message));
        self.0
            .help
            .iter()
            .for_each(|help| print(format!(" help: {help}")));
    }
}

impl From<Error> for Complaint {
    fn from(error: Error) -> Self {
        Self(Box::new(error.diagnostics()[0].clone()))
    }
}

/// With no line end either, so that a name cannot pass for a line of the debugger's own.
pub fn on_one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}

pub fn print(line: impl AsRef<str>) {
    say(on_one_line(line.as_ref()).trim_end());
}

/// Prints rows in aligned columns. `alignments` has a `<` or a `>` for each.
pub fn print_table<const N: usize>(
    alignments: &[u8; N],
    rows: impl IntoIterator<Item = [String; N]>,
) {
    let rows: Vec<[String; N]> = rows
        .into_iter()
        .map(|row| row.map(|cell| on_one_line(&cell)))
        .collect();
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .filter(|&width| width <= MAX_COLUMN)
            .max()
            .unwrap_or(0)
    };
    let widths: [usize; N] = std::array::from_fn(width);
    for row in &rows {
        let cells =
            row.iter().zip(widths).zip(alignments).map(
                |((cell, width), alignment)| match alignment {
                    b'>' => format!("{cell:>width$}"),
                    _ => format!("{cell:width$}"),
                },
            );
        print(cells.collect::<Vec<_>>().join("  "));
    }
}

/// A table under its headings, or else the sentence that says that it is empty.
pub fn print_list<const N: usize>(
    alignments: &[u8; N],
    headings: [&str; N],
    rows: Vec<[String; N]>,
    if_empty: &str,
) {
    if rows.is_empty() {
        return print(if_empty);
    }
    print_table(
        alignments,
        [headings.map(str::to_owned)].into_iter().chain(rows),
    );
}
