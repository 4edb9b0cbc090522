//! Allocates what images need, and starts a call with them.
//!
//! Any allocation may collect. So each new object is held from the moment it exists, and addresses
//! are read from those holds only when nothing more is to be allocated before they are written.

use std::sync::Arc;

use super::fit::Mismatch;
use super::fitter::Fitter;
use super::image::{Image, NewObject, Pointer, PointerKind, Target};
use super::parameters::{Arguments, SLOT, Variable};
use crate::exec::{Machine, Trap};
use crate::heap::{ELEMENTS, Placement, Strength};
use crate::inspect::state::decoding::result_at;
use crate::inspect::state::inputs::Ref;
use crate::inspect::state::reference::Reference;
use crate::inspect::state::value::Value;
use crate::memory::{Address, Extent};
use crate::runtime::{Function, Runtime};
use crate::types::{TypeId, TypeKind};

pub enum Failure {
    Refused(Mismatch),
    Trapped(Trap),
}

impl From<Trap> for Failure {
    fn from(trap: Trap) -> Self {
        Self::Trapped(trap)
    }
}

/// Where a running call has one of the host's variables.
pub struct PassedVariable {
    source: Ref,
    ty: TypeId,
    home: Home,
}

enum Home {
    /// The one element of an array in the pinned heap. Like a caller's local it does not move, and
    /// unlike one it lasts as long as a pointer to it that the method returns.
    Heap(Reference),
    /// For a type that no array can hold. The call's stub copies it from here into its own frame
    /// before anything can collect, and back when the method has returned.
    Stack(Address),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CallEnding {
    Returned,
    Threw,
}

impl PassedVariable {
    /// Gives the host what the method has left in it. One on the stack is stale after a throw.
    pub fn read_back(&self, runtime: &mut Runtime, ending: CallEnding) {
        let address = match &self.home {
            Home::Heap(array) => address_of(array) + ELEMENTS,
            Home::Stack(address) if ending == CallEnding::Returned => *address,
            Home::Stack(_) => return,
        };
        self.source.set(result_at(runtime, self.ty, address));
    }
}

/// A variable whose objects exist, and that is ready to be pointed at.
enum MadeVariable {
    InHeap(Reference),
    ForStack {
        image: Image,
        targets: Vec<Reference>,
        offset: usize,
    },
}

/// Starts `function` on top of whatever is paused, and runs none of it.
pub fn begin_call(
    machine: &mut Machine,
    function: Function,
    arguments: &Arguments,
) -> Result<Vec<PassedVariable>, Failure> {
    let mut images = Vec::new();
    for variable in &arguments.variables {
        let fitted = Fitter::new(machine).image_of_variable(&variable.source, variable.ty);
        let (image, _) = fitted.map_err(Failure::Refused)?;
        images.push(image);
    }
    let targets = make_targets(machine, &arguments.slots)?;
    let mut made = Vec::new();
    let mut reserved_size = 0;
    for (variable, image) in arguments.variables.iter().zip(images) {
        made.push(make_variable(machine, variable, image, &mut reserved_size)?);
    }

    let reserved =
        machine.begin_blank_call(function, reserved_size, arguments.slots.bytes.len())?;
    let frame = reserved + reserved_size as u64;
    write_on_stack(machine, &arguments.slots, &targets, frame);
    let mut passed = Vec::new();
    for (variable, made) in arguments.variables.iter().zip(made) {
        let (address, home) = match made {
            MadeVariable::InHeap(array) => (address_of(&array) + ELEMENTS, Home::Heap(array)),
            MadeVariable::ForStack {
                image,
                targets,
                offset,
            } => {
                let address = reserved + offset as u64;
                write_on_stack(machine, &image, &targets, address);
                (address, Home::Stack(address))
            }
        };
        for &offset in &variable.offsets {
            machine.set_byref(frame + offset as u64, address);
        }
        if variable.is_shared {
            passed.push(PassedVariable {
                source: variable.source.clone(),
                ty: variable.ty,
                home,
            });
        }
    }
    Ok(passed)
}

/// The value as an object that is kept alive, or null.
pub fn make_object(machine: &mut Machine, value: &Value) -> Result<Reference, Failure> {
    let mut image = Image::zeroed(SLOT);
    let fitted = Fitter::new(machine).fit(value, TypeId::OBJECT, image.at(0));
    fitted.map_err(Failure::Refused)?;
    let object = make_targets(machine, &image)?.pop();
    Ok(object.unwrap_or(Reference::NULL))
}

fn make_variable(
    machine: &mut Machine,
    variable: &Variable,
    image: Image,
    reserved_size: &mut usize,
) -> Result<MadeVariable, Trap> {
    if variable.is_on_stack {
        let offset = *reserved_size;
        // Frames are aligned to two slots.
        *reserved_size += image.bytes.len().next_multiple_of(2 * SLOT);
        let targets = make_targets(machine, &image)?;
        return Ok(MadeVariable::ForStack {
            image,
            targets,
            offset,
        });
    }
    let array = NewObject {
        ty: machine
            .runtime
            .types
            .intern(TypeKind::Vector(variable.ty))?,
        length: 1,
        placement: Placement::PinnedHeap,
        start: ELEMENTS,
        contents: image,
    };
    Ok(MadeVariable::InHeap(make_new(machine, &array)?))
}

/// One for each of the image's pointers.
fn make_targets(machine: &mut Machine, image: &Image) -> Result<Vec<Reference>, Trap> {
    let pointers = image.pointers.iter();
    pointers
        .map(|pointer| make(machine, &pointer.target))
        .collect()
}

fn make(machine: &mut Machine, target: &Target) -> Result<Reference, Trap> {
    let string = match target {
        Target::Existing(reference) => return Ok(reference.clone()),
        Target::New(object) => return make_new(machine, object),
        Target::Literal(text) => literal(machine, text)?,
        Target::NewString(text) => machine.allocate_string(text)?,
    };
    Ok(hold(machine, string))
}

fn literal(machine: &mut Machine, text: &Arc<[u16]>) -> Result<Address, Trap> {
    machine.runtime.literal(text)?;
    machine.interned_string(text)
}

fn make_new(machine: &mut Machine, new: &NewObject) -> Result<Reference, Trap> {
    let table = machine.runtime.method_table(new.ty)?;
    let address = machine.allocate_vector(table, new.length as i64, new.placement)?;
    write_bytes(machine, &new.contents, address + new.start);
    let object = hold(machine, address);
    for pointer in &new.contents.pointers {
        let target = make(machine, &pointer.target)?;
        let slot = address_of(&object) + new.start + pointer.offset as u64;
        let runtime = &mut machine.runtime;
        runtime.memory.set_pointer(slot, address_of(&target));
        runtime.heap.record_stores(Extent::sized(slot, SLOT as u64));
    }
    Ok(object)
}

fn write_on_stack(machine: &mut Machine, image: &Image, targets: &[Reference], start: Address) {
    write_bytes(machine, image, start);
    for (Pointer { offset, kind, .. }, target) in image.pointers.iter().zip(targets) {
        let slot = start + *offset as u64;
        match *kind {
            PointerKind::Reference => machine.runtime.memory.set_pointer(slot, address_of(target)),
            PointerKind::ByRef(distance) => machine.set_byref(slot, address_of(target) + distance),
        }
    }
}

fn write_bytes(machine: &mut Machine, image: &Image, start: Address) {
    let extent = Extent::sized(start, image.bytes.len() as u64);
    machine
        .runtime
        .memory
        .slice_mut(extent)
        .copy_from_slice(&image.bytes);
}

fn hold(machine: &Machine, object: Address) -> Reference {
    Reference::to_object(&machine.runtime.heap, object, Strength::KeepsAlive)
}

fn address_of(kept: &Reference) -> Address {
    kept.address().expect("it keeps its object alive")
}
