//! The programs of `benches/endurance`, scaled down with their heaps.

use cilvm::{Options, Reason, Value};

use crate::machines::{assert_fails, declare, load};

/// The program allocates that many bytes, with pins in the way, and does not run out of memory.
fn assert_endures(program: &str, options: Options, bytes: i64, more_arguments: &[Value]) {
    let mut vm = load(format!("benches/endurance/{program}.il"), options);
    let arguments = [&[Value::I64(bytes)], more_arguments].concat();
    let allocated = vm.call("Program::Run", &arguments).unwrap();
    assert!(allocated.integer().unwrap() >= bytes.into());
    assert!(vm.heap().last_collection().unwrap().objects_pinned > 0);
}

#[test]
fn pinned_locals_do_not_push_the_heap_up() {
    let options = Options::default().max_heap(4 << 20).gen0_size(256 << 10);
    assert_endures("pinned-locals", options, 200 << 20, &[]);
}

#[test]
fn pinned_handles_do_not_push_the_heap_up() {
    for litter in [0, 10, 200] {
        let options = Options::default().max_heap(16 << 20).gen0_size(1 << 20);
        assert_endures("pinned-handles", options, 100 << 20, &[Value::I32(litter)]);
    }
}

#[test]
fn a_long_list_is_marked_without_the_hosts_stack() {
    let mut vm = load("benches/endurance/long-list.il", Options::default());
    let sum = vm.call("Program::Run", &[Value::I32(300_000)]).unwrap();
    assert_eq!(sum, Value::I64(300_000 * 300_001 / 2));
    assert_eq!(vm.heap().last_collection().unwrap().objects_moved, 300_000);
}

#[test]
fn managed_and_native_memory_share_one_limit() {
    let declarations = ".class P {
        .field static object kept
        .method static void Keep(int32 bytes) { ldarg.0 newarr uint8 stsfld object P::kept ret }
        .method static native int Native(int32 bytes) {
            ldarg.0 call native int MARSHAL::AllocHGlobal(int32) ret
        }
    }";
    let mut vm = declare(declarations, Options::default().max_heap(8 << 20));
    let megabytes = |count: i32| [Value::I32(count << 20)];
    vm.call("P::Keep", &megabytes(5)).unwrap();
    assert_fails(vm.call("P::Native", &megabytes(5)), "OutOfMemoryException");
    vm.call("P::Keep", &megabytes(0)).unwrap();
    vm.call("P::Native", &megabytes(5)).unwrap();
    assert_fails(vm.call("P::Keep", &megabytes(5)), "OutOfMemoryException");
}

#[test]
fn finalizers_get_to_free_native_memory_before_it_runs_out() {
    let declarations = ".class Owner {
        .field native int block
        .method instance void .ctor() {
            ldarg.0 ldc.i4 1000000 call native int MARSHAL::AllocHGlobal(int32)
            stfld native int Owner::block ret
        }
        .method family virtual instance void Finalize() {
            ldarg.0 ldfld native int Owner::block call void MARSHAL::FreeHGlobal(native int) ret
        }
        .method static void Abandon() { newobj instance void Owner::.ctor() pop ret }
    }";
    let mut vm = declare(declarations, Options::default().max_heap(8 << 20));
    for _ in 0..40 {
        vm.call("Owner::Abandon", &[]).unwrap();
    }
    assert_eq!(vm.heap().last_collection().unwrap().reason, Reason::Limit);
}
