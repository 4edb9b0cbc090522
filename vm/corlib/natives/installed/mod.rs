//! The natives that only the overlay calls.

mod assemblies;
mod compression;
mod contexts;
mod declarations;
mod files;
mod foreign;
mod hashes;
mod members;
mod subject;
mod threads;
mod traces;
mod transcoding;
mod types;
mod world;

use crate::exec::native::Native;

pub const FAMILIES: &[&[Native]] = &[
    assemblies::NATIVES,
    compression::NATIVES,
    declarations::NATIVES,
    files::NATIVES,
    foreign::NATIVES,
    hashes::NATIVES,
    members::NATIVES,
    threads::NATIVES,
    traces::NATIVES,
    transcoding::NATIVES,
    types::NATIVES,
    world::NATIVES,
];
