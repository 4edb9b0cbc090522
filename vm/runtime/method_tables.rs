//! Gives each type a method table, with the shape by which the collector walks its objects.

use rustc_hash::FxHashMap;

use super::{Runtime, out_of_room};
use crate::heap::{ELEMENTS, Finalizer, HEADER, LENGTH, MIN_SIZE, STRING_CHARS, Shape};
use crate::memory::Address;
use crate::types::{KnownMethod, KnownType, Problem, TypeId, TypeKind, Types};

const CHAR_SIZE: u32 = 2;
/// An array that is no vector has a length and a lower bound for each dimension.
const BOUNDS_SIZE: u64 = 8;

#[derive(Default)]
pub(super) struct MethodTables(FxHashMap<TypeId, Address>);

impl Runtime {
    pub fn method_table(&mut self, ty: TypeId) -> Result<Address, Problem> {
        if let Some(&known) = self.method_tables.0.get(&ty) {
            return Ok(known);
        }
        // Reflection can reach a class that no instruction has named, and so loaded.
        if !self.types.is_exempt_from_rules(ty) && !self.types.is_open(ty) {
            self.types.load(ty)?;
        }
        let shape = shape_of(&mut self.types, ty)?;
        self.types.allowance.charge::<u32>(shape.references.len());
        let Some(table) = self.heap.shapes.add(&mut self.memory, shape) else {
            return Err(out_of_room("method tables"));
        };
        self.method_tables.0.insert(ty, table);
        Ok(table)
    }

    pub fn method_table_count(&self) -> usize {
        self.method_tables.0.len()
    }

    /// `None` if no method table is at that address.
    pub fn type_of_table(&self, method_table: Address) -> Option<TypeId> {
        self.heap.shapes.get(method_table).map(|shape| shape.ty)
    }
}

fn shape_of(types: &mut Types, ty: TypeId) -> Result<Shape, Problem> {
    match *types.kind(ty) {
        _ if types.contains_parameters(ty) => Ok(empty_shape(ty)),
        TypeKind::Class(..) if ty == TypeId::STRING => Ok(Shape {
            // A null character follows the text.
            base_size: (HEADER + STRING_CHARS) as u32 + CHAR_SIZE,
            element_size: CHAR_SIZE,
            ..empty_shape(ty)
        }),
        TypeKind::Vector(element) => array_shape(types, ty, element, 0),
        TypeKind::Array(element, rank) => {
            array_shape(types, ty, element, BOUNDS_SIZE * u64::from(rank))
        }
        TypeKind::Class(..) if !types.is_interface(ty) => class_shape(types, ty),
        // The type has no objects, and its table serves only as its handle.
        _ => Ok(empty_shape(ty)),
    }
}

fn empty_shape(ty: TypeId) -> Shape {
    Shape {
        ty,
        base_size: MIN_SIZE as u32,
        element_size: 0,
        references: Box::default(),
        finalizer: Finalizer::None,
    }
}

fn array_shape(
    types: &mut Types,
    ty: TypeId,
    element: TypeId,
    bounds_size: u64,
) -> Result<Shape, Problem> {
    types.check_array(ty)?;
    let storage = types.storage(element)?;
    Ok(Shape {
        ty,
        base_size: (HEADER + ELEMENTS + bounds_size) as u32,
        references: types.reference_offsets(storage)?.into(),
        element_size: types.size_of(storage)?,
        finalizer: Finalizer::None,
    })
}

/// For a value type, that is the shape of its box.
fn class_shape(types: &mut Types, ty: TypeId) -> Result<Shape, Problem> {
    const FIRST_FIELD: u64 = LENGTH;
    let layout = types.layout(ty)?;
    let size = HEADER + FIRST_FIELD + u64::from(layout.size);
    let references = layout.references.iter();
    Ok(Shape {
        ty,
        base_size: size.next_multiple_of(8).max(MIN_SIZE) as u32,
        element_size: 0,
        references: references
            .map(|offset| FIRST_FIELD as u32 + offset)
            .collect(),
        finalizer: finalizer_of(types, ty)?,
    })
}

fn finalizer_of(types: &mut Types, ty: TypeId) -> Result<Finalizer, Problem> {
    // The collector frees the handle of a plain `WeakReference` by itself, so only subclasses need
    // its finalizer.
    if types.is(ty, KnownType::WeakReference) {
        return Ok(Finalizer::None);
    }
    let ancestors = types.ancestors(ty);
    let may_have_one = ancestors
        .iter()
        .any(|&level| may_override_finalize(types, level));
    if !may_have_one || types.is_value_type(ty)? {
        return Ok(Finalizer::None);
    }
    let finalize = types.known_method(KnownMethod::ObjectFinalize, &[])?;
    if types.implementation(ty, finalize).unwrap_or(finalize) == finalize {
        return Ok(Finalizer::None);
    }
    let is_critical = |&level: &TypeId| types.is(level, KnownType::CriticalFinalizerObject);
    Ok(if ancestors.iter().any(is_critical) {
        Finalizer::Critical
    } else {
        Finalizer::Ordinary
    })
}

/// A quick test that spares most of the library's classes the building of a vtable. IL can override
/// `Finalize` under another name, but a compiler does not.
fn may_override_finalize(types: &Types, class: TypeId) -> bool {
    if class == TypeId::OBJECT {
        return false;
    }
    if !types.is_exempt_from_rules(class) {
        return true;
    }
    let name = KnownMethod::ObjectFinalize.name();
    types
        .declaration(class)
        .is_some_and(|class| class.methods.iter().any(|method| &*method.name == name))
}
