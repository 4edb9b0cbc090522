//! Each directive of `cilvm test`, both holding and failing.

use crate::common::binary::Outcome;
use crate::common::files::read;
use crate::folder::Folder;
use crate::programs::{GREETER, echo, greeted, in_utf16, main_with, printing, returning, warning};

fn test(program: &str, comments: &str) -> Outcome {
    Folder::with_program(format!("{program}{comments}\n"))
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
fn a_sample_fails_when_its_expectation_is_changed() {
    let sample = read("il-samples/unpin.il").replace("while pinned: stayed", "while pinned: moved");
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
    let sample = read("il-samples/hazards/use-after-free.il");
    let (program, _) = sample.split_once("// expect").unwrap();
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
    let comments = "// given: arguments first \"and second\"
        // given: stdin typed
        // expect: stdout first
        // expect: stdout and second
        // expect: stdout typed";
    passes(&echo(), comments);
}

#[test]
fn a_files_options_override_the_commands_and_leave_the_others() {
    let program = ".class P {
        .method static int32 A() { .entrypoint ldc.i4.1 ret }
        .method static int32 B() { ldc.i4 CODE ret }
        .method static int32 Stressed() { ldc.i4.1 newarr int32 pop
            ldc.i4.0 call int32 [mscorlib]System.GC::CollectionCount(int32) ldc.i4.0 cgt ret } }\n";
    let with = |comments: &str, options: &[&str]| {
        Folder::with_program(format!("{program}{comments}"))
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
    let main = "#include \"main.inc\"
        // given: options -I parts
        // given: file greeter.il
        // expect: stdout hello";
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
        "// note: we expect: little
         // given enough time
         // expect a lot
         // effect: none
         // driven: by input",
    );
}

#[test]
fn directives_are_read_in_any_encoding() {
    let text = format!("\u{feff}{}// expect: stdout café\r\n", printing(&["cafe"]));
    Folder::with_program(in_utf16(&text))
        .cilvm(&["test", "a.il"])
        .exits(1)
        .says("-café\n+cafe\n");
}
