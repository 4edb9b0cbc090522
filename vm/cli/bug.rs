//! Turns a panic into a message, and into an exit code that no fault of a program has.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::{self, PanicHookInfo, UnwindSafe};
use std::sync::OnceLock;

use crate::exit_code;
use crate::streams::printable;

const HELP: &str = "help: please report it with the program, and with RUST_BACKTRACE=1 set";

/// Runs the command, and returns its exit code.
///
/// A panic is told through `say` only after the unwinding, which flushes the program's output.
pub fn catch(command: impl FnOnce() -> u8 + UnwindSafe, say: impl FnOnce(&str)) -> u8 {
    static FIRST_PANIC: OnceLock<String> = OnceLock::new();
    panic::set_hook(Box::new(|panic| {
        let description = describe(panic);
        FIRST_PANIC.get_or_init(|| description);
    }));
    if let Ok(code) = panic::catch_unwind(command) {
        return code;
    }
    let version = env!("CARGO_PKG_VERSION");
    let panicked = printable(FIRST_PANIC.get().map_or("", String::as_str));
    say(&format!(
        "error: this is a bug in cilvm {version}: it {panicked}"
    ));
    exit_code::BUG
}

fn describe(panic: &PanicHookInfo) -> String {
    let backtrace = Backtrace::capture();
    match backtrace.status() {
        BacktraceStatus::Captured => format!("{panic}\n{backtrace}"),
        _ => format!("{panic}\n{HELP}"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_is_exit_70() {
        let mut said = String::new();
        let code = super::catch(|| panic!("on purpose"), |message| said.push_str(message));
        drop(std::panic::take_hook());
        assert_eq!(code, 70);
        assert!(said.starts_with("error: this is a bug in cilvm"), "{said}");
        assert!(said.contains("on purpose"), "{said}");
    }
}
