//! `Cilvm.Heap` and `Cilvm.Assert`, called from IL and from C#.

use crate::{Folder, Outcome, cilvm, main_with};

const NEW: &str = "newobj instance void [mscorlib]System.Object::.ctor()";

fn run(body: &str) -> Outcome {
    Folder::of(&[("a.il", &main_with(body))]).cilvm(&["run", "a.il"])
}

#[test]
fn a_false_claim_says_what_was_expected_and_where() {
    let moved = format!("{NEW} pop {NEW} call void [mscorlib]System.GC::Collect()");
    let pinned = format!(".locals (object pinned pin) {NEW} dup stloc pin");
    let boxed = "ldc.i4.1 box int32 ldc.i8 1 box int64";
    for (arguments, method, message) in [
        ("ldstr \"why\"", "Fail(string)", "assertion failed: why\n"),
        (
            "ldc.i4.0",
            "True(bool)",
            "assertion failed: expected true, but got false\n",
        ),
        (
            "ldc.i4.1 ldstr \"is open\"",
            "False(bool, string)",
            "is open: expected false, but got true\n",
        ),
        (
            "ldc.i4.1 ldc.i4.2",
            "Equal<int32>(!!0, !!0)",
            "expected 1, but got 2\n",
        ),
        (
            "ldstr \"a\" ldnull",
            "Equal<string>(!!0, !!0)",
            "expected \"a\", but got null\n",
        ),
        (
            "ldc.i4 16 conv.i ldc.i4 255 conv.i",
            "Equal<native int>(!!0, !!0)",
            "expected 0x10, but got 0xff\n",
        ),
        (
            boxed,
            "Equal<object>(!!0, !!0)",
            "but got 1 (the System.Int64 at 0x",
        ),
        (
            "ldc.i4.1 dup",
            "NotEqual<int32>(!!0, !!0)",
            "expected anything but 1, but got 1\n",
        ),
        (
            &format!("ldnull {NEW}"),
            "Same(object, object)",
            "expected null, but got the System.Object at 0x",
        ),
        (
            &format!("{NEW} dup"),
            "NotSame(object, object)",
            "expected two different objects",
        ),
        (
            NEW,
            "Null(object)",
            "expected null, but got the System.Object at 0x",
        ),
        (
            "ldnull",
            "NotNull(object)",
            "expected an object, but got null\n",
        ),
        (
            NEW,
            "Moved(object)",
            "expected the System.Object to have moved, but it is where it was allocated\n",
        ),
        (
            &moved,
            "NotMoved(object)",
            "expected the System.Object not to have moved, but it moved once\n",
        ),
        (
            &format!("ldc.i4.8 conv.i {NEW}"),
            "At(native int, object)",
            "to be at 0x8, but it is at 0x",
        ),
        (NEW, "Pinned(object)", "to be pinned, but nothing pins it\n"),
        (
            &pinned,
            "NotPinned(object)",
            "not to be pinned, but it is\n",
        ),
    ] {
        run(&format!(
            "{arguments}\ncall void [cilvm]Cilvm.Assert::{method}"
        ))
        .exits(134)
        .says(message)
        .says("a.il:3:1");
    }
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
    let program = ".class Point { .field int32 X .method instance void .ctor() { ret } }"
        .to_owned()
        + &main_with(
            "newobj instance void Point::.ctor() dup ldc.i4 4321 stfld int32 Point::X
             call void [cilvm]Cilvm.Heap::Dump(object)",
        );
    let dump = Folder::of(&[("a.il", &program)])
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

#[test]
fn the_declarations_match_the_library() {
    let signatures = |text: &str| -> Vec<String> {
        let methods = text
            .lines()
            .filter_map(|line| line.split_once("public static ")?.1.split_once(')'));
        let mut methods: Vec<_> = methods
            .map(|(method, _)| method.replace("extern ", ""))
            .collect();
        methods.sort();
        methods
    };
    let library = [
        include_str!("../../vm/corlib/src/Cilvm/Heap.cs"),
        include_str!("../../vm/corlib/src/Cilvm/Assert.cs"),
    ];
    let declared = signatures(include_str!("../../csharp/Cilvm.cs"));
    assert!(declared.contains(&"int MoveCount(object value".to_owned()));
    pretty_assertions::assert_eq!(declared, signatures(&library.concat()));
}
