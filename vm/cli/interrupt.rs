//! Ctrl-C. The first press asks the running program or build to stop, so that cilvm can say where
//! it was. A second ends cilvm.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};

use cilvm::Vm;

use crate::exit_code;

static WAS_PRESSED: AtomicBool = AtomicBool::new(false);
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);

/// Ctrl-C goes to `vm` for as long as that lives.
pub fn forward_to(vm: &Vm) {
    *current_interrupter() = Arc::downgrade(&vm.interrupter());
    set_handler();
}

/// While one lives, the first press only makes [`was_pressed`] true.
pub struct Deferral(());

/// For code that has a process of its own to stop before cilvm ends.
pub fn defer() -> Deferral {
    DEFERRALS.fetch_add(1, Ordering::Relaxed);
    set_handler();
    Deferral(())
}

impl Drop for Deferral {
    fn drop(&mut self) {
        DEFERRALS.fetch_sub(1, Ordering::Relaxed);
    }
}

fn set_handler() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // If no handler can be set, Ctrl-C still ends the process.
        let _ = ctrlc::set_handler(on_press);
    });
}

/// Also true if the program was so short that it ended without noticing.
pub fn was_pressed() -> bool {
    WAS_PRESSED.load(Ordering::Relaxed)
}

/// The flag of the latest machine: a process has one handler, and `cilvm test` runs many machines.
fn current_interrupter() -> MutexGuard<'static, Weak<AtomicBool>> {
    static INTERRUPTER: Mutex<Weak<AtomicBool>> = Mutex::new(Weak::new());
    INTERRUPTER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn on_press() {
    let was_pressed_before = WAS_PRESSED.swap(true, Ordering::Relaxed);
    if !was_pressed_before && DEFERRALS.load(Ordering::Relaxed) > 0 {
        return;
    }
    if let Some(interrupter) = current_interrupter().upgrade() {
        let was_asked_before = interrupter.swap(true, Ordering::Relaxed);
        if !was_asked_before {
            return;
        }
    }
    Vm::remove_temporary_folders();
    std::process::exit(exit_code::INTERRUPTED.into());
}
