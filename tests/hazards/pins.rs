//! What `check` tells a program that has a `pinned` local, and a stale pointer all the same.

use cilvm::{Diagnostic, HazardKind, Options, Program};
use pretty_assertions::assert_eq;

use crate::checked;

/// Leaves a managed pointer into `cells` on the stack.
const FIRST_CELL: &str = "ldloc cells ldc.i4.0 ldelema int32";

/// The story of the program's one finding, which the optimiser must not change.
fn story_of(program: &Program) -> Diagnostic {
    let [with, without] = [true, false].map(|optimizes| {
        let (vm, _) = checked(program, Options::default().optimize(optimizes));
        let [finding] = vm.findings().try_into().unwrap();
        assert_eq!(finding.kind, HazardKind::UnpinnedPointer);
        finding.diagnostic
    });
    assert_eq!(with, without);
    with
}

/// The code must leave a raw pointer on the stack, which is then read through.
fn story_with(locals: &str, code: &str) -> Diagnostic {
    let text = format!(
        ".class sealed Cursor extends [mscorlib]System.ValueType {{ .field public int32* at }}
         .method static int32* Leak(int32[] cells) {{
           .locals init (int32& pinned inner)
           ldarg.0 ldc.i4.0 ldelema int32 stloc inner ldloc inner conv.u ret
         }}
         .method static int32 Main() {{
           .entrypoint
           .locals init (int32[] cells, {locals})
           ldc.i4.4 newarr int32 stloc cells
           {code} ldind.i4 ret
         }}"
    );
    story_of(&Program::builder().text("test.il", &text).build().unwrap())
}

fn events(story: &Diagnostic) -> Vec<&str> {
    story.labels.iter().map(|label| &*label.message).collect()
}

#[track_caller]
fn assert_says(story: &Diagnostic, note: &str, help: &str) {
    assert!(story.notes.iter().any(|it| it.contains(note)), "{story:#?}");
    assert_help(story, help);
}

#[track_caller]
fn assert_help(story: &Diagnostic, start: &str) {
    let help = story.help.as_ref().unwrap();
    assert!(help.starts_with(start), "{help}");
}

#[test]
fn a_pinned_raw_pointer_is_said_to_pin_nothing() {
    let program = Program::from_file("tests/hazards/programs/pinned-raw-pointer.il").unwrap();
    assert_says(
        &story_of(&program),
        "local `pin` of `Program::Main` pins nothing: its type `int32*` is a raw pointer",
        "give local `pin` a type such as `int32&`",
    );
}

#[test]
fn so_is_a_pinned_number_or_struct() {
    let code = format!("{FIRST_CELL} conv.u stloc pin ldloc pin");
    for ty in ["native int", "uint64"] {
        let story = story_with(&format!("int8* pinned other, {ty} pinned pin"), &code);
        let note = format!("`{ty}` is a number");
        assert_says(&story, &note, "give local `pin` a type such as `uint8&`");
    }
    let field = "int32* Cursor::at";
    let code = format!("ldloca 1 {FIRST_CELL} conv.u stfld {field} ldloca 1 ldfld {field}");
    let story = story_with("valuetype Cursor pinned", &code);
    assert_says(&story, "`Cursor` is a value type", "give local 1 a type");
}

#[test]
fn the_local_may_be_in_a_caller_of_the_method_that_took_the_pointer() {
    let code = "ldloc cells call int32* Leak(int32[]) stloc pin ldloc pin";
    let story = story_with("int32* pinned pin", code);
    assert_says(&story, "local `pin` of `Main`", "give local `pin` a type");
}

#[test]
fn a_pinned_local_that_is_never_stored_to_is_named() {
    let story = story_with("int32[] pinned pin", &format!("{FIRST_CELL} conv.u"));
    let help = "store the object, or a `ref` into it, in local `pin` before";
    assert_says(&story, "nothing is ever stored in it", help);
}

#[test]
fn a_pin_that_a_store_has_ended_says_what_was_stored() {
    for (value, deed) in [
        ("ldnull", "cleared"),
        ("ldc.i4.1 newarr int32", "given another value"),
    ] {
        let code = format!("ldloc cells stloc pin {FIRST_CELL} conv.u {value} stloc pin");
        let story = story_with("int32[] pinned pin", &code);
        let event = format!("the pin ended here, when local `pin` was {deed}");
        assert_eq!(events(&story)[2], event);
        assert_help(&story, "leave local `pin` as it is");
    }
}

#[test]
fn a_pin_that_ended_before_the_pointer_was_taken_is_in_the_story() {
    let code = format!("ldloc cells stloc pin ldnull stloc pin {FIRST_CELL} conv.u");
    let story = story_with("int32[] pinned pin", &code);
    assert_eq!(
        events(&story)[1..3],
        [
            "local `pin` stopped pinning it here",
            "its address was taken here, and nothing pinned it"
        ]
    );
    assert_help(&story, "leave local `pin` as it is");
}

#[test]
fn a_pinned_local_may_hold_another_object_or_come_too_late() {
    let another = format!("ldc.i4.1 newarr int32 stloc pin {FIRST_CELL} conv.u");
    let too_late = format!("{FIRST_CELL} conv.u stloc pin ldloc pin conv.u");
    for (local, code) in [("int32[]", another), ("int32&", too_late)] {
        let story = story_with(&format!("{local} pinned pin"), &code);
        assert_help(&story, "a local pins only what it holds");
    }
}
