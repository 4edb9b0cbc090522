//! Tags for pointers that may use less than the whole memory, or more than an array's elements, and
//! those for static fields.

use super::checker::Checker;
use super::provenance::{Kind, Marks, Object, Provenance};
use super::tag::Tag;
use super::window::{Limit, Window};
use crate::lower::bytecode::{Bounding, Confinement};
use crate::memory::{Address, Extent};

const REMEMBERED: usize = 256;

/// The latest parts, each with the tag that it was made from, so that a loop does not make a new
/// one each time round.
pub struct RecentParts(Box<[(Tag, Tag); REMEMBERED]>);

impl Default for RecentParts {
    fn default() -> Self {
        Self(Box::new([(Tag::NONE, Tag::NONE); REMEMBERED]))
    }
}

impl RecentParts {
    pub fn forget(&mut self) {
        self.0.fill((Tag::NONE, Tag::NONE));
    }
}

impl Checker {
    /// The tag of a pointer that has `tag` so far, and is now held to `bytes`.
    #[inline(never)]
    pub fn bound_tag(&mut self, tag: Tag, bytes: Extent, bounding: Bounding) -> Tag {
        let memory = self.table.governing(tag);
        let end = bytes.end - memory.bounds.start;
        let (range, limit) = match bounding.confinement {
            Confinement::Static
            | Confinement::StaticReference
            | Confinement::MovableStatic
            | Confinement::ConstantData => {
                return self.static_tag(bytes, bounding.confinement);
            }
            // What lies outside, or has no tag, is held to no more than it was.
            _ if matches!(memory.kind, Kind::Unknown) || !memory.bounds.encloses(bytes) => {
                return tag;
            }
            Confinement::Buffer => ([0, end], Limit::Buffer),
            Confinement::Span => ([end - bytes.size(), end], Limit::Span),
        };
        let window = self.table[tag].window.narrowed(range, limit, bounding.site);
        self.part_tag(tag, window, end)
    }

    /// The tag of a pointer that is made from the reference of the object with this tag.
    #[inline(always)]
    pub fn whole_tag(&mut self, object: Tag) -> Tag {
        if self.table[object].window.limit == Limit::Elements {
            self.widened_tag(object)
        } else {
            object
        }
    }

    #[inline(never)]
    fn widened_tag(&mut self, array: Tag) -> Tag {
        let Provenance { window, bounds, .. } = self.table[array];
        self.part_tag(array, window.widened(bounds.size()), 0)
    }

    fn part_tag(&mut self, whole: Tag, window: Window, hint: u64) -> Tag {
        let place = (whole.index() * 7 + hint as usize / 4) % REMEMBERED;
        let (made_from, part) = self.recent_parts.0[place];
        if made_from == whole && self.table[part].window == window {
            return part;
        }
        let model = self.table[whole].clone();
        let kind = match model.kind {
            Kind::Raw { form, followed } => Kind::Raw {
                form,
                followed: self.part_tag(followed, window, hint),
            },
            _ => Kind::Part,
        };
        let part = self.table.add(Provenance {
            governed_by: model.governed_by,
            window,
            ..Provenance::new(kind, Extent::default(), model.began)
        });
        self.recent_parts.0[place] = (whole, part);
        part
    }

    pub fn static_tag(&mut self, field: Extent, confinement: Confinement) -> Tag {
        if let Some(&known) = self.statics.get(&field.start)
            && self.table[known].bounds.end >= field.end
        {
            return known;
        }
        let object = Object::new(None, confinement == Confinement::MovableStatic);
        let mut provenance = Provenance::new(Kind::Object(object), field, None);
        provenance.marks = Marks::LASTS;
        provenance.is_scanned = matches!(
            confinement,
            Confinement::StaticReference | Confinement::MovableStatic
        );
        if confinement == Confinement::ConstantData {
            provenance.window = provenance.window.read_only();
        }
        let tag = self.table.add(provenance);
        self.statics.insert(field.start, tag);
        tag
    }

    /// `Tag::NONE` unless the program has taken the address of a static field there.
    pub(super) fn static_around(&self, address: Address) -> Tag {
        match self.statics.range(..=address).next_back() {
            Some((_, &tag)) if self.table[tag].bounds.contains(address) => tag,
            _ => Tag::NONE,
        }
    }
}
