//! As much of the source as a page has room for: all of it, or the lines around the places that it
//! names.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::data::{Excerpt, FileExcerpts, SourcePlace, embedded};
use super::files::ShownFile;
use super::wording::{MAX_NAME_LENGTH, abridged, shortened};

const MAX_LINES: usize = 4000;
const MAX_BYTES: usize = 500_000;
const MAX_LINE_LENGTH: usize = 240;
/// The lines kept on each side of a place.
const CONTEXT: u32 = 5;

/// `places` refer to `files` by index, and the most important come first.
pub fn excerpts(files: &[ShownFile], places: &[SourcePlace]) -> Vec<FileExcerpts> {
    let mut files: Vec<KeptLines> = files.iter().map(KeptLines::new).collect();
    let mut room = Room {
        lines: MAX_LINES,
        bytes: MAX_BYTES,
    };
    for place in places {
        files[place.file].keep(around(place.line), &mut room);
    }
    if let Some(first) = files.first_mut() {
        first.keep(around(1), &mut room);
    }
    let all_lines: usize = files.iter().map(|file| file.line_count as usize).sum();
    if all_lines <= MAX_LINES {
        for file in &mut files {
            file.keep(1..=file.line_count, &mut room);
        }
    }
    files.into_iter().map(KeptLines::into_excerpts).collect()
}

fn around(line: u32) -> RangeInclusive<u32> {
    line.saturating_sub(CONTEXT).max(1)..=line.saturating_add(CONTEXT)
}

/// What the page can still take of all files together.
struct Room {
    lines: usize,
    bytes: usize,
}

struct KeptLines<'a> {
    shown: &'a ShownFile<'a>,
    line_count: u32,
    /// By number.
    lines: BTreeMap<u32, String>,
}

impl<'a> KeptLines<'a> {
    fn new(shown: &'a ShownFile<'a>) -> Self {
        Self {
            shown,
            line_count: shown.file.text().lines().count() as u32,
            lines: BTreeMap::new(),
        }
    }

    fn keep(&mut self, numbers: RangeInclusive<u32>, room: &mut Room) {
        for number in numbers {
            if room.lines == 0 || room.bytes == 0 || number > self.line_count {
                return;
            }
            if self.lines.contains_key(&number) {
                continue;
            }
            let file = self.shown.file;
            let line = &file.text()[file.line_range(number)];
            let line = shortened(&line.trim_end().replace('\t', "    "), MAX_LINE_LENGTH);
            room.lines -= 1;
            room.bytes = room.bytes.saturating_sub(embedded(&line).len());
            self.lines.insert(number, line);
        }
    }

    fn into_excerpts(self) -> FileExcerpts {
        let is_whole = self.lines.len() == self.line_count as usize;
        let mut excerpts: Vec<Excerpt> = Vec::new();
        for (number, line) in self.lines {
            match excerpts.last_mut() {
                Some(last) if last.first_line + last.lines.len() as u32 == number => {
                    last.lines.push(line);
                }
                _ => excerpts.push(Excerpt {
                    first_line: number,
                    lines: vec![line],
                }),
            }
        }
        FileExcerpts {
            name: abridged(&self.shown.name, MAX_NAME_LENGTH),
            note: self.shown.note.map(|note| abridged(note, MAX_LINE_LENGTH)),
            is_whole,
            excerpts,
        }
    }
}
