//! What holds an object still, and what that costs.

use cilvm::{HandleKind, Holder};

use crate::{Outcome, heap_at, paused};

/// The size of the `byte[72]` that the samples drop first.
const GARBAGE: u64 = 96;

#[test]
fn a_pinned_local_holds_its_object_and_a_pointer_does_not() -> Outcome {
    let mut vm = paused("pin-vs-aspointer.il", "before_gc");
    let loose = vm.watch("loose")?;
    let held = vm.watch("held")?;
    let start = vm.address(loose)?;
    vm.assert("loosePointer").points_at("loose.Value");

    vm.run_to("Main", "after_gc")?;
    assert_eq!(vm.heap().collection_count(2), 2);
    vm.assert(loose).moved().is_at(start - GARBAGE);
    vm.assert(loose).is_not_pinned();
    vm.assert(held).was_pinned().is_pinned_by("pin");
    vm.assert("loosePointer").is_at(start + 8);
    vm.assert("heldPointer").points_at("held.Value");

    let fields = ["loosePointer", "&loose.Value", "&held.Value"].map(|path| vm.address(path));
    vm.run()?;
    for field in fields {
        assert!(
            vm.output().contains(&format!("{} ", field?)),
            "{}",
            vm.output()
        );
    }
    Ok(())
}

#[test]
fn clearing_the_pinned_local_lets_the_object_move() -> Outcome {
    let mut vm = paused("unpin.il", "before_gc");
    let buffer = vm.watch("buffer")?;
    vm.run_to("Main", "while_pinned")?;
    vm.assert(buffer).stayed().is_pinned();
    vm.run_to("Main", "released")?;
    vm.assert(buffer).stayed().is_not_pinned();
    vm.run_to("Main", "after_gc")?;
    vm.assert(buffer).moved().is_not_pinned();
    vm.assert(buffer).is_at(format!("address - {GARBAGE}"));
    Ok(())
}

#[test]
fn each_kind_of_handle_does_its_job() -> Outcome {
    let mut vm = paused("handles.il", "before_gc");
    let handles = vm.heap().handles();
    let [weak, normal, pinned] =
        [HandleKind::Weak, HandleKind::Normal, HandleKind::Pinned].map(|kind| {
            let handle = handles.iter().find(|handle| handle.kind == kind).unwrap();
            vm.watch(handle.target).unwrap()
        });
    let place_of_weak = vm.address(weak)?;

    vm.run_to("Main", "after_gc")?;
    vm.assert(weak).is_collected();
    vm.assert(normal).moved().is_at(place_of_weak);
    vm.assert(pinned).was_pinned();
    let pins = vm.object(pinned)?.pins;
    assert!(matches!(&pins[..], [pin] if matches!(pin.holder, Holder::Handle(_))));

    vm.run_to("Main", "freed")?;
    vm.assert(pinned).is_not_pinned();
    assert_eq!(vm.heap().handles(), []);
    Ok(())
}

#[test]
fn pins_leave_gaps_that_close_when_they_end() -> Outcome {
    let mut vm = paused("fragmentation.il", "before_gc");
    let arrays = ["first", "second", "third"].map(|local| vm.watch(local).unwrap());
    let bottom = vm.address("first")? - 1024;
    let [pinned, released] = ["while_pinned", "after_gc"].map(|label| {
        let heap = heap_at(&mut vm, label);
        arrays.map(|array| heap[array].address - bottom)
    });
    assert_eq!(pinned, [1024, 2088, 3152]);
    assert_eq!(released, [0, 40, 80]);
    Ok(())
}

#[test]
fn a_program_sees_its_heap_as_the_api_does() -> Outcome {
    let mut vm = paused("assertions.il", "before_gc");
    let loose = vm.watch("loose")?;
    let held = vm.watch("held")?;
    let start = vm.address(loose)?;

    vm.run_to("Main", "after_gc")?;
    vm.assert(held).stayed().is_at("heldAt");
    assert_eq!(vm.object(held)?.size, 40);
    vm.assert(loose).moved().is_at(start - GARBAGE);
    assert_eq!(vm.run()?, 0);
    Ok(())
}
