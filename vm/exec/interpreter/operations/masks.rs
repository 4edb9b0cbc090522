//! What the operations on masks do. Nearly all memory is written, which each settles at a glance.

use super::definition::define_operations;
use super::tags::{checker, pass_if};
use crate::check::derive_mask;
use crate::exec::interpreter::outcome::{Exit, NEXT, Outcome};
use crate::exec::interpreter::registers::Registers;
use crate::heap::ELEMENTS;
use crate::lower::bytecode::{Calculation, Encoded, Route, Slot, Width};
use crate::memory::{Address, Extent};

define_operations! {
    LoadMask(registers, result, base, route, width) {
        let start = follow(registers, base, route.get());
        load(registers, result, start, width, !route.get().is_in_frame)
    }
    LoadElementMask(registers, result, array, index, offset, width) {
        let start = element(registers, array, index, offset.get().into(), width.get());
        load(registers, result, start, width, true)
    }
    StoreMask(registers, base, mask, route, width) {
        let start = follow(registers, base, route.get());
        store(registers, start, mask, width)
    }
    StoreElementMask(registers, array, index, mask, width) {
        let start = element(registers, array, index, ELEMENTS, width.get());
        store(registers, start, mask, width)
    }
    CopyMasks(registers, to, from, size, routes) {
        let to = follow(registers, to, routes.get().to);
        let from = follow(registers, from, routes.get().from);
        copy(registers, from, to, size.get().into())
    }
    CopyByteMasks(registers, to, from, size) {
        let (to, from) = (Address(registers.read(to)), Address(registers.read(from)));
        let size = registers.read(size);
        copy(registers, from, to, size)
    }
    ClearMasks(registers, base, size, route) {
        let start = follow(registers, base, route.get());
        clear(registers, Extent::sized(start, size.get().into()))
    }
    ClearByteMasks(registers, to, size) {
        let bytes = Extent::sized(Address(registers.read(to)), registers.read(size));
        clear(registers, bytes)
    }
    DeriveMask(registers, result, left, right, left_mask, right_mask, calculation) {
        let (left_mask, right_mask): (u64, u64) = (registers.read(left_mask), registers.read(right_mask));
        if left_mask | right_mask == 0 {
            return registers.give(result, 0u64);
        }
        let (left, right) = (registers.read(left), registers.read(right));
        let mask = derive_mask(calculation.get().op(), left, right, left_mask, right_mask);
        give_derived(registers, result, calculation.get(), mask)
    }
    DeriveMaskImm(registers, result, left, mask, right, calculation) {
        let mask: u64 = registers.read(mask);
        if mask == 0 {
            return registers.give(result, 0u64);
        }
        let right = i64::from(right.get()).cast_unsigned();
        let mask = derive_mask(calculation.get().op(), registers.read(left), right, mask, 0);
        give_derived(registers, result, calculation.get(), mask)
    }
    LanesMask(registers, result, first, second, third, kernel) {
        let address = |slot| registers.address_of(registers.part(slot));
        let (to, first, second, third) = (address(result), address(first), address(second), address(third));
        match checker(registers)?.settle_lanes(kernel.get(), to, first, second, third) {
            Some(true) => NEXT,
            Some(false) => registers.give(result, 0u64),
            None => Err(Exit::Slow),
        }
    }
    RequireWritten(registers, mask) {
        pass_if(registers.read::<u64>(mask) == 0)
    }
    ReturnMask(registers, mask, extent) {
        let (mask, frame) = (registers.read(mask), registers.frame_start());
        let checker = checker(registers)?;
        checker.return_mask(mask);
        checker.clear_frames(Extent::sized(frame, extent.get().into()));
        NEXT
    }
    ReturnMasks(registers, value, extent, size) {
        let (value, frame) = (registers.address_of(registers.part(value)), registers.frame_start());
        let checker = checker(registers)?;
        checker.return_masks(Extent::sized(value, size.get().into()));
        checker.clear_frames(Extent::sized(frame, extent.get().into()));
        NEXT
    }
    TakeMask(registers, result) {
        let mask = checker(registers)?.take_mask();
        registers.give(result, mask)
    }
    TakeMasks(registers, value, size) {
        let value = registers.address_of(registers.part(value));
        checker(registers)?.take_masks(Extent::sized(value, size.get().into()));
        NEXT
    }
}

#[inline(always)]
fn follow(registers: &Registers, base: Encoded<Slot>, route: Route) -> Address {
    let (own, held) = (
        registers.address_of(registers.part(base)),
        Address(registers.read(base)),
    );
    std::hint::select_unpredictable(route.is_in_frame, own, held) + u64::from(route.offset)
}

#[inline(always)]
fn element(
    registers: &Registers,
    array: Encoded<Slot>,
    index: Encoded<Slot>,
    offset: u64,
    width: Width,
) -> Address {
    let bytes = registers
        .read::<u64>(index)
        .wrapping_mul(u64::from(width.size));
    Address(registers.read(array)) + offset + bytes
}

#[inline(always)]
fn load(
    registers: &mut Registers,
    result: Encoded<Slot>,
    start: Address,
    width: Encoded<Width>,
    is_told: bool,
) -> Outcome {
    if checker(registers)?.is_plainly_written(start, 8) {
        return registers.give(result, 0u64);
    }
    let position = is_told.then_some(registers.pc().0);
    let mask = checker(registers)?.load_mask(start, width.get(), position);
    registers.give(result, mask.ok_or(Exit::Slow)?)
}

#[inline(always)]
fn store(
    registers: &mut Registers,
    start: Address,
    mask: Encoded<Slot>,
    width: Encoded<Width>,
) -> Outcome {
    let mask = registers.read(mask);
    let checker = checker(registers)?;
    pass_if(
        mask == 0 && checker.is_plainly_written(start, 8)
            || checker.store_mask(start, width.get(), mask),
    )
}

#[inline(always)]
fn copy(registers: &mut Registers, from: Address, to: Address, size: u64) -> Outcome {
    let checker = checker(registers)?;
    let is_plain = checker.is_plainly_written(from, size) && checker.is_plainly_written(to, size);
    pass_if(is_plain || checker.copy_masks(from, to, size))
}

#[inline(always)]
fn clear(registers: &mut Registers, bytes: Extent) -> Outcome {
    let checker = checker(registers)?;
    pass_if(checker.is_plainly_written(bytes.start, bytes.size()) || checker.clear_masks(bytes))
}

#[inline(always)]
fn give_derived(
    registers: &mut Registers,
    result: Encoded<Slot>,
    calculation: Calculation,
    mask: u64,
) -> Outcome {
    if mask != 0 && calculation.op().is_branch() {
        return Err(Exit::Slow);
    }
    registers.give(result, mask)
}
