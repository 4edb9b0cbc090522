//! How the overlay names an assembly, and anything else that is declared.

use crate::exec::Trap;
use crate::exec::native::{Argument, NativeCall, NativeType, Nullable, Returned, shared_enum};
use crate::memory::{Address, BASE};
use crate::metadata::{Attributes, EventDecl, ParameterDecl, PropertyDecl};
use crate::types::{AssemblyId, ExceptionKind, Field, MethodId, TypeId, TypeKind, Types};

pub fn invalid_handle() -> Trap {
    Trap::throw(ExceptionKind::Argument, "The handle is invalid.")
}

/// The core library is 1, the program's assemblies follow it, and the other installed ones count
/// down from -1. Zero is none.
fn assembly_of_number(types: &Types, number: i32) -> Result<AssemblyId, Trap> {
    let (assembly, is_known) = match number {
        1 => (AssemblyId::Library, true),
        2.. => {
            let index = number as u32 - 2;
            (
                AssemblyId::Program(index),
                (index as usize) < types.assemblies().len(),
            )
        }
        _ => {
            let index = !number as u32;
            (
                AssemblyId::Framework(index),
                (index as usize) < types.library().files().len(),
            )
        }
    };
    is_known.then_some(assembly).ok_or_else(invalid_handle)
}

impl Argument for AssemblyId {
    const TYPE: NativeType = NativeType::Int32;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        assembly_of_number(&call.machine.runtime.types, i32::read(call, slot)?)
    }
}

impl Returned for AssemblyId {
    const TYPE: NativeType = NativeType::Int32;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        let number = match self {
            Self::Library => 1,
            Self::Program(index) => index as i32 + 2,
            Self::Framework(index) => !index as i32,
        };
        number.give(call)
    }
}

impl Nullable for AssemblyId {}

shared_enum! {
    pub enum SubjectKind as "System.Reflection.SubjectKind" {
        Assembly,
        Module,
        Type,
        Method,
        Parameter,
        Field,
        Property,
        Event,
    }
}

/// It crosses as a `long`. From the top, that has 8 bits of its kind, 24 of its index in its owner,
/// and the low 32 of the owner's handle. Each index here is known to be in range.
#[derive(Clone, Copy)]
pub enum Subject {
    Assembly(AssemblyId),
    Module(AssemblyId),
    Type(TypeId),
    Method(MethodId),
    /// Index 0 is the result, and the parameters follow.
    Parameter(MethodId, usize),
    Field(Field),
    Property(TypeId, usize),
    Event(TypeId, usize),
}

/// How many of that kind the type declares. For `Type`, those are the nested ones.
pub fn count_in(types: &Types, ty: TypeId, kind: SubjectKind) -> usize {
    types.declaration(ty).map_or(0, |class| match kind {
        SubjectKind::Type => class.nested.len(),
        SubjectKind::Method => class.methods.len(),
        SubjectKind::Field => class.fields.len(),
        SubjectKind::Property => class.properties.len(),
        SubjectKind::Event => class.events.len(),
        SubjectKind::Assembly | SubjectKind::Module | SubjectKind::Parameter => 0,
    })
}

impl Argument for Subject {
    const TYPE: NativeType = NativeType::Int64;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        use SubjectKind::{Assembly, Event, Method, Module, Parameter, Property, Type};
        const KINDS: [SubjectKind; 8] = [
            Assembly,
            Module,
            Type,
            Method,
            Parameter,
            SubjectKind::Field,
            Property,
            Event,
        ];
        let bits = u64::read(call, slot)?;
        let kind = *KINDS
            .get((bits >> 56) as usize)
            .ok_or_else(invalid_handle)?;
        let index = (bits >> 32) as usize & 0xFF_FFFF;
        let handle = BASE + u64::from(bits as u32);

        let runtime = &call.machine.runtime;
        let types = &runtime.types;
        let assembly = || assembly_of_number(types, bits as i32);
        let ty = || runtime.type_of_table(handle).ok_or_else(invalid_handle);
        let method = || {
            runtime
                .function_at(handle)
                .map(|(_, it)| it.method())
                .ok_or_else(invalid_handle)
        };
        let in_range = |count: usize| (index < count).then_some(index).ok_or_else(invalid_handle);
        let member = || in_range(count_in(types, ty()?, kind));
        Ok(match kind {
            Assembly => Self::Assembly(assembly()?),
            Module => Self::Module(assembly()?),
            Type => Self::Type(ty()?),
            Method => Self::Method(method()?),
            Parameter => {
                let count = types.method(method()?).declaration.parameters.len();
                Self::Parameter(method()?, in_range(count + 1)?)
            }
            SubjectKind::Field => Self::Field(Field {
                owner: ty()?,
                index: member()? as u32,
            }),
            Property => Self::Property(ty()?, member()?),
            Event => Self::Event(ty()?, member()?),
        })
    }
}

pub fn parameter(types: &Types, method: MethodId, index: usize) -> &ParameterDecl {
    let method = &types.method(method).declaration;
    index
        .checked_sub(1)
        .map_or(&method.result, |index| &method.parameters[index])
}

pub fn property(types: &Types, owner: TypeId, index: usize) -> &PropertyDecl {
    &types.declaration(owner).expect("it has members").properties[index]
}

pub fn event(types: &Types, owner: TypeId, index: usize) -> &EventDecl {
    &types.declaration(owner).expect("it has members").events[index]
}

impl Subject {
    /// The assembly that declares it.
    pub fn assembly(self, types: &Types) -> AssemblyId {
        match self {
            Self::Assembly(assembly) | Self::Module(assembly) => assembly,
            Self::Method(method) | Self::Parameter(method, _) => {
                types.assembly_of(types.method(method).owner)
            }
            Self::Field(Field { owner, .. }) | Self::Property(owner, _) | Self::Event(owner, _) => {
                types.assembly_of(owner)
            }
            Self::Type(ty) => {
                let element = types.innermost_element(ty);
                match types.kind(element) {
                    TypeKind::Variable(variable) => types.class_assembly(variable.class),
                    _ => types.assembly_of(element),
                }
            }
        }
    }

    /// `None` for an array, a pointer and their like.
    pub fn attributes(self, types: &Types) -> Option<&Attributes> {
        Some(match self {
            Self::Assembly(assembly) => &types.declarations_in(assembly).attributes,
            Self::Module(assembly) => &types.declarations_in(assembly).module_attributes,
            Self::Type(ty) => match *types.kind(ty) {
                TypeKind::Variable(variable) => &types.variable_declaration(variable).attributes,
                _ => &types.declaration(ty)?.attributes,
            },
            Self::Method(method) => &types.method(method).declaration.attributes,
            Self::Parameter(method, index) => &parameter(types, method, index).attributes,
            Self::Field(field) => &types.field_declaration(field).attributes,
            Self::Property(owner, index) => &property(types, owner, index).attributes,
            Self::Event(owner, index) => &event(types, owner, index).attributes,
        })
    }
}
