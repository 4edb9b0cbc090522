//! What the race detector's operations do. They do nothing until the program starts a thread, and
//! then stop the loop for any access that must be remembered.

use super::definition::define_operations;
use super::tags::{checker, pass_if, read_tag};
use crate::check::SharedUse;
use crate::exec::interpreter::outcome::{NEXT, Outcome};
use crate::exec::interpreter::registers::Registers;
use crate::exec::interpreter::state::Environment;
use crate::memory::Address;

define_operations! {
    Watch(registers, base, value, tag, access) {
        if checker(registers)?.races().is_none() {
            return NEXT;
        }
        let base = Address(registers.read(base));
        let tag = read_tag(registers, tag);
        let read = |address| word_at(registers, address);
        let shared = SharedUse::of_value(access.get(), base, tag, registers.read(value), read);
        settle(registers, Some(shared))
    }
    WatchElement(registers, array, index, value, access) {
        if checker(registers)?.races().is_none() {
            return NEXT;
        }
        let array = Address(registers.read(array));
        let (index, value) = (registers.read(index), registers.read(value));
        let read = |address| word_at(registers, address);
        let shared = SharedUse::of_element(access.get(), array, index, value, read);
        settle(registers, shared)
    }
    WatchBytes(registers, base, size, tag, access) {
        if checker(registers)?.races().is_none() {
            return NEXT;
        }
        let base = Address(registers.read(base));
        let tag = read_tag(registers, tag);
        let shared = SharedUse::of_bytes(access.get(), base, tag, registers.read(size));
        settle(registers, Some(shared))
    }
}

/// A bad address is left for the access itself to report.
#[inline(always)]
fn word_at(registers: &Registers, address: Address) -> u64 {
    registers.locate(address.0).map_or(0, |word| word.read(0))
}

#[inline(always)]
fn settle(registers: &mut Registers, shared: Option<SharedUse>) -> Outcome {
    registers.environment.watched = shared;
    pass_if(try_watch(registers.environment))
}

/// The access comes through the environment: a handler that lends a local cannot end in a jump.
#[inline(never)]
fn try_watch(environment: &mut Environment) -> bool {
    match (environment.watched, &mut environment.checker) {
        (Some(shared), Some(checker)) => checker.try_watch(shared),
        _ => true,
    }
}
