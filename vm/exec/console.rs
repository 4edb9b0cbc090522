//! The program's three streams. Output is buffered, and written before a read, a message or a
//! pause.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

const BUFFER_SIZE: usize = 32 << 10;
/// Output waits no longer than this while the program computes.
const PATIENCE: Duration = Duration::from_millis(50);
/// A longer line of input is read in pieces.
const MAX_LINE: u64 = 1 << 26;
/// So that a program that prints for ever cannot use up the host's memory.
const MAX_CAPTURED: usize = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Error,
}

pub enum Sink {
    Captured(String),
    Writer(Box<dyn Write + Send>),
}

pub struct Console {
    sinks: [Sink; 2],
    input: Box<dyn BufRead + Send>,
    partial_line: Vec<u8>,
    unread: VecDeque<u16>,
    /// Only one stream has anything waiting, so the two stay in order.
    waiting: (Stream, String),
    last_flush: Instant,
    /// For each stream, the first half of a pair whose second has not been written yet.
    high_surrogates: [Option<u16>; 2],
}

impl Console {
    pub fn new(out: Sink, error: Sink, input: Box<dyn BufRead + Send>) -> Self {
        Self {
            sinks: [out, error],
            input,
            partial_line: Vec::new(),
            unread: VecDeque::new(),
            waiting: (Stream::Out, String::new()),
            last_flush: Instant::now(),
            high_surrogates: [None; 2],
        }
    }

    /// Empty if the stream is not captured.
    pub fn captured(&self, stream: Stream) -> &str {
        match &self.sinks[stream as usize] {
            Sink::Captured(text) => text,
            Sink::Writer(_) => "",
        }
    }

    fn switch_to(&mut self, stream: Stream) -> io::Result<()> {
        if self.waiting.0 != stream || self.waiting.1.len() >= BUFFER_SIZE {
            self.flush()?;
            self.waiting.0 = stream;
        }
        Ok(())
    }

    pub fn write(&mut self, stream: Stream, mut units: &[u16]) -> io::Result<()> {
        self.switch_to(stream)?;
        let carried = self.high_surrogates[stream as usize].take_if(|_| !units.is_empty());
        if let [rest @ .., last @ 0xD800..0xDC00] = units {
            (self.high_surrogates[stream as usize], units) = (Some(*last), rest);
        }
        let characters = char::decode_utf16(carried.into_iter().chain(units.iter().copied()));
        self.waiting
            .1
            .extend(characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)));
        Ok(())
    }

    pub fn write_text(&mut self, stream: Stream, text: &str) -> io::Result<()> {
        self.switch_to(stream)?;
        self.waiting.1.push_str(text);
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let (stream, text) = &mut self.waiting;
        if text.is_empty() {
            return Ok(());
        }
        let result = match &mut self.sinks[*stream as usize] {
            Sink::Captured(all) if all.len() + text.len() > MAX_CAPTURED => {
                Err(io::Error::other(format!(
                    "no more than {} MiB of it can be captured",
                    MAX_CAPTURED >> 20
                )))
            }
            Sink::Captured(all) => {
                all.push_str(text);
                Ok(())
            }
            Sink::Writer(writer) => writer
                .write_all(text.as_bytes())
                .and_then(|()| writer.flush()),
        };
        text.clear();
        self.last_flush = Instant::now();
        result
    }

    pub fn flush_if_stale(&mut self) -> io::Result<()> {
        if !self.waiting.1.is_empty() && self.last_flush.elapsed() > PATIENCE {
            self.flush()
        } else {
            Ok(())
        }
    }

    /// Waits a moment for a line, unless some of one is still unread. False if it has not come yet.
    ///
    /// Input that cannot be read looks like its end.
    pub fn await_line(&mut self) -> io::Result<bool> {
        if self.unread.is_empty() {
            self.flush()?;
            let room = MAX_LINE - self.partial_line.len() as u64;
            let read = self
                .input
                .by_ref()
                .take(room)
                .read_until(b'\n', &mut self.partial_line);
            if read.is_err_and(|error| error.kind() == io::ErrorKind::TimedOut) {
                return Ok(false);
            }
            self.unread
                .extend(String::from_utf8_lossy(&self.partial_line).encode_utf16());
            self.partial_line.clear();
        }
        Ok(true)
    }

    /// Of the line that was awaited. `None` at the end of input.
    pub fn peek(&self) -> Option<u16> {
        self.unread.front().copied()
    }

    pub fn read(&mut self) -> Option<u16> {
        self.unread.pop_front()
    }

    /// A line ends at LF, CR or both.
    pub fn read_line(&mut self) -> Option<Vec<u16>> {
        self.peek()?;
        let end = self
            .unread
            .iter()
            .position(|&unit| unit == u16::from(b'\n') || unit == u16::from(b'\r'));
        let line = self
            .unread
            .drain(..end.unwrap_or(self.unread.len()))
            .collect();
        if self.unread.pop_front() == Some(b'\r'.into()) {
            self.unread.pop_front_if(|unit| *unit == u16::from(b'\n'));
        }
        Some(line)
    }
}

impl Drop for Console {
    /// Something is still waiting only after a panic, and that should not lose it.
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    use super::{Console, MAX_CAPTURED, Sink, Stream};

    fn writing_to(out: Sink) -> Console {
        Console::new(out, Sink::Captured(String::new()), Box::new(io::empty()))
    }

    #[test]
    fn a_panic_does_not_lose_buffered_output() {
        let (mut reader, writer) = io::pipe().unwrap();
        let outcome = std::panic::catch_unwind(|| {
            let mut console = writing_to(Sink::Writer(Box::new(writer)));
            console.write_text(Stream::Out, "so far").unwrap();
            std::panic::resume_unwind(Box::new(()))
        });
        let mut written = String::new();
        reader.read_to_string(&mut written).unwrap();
        assert_eq!((outcome.is_err(), &*written), (true, "so far"));
    }

    #[test]
    fn captured_output_has_a_limit() {
        let mut console = writing_to(Sink::Captured("a".repeat(MAX_CAPTURED - 1)));
        let mut write = |text| {
            console
                .write_text(Stream::Out, text)
                .and_then(|()| console.flush())
        };
        assert!(write("b").is_ok());
        assert_eq!(
            write("c").unwrap_err().to_string(),
            "no more than 256 MiB of it can be captured"
        );
    }
}
