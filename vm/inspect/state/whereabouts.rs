//! An address in words: the field, element, header, variable or block that lies there.

use super::description::describe_value;
use super::fields::{elements_in, fields_of};
use super::history::{Move, history_of};
use super::objects::{all_objects, is_object, object_containing, shape_at, type_at, type_name_at};
use super::parts::{Part, part_of_object, part_of_value};
use super::roots::{handles, roots};
use super::segments::segments;
use super::value::Value;
use super::variables::{outermost_site, static_name, variable_name};
use super::watches::{Outcome, watched};
use crate::exec::Machine;
use crate::heap::{HEADER, LENGTH, Region};
use crate::lower::ScopeId;
use crate::memory::{Address, Extent};
use crate::types::TypeId;
use crate::wording::counted;

/// A noun phrase, such as "field `next` of the Node at 0x7f0033000020".
pub(crate) fn describe_address(machine: &mut Machine, address: Address) -> String {
    if let Some(name) = name_of(machine, address) {
        return name;
    }
    let runtime = &machine.runtime;
    let is_in_segment = segments(&runtime.heap)
        .iter()
        .any(|segment| (segment.begin - HEADER..segment.allocated).contains(&address));
    let map = &runtime.memory.map;
    let description = match address {
        Address::NULL => "null",
        _ if is_in_segment => "a gap between objects",
        _ if map.collected().contains(address) => "free space in the heap",
        _ if map.is_on_a_stack(address) => "a part of the stack that is no variable",
        _ if map.native.contains(address) => "native memory that is not allocated",
        _ if map.all().contains(address) => "memory that holds no object or variable",
        _ => "a place outside the program's memory",
    };
    description.to_owned()
}

/// The value, with the type or the text of the object that it refers to, or with the name of what
/// it points at.
pub(crate) fn describe_with_names(machine: &mut Machine, value: &Value) -> String {
    if value.require_usable(&machine.runtime.heap).is_ok()
        && let Some(address) = value.address()
        && !is_object(machine, address)
        && let Some(name) = name_of(machine, address)
    {
        return format!("{value} ({name})");
    }
    describe_value(machine, value)
}

/// Says what was the last to move away from `address`, as far as watches and histories tell.
pub(crate) fn former_occupant(machine: &mut Machine, address: Address) -> Option<String> {
    let departures = departures(machine).filter(|departure| {
        let size = size_of(machine, departure.object);
        address - departure.step.from < size
    });
    let Departure { object, step } = departures.max_by_key(|last| last.step.collection)?;
    let whole = format!(
        "the {} that is now at {object}",
        type_name_at(machine, object)
    );
    let part = name_in_object(machine, object, address - step.from, &whole);
    Some(format!(
        "{part} lay there until collection {}",
        step.collection
    ))
}

/// One move of the object that is now at `object`.
struct Departure {
    object: Address,
    step: Move,
}

fn departures(machine: &Machine) -> impl Iterator<Item = Departure> {
    let mut of_watches = Vec::new();
    for watched in watched(machine) {
        for visit in &watched.visits {
            if let Outcome::MovedTo(to) = visit.outcome
                && let Some(object) = watched.reference.address()
            {
                let step = Move::in_collection(&visit.collection, visit.address, to);
                of_watches.push(Departure { object, step });
            }
        }
    }
    let of_histories = all_objects(machine).flat_map(|object| {
        let moves = history_of(machine, object).into_iter();
        let moves = moves.flat_map(|history| history.moves);
        moves.map(move |step| Departure { object, step })
    });
    of_histories.chain(of_watches)
}

/// Variables come first, since one that holds a type's handle looks like an object.
fn name_of(machine: &mut Machine, address: Address) -> Option<String> {
    name_in_frame(machine, address)
        .or_else(|| name_in_statics(machine, address))
        .or_else(|| name_in_heap(machine, address))
        .or_else(|| name_in_runtime(machine, address))
}

fn name_in_heap(machine: &mut Machine, address: Address) -> Option<String> {
    let next = address.align_down(HEADER) + HEADER;
    let around = object_containing(machine, address).or_else(|| forged_object(machine, address));
    let around = around.filter(|&object| is_within(machine, object, address));
    let inside = around.map(|object| {
        let whole = name_of_object(machine, object);
        name_in_object(machine, object, address - object, &whole)
    });
    // Outside the collected heaps a field can pass for the start of an object.
    let is_in_body =
        around.is_some_and(|object| address - object + HEADER < size_of(machine, object));
    if is_in_body || object_containing(machine, next) != Some(next) {
        return inside;
    }
    let header = format!("the header of {}", name_of_object(machine, next));
    let header = bytes_into(address - (next - HEADER), header);
    match inside {
        Some(end) => Some(format!("{end}, and {header}")),
        None => Some(header),
    }
}

/// Whether the pointer is at or in the object, or one past its last element.
pub(crate) fn is_within(machine: &Machine, object: Address, pointer: Address) -> bool {
    let offset = pointer - object;
    let end = elements_in(machine, object).map(|elements| elements.end());
    offset == 0 || offset < size_of(machine, object).saturating_sub(HEADER) || end == Some(offset)
}

/// No walk finds an object that is outside every heap, but a root may lead to it.
fn forged_object(machine: &Machine, address: Address) -> Option<Address> {
    if machine.runtime.heap.region_of(address) != Region::Native {
        return None;
    }
    let is_around = |object: Address| address - object < size_of(machine, object);
    roots(machine, &is_around).first().map(|root| root.object)
}

/// Zero for an object that is corrupt.
fn size_of(machine: &Machine, object: Address) -> u64 {
    shape_at(machine, object).map_or(0, |(shape, length)| shape.size(length))
}

fn name_of_object(machine: &Machine, object: Address) -> String {
    format!("the {} at {object}", type_name_at(machine, object))
}

/// `whole` is what the object is to be called.
fn name_in_object(machine: &mut Machine, object: Address, offset: u64, whole: &str) -> String {
    if offset < LENGTH {
        return bytes_into(offset, whole.to_owned());
    }
    let is_string = type_at(machine, object) == Some(TypeId::STRING);
    let elements = elements_in(machine, object);
    if elements.is_some_and(|elements| elements.end() == offset) {
        let end = if is_string { "terminator" } else { "end" };
        return format!("the {end} of {whole}");
    }
    let part =
        part_of_object(machine, object, offset).or_else(|| bound_at(machine, object, offset));
    let Some(Part { path, offset }) = part else {
        return format!("padding {}", bytes_into(offset, whole.to_owned()));
    };
    let name = match path.strip_prefix('.') {
        Some(fields) => format!("field `{fields}`"),
        None if is_string => format!("character `{path}`"),
        None => format!("element `{path}`"),
    };
    bytes_into(offset, format!("{name} of {whole}"))
}

/// The length of an array or a string, or one of its bounds.
fn bound_at(machine: &mut Machine, object: Address, offset: u64) -> Option<Part> {
    let mut fields = fields_of(machine, object)?.into_iter();
    let field = fields.find(|field| (field.offset..field.offset + field.size).contains(&offset))?;
    Some(Part {
        path: format!(".{}", field.name),
        offset: offset - field.offset,
    })
}

/// Only unoptimised methods count, since in any other a slot may serve several variables.
fn name_in_frame(machine: &mut Machine, address: Address) -> Option<String> {
    if !machine.viewed_stack_region().contains(address) || !machine.mode().is_observed {
        return None;
    }
    let mut frames = machine.frames();
    let frame = frames.find(|frame| frame.fp <= address && !frame.point.is_in_filter)?;
    let site = outermost_site(&frame);
    if !machine.runtime.types.is_user_method(site.method) {
        return None;
    }
    let (variable, extent) = frame.info.variables.iter().find_map(|variable| {
        let extent = Extent::sized(frame.fp + variable.offset?.into(), variable.size.into());
        let is_it = variable.scope == ScopeId::OUTERMOST && extent.contains(address);
        is_it.then(|| (variable.clone(), extent))
    })?;
    drop(frames);
    let types = &mut machine.runtime.types;
    let Part { path, offset } = part_of_value(types, variable.storage, address - extent.start);
    let name = format!(
        "{} `{}{path}`",
        variable.noun(),
        variable_name(types, &variable, site)
    );
    let method = types.method_path(site.method);
    Some(bytes_into(offset, format!("{name} of {method}")))
}

fn name_in_statics(machine: &mut Machine, address: Address) -> Option<String> {
    let runtime = &mut machine.runtime;
    if runtime.memory.map.collected().contains(address) {
        return None;
    }
    let mut fields = runtime.statics.fields();
    let (field, extent) = fields.find(|(_, extent)| extent.contains(address))?;
    let types = &mut runtime.types;
    let storage = types.field_storage(field).ok()?;
    let Part { path, offset } = part_of_value(types, storage, address - extent.start);
    let name = static_name(types, field);
    Some(bytes_into(offset, format!("static `{name}{path}`")))
}

/// A method table, a handle or a block of native memory.
fn name_in_runtime(machine: &Machine, address: Address) -> Option<String> {
    let runtime = &machine.runtime;
    let map = &runtime.memory.map;
    if map.handles.contains(address) {
        let handle = handles(machine).find(|handle| handle.value == address)?;
        return Some(format!("a {:?} handle", handle.kind));
    }
    if map.native.contains(address) {
        let mut extents = runtime.heap.native.iter().map(|block| block.extent);
        let block = extents.find(|extent| extent.contains(address))?;
        let size = counted(block.size(), "byte");
        let name = format!("the native block of {size} at {}", block.start);
        return Some(bytes_into(address - block.start, name));
    }
    let shape = runtime.heap.shapes.get(address)?;
    let name = runtime.types.display(shape.ty);
    Some(format!("the method table of {name}"))
}

fn bytes_into(offset: u64, name: String) -> String {
    match offset {
        0 => name,
        _ => format!("{} into {name}", counted(offset, "byte")),
    }
}
