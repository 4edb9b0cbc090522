//! Every operation, with the names and the lanes that it has in .NET.
//!
//! `tests/sdk/programs/every-intrinsic.cs` holds each to what a real processor gives. A portable
//! method that has no row runs as .NET's own IL, which is only slower.

/// Adds rows, each written as `Fit "x86 names" "portable names" [lanes] closure;`.
///
/// A row stands for one operation for each of its lanes, which the closure calls `T`. Lanes may come
/// in pairs, as `T/U`. Under `both`, it also stands for both widths of the vector `V`.
macro_rules! rows {
    ($table:ident, $widths:ident: $(
        $fit:ident $x86:literal $portable:literal [$($lane:ident $(/ $other:ident)?)+] $closure:expr;
    )*) => {$($({
        #[allow(dead_code, reason = "a row need not name its lane")]
        type T = $lane;
        $(type U = $other;)?
        rows!(@$widths $table $fit [$x86, $portable] $closure);
    })+)*};
    (@both $table:ident $fit:ident $names:tt $closure:expr) => {
        {
            type V<L> = $crate::vectors::lanes::V128<L>;
            rows!(@fixed $table $fit $names $closure);
        }
        {
            type V<L> = $crate::vectors::lanes::V256<L>;
            rows!(@fixed $table $fit $names $closure);
        }
    };
    (@fixed $table:ident $fit:ident $names:tt $closure:expr) => {{
        use $crate::vectors::table::{Fit, Operation, Row};
        $table.push(Row {
            names: $names,
            fit: Fit::$fit,
            shapes: ($closure).shapes(),
            kernel: |result, a, b, c| ($closure).apply(result, [a, b, c]),
        });
    }};
}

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
