//! Types: their names and method tables, their sizes, and where their fields lie.

use indexmap::IndexMap;

use crate::exec::Machine;
use crate::heap::{Finalizer, HeapId, LENGTH};
use crate::inspect::state::decoding::{extent_of_value, value_in};
use crate::inspect::state::members::members;
use crate::inspect::state::value::Value;
use crate::inspect::state::variables::{Variable, static_variable};
use crate::memory::{Address, METHOD_TABLES};
use crate::metadata::{MetadataToken, Table, TypeName};
use crate::runtime::Runtime;
use crate::types::{AssemblyId, Field, Problem, TypeId, Types};

/// A type of one `Vm`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TypeInfo {
    /// As `Type.ToString` gives it.
    pub name: String,
    /// The one of the program's assemblies that declares it, or its element type. `None` for the
    /// core library.
    pub assembly: Option<String>,
    /// The metadata token of one of the program's classes.
    pub token: Option<u32>,
    /// `None` until code that needs it, to make an object or a `Type`, has been called.
    pub method_table: Option<Address>,
    id: TypeId,
    heap: HeapId,
}

/// What it takes loading a type to know.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TypeDetails {
    /// The class that it extends.
    pub parent: Option<TypeInfo>,
    /// The names of all that it implements, those of its bases first.
    pub interfaces: Vec<String>,
    /// The bits of `TypeAttributes`. Zero unless it is a class.
    pub attributes: u32,
    /// Whether it is a struct, an enum or a number.
    pub is_value_type: bool,
    /// What its method table says, if it has one.
    pub shape: Option<ObjectShape>,
    /// With those of its bases, in order of offset. `None` for a generic class without its
    /// arguments, which has no layout.
    pub fields: Option<Vec<FieldInfo>>,
    /// Its own static fields. Mapped data is left out until code that uses it is called.
    pub statics: Vec<Variable>,
}

/// What a method table says of its objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectShape {
    /// The size of one with no elements.
    pub base_size: u32,
    /// Zero unless it is a string or an array.
    pub element_size: u32,
    /// Whether the collector has to look into it.
    pub has_references: bool,
    /// Whether it is registered for finalization when it is made.
    pub has_finalizer: bool,
}

/// An instance field of a type.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldInfo {
    /// As declared.
    pub name: String,
    /// As `Type.ToString` gives it.
    pub type_name: String,
    /// From an object's reference, or from the start of a value type.
    pub offset: u64,
    /// In bytes.
    pub size: u64,
}

impl TypeInfo {
    fn of(runtime: &Runtime, id: TypeId, method_table: Option<Address>) -> Self {
        let types = &runtime.types;
        let mut innermost = id;
        while let Some(element) = types.element_of(innermost) {
            innermost = element;
        }
        let assembly = assembly_name(types, types.assembly_of(innermost));
        let class = types.declaration(id).filter(|_| assembly.is_some());
        Self {
            name: types.display(id),
            token: class.and_then(|class| token_bits(class.token, Table::Class)),
            assembly,
            method_table,
            id,
            heap: runtime.heap.id,
        }
    }

    /// `None` if it belongs to another machine.
    pub(crate) fn id_in(&self, machine: &Machine) -> Option<TypeId> {
        (self.heap == machine.runtime.heap.id).then_some(self.id)
    }
}

/// `None` for the library.
pub(super) fn assembly_name(types: &Types, assembly: AssemblyId) -> Option<String> {
    let name = &types.assembly_declaration(assembly)?.name;
    Some(name.as_deref().unwrap_or("program").to_owned())
}

/// As a binary would have it. Text can declare more rows than that has room for.
pub(super) fn token_bits(token: MetadataToken, table: Table) -> Option<u32> {
    const ROW_BITS: u32 = 24;
    let row = token.index_in(table)? as u32 + 1;
    (row >> ROW_BITS == 0).then_some((table as u32) << ROW_BITS | row)
}

/// In order of address.
fn method_tables(runtime: &Runtime) -> impl Iterator<Item = (TypeId, Address)> {
    (0..)
        .map(|index| METHOD_TABLES.address(index))
        .map_while(|table| Some((runtime.type_of_table(table)?, table)))
}

/// The program's classes, the library's top-level ones, and every other type with a method table.
pub(crate) fn all_types(runtime: &mut Runtime) -> Vec<TypeInfo> {
    let types = &mut runtime.types;
    let mut classes = types.program_classes();
    // The library's names come after the program's.
    let mut names: Vec<String> = types.class_names().skip(classes.len()).collect();
    names.sort_unstable();
    for name in names {
        let name = TypeName::top_level(None, name.into());
        classes.extend(types.find_class(&name, AssemblyId::Library));
    }
    let mut tables: IndexMap<TypeId, Option<Address>> = IndexMap::new();
    for class in classes {
        tables.insert(types.definition(class), None);
    }
    for (ty, table) in method_tables(runtime) {
        tables.insert(ty, Some(table));
    }
    tables
        .into_iter()
        .map(|(ty, table)| TypeInfo::of(runtime, ty, table))
        .collect()
}

pub(crate) fn details_of(runtime: &mut Runtime, ty: TypeId) -> Result<TypeDetails, Problem> {
    let types = &mut runtime.types;
    let has_layout = !types.is_generic_definition(ty);
    if has_layout && !types.is_exempt_from_rules(ty) {
        types.load(ty)?;
    }
    let parent = types.base(ty)?;
    let is_value_type = types.is_value_type(ty)?;
    let interfaces = types.interfaces(ty)?;
    let interfaces = interfaces.iter().map(|&it| types.display(it)).collect();
    let attributes = types.declaration(ty).map_or(0, |class| class.flags.bits());
    let first_field = if is_value_type { 0 } else { LENGTH };
    let fields = has_layout.then(|| instance_fields(types, ty, first_field));
    let statics = if has_layout {
        static_fields(runtime, ty)
    } else {
        Vec::new()
    };
    Ok(TypeDetails {
        parent: parent.map(|parent| TypeInfo::of(runtime, parent, table_of(runtime, parent))),
        interfaces,
        attributes,
        is_value_type,
        shape: shape_of(runtime, ty),
        fields,
        statics,
    })
}

fn table_of(runtime: &Runtime, ty: TypeId) -> Option<Address> {
    let (_, table) = method_tables(runtime).find(|&(other, _)| other == ty)?;
    Some(table)
}

fn shape_of(runtime: &Runtime, ty: TypeId) -> Option<ObjectShape> {
    let shape = runtime.heap.shapes.get(table_of(runtime, ty)?)?;
    Some(ObjectShape {
        base_size: shape.base_size,
        element_size: shape.element_size,
        has_references: !shape.references.is_empty(),
        has_finalizer: shape.finalizer != Finalizer::None,
    })
}

fn instance_fields(types: &mut Types, ty: TypeId, first_offset: u64) -> Vec<FieldInfo> {
    let mut fields = Vec::new();
    for member in members(types, ty) {
        fields.push(FieldInfo {
            name: member.name,
            type_name: types.display(member.ty),
            offset: first_offset + member.offset as u64,
            size: member.size as u64,
        });
    }
    fields
}

fn static_fields(runtime: &mut Runtime, owner: TypeId) -> Vec<Variable> {
    let Some(class) = runtime.types.declaration(owner).cloned() else {
        return Vec::new();
    };
    let mut statics = Vec::new();
    for (index, declaration) in (0..).zip(&class.fields) {
        let field = Field { owner, index };
        let is_known = declaration.data.is_none() || runtime.statics.extent_of(field).is_some();
        if declaration.is_static() && !declaration.is_literal() && is_known {
            statics.extend(static_variable(runtime, field));
        }
    }
    statics
}

/// `None` if the type has no values, or this one would not lie in memory.
pub(crate) fn value_at(runtime: &mut Runtime, ty: TypeId, address: Address) -> Option<Value> {
    let storage = runtime.types.storage(ty).ok()?;
    let extent = extent_of_value(&mut runtime.types, storage, address);
    runtime.memory.extent(address, extent.size().max(1)).ok()?;
    Some(value_in(runtime, ty, storage, extent))
}
