//! What the library tells `check`, and asks of it. None of these does anything under `run`.

use crate::check::Source;
use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, Object, ObjectArgument, natives};

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        LeftUnwritten => left_unwritten,
        Rented => rented,
        Returning => returning,
        Returned => returned,
        HasSuspects => has_suspects,
        NextSuspect => next_suspect,
    }
};

fn left_unwritten(call: &mut NativeCall, array: ObjectArgument) {
    let array = array.address(call);
    if call.machine.method_asked_of_library() == Some("AllocateUninitializedArray") {
        call.machine.tell_checker(|checker, runtime, site| {
            checker.array_unwritten(runtime, array, Source::Array, site)
        });
    }
}

fn rented(call: &mut NativeCall, array: ObjectArgument) {
    if !call.machine.mode().tracks_bits {
        return;
    }
    let array = array.address(call);
    let is_by_program = call.machine.method_asked_of_library() == Some("Rent");
    call.machine.tell_checker(|checker, runtime, site| {
        checker.array_rented(runtime, array, site.filter(|_| is_by_program))
    });
}

fn returning(call: &mut NativeCall, array: ObjectArgument) -> Result<(), Trap> {
    let array = array.address(call);
    call.machine
        .ask_checker(|checker, runtime| checker.check_return(runtime, array))?;
    Ok(())
}

fn returned(call: &mut NativeCall, array: ObjectArgument) {
    if !call.machine.mode().tracks_bits {
        return;
    }
    let array = array.address(call);
    let is_by_program = call.machine.method_asked_of_library() == Some("Return");
    call.machine.tell_checker(|checker, runtime, site| {
        checker.array_returned(runtime, array, site, is_by_program)
    });
}

fn has_suspects(call: &mut NativeCall) -> bool {
    call.machine
        .checking
        .checker()
        .is_some_and(|checker| checker.has_suspects())
}

fn next_suspect(call: &mut NativeCall) -> Result<Option<Object>, Trap> {
    Ok(call.machine.next_suspect_owner()?.map(Object))
}
