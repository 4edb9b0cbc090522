//! How big a type is and where its fields lie, as CoreCLR decides it on x64.

mod placement;
mod storage;

use std::sync::Arc;

pub use storage::{Scalar, Storage};

use self::placement::{Content, Footprint, PlacedField, Placer};
use super::hierarchy::MAX_NESTING;
use super::{Field, KnownType, Problem, TypeId, Types};
use crate::metadata::{ClassDecl, LayoutKind};

/// CoreCLR's own limit on a field's offset.
const MAX_SIZE: u64 = 134_217_720;

/// A struct's value, or a class's fields. Offsets count from the first byte after the method-table
/// pointer.
#[derive(Debug, Default)]
pub struct Layout {
    /// For a class, where its last field ends.
    pub size: u32,
    pub alignment: u32,
    /// By field index; static fields have zero.
    pub offsets: Vec<u32>,
    /// Where it holds references to objects: in order, and with those of bases and inner structs.
    pub references: Vec<u32>,
    /// Where it holds byrefs, likewise.
    pub byrefs: Vec<u32>,
    /// Whether every byte belongs to exactly one field or to padding that nobody asked for. A
    /// vector's belong to its lanes.
    pub is_plain: bool,
    /// The rules that placed the fields, which may not be the declared ones. `None` if there is no
    /// declaration.
    kind: Option<LayoutKind>,
    /// How deep structs nest in it, itself included. It is counted so that the limit does not
    /// depend on what loaded first.
    depth: usize,
}

impl Types {
    pub fn field_offset(&mut self, field: Field) -> Result<u32, Problem> {
        Ok(self.layout(field.owner)?.offsets[field.index as usize])
    }

    /// The layout, if it has been worked out.
    pub fn known_layout(&self, ty: TypeId) -> Option<&Layout> {
        self.entry(ty).layout.as_ref()?.as_deref().ok()
    }

    pub fn layout(&mut self, ty: TypeId) -> Result<Arc<Layout>, Problem> {
        if let Some(known) = &self.entry(ty).layout {
            return known.clone();
        }
        let layout = self
            .recurse_from(ty, |types| types.lay_out(ty))
            .map(Arc::new);
        // Inside other types, a failure may come from their depth, and so is not kept for this one.
        if layout.is_ok() || self.in_progress.is_empty() {
            self.entry_mut(ty).layout = Some(layout.clone());
        }
        layout
    }

    fn lay_out(&mut self, ty: TypeId) -> Result<Layout, Problem> {
        let Some(class) = self.declaration(ty).cloned() else {
            return Ok(Layout::default());
        };
        let is_struct = self.is_value_type(ty)?;
        let base = match self.base(ty)? {
            Some(base) if !is_struct && base != TypeId::OBJECT => self.layout(base)?,
            _ => Arc::default(),
        };
        let mut fields = self.fields_to_place(ty, &class, is_struct)?;
        let inner_depth = fields.iter().map(PlacedField::depth).max().unwrap_or(0);
        let depth = inner_depth + usize::from(is_struct);
        if depth > MAX_NESTING {
            let reason = format!("its fields nest more than {MAX_NESTING} deep");
            return Err(self.refusal(ty, &reason));
        }
        let tracked_slots: usize = fields.iter().map(PlacedField::tracked_slot_count).sum();
        self.allowance
            .charge::<u32>(class.fields.len() + base.references.len() + tracked_slots);
        self.allowance.step()?;

        let mut placer = Placer {
            class: &class,
            base: &base,
            is_struct,
            fields: &mut fields,
        };
        let kind = placer.kind();
        let footprint = placer
            .place(kind)
            .map_err(|reason| self.refusal(ty, &reason))?;
        let Footprint {
            size: stride,
            alignment,
        } = self.adjusted(ty, footprint, is_struct);

        // An inline array is so many copies of what its fields make up.
        let copies = match class.inline_array_length() {
            Some(length) if is_struct => u64::from(length.max(1)),
            _ => 1,
        };
        if stride.saturating_mul(copies) > MAX_SIZE {
            return Err(self.refusal(ty, &format!("it is larger than {MAX_SIZE} bytes")));
        }
        self.allowance
            .charge::<u32>(tracked_slots.saturating_mul(copies as usize - 1));
        self.allowance.step()?;

        let mut layout = Layout {
            size: (stride * copies) as u32,
            alignment: alignment as u32,
            offsets: vec![0; class.fields.len()],
            references: base.references.clone(),
            byrefs: Vec::new(),
            is_plain: class.layout() != LayoutKind::Explicit
                && class.size.unwrap_or(0) <= 1
                && copies == 1
                && self.vector_width(ty).is_none(),
            kind: Some(kind),
            depth,
        };
        layout.add_fields(&fields, copies, stride);
        if !is_struct && !layout.byrefs.is_empty() {
            let reason = "a class cannot have a byref or a byref-like struct as a field";
            return Err(self.refusal(ty, reason));
        }
        Ok(layout)
    }

    /// Applies the rules that depend on the type, and not on its fields.
    fn adjusted(&self, ty: TypeId, mut footprint: Footprint, is_struct: bool) -> Footprint {
        footprint.alignment = match self.known_as(ty) {
            Some(KnownType::Int128 | KnownType::UInt128 | KnownType::Vector128) => 16,
            Some(KnownType::Vector256) => 32,
            Some(KnownType::Vector512) => 64,
            _ => footprint.alignment,
        };
        if is_struct {
            let least = self.vector_width(ty).unwrap_or(1);
            footprint.size = footprint.size.max(least.into());
        }
        footprint
    }

    fn fields_to_place(
        &mut self,
        ty: TypeId,
        class: &ClassDecl,
        is_struct: bool,
    ) -> Result<Vec<PlacedField>, Problem> {
        let promises_offsets = is_struct || class.layout() != LayoutKind::Auto;
        let mut fields = Vec::new();
        for field in self.instance_fields(ty) {
            let storage = match self.field_storage(field) {
                // No code that runs can use a field whose type the library lacks, so any size will
                // do, unless the other fields are promised their offsets.
                Err(problem) if problem.is_unsupported() && !promises_offsets => Storage::REFERENCE,
                storage => storage?,
            };
            let content = match storage {
                Storage::Scalar(scalar) => Content::Scalar(scalar),
                Storage::Struct(inner) => Content::Struct(self.layout(inner)?),
            };
            fields.push(PlacedField {
                index: field.index as usize,
                content,
                offset: 0,
            });
        }
        Ok(fields)
    }
}

impl Layout {
    /// Notes where the fields lie, in each of `copies` that are `stride` bytes apart.
    fn add_fields(&mut self, fields: &[PlacedField], copies: u64, stride: u64) {
        for field in fields {
            self.offsets[field.index] = field.offset as u32;
            if field.tracked_slot_count() == 0 {
                continue;
            }
            for copy in 0..copies {
                let start = (copy * stride + field.offset) as u32;
                self.references
                    .extend(field.references().iter().map(|offset| start + offset));
                self.byrefs
                    .extend(field.byrefs().iter().map(|offset| start + offset));
            }
        }
        // Fields are not in order of offset, and explicit ones may overlap.
        for offsets in [&mut self.references, &mut self.byrefs] {
            offsets.sort_unstable();
            offsets.dedup();
        }
    }
}
