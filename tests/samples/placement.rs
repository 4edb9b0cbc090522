//! Objects that live outside the small object heap.

use cilvm::{Region, Value};

use crate::{address_in, heap_at, paused};

#[test]
fn a_literal_is_frozen_and_a_built_string_is_not() {
    let mut vm = paused("frozen-literals.il", "before_gc");
    let [frozen, again, built] =
        ["frozen", "again", "built"].map(|local| vm.watch_local(local).unwrap());
    let before = vm.heap().snapshot();
    let after = heap_at(&mut vm, "after_gc");

    assert_eq!(after[frozen].region, Region::Frozen);
    assert_eq!(after[frozen].generation, None);
    assert_eq!(
        [after[frozen].address, after[again].address],
        [before[frozen].address; 2]
    );
    assert_eq!(after[built].region, Region::Small);
    assert_eq!(after[built].generation, Some(1));
    assert!(after[built].address < before[built].address);
    assert_eq!(vm.heap().string(after[built].address).unwrap(), "hello");
}

#[test]
fn a_registered_segment_is_part_of_the_frozen_heap() {
    let mut vm = paused("frozen-segment.il", "registered");
    let block = address_in(&mut vm, "block");
    let handle = address_in(&mut vm, "segment");
    let text = vm.watch_local("text").unwrap();

    let segment = vm
        .heap()
        .segments()
        .into_iter()
        .find(|segment| segment.id == handle)
        .unwrap();
    assert_eq!(segment.region, Region::Frozen);
    assert_eq!(segment.begin, block + 8);
    assert_eq!(segment.size(), 0x2000a);

    let heap = heap_at(&mut vm, "after_gc");
    assert_eq!(heap[text].address, block + 8);
    assert_eq!(heap[text].region, Region::Frozen);
    assert_eq!(heap[text].length, Some(65_534));
    assert!(heap.objects().contains(&heap[text]));
    assert!(vm.heap().string(block + 8).unwrap().starts_with("abc"));
    let printed = format!(
        "block       {:#x}\nfirst char  {:#x} 'a'\nsegment     {:#x}\n",
        block.0,
        block.0 + 20,
        handle.0
    );
    assert_eq!(vm.output(), printed);

    assert_eq!(
        heap_at(&mut vm, "unregistered")[text].region,
        Region::Native
    );
    assert!(
        vm.heap()
            .segments()
            .iter()
            .all(|segment| segment.id != handle)
    );
}

#[test]
fn a_forged_object_stays_in_its_block() {
    let mut vm = paused("forged-object.il", "before_gc");
    let block = address_in(&mut vm, "block");
    let square = vm.watch_local("square").unwrap();
    let square = &heap_at(&mut vm, "after_gc")[square];

    assert_eq!(square.address, block + 8);
    assert_eq!(square.region, Region::Native);
    assert_eq!(square.generation, None);
    assert_eq!(square.type_name, "Square");
    assert_eq!(square.size, 24);
    let side = &vm.fields(square.address).unwrap()[0];
    assert_eq!(side.name, "Side");
    assert_eq!(side.offset, 8);
    assert_eq!(&side.value, &Value::I32(7));
}

#[test]
fn large_objects_move_on_request_and_the_pinned_heap_never() {
    let mut vm = paused("pinned-heap.il", "before_gc");
    let arrays = ["small", "large", "still"].map(|local| vm.watch_local(local).unwrap());
    let before = vm.heap().snapshot();
    assert_eq!(
        arrays.map(|array| before[array].region),
        [Region::Small, Region::Large, Region::Pinned]
    );
    assert_eq!(
        arrays.map(|array| before[array].generation),
        [Some(0), Some(2), Some(2)]
    );
    assert_eq!(
        arrays.map(|array| before[array].is_pinned()),
        [false, false, true]
    );

    let distances = ["after_gc", "after_compaction"].map(|label| {
        let heap = heap_at(&mut vm, label);
        arrays.map(|array| before[array].address - heap[array].address)
    });
    assert_eq!(distances, [[96, 0, 0], [96, 100_024, 0]]);
}
