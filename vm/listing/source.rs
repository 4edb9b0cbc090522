//! The source that a method was compiled from, as comments among its instructions.

use std::io;
use std::ops::RangeInclusive;

use super::page::Page;
use crate::metadata::{IlOffset, Name};

#[derive(Default)]
pub struct MethodSource {
    /// In order of offset.
    pub excerpts: Vec<Excerpt>,
    /// By slot.
    pub local_names: Vec<Option<Name>>,
}

/// The lines that the instructions from `offset` on were compiled from.
pub struct Excerpt {
    pub offset: IlOffset,
    pub file: Name,
    pub lines: RangeInclusive<u32>,
    /// The first of those lines, or none if the file is not at hand.
    pub text: Vec<String>,
}

impl Excerpt {
    /// A statement takes in the lambdas in it, which have listings of their own.
    const MOST_LINES: usize = 8;
    /// Generated code may have all its statements on one line.
    const MOST_CHARACTERS: usize = 200;

    /// `text` starts at the first of `lines`, and may go on past them.
    pub fn new<'a>(
        offset: IlOffset,
        file: Name,
        lines: RangeInclusive<u32>,
        text: impl Iterator<Item = &'a str>,
    ) -> Self {
        let count = lines.clone().take(Self::MOST_LINES).count();
        let text = text.take(count).map(Self::shortened).collect();
        Self {
            offset,
            file,
            lines,
            text,
        }
    }

    fn shortened(line: &str) -> String {
        match line.char_indices().nth(Self::MOST_CHARACTERS) {
            Some((end, _)) => format!("{} ...", &line[..end]),
            None => line.to_owned(),
        }
    }
}

/// How far a method's excerpts have been written.
pub struct Interleaving<'a> {
    rest: &'a [Excerpt],
    last: Option<&'a Excerpt>,
}

impl<'a> Interleaving<'a> {
    pub fn of(source: &'a MethodSource) -> Self {
        Self {
            rest: &source.excerpts,
            last: None,
        }
    }

    /// Writes the excerpts that come before the instruction at `offset`.
    pub fn catch_up(&mut self, offset: IlOffset, page: &mut Page) -> io::Result<()> {
        while let [excerpt, rest @ ..] = self.rest
            && excerpt.offset <= offset
        {
            self.write(excerpt, page)?;
            self.rest = rest;
            self.last = Some(excerpt);
        }
        Ok(())
    }

    fn write(&self, excerpt: &Excerpt, page: &mut Page) -> io::Result<()> {
        page.gap()?;
        if excerpt.text.is_empty() {
            return page.comment(&format!("{}:{}", excerpt.file, excerpt.lines.start()));
        }
        if self.last.is_none_or(|last| last.file != excerpt.file) {
            page.comment(&excerpt.file)?;
        }
        let indent = shared_indent(&excerpt.text);
        let mut numbers = excerpt.lines.clone();
        for (line, number) in excerpt.text.iter().zip(&mut numbers) {
            let line = line.get(indent..).unwrap_or_default();
            page.comment(format!("{number}: {line}").trim_end())?;
        }
        if !numbers.is_empty() {
            page.comment("...")?;
        }
        Ok(())
    }
}

/// In bytes, among the lines that are not blank.
fn shared_indent(lines: &[String]) -> usize {
    let indent = |line: &String| line.find(|it| it != ' ' && it != '\t');
    lines.iter().filter_map(indent).min().unwrap_or(0)
}
