//! The library's `extern` methods, written in Rust. `exec::native` says what such a function may
//! take and give. A program can call any of them with any arguments.

mod byte_text;
mod bytes;
pub(super) mod collector;
mod direction;
pub(super) mod handles;
mod hazards;
#[cfg(feature = "installed")]
mod installed;
mod native_memory;
pub(super) mod numbers;
mod objects;
mod process;
mod reflection;
mod text;
mod threads;
mod type_handles;

use crate::exec::native::Native;

pub fn all() -> Vec<Native> {
    let families = [
        byte_text::NATIVES,
        bytes::NATIVES,
        collector::NATIVES,
        handles::NATIVES,
        hazards::NATIVES,
        native_memory::NATIVES,
        numbers::big::NATIVES,
        numbers::built_in::NATIVES,
        numbers::math::NATIVES,
        objects::NATIVES,
        process::NATIVES,
        reflection::fields::NATIVES,
        reflection::methods::NATIVES,
        reflection::types::NATIVES,
        text::NATIVES,
        threads::NATIVES,
    ];
    families.concat()
}

/// Those that the overlay calls beside `all`.
#[cfg(feature = "installed")]
pub fn of_overlay() -> Vec<Native> {
    installed::FAMILIES.concat()
}

#[cfg(not(feature = "installed"))]
pub fn of_overlay() -> Vec<Native> {
    Vec::new()
}
