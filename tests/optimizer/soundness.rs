//! Programs that a pass could easily get wrong. Each `X.cs` in `programs/` has its IL and .NET's
//! output beside it.

use std::fs;
use std::path::Path;

use cilvm::{Options, Program, Vm};

use crate::subject::{CLASSES, NEW_BOX, Subject};

#[test]
fn programs_print_what_dotnet_prints() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/optimizer/programs");
    for name in [
        "constructor-after-handler",
        "null-after-handler",
        "null-test",
        "padding",
        "forged-in-static",
    ] {
        let program = Program::from_file(folder.join(name).with_extension("il")).unwrap();
        let expected = fs::read_to_string(folder.join(name).with_extension("out")).unwrap();
        for options in [
            Options::default(),
            Options::default().optimize(false),
            Options::default().gc_stress(true),
        ] {
            let mut vm = Vm::new(&program, options).unwrap();
            assert_eq!(vm.run().map_err(|error| error.to_string()), Ok(0), "{name}");
            assert_eq!(vm.output(), expected, "{name}");
        }
    }
}

const CELL: &str =
    ".class Cell { .field public int32 v .method public int32 Seven() { ldc.i4.7 ret } }";

#[test]
fn what_one_entry_of_a_loop_has_checked_is_checked_after_the_other() {
    let body = "ldarg.1 brtrue second ldarg.0 ldfld int32 Cell::v pop
                first: ldarg.0 callvirt instance int32 Cell::Seven() ret
                second: ldarg.1 ldc.i4.1 sub dup starg 1 brtrue second br first";
    Subject::new("class Cell, int32", body)
        .beside(CELL)
        .fails("ldnull ldc.i4.2", "NullReferenceException");
}

#[test]
fn a_fact_that_no_round_of_a_loop_ends_holds_in_it_and_in_its_handler() {
    let body = ".locals (int32 k) ldc.i4.3 stloc k
                again: .try { ldc.i4.1 ldarg.0 div pop leave next }
                catch object { pop ldloc k starg 0 leave next }
                next: ldarg.0 ldloc k add starg 0 ldarg.0 ldc.i4 10 blt again
                ldarg.0 stloc k ldloc k ret";
    Subject::new("int32", body)
        .has(0, "AddI32")
        .gives("ldc.i4.0", 12);
}

#[test]
fn a_handler_sees_whichever_value_a_variable_had_at_the_throw() {
    let body = ".locals (int32 k) ldc.i4.1 stloc k
                .try { ldc.i4.1 ldarg.0 div pop ldc.i4.2 stloc k ldnull throw }
                catch object { pop leave done }
                done: ldloc k ret";
    Subject::new("int32", body)
        .gives("ldc.i4.0", 1)
        .gives("ldc.i4.1", 2);
}

#[test]
fn a_filter_does_not_share_the_methods_temporaries() {
    let body = ".locals (int32 k) ldarg.0 ldc.i4.1 add stloc k
                .try { ldnull throw }
                filter { pop ldarg.0 ldc.i4.1 add ldc.i4.5 ceq endfilter } { pop leave done }
                done: ldloc k ret";
    Subject::new("int32", body).gives("ldc.i4.4", 5);
}

#[test]
fn an_invalid_branch_is_refused_even_where_inlining_rules_it_out() {
    let callee =
        ".method static int32 Pick(bool) { ldarg.0 brtrue fine add ret fine: ldc.i4.1 ret }";
    Subject::new("", "ldc.i4.1 call int32 Pick(bool) ret")
        .beside(callee)
        .fails("", "InvalidProgramException");
    let truth = ".method static bool Truth() { ldc.i4.1 ret }";
    let body = "call bool Truth() brtrue fine add ret fine: ldc.i4.1 ret";
    Subject::new("", body)
        .beside(truth)
        .fails("", "InvalidProgramException");
}

/// Each bit of the result says whether the object was alive at one collection.
#[test]
fn under_stress_an_object_dies_at_its_last_use_even_if_that_is_optimised_away() {
    let text = format!(
        "{CLASSES}
         .field static class [mscorlib]System.WeakReference weak
         .method static int32 IsAlive() noinlining {{
           call void [mscorlib]System.GC::Collect()
           ldsfld class [mscorlib]System.WeakReference weak
           callvirt instance bool [mscorlib]System.WeakReference::get_IsAlive() ret }}
         .method static int32 Use(object) {{
           call int32 IsAlive() ldarg.0 pop call int32 IsAlive() dup add or ret }}
         .method static int32 Main() {{ .entrypoint {NEW_BOX} dup
           newobj instance void [mscorlib]System.WeakReference::.ctor(object)
           stsfld class [mscorlib]System.WeakReference weak call int32 Use(object) ret }}"
    );
    let program = Program::from_text("subject.il", &text).unwrap();
    for (stresses, expected) in [(true, 0b01), (false, 0b11)] {
        for optimizes in [true, false] {
            let mut vm = Vm::new(
                &program,
                Options::default().gc_stress(stresses).optimize(optimizes),
            )
            .unwrap();
            assert_eq!(vm.run().map_err(|error| error.to_string()), Ok(expected));
        }
    }
}

/// Each body makes `k`, uses it in the next instruction of the same run, and has one more reader.
#[test]
fn a_result_reaches_the_frame_unless_the_next_instruction_is_its_last_reader() {
    let sum = "ldarg.0 ldarg.1 add stloc k";
    let next = "ldloc k ldc.i4.3 mul stloc m";
    let divide = "ldloc k ldc.i4.m1 div stloc k";
    for (body, arguments, expected) in [
        (
            format!("{sum} {next} ldloc m ldloc k xor ret"),
            "ldc.i4.3 ldc.i4.4",
            21 ^ 7,
        ),
        (
            format!("{sum} ldloc k ldloc k mul ret"),
            "ldc.i4.3 ldc.i4.4",
            49,
        ),
        (
            format!("{sum} ldloc k ldc.i4.5 bgt big ldc.i4.0 ret big: ldloc k ret"),
            "ldc.i4.3 ldc.i4.4",
            7,
        ),
        (
            format!(
                ".try {{ {sum} {divide} leave done }} catch object {{ pop leave done }} done: ldloc k ret"
            ),
            "ldc.i4 0x7fffffff ldc.i4.1",
            i32::MIN,
        ),
        (
            format!(
                "ldloca k call void Keep(int32*) {sum} {next} call int32 Look() ldloc m add ret"
            ),
            "ldc.i4.3 ldc.i4.4",
            28,
        ),
    ] {
        Subject::new(
            "int32, int32",
            &format!(".locals init (int32 k, int32 m) {body}"),
        )
        .beside(KEPT_POINTER)
        .gives(arguments, expected);
    }
}

const KEPT_POINTER: &str = "
.field static int32* kept
.method static void Keep(int32*) noinlining { ldarg.0 stsfld int32* kept ret }
.method static int32 Look() noinlining { ldsfld int32* kept ldind.i4 ret }";
