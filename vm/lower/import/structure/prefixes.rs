//! Which instructions each prefix may stand before (ECMA-335 III.2), as .NET has it.

use super::Breach;
use crate::metadata::{Body, Operation, Position};

pub fn check(body: &Body, position: Position) -> Result<(), Breach> {
    let operation = operation_at(body, position).expect("the position is an instruction's");
    for &target in operation.targets() {
        if body.prefixes_of(target).next().is_some() {
            let message = "it leads between a prefix and its instruction";
            let help = "put the label before the prefix";
            return Err(Breach::at(position, message, help).leading_to(target));
        }
    }
    if let Operation::Unaligned(alignment @ (0 | 3 | 5..)) = operation {
        let message = format!("it gives an alignment of {alignment}");
        return Err(Breach::at(position, message, "use 1, 2 or 4"));
    }
    if operation.is_prefix() {
        return Ok(());
    }
    for (distance, prefix) in (1..).zip(body.prefixes_of(position)) {
        if let Some(help) = misplaced(prefix, operation) {
            let opcode = body.instructions[position as usize].opcode;
            let mnemonic = opcode.mnemonic().unwrap_or_default();
            let message = format!("it cannot stand before `{mnemonic}`");
            return Err(Breach::at(position - distance, message, help));
        }
        if let Operation::Tail = prefix
            && !matches!(operation_at(body, position + 1), Some(Operation::Return))
        {
            let message = "a tail call must be followed by `ret`";
            let help = "return straight after it, or remove `tail.`";
            return Err(Breach::at(position, message, help));
        }
    }
    Ok(())
}

fn operation_at(body: &Body, position: Position) -> Option<&Operation> {
    Some(&body.instructions.get(position as usize)?.operation)
}

/// If the prefix does not go with the operation: the help that says with which it does.
fn misplaced(prefix: &Operation, operation: &Operation) -> Option<&'static str> {
    use Operation::*;
    let is_call = matches!(operation, Call(_) | CallVirtual(_));
    let is_static_access = matches!(operation, LoadStaticField(_) | StoreStaticField(_));
    let is_through_pointer = matches!(
        operation,
        LoadIndirect(_)
            | StoreIndirect(_)
            | LoadField(_)
            | StoreField(_)
            | LoadObject(_)
            | StoreObject(_)
            | InitBlock
            | CopyBlock
    );
    match prefix {
        Tail if !is_call && !matches!(operation, CallIndirect(_)) => {
            Some("it goes straight before `call`, `callvirt` or `calli`")
        }
        Constrained(_) if !is_call && !matches!(operation, LoadFunction(_)) => {
            Some("it goes straight before `callvirt`, `call` or `ldftn`")
        }
        ReadOnly if !is_call && !matches!(operation, LoadElementAddress(_)) => {
            Some("it goes straight before `ldelema`, or a call of an array's `Address`")
        }
        Volatile if !is_through_pointer && !is_static_access => {
            Some("it goes straight before a load or a store of a field, or through a pointer")
        }
        Unaligned(_) if !is_through_pointer => Some(
            "it goes straight before a load or a store of an instance's field, or through a pointer",
        ),
        _ => None,
    }
}
