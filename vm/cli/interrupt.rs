//! Ctrl-C. The first asks the running program to stop, so that cilvm can say where it was. A second
//! ends cilvm.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Once, PoisonError, Weak};

use cilvm::Vm;

/// What a shell reports for a process that Ctrl-C has ended.
pub const INTERRUPTED: u8 = 130;

/// A process has one handler, and `cilvm test` runs many machines.
static REQUEST: Mutex<Weak<AtomicBool>> = Mutex::new(Weak::new());
static WAS_PRESSED: AtomicBool = AtomicBool::new(false);

/// Ctrl-C goes to `vm` for as long as that lives.
pub fn forward_to(vm: &Vm) {
    static HANDLER: Once = Once::new();
    *REQUEST.lock().unwrap_or_else(PoisonError::into_inner) = Arc::downgrade(&vm.interrupter());
    // With no handler, Ctrl-C still ends the process.
    HANDLER.call_once(|| drop(ctrlc::set_handler(handle)));
}

/// A short program can end without noticing the request.
pub fn was_pressed() -> bool {
    WAS_PRESSED.load(Ordering::Relaxed)
}

fn handle() {
    WAS_PRESSED.store(true, Ordering::Relaxed);
    let request = REQUEST
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .upgrade();
    if request.is_none_or(|request| request.swap(true, Ordering::Relaxed)) {
        std::process::exit(INTERRUPTED.into());
    }
}
