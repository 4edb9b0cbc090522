//! What a delegate calls.

use super::methods::{MethodInfo, method_at, method_info};
use crate::exec::Machine;
use crate::inspect::state::objects::type_at;
use crate::inspect::state::view::HeapView;
use crate::memory::Address;
use crate::types::KnownField;

/// One call that invoking a delegate makes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DelegateTarget {
    /// The object that it is bound to, or null.
    pub target: Address,
    /// What `ldftn` gave.
    pub function_pointer: Address,
    /// `None` if the program has made that pointer up.
    pub method: Option<MethodInfo>,
}

/// In the order of the calls. `None` if the object is no delegate.
pub(crate) fn delegate_targets(
    machine: &mut Machine,
    object: Address,
) -> Option<Vec<DelegateTarget>> {
    if !is_delegate(machine, object) {
        return None;
    }
    let list = field(machine, object, KnownField::DelegateInvocationList);
    let entries = if list.is_null() {
        vec![object]
    } else {
        HeapView(machine).referents(list)
    };
    let mut targets = Vec::new();
    for entry in entries {
        if is_delegate(machine, entry) {
            let function_pointer = field(machine, entry, KnownField::DelegateMethod);
            let method = method_at(&mut machine.runtime, function_pointer);
            targets.push(DelegateTarget {
                target: field(machine, entry, KnownField::DelegateTarget),
                function_pointer,
                method: method.and_then(|method| method_info(machine, method)),
            });
        }
    }
    Some(targets)
}

fn is_delegate(machine: &mut Machine, object: Address) -> bool {
    type_at(machine, object).is_some_and(|ty| machine.runtime.types.is_delegate(ty))
}

/// A forged delegate may reach out of memory, and what lies there counts as null.
fn field(machine: &Machine, delegate: Address, field: KnownField) -> Address {
    let bits = machine.runtime.memory.read(delegate + field.offset());
    Address(bits.unwrap_or(0))
}
