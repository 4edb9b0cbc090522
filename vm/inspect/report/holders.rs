//! What the program calls an object, and what pins it.

use rustc_hash::FxHashMap;

use crate::exec::Machine;
use crate::heap::Region;
use crate::inspect::state::{Holder, Root, roots};
use crate::memory::Address;

#[derive(Default)]
pub struct Holders {
    /// A static field that refers to the object, or else the outermost of the program's variables that does.
    pub name: Option<String>,
    pub pin: Option<String>,
}

/// An entry for each of `objects`.
pub fn holders(machine: &Machine, objects: impl Iterator<Item = Address>) -> FxHashMap<Address, Holders> {
    let unheld = |object| {
        let pin = (machine.image.heap.region_of(object) == Region::Pinned).then(|| "the pinned object heap".to_owned());
        (object, Holders { name: None, pin })
    };
    let mut found: FxHashMap<_, _> = objects.map(unheld).collect();
    if found.is_empty() {
        return found;
    }
    for Root { holder, object, pins } in roots(machine, false, |object| found.contains_key(&object)) {
        let entry = found.entry(object).or_default();
        match holder {
            Holder::Local { name, frame } if pins => entry.pin = Some(format!("local `{name}` of {}", frame.method)),
            Holder::Handle(_) if pins => entry.pin = Some("a pinned GCHandle".to_owned()),
            _ if pins => entry.pin = Some(holder.to_string()),
            Holder::Local { name, frame } if frame.location.is_some() => entry.name = Some(name),
            Holder::Static(path) => entry.name = path.rsplit("::").next().map(str::to_owned),
            _ => {}
        }
    }
    found
}
