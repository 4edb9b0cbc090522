//! The state that the host keeps for a hash or a compressed stream.

use crate::exec::Trap;
use crate::exec::native::NativeCall;
use crate::exec::world::{Table, World};
use crate::types::ExceptionKind;

/// Gives its number. The most that there have been at once count against the allowance.
pub fn keep<T>(
    call: &mut NativeCall,
    table: fn(&mut World) -> &mut Table<T>,
    context: T,
    host_bytes: usize,
) -> Result<isize, Trap> {
    if table(&mut call.machine.process.world).is_at_peak() {
        call.machine
            .runtime
            .types
            .allowance
            .charge::<u8>(host_bytes);
        call.machine.poll()?;
    }
    Ok(table(&mut call.machine.process.world).add(context))
}

pub fn find<T>(table: &mut Table<T>, number: isize) -> Result<&mut T, Trap> {
    table.get(number).ok_or_else(|| {
        let message = format!("{number} is no open hash or stream.");
        Trap::throw(ExceptionKind::Argument, message)
    })
}
