//! Ctrl-C. The first press asks the running program or build to stop, so that cilvm can say where
//! it was. A second ends cilvm.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};

use cilvm::{Error, ErrorKind, Vm};

use crate::exit_code;
use crate::render::new_diagnostic;

static WAS_PRESSED: AtomicBool = AtomicBool::new(false);
static IS_STOPPING: AtomicBool = AtomicBool::new(false);
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);

/// Ctrl-C goes to `vm` for as long as that lives.
pub fn forward_to(vm: &Vm) {
    let mut all = interrupters();
    all.retain(|interrupter| interrupter.strong_count() > 0);
    all.push(Arc::downgrade(&vm.interrupter()));
    drop(all);
    set_handler();
}

/// For one of many machines that work side by side, and that are all to stop together.
pub fn enlist(vm: &Vm) {
    forward_to(vm);
    if is_stopping() {
        vm.interrupter().store(true, Ordering::Relaxed);
    }
}

/// Stops the machines as Ctrl-C would, and those that are enlisted later too.
pub fn stop_all() {
    IS_STOPPING.store(true, Ordering::SeqCst);
    for interrupter in interrupters().iter().filter_map(Weak::upgrade) {
        interrupter.store(true, Ordering::Relaxed);
    }
}

pub fn is_stopping() -> bool {
    IS_STOPPING.load(Ordering::SeqCst) || was_pressed()
}

pub fn error(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Interrupted, [new_diagnostic(message, None)])
}

/// While one lives, the first press does not end cilvm even if no machine runs.
pub struct Deferral(());

/// For code that has a process to stop, or results to write, before cilvm ends.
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

/// The flags of the machines: a process has one handler, and may run many of those at once.
fn interrupters() -> MutexGuard<'static, Vec<Weak<AtomicBool>>> {
    static INTERRUPTERS: Mutex<Vec<Weak<AtomicBool>>> = Mutex::new(Vec::new());
    INTERRUPTERS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn on_press() {
    let was_pressed_before = WAS_PRESSED.swap(true, Ordering::Relaxed);
    let mut is_heeded = !was_pressed_before && DEFERRALS.load(Ordering::Relaxed) > 0;
    for interrupter in interrupters().iter().filter_map(Weak::upgrade) {
        let was_asked_before = interrupter.swap(true, Ordering::Relaxed);
        is_heeded |= !was_asked_before;
    }
    if is_heeded {
        return;
    }
    Vm::remove_temporary_folders();
    std::process::exit(exit_code::INTERRUPTED.into());
}
