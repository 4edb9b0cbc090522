//! The handles behind `GCHandle`, `WeakReference` and `DependentHandle`.

use crate::check::HazardKind;
use crate::exec::Trap;
use crate::exec::native::{
    Argument, Native, NativeCall, NativeType, Object, ObjectArgument, Pointer, Returned,
    SharedEnum, natives, shared_enum,
};
use crate::heap::{Handle, HandleKind};
use crate::memory::Address;
use crate::types::ExceptionKind;

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        NewHandle => new_handle,
        NewOwnedHandle => new_owned_handle,
        NewDependentHandle => new_dependent_handle,
        HandleTarget => handle_target,
        SetHandleTarget => set_handle_target,
        HandleOwner => handle_owner,
        DisownHandle => disown_handle,
        FreeHandle => free_handle,
    }
};

shared_enum! {
    /// The kinds of handle that a program can ask for.
    pub enum GcHandleType as "System.Runtime.InteropServices.GCHandleType" {
        Weak,
        WeakTrackResurrection,
        Normal,
        Pinned,
    }
}

/// A handle as the `nint` that `GCHandle.ToIntPtr` gives. `check` follows it like a pointer.
#[derive(Clone, Copy)]
struct HandleValue(Pointer);

impl Argument for HandleValue {
    const TYPE: NativeType = NativeType::NativeInt;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        Pointer::read(call, slot).map(Self)
    }
}

impl Returned for HandleValue {
    const TYPE: NativeType = NativeType::NativeInt;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        self.0.give(call)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Use,
    Free,
}

impl HandleValue {
    /// `None` if `check` has reported the handle as freed, and is to go on.
    fn find(self, call: &NativeCall, purpose: Purpose) -> Result<Option<Handle>, Trap> {
        let Pointer { address, tag } = self.0;
        let is_freeing = purpose == Purpose::Free;
        let is_sound = call.machine.ask_checker(|checker, runtime| {
            checker.check_handle(runtime, address, tag, is_freeing)
        })?;
        if !is_sound {
            return Ok(None);
        }
        let handle = call.machine.runtime.heap.handles.find(address);
        Ok(Some(handle.ok_or_else(not_initialized)?))
    }
}

fn not_initialized() -> Trap {
    Trap::throw(
        ExceptionKind::InvalidOperation,
        "Handle is not initialized.",
    )
}

fn add_handle(
    call: &mut NativeCall,
    kind: HandleKind,
    target: Address,
    owner: Address,
) -> Result<HandleValue, Trap> {
    let runtime = &mut call.machine.runtime;
    let Some(handle) = runtime
        .heap
        .handles
        .add(&mut runtime.memory, kind, target, owner)
    else {
        return Err(call.machine.out_of_memory());
    };
    call.machine.watch_handle(handle.slot, true);
    // The collector frees a weak reference's handle by itself, so the program cannot misuse it.
    let is_freed_by_program = kind == HandleKind::Dependent || owner.is_null();
    let tag = if is_freed_by_program {
        let can_leak = kind == HandleKind::Pinned;
        let stack = can_leak.then(|| call.machine.stack_for_leak(HazardKind::LeakedPin));
        call.machine.tell_checker(|checker, runtime, site| {
            checker.handle_allocated(runtime, handle, site, stack.flatten())
        })
    } else {
        None
    };
    Ok(HandleValue(Pointer::new(handle.value(), tag)))
}

fn new_handle(
    call: &mut NativeCall,
    target: ObjectArgument,
    kind: i32,
) -> Result<HandleValue, Trap> {
    let kind = match GcHandleType::from_argument(kind)? {
        GcHandleType::Weak => HandleKind::Weak,
        GcHandleType::WeakTrackResurrection => HandleKind::WeakTrackResurrection,
        GcHandleType::Normal => HandleKind::Normal,
        GcHandleType::Pinned => HandleKind::Pinned,
    };
    add_handle(call, kind, target.address(call), Address::NULL)
}

fn new_owned_handle(
    call: &mut NativeCall,
    owner: ObjectArgument,
    target: ObjectArgument,
    tracks_resurrection: bool,
) -> Result<HandleValue, Trap> {
    let kind = if tracks_resurrection {
        HandleKind::WeakTrackResurrection
    } else {
        HandleKind::Weak
    };
    add_handle(call, kind, target.address(call), owner.address(call))
}

fn new_dependent_handle(
    call: &mut NativeCall,
    owner: ObjectArgument,
    target: ObjectArgument,
) -> Result<HandleValue, Trap> {
    add_handle(
        call,
        HandleKind::Dependent,
        target.address(call),
        owner.address(call),
    )
}

fn handle_target(call: &mut NativeCall, value: HandleValue) -> Result<Option<Object>, Trap> {
    let Some(handle) = value.find(call, Purpose::Use)? else {
        return Ok(None);
    };
    call.machine.watch_handle(handle.slot, false);
    Ok(Some(Object(
        call.machine.runtime.memory.pointer(handle.slot),
    )))
}

fn set_handle_target(
    call: &mut NativeCall,
    value: HandleValue,
    target: ObjectArgument,
) -> Result<(), Trap> {
    let Some(handle) = value.find(call, Purpose::Use)? else {
        return Ok(());
    };
    if handle.is_orphaned {
        return Err(not_initialized());
    }
    let target = target.address(call);
    let runtime = &mut call.machine.runtime;
    runtime
        .heap
        .handles
        .set(&mut runtime.memory, handle, target);
    call.machine.watch_handle(handle.slot, true);
    call.machine
        .tell_checker(|checker, runtime, site| checker.handle_changed(runtime, handle, site));
    Ok(())
}

fn handle_owner(call: &mut NativeCall, value: HandleValue) -> Result<Option<Object>, Trap> {
    let handle = value.find(call, Purpose::Use)?;
    Ok(handle.map(|handle| Object(handle.owner)))
}

fn disown_handle(call: &mut NativeCall, value: HandleValue) -> Result<(), Trap> {
    if let Some(mut handle) = value.find(call, Purpose::Use)? {
        handle.owner = Address::NULL;
        let runtime = &mut call.machine.runtime;
        runtime
            .heap
            .handles
            .set(&mut runtime.memory, handle, Address::NULL);
    }
    Ok(())
}

fn free_handle(call: &mut NativeCall, value: HandleValue) -> Result<(), Trap> {
    if let Some(handle) = value.find(call, Purpose::Free)? {
        let runtime = &mut call.machine.runtime;
        runtime.heap.handles.free(&mut runtime.memory, handle);
        call.machine
            .tell_checker(|checker, runtime, site| checker.handle_freed(runtime, handle, site));
    }
    Ok(())
}
