//! The managed heap: objects laid out as on CoreCLR x64, the spaces they live in, and the
//! collector.
//!
//! The heap knows no frames: it is handed its roots. Which addresses hold objects is recorded
//! outside guest memory, so a program that overwrites a header can be told so, and cannot mislead
//! the host.

mod allocation;
mod bitmap;
mod budgets;
mod cards;
mod census;
mod collector;
mod extents;
mod finalization;
mod fixed_space;
mod forwarding;
mod frozen;
mod gaps;
mod handles;
mod header;
mod held;
mod mark;
mod object;
mod plan;
mod reach;
mod relocate;
mod remembered;
mod small_space;
mod survey;
#[cfg(test)]
mod tests;
mod verify;

pub use allocation::{Placement, Request, Shortage};
pub use cards::{CARD_SHIFT, CLUSTER_SHIFT, DIRTY};
pub use census::Census;
pub use collector::{Collection, Observer, Reason, Root, RootKind};
pub use handles::{Handle, HandleKind};
pub use held::{HeapId, Held, Strength};
pub use object::{
    Corruption, ELEMENTS, Finalizer, HEADER, LENGTH, MIN_SIZE, STRING_CHARS, Shape, Shapes,
};
pub use plan::{Fate, Plan};
pub use reach::Reach;
pub use small_space::Bump;

use crate::memory::{Address, Extent, Map, Memory, NativeBlocks, ReserveError, Table};
use bitmap::Bitmap;
use budgets::Budgets;
use cards::Cards;
use finalization::Finalization;
use fixed_space::FixedSpace;
use forwarding::WordSummary;
use frozen::Frozen;
use handles::Handles;
pub use header::{HEADER_WORD, Headers};
use held::HeldReferences;
use small_space::SmallSpace;

pub const OLDEST: u8 = 2;

/// An object of this size or more is large.
pub const LARGE_SIZE: u64 = 85_000;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub gen0_size: u64,
    /// For managed and native memory together.
    pub max_heap: u64,
    /// Collect before every allocation, and move whatever can move.
    pub stress: bool,
}

/// Where an object lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Region {
    /// The small object heap: generations 0 to 2, where objects move.
    Small,
    /// The large object heap.
    Large,
    /// The pinned object heap.
    Pinned,
    /// Literals, `Type` objects and registered frozen segments.
    Frozen,
    /// Outside every heap: an object that the program forged.
    Native,
}

/// What the interpreter needs to allocate and to record stores by itself.
pub struct FastPaths<'a> {
    pub bump: &'a mut Bump,
    /// A bit for each 8 bytes from the start of the small object heap, set at each reference.
    pub starts: &'a mut [u64],
    pub cards: &'a mut [u8],
    pub clusters: &'a mut [u8],
    pub shapes: &'a Shapes,
    pub headers: &'a mut Headers,
}

pub struct Heap {
    pub id: HeapId,
    pub shapes: Shapes,
    pub handles: Handles,
    pub held: HeldReferences,
    pub frozen: Frozen,
    pub native: NativeBlocks,
    pub headers: Headers,
    pub finalization: Finalization,
    /// Makes the next full collection slide large objects too.
    pub compacts_large_once: bool,
    settings: Settings,
    map: Map,
    small: SmallSpace,
    large: FixedSpace,
    pinned: FixedSpace,
    /// Set at the reference of every object in the collected regions.
    starts: Bitmap,
    /// Set over every object that a collection has kept, so a young collection finds the old ones
    /// marked already.
    live: Bitmap,
    /// One for each word of `live`.
    summaries: Table<WordSummary>,
    cards: Cards,
    budgets: Budgets,
    collections: [u64; 3],
    /// Of the last young collection, and of the last full one.
    censuses: [Option<Census>; 2],
}

impl Heap {
    pub fn new(map: Map, settings: Settings) -> Result<Self, ReserveError> {
        Ok(Self {
            id: HeapId::new(),
            shapes: Shapes::default(),
            handles: Handles::new(map.handles),
            held: HeldReferences::default(),
            frozen: Frozen::new(map.frozen),
            native: NativeBlocks::new(map.native)?,
            headers: Headers::default(),
            finalization: Finalization::default(),
            compacts_large_once: false,
            settings,
            map,
            small: SmallSpace::new(map.small),
            large: FixedSpace::new(map.large),
            pinned: FixedSpace::new(map.pinned),
            starts: Bitmap::new(map.collected())?,
            live: Bitmap::new(map.collected())?,
            summaries: Table::new(map.movable().size() / bitmap::WORD_BYTES + 1)?,
            cards: Cards::new(map.all())?,
            budgets: Budgets::new(settings),
            collections: [0; 3],
            censuses: [None; 2],
        })
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The host memory in those of the heap's tables that `max_heap` does not bound.
    pub fn host_bytes(&self) -> u64 {
        let bytes =
            self.finalization.host_bytes() + self.headers.host_bytes() + self.native.host_bytes();
        bytes as u64
    }

    pub fn fast_paths(&mut self) -> FastPaths<'_> {
        let (cards, clusters) = self.cards.tables();
        FastPaths {
            bump: &mut self.small.bump,
            starts: self.starts.words_mut(),
            cards,
            clusters,
            shapes: &self.shapes,
            headers: &mut self.headers,
        }
    }

    /// The write barrier: references may have been stored anywhere in `extent`.
    pub fn record_stores(&mut self, extent: Extent) {
        if self.map.collected().overlaps(extent) {
            self.cards.dirty(extent);
        }
    }

    pub fn region_of(&self, address: Address) -> Region {
        if self.map.small.contains(address) {
            Region::Small
        } else if self.map.large.contains(address) {
            Region::Large
        } else if self.map.pinned.contains(address) {
            Region::Pinned
        } else if self.frozen.contains(address) {
            Region::Frozen
        } else {
            Region::Native
        }
    }

    /// `None` for an object that is never collected.
    pub fn generation_of(&self, object: Address) -> Option<u8> {
        match self.region_of(object) {
            Region::Small => Some(self.small.generation_of(object)),
            Region::Large | Region::Pinned => Some(OLDEST),
            Region::Frozen | Region::Native => None,
        }
    }

    /// Whether the collector has an object, dead or alive, with exactly this reference.
    pub fn is_object(&self, address: Address) -> bool {
        self.map.collected().contains(address) && address.is_aligned(8) && self.starts.get(address)
    }

    /// The collected object for which `reference <= pointer < reference + size`.
    ///
    /// That keeps a pointer one past the end of an array with the array.
    pub fn object_around(&self, memory: &Memory, pointer: Address) -> Option<Address> {
        let object = match self.region_of(pointer) {
            Region::Small => self
                .starts
                .last_in(Extent::new(self.small_reach(pointer), pointer + 1))?,
            Region::Large => self.large.at_or_before(pointer)?,
            Region::Pinned => self.pinned.at_or_before(pointer)?,
            Region::Frozen | Region::Native => return None,
        };
        // A broken object is still named, so that the collector reports it.
        match self.shapes.size_of(memory, object) {
            Ok(size) if pointer - object >= size => None,
            _ => Some(object),
        }
    }

    /// The lowest reference that a small object covering `address` can have.
    fn small_reach(&self, address: Address) -> Address {
        (address - LARGE_SIZE - HEADER)
            .max(self.map.small.start)
            .align_down(8)
    }

    /// The ranges that hold a generation's small objects, in order of address.
    pub fn generation_extents(&self, generation: u8) -> Vec<Extent> {
        self.small.extents(generation)
    }

    /// From the start of a collected region to the end of its highest object.
    pub fn spread(&self, region: Region) -> Extent {
        match region {
            Region::Small => self.small.spread(),
            Region::Large => self.large.space.spread(),
            Region::Pinned => self.pinned.space.spread(),
            Region::Frozen | Region::Native => self.frozen.own(),
        }
    }

    /// The collected objects, dead or alive, whose references lie in `extent`.
    pub fn objects_in(&self, extent: Extent) -> impl Iterator<Item = Address> {
        self.starts.ones(extent)
    }

    /// How many `objects_in` gives.
    pub fn count_objects_in(&self, extent: Extent) -> u64 {
        let words = self.starts.words_in(extent);
        words.map(|(_, word)| u64::from(word.count_ones())).sum()
    }

    /// Every collected object, dead or alive, in order of address.
    pub fn objects(&self) -> impl Iterator<Item = Address> {
        self.objects_in(self.small.spread())
            .chain(self.large.objects())
            .chain(self.pinned.objects())
    }

    /// How many collections have included the generation.
    pub fn collection_count(&self, generation: u8) -> u64 {
        self.collections[usize::from(generation)]
    }

    pub fn last_collection(&self) -> Option<Collection> {
        self.census(|_| true).map(|census| census.collection)
    }

    pub fn bytes_allocated(&self) -> u64 {
        self.small.bytes_allocated() + self.fixed_bytes_allocated()
    }

    /// The bytes that collected objects take, dead or alive.
    pub fn bytes_in_use(&self) -> u64 {
        self.small.bytes_in_objects() + self.large.space.in_use() + self.pinned.space.in_use()
    }

    /// The bytes that lie unused between small objects.
    pub fn bytes_fragmented(&self) -> u64 {
        self.small.spread().size() - self.small.bytes_in_objects()
    }
}
