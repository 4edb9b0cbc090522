//! Frozen segments, forged objects, and the limit on literals.

use cilvm::{Address, Error, Options, Region, Value, Vm};

use crate::{assert_fails, declare};

const SEGMENTS: &str = "
.class Node { .field public object next }
.class P {
    .method static native int Block(native int size) {
        ldarg.0 call void* [mscorlib]System.Runtime.InteropServices.NativeMemory::AllocZeroed(native uint) ret
    }
    .method static void Forge(native int header) {
        ldarg.0 ldc.i4.8 add
        ldtoken Node
        call native int [mscorlib]System.RuntimeTypeHandle::ToIntPtr(valuetype [mscorlib]System.RuntimeTypeHandle)
        stind.i ret
    }
    .method static object StoreAndLoad(native int reference) {
        ldarga 0 ldind.ref ldstr \"literal\" stfld object Node::next
        ldarga 0 ldind.ref ldfld object Node::next ret
    }
    .method static native int Register(native int start, native int size) {
        ldarg.0 ldarg.1 call native int [mscorlib]System.GC::_RegisterFrozenSegment(native int, native int) ret
    }
    .method static void Unregister(native int handle) {
        ldarg.0 call void [mscorlib]System.GC::_UnregisterFrozenSegment(native int) ret
    }
    .method static object Managed() { ldc.i4 100 newarr uint8 ret }
}";

fn call(vm: &mut Vm, method: &str, arguments: &[Address]) -> Result<Address, Error> {
    let arguments: Vec<Value> = arguments.iter().copied().map(Value::Native).collect();
    vm.call(&format!("P::{method}"), &arguments)
        .map(|result| result.address().unwrap_or_default())
}

fn with_block() -> (Vm, Address) {
    let mut vm = declare(SEGMENTS, Options::default());
    let block = call(&mut vm, "Block", &[Address(96)]).unwrap();
    (vm, block)
}

#[test]
fn the_objects_of_a_segment_are_frozen_while_it_is_registered() {
    let (mut vm, block) = with_block();
    [block, block + 24]
        .into_iter()
        .for_each(|header| _ = call(&mut vm, "Forge", &[header]).unwrap());
    let listed = |vm: &Vm| -> Vec<_> {
        let nodes = vm
            .heap()
            .objects()
            .filter(|object| object.type_name == "Node");
        nodes
            .map(|object| (object.address - block, object.region, object.generation))
            .collect()
    };
    assert_eq!(listed(&vm), []);

    let segment = call(&mut vm, "Register", &[block, Address(50)]).unwrap();
    vm.collect(2).unwrap();
    assert_eq!(
        listed(&vm),
        [(8, Region::Frozen, None), (32, Region::Frozen, None)]
    );

    call(&mut vm, "Unregister", &[segment]).unwrap();
    assert_eq!(listed(&vm), []);
    assert_eq!(vm.heap().object(block + 8).unwrap().region, Region::Native);
}

#[test]
fn a_reference_can_be_stored_into_a_forged_object() {
    let (mut vm, block) = with_block();
    call(&mut vm, "Forge", &[block]).unwrap();
    let loaded = call(&mut vm, "StoreAndLoad", &[block + 8]).unwrap();
    assert_eq!(vm.heap().string(loaded).unwrap(), "literal");
}

#[test]
fn a_bad_segment_is_refused_with_the_reason() {
    let (mut vm, block) = with_block();
    let managed = call(&mut vm, "Managed", &[]).unwrap();
    call(&mut vm, "Register", &[block + 24, Address(48)]).unwrap();
    let overlaps = format!("would overlap the one registered at {}", block + 24);
    for (start, size, reason) in [
        (block + 4, 24, "must be aligned to 8 bytes"),
        (block, 8, "8 bytes are too few"),
        (block, u64::MAX, "-1 bytes are too few"),
        (block, 1 << 60, "are not native, static or stack memory"),
        (Address::NULL, 24, "are not native, static or stack memory"),
        (managed, 24, "are not native, static or stack memory"),
        (block, 25, &overlaps),
        (block, 96, &overlaps),
        (block + 64, 24, &overlaps),
    ] {
        assert_fails(call(&mut vm, "Register", &[start, Address(size)]), reason);
    }
    [block, block + 72]
        .into_iter()
        .for_each(|next| _ = call(&mut vm, "Register", &[next, Address(24)]).unwrap());
}

#[test]
fn a_segment_is_unregistered_once_and_by_its_handle() {
    let (mut vm, block) = with_block();
    let segment = call(&mut vm, "Register", &[block, Address(96)]).unwrap();
    assert_fails(
        call(&mut vm, "Unregister", &[block]),
        "No registered frozen segment has this handle",
    );
    call(&mut vm, "Unregister", &[segment]).unwrap();
    call(&mut vm, "Register", &[block, Address(96)]).unwrap();
    assert_fails(
        call(&mut vm, "Unregister", &[segment]),
        "No registered frozen segment has this handle",
    );
}

#[test]
fn a_literal_is_frozen_up_to_64_kilobytes() {
    for (length, region) in [
        (32_757, Region::Frozen),
        (32_758, Region::Small),
        (42_486, Region::Large),
    ] {
        let method = |name| {
            format!(
                ".method static string {name}() {{ ldstr \"{}\" ret }}",
                "x".repeat(length)
            )
        };
        let mut vm = declare(
            &format!(".class P {{ {} {} }}", method("One"), method("Other")),
            Options::default(),
        );
        let first = call(&mut vm, "One", &[]).unwrap();
        let literal = vm.watch(first).unwrap();
        vm.collect(2).unwrap();
        let object = vm.heap().get(literal).unwrap();
        assert_eq!(
            (object.region, object.address),
            (region, call(&mut vm, "Other", &[]).unwrap())
        );
    }
}
