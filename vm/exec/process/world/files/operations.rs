//! What a program can do with paths, and the table of the files that it has open.

use std::time::{SystemTime, UNIX_EPOCH};

use cap_fs_ext::{
    DirExt, FollowSymlinks, OpenOptionsFollowExt, OpenOptionsMaybeDirExt, OpenOptionsSyncExt,
    SystemTimeSpec,
};
use cap_std::fs::{DirBuilder, Metadata, OpenOptions};

use super::failure::Failure;
use super::folders::{Folders, LastLink, Place, Right};
use super::open_file::{Lock, OpenFile, OpenFlags};
use super::status::{self, Status, Times};
use crate::exec::process::world::table::Table;

/// Half of what hosts commonly allow a process, so that cilvm can still open assemblies.
const MAX_OPEN_FILES: usize = 512;

pub struct Files {
    folders: Folders,
    open: Table<OpenFile>,
    /// The program's time. What it changes in its temporary folder gets this, so that a run replays.
    pub now: SystemTime,
}

impl Files {
    pub fn new(folders: Folders) -> Self {
        Self {
            folders,
            open: Table::default(),
            now: UNIX_EPOCH,
        }
    }

    /// `mode` is for a file that it creates.
    pub fn open(&mut self, path: &str, flags: OpenFlags, mode: u32) -> Result<isize, Failure> {
        if self.open.count() >= MAX_OPEN_FILES {
            return Err(Failure::TooManyOpen);
        }
        let last_link = if flags.intersects(OpenFlags::NoLink | OpenFlags::New) {
            LastLink::Itself
        } else {
            LastLink::Followed
        };
        let place = self.folders.locate(path, last_link)?;
        let creates = flags.contains(OpenFlags::Create) && place.metadata.is_none();
        let writes = creates || flags.intersects(OpenFlags::Write | OpenFlags::Truncate);
        let right = if writes { Right::Write } else { Right::Read };
        let (dir, inner_path) = self.folders.reach(&place, right)?;
        match &place.metadata {
            Some(_) if flags.contains(OpenFlags::New) => return Err(Failure::Exists),
            Some(metadata) => require_regular_file(metadata)?,
            None if creates && path.ends_with('/') => return Err(Failure::IsDirectory),
            None => {}
        }

        let mut options = OpenOptions::new();
        options
            .read(flags.contains(OpenFlags::Read))
            .write(writes)
            .create(creates)
            .create_new(creates && flags.contains(OpenFlags::New))
            .truncate(flags.contains(OpenFlags::Truncate))
            .sync(flags.contains(OpenFlags::WriteThrough))
            // Another process may have put a link or a pipe there since.
            .follow(FollowSymlinks::No)
            .nonblock(true);
        #[cfg(unix)]
        cap_std::fs::OpenOptionsExt::mode(&mut options, mode & status::SETTABLE_MODE);
        #[cfg(not(unix))]
        let _ = mode;
        let file = dir.open_with(inner_path, &options)?;
        let metadata = file.metadata()?;
        require_regular_file(&metadata)?;

        if creates {
            self.note_new_entry(&place);
        } else if flags.contains(OpenFlags::Truncate) {
            self.note_change(&place);
        }
        Ok(self.open.add(OpenFile {
            file: file.into_std(),
            flags,
            is_changeable: self.folders.reach(&place, Right::Write).is_ok(),
            is_temporary: place.is_temporary(),
            identity: Status::of(&metadata).identity,
            lock: Lock::None,
            position: 0,
        }))
    }

    pub fn file(&mut self, descriptor: isize) -> Result<&mut OpenFile, Failure> {
        self.open.get(descriptor).ok_or(Failure::BadDescriptor)
    }

    pub fn close(&mut self, descriptor: isize) -> Result<(), Failure> {
        let closed = self.open.remove(descriptor);
        closed.map(drop).ok_or(Failure::BadDescriptor)
    }

    /// It never waits.
    pub fn lock(&mut self, descriptor: isize, lock: Lock) -> Result<(), Failure> {
        let identity = self.file(descriptor)?.identity;
        let is_in_the_way = |other: &OpenFile| match (lock, other.lock) {
            (Lock::None, _) | (_, Lock::None) | (Lock::Shared, Lock::Shared) => false,
            _ => other.identity == identity,
        };
        let is_blocked = self
            .open
            .numbered()
            .any(|(number, other)| number != descriptor && is_in_the_way(other));
        if is_blocked {
            return Err(Failure::Locked);
        }
        self.file(descriptor)?.lock = lock;
        Ok(())
    }

    pub fn status(&mut self, path: &str, last_link: LastLink) -> Result<Status, Failure> {
        let names_folder = path.ends_with('/');
        let last_link = if names_folder {
            LastLink::Followed
        } else {
            last_link
        };
        let place = self.folders.locate(path, last_link)?;
        match self.folders.reach(&place, Right::Read) {
            Ok(_) => place
                .metadata
                .as_ref()
                .map(Status::of)
                .ok_or(Failure::NotFound),
            Err(_) if self.folders.leads_to_grant(&place) => Ok(Status::of_closed_folder()),
            Err(refusal) => Err(refusal),
        }
    }

    /// The name of each entry with its kind, as a mode has that. They are sorted by name.
    pub fn list(&mut self, path: &str) -> Result<Vec<(String, u32)>, Failure> {
        let place = self.folders.locate(path, LastLink::Followed)?;
        let (dir, path) = self.folders.reach(&place, Right::Read)?;
        let mut entries = Vec::new();
        for entry in dir.read_dir(path)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            entries.push((name, status::kind_of(entry.file_type()?)));
        }
        entries.sort_unstable();
        Ok(entries)
    }

    pub fn working_directory(&self) -> String {
        self.folders.working_directory()
    }

    /// The host's own stays as it is.
    pub fn set_working_directory(&mut self, path: &str) -> Result<(), Failure> {
        let place = self.folders.locate(path, LastLink::Followed)?;
        if !self.folders.leads_to_grant(&place) {
            self.folders.reach(&place, Right::Read)?;
            if !place.metadata.as_ref().ok_or(Failure::NotFound)?.is_dir() {
                return Err(Failure::NotDirectory);
            }
        }
        self.folders.set_working_directory(place);
        Ok(())
    }

    pub fn create_folder(&mut self, path: &str, mode: u32) -> Result<(), Failure> {
        let place = self.folders.locate(path, LastLink::Itself)?;
        if place.metadata.is_some() || self.folders.leads_to_grant(&place) && !self.may_read(&place)
        {
            return Err(Failure::Exists);
        }
        let (dir, path) = self.folders.reach_entry(&place)?;
        #[cfg_attr(not(unix), allow(unused_mut, reason = "only Unix has modes"))]
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        cap_std::fs::DirBuilderExt::mode(&mut builder, mode & status::SETTABLE_MODE);
        #[cfg(not(unix))]
        let _ = mode;
        dir.create_dir_with(path, &builder)?;
        self.note_new_entry(&place);
        Ok(())
    }

    pub fn remove_folder(&mut self, path: &str) -> Result<(), Failure> {
        let place = self.existing_entry(path)?;
        let (dir, path) = self.folders.reach_entry(&place)?;
        dir.remove_dir(path)?;
        self.note_change(&place.parent());
        Ok(())
    }

    pub fn remove_file(&mut self, path: &str) -> Result<(), Failure> {
        let place = self.existing_entry(path)?;
        let (dir, path) = self.folders.reach_entry(&place)?;
        dir.remove_file(path)?;
        self.note_change(&place.parent());
        Ok(())
    }

    pub fn rename(&mut self, from: &str, to: &str) -> Result<(), Failure> {
        let from = self.existing_entry(from)?;
        let to = self.folders.locate(to, LastLink::Itself)?;
        let (from_dir, from_path) = self.folders.reach_entry(&from)?;
        let (to_dir, to_path) = self.folders.reach_entry(&to)?;
        from_dir.rename(from_path, to_dir, to_path)?;
        self.note_change(&from.parent());
        self.note_change(&to.parent());
        Ok(())
    }

    /// The file must be writable already, since it will be through its new name.
    pub fn create_hard_link(&mut self, file: &str, link: &str) -> Result<(), Failure> {
        let file = self.existing_entry(file)?;
        let link = self.folders.locate(link, LastLink::Itself)?;
        let (file_dir, file_path) = self.folders.reach_entry(&file)?;
        let (link_dir, link_path) = self.folders.reach_entry(&link)?;
        file_dir.hard_link(file_path, link_dir, link_path)?;
        self.note_change(&link.parent());
        Ok(())
    }

    /// The target may be anywhere, for it is judged when the link is followed.
    pub fn create_link(&mut self, target: &str, link: &str) -> Result<(), Failure> {
        let link = self.folders.locate(link, LastLink::Itself)?;
        let (dir, path) = self.folders.reach_entry(&link)?;
        #[cfg(unix)]
        dir.symlink_contents(target, path)?;
        #[cfg(not(unix))]
        DirExt::symlink(dir, target, path)?;
        self.note_new_entry(&link);
        Ok(())
    }

    pub fn read_link(&mut self, path: &str) -> Result<String, Failure> {
        let place = self.folders.locate(path, LastLink::Itself)?;
        let (dir, path) = self.folders.reach(&place, Right::Read)?;
        Ok(dir.read_link_contents(path)?.to_string_lossy().into_owned())
    }

    pub fn set_mode(&mut self, path: &str, mode: u32) -> Result<(), Failure> {
        let place = self.folders.locate(path, LastLink::Followed)?;
        let (dir, path) = self.folders.reach(&place, Right::Write)?;
        Ok(status::set_mode(dir, &path, mode)?)
    }

    pub fn set_times(&mut self, path: &str, times: Times) -> Result<(), Failure> {
        let place = self.folders.locate(path, LastLink::Itself)?;
        self.set_times_at(&place, times)
    }

    fn set_times_at(&self, place: &Place, times: Times) -> Result<(), Failure> {
        let (dir, path) = self.folders.reach(place, Right::Write)?;
        if times.accessed.min(times.modified) < UNIX_EPOCH {
            // `cap_std` panics at such a time. This way needs the right to read, and fails for a link.
            let mut options = OpenOptions::new();
            options.read(true).maybe_dir(true);
            options.follow(FollowSymlinks::No).nonblock(true);
            let file = dir.open_with(path, &options)?.into_std();
            return Ok(file.set_times(times.into())?);
        }
        let exactly = |time| {
            Some(SystemTimeSpec::Absolute(
                cap_std::time::SystemTime::from_std(time),
            ))
        };
        Ok(dir.set_symlink_times(path, exactly(times.accessed), exactly(times.modified))?)
    }

    fn may_read(&self, place: &Place) -> bool {
        self.folders.reach(place, Right::Read).is_ok()
    }

    /// That it is missing comes before that it may not be changed, as on Linux.
    fn existing_entry(&mut self, path: &str) -> Result<Place, Failure> {
        let place = self.folders.locate(path, LastLink::Itself)?;
        if place.metadata.is_none() && self.may_read(&place) {
            return Err(Failure::NotFound);
        }
        Ok(place)
    }

    fn note_new_entry(&self, place: &Place) {
        self.note_change(place);
        self.note_change(&place.parent());
    }

    fn note_change(&self, place: &Place) {
        if place.is_temporary() {
            // The change itself has been made, and must not seem to have failed.
            let _ = self.set_times_at(place, Times::both(self.now));
        }
    }
}

fn require_regular_file(metadata: &Metadata) -> Result<(), Failure> {
    if metadata.is_file() {
        Ok(())
    } else if metadata.is_dir() {
        Err(Failure::IsDirectory)
    } else if metadata.is_symlink() {
        Err(Failure::LinkLoop)
    } else {
        Err(Failure::SpecialFile)
    }
}
