//! Managed objects: where each was born and last used, and the tag for pointers into it.
//!
//! An object gets a provenance only when such a pointer is first taken.

use super::checker::Checker;
use super::provenance::{FinalizedObject, Kind, Marks, Object, Provenance};
use super::shadow::{LastUseEntry, ObjectEntry};
use super::tag::Tag;
use super::window::Window;
use crate::heap::{HEADER, Shape};
use crate::memory::{Address, Extent};
use crate::runtime::{Runtime, SiteId};

impl Checker {
    #[inline]
    pub fn born(&mut self, object: Address, site: Option<SiteId>, is_own: bool) {
        let entry = ObjectEntry {
            tag: Tag::NONE,
            born: site,
            is_own,
        };
        self.shadow.set_object(object, entry);
        self.shadow.set_last_use(object, LastUseEntry(None));
    }

    /// Notes a use of the object, for the story of a finalizer that runs too early.
    pub fn touch(&mut self, object: Address, site: Option<SiteId>) {
        if self.map.collected().contains(object) {
            self.shadow.set_last_use(object, LastUseEntry(site));
        }
    }

    /// With `None` once the last of the queued finalizers has run.
    pub fn finalizer_starts(&mut self, runtime: &Runtime, object: Option<Address>) {
        self.thread.finalizing = object.and_then(|object| {
            let (shape, _) = runtime.heap.shapes.read(&runtime.memory, object).ok()?;
            Some(FinalizedObject {
                tag: self.known_object_tag(object).unwrap_or_default(),
                ty: shape.ty,
                born: self.shadow.object(object).born,
                last_used: self.shadow.last_use(object).0,
                collected: self.collection_site,
            })
        });
    }

    /// `None` if the object has no provenance yet, or is forged.
    #[inline(always)]
    pub fn known_object_tag(&self, object: Address) -> Option<Tag> {
        let is_in_heap = self.map.collected().contains(object) || self.map.frozen.contains(object);
        let tag = self.shadow.object(object).tag;
        let provenance = &self.table[tag];
        let is_current = is_in_heap
            && matches!(provenance.kind, Kind::Object(_))
            && provenance.bounds.start + HEADER == object
            && provenance.is_valid;
        (object.is_null() || is_current).then_some(tag)
    }

    /// The tag for pointers into the object. Those into a forged one are bounded by its block.
    pub fn object_tag(&mut self, runtime: &Runtime, object: Address) -> Tag {
        if let Some(known) = self.known_object_tag(object) {
            return known;
        }
        let heap = &runtime.heap;
        let is_genuine = heap.is_object(object) || heap.frozen.own().contains(object);
        match heap.shapes.read(&runtime.memory, object) {
            Ok((shape, length)) if is_genuine => self.add_object(object, shape, length),
            _ => self.block_around(object),
        }
    }

    /// The tag of the object that `address` lies in, or `Tag::NONE`.
    pub(super) fn object_around(&mut self, runtime: &Runtime, address: Address) -> Tag {
        match runtime.heap.object_around(&runtime.memory, address) {
            Some(object) => self.object_tag(runtime, object),
            None => self.static_around(address),
        }
    }

    /// For a genuine object that has no provenance.
    #[inline(never)]
    pub fn add_object(&mut self, object: Address, shape: &Shape, length: u32) -> Tag {
        let kind = Kind::Object(Object::new(
            Some(shape.ty),
            self.map.movable().contains(object),
        ));
        let bounds = Extent::sized(object - HEADER, shape.size(length));
        let entry = self.shadow.object(object);
        let is_frozen = self.map.frozen.contains(object);
        let window = Window::of_object(shape, length);
        let tag = self.table.add(Provenance {
            window: if is_frozen {
                window.read_only()
            } else {
                window
            },
            is_scanned: !shape.references.is_empty(),
            plain_words: plain_words(shape),
            marks: Marks::HAS_HEADER,
            ..Provenance::new(kind, bounds, entry.born)
        });
        self.shadow.set_object(object, ObjectEntry { tag, ..entry });
        if is_frozen {
            self.table.mark(tag, Marks::LASTS);
        } else {
            self.new_objects.push(tag);
        }
        tag
    }
}

/// A bit for each of an object's first 32 words, from its header on, that holds no reference. An
/// array gets no bits, since its shape lists the references of one element only.
fn plain_words(shape: &Shape) -> u32 {
    if shape.element_size != 0 {
        return 0;
    }
    let mut reference_words = 0;
    for &offset in &shape.references {
        let word = (offset + HEADER as u32) / 8;
        reference_words |= 1u32.checked_shl(word).unwrap_or(0);
    }
    !reference_words
}
