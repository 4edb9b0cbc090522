//! Starting, parking and waking threads. All else about them is written in C#.

use std::time::Duration;

use super::subject::invalid_handle;
use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, natives};
use crate::memory::Address;
use crate::runtime::ThreadId;

pub const NATIVES: &[Native] = natives! {
    "System.Threading.Scheduler" {
        Current => current,
        Spawn => spawn,
        Park => park,
        Unpark => unpark,
        GiveWay => give_way,
        GiveWayTo => give_way_to,
        Now => now,
        SetFinalizerAwake => set_finalizer_awake,
    }
};

fn current(call: &mut NativeCall) -> i32 {
    call.machine.scheduler.current().0 as i32
}

/// Gives 0 if there is no room for another thread.
fn spawn(call: &mut NativeCall, body: Address) -> Result<i32, Trap> {
    let (body, _) = call
        .machine
        .runtime
        .function_at(body)
        .ok_or_else(invalid_handle)?;
    Ok(call
        .machine
        .scheduler
        .spawn(body)
        .map_or(0, |id| id.0 as i32))
}

/// `until` is in virtual nanoseconds, and negative for no limit.
fn park(call: &mut NativeCall, until: i64) -> Result<(), Trap> {
    let until = u64::try_from(until).ok().map(Duration::from_nanos);
    let stops = call.machine.scheduler.park(until);
    suspend_if(call, stops)
}

fn unpark(call: &mut NativeCall, thread: i32) {
    call.machine.scheduler.unpark(ThreadId(thread as u32));
}

fn give_way(call: &mut NativeCall) -> Result<(), Trap> {
    let now = call.machine.virtual_time();
    let stops = call.machine.scheduler.give_way(now);
    suspend_if(call, stops)
}

fn give_way_to(call: &mut NativeCall, thread: i32) -> Result<(), Trap> {
    let stops = call.machine.scheduler.give_way_to(ThreadId(thread as u32));
    suspend_if(call, stops)
}

fn suspend_if(call: &mut NativeCall, stops: bool) -> Result<(), Trap> {
    if stops {
        Err(call.machine.suspend())
    } else {
        Ok(())
    }
}

fn now(call: &mut NativeCall) -> i64 {
    call.machine.virtual_time().as_nanos() as i64
}

fn set_finalizer_awake(call: &mut NativeCall, is_awake: bool) {
    call.machine.scheduler.is_finalizer_awake = is_awake;
}
