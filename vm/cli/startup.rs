//! Makes a command's machine, also on a host that caps address space, as `ulimit -v` does.

use std::sync::Once;

use cilvm::{Error, Options, Program, Vm};

use crate::arguments::Settings;
use crate::streams::say;

/// The heap limits that are tried, in MiB. One below the last would reserve no less.
const SMALLER_HEAPS: [u64; 8] = [1024, 512, 256, 128, 64, 32, 24, 8];

/// Lowers the default heap limit until the machine fits, but never a limit that the user chose.
pub fn new_vm(program: &Program, options: Options, settings: &Settings) -> Result<Vm, Error> {
    let error = match Vm::new(program, options.clone()) {
        Ok(vm) => return Ok(vm),
        Err(error) => error,
    };
    if settings.has_max_heap() {
        return Err(error);
    }
    for mebibytes in SMALLER_HEAPS {
        if let Ok(vm) = Vm::new(program, options.clone().max_heap(mebibytes << 20)) {
            note_smaller_heap(mebibytes);
            return Ok(vm);
        }
    }
    Err(error)
}

/// The user needs to know, because addresses follow from the limit.
fn note_smaller_heap(mebibytes: u64) {
    static NOTE: Once = Once::new();
    NOTE.call_once(|| {
        say(&format!(
            "note: address space is short here, so this runs with --max-heap {mebibytes}M"
        ));
    });
}
