//! How an output is written: a regular file is replaced all at once, and anything else is written
//! directly.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

/// As many symbolic links as Linux follows in one path.
const MAX_LINKS: usize = 40;

pub enum Destination {
    /// A regular file, which need not exist yet. The path has no links in it.
    Replaced(PathBuf),
    /// A device, a pipe, or a file that the caller has opened for cilvm.
    Direct(Box<dyn Write>),
}

impl Destination {
    /// Fails if the file could not be written, and changes nothing.
    pub fn open(path: &Path) -> io::Result<Self> {
        // Replacing the file that a stream goes to would lose what the stream has written.
        if let Some(stream) = standard_stream_to(path) {
            return Ok(Self::Direct(stream));
        }
        // Opening the file for writing also keeps a read-only file from being replaced.
        let existing = match File::options().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self::Direct(Box::new(file))),
            Ok(file) => Some(file),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = follow_links(path)?;
        if let Some(file) = existing
            && is_descriptor(&target)
        {
            return Ok(Self::Direct(Box::new(file)));
        }
        // A folder that takes no new file must show now, and not after the run.
        temporary_beside(&target)?.close()?;
        Ok(Self::Replaced(target))
    }

    pub fn write(self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Replaced(target) => replace(&target, bytes),
            Self::Direct(mut writer) => {
                writer.write_all(bytes)?;
                writer.flush()
            }
        }
    }
}

/// A value that is equal for all paths to one regular file. Other kinds of file have none, since
/// opening a pipe could wait for ever.
pub fn identity(path: &Path) -> Option<Handle> {
    if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}

/// Stdout or stderr, if it is redirected to this file.
fn standard_stream_to(path: &Path) -> Option<Box<dyn Write>> {
    let file = identity(path)?;
    if Handle::stdout().is_ok_and(|stdout| stdout == file) {
        Some(Box::new(io::stdout()))
    } else if Handle::stderr().is_ok_and(|stderr| stderr == file) {
        Some(Box::new(io::stderr()))
    } else {
        None
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet, and stops at
/// a descriptor.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        let name = path.file_name().ok_or(ErrorKind::IsADirectory)?;
        let folder = folder.canonicalize()?;
        let file = folder.join(name);
        if !file.is_symlink() || is_descriptor(&file) {
            return Ok(file);
        }
        path = folder.join(file.read_link()?);
    }
    Err(io::Error::other("it leads through too many links"))
}

/// Whether this is how the system names an open file, as `/dev/fd/3` is.
fn is_descriptor(path: &Path) -> bool {
    Path::new("/dev/fd")
        .canonicalize()
        .is_ok_and(|descriptors| path.starts_with(descriptors))
}

/// Made with `make_in` to have the permissions of any new file, and not a temporary file's.
fn temporary_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    tempfile::Builder::new()
        .prefix(".cilvm-")
        .make_in(folder, |path| File::create_new(path))
}

fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    // A program that may write there could use a link to send the file anywhere.
    if let Some(folder) = target.parent()
        && folder.canonicalize()? != folder
    {
        return Err(io::Error::other("a link has taken its folder's place"));
    }
    let mut temporary = temporary_beside(target)?;
    let file = temporary.as_file_mut();
    if let Ok(old) = fs::metadata(target) {
        #[cfg(unix)]
        keep_owner(file, &old);
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    temporary.persist(target)?;
    Ok(())
}

/// Either change may be refused: only root can give a file away, and other users can give it only
/// to a group of their own.
#[cfg(unix)]
fn keep_owner(file: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(file, None, Some(old.gid()));
    let _ = fchown(file, Some(old.uid()), None);
}
