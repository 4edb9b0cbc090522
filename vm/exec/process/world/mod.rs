//! What a program on the installed .NET has of the outside, beyond its console and its clock.

mod compression;
mod files;
mod hashing;
mod table;

pub use compression::{Codec, CodecStatus, Compression};
pub use files::{
    Failure, Files, Folders, LastLink, Lock, OpenFlags, Right, Status, TEMPORARY_FOLDER, Times,
    remove_temporary_folders,
};
pub use hashing::{Algorithm, Hasher};
pub use table::Table;

pub struct World {
    /// Every random byte that the program gets comes from this.
    pub randomness: fastrand::Rng,
    pub files: Files,
    pub hashers: Table<Hasher>,
    pub codecs: Table<Codec>,
}

impl World {
    pub fn new(seed: u64, files: Files) -> Self {
        Self {
            randomness: fastrand::Rng::with_seed(seed),
            files,
            hashers: Table::default(),
            codecs: Table::default(),
        }
    }
}
