//! The process's stdin, read on another thread, so that a program that waits for it can still be
//! stopped.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// A read gives up with [`ErrorKind::TimedOut`] after this long, and the next one takes up the
/// wait.
const LONGEST_WAIT: Duration = Duration::from_millis(20);

/// Takes nothing from stdin until it is asked to, since a debugger's prompt may be reading there
/// too.
#[derive(Default)]
pub struct Stdin {
    reader: Option<Reader>,
    /// The reader has been asked for a chunk, which has not come yet.
    is_waiting: bool,
    arrived: io::Cursor<Vec<u8>>,
}

/// The thread that reads. It is sent a size, and sends back a chunk of at most that size.
struct Reader {
    wanted: mpsc::Sender<usize>,
    chunks: Receiver<io::Result<Vec<u8>>>,
}

impl Reader {
    fn spawn() -> io::Result<Self> {
        let (wanted, sizes) = mpsc::channel();
        let (sender, chunks) = mpsc::channel();
        std::thread::Builder::new().spawn(move || {
            for size in sizes {
                if sender.send(read_chunk(size)).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { wanted, chunks })
    }
}

fn read_chunk(size: usize) -> io::Result<Vec<u8>> {
    let mut chunk = vec![0; size];
    let length = io::stdin().read(&mut chunk)?;
    chunk.truncate(length);
    Ok(chunk)
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.arrived.position() == self.arrived.get_ref().len() as u64 {
            // A host with no room for a thread still has its input, and only waits for it without a
            // break.
            if self.reader.is_none() {
                self.reader = Reader::spawn().ok();
            }
            let Some(reader) = &self.reader else {
                return io::stdin().read(buffer);
            };
            if !self.is_waiting {
                self.is_waiting = true;
                reader.wanted.send(buffer.len()).map_err(io::Error::other)?;
            }
            let chunk = match reader.chunks.recv_timeout(LONGEST_WAIT) {
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
                received => received.map_err(io::Error::other)?,
            };
            self.is_waiting = false;
            self.arrived = io::Cursor::new(chunk?);
        }
        self.arrived.read(buffer)
    }
}
