//! Objects that live outside the small object heap.

use cilvm::{Region, Value};

use crate::{Outcome, heap_at, paused};

#[test]
fn a_literal_is_frozen_and_a_built_string_is_not() -> Outcome {
    let mut vm = paused("frozen-literals.il", "before_gc");
    let frozen = vm.watch("frozen")?;
    let built = vm.watch("built")?;

    vm.run_to("Main", "after_gc")?;
    vm.assert(frozen).is_frozen().stayed().is_at("again");
    assert_eq!(vm.object(frozen)?.generation, None);
    vm.assert(built)
        .is_in(Region::Small)
        .is_in_generation(1)
        .moved();
    let built = vm.address(built)?;
    assert_eq!(vm.heap().string(built).unwrap(), "hello");
    Ok(())
}

#[test]
fn a_registered_segment_is_part_of_the_frozen_heap() -> Outcome {
    let mut vm = paused("frozen-segment.il", "registered");
    let block = vm.address("block")?;
    let handle = vm.address("segment")?;
    let text = vm.watch("text")?;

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
    vm.assert(text).is_frozen().stayed().is_at("block + 8");
    vm.assert("block + 20").points_at("text[0]");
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

    vm.run_to("Main", "unregistered")?;
    vm.assert(text).is_in(Region::Native);
    assert!(
        vm.heap()
            .segments()
            .iter()
            .all(|segment| segment.id != handle)
    );
    Ok(())
}

#[test]
fn a_forged_object_stays_in_its_block() -> Outcome {
    let mut vm = paused("forged-object.il", "before_gc");
    let square = vm.watch("square")?;

    vm.run_to("Main", "after_gc")?;
    vm.assert(square).is_in(Region::Native).stayed();
    vm.assert(square).is_at("block + 8");
    vm.assert("block + 16").points_at("square.Side");
    assert_eq!(vm.value("square.Side")?, Value::I32(7));
    let square = vm.object(square)?;
    assert_eq!(square.generation, None);
    assert_eq!(square.type_name, "Square");
    assert_eq!(square.size, 24);
    Ok(())
}

#[test]
fn large_objects_move_on_request_and_the_pinned_heap_never() -> Outcome {
    let mut vm = paused("pinned-heap.il", "before_gc");
    let small = vm.watch("small")?;
    let large = vm.watch("large")?;
    let still = vm.watch("still")?;
    vm.assert(small).is_in(Region::Small).is_in_generation(0);
    vm.assert(large).is_in(Region::Large).is_in_generation(2);
    vm.assert(still).is_in(Region::Pinned).is_in_generation(2);
    let before = vm.heap().snapshot();

    vm.run_to("Main", "after_gc")?;
    vm.assert(small)
        .is_not_pinned()
        .is_at(before[small].address - 96);
    vm.assert(large).is_not_pinned().stayed();

    vm.run_to("Main", "after_compaction")?;
    vm.assert(small).is_at(before[small].address - 96);
    vm.assert(large).is_at(before[large].address - 100_024);
    vm.assert(still).is_pinned().stayed();
    Ok(())
}
