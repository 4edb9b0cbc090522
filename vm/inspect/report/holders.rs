//! What the program calls an object, and what pins it.

use rustc_hash::FxHashMap;

use crate::exec::Machine;
use crate::heap::Region;
use crate::inspect::state::{Holder, Root, roots};
use crate::memory::Address;

/// A picture keeps no more than this many objects out of its groups for the sake of their names.
const MAX_NAMED: usize = 12;

#[derive(Default)]
pub struct Holders {
    /// A static field of the program that refers to the object, or else its outermost variable that
    /// does.
    pub name: Option<String>,
    pub pin: Option<String>,
}

/// Those that the program's innermost frames refer to, in order of address.
pub fn named_objects(machine: &Machine) -> Vec<Address> {
    let runtime = &machine.runtime;
    let frames = machine
        .frames()
        .filter(|frame| !runtime.types.is_library_method(frame.info.method()));
    let referred = frames
        .flat_map(|frame| frame.roots())
        .map(|root| runtime.memory.pointer(root.slot));
    let mut named: Vec<_> = referred
        .filter(|&object| runtime.heap.is_object(object))
        .take(MAX_NAMED)
        .collect();
    named.sort_unstable();
    named
}

/// An entry for each of `objects`.
pub fn holders(
    machine: &Machine,
    objects: impl Iterator<Item = Address>,
) -> FxHashMap<Address, Holders> {
    let unheld = |object| {
        let pin = (machine.runtime.heap.region_of(object) == Region::Pinned)
            .then(|| "the pinned object heap".to_owned());
        (object, Holders { name: None, pin })
    };
    let mut found: FxHashMap<_, _> = objects.map(unheld).collect();
    if found.is_empty() {
        return found;
    }
    for Root {
        holder,
        object,
        pins,
    } in roots(machine, false, |object| found.contains_key(&object))
    {
        let entry = found.entry(object).or_default();
        match holder {
            Holder::Local { name, frame } if pins => {
                entry.pin = Some(format!("local `{name}` of {}", frame.method));
                entry.name = entry.name.take().or(frame.location.map(|_| name));
            }
            Holder::Handle(_) if pins => entry.pin = Some("a pinned GCHandle".to_owned()),
            _ if pins => entry.pin = Some(holder.to_string()),
            Holder::Local { name, frame } if frame.location.is_some() => entry.name = Some(name),
            Holder::Static(path) if !path.starts_with("System.") => {
                entry.name = path.rsplit("::").next().map(str::to_owned)
            }
            _ => {}
        }
    }
    found
}
