//! `--report`, `--trace` and `--stats`. What the page does in a browser is tested in
//! `tests/browser`.

#[cfg(feature = "cli")]
mod command;
mod page;
mod traces;

use cilvm::{Options, Program, Vm};

const PINNING: &str = "il-samples/pin-vs-aspointer.il";
const MARKUP: &str = "tests/report/programs/markup.il";

fn vm_for(path: &str, options: Options) -> Vm {
    Vm::new(&Program::from_file(path).unwrap(), options).unwrap()
}

/// The number of the first line of the file that has this text.
fn line_of(path: &str, text: &str) -> usize {
    std::fs::read_to_string(path)
        .unwrap()
        .lines()
        .position(|line| line.contains(text))
        .unwrap()
        + 1
}
