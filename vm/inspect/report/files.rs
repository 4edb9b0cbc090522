//! The texts that a page's places are in: IL files, sources, and the listings of compiled methods.

use std::ptr;

use indexmap::IndexMap;

use crate::inspect::{Location, Symbols};
use crate::syntax::SourceFile;

/// One text, as the page presents it.
pub struct ShownFile<'a> {
    pub name: String,
    pub file: &'a SourceFile,
    /// Why it has no lines, or why it is IL.
    pub note: Option<&'a str>,
}

pub struct Files<'s> {
    /// The program's first file, if that is IL text. It is shown even if no place is in it.
    first: Option<&'s SourceFile>,
    /// A place in each of the other texts, which keeps the text at its address.
    others: IndexMap<*const SourceFile, Location>,
}

impl<'s> Files<'s> {
    pub fn new(symbols: &'s Symbols) -> Self {
        let mut il_files = symbols.files();
        Self {
            first: il_files.find(|file| file.name() == symbols.program_name()),
            others: IndexMap::new(),
        }
    }

    /// The index of the location's text in [`all`](Self::all).
    pub fn index_of(&mut self, location: &Location) -> usize {
        let file = location.source_file();
        if self.first.is_some_and(|first| ptr::eq(first, file)) {
            return 0;
        }
        let entry = self.others.entry(file);
        let index = entry.index();
        entry.or_insert_with(|| location.clone());
        index + usize::from(self.first.is_some())
    }

    pub fn all(&self) -> Vec<ShownFile<'_>> {
        let mut all = Vec::new();
        if let Some(file) = self.first {
            let name = file.name().to_owned();
            let note = None;
            all.push(ShownFile { name, file, note });
        }
        for location in self.others.values() {
            all.push(ShownFile {
                name: location.text_name(),
                file: location.source_file(),
                note: location.note(),
            });
        }
        all
    }
}
