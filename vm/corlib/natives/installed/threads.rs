//! Starting, joining and signalling threads. A thread is named by the scheduler's id for it.

use super::subject::invalid_handle;
use crate::corlib::natives::threads::{wait_on, wait_until};
use crate::exec::native::{Native, NativeCall, ObjectArgument, StringArgument, natives};
use crate::exec::{Awaited, Trap, Wakening};
use crate::memory::Address;
use crate::runtime::{ThreadId, ThreadName};

pub const NATIVES: &[Native] = natives! {
    "System.Threading.Scheduler" {
        Current => current,
        Start => start,
        Rename => rename,
        SetBackground => set_background,
        IsWaiting => is_waiting,
        Interrupt => interrupt,
        AwaitEnd => await_end,
        AwaitForegroundThreads => await_foreground_threads,
        AwaitPulse => await_pulse,
        Pulse => pulse,
        AwaitSignal => await_signal,
        Signal => signal,
        PassBarrier => pass_barrier,
        Contentions => contentions,
    }
};

fn thread_id(thread: i32) -> ThreadId {
    ThreadId(thread.cast_unsigned())
}

fn current(call: &mut NativeCall) -> i32 {
    call.machine.scheduler.current().0.cast_signed()
}

/// Gives 0 if there is no room for another thread.
fn start(
    call: &mut NativeCall,
    body: Address,
    argument: ObjectArgument,
    stack_size: i32,
    managed_id: i32,
) -> Result<i32, Trap> {
    let function = call.machine.runtime.function_at(body);
    let (body, _) = function.ok_or_else(invalid_handle)?;
    let argument = argument.address(call);
    let name = ThreadName::new(managed_id.cast_unsigned());
    let started = call
        .machine
        .start_thread(body, argument, stack_size.max(0) as u64, name)?;
    Ok(started.map_or(0, |id| id.0.cast_signed()))
}

fn rename(call: &mut NativeCall, thread: i32, name: StringArgument) -> Result<(), Trap> {
    let has_name = !name.address(call).is_null();
    let name = has_name.then(|| name.text(call)).transpose()?;
    call.machine.rename_thread(thread_id(thread), name);
    Ok(())
}

fn set_background(call: &mut NativeCall, thread: i32, is_background: bool) {
    call.machine
        .scheduler
        .set_background(thread_id(thread), is_background);
}

fn is_waiting(call: &mut NativeCall, thread: i32) -> bool {
    let wait = call.machine.scheduler.wait_of(thread_id(thread));
    wait.is_some_and(|wait| wait.is_interruptible)
}

fn interrupt(call: &mut NativeCall, thread: i32) {
    call.machine.interrupt_thread(thread_id(thread));
}

fn await_end(call: &mut NativeCall, thread: i32, deadline: i64) -> Result<Wakening, Trap> {
    call.machine
        .wait(wait_until(deadline, Awaited::End(thread_id(thread))))
}

fn await_foreground_threads(call: &mut NativeCall) -> Result<(), Trap> {
    call.machine.await_foreground_threads()
}

fn await_pulse(
    call: &mut NativeCall,
    object: ObjectArgument,
    deadline: i64,
    is_interruptible: bool,
) -> Result<Wakening, Trap> {
    let wait = wait_on(call, object, Awaited::Pulse, deadline, is_interruptible);
    call.machine.await_pulse(object.address(call), wait)
}

fn pulse(call: &mut NativeCall, object: ObjectArgument, wakes_all: bool) {
    let awaited = Awaited::Pulse(object.address(call));
    while call.machine.scheduler.wake_one(awaited) && wakes_all {}
}

fn await_signal(
    call: &mut NativeCall,
    object: ObjectArgument,
    deadline: i64,
    is_interruptible: bool,
) -> Result<Wakening, Trap> {
    let wait = wait_on(call, object, Awaited::Signal, deadline, is_interruptible);
    call.machine.wait(wait)
}

fn signal(call: &mut NativeCall, object: ObjectArgument) {
    let awaited = Awaited::Signal(object.address(call));
    call.machine.scheduler.wake_all(awaited);
}

fn pass_barrier(call: &mut NativeCall) {
    call.machine.watch_barrier();
}

fn contentions(call: &mut NativeCall) -> i64 {
    call.machine.scheduler.contentions as i64
}
