//! Arguments, locals, the evaluation stack and statics.

use super::{Value, decode};
use crate::exec::{Frame, Machine};
use crate::lower::{self, StackSlot};
use crate::memory::{Address, Extent};
use crate::metadata::{GLOBAL_CLASS, Primitive};
use crate::runtime::CodeSite;
use crate::types::{AssemblyId, Field, Scalar, Storage, TypeId, Types};

/// A place that holds a value, and what it holds now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variable {
    /// As declared, else `V_0` for a local and `A_0` for an argument. A static is `Type::name`.
    pub name: String,
    /// Which sort it is.
    pub kind: VariableKind,
    /// The declared type, as `Type.ToString` gives it.
    pub type_name: String,
    /// What it holds.
    pub value: Value,
    /// Where it lies, unless it has no memory.
    pub address: Option<Address>,
    /// Whether it is a `pinned` local.
    pub is_pinned: bool,
}

/// The sorts of [`Variable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VariableKind {
    /// With its number, which counts `this`.
    Argument(u32),
    /// With its number.
    Local(u32),
    /// On the evaluation stack, with its number from the bottom.
    Stack(u32),
    /// A static field.
    Static,
}

impl Variable {
    /// Whether `name` is its own, or its `V_n` or `A_n`, or a local's bare number.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name
            || match self.kind {
                VariableKind::Argument(index) => name == format!("A_{index}"),
                VariableKind::Local(index) => {
                    name.strip_prefix("V_").unwrap_or(name) == index.to_string()
                }
                VariableKind::Stack(_) => false,
                VariableKind::Static => self
                    .name
                    .strip_suffix(name)
                    .is_some_and(|rest| rest.ends_with(['.', '+', ':'])),
            }
    }
}

/// The methods that a backtrace shows, innermost first, each with the depth of its frame.
pub(crate) fn shown_frames(machine: &Machine) -> impl Iterator<Item = (usize, CodeSite)> {
    let sites = machine
        .frames()
        .flat_map(|frame| frame.call_sites().map(move |site| (frame.depth, site)));
    sites.filter(|&(_, site)| machine.is_shown(site))
}

pub(super) fn name_of(variable: &lower::Variable) -> String {
    let prefix = if variable.is_argument { 'A' } else { 'V' };
    variable.name.as_ref().map_or_else(
        || format!("{prefix}_{}", variable.index),
        |name| name.to_string(),
    )
}

pub(super) fn static_name(types: &Types, field: Field) -> String {
    let owner = types.display(field.owner);
    let name = &types.field_declaration(field).name;
    if owner == GLOBAL_CLASS {
        name.to_string()
    } else {
        format!("{owner}::{name}")
    }
}

/// The slots that the collector updates, in order.
fn root_slots(frame: &Frame) -> Vec<Address> {
    let mut slots: Vec<Address> = frame.roots().map(|root| root.slot).collect();
    slots.sort_unstable();
    slots
}

/// With `roots`, a value whose references are not among them is dead.
fn read(
    machine: &mut Machine,
    ty: TypeId,
    storage: Storage,
    address: Address,
    roots: Option<&[Address]>,
) -> Value {
    let runtime = &mut machine.runtime;
    let extent = Extent::sized(address, runtime.types.size_of(storage).unwrap_or(0).into());
    let has_root = |roots: &[Address]| {
        roots
            .get(roots.partition_point(|&slot| slot < address))
            .is_some_and(|&slot| extent.contains(slot))
    };
    if runtime.types.is_tracked(storage) == Ok(true) && !roots.is_none_or(has_root) {
        return Value::Dead;
    }
    let bytes = runtime
        .memory
        .bytes(address, extent.size())
        .unwrap_or_default();
    decode(
        &mut runtime.types,
        &runtime.heap,
        &runtime.memory,
        ty,
        storage,
        bytes,
    )
}

/// The arguments, then the locals, of an observed frame.
pub(crate) fn variables_of(machine: &mut Machine, depth: usize) -> Vec<Variable> {
    let Some(frame) = machine.frame(machine.owner_of_filter(depth).unwrap_or(depth)) else {
        return Vec::new();
    };
    let fp = frame.fp;
    let roots = root_slots(&frame);
    let declared: Vec<_> = frame
        .info
        .variables
        .iter()
        .filter(|variable| variable.scope == 0)
        .cloned()
        .collect();
    let variable = |variable: lower::Variable| {
        let address = variable.offset.map(|offset| fp + offset.into());
        let kind = if variable.is_argument {
            VariableKind::Argument
        } else {
            VariableKind::Local
        };
        Variable {
            name: name_of(&variable),
            kind: kind(variable.index),
            type_name: machine.runtime.types.display(variable.ty),
            value: address.map_or(Value::Dead, |at| {
                read(machine, variable.ty, variable.storage, at, Some(&roots))
            }),
            address,
            is_pinned: variable.is_pinned,
        }
    };
    declared.into_iter().map(variable).collect()
}

/// From the bottom, if the machine is before an IL instruction.
///
/// A reference that is about to be dropped is no root, so it is good only if nothing
/// `has_collected` in this pause.
pub(crate) fn evaluation_stack(
    machine: &mut Machine,
    has_collected: bool,
) -> Option<Vec<Variable>> {
    let frame = machine.frames().next()?;
    let slots = frame
        .info
        .stacks
        .get(machine.stack_number(frame.depth)? as usize)?
        .clone();
    let fp = frame.fp;
    let roots = has_collected.then(|| root_slots(&frame));
    let variable = |(index, slot): (u32, StackSlot)| {
        let (ty, type_name) = stack_type(&mut machine.runtime.types, slot);
        let address = slot.location.map(|offset| fp + offset.into());
        let value = match address {
            Ok(address) => read(machine, ty, slot.storage, address, roots.as_deref()),
            Err(bits) => {
                let runtime = &mut machine.runtime;
                decode(
                    &mut runtime.types,
                    &runtime.heap,
                    &runtime.memory,
                    ty,
                    slot.storage,
                    &bits.to_le_bytes(),
                )
            }
        };
        let name = format!("S_{index}");
        let kind = VariableKind::Stack(index);
        Variable {
            name,
            kind,
            type_name,
            value,
            address: address.ok(),
            is_pinned: false,
        }
    };
    Some((0..).zip(slots).map(variable).collect())
}

/// Its declared type where lowering knows one, else what the stack itself tells apart.
fn stack_type(types: &mut Types, slot: StackSlot) -> (TypeId, String) {
    let ty = match (slot.ty, slot.storage) {
        (Some(ty), _) | (None, Storage::Struct(ty)) => ty,
        (None, Storage::BYREF) => return (TypeId::NATIVE_INT, "managed pointer".to_owned()),
        (None, Storage::I8) => return (TypeId::NATIVE_INT, "64-bit integer".to_owned()),
        (None, Storage::REFERENCE) => TypeId::OBJECT,
        (None, Storage::Scalar(Scalar::R4)) => TypeId::of(Primitive::R4),
        (None, Storage::Scalar(Scalar::R8)) => TypeId::of(Primitive::R8),
        (None, Storage::Scalar(_)) => TypeId::INT32,
    };
    (ty, types.display(ty))
}

/// The program's own. One that no code has used yet has no memory, and is zero.
pub(crate) fn statics(machine: &mut Machine) -> Vec<Variable> {
    let runtime = &mut machine.runtime;
    let mut fields = indexmap::IndexSet::new();
    for class in runtime.types.program_classes() {
        let owner = runtime.types.definition(class);
        let declared = runtime
            .types
            .declaration(owner)
            .filter(|class| class.type_parameters.is_empty());
        // Mapped data has its bytes only once it is placed.
        let stored = (0..)
            .zip(declared.iter().flat_map(|class| &class.fields))
            .filter(|(_, field)| {
                field.is_static && !field.is_literal && field.data_label.is_none()
            });
        fields.extend(stored.map(|(index, _)| Field { owner, index }));
    }
    fields.extend(
        runtime
            .statics
            .fields
            .keys()
            .filter(|f| runtime.types.assembly_of(f.owner) != AssemblyId::LIBRARY),
    );
    let variable = |field: Field| {
        let ty = runtime.types.field_type(field).ok()?;
        let storage = runtime.types.field_storage(field).ok()?;
        let extent = runtime.statics.fields.get(&field);
        let bytes = extent.map_or(&[][..], |&extent| runtime.memory.slice(extent));
        Some(Variable {
            name: static_name(&runtime.types, field),
            kind: VariableKind::Static,
            type_name: runtime.types.display(ty),
            value: decode(
                &mut runtime.types,
                &runtime.heap,
                &runtime.memory,
                ty,
                storage,
                bytes,
            ),
            address: extent.map(|extent| extent.start),
            is_pinned: false,
        })
    };
    fields.into_iter().filter_map(variable).collect()
}
