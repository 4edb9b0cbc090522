//! Reads portable PDBs, which say what source an assembly's methods were compiled from.
//!
//! `directory` reads what the assembly says of its PDB, and `opening` finds one that matches. A
//! `file` is then read a method or a document at a time, with the blobs that `sequence_points`
//! decodes. Nothing that is wrong with a PDB is an error of the program's: it becomes a
//! `NoDebugInfo`.

mod directory;
mod file;
mod inflation;
mod opening;
mod sequence_points;

pub use opening::{Pdb, PdbOrigin};
