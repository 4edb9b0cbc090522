//! Turns what was recorded into the page's data, and numbers the strings, places and descriptions.
//!
//! The room for strings and for source lines goes to whatever is encoded first.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::blocks::{Coverage, Details, DrawnBlock};
use super::data::{
    BlockData, BlockDescription, BlockTable, DescriptionIndex, FindingData, FrozenData,
    FrozenObjectData, PlaceIndex, Remark, SharedData, SourcePlace, StringIndex, embedded,
};
use super::excerpts::excerpts;
use super::frozen::FrozenListing;
use super::wording::{MAX_NAME_LENGTH, one_line, shortened};
use crate::exec::Machine;
use crate::inspect::{Diagnostic, Location, StackFrame, Symbols};
use crate::memory::{Address, Extent};
use crate::runtime::CodeSite;
use crate::syntax::SourceFile;
use crate::types::TypeId;
use crate::wording::escaped;

const MAX_STRING_BYTES: usize = 800_000;
const MAX_MESSAGE_BYTES: usize = 600;
/// Of one finding's labels, and of its notes.
const MAX_REMARKS: usize = 12;

/// The first of the strings.
const EMPTY: StringIndex = StringIndex(0);

pub struct Encoder<'m> {
    machine: &'m Machine,
    blocks: BlockTable,
    descriptions: IndexSet<BlockDescription, FxBuildHasher>,
    strings: IndexSet<String>,
    /// What the strings take in the page, those that were left out included.
    string_bytes: usize,
    places: IndexSet<SourcePlace, FxBuildHasher>,
    /// The program's first file, and those that the places are in.
    file_names: IndexSet<String>,
    type_names: FxHashMap<TypeId, StringIndex>,
    site_places: FxHashMap<CodeSite, Option<PlaceIndex>>,
}

impl<'m> Encoder<'m> {
    pub fn new(machine: &'m Machine) -> Self {
        let first_file_name = Symbols::of(machine).program_name().to_owned();
        Self {
            machine,
            blocks: BlockTable::default(),
            descriptions: IndexSet::default(),
            strings: [String::new()].into(),
            string_bytes: 0,
            places: IndexSet::default(),
            file_names: [first_file_name].into(),
            type_names: FxHashMap::default(),
            site_places: FxHashMap::default(),
        }
    }

    pub fn string(&mut self, text: &str) -> StringIndex {
        let mut text = shortened(text, MAX_NAME_LENGTH);
        if let Some(index) = self.strings.get_index_of(&text) {
            return StringIndex(index);
        }
        self.string_bytes += embedded(&text).len();
        if self.string_bytes > MAX_STRING_BYTES {
            text = "(left out to save space)".to_owned();
        }
        let (index, _) = self.strings.insert_full(text);
        StringIndex(index)
    }

    fn optional_string(&mut self, text: Option<&str>) -> StringIndex {
        text.map_or(EMPTY, |text| self.string(text))
    }

    fn type_name(&mut self, ty: TypeId) -> StringIndex {
        if let Some(&known) = self.type_names.get(&ty) {
            return known;
        }
        let index = self.string(&self.machine.runtime.types.display(ty));
        self.type_names.insert(ty, index);
        index
    }

    fn place(&mut self, location: &Location, method: &str) -> PlaceIndex {
        let (file, _) = self.file_names.insert_full(location.file().to_owned());
        let original = location.original().map(|(path, line)| {
            let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
            format!("{name}:{line}")
        });
        let place = SourcePlace {
            file,
            line: location.line(),
            original: self.optional_string(original.as_deref()),
            method: self.string(method),
        };
        let (index, _) = self.places.insert_full(place);
        PlaceIndex(index)
    }

    /// `None` in the core library.
    pub fn site(&mut self, site: CodeSite) -> Option<PlaceIndex> {
        if let Some(&known) = self.site_places.get(&site) {
            return known;
        }
        let StackFrame { method, location } = StackFrame::at(self.machine, site);
        let index = location.map(|location| self.place(&location, &method));
        self.site_places.insert(site, index);
        index
    }

    /// Adds a picture's blocks to the table, and returns the row of the first.
    pub fn blocks(&mut self, blocks: &[DrawnBlock]) -> usize {
        let first_row = self.blocks.row_count();
        let mut previous_end = self.machine.runtime.memory.map.small.start;
        for block in blocks {
            let row = self.block(block, previous_end);
            self.blocks.push(row);
            previous_end = block.from.end;
        }
        first_row
    }

    fn block(&mut self, block: &DrawnBlock, previous_end: Address) -> BlockData {
        let no_details = Details::default();
        let details = block.details.as_deref().unwrap_or(&no_details);
        let description = BlockDescription {
            type_name: block.ty.map_or(EMPTY, |ty| self.type_name(ty)),
            has_other_types: block.has_other_types,
            generation: block.generation,
            is_partly_older: block.coverage == Coverage::Partial,
            allocated_at: details.allocated_at.and_then(|site| self.site(site)),
            name: self.optional_string(details.name.as_deref()),
            pin: self.optional_string(details.pin.as_deref()),
        };
        let (description, _) = self.descriptions.insert_full(description);
        BlockData {
            gap_before: distance(previous_end, block.from.start),
            size: block.from.size(),
            objects: block.counts.objects,
            dead: block.counts.dead,
            moved: block.counts.moved,
            pinned: block.counts.pinned,
            moved_offset: offset_in(block, block.moved_to),
            moved_size: block.moved_to.size(),
            staying_offset: offset_in(block, block.stays),
            staying_size: block.stays.size(),
            description: DescriptionIndex(description),
            text: self.optional_string(details.text.as_deref()),
        }
    }

    pub fn frozen(&mut self, listing: &FrozenListing) -> FrozenData {
        let mut objects = Vec::new();
        for object in &listing.objects {
            objects.push(FrozenObjectData {
                start: object.extent.start.0,
                size: object.extent.size(),
                text: self.optional_string(object.text.as_deref()),
                type_name: self.type_name(object.ty),
            });
        }
        FrozenData {
            start: listing.extent.start.0,
            end: listing.extent.end.0,
            objects,
        }
    }

    pub fn finding(&mut self, diagnostic: &Diagnostic) -> FindingData {
        let location = diagnostic.location.as_ref();
        let place = location.map(|location| self.place(location, ""));
        let labels = &diagnostic.labels[..diagnostic.labels.len().min(MAX_REMARKS)];
        let mut story = Vec::new();
        for label in labels {
            story.push(self.remark(&label.location, &label.message));
        }
        if let Some(location) = location
            && labels.iter().all(|label| label.location != *location)
        {
            story.push(self.remark(location, ""));
        }
        let notes = diagnostic.notes.iter().take(MAX_REMARKS);
        FindingData {
            kind: diagnostic.code.unwrap_or_default(),
            message: paragraph(&diagnostic.message),
            place,
            story,
            notes: notes.map(|note| paragraph(note)).collect(),
            help: diagnostic.help.as_deref().map(paragraph),
        }
    }

    fn remark(&mut self, location: &Location, message: &str) -> Remark {
        Remark {
            message: paragraph(message),
            place: self.place(location, ""),
            code: shortened(&one_line(location.text()), MAX_NAME_LENGTH),
        }
    }

    pub fn finish(self) -> SharedData {
        let symbols = Symbols::of(self.machine);
        let files: Vec<&SourceFile> = self
            .file_names
            .iter()
            .filter_map(|name| symbols.files().find(|file| file.name() == name))
            .collect();
        let places: Vec<SourcePlace> = self.places.into_iter().collect();
        SharedData {
            blocks: self.blocks,
            descriptions: self.descriptions.into_iter().collect(),
            files: excerpts(&files, &places),
            places,
            strings: self.strings.into_iter().collect(),
        }
    }
}

fn distance(from: Address, to: Address) -> i64 {
    to.0 as i64 - from.0 as i64
}

/// An empty extent lies nowhere, and gets the offset that is shortest to write.
fn offset_in(block: &DrawnBlock, extent: Extent) -> i64 {
    if extent.is_empty() {
        0
    } else {
        distance(block.from.start, extent.start)
    }
}

/// The start of a message, safe to show, with its line ends.
fn paragraph(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(MAX_MESSAGE_BYTES)];
    let lines: Vec<String> = kept.lines().map(|line| escaped(line, &[])).collect();
    let mut paragraph = lines.join("\n");
    if kept.len() < text.len() {
        paragraph.push('…');
    }
    paragraph
}
