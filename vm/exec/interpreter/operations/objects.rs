//! Operations that make objects, store references to them, or ask about their types.

use super::definition::define_operations;
use crate::exec::dispatch_table::{ACCEPTED, REFUSED, UNKNOWN};
use crate::exec::interpreter::outcome::{Exit, NEXT, Outcome};
use crate::exec::interpreter::registers::Registers;
use crate::heap::HEADER_WORD;
use crate::memory::BASE;
use crate::runtime::SelectorId;

define_operations! {
    NullCheck(registers, pointer) {
        registers.locate(registers.read(pointer))?;
        NEXT
    }
    StoreReference(registers, base, value, offset) {
        let base = registers.locate_base(base)?;
        let offset = offset.get();
        base.write(offset, registers.read::<u64>(value));
        registers.mark_card(base, offset);
        NEXT
    }
    New(registers, result, class, size) {
        let Some(object) = registers.allocate(class.get(), u64::from(size.get())) else {
            return Err(Exit::Slow);
        };
        registers.give(result, registers.address_of(object).0)
    }
    IsInstance(registers, result, object, row) {
        let object: u64 = registers.read(object);
        let is_refused = object == 0 || look_up(registers, row.get(), object)? == REFUSED;
        registers.give(result, if is_refused { 0 } else { object })
    }
    Cast(registers, object, row) {
        match registers.read(object) {
            0 => NEXT,
            object => require(registers, row.get(), object),
        }
    }
    Require(registers, object, row) {
        require(registers, row.get(), registers.read(object))
    }
    IdentityHash(registers, result, object) {
        let word = registers.locate(registers.read::<u64>(object).wrapping_sub(HEADER_WORD));
        let word = word.map_err(|_| Exit::Slow)?;
        let (hash, header) = registers.quick_hash(word.read(0)).ok_or(Exit::Slow)?;
        word.write(0, header);
        registers.give(result, u64::from(hash))
    }
    TypeFact(registers, result, object, row) {
        let answer = look_up(registers, row.get(), registers.read(object))?;
        registers.give(result, answer - 1)
    }
    TypeOf(registers, result, object, row) {
        let offset = look_up(registers, row.get(), registers.read(object))?;
        registers.give(result, BASE.0 + u64::from(offset))
    }
}

/// What a row of the dispatch table has for the object's type. The machine fills in what is
/// missing.
#[inline(always)]
pub(super) fn look_up(registers: &Registers, row: SelectorId, object: u64) -> Result<u32, Exit> {
    let number = registers.type_number(object)?;
    let rows = registers.environment.rows;
    let row = row.0 as usize;
    if row < rows.len() {
        let answers = rows[row].as_slice();
        if number < answers.len() && answers[number] != UNKNOWN {
            return Ok(answers[number]);
        }
    }
    std::hint::cold_path();
    Err(Exit::Slow)
}

/// Leaves it to the machine to throw unless the row accepts the object's type.
#[inline(always)]
pub(super) fn require(registers: &Registers, row: SelectorId, object: u64) -> Outcome {
    if look_up(registers, row, object)? == ACCEPTED {
        NEXT
    } else {
        Err(Exit::Slow)
    }
}
