//! Calls from Rust into a program: their arguments, the choice of method, pausing, and results.

mod arguments;
mod methods;
mod pausing;
mod results;
mod text;

use std::fmt::Debug;
use std::sync::LazyLock;

use cilvm::{Error, ErrorKind, Options, Program, Value, Vm};

type Outcome = Result<(), Error>;

static SUBJECT: LazyLock<Program> =
    LazyLock::new(|| Program::from_file("tests/calls/subject.il").unwrap());

fn subject() -> Vm {
    Vm::new(&SUBJECT, Options::default()).unwrap()
}

/// One of each sort that could lose an argument: it collects at each allocation, or often, or
/// follows each pointer.
fn strict_subjects() -> Vec<Vm> {
    let plain = Options::default().verify_heap(true);
    let all = [
        plain.clone().gc_stress(true),
        plain.clone().gc_stress(true).check(true),
        plain.clone().check(true).optimize(false),
        plain.gen0_size(1024),
    ];
    Vec::from(all.map(|options| Vm::new(&SUBJECT, options).unwrap()))
}

fn point(x: i32, y: i32) -> Value {
    Value::structure([("X", x.into()), ("Y", y.into())])
}

/// Calls a method that returns a string.
#[track_caller]
fn says(vm: &mut Vm, method: &str, arguments: &[Value]) -> String {
    vm.call_as(method, arguments).unwrap()
}

#[track_caller]
fn assert_refused<T: Debug>(result: Result<T, Error>, expected: &str) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::Usage, "{error}");
    assert!(error.to_string().contains(expected), "{error}");
}
