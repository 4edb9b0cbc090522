//! The memory model, through the public API, with the whole heap verified after every collection.

mod costs;
mod endurance;
mod frozen;
mod instructions;
mod layout;
mod programs;
mod stress;

use std::path::{Path, PathBuf};

use cilvm::{Error, Options, Program, Vm};

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn load(relative: &str, options: Options) -> Vm {
    Vm::new(
        &Program::from_file(path(relative)).unwrap(),
        options.verify_heap(true),
    )
    .unwrap()
}

/// A machine for these declarations.
fn declare(declarations: &str, options: Options) -> Vm {
    let text = format!(".assembly extern mscorlib {{}} .assembly test {{}}\n{declarations}");
    Vm::new(
        &Program::from_text("test.il", &text).unwrap(),
        options.verify_heap(true),
    )
    .unwrap()
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, Error>, expected: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}
