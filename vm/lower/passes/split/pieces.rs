//! The scalars that a small value is made of.
//!
//! They cover every byte: a program can read a struct's padding, and expects it to be zeroed and
//! copied with the rest. Only a span's is left out, since no value of one can be hashed or compared.

use std::ops::Range;

use smallvec::SmallVec;

use crate::types::{Scalar, Storage, TypeId, Types};

/// The most scalar fields, at any depth, that a struct may have and be split. Padding is not
/// counted.
pub const MAX_FIELDS: usize = 4;

/// A scalar field, or some of the padding between fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Piece {
    /// From the start of the whole value.
    pub offset: u32,
    pub scalar: Scalar,
}

/// In order of offset.
pub type Pieces = SmallVec<[Piece; MAX_FIELDS]>;

/// `None` if the value has too many fields, or they are not laid out plainly.
pub fn pieces_of(types: &mut Types, storage: Storage) -> Option<Pieces> {
    let mut cutter = Cutter {
        types,
        pieces: Pieces::new(),
        field_count: 0,
    };
    cutter.add_value(storage, 0)?;
    Some(cutter.pieces)
}

struct Cutter<'a> {
    types: &'a mut Types,
    pieces: Pieces,
    field_count: usize,
}

impl Cutter<'_> {
    fn add_value(&mut self, storage: Storage, offset: u32) -> Option<()> {
        match storage {
            Storage::Scalar(scalar) => {
                self.pieces.push(Piece { offset, scalar });
                self.field_count += 1;
                (self.field_count <= MAX_FIELDS).then_some(())
            }
            Storage::Struct(ty) => self.add_struct(ty, offset),
        }
    }

    fn add_struct(&mut self, ty: TypeId, start: u32) -> Option<()> {
        let layout = self.types.layout(ty).ok()?;
        let fields = self.types.instance_fields(ty);
        if !layout.is_plain || !(1..=MAX_FIELDS).contains(&fields.len()) {
            return None;
        }
        let mut placed = Vec::new();
        for field in fields {
            let offset = start + self.types.field_offset(field).ok()?;
            let storage = self.types.field_storage(field).ok()?;
            placed.push((offset, storage));
        }
        placed.sort_unstable_by_key(|&(offset, _)| offset);
        let mut end = start;
        for (offset, storage) in placed {
            self.add_padding(end..offset);
            self.add_value(storage, offset)?;
            end = offset + self.types.size_of(storage).ok()?;
        }
        if !self.types.is_span(ty) {
            self.add_padding(end..start + layout.size);
        }
        Some(())
    }

    fn add_padding(&mut self, gap: Range<u32>) {
        let mut offset = gap.start;
        for scalar in [Scalar::I8, Scalar::I4, Scalar::U2, Scalar::U1] {
            while offset + scalar.size() <= gap.end {
                self.pieces.push(Piece { offset, scalar });
                offset += scalar.size();
            }
        }
    }
}
