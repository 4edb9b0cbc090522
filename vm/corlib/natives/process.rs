//! The console, the arguments, the clock, and the ways in which a program ends.

use std::time::UNIX_EPOCH;

use crate::exec::{Console, Fatal, FatalKind, NativeCall, NativeResult, Natives, Stream, Trap};
use crate::types::Problem;

pub(super) const NATIVES: Natives = &[
    ("System.Host::Write", write),
    ("System.Host::Flush", |call| {
        Ok(call.machine.process.console.flush()?)
    }),
    ("System.Host::Read", read),
    ("System.Host::ReadLine", read_line),
    ("System.Host::Argument", argument),
    ("System.Host::Exit", |call| Err(Trap::Exit(call.i32(0)))),
    ("System.Host::ExitCode", |call| {
        call.ret(call.machine.process.exit_code)
    }),
    ("System.Host::SetExitCode", set_exit_code),
    ("System.Host::Nanoseconds", |call| {
        call.ret(call.machine.process.started.elapsed().as_nanos() as i64)
    }),
    ("System.Host::UnixTicks", |call| {
        call.ret(UNIX_EPOCH.elapsed().map_or(0, |age| age.as_nanos() / 100) as i64)
    }),
    ("System.Host::StackRemaining", |call| {
        call.ret(call.machine.stack_remaining())
    }),
    ("System.Host::CurrentTrace", current_trace),
    ("System.Host::FormatTrace", |call| {
        call.ret_str(&call.machine.format_trace(call.i32(0)))
    }),
    ("System.Host::Unsupported", |call| {
        Err(Problem::unsupported(format!("{} is not supported", call.text(0)?)).into())
    }),
    ("System.Host::FailFast", fail_fast),
];

fn write(call: &mut NativeCall) -> NativeResult {
    const PIECE: usize = 64 << 10;
    let stream = if call.i32(0) == 2 {
        Stream::Error
    } else {
        Stream::Out
    };
    let text = call.chars(1)?;
    for piece in text.chunks(PIECE) {
        call.machine.process.console.write(stream, piece)?;
        if piece.len() == PIECE {
            call.machine.poll()?;
        }
    }
    Ok(())
}

/// Ctrl-C and the time limit still work while nothing comes.
fn await_input<'a>(call: &'a mut NativeCall) -> Result<&'a mut Console, Trap> {
    while !call.machine.process.console.await_line()? {
        call.machine.poll()?;
    }
    Ok(&mut call.machine.process.console)
}

fn read(call: &mut NativeCall) -> NativeResult {
    let only_peeks = call.bool(0);
    let console = await_input(call)?;
    let unit = if only_peeks {
        console.peek()
    } else {
        console.read()
    };
    call.ret(unit.map_or(-1, i32::from))
}

fn read_line(call: &mut NativeCall) -> NativeResult {
    match await_input(call)?.read_line() {
        Some(line) => call.ret_string(&line),
        None => call.ret_null(),
    }
}

fn argument(call: &mut NativeCall) -> NativeResult {
    let process = &call.machine.process;
    let argument = usize::try_from(call.i32(0))
        .map_or(Some(&process.name), |index| process.arguments.get(index))
        .cloned();
    call.ret_text(argument)
}

fn set_exit_code(call: &mut NativeCall) -> NativeResult {
    call.machine.process.exit_code = call.i32(0);
    Ok(())
}

fn current_trace(call: &mut NativeCall) -> NativeResult {
    let trace = call.machine.current_trace();
    call.ret(trace)
}

fn fail_fast(call: &mut NativeCall) -> NativeResult {
    let reason = if call.address(0).is_null() {
        String::new()
    } else {
        call.text(0)?
    };
    Err(Fatal::new(
        FatalKind::Aborted,
        format!("Process terminated. {reason}").trim_end(),
    )
    .into())
}
