//! What loads, what is refused and when, and which method a call reaches.
//!
//! Each file in `loading/` has many cases, with a blank line between them. A case ends in a method
//! that bears its name. Its line in the `.out` file is what it printed on .NET 10, and then `ok` or
//! the exception.

use std::path::PathBuf;

use cilvm::{Options, Program, Vm};

use crate::common::files::{files_in, read, stem};
use crate::running::assert_runs_as_on_dotnet;

fn case_files() -> Vec<PathBuf> {
    files_in("tests/language/loading", "il")
}

/// The messages of all that `verify` lists.
fn errors(text: &str) -> Vec<String> {
    let verification = Program::builder().text("test.il", text).verify().unwrap();
    let errors = verification.errors().iter();
    errors.map(|error| error.message.clone()).collect()
}

#[test]
fn each_case_ends_as_on_dotnet() {
    for il in case_files() {
        assert_runs_as_on_dotnet(&il);
    }
}

/// Whether `verify` should list a case, given its line of .NET's output.
fn should_be_listed(outcome: &str) -> bool {
    let name = outcome
        .split(|letter: char| !letter.is_alphanumeric())
        .next();
    match name.unwrap() {
        // These declare a class that they never load.
        "FieldOfBrokenClass" | "NestedInBroken" => true,
        // These fail only when they run.
        "ArrayOfRank33" | "DefaultTakenAway" | "DefaultsInConflict" => false,
        _ => !outcome.ends_with(" ok"),
    }
}

#[test]
fn verify_lists_a_case_if_and_only_if_dotnet_refuses_it() {
    for il in case_files() {
        // All the cases about moments share classes that do not load.
        if stem(&il) == "moments" {
            continue;
        }
        let text = read(&il);
        let parts: Vec<&str> = text.split("\n\n").collect();
        let has_a_method = |part: &&str| part.lines().any(|line| line.starts_with(".method"));
        let (shared, cases) = parts.split_at(parts.iter().position(has_a_method).unwrap());
        let shared = shared.join("\n") + "\n.method static void Say(string text) {}\n";
        let outcomes = read(il.with_extension("out"));
        for (case, outcome) in cases.iter().zip(outcomes.lines()) {
            let found = errors(&format!("{shared}{case}"));
            let is_listed = !found.is_empty();
            assert_eq!(
                is_listed,
                should_be_listed(outcome),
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
    let counting_failure = |class: &str| {
        format!(
            ".try {{ call void Use{class}() leave {class} }}
             catch object {{ pop ldloc.0 ldc.i4.1 add stloc.0 leave {class} }}
             {class}:"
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
        counting_failure("A"),
        counting_failure("B")
    );
    let program = Program::builder().text("test.il", &text).build().unwrap();
    let mut vm = Vm::new(&program, Options::default()).unwrap();
    assert_eq!(vm.run().unwrap(), 2);
}

#[test]
fn a_byref_like_argument_needs_the_keyword_or_a_compiler_s_word() {
    let with = |prelude: &str, keyword: &str| {
        errors(&format!(
            "{prelude} .class Cell`1<{keyword} T> {{}}
             .method static void Use() {{
               ldtoken class Cell`1<valuetype [mscorlib]System.Span`1<int32>> pop ret
             }}"
        ))
    };
    let rules = ".custom instance void
        System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32)";
    assert!(with("", "")[0].contains("violates the constraint"));
    assert_eq!(with("", "byreflike"), [""; 0]);
    assert_eq!(with(rules, ""), [""; 0]);
}

/// Assemblers refuse these, so .NET has not been asked.
#[test]
fn members_that_contradict_their_class_are_refused() {
    let cases = [
        (
            ".class C { .method public abstract virtual instance void M() {} }",
            "is abstract, and the class is not",
        ),
        (".class C { .field void a }", "its field 'a' is `void`"),
        (
            ".class A {
               .method public virtual instance void M() { ret }
               .method public virtual instance void N() { ret }
             }
             .class B extends A { .override A::M with instance void A::N() }",
            "gives 'N' of another class",
        ),
    ];
    for (text, words) in cases {
        let found = errors(text);
        assert!(found.len() == 1 && found[0].contains(words), "{found:?}");
    }
}
