//! How big a type is and where its fields lie, as CoreCLR decides it on x64.

use std::sync::Arc;

use super::resolve::MAX_CHAIN;
use super::{Field, Problem, TypeId, TypeKind, Types};
use crate::metadata::{ClassDecl, LayoutKind, Primitive};

/// CoreCLR's own limit on a field's offset.
const MAX_SIZE: u64 = 134_217_720;

/// A value that fits one frame slot. Integers that load alike share a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    I1,
    U1,
    I2,
    U2,
    I4,
    /// Also native integers and unmanaged pointers.
    I8,
    R4,
    R8,
    Reference,
    ByRef,
}

impl Scalar {
    pub const fn size(self) -> u32 {
        match self {
            Self::I1 | Self::U1 => 1,
            Self::I2 | Self::U2 => 2,
            Self::I4 | Self::R4 => 4,
            Self::I8 | Self::R8 | Self::Reference | Self::ByRef => 8,
        }
    }

    pub const fn of(primitive: Primitive) -> Option<Self> {
        Some(match primitive {
            Primitive::I1 => Self::I1,
            Primitive::U1 | Primitive::Bool => Self::U1,
            Primitive::I2 => Self::I2,
            Primitive::U2 | Primitive::Char => Self::U2,
            Primitive::I4 | Primitive::U4 => Self::I4,
            Primitive::I8 | Primitive::U8 | Primitive::I | Primitive::U => Self::I8,
            Primitive::R4 => Self::R4,
            Primitive::R8 => Self::R8,
            Primitive::Object | Primitive::String => Self::Reference,
            Primitive::Void | Primitive::TypedRef => return None,
        })
    }

    pub(super) fn is_numeric_primitive(primitive: Primitive) -> bool {
        Self::of(primitive).is_some_and(|scalar| !scalar.is_tracked())
    }

    /// Whether the collector follows it.
    pub const fn is_tracked(self) -> bool {
        matches!(self, Self::Reference | Self::ByRef)
    }
}

/// How a value of some type is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Scalar(Scalar),
    Struct(TypeId),
}

impl Storage {
    pub const REFERENCE: Self = Self::Scalar(Scalar::Reference);
    pub const BYREF: Self = Self::Scalar(Scalar::ByRef);
    pub const I4: Self = Self::Scalar(Scalar::I4);
    pub const I8: Self = Self::Scalar(Scalar::I8);
}

/// A struct's value, or a class's fields. Offsets count from the first byte after the method-table
/// pointer.
#[derive(Debug, Default)]
pub struct Layout {
    /// For a class, where its last field ends.
    pub size: u32,
    pub alignment: u32,
    /// By field index; static fields have zero.
    pub offsets: Vec<u32>,
    /// In order, and with those of bases and inner structs.
    pub references: Vec<u32>,
    pub byrefs: Vec<u32>,
    /// Whether every byte belongs to exactly one field or to padding that nobody asked for.
    pub is_plain: bool,
    /// The rules that placed the fields, which may not be the declared ones. `None` if there is no
    /// declaration.
    kind: Option<LayoutKind>,
    /// Of structs in structs, with this one. It is counted so that the limit does not depend on
    /// what loaded first.
    depth: usize,
}

/// A field waiting for its place.
struct Member {
    index: usize,
    size: u64,
    alignment: u64,
    scalar: Option<Scalar>,
    inner: Option<Arc<Layout>>,
    offset: u64,
}

impl Member {
    fn references(&self) -> &[u32] {
        self.inner.as_ref().map_or(
            if self.scalar == Some(Scalar::Reference) {
                &[0]
            } else {
                &[]
            },
            |l| &l.references,
        )
    }

    fn byrefs(&self) -> &[u32] {
        self.inner.as_ref().map_or(
            if self.scalar == Some(Scalar::ByRef) {
                &[0]
            } else {
                &[]
            },
            |l| &l.byrefs,
        )
    }

    fn place(&mut self, position: &mut u64, alignment: u64) {
        self.offset = position.next_multiple_of(alignment);
        *position = self.offset + self.size;
    }
}

impl Types {
    pub fn storage(&mut self, ty: TypeId) -> Result<Storage, Problem> {
        if ty == TypeId::VOID {
            return Err(Problem::invalid("`void` is not the type of any value"));
        }
        Ok(match self.kind(ty) {
            TypeKind::Pointer(_) | TypeKind::FunctionPointer(_) => Storage::I8,
            TypeKind::ByRef(_) => Storage::BYREF,
            TypeKind::Class(..) => match self.underlying(ty)?.primitive().and_then(Scalar::of) {
                Some(scalar) => Storage::Scalar(scalar),
                None if self.is_value_type(ty)? => Storage::Struct(ty),
                None => Storage::REFERENCE,
            },
            _ => Storage::REFERENCE,
        })
    }

    pub fn size_of(&mut self, storage: Storage) -> Result<u32, Problem> {
        match storage {
            Storage::Scalar(scalar) => Ok(scalar.size()),
            Storage::Struct(ty) => Ok(self.layout(ty)?.size),
        }
    }

    /// Where a value holds references to objects, in order.
    pub fn reference_offsets(&mut self, storage: Storage) -> Result<Vec<u32>, Problem> {
        Ok(match storage {
            Storage::Struct(ty) => self.layout(ty)?.references.clone(),
            Storage::REFERENCE => vec![0],
            Storage::Scalar(_) => Vec::new(),
        })
    }

    /// Whether a value holds anything that the collector follows.
    pub fn is_tracked(&mut self, storage: Storage) -> Result<bool, Problem> {
        match storage {
            Storage::Scalar(scalar) => Ok(scalar.is_tracked()),
            Storage::Struct(ty) => self
                .layout(ty)
                .map(|inner| !inner.references.is_empty() || !inner.byrefs.is_empty()),
        }
    }

    pub fn field_offset(&mut self, field: Field) -> Result<u32, Problem> {
        Ok(self.layout(field.owner)?.offsets[field.index as usize])
    }

    pub fn field_storage(&mut self, field: Field) -> Result<Storage, Problem> {
        if self.library_name(field.owner) == Some("System.ByReference`1") {
            return Ok(Storage::BYREF);
        }
        let ty = self.field_type(field)?;
        self.storage(ty)
    }

    /// The layout, if it has been worked out.
    pub fn known_layout(&self, ty: TypeId) -> Option<&Layout> {
        self.types[ty.0 as usize].layout.as_ref()?.as_deref().ok()
    }

    /// The size of a value whose layout has been worked out.
    pub fn known_size(&self, storage: Storage) -> u32 {
        match storage {
            Storage::Scalar(scalar) => scalar.size(),
            Storage::Struct(ty) => {
                self.known_layout(ty)
                    .expect("the caller has asked for the size before")
                    .size
            }
        }
    }

    pub fn layout(&mut self, ty: TypeId) -> Result<Arc<Layout>, Problem> {
        if let Some(known) = &self.types[ty.0 as usize].layout {
            return known.clone();
        }
        let layout = self.guarded(ty, |types| types.lay_out(ty)).map(Arc::new);
        // A failure that came from the depth of the types around this one is not this one's.
        if layout.is_ok() || self.loading.is_empty() {
            self.types[ty.0 as usize].layout = Some(layout.clone());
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
        let mut members = self.members(ty, &class, is_struct)?;
        let inner_depths = members
            .iter()
            .filter_map(|member| Some(member.inner.as_ref()?.depth));
        let depth = inner_depths.max().unwrap_or(0) + usize::from(is_struct);
        if depth > MAX_CHAIN {
            return Err(self.refusal(ty, &format!("its fields nest more than {MAX_CHAIN} deep")));
        }
        let count = u64::from(
            class
                .inline_array_length
                .filter(|_| is_struct)
                .unwrap_or(1)
                .max(1),
        );
        let slots: usize = members
            .iter()
            .map(|member| member.references().len() + member.byrefs().len())
            .sum();
        self.allowance
            .charge::<u32>(class.fields.len() + base.references.len() + slots);
        self.allowance.step()?;
        let holds_references =
            !base.references.is_empty() || members.iter().any(|m| !m.references().is_empty());
        let follows_in_sequence = base.kind.is_none_or(|kind| kind == LayoutKind::Sequential);
        let kind = match class.layout {
            LayoutKind::Sequential if holds_references || !follows_in_sequence => LayoutKind::Auto,
            declared => declared,
        };
        let (mut size, mut alignment) = match kind {
            LayoutKind::Explicit => {
                self.place_explicitly(ty, &class, &mut members, &base, is_struct)?
            }
            LayoutKind::Sequential => place_in_sequence(&class, &mut members, &base),
            LayoutKind::Auto => {
                place_automatically(&mut members, base.size.into(), is_struct, holds_references)
            }
        };
        if matches!(
            self.library_name(ty),
            Some("System.Int128" | "System.UInt128")
        ) {
            alignment = 16;
        }
        if is_struct {
            size = size.max(1);
        }

        let stride = size;
        if stride.saturating_mul(count) > MAX_SIZE {
            return Err(self.refusal(ty, &format!("it is larger than {MAX_SIZE} bytes")));
        }
        self.allowance
            .charge::<u32>(slots.saturating_mul(count as usize - 1));
        self.allowance.step()?;
        let mut layout = Layout {
            size: (stride * count) as u32,
            alignment: alignment as u32,
            offsets: vec![0; class.fields.len()],
            references: base.references.clone(),
            byrefs: Vec::new(),
            is_plain: class.layout != LayoutKind::Explicit
                && class.size.unwrap_or(0) <= 1
                && count == 1,
            kind: Some(kind),
            depth,
        };
        for member in &members {
            layout.offsets[member.index] = member.offset as u32;
            for (all, own) in [
                (&mut layout.references, member.references()),
                (&mut layout.byrefs, member.byrefs()),
            ] {
                let starts = (0..if own.is_empty() { 0 } else { count })
                    .map(|copy| (copy * stride + member.offset) as u32);
                all.extend(starts.flat_map(|start| own.iter().map(move |offset| start + offset)));
            }
        }
        for offsets in [&mut layout.references, &mut layout.byrefs] {
            offsets.sort_unstable();
            offsets.dedup();
        }
        if !is_struct && !layout.byrefs.is_empty() {
            return Err(self.refusal(
                ty,
                "a class cannot have a byref or a byref-like struct as a field",
            ));
        }
        Ok(layout)
    }

    fn members(
        &mut self,
        ty: TypeId,
        class: &ClassDecl,
        is_struct: bool,
    ) -> Result<Vec<Member>, Problem> {
        let mut members = Vec::new();
        for field in self.instance_fields(ty) {
            let storage = match self.field_storage(field) {
                // Nothing can touch such a field, and nothing promises the offsets of the others.
                Err(problem)
                    if problem.is_unsupported()
                        && !is_struct
                        && class.layout == LayoutKind::Auto =>
                {
                    Storage::REFERENCE
                }
                storage => storage?,
            };
            let (scalar, inner) = match storage {
                Storage::Scalar(scalar) => (Some(scalar), None),
                Storage::Struct(inner) => (None, Some(self.layout(inner)?)),
            };
            let size = self.size_of(storage)?.into();
            let alignment = inner.as_ref().map_or(size, |inner| inner.alignment.into());
            members.push(Member {
                index: field.index as usize,
                size,
                alignment,
                scalar,
                inner,
                offset: 0,
            });
        }
        Ok(members)
    }

    fn place_explicitly(
        &self,
        ty: TypeId,
        class: &ClassDecl,
        members: &mut [Member],
        base: &Layout,
        is_struct: bool,
    ) -> Result<(u64, u64), Problem> {
        // CoreCLR counts the base class twice. The second time, an empty sequential one takes a
        // byte.
        let again = base
            .size
            .max((base.kind == Some(LayoutKind::Sequential)).into());
        let has_references = members.iter().any(|member| !member.references().is_empty());
        let start =
            u64::from(base.size + again.next_multiple_of(if has_references { 8 } else { 1 }));
        for member in members.iter_mut() {
            let field = &class.fields[member.index];
            let missing = || {
                self.refusal(
                    ty,
                    &format!("field '{}' was not given an explicit offset", field.name),
                )
            };
            member.offset = start + u64::from(field.offset.ok_or_else(missing)?);
        }
        for slots_of in [Member::references, Member::byrefs] {
            let own = |member: &Member| -> Vec<u64> {
                slots_of(member)
                    .iter()
                    .map(|&offset| member.offset + u64::from(offset))
                    .collect()
            };
            let mut slots: Vec<u64> = members.iter().flat_map(own).collect();
            slots.sort_unstable();
            slots.dedup();
            // Each such slot that a member touches must be one of the member's own.
            let trespasses = |member: &Member| {
                let first = slots.partition_point(|&slot| slot + 8 <= member.offset);
                let touched = slots[first..]
                    .iter()
                    .take_while(|&&slot| slot < member.offset + member.size);
                let own = own(member);
                touched
                    .copied()
                    .find(|slot| own.binary_search(slot).is_err())
            };
            if let Some(slot) = slots
                .iter()
                .copied()
                .find(|slot| slot % 8 != 0)
                .or(members.iter().find_map(trespasses))
            {
                let fault = "that is incorrectly aligned or overlapped by a non-object field";
                return Err(self.refusal(
                    ty,
                    &format!("it contains an object field at offset {slot} {fault}"),
                ));
            }
        }
        let end = members
            .iter()
            .map(|member| member.offset + member.size)
            .max()
            .unwrap_or(base.size.into());
        if !is_struct {
            return Ok((end, 8));
        }
        let (size, alignment) = finish_declared(class, members, base, end);
        let is_tracked = members
            .iter()
            .any(|member| !member.references().is_empty() || !member.byrefs().is_empty());
        Ok(if is_tracked {
            (size.next_multiple_of(8), 8)
        } else {
            (size, alignment)
        })
    }
}

fn packed(class: &ClassDecl, member: &Member) -> u64 {
    let is_tracked = !member.byrefs().is_empty();
    class
        .pack
        .filter(|&pack| pack != 0 && !is_tracked)
        .map_or(member.alignment, |pack| member.alignment.min(pack.into()))
}

fn place_in_sequence(class: &ClassDecl, members: &mut [Member], base: &Layout) -> (u64, u64) {
    let mut position = base.size.into();
    for member in members.iter_mut() {
        member.place(&mut position, packed(class, member));
    }
    finish_declared(class, members, base, position)
}

/// The size and alignment of a sequential or explicit type. A declared size is not rounded up.
fn finish_declared(class: &ClassDecl, members: &[Member], base: &Layout, end: u64) -> (u64, u64) {
    let inherited = class
        .pack
        .filter(|&pack| pack != 0)
        .map_or(base.alignment, |pack| base.alignment.min(pack));
    let alignment = members
        .iter()
        .map(|member| packed(class, member))
        .fold(inherited.max(1).into(), u64::max);
    match class.size.filter(|&size| size != 0) {
        Some(size) => (end.max(u64::from(base.size) + u64::from(size)), alignment),
        None => (end.next_multiple_of(alignment), alignment),
    }
}

fn place_automatically(
    members: &mut [Member],
    start: u64,
    is_struct: bool,
    holds_references: bool,
) -> (u64, u64) {
    // References, then other scalars from large to small, then structs; ties stay in the order
    // declared.
    members.sort_by_key(|member| match member.scalar {
        Some(scalar) => (8 - scalar.size(), scalar != Scalar::Reference),
        None => (8, true),
    });
    let mut position = start;
    let mut placed = 0;
    // First fill the hole that the base class left.
    while !position.is_multiple_of(8) {
        let fits =
            |member: &Member| member.scalar.is_some() && position.is_multiple_of(member.size);
        let Some(found) = members[placed..].iter().position(fits) else {
            break;
        };
        members[placed..=placed + found].rotate_right(1);
        members[placed].place(&mut position, 1);
        placed += 1;
    }
    for member in &mut members[placed..] {
        member.place(&mut position, member.alignment);
    }
    let most_aligned = members
        .iter()
        .map(|member| member.alignment)
        .max()
        .unwrap_or(1);
    let alignment = match position {
        _ if !is_struct => return (position, 8),
        _ if holds_references => 8,
        ..=8 => position.next_power_of_two(),
        _ if members.iter().any(|member| member.scalar.is_some()) => most_aligned.max(8),
        _ => most_aligned,
    };
    (position.next_multiple_of(alignment), alignment)
}
