//! The process's stdin, read on another thread, so that a program that waits for it can still be
//! stopped.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

/// A read gives up with [`ErrorKind::TimedOut`] after this long, and the next one takes up the
/// wait.
const PATIENCE: Duration = Duration::from_millis(20);

/// Takes nothing from stdin until it is asked to, since a debugger's prompt may be reading there
/// too.
#[derive(Default)]
pub struct Stdin {
    reader: Option<Reader>,
    is_waiting: bool,
    arrived: io::Cursor<Vec<u8>>,
}

struct Reader {
    wanted: mpsc::Sender<usize>,
    chunks: Receiver<io::Result<Vec<u8>>>,
}

impl Reader {
    fn spawn() -> io::Result<Self> {
        let (wanted, sizes) = mpsc::channel();
        let (sender, chunks) = mpsc::channel();
        let read = |size| {
            let mut chunk = vec![0; size];
            io::stdin()
                .read(&mut chunk)
                .map(|length| chunk[..length].to_vec())
        };
        std::thread::Builder::new().spawn(move || {
            sizes
                .iter()
                .try_for_each(|size| sender.send(read(size)).ok())
        })?;
        Ok(Self { wanted, chunks })
    }
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.arrived.position() == self.arrived.get_ref().len() as u64 {
            // A host with no room for a thread still has its input, and only waits for it without a
            // break.
            self.reader = self.reader.take().or_else(|| Reader::spawn().ok());
            let Some(reader) = &self.reader else {
                return io::stdin().read(buffer);
            };
            if !std::mem::replace(&mut self.is_waiting, true) {
                reader.wanted.send(buffer.len()).map_err(io::Error::other)?;
            }
            let chunk = match reader.chunks.recv_timeout(PATIENCE) {
                Err(RecvTimeoutError::Timeout) => return Err(ErrorKind::TimedOut.into()),
                received => received.map_err(io::Error::other)?,
            };
            self.is_waiting = false;
            self.arrived = io::Cursor::new(chunk?);
        }
        self.arrived.read(buffer)
    }
}
