//! `--report`, `--trace` and `--stats`. What the page does in a browser is tested in
//! `tests/browser`.

mod agreement;
#[cfg(feature = "cli")]
mod command;
#[path = "../common/mod.rs"]
mod common;
mod data;
mod findings;
mod frozen;
mod names;
mod page;
mod traces;

use cilvm::{Options, Program, Vm};

use data::Page;

const PINNING: &str = "il-samples/pin-vs-aspointer.il";
const MARKUP: &str = "tests/report/programs/markup.il";

fn vm_for(path: &str, options: Options) -> Vm {
    Vm::new(&Program::from_file(path).unwrap(), options).unwrap()
}

fn page_of(path: &str) -> Page {
    Page::of(vm_for(path, Options::default()))
}

/// One of `programs/`.
fn program(name: &str, defines: &[String]) -> Program {
    let mut builder = Program::builder().file(format!("tests/report/programs/{name}.il"));
    for define in defines {
        builder = builder.define(define);
    }
    builder.build().unwrap()
}

fn vm_for_text(text: &str) -> Vm {
    let program = Program::from_text("a.il", text).unwrap();
    Vm::new(&program, Options::default()).unwrap()
}

/// The number of the first line of the file that has this text.
fn line_of(path: &str, text: &str) -> usize {
    let source = common::files::read(path);
    let index = source.lines().position(|line| line.contains(text));
    index.unwrap() + 1
}
