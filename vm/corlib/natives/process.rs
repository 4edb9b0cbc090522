//! The console, the arguments, the clock, and the ways in which a program ends.

use crate::exec::native::{Native, NativeCall, ReadOnlySpan, StringArgument, natives, shared_enum};
use crate::exec::{Console, Fatal, FatalKind, Stream, Trap};
use crate::types::Problem;

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        Write => write,
        Print => print,
        Flush => flush,
        Read => read,
        ReadLine => read_line,
        Argument => argument,
        Variable => variable,
        Exit => exit,
        ExitCode => exit_code,
        SetExitCode => set_exit_code,
        Nanoseconds => nanoseconds,
        UnixTicks => unix_ticks,
        StackRemaining => stack_remaining,
        CurrentTrace => current_trace,
        FormatTrace => format_trace,
        Unsupported => unsupported,
        FailFast => fail_fast,
    }
};

shared_enum! {
    impl Stream as "System.StandardStream" {
        Out = 1,
        Error = 2,
    }
}

fn write(call: &mut NativeCall, stream: Stream, text: ReadOnlySpan<u16>) -> Result<(), Trap> {
    let units = text.to_vec(call)?;
    write_units(call, stream, &units)
}

fn print(call: &mut NativeCall, text: StringArgument) -> Result<(), Trap> {
    if text.address(call).is_null() {
        return Ok(());
    }
    let units = text.units(call)?;
    write_units(call, Stream::Out, &units)
}

fn write_units(call: &mut NativeCall, stream: Stream, units: &[u16]) -> Result<(), Trap> {
    /// A long text is written in pieces, with a look at the clock after each.
    const PIECE_LENGTH: usize = 64 << 10;
    for piece in units.chunks(PIECE_LENGTH) {
        call.machine.process.console.write(stream, piece)?;
        if piece.len() == PIECE_LENGTH {
            call.machine.poll()?;
        }
    }
    Ok(())
}

fn flush(call: &mut NativeCall) -> Result<(), Trap> {
    Ok(call.machine.process.console.flush()?)
}

/// Waits for a line of input or for its end. Ctrl-C and the time limit still work meanwhile.
fn await_input<'c>(call: &'c mut NativeCall) -> Result<&'c mut Console, Trap> {
    while !call.machine.process.console.await_line()? {
        call.machine.poll()?;
    }
    Ok(&mut call.machine.process.console)
}

fn read(call: &mut NativeCall, only_peeks: bool) -> Result<i32, Trap> {
    const END_OF_INPUT: i32 = -1;
    let console = await_input(call)?;
    let unit = if only_peeks {
        console.peek()
    } else {
        console.read()
    };
    Ok(unit.map_or(END_OF_INPUT, i32::from))
}

fn read_line(call: &mut NativeCall) -> Result<Option<Vec<u16>>, Trap> {
    Ok(await_input(call)?.read_line())
}

/// A negative index stands for the program's name.
fn argument(call: &mut NativeCall, index: i32) -> Option<String> {
    let process = &call.machine.process;
    match usize::try_from(index) {
        Ok(index) => process.arguments.get(index).cloned(),
        Err(_) => Some(process.name.clone()),
    }
}

fn variable(call: &mut NativeCall, name: StringArgument) -> Result<Option<String>, Trap> {
    let name = name.text(call)?;
    Ok(call.machine.process.environment.get(&name).cloned())
}

fn exit(code: i32) -> Result<(), Trap> {
    Err(Trap::Exit(code))
}

fn exit_code(call: &mut NativeCall) -> i32 {
    call.machine.process.exit_code
}

fn set_exit_code(call: &mut NativeCall, code: i32) {
    call.machine.process.exit_code = code;
}

fn nanoseconds(call: &mut NativeCall) -> i64 {
    let worked = call.machine.time_worked();
    call.machine.process.clock.elapsed(worked).as_nanos() as i64
}

fn unix_ticks(call: &mut NativeCall) -> i64 {
    const NANOSECONDS_PER_TICK: u128 = 100;
    let worked = call.machine.time_worked();
    let since_1970 = call.machine.process.clock.since_1970(worked);
    (since_1970.as_nanos() / NANOSECONDS_PER_TICK) as i64
}

fn stack_remaining(call: &mut NativeCall) -> isize {
    call.machine.stack_remaining() as isize
}

fn current_trace(call: &mut NativeCall) -> i32 {
    call.machine.current_trace()
}

fn format_trace(call: &mut NativeCall, trace: i32) -> String {
    call.machine.format_trace(trace)
}

fn unsupported(call: &mut NativeCall, what: StringArgument) -> Result<(), Trap> {
    let message = format!("{} is not supported", what.text(call)?);
    Err(Problem::unsupported(message).into())
}

fn fail_fast(call: &mut NativeCall, reason: StringArgument) -> Result<(), Trap> {
    let mut message = String::from("Process terminated. ");
    if !reason.address(call).is_null() {
        message += &reason.text(call)?;
    }
    Err(Fatal::new(FatalKind::Aborted, message.trim_end()).into())
}
