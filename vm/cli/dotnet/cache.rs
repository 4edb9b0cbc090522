//! The user's own folder of builds, with an entry for each file that has been built.
//!
//! An entry is locked while it is used, so two runs never build one file at once.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, io};

use cilvm::Error;
use sha2::{Digest, Sha256};

use super::place::Place;
use super::spinner::spin;

/// The number changes with the layout of an entry.
const FOLDER: &str = "cilvm/builds-1";
const LINKS: &str = "links";
const LOCK: &str = "lock";
/// An entry that has not been used for this long is removed when another is made.
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub struct Entry {
    folder: PathBuf,
    _lock: File,
}

impl Entry {
    /// Each `variant` of one file has an entry of its own.
    pub fn lock(place: &Place, variant: &[&str]) -> Result<Self, Error> {
        let mut name = Fingerprint::default();
        name.add_path(&place.path());
        for part in variant {
            name.add(part.as_bytes());
        }
        let root = root()?;
        let folder = root.join(name.finish());
        if !folder.exists() {
            remove_unused_entries(&root);
        }
        let lock = take_lock(&folder, place).map_err(|error| unwritable(&folder, &error))?;
        Ok(Self {
            folder,
            _lock: lock,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Where MSBuild is to put `bin` and `obj`.
    pub fn artifacts(&self) -> PathBuf {
        self.path("artifacts")
    }

    pub fn write(&self, name: &str, contents: &str) -> Result<PathBuf, Error> {
        let path = self.path(name);
        fs::write(&path, contents).map_err(|error| unwritable(&path, &error))?;
        Ok(path)
    }

    /// `path` is a file or a folder of this entry, which need not be there.
    pub fn remove(&self, path: &Path) -> Result<(), Error> {
        let removed = if path.is_dir() {
            fs::remove_dir_all(path)
        } else {
            fs::remove_file(path)
        };
        match removed {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(unwritable(path, &error)),
            _ => Ok(()),
        }
    }
}

/// A digest of a list of values.
#[derive(Default)]
pub struct Fingerprint(Sha256);

impl Fingerprint {
    pub fn add(&mut self, bytes: &[u8]) {
        self.0.update(bytes.len().to_le_bytes());
        self.0.update(bytes);
    }

    pub fn add_path(&mut self, path: &Path) {
        self.add(path.as_os_str().as_encoded_bytes());
    }

    /// Half the digest, since paths are short on Windows.
    pub fn finish(self) -> String {
        let digest = self.0.finalize();
        digest[..16]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }
}

/// A symbolic link to `folder`, whose own name is plain.
pub fn link_to(folder: &Path) -> Result<PathBuf, Error> {
    #[cfg(unix)]
    use std::os::unix::fs::symlink;
    #[cfg(windows)]
    use std::os::windows::fs::symlink_dir as symlink;

    let mut name = Fingerprint::default();
    name.add_path(folder);
    let links = root()?.join(LINKS);
    let link = links.join(name.finish());
    match create_private_folder(&links).and_then(|()| symlink(folder, &link)) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
            Err(unwritable(&link, &error))
        }
        _ => Ok(link),
    }
}

fn root() -> Result<PathBuf, Error> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    let usual = env::home_dir().map(|home| home.join(".cache"));
    match chosen
        .into_iter()
        .chain(usual)
        .find(|path| path.is_absolute())
    {
        Some(caches) => Ok(caches.join(FOLDER)),
        None => Err(Error::usage(
            "there is no folder to keep builds in",
            Some("set HOME or XDG_CACHE_HOME".into()),
        )),
    }
}

fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn take_lock(folder: &Path, place: &Place) -> io::Result<File> {
    create_private_folder(folder)?;
    let mut options = File::options();
    let lock = options
        .create(true)
        .write(true)
        .truncate(false)
        .open(folder.join(LOCK))?;
    match lock.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => {
            let _spinner = spin("waiting for another build of", place);
            lock.lock()?;
        }
        Err(TryLockError::Error(error)) => return Err(error),
    }
    lock.set_modified(SystemTime::now())?;
    Ok(lock)
}

/// What cannot be removed only takes room, so failures are passed over.
fn remove_unused_entries(root: &Path) {
    for entry in root.read_dir().into_iter().flatten().flatten() {
        let last_use = fs::metadata(entry.path().join(LOCK)).and_then(|lock| lock.modified());
        if last_use.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LIFETIME)) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn unwritable(path: &Path, cause: &io::Error) -> Error {
    let help = "builds are kept in XDG_CACHE_HOME, or else in ~/.cache";
    Error::usage(
        format!("cannot write {}: {cause}", path.display()),
        Some(help.into()),
    )
}
