//! What `verify` and a run say of a class, a method or a field that is not found.

use std::fmt::Write;

use cilvm::{Diagnostic, Options, Program, Vm};
use pretty_assertions::assert_eq;

use crate::common::files::read;

fn sample(name: &str) -> String {
    read(format!("tests/language/missing/{name}.il"))
}

fn errors_in(text: &str) -> Vec<Diagnostic> {
    let verification = Program::builder().text("test.il", text).verify().unwrap();
    verification.errors().to_vec()
}

/// What ends a run of the program.
fn failure_of(text: &str) -> Diagnostic {
    let program = Program::builder().text("test.il", text).build().unwrap();
    let error = Vm::new(&program, Options::default())
        .unwrap()
        .run()
        .unwrap_err();
    error.diagnostics()[0].clone()
}

/// The sample's one error as `verify` gives it, and as a run does.
fn both_errors(name: &str) -> [Diagnostic; 2] {
    let text = sample(name);
    let [verified] = errors_in(&text).try_into().unwrap();
    [verified, failure_of(&text)]
}

/// The error's line, and the text that it points at.
fn place(error: &Diagnostic) -> (u32, &str) {
    let location = error.location.as_ref().unwrap();
    (location.line(), location.text())
}

/// What follows the marker in each line that has it, after the line's number.
fn comments(text: &str, marker: &str) -> Vec<(u32, String)> {
    let mut found = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if let Some((_, comment)) = line.split_once(marker) {
            found.push((number, comment.to_owned()));
        }
    }
    found
}

#[test]
fn the_help_says_how_a_reference_differs_from_the_member() {
    let text = sample("members");
    let help_of = |error: &Diagnostic| {
        let (line, _) = place(error);
        (line, error.help.clone().unwrap_or("none".to_owned()))
    };
    let found: Vec<_> = errors_in(&text).iter().map(help_of).collect();
    assert_eq!(found, comments(&text, " // help: "));
}

#[test]
fn a_missing_class_is_shown_where_it_is_written() {
    let text = sample("classes");
    let described = |error: &Diagnostic| match (place(error), &error.help) {
        ((line, name), Some(help)) => (line, format!("{name}; help: {help}")),
        ((line, name), None) => (line, name.to_owned()),
    };
    let found: Vec<_> = errors_in(&text).iter().map(described).collect();
    assert_eq!(found, comments(&text, " // at: "));
}

#[test]
fn a_run_shows_the_missing_class_and_the_instruction_that_needs_it() {
    let text = "
        .class Other extends Gone {}
        .class Child extends Gone {}
        .method static void Main() { .entrypoint ldtoken Child pop ret }";
    let error = failure_of(text);
    assert_eq!(place(&error), (3, "Gone"));
    let labels = error.labels.iter();
    let labels: Vec<_> = labels
        .map(|it| (it.location.text(), &*it.message))
        .collect();
    assert_eq!(
        labels,
        [
            ("Gone", "no such class is declared"),
            ("ldtoken Child", "this needs it")
        ]
    );
}

#[test]
fn the_advice_outlasts_the_wrapping_of_a_static_constructors_exception() {
    let text = "
        .class Counter { .field public static int32 count
          .method static void .cctor() { ldtoken Cuonter pop ret } }
        .method static int32 Main() { .entrypoint ldsfld int32 Counter::count ret }";
    let error = failure_of(text);
    assert!(error.message.contains("TypeInitializationException"));
    assert_eq!(place(&error), (3, "Cuonter"));
    assert_eq!(error.help.unwrap(), "did you mean `Counter`?");
}

#[test]
fn a_slip_in_the_declaration_is_not_blamed_on_the_call() {
    let text = "
        .class Node {}
        .method static void Visit(class Nodee) { ret }
        .method static void Main() { .entrypoint ldnull call void Visit(class Node) ret }";
    assert_eq!(
        failure_of(text).help.unwrap(),
        "the declaration of `Visit` names the class `Nodee`, which is not found"
    );
}

#[test]
fn a_keyword_is_suggested_only_where_it_is_allowed() {
    let help_for = |text| errors_in(text).remove(0).help.unwrap_or_default();
    assert!(help_for(".field readonly int32 x").contains("initonly"));
    assert!(!help_for(".method readonly void M() {}").contains("initonly"));
}

#[test]
fn a_missing_type_argument_is_blamed_and_not_its_class() {
    for error in both_errors("missing-type-argument") {
        assert_eq!(
            error.message,
            "`System.Threading.Tasks.Task` is not in cilvm's core library"
        );
        assert_eq!(
            place(&error),
            (10, "class [mscorlib]System.Threading.Tasks.Task")
        );
    }
}

#[test]
fn what_was_written_is_not_suggested() {
    for error in both_errors("callvirt-of-static") {
        let help = error.help.unwrap();
        assert!(help.starts_with("`S` is static: use `call`"), "{help}");
    }
    for error in both_errors("no-constructor") {
        let help = error.help.unwrap();
        assert!(help.starts_with("`D` declares no constructor"), "{help}");
    }
}

#[test]
fn a_file_with_no_assembly_is_not_given_a_name() {
    for error in both_errors("undeclared-class-in-locals") {
        assert_eq!(place(&error), (4, "class Program"));
        let message = error.message;
        assert!(
            message.contains("Could not load type 'Program' because no such class is declared."),
            "{message}"
        );
    }
}

#[test]
fn a_member_that_dotnet_cannot_have_either_is_no_lack_of_the_library() {
    let message_for = |call: &str| {
        let text = format!(".method static void Main() {{ .entrypoint ldnull {call} ret }}");
        failure_of(&text).message
    };
    let wrong = message_for("call instance void [mscorlib]System.Object::ToString()");
    assert!(wrong.contains("MissingMethodException"), "{wrong}");
    let lacking = message_for("call void [mscorlib]System.Console::Whistle(object)");
    assert!(lacking.contains("not in cilvm's core library"), "{lacking}");
}

#[test]
fn a_class_that_is_missing_in_many_methods_is_listed_once() {
    let mut text = String::new();
    for number in 0..400 {
        let cast = "castclass [mscorlib]System.Net.Sockets.NetworkStream";
        writeln!(
            text,
            ".method static void M{number}() {{ ldnull {cast} pop ret }}"
        )
        .unwrap();
    }
    let [error] = errors_in(&text).try_into().unwrap();
    assert_eq!(error.help, None);
    assert_eq!(error.notes, ["the same holds in 399 more places"]);
}

/// There are more names than one search compares, so only an index can lead to the right one.
#[test]
fn among_thousands_of_names_each_slip_is_mended() {
    const COUNT: usize = 2500;
    let mut classes = String::new();
    let mut members = String::new();
    let mut uses = String::new();
    let mut expected = Vec::new();
    for number in 0..COUNT {
        writeln!(classes, ".class Shape{number}Kind {{}}").unwrap();
        writeln!(members, ".field static int32 Count{number}Field").unwrap();
        writeln!(
            members,
            ".method static void Take(class Shape{number}Kind) {{}}"
        )
        .unwrap();
        writeln!(uses, "ldtoken Shape{number}Knid pop").unwrap();
        writeln!(uses, "ldsfld int32 Big::Cuont{number}Field pop").unwrap();
        writeln!(
            uses,
            "ldnull call int32 Big::Take(class Shape{number}Kind) pop"
        )
        .unwrap();
        expected.extend([
            format!("did you mean `Shape{number}Kind`?"),
            format!("did you mean `Count{number}Field`?"),
            format!("it returns `void`: did you mean `void Big::Take(Shape{number}Kind)`?"),
        ]);
    }
    let text =
        format!("{classes} .class Big {{ {members} }} .method static void Use() {{ {uses} ret }}");
    let errors = errors_in(&text);
    assert_eq!(errors.len(), expected.len());
    for (error, help) in errors.into_iter().zip(expected) {
        assert_eq!(error.help, Some(help));
    }
}
