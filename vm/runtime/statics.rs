//! The storage of static fields. Each gets its place when it is first used, and never moves.

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{Runtime, out_of_room};
use crate::heap::{Root, RootKind};
use crate::memory::{Address, Extent};
use crate::types::{ExceptionKind, Field, Problem, Storage};

pub struct Statics {
    /// Where the last static ends.
    end: Address,
    /// Where the room for statics ends.
    limit: Address,
    fields: IndexMap<Field, StaticField, FxBuildHasher>,
    /// In order of address.
    roots: Vec<Root>,
}

#[derive(Clone)]
pub(super) struct StaticField {
    pub extent: Extent,
    /// Which of all the roots lie in it.
    roots: Range<usize>,
}

impl Statics {
    pub(super) fn new(room: Extent) -> Self {
        Self {
            end: room.start,
            limit: room.end,
            fields: IndexMap::default(),
            roots: Vec::new(),
        }
    }

    /// Where the last static ends.
    pub fn end(&self) -> Address {
        self.end
    }

    /// The fields that have been used, in order of first use.
    pub fn fields(&self) -> impl Iterator<Item = (Field, Extent)> {
        self.fields
            .iter()
            .map(|(&field, stored)| (field, stored.extent))
    }

    /// The fields that have been used, each with the roots in it, in order of first use.
    pub fn roots_by_field(&self) -> impl Iterator<Item = (Field, &[Root])> {
        self.fields
            .iter()
            .map(|(&field, stored)| (field, self.roots_in(stored)))
    }

    pub(super) fn roots_in(&self, field: &StaticField) -> &[Root] {
        &self.roots[field.roots.clone()]
    }

    /// `None` if the field has not been used.
    pub fn extent_of(&self, field: Field) -> Option<Extent> {
        self.fields.get(&field).map(|stored| stored.extent)
    }

    pub fn roots(&self) -> &[Root] {
        &self.roots
    }

    /// Whether a static reference lies there.
    pub fn is_root(&self, slot: Address) -> bool {
        self.roots
            .binary_search_by_key(&slot, |root| root.slot)
            .is_ok()
    }

    pub(super) fn allocate(&mut self, size: u64) -> Result<Extent, Problem> {
        // Small fields lie side by side, as on .NET.
        let alignment = match size {
            1 | 2 | 4 => size,
            ..16 => 8,
            16.. => 16,
        };
        let extent = Extent::sized(self.end.align_up(alignment), size);
        if extent.end > self.limit {
            return Err(out_of_room("static fields"));
        }
        self.end = extent.end;
        Ok(extent)
    }
}

impl Runtime {
    /// Where the field lies. It gets its place now if it has none.
    pub fn static_field(&mut self, field: Field) -> Result<Extent, Problem> {
        Ok(self.stored_field(field)?.extent)
    }

    /// As a message names what starts there, such as "the static field `Program::total`".
    pub fn describe_static(&self, start: Address) -> String {
        let mut fields = self.statics.fields();
        match fields.find(|(_, extent)| extent.start == start) {
            _ if self.is_constant(start) => "the constant data".to_owned(),
            Some((field, _)) => {
                let name = &self.types.field_declaration(field).name;
                format!(
                    "the static field `{}::{name}`",
                    self.types.display(field.owner)
                )
            }
            None => "a thread-static field".to_owned(),
        }
    }

    pub(super) fn stored_field(&mut self, field: Field) -> Result<StaticField, Problem> {
        if let Some(known) = self.statics.fields.get(&field) {
            return Ok(known.clone());
        }
        let storage = self.types.field_storage(field)?;
        let size = u64::from(self.types.size_of(storage)?);
        let declaration = self.types.field_declaration(field);
        if declaration.is_literal() {
            let name = &declaration.name;
            let message = format!("The literal field '{name}' has no storage; use its value.");
            return Err(Problem::throws(ExceptionKind::MissingField, message));
        }
        let extent = match declaration.data.clone() {
            Some(data) => self.field_in_data(field, &data, size)?,
            None => self.statics.allocate(size)?,
        };
        let roots = self.add_static_roots(extent, storage)?;
        let stored = StaticField { extent, roots };
        self.statics.fields.insert(field, stored.clone());
        Ok(stored)
    }

    /// More room for a value of the field's type.
    pub(super) fn another_copy_of(&mut self, field: Field) -> Result<StaticField, Problem> {
        let storage = self.types.field_storage(field)?;
        let extent = self.statics.allocate(self.types.size_of(storage)?.into())?;
        let roots = self.add_static_roots(extent, storage)?;
        Ok(StaticField { extent, roots })
    }

    /// Returns which of all the roots they are.
    fn add_static_roots(
        &mut self,
        extent: Extent,
        storage: Storage,
    ) -> Result<Range<usize>, Problem> {
        let offsets = self.types.reference_offsets(storage)?;
        self.types.allowance.charge::<Root>(offsets.len());
        self.types.allowance.step()?;
        let first_root = self.statics.roots.len();
        for offset in offsets {
            self.statics.roots.push(Root {
                slot: extent.start + u64::from(offset),
                kind: RootKind::Reference,
                pins: false,
            });
        }
        Ok(first_root..self.statics.roots.len())
    }
}
