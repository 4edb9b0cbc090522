//! `ProgramBuilder::verify`, which is all that `cilvm verify` prints.

use cilvm::{Program, Verification};

fn verify(text: &str) -> Verification {
    Program::builder().text("test.il", text).verify().unwrap()
}

#[test]
fn every_kind_of_fault_is_listed_at_once_in_the_order_of_the_file() {
    let text = include_str!("verify/faults.il");
    let expected = (1..)
        .zip(text.lines())
        .filter_map(|(number, line)| Some((number, line.split_once("// error: ")?.1)));
    let verification = verify(text);
    let expected = Vec::from_iter(expected);
    let found = Vec::from_iter(
        verification
            .errors()
            .iter()
            .map(|error| (error.location.as_ref().unwrap().line(), &error.message)),
    );
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for ((line, message), (wanted_line, words)) in found.into_iter().zip(expected) {
        assert!(
            line == wanted_line && message.contains(words),
            "line {line}: {message}"
        );
    }
    assert_eq!(verification.into_program().unwrap_err().exit_code(), 65);
}

#[test]
fn a_member_that_is_missing_in_many_places_is_listed_once() {
    let call = "call void [mscorlib]System.IO.File::Delete(string)";
    let verification = verify(&format!(
        ".method static void A() {{ ldnull {call}\n ldnull {call}\n ret }}"
    ));
    let [error] = verification.errors() else {
        panic!("{verification:?}")
    };
    assert_eq!(error.notes, ["the same holds in 1 more place"]);
}

#[test]
fn a_file_without_an_entry_point_is_a_library_and_no_error() {
    let verification = verify(".method static void A() { ret } .method static void B() { ret }");
    assert_eq!(
        (
            verification.errors().len(),
            verification.method_count(),
            verification.has_entry_point()
        ),
        (0, 2, false)
    );
}

#[test]
fn the_bytecode_shows_what_optimisation_did_and_which_instances_are_called() {
    let verification = verify(
        ".method static !!T Same<T>(!!T x) noinlining { ldarg.0 ret }
         .method static int32 Product() { call int32 Factor() ldc.i4 1000 mul call !!0 Same<int32>(!!0) ret }
         .method static int32 Factor() { ldc.i4 1234 ret }",
    );
    let optimised = verification.bytecode(true).unwrap();
    let plain = verification.bytecode(false).unwrap();
    assert!(
        optimised.contains("1234000") && !plain.contains("1234000"),
        "{optimised}\n{plain}"
    );
    assert!(
        optimised.contains("Same[T](T x) for System.Int32"),
        "{optimised}"
    );
}
