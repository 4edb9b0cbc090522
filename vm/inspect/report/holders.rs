//! What the program calls an object, and what pins it.

use rustc_hash::FxHashMap;

use crate::exec::Machine;
use crate::heap::Region;
use crate::inspect::state::{Holder, roots_with_statics_of};
use crate::memory::Address;

/// A picture keeps no more than this many objects out of its groups for the sake of their names.
const MAX_NAMED: usize = 12;

#[derive(Default)]
pub struct Holders {
    /// A static field of the program that refers to the object, or else its outermost variable that
    /// does.
    pub name: Option<String>,
    /// What pins the object, in words.
    pub pin: Option<String>,
}

impl Holders {
    fn add_pin(&mut self, holder: Holder) {
        match holder {
            Holder::Local { name, frame } => {
                self.pin = Some(format!("local `{name}` of {}", frame.method));
                if self.name.is_none() && frame.location.is_some() {
                    self.name = Some(name);
                }
            }
            Holder::Handle(_) => self.pin = Some("a pinned GCHandle".to_owned()),
            _ => self.pin = Some(holder.to_string()),
        }
    }

    /// The library's variables name nothing.
    fn add_name(&mut self, holder: Holder) {
        match holder {
            Holder::Local { name, frame } if frame.location.is_some() => self.name = Some(name),
            Holder::Static(path) => {
                self.name = path.rsplit("::").next().map(str::to_owned);
            }
            _ => {}
        }
    }
}

/// The objects that the program's innermost frames refer to, in order of address.
pub fn named_objects(machine: &Machine) -> Vec<Address> {
    let runtime = &machine.runtime;
    let mut named: Vec<Address> = machine
        .frames()
        .filter(|frame| runtime.types.is_user_method(frame.info.method()))
        .flat_map(|frame| frame.roots())
        .map(|root| runtime.memory.pointer(root.slot))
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
    let mut found = FxHashMap::default();
    for object in objects {
        let mut holders = Holders::default();
        if machine.runtime.heap.region_of(object) == Region::Pinned {
            holders.pin = Some("the pinned object heap".to_owned());
        }
        found.insert(object, holders);
    }
    if found.is_empty() {
        return found;
    }
    let is_wanted = |object| found.contains_key(&object);
    let is_user_type = |class| machine.runtime.types.is_user_type(class);
    for root in roots_with_statics_of(machine, &is_wanted, &is_user_type) {
        let holders = found.entry(root.object).or_default();
        if root.pins {
            holders.add_pin(root.holder);
        } else {
            holders.add_name(root.holder);
        }
    }
    found
}
