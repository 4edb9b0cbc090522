//! Array instructions whose element type is wider than that of the array that is really there.

use cilvm::{Finding, HazardKind, Options, Program};
use pretty_assertions::assert_eq;

use crate::checked;

/// What C# puts on every assembly.
const COMPILED: &str = ".assembly app { .custom instance void \
    [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() \
    = { property bool WrapNonExceptionThrows = bool(true) } }";

/// The instruction at which each run finds an overrun, if it does.
fn overrun_in(declarations: &str, code: &str) -> Option<String> {
    let text = format!(
        "{declarations}
         .class sealed Pair extends [mscorlib]System.ValueType {{ .field int64 a .field int64 b }}
         .field static object kept
         .method static void Main() {{ .entrypoint ldc.i4.8 newarr uint8 {code} ret }}"
    );
    let program = Program::builder().text("test.il", &text).build().unwrap();
    let [with, without] = [true, false].map(|optimizes| {
        let (vm, outcome) = checked(&program, Options::default().optimize(optimizes));
        assert_eq!(outcome.is_ok(), vm.findings().is_empty(), "{outcome:?}");
        vm.findings().first().map(faulty_instruction)
    });
    assert_eq!(with, without);
    with
}

fn faulty_instruction(finding: &Finding) -> String {
    assert_eq!(finding.kind, HazardKind::OutOfBounds);
    let location = finding.diagnostic.location.as_ref().unwrap();
    location.text().to_owned()
}

#[test]
fn a_wide_store_is_found_before_it_spoils_the_next_object() {
    let program = Program::from_file("tests/hazards/programs/stelem-wrong-width.il").unwrap();
    let (vm, _) = checked(&program, Options::default());
    let [finding] = vm.findings().try_into().unwrap();
    assert_eq!(faulty_instruction(&finding), "stelem.r8");
    let note = "the access is for elements of 8 bytes, and these have 4 bytes";
    assert_eq!(finding.diagnostic.notes.last().unwrap(), note);
}

#[test]
fn each_way_to_reach_an_element_is_checked() {
    for (before, instruction, after) in [
        ("ldc.i4.4", "ldelem.i2", "pop"),
        ("ldc.i4.1", "ldelem int64", "pop"),
        ("ldc.i4.1", "ldelem.ref", "stsfld object kept"),
        ("ldc.i4.0", "ldelem Pair", "box Pair stsfld object kept"),
        ("ldc.i4.2 ldc.i4.0", "stelem.i4", ""),
        ("ldc.i4.1 ldnull", "stelem.ref", ""),
        ("ldc.i4.7 ldelema float64 ldc.r8 1", "stind.r8", ""),
    ] {
        let found = overrun_in("", &format!("{before} {instruction} {after}"));
        assert_eq!(found.as_deref(), Some(instruction));
    }
}

#[test]
fn a_wide_access_that_stays_in_the_array_is_clean() {
    assert_eq!(overrun_in("", "ldc.i4.0 ldc.i8 -1 stelem.i8"), None);
    assert_eq!(overrun_in("", "ldc.i4.3 ldelem.u2 pop"), None);
}

#[test]
fn compiled_code_is_checked_if_it_can_mistype_an_array() {
    let store = "ldc.i4.7 ldc.i8 0 stelem.i8";
    let cast = "call !!0 [mscorlib]System.Runtime.CompilerServices.Unsafe::As<int64[]>(object)";
    let found = overrun_in(COMPILED, &format!("{cast} {store}"));
    assert_eq!(found.as_deref(), Some("stelem.i8"));

    let union = ".class explicit sealed Both extends [mscorlib]System.ValueType {
        .field [0] public uint8[] bytes .field [0] public int64[] words }";
    let code = format!(
        ".locals init (uint8[] bytes, valuetype Both both) stloc bytes
         ldloca both ldloc bytes stfld uint8[] Both::bytes
         ldloca both ldfld int64[] Both::words {store}"
    );
    let found = overrun_in(&format!("{COMPILED} {union}"), &code);
    assert_eq!(found.as_deref(), Some("stelem.i8"));
}
