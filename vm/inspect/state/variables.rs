//! Arguments, locals, the evaluation stack and statics.

use indexmap::IndexSet;

use super::captured::{CaptureSearch, Captured};
use super::decoding::{extent_of_value, value_from_bytes, value_in};
use super::value::Value;
use crate::exec::{Frame, Machine};
use crate::lower::{self, ScopeId, StackLocation, StackSlot};
use crate::memory::{Address, Extent};
use crate::metadata::{GLOBAL_CLASS, Primitive};
use crate::runtime::{CodeSite, Runtime};
use crate::types::{Field, Scalar, Storage, TypeId, Types};

/// A place that holds a value, and what it holds now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Variable {
    /// As declared or as the PDB says, else `V_0` for a local and `A_0` for an argument. A static
    /// is `Type::name`.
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
    /// An argument or a local that a compiled assembly keeps in a closure or a state machine.
    Captured,
    /// On the evaluation stack, with its number from the bottom.
    Stack(u32),
    /// A static field.
    Static,
}

impl Variable {
    /// Whether `name` is its own, or its `V_n` or `A_n`, or a local's bare number.
    pub fn is_called(&self, name: &str) -> bool {
        if self.name == name {
            return true;
        }
        match self.kind {
            VariableKind::Argument(index) => name == format!("A_{index}"),
            VariableKind::Local(index) => name == format!("V_{index}") || name == index.to_string(),
            VariableKind::Captured | VariableKind::Stack(_) => false,
            VariableKind::Static => self
                .name
                .strip_suffix(name)
                .is_some_and(|owner| owner.ends_with(['.', '+', ':'])),
        }
    }
}

/// A method that a backtrace shows. Those that were inlined in one frame share its depth.
#[derive(Clone, Copy)]
pub(crate) struct ShownCall {
    pub depth: usize,
    pub site: CodeSite,
}

/// Innermost first.
pub(crate) fn shown_calls(machine: &Machine) -> impl Iterator<Item = ShownCall> {
    let calls = machine.frames().flat_map(|frame| {
        let depth = frame.depth;
        frame
            .call_sites()
            .map(move |site| ShownCall { depth, site })
    });
    calls.filter(|call| machine.is_shown(call.site))
}

/// The site is in the variable's method. A local that has gone out of scope keeps its name, since
/// its value is still there.
pub(super) fn variable_name(types: &Types, variable: &lower::Variable, site: CodeSite) -> String {
    if !variable.is_argument
        && let Some(name) = types.local_name(site.method, variable.index, site.offset)
    {
        return name.to_string();
    }
    declared_name(variable)
}

/// As `variable_name`, but a PDB's name holds only in its scope, so that it means one variable.
fn name_in_scope(types: &Types, variable: &lower::Variable, site: CodeSite) -> String {
    if !variable.is_argument
        && let Some(info) = types.debug_info_of(types.method_definition(site.method))
        && let Some(name) = info.name_in_scope(variable.index, site.offset.unwrap_or_default())
    {
        return name.to_string();
    }
    declared_name(variable)
}

fn declared_name(variable: &lower::Variable) -> String {
    match &variable.name {
        Some(name) => name.to_string(),
        None => numbered_name(variable),
    }
}

fn numbered_name(variable: &lower::Variable) -> String {
    let letter = if variable.is_argument { 'A' } else { 'V' };
    format!("{letter}_{}", variable.index)
}

/// Where the frame's own method is, whatever is inlined in it.
pub(super) fn outermost_site(frame: &Frame) -> CodeSite {
    let scopes = &frame.info.scopes;
    let outermost = frame.point.site.and_callers(scopes).last();
    outermost.unwrap_or(frame.point.site).in_code(scopes)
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

/// The slots of a frame that the collector updates, in order of address.
struct RootSlots(Vec<Address>);

impl RootSlots {
    fn of(frame: &Frame) -> Self {
        let mut slots: Vec<Address> = frame.roots().map(|root| root.slot).collect();
        slots.sort_unstable();
        Self(slots)
    }

    fn has_any_in(&self, extent: Extent) -> bool {
        let first = self.0.partition_point(|&slot| slot < extent.start);
        self.0.get(first).is_some_and(|&slot| extent.contains(slot))
    }
}

/// A value in a frame. If `roots` are given, one whose references are not among them is dead.
fn value_in_frame(
    runtime: &mut Runtime,
    ty: TypeId,
    storage: Storage,
    address: Address,
    roots: Option<&RootSlots>,
) -> Value {
    let extent = extent_of_value(&mut runtime.types, storage, address);
    let has_references = runtime.types.is_tracked(storage) == Ok(true);
    if has_references && roots.is_some_and(|roots| !roots.has_any_in(extent)) {
        return Value::Dead;
    }
    value_in(runtime, ty, storage, extent)
}

/// A filter uses the variables of the method that it belongs to.
fn frame_with_variables(machine: &Machine, depth: usize) -> Option<Frame<'_>> {
    machine.frame(machine.owner_of_filter(depth).unwrap_or(depth))
}

fn kind_of(variable: &lower::Variable) -> VariableKind {
    if variable.is_argument {
        VariableKind::Argument(variable.index)
    } else {
        VariableKind::Local(variable.index)
    }
}

/// What an observed frame's method declares.
struct FrameVariables {
    fp: Address,
    site: CodeSite,
    roots: RootSlots,
    declared: Vec<lower::Variable>,
}

impl FrameVariables {
    fn at(machine: &Machine, depth: usize) -> Option<Self> {
        let frame = frame_with_variables(machine, depth)?;
        let mut declared = frame.info.variables.clone();
        // The other scopes are those of inlined methods.
        declared.retain(|variable| variable.scope == ScopeId::OUTERMOST);
        Some(Self {
            fp: frame.fp,
            site: outermost_site(&machine.frame(depth)?),
            roots: RootSlots::of(&frame),
            declared,
        })
    }

    fn address_of(&self, variable: &lower::Variable) -> Option<Address> {
        variable.offset.map(|offset| self.fp + offset.into())
    }

    fn captured(&self, runtime: &mut Runtime) -> Vec<Captured> {
        let Some(mut search) = CaptureSearch::at(runtime, self.site) else {
            return Vec::new();
        };
        for variable in &self.declared {
            let Some(address) = self.address_of(variable) else {
                continue;
            };
            let extent = Extent::sized(address, variable.size.into());
            if matches!(variable.storage, Storage::Struct(_)) || self.roots.has_any_in(extent) {
                search.add(variable, address);
            }
        }
        search.finish()
    }
}

/// The arguments, then the locals, then the captured variables of an observed frame.
pub(crate) fn variables_of(machine: &mut Machine, depth: usize) -> Vec<Variable> {
    let Some(frame) = FrameVariables::at(machine, depth) else {
        return Vec::new();
    };
    let runtime = &mut machine.runtime;
    let mut captured = frame.captured(runtime);
    let mut variables = Vec::new();
    for variable in &frame.declared {
        let address = frame.address_of(variable);
        let roots = Some(&frame.roots);
        let value = match address {
            Some(at) => value_in_frame(runtime, variable.ty, variable.storage, at, roots),
            None => Value::Dead,
        };
        let mut name = name_in_scope(&runtime.types, variable, frame.site);
        if let Some(index) = captured.iter().position(|captured| captured.name == name) {
            if variable.is_argument && captured[index].replaces_argument() {
                name = numbered_name(variable);
            } else {
                captured.remove(index);
            }
        }
        variables.push(Variable {
            name,
            kind: kind_of(variable),
            type_name: runtime.types.display(variable.ty),
            value,
            address,
            is_pinned: variable.is_pinned,
        });
    }
    for variable in captured {
        variables.push(Variable {
            name: variable.name,
            kind: VariableKind::Captured,
            type_name: runtime.types.display(variable.ty),
            value: value_in_frame(
                runtime,
                variable.ty,
                variable.storage,
                variable.address,
                None,
            ),
            address: Some(variable.address),
            is_pinned: false,
        });
    }
    variables
}

/// Whether a collection has run since the program paused. A reference that the next instruction
/// drops is no root, so a collection leaves it stale.
#[derive(Clone, Copy)]
pub(crate) enum StackAge {
    AsPaused,
    AfterCollection,
}

/// From the bottom. `None` unless the machine is before an IL instruction.
pub(crate) fn evaluation_stack(machine: &mut Machine, age: StackAge) -> Option<Vec<Variable>> {
    let frame = machine.frames().next()?;
    let slots = stack_slots(machine)?.to_vec();
    let fp = frame.fp;
    let roots = match age {
        StackAge::AsPaused => None,
        StackAge::AfterCollection => Some(RootSlots::of(&frame)),
    };

    let runtime = &mut machine.runtime;
    let mut variables = Vec::new();
    for (index, slot) in (0..).zip(slots) {
        let (ty, type_name) = stack_type(&mut runtime.types, slot);
        let (value, address) = match slot.location {
            StackLocation::Slot(place) => {
                let address = place.in_frame(fp);
                let value = value_in_frame(runtime, ty, slot.storage, address, roots.as_ref());
                (value, Some(address))
            }
            StackLocation::Constant(bits) => {
                let value = value_from_bytes(runtime, ty, slot.storage, &bits.to_le_bytes());
                (value, None)
            }
        };
        variables.push(Variable {
            name: format!("S_{index}"),
            kind: VariableKind::Stack(index),
            type_name,
            value,
            address,
            is_pinned: false,
        });
    }
    Some(variables)
}

fn stack_slots(machine: &Machine) -> Option<&[StackSlot]> {
    let frame = machine.frames().next()?;
    let number = machine.stack_number(frame.depth)?;
    Some(frame.info.stacks.get(number as usize)?)
}

/// The type to read the value as, and the name to show: its declared type where lowering knows one,
/// else what the stack itself tells apart.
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

/// The program's own static fields. One whose type does not load is left out.
pub(crate) fn statics(runtime: &mut Runtime) -> Vec<Variable> {
    static_fields(runtime)
        .into_iter()
        .filter_map(|field| static_variable(runtime, field))
        .collect()
}

/// The type of a static, of a slot of the evaluation stack, or of a variable of `call`.
pub(crate) fn declared_type(
    machine: &mut Machine,
    call: Option<ShownCall>,
    variable: &Variable,
) -> Option<TypeId> {
    match variable.kind {
        VariableKind::Static => {
            let mut fields = static_fields(&mut machine.runtime).into_iter();
            let types = &mut machine.runtime.types;
            let field = fields.find(|&field| static_name(types, field) == variable.name)?;
            types.field_type(field).ok()
        }
        VariableKind::Stack(index) => {
            let slot = *stack_slots(machine)?.get(index as usize)?;
            let (ty, _) = stack_type(&mut machine.runtime.types, slot);
            Some(ty)
        }
        VariableKind::Captured => {
            let frame = FrameVariables::at(machine, call?.depth)?;
            let mut all = frame.captured(&mut machine.runtime).into_iter();
            let captured = all.find(|captured| Some(captured.address) == variable.address)?;
            Some(captured.ty)
        }
        VariableKind::Argument(_) | VariableKind::Local(_) => {
            let frame = frame_with_variables(machine, call?.depth)?;
            let mut declared = frame.info.variables.iter();
            let declared = declared.find(|declared| {
                declared.scope == ScopeId::OUTERMOST && kind_of(declared) == variable.kind
            });
            declared.map(|declared| declared.ty)
        }
    }
}

fn static_fields(runtime: &mut Runtime) -> IndexSet<Field> {
    let mut fields = declared_statics(&mut runtime.types);
    for (field, _) in runtime.statics.fields() {
        if runtime.types.is_user_type(field.owner) {
            fields.insert(field);
        }
    }
    fields
}

/// The statics whose values are known before any code has used them. That leaves out those of
/// generic classes, and mapped data, which has its bytes only once it is placed.
fn declared_statics(types: &mut Types) -> IndexSet<Field> {
    let mut fields = IndexSet::new();
    for class in types.program_classes() {
        let owner = types.definition(class);
        let class = types.class_declaration(class);
        if !class.type_parameters.is_empty() {
            continue;
        }
        for (index, field) in (0..).zip(&class.fields) {
            if field.is_static() && !field.is_literal() && field.data.is_none() {
                fields.insert(Field { owner, index });
            }
        }
    }
    fields
}

/// A static that no code has used yet has no memory, and is zero.
pub(super) fn static_variable(runtime: &mut Runtime, field: Field) -> Option<Variable> {
    let ty = runtime.types.field_type(field).ok()?;
    let storage = runtime.types.field_storage(field).ok()?;
    let extent = runtime.statics.extent_of(field);
    let value = match extent {
        Some(extent) => value_in(runtime, ty, storage, extent),
        None => value_from_bytes(runtime, ty, storage, &[]),
    };
    Some(Variable {
        name: static_name(&runtime.types, field),
        kind: VariableKind::Static,
        type_name: runtime.types.display(ty),
        value,
        address: extent.map(|extent| extent.start),
        is_pinned: false,
    })
}
