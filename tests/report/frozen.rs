//! The literals and the registered segments in each picture.

use pretty_assertions::assert_eq;

use crate::data::Page;
use crate::{PINNING, page_of, vm_for_text};

#[test]
fn the_frozen_heap_lists_the_programs_literals() {
    let page = page_of(PINNING);
    let [literals] = &page.frozen(&page.heap_at_end())[..] else {
        panic!("the sample registers no segment")
    };
    assert!(literals.contains(r#"after GC" "AsPointer" "pinned local""#));
}

#[test]
fn each_picture_has_the_frozen_heap_of_its_own_time() {
    let page = page_of("tests/report/programs/changing-segment.il");
    let pictures = page.collections();
    let frozen = |index: usize| page.frozen(&pictures[index]);
    assert_eq!(frozen(0), [r#"own "cat""#, r#"registered "cat""#]);
    assert_eq!(frozen(1), [r#"own "hat""#, r#"registered "bat""#]);
    assert_eq!(frozen(2), [r#"own "hat""#, r#"unregistered "rat""#]);
    assert_eq!(page.frozen(&page.heap_at_end()), [r#"own "hat""#]);
}

#[test]
fn a_segment_that_no_collection_sees_is_listed() {
    let page = page_of("tests/report/programs/short-lived-segment.il");
    let frozen = page.frozen(&page.heap_at_end());
    assert!(frozen[1].starts_with(r#"unregistered "abcdef"#));
}

#[test]
fn more_segments_than_are_listed_are_counted() {
    let text = ".method static void Main() { .entrypoint .locals init (int32 i, native int segment)
      next:
        ldc.i4 32  conv.i
        call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(native int)
        ldc.i4 32  conv.i
        call native int [mscorlib]System.GC::_RegisterFrozenSegment(native int, native int)
        stloc segment
        ldloc i  ldc.i4.1  and  brfalse kept
        ldloc segment  call void [mscorlib]System.GC::_UnregisterFrozenSegment(native int)
      kept:
        ldloc i  ldc.i4.1  add  dup  stloc i  ldc.i4 100  blt next
        ret }";
    let page = Page::of(vm_for_text(text));
    let end = page.heap_at_end();
    assert_eq!(page.frozen(&end).len(), 1 + 16 + 16);
    assert_eq!(end.figure("segmentsOmitted"), 100 - 16 - 16);
}
