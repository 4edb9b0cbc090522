//! The standard streams as bytes, the environment, and random bytes.

use crate::exec::native::{Native, NativeCall, ReadOnlySpan, Span, StringArgument, natives};
use crate::exec::{Stream, Trap};

pub const NATIVES: &[Native] = natives! {
    "Imports.World" {
        WriteStream => write_stream,
        ReadInput => read_input,
        VariableName => variable_name,
        SetVariable => set_variable,
        FillRandom => fill_random,
    }
};

fn write_stream(
    call: &mut NativeCall,
    stream: Stream,
    bytes: ReadOnlySpan<u8>,
) -> Result<(), Trap> {
    let bytes = bytes.to_vec(call)?;
    Ok(call.machine.process.console.write_bytes(stream, &bytes)?)
}

/// Waits for input or for its end. Ctrl-C and the time limit still work meanwhile.
fn read_input(call: &mut NativeCall, destination: Span<u8>) -> Result<i32, Trap> {
    let room = destination.checked_length(call)?;
    loop {
        if let Some(bytes) = call.machine.process.console.take_bytes(room)? {
            destination.write_if_fits(call, &bytes)?;
            return Ok(bytes.len() as i32);
        }
        call.machine.poll()?;
    }
}

fn variable_name(call: &mut NativeCall, index: i32) -> Option<String> {
    let (name, _) = call.machine.process.environment.get_index(index as usize)?;
    Some(name.clone())
}

/// A null value removes it.
fn set_variable(
    call: &mut NativeCall,
    name: StringArgument,
    value: StringArgument,
) -> Result<(), Trap> {
    let name = name.text(call)?;
    if value.address(call).is_null() {
        call.machine.process.environment.shift_remove(&name);
        return Ok(());
    }
    let value = value.text(call)?;
    let size = name.len() + value.len();
    let replaced = call.machine.process.environment.insert(name, value);
    let growth = size.saturating_sub(replaced.map_or(0, |old| old.len()));
    call.machine.runtime.types.allowance.charge::<u8>(growth);
    Ok(())
}

fn fill_random(call: &mut NativeCall, destination: Span<u8>) -> Result<(), Trap> {
    let mut bytes = vec![0; destination.checked_length(call)?];
    call.machine.process.world.randomness.fill(&mut bytes);
    destination.write_if_fits(call, &bytes)
}
