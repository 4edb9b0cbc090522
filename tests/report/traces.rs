//! The traces and the statistics.

use cilvm::Options;
use pretty_assertions::assert_eq;

use crate::{MARKUP, PINNING, line_of, vm_for, vm_for_text};

#[test]
fn a_collection_names_what_moved_and_what_was_pinned() {
    let mut twin = vm_for(PINNING, Options::default());
    let mut address_at = |label| {
        twin.run_to("Program::Main", label).unwrap();
        ["loose", "held"].map(|name| twin.local(name).unwrap().address().unwrap())
    };
    let [from, held] = address_at("before_gc");
    let [to, _] = address_at("after_gc");

    let mut vm = vm_for(PINNING, Options::default());
    vm.trace_collections();
    vm.run().unwrap();
    let cause = format!(
        "gen 2, requested at {PINNING}:{}:5",
        line_of(PINNING, "System.GC::Collect")
    );
    let expected = format!(
        "gc 1 ({cause}): 96 bytes freed, 48 bytes kept, 1 moved, 1 pinned, 96 bytes lost to pins
  moved  Counter `loose` from {from} to {to}
  pinned Counter `held` at {held}, by local `pin` of Program::Main
gc 2 ({cause}): 0 bytes freed, 48 bytes kept, 0 moved, 1 pinned, 96 bytes lost to pins
  pinned Counter `held` at {held}, by local `pin` of Program::Main
"
    );
    assert_eq!(vm.error_output(), expected);
}

#[test]
fn instructions_come_in_order_with_their_stack_and_depth() {
    let text = "\
.method static int32 Main() { .entrypoint
  ldc.i4 21
  call int32 Twice(int32)
  ret }
.method static int32 Twice(int32 n) {
  ldarg n
  ldc.i4.2
  mul
  ret }";
    let mut vm = vm_for_text(text);
    assert_eq!(vm.run_tracing_instructions().unwrap(), 42);
    let expected = "\
il a.il:2:3\tMain: ldc.i4 21
il a.il:3:3\tMain: call int32 Twice(int32)  [21]
il a.il:6:3\t  Twice: ldarg n
il a.il:7:3\t  Twice: ldc.i4.2  [21]
il a.il:8:3\t  Twice: mul  [21, 2]
il a.il:9:3\t  Twice: ret  [42]
il a.il:4:3\tMain: ret  [42]
";
    assert_eq!(vm.error_output(), expected);
}

#[test]
fn names_cannot_steer_the_terminal() {
    let mut vm = vm_for(MARKUP, Options::default());
    vm.trace_collections();
    vm.run_tracing_instructions().unwrap_err();
    let trace = vm.error_output();
    assert!(trace.contains(r"`<i>\u{1b}[31m` from"), "{trace}");
    assert!(trace.contains(r"<b>\u{1b}[2J: throw"), "{trace}");
    assert!(!trace.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')));
}

#[test]
fn statistics_add_up_the_collections() {
    let mut vm = vm_for(PINNING, Options::default());
    assert_eq!(vm.statistics(), None);
    vm.record_statistics();
    vm.run_to("Program::Main", "after_gc").unwrap();
    let totals = vm.statistics().unwrap();
    assert_eq!(totals.collections, [0, 0, 2]);
    assert_eq!(totals.bytes_allocated, 144);
    assert_eq!(totals.bytes_in_use, 48);
    assert_eq!(totals.peak_bytes_in_use, 144);
    assert_eq!(totals.objects_moved, 1);
    assert_eq!(totals.bytes_moved, 24);
    assert_eq!(totals.peak_objects_pinned, 1);
    assert_eq!(totals.bytes_lost_to_pins, 192);
    assert_eq!(totals.peak_bytes_lost_to_pins, 96);
}

/// The samples print addresses and generations, so any disturbance shows.
#[test]
fn watching_changes_nothing_that_a_program_sees() {
    for name in [
        "pin-vs-aspointer",
        "fragmentation",
        "generations",
        "pinned-heap",
        "finalizers",
        "handles",
    ] {
        for is_stressed in [false, true] {
            let path = format!("il-samples/{name}.il");
            let options = Options::default().gc_stress(is_stressed);
            let mut plain = vm_for(&path, options.clone());
            let mut watched = vm_for(&path, options);
            watched.record_report();
            watched.trace_collections();
            assert_eq!(
                watched.run_tracing_instructions().ok(),
                plain.run().ok(),
                "{name}"
            );
            assert_eq!(
                watched.output(),
                plain.output(),
                "{name}, stress {is_stressed}"
            );
        }
    }
}
