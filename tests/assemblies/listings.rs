//! Assemblies are printed as IL text that reads back to the same thing.

use std::fs;
use std::io::{self, Write};

use cilvm::{ErrorKind, Listing, Options, Program, Vm};
use pretty_assertions::assert_str_eq;

use crate::common::bless::assert_matches_file;
use crate::common::files::{files_in, read};
use crate::program;

const LISTINGS: &str = "tests/assemblies/listings";

fn open(path: &str) -> Listing {
    Program::builder().file(path).listing().unwrap()
}

fn parts() -> Listing {
    open(&program("parts.dll"))
}

#[track_caller]
fn assert_reads_back(text: &str) {
    let again = Program::builder().text("listing.il", text).listing();
    assert_str_eq!(again.unwrap().into_text().unwrap(), text);
}

/// The names of the methods that are printed, once the text is known to read back.
#[track_caller]
fn methods_in(listing: Listing) -> Vec<String> {
    let text = listing.into_text().unwrap();
    assert_reads_back(&text);
    let ends = text
        .lines()
        .filter_map(|it| it.split_once("// end of method "));
    ends.map(|(_, name)| name.to_owned()).collect()
}

#[test]
fn every_declaration_and_operand_is_printed() {
    let text = open(&format!("{LISTINGS}/everything.il"))
        .into_text()
        .unwrap();
    assert_matches_file(format!("{LISTINGS}/everything.out"), &text);
    assert_reads_back(&text);
    assert!(!text.contains(|it: char| it.is_control() && it != '\n'));
}

#[test]
fn a_printed_program_runs_as_the_compiled_one_does() {
    for name in ["tour.dll", "tour-debug.dll"] {
        let text = open(&program(name)).into_text().unwrap();
        assert_reads_back(&text);
        let tour = Program::from_text("tour.il", &text).unwrap();
        let mut vm = Vm::new(&tour, Options::default()).unwrap();
        assert_eq!(vm.run().unwrap(), 0);
        assert_str_eq!(vm.output(), read(program("tour.out")));
    }
}

#[test]
fn the_samples_and_the_library_read_back() {
    for sample in files_in("il-samples", "il") {
        assert_reads_back(&open(sample.to_str().unwrap()).into_text().unwrap());
    }
    assert_reads_back(&open("vm/corlib/corlib.dll").into_text().unwrap());
}

#[test]
fn signatures_keep_what_no_comparison_sees() {
    let text = parts().into_text().unwrap();
    assert!(text.contains("::Extra(..., float64)"), "{text}");
    assert!(text.contains(", valuetype [System.Runtime]System.RuntimeFieldHandle)"));
    assert!(text.contains("void Unwritten() cil managed internalcall"));
}

#[test]
fn the_clauses_of_one_try_keep_their_order_when_their_handlers_do_not() {
    let text = ".method static void M() { a: leave.s d b: leave.s d c: leave.s d d: ret
        .try a to b catch Second handler c to d
        .try a to b catch First handler b to c }";
    let listing = Program::builder().text("a.il", text).listing();
    let text = listing.unwrap().into_text().unwrap();
    let clauses = "
  .try IL_0000 to IL_0002 catch Second handler IL_0004 to IL_0006
  .try IL_0000 to IL_0002 catch First handler IL_0002 to IL_0004
";
    assert!(text.contains(clauses), "{text}");
    assert_reads_back(&text);
}

#[test]
fn a_method_has_many_names() {
    for name in [
        "Shop.Till`1/Drawer::Sum",
        "Drawer::Sum",
        "Sum",
        "Till<T>.Drawer.Sum",
        "Shop.Till+Drawer::Sum",
    ] {
        assert_eq!(methods_in(parts().with_method(name).unwrap()), ["Sum"]);
    }
}

#[test]
fn a_method_brings_what_was_made_of_it_and_nothing_else() {
    let methods = methods_in(parts().with_method("Open").unwrap());
    let count = |start: &str| methods.iter().filter(|it| it.starts_with(start)).count();
    assert_eq!(count("Open"), 2, "{methods:?}");
    assert_eq!(count("'<Open>b__"), 2);
    assert_eq!(count("'<Open>g__Count"), 1);
    assert_eq!(count("MoveNext"), 1);
    assert_eq!(count("'<OpenLate>"), 0);

    let local_function = methods_in(parts().with_method("Count").unwrap());
    assert!(local_function[0].starts_with("'<Open>g__Count"));
    assert!(local_function.contains(&"MoveNext".to_owned()));

    let lambdas = methods_in(parts().with_method("Till`1::OpenLate.{lambda}").unwrap());
    assert!(matches!(&lambdas[..], [only] if only.starts_with("'<OpenLate>b__")));
}

#[test]
fn types_and_methods_are_chosen_together() {
    let listing = parts().with_type("Drawer").unwrap();
    assert_eq!(
        methods_in(listing.with_method("Main").unwrap()),
        ["Sum", "Main"]
    );
}

#[test]
fn a_near_miss_is_suggested() {
    for (error, meant) in [
        (parts().with_method("Drawer::Sun"), "Drawer::Sum"),
        (parts().with_method("Mian"), "Main"),
        (parts().with_type("Shop.Programm"), "Shop.Program"),
    ] {
        let error = error.unwrap_err();
        assert_eq!(*error.kind(), ErrorKind::Usage);
        let report = format!("{error:?}");
        assert!(
            report.contains(&format!("did you mean `{meant}`?")),
            "{report}"
        );
    }
}

#[test]
fn a_damaged_body_is_reported_and_the_rest_is_printed() {
    let mut bytes = fs::read(program("tour.dll")).unwrap();
    // The body of `Twice`: a tiny header, `ldc.i4.2`, `ldarg.0`, `mul` and `ret`.
    let body = [0x12, 0x18, 0x02, 0x5A, 0x2A];
    let start = bytes.windows(body.len()).position(|it| it == body).unwrap();
    bytes[start] = 0;

    let listing = Program::builder().reader("tour.dll", &bytes[..]).listing();
    let mut text = Vec::new();
    let error = listing.unwrap().write_to(&mut text).unwrap_err();
    assert_eq!(error.exit_code(), 65);
    let cause = "tour.dll is damaged, in the body of `Twice`: its header is neither tiny nor fat";
    assert_eq!(error.to_string(), cause);

    let text = String::from_utf8(text).unwrap();
    assert!(text.contains(&format!("// error: {cause}")));
    assert!(text.contains("// end of method Main"));
    let reread = Program::from_text("tour.il", &text).unwrap();
    assert!(Vm::new(&reread, Options::default()).unwrap().run().is_err());
}

#[test]
fn a_failed_write_is_an_error() {
    struct Failing(io::ErrorKind);
    impl Write for Failing {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(self.0.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let exit_code = |kind| parts().write_to(Failing(kind)).unwrap_err().exit_code();
    assert_eq!(exit_code(io::ErrorKind::BrokenPipe), 141);
    assert_eq!(exit_code(io::ErrorKind::StorageFull), 2);
}

#[test]
fn source_lines_and_the_names_of_locals_come_from_the_pdb() {
    let listing = parts().with_method("Sum").unwrap().with_source();
    let text = listing.into_text().unwrap();
    assert_matches_file(format!("{LISTINGS}/sum.out"), &text);
    Program::from_text("sum.il", &text).unwrap();
}

#[test]
fn a_line_of_source_cannot_steer_a_terminal() {
    let listing = parts().with_method("Main").unwrap().with_source();
    let text = listing.into_text().unwrap();
    assert!(text.contains(r"/* \u{1b}[2J */"), "{text}");
}

#[test]
fn without_a_pdb_the_il_is_printed_with_one_note() {
    let bytes = fs::read(program("parts.dll")).unwrap();
    let listing = Program::builder().reader("parts.dll", &bytes[..]).listing();
    let mut text = Vec::new();
    let notes = listing.unwrap().with_source().write_to(&mut text).unwrap();
    assert!(
        matches!(&notes[..], [note] if note.contains("no parts.pdb")),
        "{notes:?}"
    );
    assert_eq!(text, parts().into_text().unwrap().as_bytes());
}

#[cfg(feature = "cli")]
#[test]
fn the_command_prints_what_it_is_asked_for() {
    use crate::common::binary::cilvm;

    let dll = program("parts.dll");
    let expected = read(format!("{LISTINGS}/sum.out"));
    let sum = cilvm(&["il", &dll, "--method", "Sum", "--source"]);
    sum.exits(0).prints(&expected).never_says("note");
    let missing = cilvm(&["il", &dll, "--type", "Drawr"]);
    missing.exits(2).prints("").says("did you mean `Drawer`?");
    let two = cilvm(&["il", &dll, &program("tour.dll")]);
    two.exits(2).says("only one assembly");
    let text = cilvm(&["il", "il-samples/sums.il", "--source"]);
    text.exits(0).says("note: il-samples/sums.il is IL text");
}
