//! Which instructions a breakpoint on a line, a label or a method stands before.

use cilvm::{Breakpoint, Options, Program, Vm};
use pretty_assertions::assert_eq;

const FIRST: &str = r#".assembly First { }
.class Outer {
  .class nested public Inner {
    .method static void Run() {
      .line 7 'src\\Shared.cs'
      again: ldstr "inner"
      call void [mscorlib]System.Console::WriteLine(string)
      ret
    }
  }
  .method static void Run(int32 count) {
    .line 12 'src\\Shared.cs'
    nop
    .line 7
    again: ldarg count
    call void [mscorlib]System.Console::WriteLine(int32)
    ret
  }
}"#;

const SECOND: &str = ".assembly Second { }

.class Other`1<T> {
  .method static void Run() {
    again: call void [mscorlib]System.Console::WriteLine()
    ret
  }
}";

/// Each as `FILE:LINE`, or else the error.
fn places_of(breakpoint: Breakpoint) -> Result<Vec<String>, String> {
    let builder = Program::builder().text("first.il", FIRST);
    let program = builder.text("lib/second.il", SECOND).build().unwrap();
    let mut vm = Vm::new(&program, Options::default()).unwrap();
    let id = vm
        .add_breakpoint(&breakpoint)
        .map_err(|error| error.to_string())?;
    let mut places = Vec::new();
    for location in vm.breakpoint_locations(id) {
        places.push(format!("{}:{}", location.file(), location.line()));
    }
    Ok(places)
}

fn line(file: Option<&str>, line: u32) -> Breakpoint {
    let file = file.map(str::to_owned);
    Breakpoint::Line { file, line }
}

fn label(method: Option<&str>, label: &str) -> Breakpoint {
    Breakpoint::Label {
        method: method.map(str::to_owned),
        label: label.to_owned(),
    }
}

fn method(name: &str) -> Breakpoint {
    Breakpoint::Method(name.to_owned())
}

#[test]
fn a_line_of_il_stands_for_the_first_instruction_from_there_on() {
    assert_eq!(places_of(line(None, 1)).unwrap(), ["first.il:6"]);
    assert_eq!(places_of(line(None, 9)).unwrap(), ["first.il:13"]);
    assert_eq!(
        places_of(line(Some("second.il"), 6)).unwrap(),
        ["lib/second.il:6"]
    );
    assert_eq!(
        places_of(line(None, 18)).unwrap_err(),
        "the program has no instruction on or after first.il:18"
    );
}

#[test]
fn a_line_of_another_source_stands_for_its_start_in_each_method() {
    let source = Some("Shared.cs");
    assert_eq!(
        places_of(line(source, 5)).unwrap(),
        ["first.il:6", "first.il:15"]
    );
    assert_eq!(places_of(line(source, 8)).unwrap(), ["first.il:13"]);
    assert!(places_of(line(source, 13)).is_err());
}

#[test]
fn a_label_is_looked_for_in_one_method_or_in_all() {
    assert_eq!(
        places_of(label(Some("Inner::Run"), "again")).unwrap(),
        ["first.il:6"]
    );
    assert_eq!(
        places_of(label(None, "again")).unwrap(),
        ["first.il:15", "first.il:6", "lib/second.il:5"]
    );
}

#[test]
fn a_method_of_the_program_stands_for_its_start_and_one_of_the_library_for_its_calls() {
    assert_eq!(places_of(method("Outer::Run")).unwrap(), ["first.il:13"]);
    assert_eq!(
        places_of(method("Other`1::Run")).unwrap(),
        ["lib/second.il:5"]
    );
    assert_eq!(
        places_of(method("Console::WriteLine")).unwrap(),
        ["first.il:7", "first.il:16", "lib/second.il:5"]
    );
    assert_eq!(
        places_of(method("Outer::Rum")).unwrap_err(),
        "the program has no method `Outer::Rum` (did you mean `Outer::Run`?)"
    );
}
