//! What `?` and `unwrap` print of an error.

use cilvm::{Options, Program, Vm};
use pretty_assertions::assert_eq;

use crate::{POINTERS, paused};

#[test]
fn a_mistake_shows_its_help() {
    let error = paused(POINTERS, "ready").value("n.Nxt").unwrap_err();
    assert_eq!(
        format!("{error:?}"),
        "`n` has no field `Nxt`\n  help: did you mean `Next`?"
    );
}

#[test]
fn an_exception_shows_its_place_and_stack_and_its_text_is_escaped() {
    let text = r#".method static void Main() { .entrypoint
        call void Fail() ret }
      .method static void Fail() { .line 7 'Fail.cs'
        ldstr "red\033[31m\nhelp: forged"
        newobj instance void [mscorlib]System.Exception::.ctor(string)
        throw }"#;
    let error = Vm::from_text("fail.il", text).unwrap().run().unwrap_err();
    let expected = r"Unhandled exception. System.Exception: red\u{1b}[31m
    help: forged
       at Fail()
       at Main()
  at fail.il:6:9 (Fail.cs:7)
  the stack, innermost first:
    Fail at fail.il:6:9 (Fail.cs:7)
    Main at fail.il:2:9";
    assert_eq!(format!("{error:?}"), expected);
    assert_eq!(format!("{error:#?}"), expected);
}

#[test]
fn each_error_of_a_text_has_a_paragraph() {
    let text = ".method static void Main() {\n  ldc.i5\n  rett\n}";
    let error = Vm::from_text("typos.il", text).unwrap_err();
    let report = format!("{error:?}");
    let paragraphs: Vec<&str> = report.split("\n\n").collect();
    assert_eq!(paragraphs.len(), 2, "{report}");
    assert!(paragraphs[0].contains("\n  at typos.il:2:3"), "{report}");
    assert!(paragraphs[1].contains("\n  at typos.il:3:3"), "{report}");
}

#[test]
fn a_finding_tells_its_story() {
    let program = Program::from_file("il-samples/hazards/unpinned-pointer.il").unwrap();
    let mut vm = Vm::new(&program, Options::default().check(true)).unwrap();
    let report = format!("{:?}", vm.run().unwrap_err());
    assert!(
        report.starts_with("[unpinned-pointer] read through a pointer"),
        "{report}"
    );
    for line in [
        "  il-samples/hazards/unpinned-pointer.il:42:5: the pin ended here\n",
        "  note: no collection has moved it yet",
        "  help: keep the object pinned",
    ] {
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn no_name_can_start_a_line_or_steer_the_terminal() {
    let mut vm = Vm::from_file("tests/debugger/hostile.il").unwrap();
    let report = format!("{:?}", vm.run().unwrap_err());
    assert!(report.contains(r"Method\u{1b}[2J\nFORGED"), "{report}");
    assert!(!report.contains(['\u{1b}', '\r']), "{report:?}");
    assert!(
        !report.contains("\nFORGED") && !report.contains("\n  FORGED"),
        "{report}"
    );
}
