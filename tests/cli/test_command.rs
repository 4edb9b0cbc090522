//! `cilvm test`: each directive both holding and failing, and how tests are found.

use crate::{
    Folder, GREETER, Outcome, PRINT, cilvm, echo, greeted, main_with, printing, returning, warning,
};

fn test(program: &str, comments: &str) -> Outcome {
    Folder::of(&[("a.il", &format!("{program}{comments}\n"))])
        .cilvm(&["test", "a.il"])
        .prints("")
}

#[track_caller]
fn passes(program: &str, comments: &str) {
    assert_eq!(
        test(program, comments).exits(0).stderr,
        "ok   a.il\n1 passed, 0 failed\n"
    );
}

#[track_caller]
fn fails(program: &str, comments: &str) -> Outcome {
    test(program, comments)
        .exits(1)
        .says("FAIL a.il\n")
        .says("0 passed, 1 failed\n")
}

#[test]
fn the_samples_do_what_they_state() {
    for options in [&[][..], &["--no-optimize"]] {
        cilvm(&[&["test", "il-samples", "--verify-heap"], options].concat())
            .exits(0)
            .says("use-after-free.il");
    }
}

#[test]
fn a_sample_fails_when_its_expectation_is_changed() {
    let sample = include_str!("../../il-samples/unpin.il")
        .replace("while pinned: stayed", "while pinned: moved");
    fails(&sample, "").says("-while pinned: moved\n+while pinned: stayed\n");
}

#[test]
fn a_file_can_allow_a_hazard_or_ask_for_leaks() {
    let leaking = main_with(
        "ldc.i4.8 call native int System.Runtime.InteropServices.Marshal::AllocHGlobal(int32) pop",
    );
    passes(&leaking, "// expect: clean");
    fails(&leaking, "// expect: clean with --leaks").says("but got leaked-memory");
    passes(
        &leaking,
        "// expect: clean with --leaks\n// given: options --allow leaked-memory",
    );
    fails(&leaking, "// given: options --leaks")
        .says("do nothing unless `clean` or a hazard is expected");
}

#[test]
fn the_faults_do_what_they_state() {
    cilvm(&["test", "tests/cli/faults"])
        .exits(0)
        .says("15 passed, 0 failed");
}

#[test]
fn the_exit_code_is_0_unless_stated() {
    passes(&printing(&["anything"]), "");
    passes(&returning(3), "// expect: exit 3");
    fails(&returning(3), "").says("expected exit 0, but got exit 3");
    fails(&returning(0), "// expect: exit 3")
        .says("expected exit 3, but got exit 0")
        .says("a.il:2:1");
    fails(&main_with("ldnull throw"), "")
        .says("got exit 134")
        .says("System.NullReferenceException");
}

#[test]
fn wrong_output_is_shown_as_a_diff_of_only_the_wrong_lines() {
    let program = printing(&["at 0x10", "", "  two", "three"]);
    let stated = "// expect: stdout at 0x[..]\n// expect: stdout\n// expect: stdout   two";
    passes(&program, &format!("{stated}\n// expect: stdout three"));
    fails(&program, &format!("{stated}\n// expect: stdout four"))
        .says("--- expected\n+++ actual\n@@ -1,4 +1,4 @@\n at 0x10\n \n   two\n-four\n+three\n");
    fails(&program, stated).says("\n+three\n");
    fails(&program, "// expect: no stdout").says("\n+at 0x10\n");
    passes(&returning(0), "// expect: no stdout");
}

#[test]
fn stderr_is_compared_too() {
    passes(
        &warning(),
        "// expect: stderr warning\n// expect: no stdout",
    );
    fails(&warning(), "// expect: no stderr")
        .says("stderr is not as stated")
        .says("\n+warning\n");
}

#[test]
fn a_diff_cannot_steer_the_terminal() {
    fails(&printing(&[r"\033[2J"]), "// expect: no stdout")
        .says(r"+\u{1b}[2J")
        .never_says("\x1b");
}

#[test]
fn an_out_file_is_the_exact_output() {
    let with = |out, comments| {
        let program = printing(&["one", "two"]) + comments;
        Folder::of(&[("a.il", &program), ("a.out", out)]).cilvm(&["test", "a.il"])
    };
    with("one\r\ntwo\r\n", "").exits(0);
    with("one\nt[..]\n", "")
        .exits(1)
        .says("stdout differs from a.out")
        .says("-t[..]\n+two\n");
    with("one\ntwo", "")
        .exits(1)
        .says("No newline at end of file");
    with("one\ntwo\n", "// expect: stdout one")
        .exits(1)
        .says("stated twice");
}

#[test]
fn a_message_is_checked_for_its_line_and_its_words() {
    let program = main_with("ldc.i44 1");
    passes(&program, "// expect: exit 65 at line 2 saying did you mean");
    passes(
        &program,
        "// expect: exit 65\n// expect: saying unknown instruction\n// expect: saying `ldc.i4`",
    );
    fails(&program, "// expect: exit 65 at line 3")
        .says("expected a message from cilvm at line 3")
        .says("a.il:2:1");
    // The comment is in the excerpt that the message shows, and must not count as said.
    fails(&main_with("ldc.i44 1 // expect: exit 65 saying zebra"), "")
        .says("from cilvm saying `zebra`");
}

#[test]
fn a_hazard_is_checked_for_its_kind_and_method() {
    let program = include_str!("../../il-samples/hazards/use-after-free.il")
        .split("// expect")
        .next()
        .unwrap();
    passes(program, "// expect: use-after-free");
    passes(program, "// expect: use-after-free in Program::Main");
    fails(program, "// expect: out-of-bounds")
        .says("expected out-of-bounds, but got use-after-free in Program::Main");
    fails(program, "// expect: use-after-free in Program::Other")
        .says("expected use-after-free in Program::Other");
    fails(program, "// expect: clean").says("expected no hazard, but got use-after-free");
    fails(&returning(66), "// expect: use-after-free")
        .says("expected use-after-free, but got exit 66");
    fails(&returning(3), "// expect: clean").says("expected exit 0, but got exit 3");
    passes(&returning(3), "// expect: clean\n// expect: exit 3");
}

#[test]
fn a_file_gives_its_arguments_and_input() {
    let given = "// given: arguments first \"and second\"\n// given: stdin typed\n";
    passes(
        &echo(),
        &format!(
            "{given}// expect: stdout first\n// expect: stdout and second\n// expect: stdout typed"
        ),
    );
}

#[test]
fn a_files_options_override_the_commands_and_leave_the_others() {
    let program = ".class P {
        .method static int32 A() { .entrypoint ldc.i4.1 ret }
        .method static int32 B() { ldc.i4 CODE ret }
        .method static int32 Stressed() { ldc.i4.1 newarr int32 pop
            ldc.i4.0 call int32 [mscorlib]System.GC::CollectionCount(int32) ldc.i4.0 cgt ret } }\n";
    let with = |comments: &str, options: &[&str]| {
        Folder::of(&[("a.il", &format!("{program}{comments}"))])
            .cilvm(&[&["test", "a.il"], options].concat())
    };
    with("// expect: exit 4", &["-D", "CODE=4", "--entry", "P::B"]).exits(0);
    with(
        "// expect: exit 5 with --entry P::B -D CODE=5",
        &["--entry", "P::A"],
    )
    .exits(0);
    with(
        "// expect: exit 1\n// given: options --entry P::Stressed",
        &["-DCODE=0", "--gc-stress"],
    )
    .exits(0);
    with(
        "// expect: exit 1\n// given: options --entry P::Stressed",
        &["-DCODE=0"],
    )
    .exits(1);
}

#[test]
fn paths_in_a_file_start_from_its_folder() {
    let main = "#include \"main.inc\"\n// given: options -I parts\n// given: file greeter.il\n// expect: stdout hello";
    let folder = Folder::of(&[
        ("t/a.il", main),
        ("t/parts/main.inc", &greeted()),
        ("t/greeter.il", GREETER),
    ]);
    folder
        .cilvm(&["test", "t"])
        .exits(0)
        .says("1 passed, 0 failed");
}

#[test]
fn an_endless_program_fails_and_the_rest_still_run() {
    let endless =
        main_with(&format!("again: ldstr \"more\" {PRINT} br again")) + "// expect: stdout more";
    let folder = Folder::of(&[("a.il", &endless), ("b.il", &returning(0))]);
    let outcome = folder.cilvm(&["test", ".", "--timeout", "0.2"]).exits(1);
    assert!(
        outcome
            .says("got exit 124")
            .says("1 passed, 1 failed")
            .stderr
            .lines()
            .count()
            < 150
    );
    assert!(cilvm(&["test", "--help"]).stdout.contains("[default: 20]"));
}

#[test]
fn a_mistake_in_a_directive_fails_the_test() {
    for (comment, message) in [
        ("// expct: exit 0", "write `expect:`"),
        ("// except: exit 0", "write `expect:`"),
        ("// Expected: exit 0", "write `expect:`"),
        ("// expect-stdout: a", "write `expect:`"),
        ("// givne: stdin a", "write `given:`"),
        ("// expect exit 0", "lacks its colon"),
        ("// expect:", "states nothing"),
        ("// expect: stdot a", "did you mean `stdout`?"),
        ("// expect: use-after-fre", "did you mean `use-after-free`?"),
        ("// expect: wonders", "unknown directive `wonders`"),
        ("// expect: exit 256", "from 0 to 255"),
        ("// expect: exit 0 quickly", "`quickly` has no meaning here"),
        ("// expect: exit 0 at 3", "write `at line 12`"),
        ("// expect: exit 0\n// expect: exit 0", "stated twice"),
        ("// given: argument a", "did you mean `arguments`?"),
        ("// given: arguments \"a", "a quote is not closed"),
        ("// given: options --fast", "'--fast'"),
        ("// given: options --max-heap lots", "ends in K, M or G"),
    ] {
        fails(&returning(0), comment)
            .says(message)
            .says("--> a.il:");
    }
}

#[test]
fn remarks_and_strings_are_not_directives() {
    passes(
        &printing(&[r#"\" // expect: exit 9"#]),
        "// note: we expect: little\n// given enough time\n// expect a lot",
    );
}

#[test]
fn directives_are_read_in_any_encoding() {
    let text = format!("\u{feff}{}// expect: stdout café\r\n", printing(&["cafe"]));
    let folder = Folder::of(&[]);
    folder.write(
        "a.il",
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    folder
        .cilvm(&["test", "a.il"])
        .exits(1)
        .says("-café\n+cafe\n");
}

#[test]
fn folders_are_searched_in_order_and_each_file_runs_once() {
    let good = returning(0);
    let files = [
        ("t/b.il", &*good),
        ("t/a/c.il", &good),
        ("t/.hidden/d.il", "bad"),
        ("t/notes.txt", "bad"),
    ];
    let outcome = Folder::of(&files).cilvm(&["test", "t", "t/b.il"]).exits(0);
    assert_eq!(
        outcome.stderr.replace('\\', "/"),
        "ok   t/a/c.il\nok   t/b.il\n2 passed, 0 failed\n"
    );
}

#[test]
fn a_trace_is_shown() {
    cilvm(&["test", "il-samples/unpin.il", "--trace", "il"])
        .exits(0)
        .says("stloc pin");
}

#[test]
fn a_report_is_of_one_test() {
    let folder = Folder::of(&[("a.il", &returning(0)), ("b.il", &returning(0))]);
    folder
        .cilvm(&["test", ".", "--report", "out.html"])
        .exits(2)
        .says("there are several tests");
    folder
        .cilvm(&["test", "a.il", "--report", "out.html"])
        .exits(0);
    assert!(
        std::fs::read_to_string(folder.0.path().join("out.html"))
            .unwrap()
            .contains("a.il")
    );
}

#[test]
fn a_path_with_no_tests_is_bad_usage() {
    let folder = Folder::of(&[("empty/notes.txt", ""), ("a.il", &returning(0))]);
    folder
        .cilvm(&["test", "a.il", "absent"])
        .exits(2)
        .says("cannot read absent")
        .never_says("passed");
    folder
        .cilvm(&["test", "empty"])
        .exits(2)
        .says("there is no .il file in empty");
}
