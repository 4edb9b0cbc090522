//! What holds an object still, and what that costs.

use cilvm::{HandleKind, Holder, ObjectInfo};

use crate::{address_in, heap_at, paused};

/// The size of the `byte[72]` that the samples drop first.
const GARBAGE: u64 = 96;

fn pinning_locals(object: &ObjectInfo) -> Vec<&str> {
    let mut names = Vec::new();
    for pin in &object.pins {
        let Holder::Local { name, .. } = &pin.holder else {
            panic!("{} is no local", pin.holder)
        };
        names.push(name.as_str());
    }
    names
}

#[test]
fn a_pinned_local_holds_its_object_and_a_pointer_does_not() {
    let mut vm = paused("pin-vs-aspointer.il", "before_gc");
    let loose = vm.watch_local("loose").unwrap();
    let held = vm.watch_local("held").unwrap();
    let before = vm.heap().snapshot();
    let after = heap_at(&mut vm, "after_gc");

    assert_eq!(vm.heap().collection_count(2), 2);
    assert_eq!(after[loose].address, before[loose].address - GARBAGE);
    assert_eq!(after[held].address, before[held].address);
    assert!(pinning_locals(&after[loose]).is_empty());
    assert_eq!(pinning_locals(&after[held]), ["pin"]);

    assert_eq!(
        address_in(&mut vm, "loosePointer"),
        before[loose].address + 8
    );
    assert_eq!(address_in(&mut vm, "heldPointer"), after[held].address + 8);
    vm.run().unwrap();
    for object in [&before[loose], &after[loose], &after[held]] {
        let field = format!("{:#x} ", object.address.0 + 8);
        assert!(vm.output().contains(&field), "{}", vm.output());
    }
}

#[test]
fn clearing_the_pinned_local_lets_the_object_move() {
    let mut vm = paused("unpin.il", "before_gc");
    let buffer = vm.watch_local("buffer").unwrap();
    let start = address_in(&mut vm, "buffer");
    let seen = ["while_pinned", "released", "after_gc"].map(|label| {
        let heap = heap_at(&mut vm, label);
        (heap[buffer].address, heap[buffer].is_pinned())
    });
    assert_eq!(
        seen,
        [(start, true), (start, false), (start - GARBAGE, false)]
    );
}

#[test]
fn each_kind_of_handle_does_its_job() {
    let mut vm = paused("handles.il", "before_gc");
    let handles = vm.heap().handles();
    let [weak, normal, pinned] =
        [HandleKind::Weak, HandleKind::Normal, HandleKind::Pinned].map(|kind| {
            let handle = handles.iter().find(|handle| handle.kind == kind).unwrap();
            vm.watch(handle.target).unwrap()
        });
    let before = vm.heap().snapshot();
    let after = heap_at(&mut vm, "after_gc");

    assert_eq!(after.get(weak), None);
    assert_eq!(after[normal].address, before[weak].address);
    assert_eq!(after[pinned].address, before[pinned].address);
    assert!(matches!(&after[pinned].pins[..], [pin] if matches!(pin.holder, Holder::Handle(_))));

    assert!(!heap_at(&mut vm, "freed")[pinned].is_pinned());
    assert_eq!(vm.heap().handles(), []);
}

#[test]
fn pins_leave_gaps_that_close_when_they_end() {
    let mut vm = paused("fragmentation.il", "before_gc");
    let arrays = ["first", "second", "third"].map(|local| vm.watch_local(local).unwrap());
    let bottom = address_in(&mut vm, "first") - 1024;
    let [pinned, released] = ["while_pinned", "after_gc"].map(|label| {
        let heap = heap_at(&mut vm, label);
        arrays.map(|array| heap[array].address - bottom)
    });
    assert_eq!(pinned, [1024, 2088, 3152]);
    assert_eq!(released, [0, 40, 80]);
}

#[test]
fn a_program_sees_its_heap_as_the_api_does() {
    let mut vm = paused("assertions.il", "before_gc");
    let loose = vm.watch_local("loose").unwrap();
    let held = vm.watch_local("held").unwrap();
    let before = vm.heap().snapshot();
    let after = heap_at(&mut vm, "after_gc");

    assert_eq!(address_in(&mut vm, "heldAt"), after[held].address);
    assert_eq!(after[held].size, 40);
    assert_eq!(after[loose].address, before[loose].address - GARBAGE);
    assert_eq!(vm.run().unwrap(), 0);
}
