//! The program's three streams. Output is buffered, and written before a read, a message or a
//! pause.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::ops::Range;
use std::time::{Duration, Instant};

use encoding_rs::{Decoder, UTF_8};

const HIGH_SURROGATES: Range<u16> = 0xD800..0xDC00;
const LINE_FEED: u16 = b'\n' as u16;
const CARRIAGE_RETURN: u16 = b'\r' as u16;

/// Output is written once this many bytes wait.
const BUFFER_SIZE: usize = 32 << 10;
/// Output waits no longer than this while the program computes.
const LONGEST_WAIT: Duration = Duration::from_millis(50);
/// A longer line of input is read in pieces.
const MAX_LINE: u64 = 1 << 26;
/// The most bytes that are captured of a stream, so that a program that prints for ever cannot use
/// up the host's memory.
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

impl Sink {
    fn write(&mut self, bytes: &[u8], decoder: &mut Decoder) -> io::Result<()> {
        match self {
            Self::Captured(all) => {
                if all.len() + bytes.len() > MAX_CAPTURED {
                    let mebibytes = MAX_CAPTURED >> 20;
                    let message = format!("no more than {mebibytes} MiB of it can be captured");
                    return Err(io::Error::other(message));
                }
                all.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
                let _ = decoder.decode_to_string(bytes, all, false);
                Ok(())
            }
            Self::Writer(writer) => {
                writer.write_all(bytes)?;
                writer.flush()
            }
        }
    }
}

pub struct Console {
    /// By `Stream`.
    sinks: [Sink; 2],
    /// By `Stream`: what makes text of its bytes, if it is captured.
    decoders: [Decoder; 2],
    /// The output that is not written yet. All of it is for one stream, so the two stay in order.
    waiting: Vec<u8>,
    waiting_stream: Stream,
    last_flush: Instant,
    is_silenced: bool,
    /// By `Stream`: the first half of a surrogate pair whose second has not been written yet.
    high_surrogates: [Option<u16>; 2],
    input: Box<dyn BufRead + Send>,
    /// The bytes of a line of input whose end has not arrived.
    partial_line: Vec<u8>,
    /// What the program has not yet read of the latest whole line.
    unread: VecDeque<u16>,
}

impl Console {
    pub fn new(out: Sink, error: Sink, input: Box<dyn BufRead + Send>) -> Self {
        Self {
            sinks: [out, error],
            input,
            partial_line: Vec::new(),
            unread: VecDeque::new(),
            waiting: Vec::new(),
            decoders: [(); 2].map(|()| UTF_8.new_decoder_without_bom_handling()),
            waiting_stream: Stream::Out,
            last_flush: Instant::now(),
            is_silenced: false,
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

    pub fn clear_captured(&mut self) {
        for sink in &mut self.sinks {
            if let Sink::Captured(text) = sink {
                *text = String::new();
            }
        }
    }

    /// Makes the buffer ready to take more for the stream.
    fn switch_to(&mut self, stream: Stream) -> io::Result<()> {
        if self.waiting_stream != stream || self.waiting.len() >= BUFFER_SIZE {
            self.flush()?;
            self.waiting_stream = stream;
        }
        Ok(())
    }

    pub fn write(&mut self, stream: Stream, units: &[u16]) -> io::Result<()> {
        self.switch_to(stream)?;
        let Some((last, all_but_last)) = units.split_last() else {
            return Ok(());
        };
        let held_back = &mut self.high_surrogates[stream as usize];
        let earlier = held_back.take();
        let ready = if HIGH_SURROGATES.contains(last) {
            *held_back = Some(*last);
            all_but_last
        } else {
            units
        };
        let characters = char::decode_utf16(earlier.into_iter().chain(ready.iter().copied()));
        for character in characters {
            let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
            match character {
                ..'\u{80}' => self.waiting.push(character as u8),
                _ => self
                    .waiting
                    .extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
        Ok(())
    }

    pub fn write_text(&mut self, stream: Stream, text: &str) -> io::Result<()> {
        self.write_bytes(stream, text.as_bytes())
    }

    pub fn write_bytes(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.switch_to(stream)?;
        self.waiting.extend_from_slice(bytes);
        Ok(())
    }

    /// Drops all that is written from now on.
    pub fn silence(&mut self) -> io::Result<()> {
        self.flush()?;
        self.is_silenced = true;
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.waiting.is_empty() || self.is_silenced {
            self.waiting.clear();
            return Ok(());
        }
        let stream = self.waiting_stream as usize;
        let result = self.sinks[stream].write(&self.waiting, &mut self.decoders[stream]);
        self.waiting.clear();
        self.last_flush = Instant::now();
        result
    }

    pub fn flush_if_stale(&mut self) -> io::Result<()> {
        if !self.waiting.is_empty() && self.last_flush.elapsed() > LONGEST_WAIT {
            self.flush()?;
        }
        Ok(())
    }

    /// Waits a moment for a line, unless some of one is still unread. False if it has not come yet.
    ///
    /// Input that cannot be read looks like its end.
    pub fn await_line(&mut self) -> io::Result<bool> {
        if !self.unread.is_empty() {
            return Ok(true);
        }
        self.flush()?;
        let room = MAX_LINE - self.partial_line.len() as u64;
        let mut input = self.input.by_ref().take(room);
        let read = input.read_until(b'\n', &mut self.partial_line);
        if read.is_err_and(|error| error.kind() == io::ErrorKind::TimedOut) {
            return Ok(false);
        }
        let line = String::from_utf8_lossy(&self.partial_line);
        self.unread.extend(line.encode_utf16());
        self.partial_line.clear();
        Ok(true)
    }

    /// Waits a moment for some input, and takes up to `most` bytes of it. `None` if none has come
    /// yet, and no bytes at its end.
    #[cfg(feature = "installed")]
    pub fn take_bytes(&mut self, most: usize) -> io::Result<Option<Vec<u8>>> {
        self.flush()?;
        let bytes = match self.input.fill_buf() {
            Ok(available) => available[..most.min(available.len())].to_vec(),
            Err(error) if error.kind() == io::ErrorKind::TimedOut => return Ok(None),
            Err(_) => Vec::new(),
        };
        self.input.consume(bytes.len());
        Ok(Some(bytes))
    }

    /// The next character of the line that was awaited. `None` at the end of input.
    pub fn peek(&self) -> Option<u16> {
        self.unread.front().copied()
    }

    pub fn read(&mut self) -> Option<u16> {
        self.unread.pop_front()
    }

    /// A line ends at LF, CR or both.
    pub fn read_line(&mut self) -> Option<Vec<u16>> {
        if self.unread.is_empty() {
            return None;
        }
        let is_line_end = |&unit: &u16| unit == LINE_FEED || unit == CARRIAGE_RETURN;
        let end = self.unread.iter().position(is_line_end);
        let length = end.unwrap_or(self.unread.len());
        let line = self.unread.drain(..length).collect();
        if self.unread.pop_front() == Some(CARRIAGE_RETURN) {
            self.unread.pop_front_if(|unit| *unit == LINE_FEED);
        }
        Some(line)
    }
}

impl Drop for Console {
    /// Output is still waiting here only after a panic, which should not lose it.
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
        assert!(outcome.is_err());
        assert_eq!(written, "so far");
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
