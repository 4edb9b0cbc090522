//! `Cilvm.Heap` and `Cilvm.Assert`, called from IL and from C#.

use crate::common::binary::{Outcome, cilvm};
use crate::common::files::read;
use crate::folder::Folder;
use crate::programs::main_with;

const NEW: &str = "newobj instance void [mscorlib]System.Object::.ctor()";

fn run(body: &str) -> Outcome {
    Folder::with_program(main_with(body)).cilvm(&["run", "a.il"])
}

/// `arguments` is the IL that pushes them.
#[track_caller]
fn assert_claim_fails(method: &str, arguments: &str, message: &str) {
    run(&format!(
        "{arguments}\ncall void [cilvm]Cilvm.Assert::{method}"
    ))
    .exits(134)
    .says(message)
    .says("a.il:3:1");
}

#[test]
fn a_false_claim_says_what_was_expected_and_where() {
    assert_claim_fails("Fail(string)", "ldstr \"why\"", "assertion failed: why\n");
    assert_claim_fails(
        "True(bool)",
        "ldc.i4.0",
        "assertion failed: expected true, but got false\n",
    );
    assert_claim_fails(
        "False(bool, string)",
        "ldc.i4.1 ldstr \"is open\"",
        "is open: expected false, but got true\n",
    );
}

#[test]
fn a_false_claim_about_values_shows_them() {
    assert_claim_fails(
        "Equal<int32>(!!0, !!0)",
        "ldc.i4.1 ldc.i4.2",
        "expected 1, but got 2\n",
    );
    assert_claim_fails(
        "Equal<string>(!!0, !!0)",
        "ldstr \"a\" ldnull",
        "expected \"a\", but got null\n",
    );
    assert_claim_fails(
        "Equal<native int>(!!0, !!0)",
        "ldc.i4 16 conv.i ldc.i4 255 conv.i",
        "expected 0x10, but got 0xff\n",
    );
    assert_claim_fails(
        "Equal<object>(!!0, !!0)",
        "ldc.i4.1 box int32 ldc.i8 1 box int64",
        "but got 1 (the System.Int64 at 0x",
    );
    assert_claim_fails(
        "NotEqual<int32>(!!0, !!0)",
        "ldc.i4.1 dup",
        "expected anything but 1, but got 1\n",
    );
}

#[test]
fn a_false_claim_about_identity_names_the_object() {
    let not_null = "expected null, but got the System.Object at 0x";
    assert_claim_fails("Same(object, object)", &format!("ldnull {NEW}"), not_null);
    assert_claim_fails(
        "NotSame(object, object)",
        &format!("{NEW} dup"),
        "expected two different objects",
    );
    assert_claim_fails("Null(object)", NEW, not_null);
    assert_claim_fails(
        "NotNull(object)",
        "ldnull",
        "expected an object, but got null\n",
    );
}

#[test]
fn a_false_claim_about_the_heap_says_what_is_so() {
    let moved = format!("{NEW} pop {NEW} call void [mscorlib]System.GC::Collect()");
    let pinned = format!(".locals (object pinned pin) {NEW} dup stloc pin");
    assert_claim_fails(
        "Moved(object)",
        NEW,
        "expected the System.Object to have moved, but it is where it was allocated\n",
    );
    assert_claim_fails(
        "NotMoved(object)",
        &moved,
        "expected the System.Object not to have moved, but it moved once\n",
    );
    assert_claim_fails(
        "At(native int, object)",
        &format!("ldc.i4.8 conv.i {NEW}"),
        "to be at 0x8, but it is at 0x",
    );
    assert_claim_fails("Pinned(object)", NEW, "to be pinned, but nothing pins it\n");
    assert_claim_fails(
        "NotPinned(object)",
        &pinned,
        "not to be pinned, but it is\n",
    );
}

#[test]
fn no_handler_can_hide_a_false_claim() {
    run(
        ".try { ldc.i4.0 call void [cilvm]Cilvm.Assert::True(bool) leave done }
         catch [mscorlib]System.Object { pop leave done } done:",
    )
    .exits(134)
    .says("assertion failed");
}

#[test]
fn asking_about_what_is_no_object_is_an_error() {
    let forged =
        ".locals (native int bits) ldc.i8 0x123456789ab0 conv.i stloc bits ldloca bits ldind.ref";
    for (result, name) in [
        ("native int", "AddressOf"),
        ("string", "RegionOf"),
        ("bool", "IsPinned"),
        ("int32", "MoveCount"),
    ] {
        let call = format!("call {result} [cilvm]Cilvm.Heap::{name}(object) pop");
        run(&format!("ldnull {call}"))
            .exits(134)
            .says("System.ArgumentNullException");
        run(&format!("{forged} {call}"))
            .exits(134)
            .says("0x123456789ab0");
    }
}

#[test]
fn dump_writes_the_object_to_stdout() {
    let class = ".class Point { .field int32 X .method instance void .ctor() { ret } }";
    let main = main_with(
        "newobj instance void Point::.ctor() dup ldc.i4 4321 stfld int32 Point::X
         call void [cilvm]Cilvm.Heap::Dump(object)",
    );
    let dump = Folder::with_program(format!("{class}{main}"))
        .cilvm(&["run", "a.il"])
        .exits(0)
        .stdout;
    let lines: Vec<String> = dump
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    for line in [
        "Name: Point",
        "Size: 24 (0x18) bytes",
        "Heap: generation 0",
        "8 4 X System.Int32 4321",
    ] {
        assert!(
            lines.contains(&line.to_owned()),
            "{line:?} is not in\n{dump}"
        );
    }
}

#[test]
fn csharp_reaches_every_method_through_the_declarations() {
    for options in [&[][..], &["--no-optimize"]] {
        cilvm(&[&["test", "tests/cli/csharp", "--verify-heap"], options].concat())
            .exits(0)
            .says("1 passed");
    }
}

/// Each public static method of some C#, up to the end of its parameters, in sorted order.
fn signatures(source: &str) -> Vec<String> {
    let mut signatures = Vec::new();
    for line in source.lines() {
        if let Some((_, declaration)) = line.split_once("public static ")
            && let Some((signature, _)) = declaration.split_once(')')
        {
            signatures.push(signature.replace("extern ", ""));
        }
    }
    signatures.sort();
    signatures
}

#[test]
fn the_declarations_match_the_library() {
    let library =
        read("vm/corlib/kernel/Cilvm/Heap.cs") + &read("vm/corlib/kernel/Cilvm/Assert.cs");
    let declared = signatures(&read("csharp/Cilvm.cs"));
    assert!(declared.contains(&"int MoveCount(object value".to_owned()));
    pretty_assertions::assert_eq!(declared, signatures(&library));
}
