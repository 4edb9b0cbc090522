//! The commands that look for corruption: in the heap, in one object, or around an address.

use cilvm::{Address, ObjectInfo};

use super::flags::Arguments;
use super::selection::address_range;
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print};
use crate::debug::session::Session;
use crate::wording::counted;

pub fn verifyheap(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let range = address_range(session, arguments)?;
    let heap = session.vm.heap();
    let mut objects: usize = 0;
    let mut errors: usize = 0;
    for object in heap.objects() {
        session.check_interruption()?;
        if range
            .as_ref()
            .is_none_or(|range| range.contains(&object.address))
        {
            objects += 1;
            if let Some(fault) = heap.fault_of(object.address) {
                print(format!("{}: {fault}", object.type_name));
                errors += 1;
            }
        }
    }
    print(format!(
        "{} verified, {}.",
        counted(objects, "object"),
        counted(errors, "error")
    ));
    if errors > 0 {
        print("A store through a pointer is the likely cause, and `cilvm check` looks for it.");
    } else if range.is_none() {
        // The roots are left, and whether each object lies in its segment.
        session.vm.verify_heap()?;
        print("The heap is sound.");
    }
    Ok(())
}

pub fn verifyobj(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let text = arguments.operand(0);
    let address = expression::address(session, text)?;
    let object = expression::object(session, text)?;
    if object.address != address {
        let offset = counted(address - object.address, "byte");
        print(format!(
            "{address} is no reference: it is {offset} into the object below"
        ));
    }
    print(match session.vm.heap().fault_of(object.address) {
        Some(fault) => format!("Error: {fault}"),
        None => format!("object {} is a valid {}", object.address, object.type_name),
    });
    Ok(())
}

pub fn listnearobj(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let address = expression::address(session, arguments.operand(0))?;
    let heap = session.vm.heap();
    let segments = heap.segments();
    let Some(segment) = segments
        .iter()
        .find(|segment| (segment.start..segment.committed).contains(&address))
    else {
        let error = CommandError::new(format!("{address} is in no segment of the heap"));
        return Err(error.with_help("`gcwhere` says what is there"));
    };
    // The generations lie side by side, but each frozen segment is a place of its own.
    let is_near = |object: &ObjectInfo| match segment.generation {
        Some(_) => object.region == segment.region,
        None => (segment.begin..segment.allocated).contains(&object.address),
    };
    let near = Neighbours::of(heap.objects().filter(is_near), address);

    let mut table = Table::new([
        ("", Left),
        ("Address", Right),
        ("Size", Right),
        ("Type", Left),
    ]);
    let mut faults = Vec::new();
    for (title, object) in [
        ("Before:", near.before),
        ("Current:", near.current),
        ("Next:", near.next),
    ] {
        match object {
            Some(object) => {
                table.add([&title, &object.address, &object.size, &object.type_name]);
                faults.extend(heap.fault_of(object.address));
            }
            None => table.add([&title, &"(none)", &"", &""]),
        }
    }
    table.print();
    for fault in &faults {
        print(format!("Error: {fault}"));
    }
    let verdict = if faults.is_empty() { "" } else { " not" };
    print(format!("Heap local consistency{verdict} confirmed."));
    Ok(())
}

#[derive(Default)]
struct Neighbours {
    before: Option<ObjectInfo>,
    /// The object that the address is the reference of, or points into.
    current: Option<ObjectInfo>,
    next: Option<ObjectInfo>,
}

impl Neighbours {
    /// The objects come in order of address.
    fn of(objects: impl Iterator<Item = ObjectInfo>, address: Address) -> Self {
        let mut near = Self::default();
        for object in objects {
            if object.address > address {
                near.next = Some(object);
                break;
            }
            near.before = near.current.replace(object);
        }
        let ends_before = |object: &mut ObjectInfo| address - object.address >= object.size.max(1);
        if let Some(object) = near.current.take_if(ends_before) {
            near.before = Some(object);
        }
        near
    }
}
