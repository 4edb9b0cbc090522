//! `cilvm run`: each way to end, and each way to give it a program.

use crate::common::binary::{Outcome, cilvm, command};
use crate::common::files::project_path;
use crate::folder::Folder;
use crate::programs::{GREETER, PRINT, echo, greeted, main_with, printing, returning, warning};

/// Runs a program from `faults/`, and asserts that none of cilvm's message reaches stdout.
#[track_caller]
fn fault(name: &str, options: &[&str]) -> Outcome {
    let mut run = command(&["run", name]);
    run.args(options)
        .current_dir(project_path("tests/cli/faults"));
    Outcome::of(&mut run).prints("")
}

/// Gives the program through stdin.
fn run_text(program: &str, options: &[&str]) -> Outcome {
    Outcome::with_input(command(&["run", "-"]).args(options), program)
}

#[test]
fn the_exit_code_is_the_low_byte_of_the_programs_result() {
    for (result, code) in [(0, 0), (42, 42), (257, 1), (-1, 255)] {
        assert_eq!(run_text(&returning(result), &[]).exits(code).stderr, "");
    }
}

#[test]
fn environment_exit_keeps_the_output_so_far() {
    let body = format!(
        "ldstr \"bye\" {PRINT} ldc.i4.7 call void [mscorlib]System.Environment::Exit(int32)"
    );
    run_text(&main_with(&body), &[]).exits(7).prints("bye\n");
}

#[test]
fn bad_usage_exits_2() {
    let sample = "il-samples/unpin.il";
    cilvm(&[]).exits(2).says("Usage:");
    cilvm(&[sample])
        .exits(2)
        .says("write 'cilvm run il-samples/unpin.il'");
    cilvm(&["run", sample, "42"])
        .exits(2)
        .says("there is no file called 42")
        .says("put `--` before it");
    cilvm(&["run"]).exits(2).says("<INPUT>");
    cilvm(&["run", sample, "--gc-stres"])
        .exits(2)
        .says("--gc-stress")
        .prints("");
    cilvm(&["run", sample, "--max-heap", "lots"])
        .exits(2)
        .says("ends in K, M or G");
    cilvm(&["run", sample, "--max-heap", "1"])
        .exits(2)
        .says("--max-heap is 1 bytes, and must be from");
    cilvm(&["run", sample, "--timeout", "0"])
        .exits(2)
        .says("positive number of seconds");
}

#[test]
fn text_that_is_no_program_exits_65() {
    fault("body-without-method.il", &[])
        .exits(65)
        .says("`.maxstack` is outside any `.method`")
        .says(".il:2:1");
    fault("csharp-not-il.il", &[])
        .exits(65)
        .says("this looks like C#, not IL")
        .says(".il:2:1");
    fault("unclosed-string.il", &[])
        .exits(65)
        .says("this string is not closed")
        .says(".il:6:9");
    fault("unknown-label.il", &[])
        .exits(65)
        .says("no label `finish`")
        .says(".il:6:6");
    fault("no-entry-point.il", &[])
        .exits(65)
        .says("has no `.entrypoint`")
        .says("--entry");
}

#[test]
fn a_message_has_the_place_the_source_and_a_suggestion() {
    let expected = "\
error: unknown instruction `ldc.i44`
 --> <stdin>:2:3
  |
2 |   ldc.i44 1
  |   ^^^^^^^
  |
  = help: did you mean `ldc.i4`?
";
    pretty_assertions::assert_eq!(
        run_text(&main_with("  ldc.i44 1"), &[]).exits(65).stderr,
        expected
    );
}

#[test]
fn something_unsupported_exits_69() {
    cilvm(&["run", "tests/cli/faults/unsupported-library-call.il"])
        .exits(69)
        .says("`System.IO.File` is not in cilvm's core library")
        .says(".il:7:13");
}

#[test]
fn running_out_of_time_exits_124() {
    fault("endless-loop.il", &["--timeout", "0.1"])
        .exits(124)
        .says("still running after 0.1 s")
        .says(".il:6:");
}

#[test]
fn an_unhandled_exception_exits_134() {
    fault("unhandled-exception.il", &[])
        .exits(134)
        .says("Unhandled exception. System.InvalidOperationException: out of paper")
        .says(".il:8:3");
    fault("missing-field.il", &[])
        .exits(134)
        .says("Field not found: 'Counter.Cuont'")
        .says("did you mean `Count`?");
    fault("stack-underflow.il", &[])
        .exits(134)
        .says("it takes 2 values from the stack, which holds 1")
        .says(".il:7:3");
    fault("endless-allocation.il", &["--max-heap", "8M"])
        .exits(134)
        .says("System.OutOfMemoryException");
}

#[test]
fn a_crash_of_the_program_exits_134() {
    fault("runaway-recursion.il", &[])
        .exits(134)
        .says("error: Stack overflow.")
        .says("--max-stack");
    fault("wild-pointer.il", &[])
        .exits(134)
        .says("error: System.AccessViolationException")
        .says(".il:9:3");
    fault("overwritten-method-table.il", &[])
        .exits(134)
        .says("the heap is corrupt")
        .says("0x4141414141414141");
}

#[test]
fn every_dialect_and_encoding_gives_its_output() {
    cilvm(&["test", "tests/cli/dialects"])
        .exits(0)
        .says("12 passed, 0 failed");
}

#[test]
fn the_program_has_its_arguments_and_its_input() {
    let folder = Folder::of(&[("echo.il", &echo())]);
    let mut run = command(&["run", "echo.il", "--", "--gc-stress", "two words"]);
    let outcome = Outcome::with_input(run.current_dir(folder.root()), "naïve\nunread\n");
    outcome.exits(0).prints("--gc-stress\ntwo words\nnaïve\n");
}

#[test]
fn the_program_has_stderr_too() {
    assert_eq!(
        run_text(&warning(), &[]).exits(0).prints("").stderr,
        "warning\n"
    );
}

#[test]
fn option_d_defines_macros() {
    let program = main_with(&format!(
        "#ifdef LOUD\nldstr \"HELLO\"\n#else\nldstr \"hello\"\n#endif\n{PRINT}"
    ));
    run_text(&program, &[]).prints("hello\n");
    run_text(&program, &["-D", "LOUD"]).prints("HELLO\n");
    run_text(
        ".method static int32 Main() { .entrypoint ldc.i4 CODE ret }",
        &["-D", "CODE=9"],
    )
    .exits(9);
}

#[test]
fn option_i_adds_a_folder_for_includes() {
    let folder = Folder::of(&[
        ("main.il", "#include \"body.inc\"\n"),
        ("parts/body.inc", &printing(&["included"])),
    ]);
    folder
        .cilvm(&["run", "main.il"])
        .exits(65)
        .says("body.inc")
        .says("main.il:1:");
    folder
        .cilvm(&["run", "main.il", "-I", "parts"])
        .exits(0)
        .prints("included\n");
}

#[test]
fn a_program_may_be_several_files_in_any_order() {
    let folder = Folder::of(&[("main.il", &greeted()), ("greeter.il", GREETER)]);
    folder
        .cilvm(&["run", "main.il", "greeter.il"])
        .exits(0)
        .prints("hello\n");
    folder
        .cilvm(&["run", "greeter.il", "main.il"])
        .exits(0)
        .prints("hello\n");
    folder
        .cilvm(&["run", "main.il"])
        .exits(69)
        .says("the assembly `Greeter`, which was not given");
}

#[test]
fn entry_names_another_method() {
    let program = returning(1) + ".class Other { .method static int32 Start() { ldc.i4.5 ret } }";
    run_text(&program, &["--entry", "Other::Start"]).exits(5);
    run_text(&program, &["--entry", "Other::Strat"])
        .exits(2)
        .says("did you mean `Other::Start`?");
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    fault("misspelt-opcode.il", &[])
        .says("error")
        .never_says("\x1b");
    fault("misspelt-opcode.il", &["--color", "never"])
        .says("error")
        .never_says("\x1b");
    fault("misspelt-opcode.il", &["--color", "always"]).says("\x1b[");
}

#[test]
fn a_programs_text_cannot_steer_the_terminal_through_a_message() {
    let body =
        r#"ldstr "\033[2J" newobj instance void [mscorlib]System.Exception::.ctor(string) throw"#;
    run_text(&main_with(body), &[])
        .exits(134)
        .says(r"\u{1b}[2J")
        .never_says("\x1b");
}
