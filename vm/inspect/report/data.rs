//! The JSON that the page holds. `page/data.js` declares the same types, and reads them.
//!
//! A long run has tens of thousands of pictures and blocks, and a field's name on each would take
//! several times the page's room. So those two are tables with one array for each field, and what
//! their rows share (strings, places, counts and so on) is written once and referred to by index.

use serde::Serialize;

use super::frozen::SegmentState;

/// JSON that can stand inside a `<script>` element: without a `<`, nothing in it can close the
/// element.
pub fn embedded(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("structs, lists and numbers always serialise");
    json.replace('<', "\\u003c")
}

/// Into [`SharedData::strings`], where a text that is absent is the empty string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct StringIndex(pub usize);

/// Into [`SharedData::places`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct PlaceIndex(pub usize);

/// Into [`SharedData::descriptions`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct DescriptionIndex(pub usize);

/// Into [`SharedData::counts`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct CountsIndex(pub usize);

/// Into [`SharedData::listings`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct ListingIndex(pub usize);

/// Into [`SharedData::frozen_objects`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct FrozenObjectIndex(pub usize);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageData {
    pub program: String,
    pub outcome: String,
    pub totals: Vec<Total>,
    pub collections: u64,
    /// Between the first and the last few collections, one in this many has a picture.
    pub stride: u64,
    /// The small object heap comes first.
    pub regions: [HeapRegion; 3],
    /// The number of the picture that is shown first.
    pub opening: u64,
    pub findings_omitted: usize,
    pub findings: Vec<FindingData>,
    /// The last is the heap at the end.
    pub pictures: PictureTable,
    #[serde(flatten)]
    pub shared: SharedData,
}

/// What the rest of the data refers to by index.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SharedData {
    pub blocks: BlockTable,
    pub descriptions: Vec<BlockDescription>,
    pub counts: CountsTable,
    pub listings: Vec<ListingData>,
    pub frozen_objects: Vec<FrozenObjectData>,
    pub places: Vec<SourcePlace>,
    pub files: Vec<FileExcerpts>,
    pub strings: Vec<String>,
}

/// Declares a row, and a table of such rows that has one array for each field.
macro_rules! table {
    ($table:ident of $row:ident { $($(#[$doc:meta])* $field:ident: $ty:ty,)* }) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $row {
            $($(#[$doc])* pub $field: $ty,)*
        }

        #[derive(Default, Serialize)]
        #[serde(rename_all = "camelCase")]
        pub struct $table {
            $($field: Vec<$ty>,)*
        }

        impl $table {
            pub fn push(&mut self, row: $row) {
                $(self.$field.push(row.$field);)*
            }
        }
    };
}

table! {
    PictureTable of PictureData {
        /// The collection's, counting from 1. The end counts as one more than the last.
        number: u64,
        generation: u8,
        cause: StringIndex,
        place: Option<PlaceIndex>,
        bytes_before: u64,
        bytes_after: u64,
        bytes_moved: u64,
        objects_moved: u64,
        objects_pinned: u64,
        gaps: u64,
        bytes_lost: u64,
        /// The frozen heap, with the runtime's own segment first.
        listings: Vec<ListingIndex>,
        segments_omitted: usize,
        /// The picture's blocks are `block_count` rows of the block table, from this one on.
        first_block: usize,
        block_count: usize,
    }
}

table! {
    BlockTable of BlockData {
        /// From the end of the block before, or for a picture's first from the small heap's start.
        gap_before: i64,
        size: u64,
        counts: CountsIndex,
        /// Where the objects that move end up, from the block's start.
        moved_offset: i64,
        moved_size: u64,
        /// Where the other survivors and the gaps below their pins are, from the block's start.
        staying_offset: i64,
        staying_size: u64,
        description: DescriptionIndex,
        /// The start of a lone string.
        text: StringIndex,
    }
}

table! {
    CountsTable of Counts {
        objects: u64,
        /// Of the objects alone, without the space between them.
        bytes: u64,
        freed: u64,
        freed_bytes: u64,
        moved: u64,
        moved_bytes: u64,
        /// Those that the collection does not cover. The rest of the objects stay where they are.
        older: u64,
        older_bytes: u64,
        /// Older ones too.
        pinned: u64,
        /// Below the pinned ones, after the collection.
        gaps: u64,
        gap_bytes: u64,
    }
}

impl BlockTable {
    pub fn row_count(&self) -> usize {
        self.size.len()
    }
}

/// What a block usually has in common with many others.
#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BlockDescription {
    pub type_name: StringIndex,
    pub has_other_types: bool,
    pub generation: u8,
    /// Its objects cannot be told apart. Those of any other block are all alike.
    pub is_group: bool,
    pub allocated_at: Option<PlaceIndex>,
    pub name: StringIndex,
    pub pins: Vec<StringIndex>,
}

#[derive(Serialize)]
pub struct Total {
    pub label: &'static str,
    pub value: String,
}

#[derive(Serialize)]
pub struct HeapRegion {
    pub name: &'static str,
    pub note: &'static str,
    pub start: u64,
    pub end: u64,
}

#[derive(Serialize)]
pub struct ListingData {
    pub state: SegmentState,
    pub start: u64,
    pub end: u64,
    pub objects: Vec<FrozenObjectIndex>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FrozenObjectData {
    pub start: u64,
    pub size: u64,
    pub type_name: StringIndex,
    pub text: StringIndex,
}

#[derive(Serialize)]
pub struct FindingData {
    /// Empty for an error that is no hazard.
    pub kind: &'static str,
    pub message: String,
    pub place: Option<PlaceIndex>,
    pub story: Vec<Remark>,
    pub notes: Vec<String>,
    pub help: Option<String>,
    /// Of the object that it is about, with the most telling first.
    pub sightings: Vec<Sighting>,
}

/// Where to look for an object.
#[derive(Serialize)]
pub struct Sighting {
    /// A number, which the page may have no picture for.
    pub picture: u64,
    pub side: Side,
    pub address: u64,
}

/// Of a collection.
#[derive(Serialize)]
pub enum Side {
    Before,
    After,
}

#[derive(Serialize)]
pub struct Remark {
    pub message: String,
    pub place: PlaceIndex,
    /// The instruction at that place.
    pub code: String,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SourcePlace {
    /// Into [`SharedData::files`].
    pub file: usize,
    pub line: u32,
    pub method: StringIndex,
    /// The file and line that a `.line` directive gives.
    pub original: StringIndex,
    /// In a listing, it names the place instead of the line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub il_offset: Option<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct FileExcerpts {
    pub name: String,
    /// Why it has no lines, or why it is IL.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    pub is_whole: bool,
    pub excerpts: Vec<Excerpt>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Excerpt {
    pub first_line: u32,
    pub lines: Vec<String>,
}
