//! The `cilvm` binary as a user meets it: exit codes, messages and streams.
#![cfg(feature = "cli")]

mod assertions;
#[path = "../common/mod.rs"]
mod common;
mod encodings;
mod help;
mod outputs;
mod run;
mod stopping;
mod test_command;
mod wrong_files;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Child;

use tempfile::TempDir;

use common::binary::{Outcome, cilvm, command};
use common::files::PROJECT;

fn spawn(folder: impl AsRef<Path>, arguments: &[&str]) -> Child {
    command(arguments).current_dir(folder).spawn().unwrap()
}

fn cilvm_in(folder: impl AsRef<Path>, arguments: &[&str], stdin: &str) -> Outcome {
    let mut child = spawn(folder, arguments);
    child
        .stdin
        .take()
        .unwrap()
        .write_all(stdin.as_bytes())
        .unwrap();
    Outcome::wait_for(child)
}

/// A temporary folder of files to run cilvm in.
struct Folder(TempDir);

impl Folder {
    fn of(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files
            .iter()
            .for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn cilvm(&self, arguments: &[&str]) -> Outcome {
        cilvm_in(&self.0, arguments, "")
    }
}

/// The body starts on line 2.
fn main_with(body: &str) -> String {
    format!(".method static void Main(string[] args) {{ .entrypoint\n{body}\nret }}\n")
}

const PRINT: &str = "call void [mscorlib]System.Console::WriteLine(string)";

fn printing(lines: &[&str]) -> String {
    main_with(
        &lines
            .iter()
            .map(|line| format!("ldstr \"{line}\" {PRINT}\n"))
            .collect::<String>(),
    )
}

fn returning(code: i32) -> String {
    format!(".method static int32 Main() {{ .entrypoint ldc.i4 {code} ret }}\n")
}

/// Prints its first two arguments, and then a line of its input.
fn echo() -> String {
    let read = "call string [mscorlib]System.Console::ReadLine()";
    main_with(&format!(
        "ldarg.0 ldc.i4.0 ldelem.ref {PRINT} ldarg.0 ldc.i4.1 ldelem.ref {PRINT} {read} {PRINT}"
    ))
}

/// Writes `warning` to stderr.
fn warning() -> String {
    main_with(
        "call class [mscorlib]System.IO.TextWriter [mscorlib]System.Console::get_Error()
         ldstr \"warning\" callvirt instance void [mscorlib]System.IO.TextWriter::WriteLine(string)",
    )
}

const GREETER: &str = r#".assembly Greeter { }
    .class public Words { .method public static string Hello() { ldstr "hello" ret } }"#;

/// Prints what [`GREETER`] gives it.
fn greeted() -> String {
    main_with(&format!("call string [Greeter]Words::Hello() {PRINT}"))
}
