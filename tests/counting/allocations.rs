//! The objects, bytes and collections of `Statistics`, and when they count from.

use std::time::Duration;

use cilvm::{Options, Vm};

use crate::{counting, machine};

/// `Churn` makes small and large arrays, and pins every hundredth small one for good.
const CHURN: &str = "
    .method static void Churn(int32 rounds) {
    again:
        ldc.i4.8 newarr uint8
        ldarg rounds ldc.i4 100 rem brtrue drop
        dup ldc.i4.3 call valuetype System.Runtime.InteropServices.GCHandle
            System.Runtime.InteropServices.GCHandle::Alloc(
                object, valuetype System.Runtime.InteropServices.GCHandleType)
        pop
        ldc.i4 100000 newarr uint8 pop
    drop:
        pop
        ldarg rounds ldc.i4.1 sub dup starg rounds brtrue again
        ret
    }";

fn churn(vm: &mut Vm, rounds: i32) {
    vm.call("Churn", &[rounds.into()]).unwrap();
}

#[test]
fn every_object_is_counted_once_through_any_collections() {
    for options in [
        Options::default(),
        Options::default().gen0_size(1 << 10),
        Options::default().gc_stress(true),
    ] {
        let mut vm = machine(CHURN, options);
        churn(&mut vm, 150);
        vm.record_statistics();
        churn(&mut vm, 1000);
        vm.collect(2).unwrap();
        churn(&mut vm, 1000);
        let statistics = vm.statistics().unwrap();
        assert_eq!(statistics.objects_allocated, 2000 + 20);
        assert_eq!(statistics.bytes_allocated, 2000 * 32 + 20 * 100_024);
    }
}

#[test]
fn statistics_count_from_when_they_are_asked_for() {
    let mut vm = machine(CHURN, counting());
    vm.record_statistics();
    churn(&mut vm, 500);
    vm.collect(1).unwrap();
    assert_eq!(vm.statistics().unwrap().collections, [0, 1, 0]);

    vm.record_statistics();
    let fresh = vm.statistics().unwrap();
    assert_eq!(fresh.time, Duration::ZERO);
    assert_eq!(fresh.instructions, Some(0));
    assert_eq!(fresh.collections, [0; 3]);
    assert_eq!(fresh.objects_allocated, 0);
    assert_eq!(fresh.bytes_allocated, 0);
    assert_eq!(fresh.bytes_moved, 0);
    assert_eq!(fresh.peak_bytes_in_use, fresh.bytes_in_use);

    churn(&mut vm, 1);
    let one_round = vm.statistics().unwrap();
    assert_eq!(one_round.instructions, Some(14));
    assert_eq!(one_round.bytes_allocated, 32);
}
