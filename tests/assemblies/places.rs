//! Compiled code is shown by its source's places and names.

use cilvm::{Breakpoint, Diagnostic, LocationKind, Options, Program, Stop, Value, Vm};
use pretty_assertions::{assert_eq, assert_str_eq};

use crate::common::files::read;
use crate::program;

const BUILDS: [&str; 3] = ["places.dll", "places-debug.dll", "places-embedded.dll"];

fn vm_of(name: &str, options: Options) -> Vm {
    Vm::new(&Program::from_file(program(name)).unwrap(), options).unwrap()
}

/// The line of places.cs that ends in this comment.
pub fn line_of(comment: &str) -> u32 {
    let source = read(program("places.cs"));
    let comment = format!("// {comment}");
    let index = source.lines().position(|line| line.ends_with(&comment));
    index.unwrap() as u32 + 1
}

/// What goes wrong in a method of `Shop`.
pub fn fault_in(program: &Program, method: &str) -> Diagnostic {
    let mut vm = Vm::new(program, Options::default().check(true)).unwrap();
    let error = vm.call(&format!("Shop::{method}"), &[]).unwrap_err();
    error.diagnostics()[0].clone()
}

fn fault_of_build(name: &str, method: &str) -> Diagnostic {
    fault_in(&Program::from_file(program(name)).unwrap(), method)
}

fn at_line(comment: &str) -> Breakpoint {
    Breakpoint::Line {
        file: Some("places.cs".to_owned()),
        line: line_of(comment),
    }
}

/// A call of the debug build that has paused on a line.
fn paused_at(comment: &str, method: &str, arguments: &[Value]) -> Vm {
    let mut vm = vm_of("places-debug.dll", Options::default());
    vm.add_breakpoint(&at_line(comment)).unwrap();
    vm.start_call(&format!("Shop::{method}"), arguments)
        .unwrap();
    assert!(matches!(vm.resume().unwrap(), Stop::Hit(_)));
    vm
}

/// Those that a person wrote.
fn names_of_locals(vm: &mut Vm) -> Vec<String> {
    let names = vm.locals().unwrap().into_iter().map(|local| local.name);
    names.filter(|name| !name.starts_with("V_")).collect()
}

#[test]
fn a_finding_is_at_its_statement() {
    for build in BUILDS {
        let location = fault_of_build(build, "Stale").location.unwrap();
        assert_eq!(location.kind(), LocationKind::Source);
        assert_eq!(location.text(), "return *first;");
        assert_eq!(location.note(), None);
        let line = line_of("stale");
        assert_eq!(location.original(), Some((location.file(), line)));
        assert!(location.file().ends_with("places.cs"));
        // Before it stands a character that takes two UTF-16 units.
        assert_eq!((location.line(), location.column()), (line, 18));
        assert_eq!(location.original_range().unwrap().column, Some(19));
    }
}

#[test]
fn findings_name_locals_as_they_were_written() {
    for build in BUILDS {
        let dangling = format!("{:?}", fault_of_build(build, "Dangling"));
        assert!(dangling.contains("local `total`"), "{dangling}");
        // The pinned local behind `fixed` has only a number, which would mean nothing.
        let stale = format!("{:?}", fault_of_build(build, "Stale"));
        assert!(stale.contains("at the end of `fixed`"), "{stale}");
    }
}

#[test]
fn methods_go_by_what_was_written_with_a_pdb_or_without() {
    for build in BUILDS.into_iter().chain(["places-bare.dll"]) {
        let caller = |method| fault_of_build(build, method).stack[1].method.clone();
        assert_eq!(caller("InLambda"), "Shop::InLambda.{lambda}");
        assert_eq!(caller("InLocalFunction"), "Shop::InLocalFunction.Price");
        assert_eq!(caller("InIterator"), "Shop::Items");
        let error = vm_of(build, Options::default()).run().unwrap_err();
        let outermost = &error.diagnostics()[0].stack[1];
        assert_eq!(outermost.method, "Program::{top-level}");
    }
}

#[test]
fn a_local_function_is_found_by_its_written_name() {
    let fault = fault_of_build("places.dll", "InLocalFunction.Price");
    assert_eq!(fault.stack.len(), 2);
    assert_eq!(fault.stack[1].method, "Shop::InLocalFunction.Price");
}

#[test]
fn the_method_that_starts_an_iterator_is_at_its_body() {
    let mut vm = vm_of("places.dll", Options::default());
    vm.start_call("Shop::Items", &[Value::I32(1)]).unwrap();
    let location = vm.position().unwrap().location.unwrap();
    assert_eq!(location.text(), "int index = 0");
}

#[test]
fn without_a_pdb_the_place_is_in_the_methods_il() {
    let fault = fault_of_build("places-bare.dll", "InLambda");
    let location = fault.location.unwrap();
    assert_eq!(location.kind(), LocationKind::Listing);
    assert_eq!(location.text(), "throw");
    assert_eq!(location.original(), None);
    let file = program("places-bare.dll");
    assert_eq!(location.to_string(), format!("{file}!Shop::Fail+IL_000a"));
    assert!(location.note().unwrap().contains("was built without a PDB"));
    let caller = fault.stack[1].location.as_ref().unwrap();
    assert!(!caller.shares_text_with(&location));
}

#[test]
fn a_line_directive_gives_its_place_and_no_text() {
    let fault = fault_of_build("places.dll", "Remapped");
    let location = fault.stack[1].location.as_ref().unwrap();
    assert!(location.to_string().ends_with("view.template:40:9"));
    assert!(!location.has_text());
}

#[test]
fn a_stack_trace_has_lines_as_on_dotnet() {
    let mut vm = vm_of("places-debug.dll", Options::default());
    let trace = vm.call("Shop::Trace", &[]).unwrap();
    let trace = vm.heap().string(trace.address().unwrap()).unwrap();
    let frame = |method, comment| {
        let line = line_of(comment);
        format!("   at Shop.{method}() in ./tests/assemblies/programs/places.cs:line {line}")
    };
    let expected = [
        frame("Fail", "throw"),
        frame("<>c.<InLambda>b__4_0", "lambda"),
        frame("InLambda", "calls lambda"),
        frame("Trace", "traced"),
    ];
    assert_str_eq!(trace, expected.join("\n"));
}

#[test]
fn a_line_leads_to_the_statement_on_it_or_around_it_or_after_it() {
    let mut vm = vm_of("places-debug.dll", Options::default());
    for (asked, found) in [
        ("first loop", "first loop"),
        ("inside a statement", "second loop"),
        ("blank in lambda", "lambda"),
        ("iterator", "iterator"),
    ] {
        let breakpoint = vm.add_breakpoint(&at_line(asked)).unwrap();
        let locations = vm.breakpoint_locations(breakpoint);
        let lines: Vec<u32> = locations.iter().map(|place| place.line()).collect();
        assert_eq!(lines, [line_of(found)], "{asked}");
    }
}

#[test]
fn a_local_has_its_name_only_in_its_scope() {
    let mut vm = paused_at("first loop", "Scopes", &[]);
    assert_eq!(names_of_locals(&mut vm), ["sum", "row"]);
    let mut vm = paused_at("second loop", "Scopes", &[]);
    assert_eq!(names_of_locals(&mut vm), ["sum", "column"]);
    assert_eq!(vm.local("column").unwrap(), Value::I32(5));
}

#[test]
fn an_iterators_locals_are_found_in_its_state_machine() {
    let mut vm = paused_at("yield", "InIterator", &[]);
    assert_eq!(names_of_locals(&mut vm), ["limit", "index", "doubled"]);
    vm.resume().unwrap();
    assert_eq!(vm.local("doubled").unwrap(), Value::I32(2));
    let mut vm = paused_at("iterator", "InIterator", &[]);
    assert_eq!(names_of_locals(&mut vm), ["limit"]);
}

#[test]
fn captured_variables_are_found_in_their_closure() {
    for (comment, method) in [
        ("around closure", "Captures"),
        ("in closure", "Captures"),
        ("in struct closure", "CapturesInStruct"),
    ] {
        let mut vm = paused_at(comment, method, &[Value::I32(4)]);
        assert_eq!(vm.local("counter").unwrap(), Value::I32(5), "{comment}");
    }
}

#[test]
fn a_name_that_is_kept_twice_means_what_it_does_in_the_source() {
    for (comment, method) in [
        ("captured argument of iterator", "CapturesInIterator"),
        ("shadowed by argument", "Shadows"),
        ("shadowed by captured", "Shadows"),
        ("shadowed in iterator", "Shadows"),
    ] {
        let mut variables = paused_at(comment, method, &[Value::I32(4)])
            .variables(0)
            .unwrap();
        variables.retain(|variable| variable.name == "counter");
        let values: Vec<Value> = variables.into_iter().map(|it| it.value).collect();
        assert_eq!(values, [Value::I32(5)], "{comment}");
    }
}
