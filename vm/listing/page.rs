//! Indented lines, on their way to a writer.

use std::fmt::Display;
use std::io::{self, Write};

use super::literals::comment_text;

const INDENT: usize = 2;
const BYTES_PER_LINE: usize = 16;

pub struct Page<'a> {
    out: &'a mut dyn Write,
    /// How many bytes have been written.
    position: usize,
    /// How many braces are open.
    depth: usize,
    /// Whether a gap here would follow a `{`, another gap or nothing.
    is_at_start: bool,
}

impl<'a> Page<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out,
            position: 0,
            depth: 0,
            is_at_start: true,
        }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// Writes the start of a line.
    pub fn start(&mut self, text: impl Display) -> io::Result<()> {
        self.is_at_start = false;
        let indent = self.depth * INDENT;
        write!(self, "{:indent$}{text}", "")
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        self.start(text)?;
        writeln!(self)
    }

    pub fn comment(&mut self, text: &str) -> io::Result<()> {
        self.line(format_args!("// {}", comment_text(text)))
    }

    /// An empty line, unless there is nothing above to part from.
    pub fn gap(&mut self) -> io::Result<()> {
        if self.is_at_start {
            return Ok(());
        }
        self.is_at_start = true;
        writeln!(self)
    }

    pub fn open(&mut self) -> io::Result<()> {
        self.line("{")?;
        self.depth += 1;
        self.is_at_start = true;
        Ok(())
    }

    pub fn close(&mut self) -> io::Result<()> {
        self.close_with("")
    }

    /// `rest` follows the brace on its line.
    pub fn close_with(&mut self, rest: impl Display) -> io::Result<()> {
        self.depth -= 1;
        self.line(format_args!("}}{rest}"))
    }

    /// Ends a line with a list of bytes. A long one goes on below, in rows with their ASCII.
    pub fn end_with_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        write!(self, "(")?;
        if bytes.len() <= BYTES_PER_LINE {
            self.row_of_bytes(bytes)?;
            return writeln!(self, " )");
        }
        writeln!(self)?;
        for row in bytes.chunks(BYTES_PER_LINE) {
            self.start("   ")?;
            self.row_of_bytes(row)?;
            let padding = " 00".len() * (BYTES_PER_LINE - row.len());
            let ascii: String = row.iter().map(|&byte| as_ascii(byte)).collect();
            writeln!(self, "{:padding$}  // {ascii}", "")?;
        }
        self.line(")")
    }

    fn row_of_bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        for byte in bytes {
            write!(self, " {byte:02X}")?;
        }
        Ok(())
    }
}

fn as_ascii(byte: u8) -> char {
    if byte.is_ascii_graphic() {
        byte.into()
    } else {
        '.'
    }
}

impl Write for Page<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.out.write(bytes)?;
        self.position += count;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
