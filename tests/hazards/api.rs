//! Findings as values, and the options that choose them.

use cilvm::HazardKind::{self, InvalidFree, LeakedMemory, LeakedPin, UnpinnedPointer};
use cilvm::{ErrorKind, Label, Options, Program, Vm};
use pretty_assertions::assert_eq;

use crate::{SEVERAL, checked};

fn several(options: Options) -> Vm {
    let (vm, outcome) = checked(&Program::from_file(SEVERAL).unwrap(), options);
    assert_eq!(outcome.is_ok(), vm.findings().is_empty());
    vm
}

fn kinds(vm: &Vm) -> Vec<HazardKind> {
    vm.findings().iter().map(|finding| finding.kind).collect()
}

#[test]
fn the_first_hazard_stops_the_program() {
    let (vm, outcome) = checked(&Program::from_file(SEVERAL).unwrap(), Options::default());
    let error = outcome.unwrap_err();
    assert_eq!(*error.kind(), ErrorKind::Hazard);
    assert_eq!(error.exit_code(), 66);
    assert_eq!(vm.output(), "");
    let [finding] = &vm.findings()[..] else {
        panic!("{:?}", vm.findings())
    };
    assert_eq!(finding.kind, UnpinnedPointer);
    assert_eq!(finding.method, "Program::Main");
    assert_eq!(
        error.diagnostics(),
        std::slice::from_ref(&finding.diagnostic)
    );
}

#[test]
fn each_event_has_its_instruction_and_its_original_line() {
    let finding = several(Options::default()).findings().remove(0);
    let place = |Label { location, .. }: &Label| {
        (location.text().to_owned(), location.original().unwrap().1)
    };
    let expected = [
        ("newarr int32", 11),
        ("conv.u", 12),
        ("stloc first", 13),
        ("call void [mscorlib]System.GC::Collect()", 14),
        ("ldind.i4", 15),
    ];
    let places: Vec<_> = finding.diagnostic.labels.iter().map(place).collect();
    assert_eq!(places, expected.map(|(text, line)| (text.to_owned(), line)));
}

#[test]
fn keeping_going_reports_each_place_once() {
    let vm = several(Options::default().keep_going(true));
    assert_eq!(kinds(&vm), [UnpinnedPointer, InvalidFree, LeakedPin]);
    assert_eq!(vm.output(), "the end\n");
}

#[test]
fn an_allowed_kind_neither_stops_the_program_nor_is_reported() {
    let lenient = Options::default().allow(UnpinnedPointer);
    assert_eq!(kinds(&several(lenient.clone())), [InvalidFree]);
    assert_eq!(
        kinds(&several(lenient.clone().allow(InvalidFree))),
        [LeakedPin]
    );
    assert_eq!(
        kinds(&several(lenient.allow(InvalidFree).allow(LeakedPin))),
        []
    );
}

#[test]
fn native_leaks_are_reported_on_request() {
    let vm = several(Options::default().keep_going(true).report_leaks(true));
    assert_eq!(
        kinds(&vm),
        [UnpinnedPointer, InvalidFree, LeakedPin, LeakedMemory]
    );
}

#[test]
fn a_kind_parses_from_its_name() {
    for &kind in HazardKind::ALL {
        assert_eq!(kind.to_string().parse(), Ok(kind));
    }
    let refusal = "leak".parse::<HazardKind>().unwrap_err();
    assert!(refusal.contains("leaked-pin, leaked-memory"), "{refusal}");
}
