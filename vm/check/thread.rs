//! What the checker knows about one thread: the variables and pins of its frames, and the tags that
//! one of its instructions leaves for the next.

use super::masks::BitsInFlight;
use super::provenance::{Ending, FinalizedObject};
use super::tag::Tag;
use crate::memory::Address;

/// Something that ends with its frame.
#[derive(Clone, Copy)]
pub struct FrameItem {
    pub frame: Address,
    /// The frame's own memory, or else the object that `pinned_local` holds.
    pub tag: Tag,
    pub pinned_local: Option<Address>,
}

/// The tags of the two pointers of a subtraction or a copy.
#[derive(Clone, Copy, Default)]
pub struct Ends {
    pub from: Tag,
    pub to: Tag,
}

#[derive(Default)]
pub struct ThreadState {
    /// Innermost last.
    frame_items: Vec<FrameItem>,
    /// The object whose finalizer the thread is running.
    pub finalizing: Option<FinalizedObject>,
    /// The latest subtractions of two unrelated pointers.
    pub last_distances: [Ends; 8],
    /// The latest copy of untyped bytes.
    pub last_copy: Ends,
    /// The tag that a callee hands its caller beside the result, as a frame slot holds it.
    pub passed: u64,
    pub bits: BitsInFlight,
}

impl ThreadState {
    #[inline(always)]
    pub fn add(&mut self, item: FrameItem) {
        self.frame_items.push(item);
    }

    /// Removes the item of a pinned local of the innermost frame, and gives the tag of its object.
    pub fn take_pin(&mut self, frame: Address, local: Address) -> Option<Tag> {
        let items = self.frame_items.iter().enumerate().rev();
        let (index, _) = items
            .take_while(|(_, item)| item.frame == frame)
            .find(|(_, item)| item.pinned_local == Some(local))?;
        Some(self.frame_items.remove(index).tag)
    }

    pub fn has_items_from(&self, lowest_frame: Address) -> bool {
        self.frame_items
            .last()
            .is_some_and(|item| item.frame >= lowest_frame)
    }

    /// Removes the innermost item, if its frame is at or above the address.
    #[inline(always)]
    pub fn pop_item_from(&mut self, lowest_frame: Address) -> Option<FrameItem> {
        self.frame_items.pop_if(|item| item.frame >= lowest_frame)
    }

    /// The tags of the frames' variables, `localloc` blocks and pinned objects.
    pub fn frame_tags(&self) -> impl Iterator<Item = Tag> {
        self.frame_items.iter().map(|item| item.tag)
    }

    /// Every tag that is held here, which a sweep must keep.
    pub fn tags(&self) -> impl Iterator<Item = Tag> {
        let ends = self.last_distances.iter().chain([&self.last_copy]);
        self.frame_tags()
            .chain(ends.flat_map(|ends| [ends.from, ends.to]))
            .chain([Tag::from_slot(self.passed)])
    }

    /// How a block or handle ends if the thread frees it now.
    pub fn ending(&self) -> Ending {
        match self.finalizing {
            Some(object) => Ending::Finalizer(Box::new(object)),
            None => Ending::Ordinary,
        }
    }
}
