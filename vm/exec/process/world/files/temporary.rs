//! A program's own temporary folder on the host.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use cap_std::ambient_authority;
use cap_std::fs::Dir;

use super::status::set_mode;

/// The folder that the program sees. It lies in another that only the user may enter, and whose
/// permissions the program cannot change.
const INNER_FOLDER: &str = "files";
const OWNER_ONLY: u32 = 0o700;

pub struct TemporaryFolder {
    // Windows removes no folder that is open, so this is dropped first.
    dir: Dir,
    _outer: Outer,
}

struct Outer(PathBuf);

impl TemporaryFolder {
    pub fn create() -> io::Result<Self> {
        let mut existing = existing();
        let path = tempfile::Builder::new().prefix("cilvm-").tempdir()?.keep();
        existing.push(path.clone());
        drop(existing);
        let outer = Outer(path);
        let outer_dir = Dir::open_ambient_dir(&outer.0, ambient_authority())?;
        set_mode(&outer_dir, Path::new("."), OWNER_ONLY)?;
        outer_dir.create_dir(INNER_FOLDER)?;
        Ok(Self {
            dir: outer_dir.open_dir(INNER_FOLDER)?,
            _outer: outer,
        })
    }

    pub fn dir(&self) -> &Dir {
        &self.dir
    }
}

impl Drop for Outer {
    fn drop(&mut self) {
        let mut existing = existing();
        for path in existing.extract_if(.., |path| *path == self.0) {
            // There is nobody to tell of a failure.
            let _ = remove(&path);
        }
    }
}

/// For a process that ends without dropping its machines.
pub fn remove_temporary_folders() {
    for path in existing().drain(..) {
        let _ = remove(&path);
    }
}

fn existing() -> MutexGuard<'static, Vec<PathBuf>> {
    static EXISTING: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
    EXISTING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A program may have nested its folders to any depth, and taken away the right to enter them. So
/// each is opened up and moved to the top, where `remove_dir_all` would recurse or give up.
fn remove(outer: &Path) -> io::Result<()> {
    let top = Dir::open_ambient_dir(outer, ambient_authority())?;
    set_mode(&top, Path::new(INNER_FOLDER), OWNER_ONLY)?;
    let mut pending = vec![PathBuf::from(INNER_FOLDER)];
    let mut moved: u64 = 0;
    while let Some(folder) = pending.pop() {
        for entry in top.read_dir(&folder)? {
            let entry = entry?;
            let path = folder.join(entry.file_name());
            if entry.file_type()?.is_dir() {
                moved += 1;
                set_mode(&top, &path, OWNER_ONLY)?;
                top.rename(&path, &top, moved.to_string())?;
                pending.push(moved.to_string().into());
            } else {
                top.remove_file(&path)?;
            }
        }
        top.remove_dir(&folder)?;
    }
    drop(top);
    fs::remove_dir(outer)
}

#[cfg(all(test, unix))]
mod tests {
    use std::path::Path;

    use super::{TemporaryFolder, set_mode};

    #[test]
    fn it_goes_whatever_is_in_it_and_no_link_is_followed() {
        let outside = tempfile::tempdir().unwrap();
        std::fs::write(outside.path().join("kept"), "").unwrap();
        let folder = TemporaryFolder::create().unwrap();
        let dir = folder.dir();
        dir.symlink_contents(outside.path(), "link").unwrap();
        dir.create_dir_all("closed/inner").unwrap();
        dir.write("closed/inner/file", "").unwrap();
        set_mode(dir, Path::new("closed"), 0).unwrap();
        let mut deepest = dir.try_clone().unwrap();
        for _ in 0..1100 {
            deepest.create_dir("d").unwrap();
            deepest = deepest.open_dir("d").unwrap();
        }
        let path = folder._outer.0.clone();
        assert!(path.exists());
        drop(folder);
        assert!(!path.exists());
        assert!(outside.path().join("kept").exists());
    }
}
