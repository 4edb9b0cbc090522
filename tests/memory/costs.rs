//! Memory, collections and copying stay in step with the work. These tests count, and time nothing.

use std::collections::VecDeque;

use cilvm::{Error, HazardKind, Options, Value, Vm};

use crate::machines::{assert_fails, declare};

const DECLARATIONS: &str = ".class P {
    .method static uint8[] Bytes(int32 count) { ldarg count newarr uint8 ret }

    // Leaves a small array pinned for ever.
    .method static void Pin() {
        ldc.i4.8 newarr uint8 ldc.i4.3
        call valuetype HANDLE HANDLE::Alloc(object, valuetype HANDLE_KIND) pop ret
    }
    .method static native int Allocate(int32 size) {
        ldarg size call native int MARSHAL::AllocHGlobal(int32) ret
    }
    .method static native int Resize(native int block, native int size) {
        ldarg block ldarg size call native int MARSHAL::ReAllocHGlobal(native int, native int) ret
    }
    .method static void Mark(native int block, int32 at) {
        ldarg block ldarg at add ldc.i4.1 stind.i1 ret
    }

    // Resizes a block of 8000 bytes twice, by one step each time, and writes through the pointer
    // from before the second.
    .method static void WriteAfterSteps(int32 step, int32 at) {
        .locals init (native int block)
        ldc.i4 8000 call native int P::Allocate(int32)
        ldc.i4 8000 ldarg step add conv.i
        call native int P::Resize(native int, native int) stloc block
        ldloc block ldc.i4 8000 ldarg step add ldarg step add conv.i
        call native int P::Resize(native int, native int) pop
        ldloc block ldarg at call void P::Mark(native int, int32) ret
    }
}";

fn machine(options: Options) -> Vm {
    declare(DECLARATIONS, options)
}

/// The array stays alive for as long as the value does.
fn bytes(vm: &mut Vm, count: i32) -> Result<Value, Error> {
    vm.call("P::Bytes", &[count.into()])
}

fn arrays(vm: &mut Vm, count: usize, length: i32) -> Result<Vec<Value>, Error> {
    (0..count).map(|_| bytes(vm, length)).collect()
}

#[test]
fn the_gap_below_a_pin_is_free_memory() -> Result<(), Error> {
    let mut vm = machine(Options::default().max_heap(16 << 20));
    let rows = arrays(&mut vm, 150, 80_000)?;
    vm.call("P::Pin", &[])?;
    drop(rows);
    vm.collect(2)?;
    let large = bytes(&mut vm, 12 << 20)?;

    // What goes into the gap still counts.
    assert_fails(arrays(&mut vm, 100, 80_000), "OutOfMemoryException");
    drop(large);
    vm.call("P::Allocate", &[(12 << 20).into()])?;
    Ok(())
}

#[test]
fn a_gap_is_found_behind_many_that_are_too_small() -> Result<(), Error> {
    const WIDE: usize = 350;
    let mut vm = machine(Options::default().gen0_size(64 << 10));
    let mut fillers = Vec::new();
    for index in 0..400 {
        let size = if index == WIDE { 50_000 } else { 1100 };
        fillers.push(bytes(&mut vm, size)?);
        vm.call("P::Pin", &[])?;
    }
    vm.collect(2)?;
    let wide_gap = fillers[WIDE].address();
    drop(fillers);
    for generation in [2, 0, 0, 1] {
        vm.collect(generation)?;
        assert_eq!(bytes(&mut vm, 2000)?.address(), wide_gap);
    }
    Ok(())
}

#[test]
fn asking_for_young_collections_starves_no_older_generation() -> Result<(), Error> {
    for generation in [0, 1] {
        let mut vm = machine(Options::default().gen0_size(64 << 10));
        let mut recent = VecDeque::new();
        for _ in 0..500 {
            recent.push_back(bytes(&mut vm, 10_000)?);
            if recent.len() > 3 {
                recent.pop_front();
            }
            assert_eq!(vm.collect(generation)?.generation, generation);
            let in_use: u64 = vm.heap().objects().map(|object| object.size).sum();
            assert!(in_use < 1 << 20, "{in_use} bytes are in use");
        }
    }
    Ok(())
}

#[test]
fn short_lived_objects_in_a_nearly_full_heap_need_only_young_collections() -> Result<(), Error> {
    let mut vm = machine(Options::default().max_heap(8 << 20));
    let _old = bytes(&mut vm, (8 << 20) - 200_000)?;
    vm.collect(2)?;
    let before = vm.heap().collection_count(2);
    for _ in 0..500 {
        bytes(&mut vm, 10_000)?;
    }
    assert!(vm.heap().collection_count(0) > 20);
    assert_eq!(vm.heap().collection_count(2), before);
    Ok(())
}

#[test]
fn blocks_that_change_in_small_steps_are_seldom_copied() -> Result<(), Error> {
    const STEP: i32 = 16;
    const LARGEST: i32 = 4000 * STEP;
    const LAST: i32 = LARGEST / 4;
    let mut vm = machine(Options::default().max_heap(1 << 20));
    // Each of the two is in the way of the other's growth.
    let mut blocks = [
        vm.call("P::Allocate", &[8.into()])?,
        vm.call("P::Allocate", &[8.into()])?,
    ];
    let growing = (STEP..=LARGEST).step_by(STEP as usize);
    let shrinking = (LAST..LARGEST).step_by(STEP as usize).rev();
    let mut copied = 0;
    for size in growing.chain(shrinking) {
        for block in &mut blocks {
            let resized = vm.call("P::Resize", &[block.clone(), size.into()])?;
            if resized != *block {
                copied += size;
            }
            *block = resized;
            vm.call("P::Mark", &[block.clone(), (size - 1).into()])?;
        }
    }
    assert!(copied < 40 * LARGEST, "{copied} bytes were copied");
    for block in blocks {
        let contents = vm
            .heap()
            .read(block.address().unwrap(), LAST as u64)
            .unwrap();
        assert!(
            contents
                .chunks(STEP as usize)
                .all(|step| step.ends_with(&[1]))
        );
    }
    Ok(())
}

#[test]
fn check_knows_whether_a_resized_block_has_moved() {
    let found = |step: i32, at: i32| {
        let mut vm = machine(Options::default().check(true));
        let outcome = vm.call("P::WriteAfterSteps", &[step.into(), at.into()]);
        let kind = vm.findings().first().map(|finding| finding.kind);
        assert_eq!(outcome.is_err(), kind.is_some());
        kind
    };
    assert_eq!(found(16, 8031), None);
    assert_eq!(found(16, 8032), Some(HazardKind::OutOfBounds));
    assert_eq!(found(-16, 7968), Some(HazardKind::OutOfBounds));
    assert_eq!(found(8000, 0), Some(HazardKind::UseAfterFree));
}
