//! What loads, what is refused and when, and which method a call reaches.
//!
//! Each file in `loading/` has many cases, with a blank line between them. A case ends in a method
//! that bears its name. Its line in the `.out` file is what it printed on .NET 10, and then `ok` or
//! the exception.

use std::fs;
use std::path::{Path, PathBuf};

use cilvm::{Options, Program, Vm};
use pretty_assertions::assert_str_eq;

const FILES: [&str; 6] = [
    "constraints",
    "declarations",
    "layouts",
    "moments",
    "overrides",
    "statics",
];

fn path(name: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/language/loading")
        .join(name)
        .with_extension(extension)
}

fn errors(text: &str) -> Vec<String> {
    let verification = Program::builder().text("test.il", text).verify().unwrap();
    verification
        .errors()
        .iter()
        .map(|error| error.message.clone())
        .collect()
}

#[test]
fn each_case_ends_as_on_dotnet() {
    for name in FILES {
        let program = Program::from_file(path(name, "il")).unwrap();
        for optimizes in [true, false] {
            let mut vm = Vm::new(&program, Options::default().optimize(optimizes)).unwrap();
            assert_eq!(vm.run().map_err(|error| error.to_string()), Ok(0), "{name}");
            assert_str_eq!(
                vm.output(),
                fs::read_to_string(path(name, "out")).unwrap(),
                "{name}"
            );
        }
    }
}

#[test]
fn verify_lists_a_case_if_and_only_if_dotnet_refuses_it() {
    const DECLARES_WHAT_IT_DOES_NOT_LOAD: &[&str] = &["FieldOfBrokenClass", "NestedInBroken"];
    const FAILS_ONLY_AT_RUN_TIME: &[&str] =
        &["ArrayOfRank33", "DefaultTakenAway", "DefaultsInConflict"];
    // All the cases about moments share classes that do not load.
    for name in FILES.into_iter().filter(|&name| name != "moments") {
        let text = fs::read_to_string(path(name, "il")).unwrap();
        let parts: Vec<&str> = text.split("\n\n").collect();
        let first_case = parts
            .iter()
            .position(|part| part.contains("\n.method") || part.starts_with(".method"))
            .unwrap();
        let shared = parts[..first_case].join("\n") + "\n.method static void Say(string text) {}\n";
        let outcomes = fs::read_to_string(path(name, "out")).unwrap();
        for (case, outcome) in parts[first_case..].iter().zip(outcomes.lines()) {
            let case_name = outcome
                .split(|letter: char| !letter.is_alphanumeric())
                .next()
                .unwrap();
            let is_refused =
                !outcome.ends_with(" ok") && !FAILS_ONLY_AT_RUN_TIME.contains(&case_name);
            let is_listed = is_refused || DECLARES_WHAT_IT_DOES_NOT_LOAD.contains(&case_name);
            let found = errors(&format!("{shared}{case}"));
            assert_eq!(
                !found.is_empty(),
                is_listed,
                "{outcome}\n{case}\n{found:#?}"
            );
        }
    }
}

#[test]
fn a_fault_is_listed_once_at_its_own_class() {
    let text = ".class Heir extends Broken {}
                .class Broken implements [mscorlib]System.IDisposable {}
                .method static void Use() { ldnull isinst Heir pop ret }";
    let verification = Program::builder().text("test.il", text).verify().unwrap();
    let [error] = verification.errors() else {
        panic!("{verification:?}")
    };
    assert_eq!(error.location.as_ref().unwrap().text(), "Broken");
}

/// The first of two classes that need each other must not count as loaded before the second is
/// judged.
#[test]
fn classes_in_a_circle_fail_together() {
    let attempt = |class: &str| {
        format!(
            ".try {{ call void Use{class}() leave {class} }} catch object {{ pop ldloc.0 ldc.i4.1 add stloc.0 leave {class} }} {class}:"
        )
    };
    let text = format!(
        ".class G`1<T> {{}} .class sealed Lid {{}} .class Broken extends Lid {{}}
         .class interface abstract I`1<T> {{}}
         .class A extends class G`1<B> implements class I`1<Broken> {{}}
         .class B extends class G`1<A> {{}}
         .method static void UseA() {{ ldtoken A pop ret }}
         .method static void UseB() {{ ldtoken B pop ret }}
         .method static int32 Main() {{ .entrypoint .locals init (int32) {} {} ldloc.0 ret }}",
        attempt("A"),
        attempt("B")
    );
    let program = Program::builder().text("test.il", &text).build().unwrap();
    assert_eq!(
        Vm::new(&program, Options::default())
            .unwrap()
            .run()
            .unwrap(),
        2
    );
}

#[test]
fn a_byref_like_argument_needs_the_keyword_or_a_compiler_s_word() {
    let with = |prelude: &str, keyword: &str| {
        errors(&format!(
            "{prelude} .class Cell`1<{keyword} T> {{}}
             .method static void Use() {{ ldtoken class Cell`1<valuetype [mscorlib]System.Span`1<int32>> pop ret }}"
        ))
    };
    let rules = ".custom instance void System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32)";
    assert!(with("", "")[0].contains("violates the constraint"));
    assert_eq!(with("", "byreflike"), [""; 0]);
    assert_eq!(with(rules, ""), [""; 0]);
}

/// Assemblers refuse these, so .NET has not been asked.
#[test]
fn members_that_contradict_their_class_are_refused() {
    let cases = [
        (".class C { .method public abstract virtual instance void M() {} }", "is abstract, and the class is not"),
        (".class C { .field void a }", "its field 'a' is `void`"),
        (
            ".class A { .method public virtual instance void M() { ret } .method public virtual instance void N() { ret } }
             .class B extends A { .override A::M with instance void A::N() }",
            "gives 'N' of another class",
        ),
    ];
    for (text, words) in cases {
        let found = errors(text);
        assert!(found.len() == 1 && found[0].contains(words), "{found:?}");
    }
}
