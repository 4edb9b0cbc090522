//! Turns what was recorded into the page's data, and numbers the strings, places and descriptions.
//!
//! The room for strings and for source lines goes to whatever is encoded first.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::blocks::{Details, DrawnBlock};
use super::data::{
    BlockData, BlockDescription, BlockTable, Counts, CountsIndex, CountsTable, DescriptionIndex,
    FindingData, FrozenObjectData, FrozenObjectIndex, ListingData, ListingIndex, PlaceIndex,
    Remark, SharedData, Side, Sighting, SourcePlace, StringIndex,
};
use super::excerpts::excerpts;
use super::files::Files;
use super::frozen::{FrozenListing, FrozenPicture};
use super::strings::{EMPTY, Strings};
use super::wording::{MAX_NAME_LENGTH, one_line, shortened};
use crate::check::{Past, Subject};
use crate::exec::Machine;
use crate::inspect::{Diagnostic, Location, LocationKind, StackFrame, Symbols};
use crate::memory::{Address, Extent};
use crate::runtime::CodeSite;
use crate::types::TypeId;
use crate::wording::escaped;

const MAX_MESSAGE_BYTES: usize = 600;
/// Of one finding's labels, and of its notes.
const MAX_REMARKS: usize = 12;

pub struct Encoder<'m> {
    machine: &'m Machine,
    blocks: BlockTable,
    descriptions: IndexSet<BlockDescription, FxBuildHasher>,
    counts: IndexSet<Counts, FxBuildHasher>,
    listings: Vec<ListingData>,
    /// By the listing's address, since pictures share theirs.
    listing_indices: FxHashMap<*const FrozenListing, ListingIndex>,
    frozen_objects: IndexSet<FrozenObjectData, FxBuildHasher>,
    strings: Strings,
    places: IndexSet<SourcePlace, FxBuildHasher>,
    files: Files<'m>,
    type_names: FxHashMap<TypeId, StringIndex>,
    site_places: FxHashMap<CodeSite, Option<PlaceIndex>>,
}

impl<'m> Encoder<'m> {
    pub fn new(machine: &'m Machine) -> Self {
        Self {
            machine,
            blocks: BlockTable::default(),
            descriptions: IndexSet::default(),
            counts: IndexSet::default(),
            listings: Vec::new(),
            listing_indices: FxHashMap::default(),
            frozen_objects: IndexSet::default(),
            strings: Strings::default(),
            places: IndexSet::default(),
            files: Files::new(Symbols::of(machine)),
            type_names: FxHashMap::default(),
            site_places: FxHashMap::default(),
        }
    }

    pub fn string(&mut self, text: &str) -> StringIndex {
        self.strings.name(text)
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
        let mut place = SourcePlace {
            file: self.files.index_of(location),
            line: location.line(),
            original: EMPTY,
            il_offset: None,
            method: EMPTY,
        };
        match (location.kind(), location.original()) {
            (LocationKind::IlText, Some((path, line))) => {
                let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
                place.original = self.string(&format!("{name}:{line}"));
            }
            (LocationKind::Listing, _) => place.il_offset = location.il_offset(),
            _ => {}
        }
        place.method = self.string(method);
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
            is_group: block.is_group,
            allocated_at: block.allocated_at.and_then(|site| self.site(site)),
            name: self.optional_string(details.name.as_deref()),
            pins: details.pins.iter().map(|pin| self.string(pin)).collect(),
        };
        let (description, _) = self.descriptions.insert_full(description);
        let (counts, _) = self.counts.insert_full(block.counts.clone());
        BlockData {
            gap_before: distance(previous_end, block.from.start),
            size: block.from.size(),
            counts: CountsIndex(counts),
            moved_offset: offset_in(block, block.moved_to),
            moved_size: block.moved_to.size(),
            staying_offset: offset_in(block, block.stays),
            staying_size: block.stays.size(),
            description: DescriptionIndex(description),
            text: self.strings.text(details.text.as_ref()),
        }
    }

    pub fn frozen(&mut self, picture: &FrozenPicture) -> Vec<ListingIndex> {
        let listings = picture.listings.iter();
        listings.map(|listing| self.listing(listing)).collect()
    }

    fn listing(&mut self, listing: &Arc<FrozenListing>) -> ListingIndex {
        if let Some(&known) = self.listing_indices.get(&Arc::as_ptr(listing)) {
            return known;
        }
        let mut objects = Vec::new();
        for object in &listing.objects {
            let object = FrozenObjectData {
                start: object.extent.start.0,
                size: object.extent.size(),
                text: self.strings.text(object.text.as_ref()),
                type_name: self.type_name(object.ty),
            };
            let (index, _) = self.frozen_objects.insert_full(object);
            objects.push(FrozenObjectIndex(index));
        }
        let index = ListingIndex(self.listings.len());
        self.listings.push(ListingData {
            state: listing.state,
            start: listing.extent.start.0,
            end: listing.extent.end.0,
            objects,
        });
        self.listing_indices.insert(Arc::as_ptr(listing), index);
        index
    }

    pub fn finding(&mut self, diagnostic: &Diagnostic, subject: Option<Subject>) -> FindingData {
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
        let notes = diagnostic.notes.iter().map(String::as_str);
        let notes = notes.chain(diagnostic.source_notes()).take(MAX_REMARKS);
        FindingData {
            kind: diagnostic.code.unwrap_or_default(),
            message: paragraph(&diagnostic.message),
            place,
            story,
            notes: notes.map(paragraph).collect(),
            help: diagnostic.help.as_deref().map(paragraph),
            sightings: subject.map(sightings_of).unwrap_or_default(),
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
        let places: Vec<SourcePlace> = self.places.into_iter().collect();
        let mut counts = CountsTable::default();
        for row in self.counts {
            counts.push(row);
        }
        SharedData {
            counts,
            listings: self.listings,
            frozen_objects: self.frozen_objects.into_iter().collect(),
            blocks: self.blocks,
            descriptions: self.descriptions.into_iter().collect(),
            files: excerpts(&self.files.all(), &places),
            places,
            strings: self.strings.into_list(),
        }
    }
}

fn sightings_of(subject: Subject) -> Vec<Sighting> {
    let sighting = |side, picture| Sighting {
        picture,
        side,
        address: subject.address.0,
    };
    let at_hazard = sighting(Side::Before, subject.next_collection);
    match subject.past {
        Past::Nothing => vec![at_hazard],
        Past::Moved(collection) => vec![sighting(Side::After, collection), at_hazard],
        Past::Freed(collection) => vec![sighting(Side::Before, collection)],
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
