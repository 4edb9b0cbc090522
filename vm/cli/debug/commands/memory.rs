//! `hexdump` and `words`, which show raw memory.

use cilvm::{Address, Value, Vm};

use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::output::print;
use crate::debug::session::Session;
use crate::debug::words::number;

const SHOWN_BYTES: u64 = 64;
const BYTES_PER_LINE: usize = 16;
const WORD_SIZE: usize = 8;

struct Extent {
    start: Address,
    size: u64,
}

pub fn hexdump(session: &mut Session, text: &str) -> CommandResult {
    let extent = parse_extent(session, text, 1)?;
    print_memory(session, extent, BYTES_PER_LINE, |_, bytes| {
        bytes_and_text(bytes)
    })
}

fn bytes_and_text(bytes: &[u8]) -> String {
    let mut numbers = String::new();
    let mut text = String::new();
    for &byte in bytes {
        numbers += &format!("{byte:02x} ");
        text.push(match byte {
            b' '..=b'~' => byte.into(),
            _ => '.',
        });
    }
    let width = "00 ".len() * BYTES_PER_LINE;
    format!("{numbers:width$} |{text}|")
}

pub fn words(session: &mut Session, text: &str) -> CommandResult {
    let extent = parse_extent(session, text, WORD_SIZE as u64)?;
    print_memory(session, extent, WORD_SIZE, word_and_target)
}

fn word_and_target(vm: &mut Vm, bytes: &[u8]) -> String {
    let word = Address(bytemuck::pod_read_unaligned(bytes));
    match vm.heap().read(word, 1) {
        Some(_) => format!("{word:016x}  {}", vm.describe(&Value::Native(word))),
        None => format!("{word:016x}"),
    }
}

/// `ADDRESS [COUNT]`, where the count is of units of this size.
fn parse_extent(session: &mut Session, text: &str, unit_size: u64) -> CommandResult<Extent> {
    let (address, size) = match split_off_count(text) {
        Some((address, count)) => (address, parse_count(count)?.saturating_mul(unit_size)),
        None => (text, SHOWN_BYTES),
    };
    let start = expression::address(session, address.trim())?;
    Ok(Extent { start, size })
}

/// The last word is a count, unless an operator makes it a part of the address.
fn split_off_count(text: &str) -> Option<(&str, &str)> {
    let (address, last) = text.rsplit_once(' ')?;
    let is_operand = address.trim_end().ends_with(['+', '-', '&']) || last.starts_with(['+', '-']);
    (!is_operand).then_some((address, last))
}

/// As in WinDbg, a count after `L` is hexadecimal.
pub fn parse_count(text: &str) -> CommandResult<u64> {
    match text.strip_prefix(['L', 'l']) {
        Some(digits) => number(&format!("0x{}", digits.trim_start_matches("0x"))),
        None => number(text),
    }
}

fn print_memory(
    session: &mut Session,
    Extent { start, size }: Extent,
    bytes_per_line: usize,
    describe: fn(&mut Vm, &[u8]) -> String,
) -> CommandResult {
    if session.vm.heap().read(start, size).is_none() {
        let message = format!("the {size} bytes at {start} are not all in the program's memory");
        return Err(CommandError::new(message));
    }
    for offset in (0..size).step_by(bytes_per_line) {
        if session.is_interrupted() {
            break;
        }
        let address = start + offset;
        let length = (size - offset).min(bytes_per_line as u64);
        let line = session
            .vm
            .heap()
            .read(address, length)
            .unwrap_or_default()
            .to_vec();
        print(format!("{address}  {}", describe(&mut session.vm, &line)));
    }
    Ok(())
}
