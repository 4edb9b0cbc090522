//! Compiled assemblies and their PDBs. README.md says how those in `programs/` are made.

#[path = "../common/mod.rs"]
mod common;
mod running;

/// The path of a file in `programs/`, from the project's folder.
fn program(name: &str) -> String {
    format!("tests/assemblies/programs/{name}")
}
