//! Each limit in `docs/limits.md` from both sides, but for the parser's, which are tested beside
//! it.
//!
//! Like any test these run on a thread with 2 MB of stack, which the deepest program must fit.

#[cfg(all(target_os = "linux", feature = "cli"))]
mod address_space;
#[cfg(all(target_os = "linux", feature = "cli"))]
#[path = "../common/mod.rs"]
mod common;
mod host_memory;
mod host_stack;
mod methods;
mod running;
mod timeouts;
mod types;

use cilvm::{Error, Options, Program, Vm};

fn main_with(body: &str) -> String {
    format!(".method static void Main() {{ .entrypoint\n{body}\nret }}\n")
}

/// The texts for each number from zero up to `count`, joined.
fn many(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect()
}

/// Runs the statements with `i` from zero up to `count`.
fn repeated(count: usize, statements: &str) -> String {
    format!(
        ".locals (int32 i)
         Again: {statements} ldloc i ldc.i4.1 add dup stloc i ldc.i4 {count} blt Again"
    )
}

/// Leaves a new string on the stack.
fn string_of(letter: char, length: usize) -> String {
    format!(
        "ldc.i4 {} ldc.i4 {length} newobj instance void string::.ctor(char, int32)\n",
        u32::from(letter)
    )
}

fn run_with(options: Options, text: &str) -> Result<String, Error> {
    let mut vm = Vm::new(&Program::from_text("limit.il", text)?, options)?;
    vm.run()?;
    Ok(vm.output().to_owned())
}

fn run(text: &str) -> Result<String, Error> {
    run_with(Options::default(), text)
}

#[track_caller]
fn assert_refused(outcome: Result<String, Error>, refusal: &str) {
    let message = outcome.expect_err("it is not refused").to_string();
    assert!(message.contains(refusal), "{message}");
}

/// The program for `limit` runs, and the one for `limit + 1` ends with the refusal.
#[track_caller]
fn assert_limit(limit: usize, refusal: &str, run_at: impl Fn(usize) -> Result<String, Error>) {
    run_at(limit).unwrap();
    assert_refused(run_at(limit + 1), refusal);
}
