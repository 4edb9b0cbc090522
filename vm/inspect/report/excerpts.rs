//! As much of the source as a page has room for: all of it, or the lines around the places that it
//! names.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::encoding::embedded_size;
use super::wording::{NAME_LENGTH, plain};
use crate::syntax::SourceFile;

const MAX_LINES: usize = 4000;
const MAX_BYTES: usize = 500_000;
const LINE_LENGTH: usize = 240;
/// The lines kept on each side of a place.
const CONTEXT: u32 = 5;

/// `places` are a file's index and a line, the most important first.
pub fn excerpts(files: &[&SourceFile], places: impl Iterator<Item = (usize, u32)>) -> Vec<Value> {
    let lengths: Vec<u32> = files
        .iter()
        .map(|file| file.text().lines().count() as u32)
        .collect();
    let is_small = lengths.iter().map(|&length| length as usize).sum::<usize>() <= MAX_LINES;
    let around = places
        .chain([(0, 1)])
        .map(|(file, line)| (file, line.saturating_sub(CONTEXT).max(1)..=line + CONTEXT));
    let whole = lengths
        .iter()
        .enumerate()
        .filter(|_| is_small)
        .map(|(file, &length)| (file, 1..=length));

    let mut kept = vec![BTreeMap::new(); files.len()];
    let mut lines = 0;
    let mut bytes = 0;
    for (file, line) in around
        .chain(whole)
        .flat_map(|(file, lines)| lines.map(move |line| (file, line)))
    {
        if lines == MAX_LINES || bytes > MAX_BYTES {
            break;
        }
        if line <= lengths[file] && !kept[file].contains_key(&line) {
            let text = &files[file].text()[files[file].line_range(line)];
            let text = plain(&text.trim_end().replace('\t', "    "), LINE_LENGTH);
            (lines, bytes) = (lines + 1, bytes + embedded_size(&text));
            kept[file].insert(line, text);
        }
    }

    let describe = |((file, length), lines): ((&&SourceFile, u32), BTreeMap<u32, String>)| {
        let lines: Vec<_> = lines.into_iter().collect();
        let runs = lines.chunk_by(|(one, _), (next, _)| one + 1 == *next);
        let runs = runs.map(|run| {
            json!([
                run[0].0,
                run.iter().map(|(_, text)| text).collect::<Vec<_>>()
            ])
        });
        let is_whole = lines.len() == length as usize;
        json!({ "name": plain(file.name(), NAME_LENGTH), "isWhole": is_whole, "excerpts": runs.collect::<Vec<_>>() })
    };
    files.iter().zip(lengths).zip(kept).map(describe).collect()
}
