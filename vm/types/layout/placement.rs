//! The three ways to give a class's instance fields their offsets: automatic, sequential and
//! explicit. Each follows what CoreCLR does, oddities included.

use std::sync::Arc;

use super::{Layout, Scalar};
use crate::metadata::{ClassDecl, LayoutKind};

const POINTER_SIZE: u64 = 8;

pub(super) enum Content {
    Scalar(Scalar),
    Struct(Arc<Layout>),
}

/// An instance field, whose offset a [`Placer`] sets.
pub(super) struct PlacedField {
    /// Among the class's fields.
    pub index: usize,
    pub content: Content,
    pub offset: u64,
}

impl PlacedField {
    fn size(&self) -> u64 {
        match &self.content {
            Content::Scalar(scalar) => scalar.size().into(),
            Content::Struct(layout) => layout.size.into(),
        }
    }

    fn alignment(&self) -> u64 {
        match &self.content {
            Content::Scalar(scalar) => scalar.size().into(),
            Content::Struct(layout) => layout.alignment.into(),
        }
    }

    fn end(&self) -> u64 {
        self.offset + self.size()
    }

    fn is_scalar(&self) -> bool {
        matches!(self.content, Content::Scalar(_))
    }

    /// How deep structs nest in it.
    pub fn depth(&self) -> usize {
        match &self.content {
            Content::Scalar(_) => 0,
            Content::Struct(layout) => layout.depth,
        }
    }

    /// Where it holds references to objects, from its own start.
    pub fn references(&self) -> &[u32] {
        match &self.content {
            Content::Scalar(Scalar::Reference) => &[0],
            Content::Scalar(_) => &[],
            Content::Struct(layout) => &layout.references,
        }
    }

    /// Where it holds byrefs, from its own start.
    pub fn byrefs(&self) -> &[u32] {
        match &self.content {
            Content::Scalar(Scalar::ByRef) => &[0],
            Content::Scalar(_) => &[],
            Content::Struct(layout) => &layout.byrefs,
        }
    }

    pub fn tracked_slot_count(&self) -> usize {
        self.references().len() + self.byrefs().len()
    }
}

pub(super) struct Footprint {
    pub size: u64,
    pub alignment: u64,
}

impl Footprint {
    fn rounded_up(end: u64, alignment: u64) -> Self {
        Self {
            size: end.next_multiple_of(alignment),
            alignment,
        }
    }

    /// A class's size is not rounded up, since a subclass may use the rest of the last word.
    fn of_class(end: u64) -> Self {
        Self {
            size: end,
            alignment: POINTER_SIZE,
        }
    }
}

/// Places the fields that one class declares.
pub(super) struct Placer<'a> {
    pub class: &'a ClassDecl,
    pub base: &'a Layout,
    pub is_struct: bool,
    pub fields: &'a mut [PlacedField],
}

impl Placer<'_> {
    /// The rules that apply. `sequential` is ignored where there are references, and after a base
    /// class that is not sequential.
    pub fn kind(&self) -> LayoutKind {
        let base_is_sequential = matches!(self.base.kind, None | Some(LayoutKind::Sequential));
        match self.class.layout() {
            LayoutKind::Sequential if self.holds_references() || !base_is_sequential => {
                LayoutKind::Auto
            }
            declared => declared,
        }
    }

    /// An error is the reason why the type does not load.
    pub fn place(&mut self, kind: LayoutKind) -> Result<Footprint, String> {
        match kind {
            LayoutKind::Auto => Ok(self.place_automatically()),
            LayoutKind::Sequential => Ok(self.place_in_sequence()),
            LayoutKind::Explicit => self.place_explicitly(),
        }
    }

    fn holds_references(&self) -> bool {
        !self.base.references.is_empty() || self.declares_references()
    }

    fn declares_references(&self) -> bool {
        self.fields
            .iter()
            .any(|field| !field.references().is_empty())
    }

    fn place_automatically(&mut self) -> Footprint {
        // References, then other scalars from large to small, then structs. Ties stay in the order
        // declared.
        self.fields.sort_by_key(|field| match field.content {
            Content::Scalar(Scalar::Reference) => 0,
            Content::Scalar(scalar) => 1 + POINTER_SIZE - u64::from(scalar.size()),
            Content::Struct(_) => 1 + POINTER_SIZE,
        });
        let mut end = u64::from(self.base.size);
        let mut rest = &mut *self.fields;
        // Small scalars first fill what the base class has left of its last word.
        while !end.is_multiple_of(POINTER_SIZE) {
            let fits = |field: &PlacedField| field.is_scalar() && end.is_multiple_of(field.size());
            let Some(found) = rest.iter().position(fits) else {
                break;
            };
            rest[..=found].rotate_right(1);
            rest[0].offset = end;
            end = rest[0].end();
            rest = &mut rest[1..];
        }
        for field in rest {
            field.offset = end.next_multiple_of(field.alignment());
            end = field.end();
        }
        if self.is_struct {
            Footprint::rounded_up(end, self.automatic_alignment(end))
        } else {
            Footprint::of_class(end)
        }
    }

    /// That of a struct whose fields end at `end`.
    fn automatic_alignment(&self, end: u64) -> u64 {
        let widest = self
            .fields
            .iter()
            .map(PlacedField::alignment)
            .max()
            .unwrap_or(1);
        if self.holds_references() {
            POINTER_SIZE
        } else if end <= POINTER_SIZE {
            end.next_power_of_two()
        } else if self.fields.iter().any(PlacedField::is_scalar) {
            widest.max(POINTER_SIZE)
        } else {
            widest
        }
    }

    fn place_in_sequence(&mut self) -> Footprint {
        let mut end = u64::from(self.base.size);
        for field in self.fields.iter_mut() {
            field.offset = end.next_multiple_of(packed_alignment(self.class, field));
            end = field.end();
        }
        self.declared_footprint(end)
    }

    fn place_explicitly(&mut self) -> Result<Footprint, String> {
        let start = self.explicit_start();
        for field in self.fields.iter_mut() {
            let declaration = &self.class.fields[field.index];
            let Some(offset) = declaration.offset else {
                let name = &declaration.name;
                return Err(format!("field '{name}' was not given an explicit offset"));
            };
            field.offset = start + u64::from(offset);
        }
        for slots_of in [PlacedField::references, PlacedField::byrefs] {
            if let Some(slot) = self.first_spoilt_slot(slots_of) {
                return Err(format!(
                    "it contains an object field at offset {slot} that is incorrectly aligned or \
                     overlapped by a non-object field"
                ));
            }
        }
        let last_end = self.fields.iter().map(PlacedField::end).max();
        let end = last_end.unwrap_or(self.base.size.into());
        if !self.is_struct {
            return Ok(Footprint::of_class(end));
        }
        let footprint = self.declared_footprint(end);
        if self
            .fields
            .iter()
            .any(|field| field.tracked_slot_count() > 0)
        {
            return Ok(Footprint::rounded_up(footprint.size, POINTER_SIZE));
        }
        Ok(footprint)
    }

    /// Where explicit offsets count from. CoreCLR counts the base class twice. The second time, an
    /// empty sequential one takes a byte.
    fn explicit_start(&self) -> u64 {
        let base_size = u64::from(self.base.size);
        let mut again = base_size;
        if self.base.kind == Some(LayoutKind::Sequential) {
            again = again.max(1);
        }
        if self.declares_references() {
            again = again.next_multiple_of(POINTER_SIZE);
        }
        base_size + again
    }

    /// The offset of a slot of one sort that is not aligned, or that a field overlaps with anything
    /// but a slot of the same sort.
    fn first_spoilt_slot(&self, slots_of: fn(&PlacedField) -> &[u32]) -> Option<u64> {
        let placed_slots = |field: &PlacedField| -> Vec<u64> {
            let offsets = slots_of(field).iter();
            offsets
                .map(|&offset| field.offset + u64::from(offset))
                .collect()
        };
        let mut all: Vec<u64> = self.fields.iter().flat_map(placed_slots).collect();
        all.sort_unstable();
        all.dedup();
        if let Some(&slot) = all.iter().find(|slot| !slot.is_multiple_of(POINTER_SIZE)) {
            return Some(slot);
        }
        for field in self.fields.iter() {
            let own = placed_slots(field);
            let first = all.partition_point(|&slot| slot + POINTER_SIZE <= field.offset);
            let mut overlapped = all[first..].iter().take_while(|&&slot| slot < field.end());
            if let Some(&slot) = overlapped.find(|slot| own.binary_search(slot).is_err()) {
                return Some(slot);
            }
        }
        None
    }

    /// That of a sequential or explicit type whose fields end at `end`. A size that is declared is
    /// not rounded up.
    fn declared_footprint(&self, end: u64) -> Footprint {
        let mut alignment = packed(self.class, self.base.alignment.into()).max(1);
        for field in self.fields.iter() {
            alignment = alignment.max(packed_alignment(self.class, field));
        }
        match self.class.size {
            None | Some(0) => Footprint::rounded_up(end, alignment),
            Some(declared) => {
                let size = end.max(u64::from(self.base.size) + u64::from(declared));
                Footprint { size, alignment }
            }
        }
    }
}

/// `.pack` does not apply to a field that holds a byref.
fn packed_alignment(class: &ClassDecl, field: &PlacedField) -> u64 {
    if field.byrefs().is_empty() {
        packed(class, field.alignment())
    } else {
        field.alignment()
    }
}

/// The alignment, as far as the class's `.pack` allows it.
fn packed(class: &ClassDecl, alignment: u64) -> u64 {
    match class.pack {
        None | Some(0) => alignment,
        Some(pack) => alignment.min(pack.into()),
    }
}
