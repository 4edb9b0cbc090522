//! Compiled assemblies and their PDBs. README.md says how those in `programs/` are made.

#[path = "../common/mod.rs"]
mod common;
mod damage;
#[path = "../cli/folder.rs"]
#[allow(dead_code, reason = "these tests use only a part")]
mod folder;
mod listings;
mod other_files;
mod pdbs;
mod places;
mod references;
mod running;
mod showing;

/// The path of a file in `programs/`, from the project's folder.
fn program(name: &str) -> String {
    format!("tests/assemblies/programs/{name}")
}
