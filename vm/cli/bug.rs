//! Turns a panic into a message and an exit code that no program's own fault has.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::panic::{self, UnwindSafe};
use std::sync::OnceLock;

use crate::render::printable;

const INTERNAL_ERROR: u8 = 70;

/// The message waits for the unwinding, which writes out what the program has printed.
pub fn exit_code_of(command: impl FnOnce() -> u8 + UnwindSafe, say: impl FnOnce(&str)) -> u8 {
    static FIRST_PANIC: OnceLock<String> = OnceLock::new();
    panic::set_hook(Box::new(|panic| {
        let backtrace = Backtrace::capture();
        let ending = match backtrace.status() {
            BacktraceStatus::Captured => backtrace.to_string(),
            _ => {
                "help: please report it with the program, and with RUST_BACKTRACE=1 set".to_owned()
            }
        };
        FIRST_PANIC.get_or_init(|| format!("{panic}\n{ending}"));
    }));
    panic::catch_unwind(command).unwrap_or_else(|_| {
        let panic = printable(FIRST_PANIC.get().map_or("", String::as_str));
        say(&format!(
            "error: this is a bug in cilvm {}: it {panic}",
            env!("CARGO_PKG_VERSION")
        ));
        INTERNAL_ERROR
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_is_exit_70() {
        let mut said = String::new();
        let code = super::exit_code_of(|| panic!("on purpose"), |message| said.push_str(message));
        drop(std::panic::take_hook());
        assert_eq!(code, 70);
        assert!(
            said.starts_with("error: this is a bug in cilvm") && said.contains("on purpose"),
            "{said}"
        );
    }
}
