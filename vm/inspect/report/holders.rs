//! What the program calls an object, and what pins it.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::wording::{MAX_NAME_LENGTH, abridged};
use crate::exec::Machine;
use crate::inspect::state::{Holder, Root, roots_with_statics_of};
use crate::memory::Address;
use crate::wording::counted;

/// Of the different locals that pin one object, this many are named.
const MAX_PINNING_LOCALS: usize = 12;
/// What is shown of a variable's name in a pin, which leaves room for its method's.
const MAX_VARIABLE_LENGTH: usize = MAX_NAME_LENGTH / 4;

#[derive(Default)]
pub struct Holders {
    /// A static field of the program that refers to the object, or else its outermost variable that
    /// does.
    pub name: Option<String>,
    /// Each local that pins the object, in words, and in how many calls of its method it does.
    pinning_locals: IndexMap<String, u64>,
    pinning_handles: u64,
}

impl Holders {
    /// All that pins the object: the locals from the innermost, and then the handles.
    pub fn pins_in_words(&self) -> Vec<String> {
        let mut pins = Vec::new();
        for (local, &calls) in self.pinning_locals.iter().take(MAX_PINNING_LOCALS) {
            pins.push(match calls {
                1 => local.clone(),
                _ => format!("{local}, in {calls} calls"),
            });
        }
        let unnamed = self.pinning_locals.len().saturating_sub(MAX_PINNING_LOCALS);
        if unnamed > 0 {
            pins.push(counted(unnamed, "more local"));
        }
        match self.pinning_handles {
            0 => {}
            1 => pins.push("a pinned GCHandle".to_owned()),
            handles => pins.push(counted(handles, "pinned GCHandle")),
        }
        pins
    }

    fn add_pin(&mut self, root: Root) {
        let thread = abridged(&root.thread_in_words(), MAX_NAME_LENGTH);
        let holder = root.holder;
        let local = match holder {
            Holder::Handle(_) => {
                self.pinning_handles += 1;
                return;
            }
            Holder::Local { ref frame, .. } if holder.is_compilers_local() => {
                format!(
                    "`fixed` in {}",
                    abridged(&frame.method, 2 * MAX_VARIABLE_LENGTH)
                )
            }
            Holder::Local { name, frame } => {
                let variable = abridged(&name, MAX_VARIABLE_LENGTH);
                let method = abridged(&frame.method, 2 * MAX_VARIABLE_LENGTH);
                if self.name.is_none() && frame.location.is_some() {
                    self.name = Some(name);
                }
                format!("local `{variable}` of {method}")
            }
            _ => abridged(&holder.to_string(), MAX_NAME_LENGTH),
        };
        *self.pinning_locals.entry(local + &thread).or_default() += 1;
    }

    /// The library's variables name nothing, and nor do a compiler's.
    fn add_name(&mut self, holder: Holder) {
        match holder {
            _ if holder.is_compilers_local() => {}
            Holder::Local { name, frame } if frame.location.is_some() => self.name = Some(name),
            Holder::Static(path) => {
                self.name = path.rsplit("::").next().map(str::to_owned);
            }
            _ => {}
        }
    }
}

/// An entry for each of `objects`.
pub fn holders(
    machine: &Machine,
    objects: impl Iterator<Item = Address>,
) -> FxHashMap<Address, Holders> {
    let mut found: FxHashMap<Address, Holders> =
        objects.map(|object| (object, Holders::default())).collect();
    if found.is_empty() {
        return found;
    }
    let is_wanted = |object| found.contains_key(&object);
    let is_user_type = |class| machine.runtime.types.is_user_type(class);
    for root in roots_with_statics_of(machine, &is_wanted, &is_user_type) {
        let holders = found.entry(root.object).or_default();
        if root.pins {
            holders.add_pin(root);
        } else {
            holders.add_name(root.holder);
        }
    }
    found
}
