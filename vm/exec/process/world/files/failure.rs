//! Why an operation on files has failed.

use std::io::{self, ErrorKind};

/// The numbers are Linux's `errno`, whatever the host. Those from 1000 are cilvm's own refusals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NotFound = 2,
    Other = 5,
    BadDescriptor = 9,
    Locked = 11,
    /// By the host.
    Denied = 13,
    Busy = 16,
    Exists = 17,
    CrossesDevices = 18,
    NotDirectory = 20,
    IsDirectory = 21,
    Invalid = 22,
    TooManyOpen = 24,
    TooLarge = 27,
    NoSpace = 28,
    ReadOnlyDevice = 30,
    NameTooLong = 36,
    NotEmpty = 39,
    LinkLoop = 40,
    NotReadable = 1000,
    NotWritable = 1001,
    /// A device, a pipe, a socket, or anything in `/proc`.
    SpecialFile = 1002,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => Self::Busy,
            ErrorKind::AlreadyExists => Self::Exists,
            ErrorKind::CrossesDevices => Self::CrossesDevices,
            ErrorKind::NotADirectory => Self::NotDirectory,
            ErrorKind::IsADirectory => Self::IsDirectory,
            ErrorKind::InvalidInput => Self::Invalid,
            ErrorKind::FileTooLarge => Self::TooLarge,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::NoSpace,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnlyDevice,
            ErrorKind::InvalidFilename => Self::NameTooLong,
            ErrorKind::DirectoryNotEmpty => Self::NotEmpty,
            _ => Self::Other,
        }
    }
}
