//! Places in compiled code: in its source by the PDB, or else in a listing of its IL.
//!
//! `sources` finds and checks a source file, `places` makes the locations, and `lines` goes from a
//! line back to instructions.

mod lines;
mod places;
mod sources;

pub(super) use places::CompiledPlaces;
