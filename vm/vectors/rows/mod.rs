//! Every operation, with the names and the lanes that it has in .NET.
//!
//! `tests/sdk/programs/every-intrinsic.cs` holds each to what a real processor gives. A portable
//! method that has no row runs as .NET's own IL, which is only slower.

mod bits;
mod ciphers;
mod conversions;
mod floats;
mod integers;
mod moves;

use super::table::Row;

pub fn all() -> Vec<Row> {
    let mut table = Vec::new();
    for add in [
        integers::add,
        floats::add,
        conversions::add,
        moves::add,
        bits::add,
        ciphers::add,
    ] {
        add(&mut table);
    }
    table
}
