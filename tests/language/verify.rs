//! `ProgramBuilder::verify`, which is all that `cilvm verify` prints.

use cilvm::{Program, Verification};

fn verify(text: &str) -> Verification {
    Program::builder().text("test.il", text).verify().unwrap()
}

#[test]
fn every_kind_of_fault_is_listed_at_once_in_the_order_of_the_file() {
    let text = include_str!("verify/faults.il");
    let mut expected = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if let Some((_, words)) = line.split_once("// error: ") {
            expected.push((number, words));
        }
    }
    let verification = verify(text);
    let errors = verification.errors();
    assert_eq!(errors.len(), expected.len(), "{errors:#?}");
    for (error, (line, words)) in errors.iter().zip(expected) {
        assert_eq!(error.location.as_ref().unwrap().line(), line, "{error:?}");
        assert!(error.message.contains(words), "{error:?}");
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
    assert!(verification.errors().is_empty(), "{verification:?}");
    assert_eq!(verification.method_count(), 2);
    assert!(!verification.has_entry_point());
}

#[test]
fn the_bytecode_shows_what_optimisation_did_and_which_instances_are_called() {
    let verification = verify(
        ".method static !!T Same<T>(!!T x) noinlining { ldarg.0 ret }
         .method static int32 Product() {
           call int32 Factor() ldc.i4 1000 mul call !!0 Same<int32>(!!0) ret
         }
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
