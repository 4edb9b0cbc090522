//! Files and folders. A path is UTF-8, and a result below zero is a `Failure` with its sign turned.
//!
//! A program can call these with any arguments, so nothing here trusts the library's C#.

use std::io::SeekFrom;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::exec::Trap;
use crate::exec::native::{
    Native, NativeCall, Out, ReadOnlySpan, Span, natives, shared_enum, shared_flags,
};
use crate::exec::world::{
    Failure, Files, LastLink, Lock, OpenFlags, Status, TEMPORARY_FOLDER, Times,
};

pub const NATIVES: &[Native] = natives! {
    "Imports.Files" {
        Open => open,
        Close => close,
        Read => read,
        Write => write,
        Seek => seek,
        SetLength => set_length,
        Flush => flush,
        Lock => lock,
        StatusOfOpen => status_of_open,
        SetModeOfOpen => set_mode_of_open,
        SetTimesOfOpen => set_times_of_open,
        Status => status,
        SetMode => set_mode,
        SetTimes => set_times,
        List => list,
        CreateFolder => create_folder,
        RemoveFolder => remove_folder,
        RemoveFile => remove_file,
        Rename => rename,
        CreateHardLink => create_hard_link,
        CreateLink => create_link,
        ReadLink => read_link,
        WorkingDirectory => working_directory,
        SetWorkingDirectory => set_working_directory,
        TemporaryFolder => temporary_folder,
    }
};

shared_flags!(OpenFlags as "Imports.Opening");

shared_enum! {
    impl Lock as "Imports.FileLock" {
        None = 0,
        Shared = 1,
        Exclusive = 2,
    }
}

shared_enum! {
    enum Origin as "Imports.SeekStart" {
        Start,
        Current,
        End,
    }
}

/// The most that one call reads or writes.
const PIECE_SIZE: usize = 1 << 20;
/// More than any path that is followed, so that one which is cut off here is still refused.
const MAX_PATH_COPIED: usize = 8 << 10;
const NANOSECONDS_PER_SECOND: i64 = 1_000_000_000;

type Path = ReadOnlySpan<u8>;
type Outcome = Result<i64, Trap>;

fn text_of(call: &NativeCall, path: Path) -> Result<String, Trap> {
    let bytes = &path.bytes(call)?[..path.length.min(MAX_PATH_COPIED)];
    Ok(String::from_utf8_lossy(bytes).into_owned())
}

/// The host may take far longer than the fuel says, so each call looks at the limits.
fn files<'c>(call: &'c mut NativeCall) -> Result<&'c mut Files, Trap> {
    call.machine.require_allowance()?;
    let worked = call.machine.time_worked();
    let process = &mut call.machine.process;
    process.world.files.now = UNIX_EPOCH + process.clock.since_1970(worked);
    Ok(&mut process.world.files)
}

fn number(result: Result<i64, Failure>) -> Outcome {
    Ok(result.unwrap_or_else(|failure| -(failure as i64)))
}

fn done(result: Result<(), Failure>) -> Outcome {
    number(result.map(|()| 0))
}

fn on_path(
    call: &mut NativeCall,
    path: Path,
    act: impl FnOnce(&mut Files, &str) -> Result<(), Failure>,
) -> Outcome {
    let path = text_of(call, path)?;
    done(act(files(call)?, &path))
}

fn open(call: &mut NativeCall, path: Path, flags: OpenFlags, mode: i32) -> Outcome {
    let path = text_of(call, path)?;
    let opened = files(call)?.open(&path, flags, mode as u32);
    number(opened.map(|descriptor| descriptor as i64))
}

fn close(call: &mut NativeCall, descriptor: isize) -> Outcome {
    done(files(call)?.close(descriptor))
}

fn unsigned(number: i64) -> Result<u64, Failure> {
    number.try_into().map_err(|_| Failure::Invalid)
}

fn read(call: &mut NativeCall, descriptor: isize, offset: i64, destination: Span<u8>) -> Outcome {
    let most = destination.checked_length(call)?.min(PIECE_SIZE);
    let file = files(call)?.file(descriptor);
    let bytes = file.and_then(|file| file.read_at(unsigned(offset)?, most));
    if let Ok(bytes) = &bytes {
        destination.write_if_fits(call, bytes)?;
    }
    number(bytes.map(|bytes| bytes.len() as i64))
}

fn write(
    call: &mut NativeCall,
    descriptor: isize,
    offset: i64,
    bytes: ReadOnlySpan<u8>,
) -> Outcome {
    let piece = bytes.bytes(call)?[..bytes.length.min(PIECE_SIZE)].to_vec();
    let files = files(call)?;
    let now = files.now;
    let file = files.file(descriptor);
    let written = file.and_then(|file| file.write_at(unsigned(offset)?, &piece, now));
    number(written.map(|()| piece.len() as i64))
}

fn seek(call: &mut NativeCall, descriptor: isize, offset: i64, origin: Origin) -> Outcome {
    let target = match origin {
        Origin::Start => unsigned(offset).map(SeekFrom::Start),
        Origin::Current => Ok(SeekFrom::Current(offset)),
        Origin::End => Ok(SeekFrom::End(offset)),
    };
    let file = files(call)?.file(descriptor);
    number(file.and_then(|file| file.seek(target?)))
}

fn set_length(call: &mut NativeCall, descriptor: isize, length: i64) -> Outcome {
    let files = files(call)?;
    let now = files.now;
    let file = files.file(descriptor);
    done(file.and_then(|file| file.set_length(unsigned(length)?, now)))
}

fn flush(call: &mut NativeCall, descriptor: isize) -> Outcome {
    done(files(call)?.file(descriptor).and_then(|file| file.flush()))
}

fn lock(call: &mut NativeCall, descriptor: isize, lock: Lock) -> Outcome {
    done(files(call)?.lock(descriptor, lock))
}

fn status_of_open(call: &mut NativeCall, descriptor: isize, fields: Span<i64>) -> Outcome {
    let status = files(call)?.file(descriptor).and_then(|file| file.status());
    give_status(call, status, fields)
}

fn status(call: &mut NativeCall, path: Path, follows_link: bool, fields: Span<i64>) -> Outcome {
    let path = text_of(call, path)?;
    let last_link = if follows_link {
        LastLink::Followed
    } else {
        LastLink::Itself
    };
    let status = files(call)?.status(&path, last_link);
    give_status(call, status, fields)
}

/// The fields are those of the library's `Imports.StatusFields`.
fn give_status(
    call: &mut NativeCall,
    status: Result<Status, Failure>,
    fields: Span<i64>,
) -> Outcome {
    if let Ok(status) = &status {
        let (device, inode) = status.identity;
        let pairs = [
            [status.mode.into(), status.size as i64],
            time_fields(status.times.accessed),
            time_fields(status.times.modified),
            [device as i64, inode as i64],
        ];
        fields.write_if_fits(call, pairs.as_flattened())?;
    }
    done(status.map(drop))
}

/// The seconds from 1970, rounded down, and the nanoseconds after those.
fn time_fields(time: SystemTime) -> [i64; 2] {
    let nanoseconds = match time.duration_since(UNIX_EPOCH) {
        Ok(after) => after.as_nanos() as i128,
        Err(before) => -(before.duration().as_nanos() as i128),
    };
    let second = NANOSECONDS_PER_SECOND.into();
    [
        nanoseconds.div_euclid(second) as i64,
        nanoseconds.rem_euclid(second) as i64,
    ]
}

fn time_of(seconds: i64, nanoseconds: i64) -> Option<SystemTime> {
    /// Beyond any `DateTime`, and within what every host can count.
    const MAX_SECONDS: u64 = 1 << 39;
    if seconds.unsigned_abs() > MAX_SECONDS || !(0..NANOSECONDS_PER_SECOND).contains(&nanoseconds) {
        return None;
    }
    let distance = Duration::from_secs(seconds.unsigned_abs());
    let whole = match seconds {
        ..0 => UNIX_EPOCH.checked_sub(distance)?,
        _ => UNIX_EPOCH.checked_add(distance)?,
    };
    whole.checked_add(Duration::from_nanos(nanoseconds as u64))
}

/// From the fields of the last access, and then those of the last change.
fn times_of(call: &NativeCall, fields: ReadOnlySpan<i64>) -> Result<Result<Times, Failure>, Trap> {
    if fields.length != 4 {
        return Ok(Err(Failure::Invalid));
    }
    let fields = fields.to_vec(call)?;
    let both = time_of(fields[0], fields[1]).zip(time_of(fields[2], fields[3]));
    let times = both.map(|(accessed, modified)| Times { accessed, modified });
    Ok(times.ok_or(Failure::Invalid))
}

fn set_times_of_open(
    call: &mut NativeCall,
    descriptor: isize,
    fields: ReadOnlySpan<i64>,
) -> Outcome {
    let times = times_of(call, fields)?;
    let file = files(call)?.file(descriptor);
    done(file.and_then(|file| file.set_times(times?)))
}

fn set_times(call: &mut NativeCall, path: Path, fields: ReadOnlySpan<i64>) -> Outcome {
    let times = times_of(call, fields)?;
    on_path(call, path, |files, path| files.set_times(path, times?))
}

fn set_mode_of_open(call: &mut NativeCall, descriptor: isize, mode: i32) -> Outcome {
    let file = files(call)?.file(descriptor);
    done(file.and_then(|file| file.set_mode(mode as u32)))
}

fn set_mode(call: &mut NativeCall, path: Path, mode: i32) -> Outcome {
    on_path(call, path, |files, path| files.set_mode(path, mode as u32))
}

/// For each entry: its kind as `readdir` numbers that, its name, and a null character.
fn list(call: &mut NativeCall, path: Path, result: Out<i64>) -> Result<String, Trap> {
    const KIND_SHIFT: u32 = 12;
    let path = text_of(call, path)?;
    let entries = files(call)?.list(&path);
    let mut listing = String::new();
    for (name, kind) in entries.iter().flatten() {
        listing.push(char::from((kind >> KIND_SHIFT) as u8));
        listing.push_str(name);
        listing.push('\0');
    }
    result.set(call, done(entries.map(drop))?)?;
    Ok(listing)
}

fn create_folder(call: &mut NativeCall, path: Path, mode: i32) -> Outcome {
    on_path(call, path, |files, path| {
        files.create_folder(path, mode as u32)
    })
}

fn remove_folder(call: &mut NativeCall, path: Path) -> Outcome {
    on_path(call, path, Files::remove_folder)
}

fn remove_file(call: &mut NativeCall, path: Path) -> Outcome {
    on_path(call, path, Files::remove_file)
}

fn rename(call: &mut NativeCall, from: Path, to: Path) -> Outcome {
    let to = text_of(call, to)?;
    on_path(call, from, |files, from| files.rename(from, &to))
}

fn create_hard_link(call: &mut NativeCall, file: Path, link: Path) -> Outcome {
    let link = text_of(call, link)?;
    on_path(call, file, |files, file| {
        files.create_hard_link(file, &link)
    })
}

fn create_link(call: &mut NativeCall, target: Path, link: Path) -> Outcome {
    let link = text_of(call, link)?;
    on_path(call, target, |files, target| {
        files.create_link(target, &link)
    })
}

/// Writes as much of the target as fits, and gives how much that is.
fn read_link(call: &mut NativeCall, path: Path, destination: Span<u8>) -> Outcome {
    let path = text_of(call, path)?;
    let mut target = files(call)?.read_link(&path).map(String::into_bytes);
    if let Ok(target) = &mut target {
        target.truncate(destination.checked_length(call)?);
        destination.write_if_fits(call, target)?;
    }
    number(target.map(|target| target.len() as i64))
}

fn working_directory(call: &mut NativeCall) -> String {
    call.machine.process.world.files.working_directory()
}

fn set_working_directory(call: &mut NativeCall, path: Path) -> Outcome {
    on_path(call, path, Files::set_working_directory)
}

fn temporary_folder() -> String {
    format!("/{TEMPORARY_FOLDER}/")
}
