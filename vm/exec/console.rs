//! The program's three streams. Output is buffered, and written before a read, a message or a pause.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

const BUFFER_SIZE: usize = 32 << 10;
/// Output waits no longer than this while the program computes.
const PATIENCE: Duration = Duration::from_millis(50);
/// A longer line of input is read in pieces.
const MAX_LINE: u64 = 1 << 26;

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
        self.waiting.1.extend(characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)));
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
            Sink::Captured(all) => {
                all.push_str(text);
                Ok(())
            }
            Sink::Writer(writer) => writer.write_all(text.as_bytes()).and_then(|()| writer.flush()),
        };
        text.clear();
        self.last_flush = Instant::now();
        result
    }

    pub fn flush_if_stale(&mut self) -> io::Result<()> {
        if !self.waiting.1.is_empty() && self.last_flush.elapsed() > PATIENCE { self.flush() } else { Ok(()) }
    }

    /// `None` at the end of input, which is also what input that cannot be read looks like.
    pub fn peek(&mut self) -> io::Result<Option<u16>> {
        if self.unread.is_empty() {
            self.flush()?;
            let mut line = Vec::new();
            if self.input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line).is_ok() {
                self.unread.extend(String::from_utf8_lossy(&line).encode_utf16());
            }
        }
        Ok(self.unread.front().copied())
    }

    pub fn read(&mut self) -> io::Result<Option<u16>> {
        self.peek().map(|_| self.unread.pop_front())
    }

    /// A line ends at LF, CR or both.
    pub fn read_line(&mut self) -> io::Result<Option<Vec<u16>>> {
        if self.peek()?.is_none() {
            return Ok(None);
        }
        let end = self.unread.iter().position(|&unit| unit == u16::from(b'\n') || unit == u16::from(b'\r'));
        let line = self.unread.drain(..end.unwrap_or(self.unread.len())).collect();
        if self.unread.pop_front() == Some(b'\r'.into()) {
            self.unread.pop_front_if(|unit| *unit == u16::from(b'\n'));
        }
        Ok(Some(line))
    }
}
