//! `--gc-stress`: every allocation collects, moves and poisons, and a local lives only until its
//! last use.

use cilvm::{Options, Value};

use crate::declare;
use crate::programs::assert_prints_as_dotnet;

const PROGRAM: &str = ".class P {
    .field static object sink
    .method static void Allocate() noinlining { ldc.i4.1 newarr uint8 stsfld object P::sink ret }

    .method static int64 ReadStalePointer() {
        .locals init (int64[] numbers, native int pointer)
        ldc.i4.1 newarr int64 stloc numbers
        ldloc numbers ldc.i4.0 ldelema int64 conv.u stloc pointer
        call void P::Allocate()
        ldloc pointer ldind.i8
        ldloc numbers call void [mscorlib]System.GC::KeepAlive(object)
        ret
    }

    .method static bool OutlivesLastUse() {
        .locals init (object LOCAL local)
        ldc.i4.1 newarr int64 stloc local
        USE
        ldloc local newobj instance void [mscorlib]System.WeakReference::.ctor(object)
        call void P::Allocate()
        call void [mscorlib]System.GC::Collect()
        callvirt instance bool [mscorlib]System.WeakReference::get_IsAlive()
        ret
    }
}";

fn call(method: &str, is_stressed: bool, modifier: &str, extra_use: &str) -> Value {
    let text = PROGRAM.replace("LOCAL", modifier).replace("USE", extra_use);
    let results = [true, false].map(|is_on| {
        declare(
            &text,
            Options::default().gc_stress(is_stressed).optimize(is_on),
        )
        .call(method, &[])
        .unwrap()
    });
    assert_eq!(results[0], results[1]);
    results[0].clone()
}

#[test]
fn a_stale_pointer_reads_poison() {
    assert_eq!(call("P::ReadStalePointer", false, "", ""), Value::I64(0));
    assert_eq!(
        call("P::ReadStalePointer", true, "", ""),
        Value::I64(i64::from_le_bytes([0xDD; 8]))
    );
}

#[test]
fn a_local_dies_after_its_last_use_unless_it_is_pinned_or_has_its_address_taken() {
    let outlives = |is_stressed, modifier, extra_use| {
        call("P::OutlivesLastUse", is_stressed, modifier, extra_use)
    };
    assert_eq!(outlives(false, "", ""), Value::Bool(true));
    assert_eq!(outlives(true, "", ""), Value::Bool(false));
    assert_eq!(outlives(true, "pinned", ""), Value::Bool(true));
    assert_eq!(outlives(true, "", "ldloca local pop"), Value::Bool(true));
}

/// The others print generations, or whether something moved.
#[test]
fn programs_that_do_not_watch_the_collector_print_the_same() {
    let names = [
        "class-field-order",
        "dependent-handles",
        "headers",
        "memory-faults",
        "object-layout",
        "old-to-young",
    ];
    for name in names.into_iter().chain([
        "marshalling",
        "reinterpret",
        "stack-and-native-memory",
        "unsafe-library",
    ]) {
        assert_prints_as_dotnet(name, Options::default().gc_stress(true));
    }
}
