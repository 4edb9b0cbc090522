//! The natives that only the overlay calls.

mod assemblies;
mod declarations;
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
    declarations::NATIVES,
    members::NATIVES,
    threads::NATIVES,
    traces::NATIVES,
    transcoding::NATIVES,
    types::NATIVES,
    world::NATIVES,
];
