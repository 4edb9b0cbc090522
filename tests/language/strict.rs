//! `ProgramBuilder::verify_strict`, on hand-written IL and on all that C# has compiled for the
//! tests.

use std::path::{Path, PathBuf};

use cilvm::{Diagnostic, Program};

use crate::common::files::{files_in, read};

fn errors_in_file(path: impl AsRef<Path>) -> Vec<Diagnostic> {
    let verification = Program::builder().file(path).verify_strict().unwrap();
    verification.errors().to_vec()
}

pub fn errors_in_text(text: &str) -> Vec<Diagnostic> {
    let builder = Program::builder().text("test.il", text);
    builder.verify_strict().unwrap().errors().to_vec()
}

pub fn line_of(error: &Diagnostic) -> usize {
    error.location.as_ref().unwrap().line() as usize
}

/// Each label's instruction and remark.
fn labels_of(error: &Diagnostic) -> Vec<String> {
    let labels = error.labels.iter();
    labels
        .map(|label| format!("{}: {}", label.location.text(), label.message))
        .collect()
}

#[test]
fn each_rule_gives_its_error_and_its_help_and_no_other() {
    let path = "tests/language/verify/unverifiable.il";
    let mut errors = errors_in_file(path).into_iter();
    for (number, line) in (1..).zip(read(path).lines()) {
        let Some((_, mark)) = line.split_once("// error: ") else {
            continue;
        };
        let (words, help) = mark.split_once(" => ").unwrap();
        let error = errors.next().expect(line);
        assert_eq!(line_of(&error), number, "{error}");
        assert!(error.message.starts_with("unverifiable IL at `"), "{error}");
        assert!(error.message.contains(words), "{error}");
        assert!(error.help.as_ref().unwrap().contains(help), "{error}");
    }
    assert_eq!(errors.next(), None);
    let by_default = Program::builder().file(path).verify().unwrap();
    assert_eq!(by_default.errors(), []);
}

#[test]
fn right_il_that_no_compiler_would_emit_passes() {
    assert_eq!(errors_in_file("tests/language/verify/verifiable.il"), []);
}

#[test]
fn a_field_of_another_class_shows_where_the_object_came_from() {
    let [error] = &errors_in_file("tests/language/verify/wrong-class-field.il")[..] else {
        panic!("not one error");
    };
    let message = "unverifiable IL at `ldfld`: it finds `string` where it needs `C`";
    assert_eq!(error.message, message);
    assert_eq!(labels_of(error), ["ldstr \"hello\": pushes `string`"]);
    assert_eq!(error.notes, ["the evaluation stack holds `string`"]);
}

#[test]
fn a_store_of_the_wrong_width_shows_each_operand() {
    let [error] = &errors_in_file("tests/language/verify/stelem-wrong-width.il")[..] else {
        panic!("not one error");
    };
    assert_eq!(error.location.as_ref().unwrap().text(), "stelem.r8");
    let labels = [
        "ldloc a: pushes `int32[]`, taken as the array",
        "ldc.i4.3: pushes `int32`, taken as the index",
        "ldc.r8 2.5: pushes `float64`, taken as the value",
    ];
    assert_eq!(labels_of(error), labels);
    let help = "the elements of this array take `stelem.i4`";
    assert_eq!(error.help.as_deref(), Some(help));
}

#[cfg(feature = "cli")]
#[test]
fn the_command_is_strict_only_when_asked() {
    use crate::common::binary::cilvm;

    let path = "tests/language/verify/wrong-class-field.il";
    cilvm(&["verify", path]).exits(0);
    cilvm(&["verify", "--strict", path])
        .exits(65)
        .says("pushes `string`")
        .says("found 1 error");
}

#[test]
fn what_is_an_error_by_default_is_not_told_again_and_hides_no_other() {
    let bodies = [
        "ldc.r8 1 starg 0",
        "ldarg.0 brtrue a ldc.r8 1 br b a: ldarg.0 b: starg 0",
        "call int32 [mscorlib]System.Missing::Member() starg 0",
    ];
    for body in bodies {
        let text = format!(".method static void M(string s) {{ {body}\n ldarg.0 ldlen pop ret }}");
        let by_default = Program::builder().text("test.il", &text).verify().unwrap();
        let errors = errors_in_text(&text);
        assert_eq!(errors.len(), 2, "{errors:#?}");
        assert_eq!(errors[..1], *by_default.errors());
        assert_eq!(line_of(&errors[1]), 2);
    }
}

/// The builds of each C# program in the folder.
fn compiled_programs(folder: &str) -> Vec<PathBuf> {
    let mut programs = Vec::new();
    for source in files_in(folder, "cs") {
        let builds = ["il", "debug.il"].map(|build| source.with_extension(build));
        programs.extend(builds.into_iter().filter(|build| build.exists()));
    }
    assert!(!programs.is_empty(), "{folder} has no IL");
    programs
}

#[test]
fn what_the_compiler_emits_for_the_language_passes() {
    for program in compiled_programs("tests/language/programs") {
        assert_eq!(errors_in_file(program), []);
    }
}

#[test]
fn what_the_compiler_emits_for_pointer_code_passes() {
    for folder in [
        "tests/memory/programs",
        "tests/hazards/programs",
        "benches/programs",
    ] {
        for program in compiled_programs(folder) {
            assert_eq!(errors_in_file(program), []);
        }
    }
}

#[test]
fn many_errors_on_a_deep_stack_each_show_its_top() {
    let text = format!(
        ".method static void M(string s) {{ .maxstack 30001\n{}{}throw }}",
        "ldnull ".repeat(30_000),
        "ldarg.0 ldlen pop\n".repeat(3_000),
    );
    let mut errors = errors_in_text(&text);
    errors.retain(|error| error.message.starts_with("unverifiable"));
    assert_eq!(errors.len(), 3_000);
    assert!(
        errors[0].notes[0].contains("29989 more"),
        "{:?}",
        errors[0].notes
    );
}

/// Each turn of the loop would bring one more of the classes to its start.
#[test]
fn a_method_with_too_many_paths_is_refused_and_not_passed() {
    let mut text = ".method static void M(object o) { ldnull top: ".to_owned();
    text += &"dup pop ".repeat(20_000);
    for rank in 1..64 {
        let class = format!("int32{}", "[]".repeat(rank));
        text += &format!("pop ldarg.0 castclass {class} ldarg.0 brtrue top\n");
    }
    let errors = errors_in_text(&(text + "throw }"));
    let messages: Vec<&str> = errors.iter().map(|error| &*error.message).collect();
    assert_eq!(
        messages,
        ["the method has too many paths for `--strict` to follow"]
    );
}
