//! A file's kind, permissions and times, in Linux's terms.

use std::fs::FileTimes;
use std::io;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use cap_fs_ext::MetadataExt;
use cap_std::fs::{Dir, FileType, Metadata, Permissions};

// The kinds of file, as a mode has them.
const DIRECTORY: u32 = 0o040_000;
const REGULAR_FILE: u32 = 0o100_000;
const LINK: u32 = 0o120_000;
/// Stands for every special file, none of which can be opened.
const DEVICE: u32 = 0o020_000;

/// All but set-user-ID and set-group-ID, which would lend the user's rights to others.
pub const SETTABLE_MODE: u32 = 0o1777;

#[derive(Clone, Copy)]
pub struct Times {
    pub accessed: SystemTime,
    pub modified: SystemTime,
}

impl Times {
    pub fn both(time: SystemTime) -> Self {
        Self {
            accessed: time,
            modified: time,
        }
    }
}

impl From<Times> for FileTimes {
    fn from(times: Times) -> Self {
        Self::new()
            .set_accessed(times.accessed)
            .set_modified(times.modified)
    }
}

pub struct Status {
    pub mode: u32,
    pub size: u64,
    pub times: Times,
    /// The device and the inode.
    pub identity: (u64, u64),
}

impl Status {
    pub fn of(metadata: &Metadata) -> Self {
        let time = |time: io::Result<cap_std::time::SystemTime>| {
            time.map_or(UNIX_EPOCH, |time| time.into_std())
        };
        Self {
            mode: kind_of(metadata.file_type()) | mode_of(&metadata.permissions()),
            size: metadata.len(),
            times: Times {
                accessed: time(metadata.accessed()),
                modified: time(metadata.modified()),
            },
            identity: (metadata.dev(), metadata.ino()),
        }
    }

    /// Of a folder that the program may only pass through.
    pub fn of_closed_folder() -> Self {
        Self {
            mode: DIRECTORY | 0o111,
            size: 0,
            times: Times::both(UNIX_EPOCH),
            identity: (0, 0),
        }
    }
}

pub fn kind_of(file_type: FileType) -> u32 {
    if file_type.is_dir() {
        DIRECTORY
    } else if file_type.is_file() {
        REGULAR_FILE
    } else if file_type.is_symlink() {
        LINK
    } else {
        DEVICE
    }
}

pub fn set_mode(dir: &Dir, path: &Path, mode: u32) -> io::Result<()> {
    let permissions = dir.metadata(path)?.permissions();
    dir.set_permissions(path, with_mode(permissions, mode))
}

#[cfg(unix)]
fn mode_of(permissions: &Permissions) -> u32 {
    cap_std::fs::PermissionsExt::mode(permissions) & 0o7777
}

#[cfg(not(unix))]
fn mode_of(permissions: &Permissions) -> u32 {
    if permissions.readonly() { 0o555 } else { 0o755 }
}

pub fn with_mode(mut permissions: Permissions, mode: u32) -> Permissions {
    #[cfg(unix)]
    cap_std::fs::PermissionsExt::set_mode(&mut permissions, mode & SETTABLE_MODE);
    #[cfg(not(unix))]
    permissions.set_readonly(mode & SETTABLE_MODE & 0o200 == 0);
    permissions
}
