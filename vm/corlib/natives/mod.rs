//! The library's methods that are written in Rust. A program can call any of them with any
//! arguments.

mod bytes;
mod collector;
mod native_memory;
mod numbers;
mod objects;
mod process;
mod reflection;
mod text;

use crate::exec::{NativeCall, NativeFn, Trap};
use crate::types::{ExceptionKind, TypeId};

pub fn all() -> Vec<(&'static str, NativeFn)> {
    let families = [
        process::NATIVES,
        objects::NATIVES,
        bytes::NATIVES,
        text::NATIVES,
        reflection::NATIVES,
        collector::NATIVES,
    ];
    families
        .iter()
        .chain(numbers::FAMILIES)
        .chain([&native_memory::NATIVES])
        .copied()
        .flatten()
        .copied()
        .collect()
}

/// The type whose method table is argument `n`.
fn type_argument(call: &NativeCall, n: usize) -> Result<TypeId, Trap> {
    let table = call.address(n);
    let not_a_type = || {
        Trap::throw(
            ExceptionKind::Argument,
            format!("{table} is not a type's handle."),
        )
    };
    call.machine
        .runtime
        .type_of_table(table)
        .ok_or_else(not_a_type)
}
