//! The class libraries, and the natives that they call.
//!
//! `corlib.dll` is the embedded library, compiled from the C# in `kernel/` and `standalone/`.
//! `overlay.dll`, from `kernel/` and `overlay/`, is laid over the core library of an installed .NET.
#![forbid(unsafe_code)]

#[cfg(feature = "installed")]
pub mod installed;
#[cfg(test)]
mod manual;
mod natives;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use natives::{all as natives, of_overlay as overlay_natives};

use crate::assembly::{FileBytes, Module, declare};
use crate::types::Library;

static IMAGE: &[u8] = include_bytes!("corlib.dll");

/// Its classes are read when they are first needed, so start-up does not grow with the library.
pub fn library() -> Arc<Library> {
    static LIBRARY: LazyLock<Arc<Library>> = LazyLock::new(|| {
        let module = Module::open_own_library("corlib.dll", FileBytes::of(IMAGE));
        let core = declare(&module.expect("the library opens")).expect("the library is sound");
        Arc::new(Library::embedded(core))
    });
    LIBRARY.clone()
}
