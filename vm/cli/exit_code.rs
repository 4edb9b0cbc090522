//! The exit codes that the command decides. Those of a failed program are `Error::exit_code`'s.

pub const SUCCESS: u8 = 0;
pub const TEST_FAILED: u8 = 1;
pub const REGRESSED: u8 = 1;
pub const CANNOT_WRITE: u8 = 2;
pub const UNSUPPORTED: u8 = 69;
pub const BUG: u8 = 70;
/// What a shell reports for a process that Ctrl-C has ended.
pub const INTERRUPTED: u8 = 130;
/// What a shell reports for a process that has written to a closed pipe.
pub const READER_GONE: u8 = 141;

/// As on Unix, only the low byte of the program's result gets out.
pub fn of_program(result: i32) -> u8 {
    result as u8
}
