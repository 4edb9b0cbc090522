//! A file that the program has open.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::time::SystemTime;

use cap_std::fs::Metadata;

use super::failure::Failure;
use super::status::{Status, Times, with_mode};

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct OpenFlags: i32 {
        const Read = 1;
        const Write = 2;
        const Create = 4;
        /// With `Create`: it must not exist yet.
        const New = 8;
        const Truncate = 16;
        /// It must not be a link.
        const NoLink = 32;
        /// Each write waits for the disk.
        const WriteThrough = 64;
    }
}

/// As `flock` has them. They hold only among the files that one program has open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    None,
    Shared,
    Exclusive,
}

pub struct OpenFile {
    pub(super) file: File,
    pub(super) flags: OpenFlags,
    /// It is in a folder that the program may write. The host would let its owner change its mode
    /// and its times however it was opened.
    pub(super) is_changeable: bool,
    /// Its times are then by the program's clock.
    pub(super) is_temporary: bool,
    pub(super) identity: (u64, u64),
    pub(super) lock: Lock,
    /// Where `seek` has left it. The host's own position moves with each read and write.
    pub(super) position: u64,
}

impl OpenFile {
    /// Up to `most` bytes, and fewer only at the end.
    pub fn read_at(&mut self, offset: u64, most: usize) -> Result<Vec<u8>, Failure> {
        self.require(OpenFlags::Read)?;
        self.file.seek(SeekFrom::Start(offset))?;
        let mut bytes = Vec::with_capacity(most);
        (&self.file).take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn write_at(&mut self, offset: u64, bytes: &[u8], now: SystemTime) -> Result<(), Failure> {
        self.require(OpenFlags::Write)?;
        self.file.seek(SeekFrom::Start(offset))?;
        self.file.write_all(bytes)?;
        self.note_change(now)
    }

    pub fn seek(&mut self, target: SeekFrom) -> Result<i64, Failure> {
        self.file.seek(SeekFrom::Start(self.position))?;
        self.position = self.file.seek(target)?;
        Ok(self.position as i64)
    }

    pub fn set_length(&mut self, length: u64, now: SystemTime) -> Result<(), Failure> {
        self.require(OpenFlags::Write)?;
        self.file.set_len(length)?;
        self.note_change(now)
    }

    pub fn flush(&self) -> Result<(), Failure> {
        Ok(self.file.sync_all()?)
    }

    pub fn status(&self) -> Result<Status, Failure> {
        Ok(Status::of(&Metadata::from_file(&self.file)?))
    }

    pub fn set_mode(&self, mode: u32) -> Result<(), Failure> {
        self.require_changeable()?;
        let permissions = with_mode(Metadata::from_file(&self.file)?.permissions(), mode);
        Ok(self
            .file
            .set_permissions(permissions.into_std(&self.file)?)?)
    }

    pub fn set_times(&self, times: Times) -> Result<(), Failure> {
        self.require_changeable()?;
        Ok(self.file.set_times(times.into())?)
    }

    fn note_change(&self, now: SystemTime) -> Result<(), Failure> {
        if self.is_temporary {
            self.file.set_modified(now)?;
        }
        Ok(())
    }

    fn require(&self, access: OpenFlags) -> Result<(), Failure> {
        let is_allowed = self.flags.contains(access);
        is_allowed.then_some(()).ok_or(Failure::BadDescriptor)
    }

    fn require_changeable(&self) -> Result<(), Failure> {
        self.is_changeable.then_some(()).ok_or(Failure::NotWritable)
    }
}
