//! Operations that copy or fill many bytes at once.

use super::definition::define_operations;
use crate::exec::interpreter::outcome::{Exit, NEXT};
use crate::exec::interpreter::registers::Registers;

/// Copying this many bytes costs as much fuel as a jump.
const BYTES_PER_FUEL: u64 = 64;

/// Copying up to this many bytes costs none.
const FREE_BYTES: u64 = 4 * BYTES_PER_FUEL;

define_operations! {
    CopyFrame(registers, result, value, size) {
        let size = size.get();
        pay_for(registers, u64::from(size))?;
        registers.frame_bytes(result, size).copy_from(registers.frame_bytes(value, size));
        NEXT
    }
    ZeroFrame(registers, result, size) {
        let size = size.get();
        pay_for(registers, u64::from(size))?;
        registers.frame_bytes(result, size).fill(0);
        NEXT
    }
    ZeroSlots(registers, result, size) {
        registers.frame_bytes(result, size.get()).zero_few();
        NEXT
    }
    LoadBlock(registers, result, base, offset, size) {
        let size = size.get();
        pay_for(registers, u64::from(size))?;
        let to = registers.frame_bytes(result, size);
        let from = registers.locate_bytes(registers.read(base), offset.get(), u64::from(size))?;
        to.copy_from(from);
        NEXT
    }
    StoreBlock(registers, base, value, offset, size) {
        let size = size.get();
        pay_for(registers, u64::from(size))?;
        let to = registers.locate_bytes(registers.read(base), offset.get(), u64::from(size))?;
        to.copy_from(registers.frame_bytes(value, size));
        NEXT
    }
    StoreBlockReferences(registers, base, value, offset, size) {
        let size = size.get();
        pay_for(registers, u64::from(size))?;
        let to = registers.locate_bytes(registers.read(base), offset.get(), u64::from(size))?;
        to.copy_from(registers.frame_bytes(value, size));
        registers.mark_cards(to);
        NEXT
    }
    ZeroBlock(registers, base, offset, size) {
        let size = size.get();
        pay_for(registers, u64::from(size))?;
        registers.locate_bytes(registers.read(base), offset.get(), u64::from(size))?.fill(0);
        NEXT
    }
    CopyBytes(registers, to, from, size) {
        let size: u64 = registers.read(size);
        if size != 0 {
            pay_for(registers, size)?;
            let to = registers.locate_bytes(registers.read(to), 0, size)?;
            let from = registers.locate_bytes(registers.read(from), 0, size)?;
            to.copy_from(from);
            registers.mark_cards(to);
        }
        NEXT
    }
    FillBytes(registers, to, byte, size) {
        let size: u64 = registers.read(size);
        if size != 0 {
            pay_for(registers, size)?;
            let to = registers.locate_bytes(registers.read(to), 0, size)?;
            to.fill(registers.read::<u64>(byte) as u8);
        }
        NEXT
    }
}

/// Spends fuel before a large copy, so that the clock is looked at even between copies with no jump
/// among them.
#[inline(always)]
fn pay_for(registers: &mut Registers, bytes: u64) -> Result<(), Exit> {
    if bytes > FREE_BYTES {
        let has_fuel = registers.spend(0);
        if !has_fuel {
            return Err(Exit::OutOfFuel);
        }
        registers.spend(bytes / BYTES_PER_FUEL);
    }
    Ok(())
}
