//! The instructions that pin an object, and those that store into an old one or a static.

use cilvm::{Address, ObjectInfo, Options, Value, Vm};

use crate::machines::{declare, load};

/// Each method in it returns whether its object has moved.
const PINNED_LOCALS: &str = "tests/memory/il/pinned-locals.il";
/// Each method of its `Stores` returns the address of the slot that it has stored into.
const STORES: &str = "tests/memory/il/stores.il";

/// Runs `test` on a fresh machine for each method of the class, with and without the optimiser.
fn for_each_method(file: &str, class: &str, test: impl Fn(&mut Vm, &str)) {
    let mut methods = load(file, Options::default()).method_names();
    methods.retain(|name| name.starts_with(&format!("{class}::")));
    assert!(!methods.is_empty());
    for method in methods {
        for optimizes in [true, false] {
            let mut vm = load(file, Options::default().optimize(optimizes));
            test(&mut vm, &method);
        }
    }
}

#[test]
fn a_pinned_reference_or_byref_holds_the_whole_object() {
    for_each_method(PINNED_LOCALS, "Holds", |vm, method| {
        let has_moved = vm.call(method, &[]).unwrap();
        assert_eq!(has_moved, Value::Bool(false), "{method}");
    });
}

#[test]
fn no_other_local_pins() {
    for_each_method(PINNED_LOCALS, "Releases", |vm, method| {
        let has_moved = vm.call(method, &[]).unwrap();
        assert_eq!(has_moved, Value::Bool(true), "{method}");
    });
}

fn object_in(vm: &Vm, slot: Address) -> Option<ObjectInfo> {
    let bytes = vm.heap().read(slot, 8)?.try_into().unwrap();
    vm.heap().object(Address(u64::from_le_bytes(bytes)))
}

#[test]
fn every_store_into_an_old_object_is_remembered() {
    for_each_method(STORES, "Stores", |vm, method| {
        vm.call("Old::Prepare", &[]).unwrap();
        // Each collection promotes by one generation.
        vm.collect(2).unwrap();
        vm.collect(2).unwrap();
        let slot = vm.call(method, &[]).unwrap().address().unwrap();
        let holder = vm.heap().object_containing(slot).unwrap();
        assert_eq!(holder.generation, Some(2), "{method}");

        let born_at = object_in(vm, slot).expect(method).address;
        for (collected, promoted_to) in [(0, 1), (0, 1), (1, 2)] {
            vm.collect(collected).unwrap();
            let object = object_in(vm, slot).expect(method);
            assert_eq!(object.type_name, "System.Int32", "{method}");
            assert_eq!(object.generation, Some(promoted_to), "{method}");
            assert!(object.address < born_at, "{method}");
        }
    });
}

#[test]
fn small_statics_lie_side_by_side() {
    let declarations = ".class Flags {
        .field static int16 low
        .field static int16 high
        .method static int32 Both() {
            ldc.i4.1 stsfld int16 Flags::low
            ldc.i4.2 stsfld int16 Flags::high
            ldsflda int16 Flags::low ldind.i4 ret
        }
    }";
    let mut vm = declare(declarations, Options::default());
    assert_eq!(vm.call("Flags::Both", &[]).unwrap(), Value::I32(0x2_0001));
}
