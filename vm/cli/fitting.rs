//! Makes the default options run on a host that caps address space, as `ulimit -v` does.

use std::sync::Once;

use cilvm::{Error, Options, Program, Vm};

use crate::arguments::Settings;
use crate::render::say;

/// In MiB. The regions of the address space are never smaller than the last.
const SMALLER_HEAPS: [u64; 8] = [1024, 512, 256, 128, 64, 32, 24, 8];

/// A limit that the user chose is never lowered. Addresses follow from the limit, so lowering it is
/// told.
pub fn new_vm(program: &Program, options: Options, settings: &Settings) -> Result<Vm, Error> {
    static NOTE: Once = Once::new();
    Vm::new(program, options.clone()).or_else(|error| {
        let mut sizes = SMALLER_HEAPS
            .into_iter()
            .filter(|_| settings.max_heap.is_none());
        let fitted = sizes.find_map(|size| {
            Some((
                Vm::new(program, options.clone().max_heap(size << 20)).ok()?,
                size,
            ))
        });
        let (vm, size) = fitted.ok_or(error)?;
        NOTE.call_once(|| {
            say(&format!(
                "note: address space is short here, so this runs with --max-heap {size}M"
            ))
        });
        Ok(vm)
    })
}
