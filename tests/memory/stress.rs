//! `--gc-stress`: every allocation collects, moves and poisons, and a local lives only until its
//! last use.

use cilvm::{Options, Value};

use crate::machines::declare;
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
        .locals init (object MODIFIER local)
        ldc.i4.1 newarr int64 stloc local
        EXTRA_USE
        ldloc local newobj instance void [mscorlib]System.WeakReference::.ctor(object)
        call void P::Allocate()
        call void [mscorlib]System.GC::Collect()
        callvirt instance bool [mscorlib]System.WeakReference::get_IsAlive()
        ret
    }
}";

/// The arguments are IL: a modifier of the local in `OutlivesLastUse`, and one more use of it.
fn program(modifier: &str, extra_use: &str) -> String {
    PROGRAM
        .replace("MODIFIER", modifier)
        .replace("EXTRA_USE", extra_use)
}

/// Calls the method with and without the optimiser, which must make no difference.
fn call(declarations: &str, method: &str, options: Options) -> Value {
    let result = |options| declare(declarations, options).call(method, &[]).unwrap();
    let optimised = result(options.clone());
    assert_eq!(result(options.optimize(false)), optimised);
    optimised
}

fn stressed() -> Options {
    Options::default().gc_stress(true)
}

#[test]
fn a_stale_pointer_reads_poison() {
    let read = |options| call(&program("", ""), "P::ReadStalePointer", options);
    assert_eq!(read(Options::default()), Value::I64(0));
    assert_eq!(read(stressed()), Value::I64(i64::from_le_bytes([0xDD; 8])));
}

#[test]
fn a_local_dies_after_its_last_use_unless_it_is_pinned_or_has_its_address_taken() {
    let plain = program("", "");
    let pinned = program("pinned", "");
    let address_taken = program("", "ldloca local pop");
    let outlives = |program, options| call(program, "P::OutlivesLastUse", options);
    assert_eq!(outlives(&plain, Options::default()), Value::Bool(true));
    assert_eq!(outlives(&plain, stressed()), Value::Bool(false));
    assert_eq!(outlives(&pinned, stressed()), Value::Bool(true));
    assert_eq!(outlives(&address_taken, stressed()), Value::Bool(true));
}

/// The other programs print generations, or whether something moved.
#[test]
fn programs_that_do_not_watch_the_collector_print_the_same() {
    for name in [
        "class-field-order",
        "dependent-handles",
        "headers",
        "marshalling",
        "memory-faults",
        "object-layout",
        "old-to-young",
        "reinterpret",
        "stack-and-native-memory",
        "unsafe-library",
    ] {
        assert_prints_as_dotnet(name, stressed());
    }
}
