//! The core library: `System.*` as an assembly compiled from the C# in `src/`, and the natives that
//! it calls.
#![forbid(unsafe_code)]

#[cfg(test)]
mod manual;
mod natives;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use natives::all as natives;

use crate::assembly::{FileBytes, Module, declare};
use crate::metadata::AssemblyDecl;

static IMAGE: &[u8] = include_bytes!("corlib.dll");

/// Its classes are read when they are first needed, so start-up does not grow with the library.
pub fn library() -> &'static AssemblyDecl {
    static LIBRARY: LazyLock<AssemblyDecl> = LazyLock::new(|| {
        let module = Module::open("corlib.dll", FileBytes::of(IMAGE));
        declare(&module.expect("the library opens")).expect("the library is sound")
    });
    &LIBRARY
}
