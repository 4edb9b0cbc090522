//! Frozen segments, forged objects, and the limit on literals.

use cilvm::{Address, Error, ObjectInfo, Options, Region, Value, Vm};

use crate::machines::{assert_fails, declare};

const SEGMENTS: &str = "
.class Node { .field public object next }
.class P {
    .method static native int Allocate(native int size) {
        ldarg.0 call void* NATIVE_MEMORY::AllocZeroed(native uint) ret
    }
    .method static void Forge(native int header) {
        ldarg.0 ldc.i4.8 add
        ldtoken Node
        call native int TYPE_HANDLE::ToIntPtr(valuetype TYPE_HANDLE)
        stind.i ret
    }
    .method static object StoreAndLoad(native int reference) {
        ldarga 0 ldind.ref ldstr \"literal\" stfld object Node::next
        ldarga 0 ldind.ref ldfld object Node::next ret
    }
    .method static native int Register(native int start, native int size) {
        ldarg.0 ldarg.1
        call native int [mscorlib]System.GC::_RegisterFrozenSegment(native int, native int) ret
    }
    .method static void Unregister(native int handle) {
        ldarg.0 call void [mscorlib]System.GC::_UnregisterFrozenSegment(native int) ret
    }
    .method static object Managed() { ldc.i4 100 newarr uint8 ret }
}";

const NODE_SIZE: u64 = 24;
/// How far an object's reference is from the start of its header.
const HEADER: u64 = 8;
const BLOCK_SIZE: u64 = 4 * NODE_SIZE;

/// Calls a method of `P` that takes addresses, and returns one or nothing.
fn call(vm: &mut Vm, method: &str, arguments: &[Address]) -> Result<Address, Error> {
    let arguments: Vec<Value> = arguments.iter().copied().map(Value::Native).collect();
    let result = vm.call(&format!("P::{method}"), &arguments)?;
    Ok(result.address().unwrap_or_default())
}

/// Returns the segment's handle.
fn register(vm: &mut Vm, start: Address, size: u64) -> Result<Address, Error> {
    call(vm, "Register", &[start, Address(size)])
}

/// A machine, and a block of native memory in it.
fn with_block() -> (Vm, Address) {
    let mut vm = declare(SEGMENTS, Options::default());
    let block = call(&mut vm, "Allocate", &[Address(BLOCK_SIZE)]).unwrap();
    (vm, block)
}

fn listed_nodes(vm: &Vm) -> Vec<ObjectInfo> {
    let objects = vm.heap().objects();
    objects
        .filter(|object| object.type_name == "Node")
        .collect()
}

#[test]
fn the_objects_of_a_segment_are_frozen_while_it_is_registered() {
    let (mut vm, block) = with_block();
    let headers = [block, block + NODE_SIZE];
    for header in headers {
        call(&mut vm, "Forge", &[header]).unwrap();
    }
    assert!(listed_nodes(&vm).is_empty());

    // The segment need not end where its last object does.
    let segment = register(&mut vm, block, 2 * NODE_SIZE + 2).unwrap();
    vm.collect(2).unwrap();
    let nodes = listed_nodes(&vm);
    assert_eq!(nodes.len(), headers.len());
    for (node, header) in nodes.iter().zip(headers) {
        assert_eq!(node.address, header + HEADER);
        assert_eq!(node.region, Region::Frozen);
        assert_eq!(node.generation, None);
    }

    call(&mut vm, "Unregister", &[segment]).unwrap();
    assert!(listed_nodes(&vm).is_empty());
    assert_eq!(
        vm.heap().object(block + HEADER).unwrap().region,
        Region::Native
    );
}

#[test]
fn a_reference_can_be_stored_into_a_forged_object() {
    let (mut vm, block) = with_block();
    call(&mut vm, "Forge", &[block]).unwrap();
    let loaded = call(&mut vm, "StoreAndLoad", &[block + HEADER]).unwrap();
    assert_eq!(vm.heap().string(loaded).unwrap(), "literal");
}

#[test]
fn a_bad_segment_is_refused_with_the_reason() {
    let (mut vm, block) = with_block();
    let managed = call(&mut vm, "Managed", &[]).unwrap();
    register(&mut vm, block + 24, 48).unwrap();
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
        assert_fails(register(&mut vm, start, size), reason);
    }
    // Segments may touch.
    register(&mut vm, block, 24).unwrap();
    register(&mut vm, block + 72, 24).unwrap();
}

#[test]
fn a_segment_is_unregistered_once_and_by_its_handle() {
    let refusal = "No registered frozen segment has this handle";
    let (mut vm, block) = with_block();
    let segment = register(&mut vm, block, BLOCK_SIZE).unwrap();
    assert_fails(call(&mut vm, "Unregister", &[block]), refusal);
    call(&mut vm, "Unregister", &[segment]).unwrap();
    register(&mut vm, block, BLOCK_SIZE).unwrap();
    assert_fails(call(&mut vm, "Unregister", &[segment]), refusal);
}

#[test]
fn a_literal_is_frozen_up_to_64_kilobytes() {
    for (length, region) in [
        (32_757, Region::Frozen),
        (32_758, Region::Small),
        (42_486, Region::Large),
    ] {
        let body = format!("{{ ldstr \"{}\" ret }}", "x".repeat(length));
        let declarations = format!(
            ".class P {{ .method static string One() {body} .method static string Other() {body} }}"
        );
        let mut vm = declare(&declarations, Options::default());
        let first = call(&mut vm, "One", &[]).unwrap();
        let literal = vm.watch(first).unwrap();
        vm.collect(2).unwrap();
        let object = vm.heap().get(literal).unwrap();
        assert_eq!(object.region, region);
        assert_eq!(object.address, call(&mut vm, "Other", &[]).unwrap());
    }
}
