//! Runs a made-up program within small limits, and checks what must hold however it ends.

use std::time::Duration;

use cilvm::{Error, ErrorKind, Options, Program, Vm};

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Exited,
    Failed(ErrorKind),
}

impl Ending {
    pub(super) fn of(outcome: &Result<i32, Error>) -> Self {
        match outcome {
            Ok(_) => Self::Exited,
            Err(error) => {
                assert_well_formed(error);
                Self::Failed(error.kind().clone())
            }
        }
    }
}

/// All that can be seen of a run from outside.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
}

pub fn run(program: &Program, options: Options) -> Run {
    let mut vm = Vm::new(program, options).unwrap();
    let ending = Ending::of(&vm.run());
    Run {
        ending,
        output: vm.output().to_owned(),
    }
}

/// For a program that may never end.
pub fn brief_limits() -> Options {
    Options::default()
        .max_heap(2 << 20)
        .gen0_size(4 << 10)
        .max_stack(64 << 10)
        .timeout(Duration::from_millis(200))
}

/// For a program that is known to end, and so gets all the time that a busy host may need.
pub fn patient_limits() -> Options {
    brief_limits().timeout(Duration::from_secs(120))
}

/// Every message can be printed, and every place is a stretch of its file.
pub fn assert_well_formed(error: &Error) {
    assert!(!error.to_string().is_empty());
    for diagnostic in error.diagnostics() {
        if let Some(place) = &diagnostic.location {
            let stretch = place.file_text().get(place.byte_range());
            assert!(stretch.is_some(), "{error}");
        }
    }
}
