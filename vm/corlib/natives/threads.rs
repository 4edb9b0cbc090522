//! Locks, sleeping and finalizers, which both libraries have. A deadline is a virtual time in
//! nanoseconds, and negative for none.

use std::time::Duration;

use crate::exec::native::{Native, NativeCall, ObjectArgument, natives, shared_enum};
use crate::exec::{Awaited, Trap, Wait, Wakening};
use crate::memory::Address;

pub const NATIVES: &[Native] = natives! {
    "System.Threading.Scheduler" {
        Now => now,
        Sleep => sleep,
        GiveWay => give_way,
        EnterLock => enter_lock,
        ExitLock => exit_lock,
        LockCount => lock_count,
        AwaitCollection => await_collection,
        AwaitFinalizers => await_finalizers,
    }
};

shared_enum! {
    impl Wakening as "System.Threading.Wakening" {
        Served = 0,
        TimedOut = 1,
        Interrupted = 2,
    }
}

/// A wait that can be interrupted.
pub fn wait_until(deadline: i64, awaited: Awaited) -> Wait {
    Wait {
        until: u64::try_from(deadline).ok().map(Duration::from_nanos),
        is_interruptible: true,
        ..Wait::for_ever(awaited)
    }
}

/// For something about the object.
pub fn wait_on(
    call: &NativeCall,
    object: ObjectArgument,
    awaited: fn(Address) -> Awaited,
    deadline: i64,
    is_interruptible: bool,
) -> Wait {
    Wait {
        root: Some(object.slot()),
        is_interruptible,
        ..wait_until(deadline, awaited(object.address(call)))
    }
}

fn now(call: &mut NativeCall) -> i64 {
    call.machine.virtual_time().as_nanos() as i64
}

fn sleep(call: &mut NativeCall, deadline: i64) -> Result<Wakening, Trap> {
    call.machine.wait(wait_until(deadline, Awaited::Time))
}

fn give_way(call: &mut NativeCall) {
    call.machine.scheduler.is_yielding = true;
}

fn enter_lock(
    call: &mut NativeCall,
    object: ObjectArgument,
    count: i32,
    deadline: i64,
    is_interruptible: bool,
) -> Result<Wakening, Trap> {
    let wait = wait_on(call, object, Awaited::Lock, deadline, is_interruptible);
    call.machine
        .enter_lock(object.address(call), count.max(1), wait)
}

fn exit_lock(call: &mut NativeCall, object: ObjectArgument) -> Result<bool, Trap> {
    call.machine.exit_lock(object.address(call), 1)
}

fn lock_count(call: &mut NativeCall, object: ObjectArgument) -> Result<i32, Trap> {
    call.machine.lock_count(object.address(call))
}

fn await_collection(call: &mut NativeCall) -> Result<(), Trap> {
    call.machine.await_collection()
}

fn await_finalizers(call: &mut NativeCall) -> Result<(), Trap> {
    call.machine.await_finalizers()
}
