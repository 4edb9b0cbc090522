use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use tempfile::TempDir;

use super::failure::Failure::{self, NotReadable, NotWritable};
use super::folders::{Folders, LastLink, Right};
use super::open_file::{Lock, OpenFlags};
use super::operations::Files;
use super::status::Times;

/// A program that works in `read`, and may write `write`. Each of those and `read-not` has a `file`.
struct Scene {
    files: Files,
    root: PathBuf,
    _folder: TempDir,
}

impl Scene {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for name in ["read", "write", "read-not"] {
            fs::create_dir(root.join(name)).unwrap();
            fs::write(root.join(name).join("file"), name).unwrap();
        }
        let mut folders = Folders::new(&root.join("read"));
        folders.grant(&root.join("read"), Right::Read);
        folders.grant(&root.join("write"), Right::Write);
        Self {
            files: Files::new(folders),
            root,
            _folder: folder,
        }
    }

    fn absolute(&self, path: &str) -> String {
        self.root.join(path).to_str().unwrap().to_owned()
    }

    fn link(&self, link: &str, target: impl AsRef<Path>) {
        symlink(target, self.root.join(link)).unwrap();
    }

    fn read(&mut self, path: &str) -> Result<String, Failure> {
        let descriptor = self.files.open(path, OpenFlags::Read, 0)?;
        let bytes = self.files.file(descriptor)?.read_at(0, 100)?;
        self.files.close(descriptor)?;
        Ok(String::from_utf8(bytes).unwrap())
    }

    fn write(&mut self, path: &str) -> Result<(), Failure> {
        let flags = OpenFlags::Write | OpenFlags::Create | OpenFlags::Truncate;
        let descriptor = self.files.open(path, flags, 0o666)?;
        let now = self.files.now;
        self.files.file(descriptor)?.write_at(0, b"new", now)?;
        self.files.close(descriptor)
    }
}

#[test]
fn no_spelling_of_a_path_leads_outside() {
    let mut scene = Scene::new();
    scene.link("write/up", "..");
    scene.link("write/relative", "../read-not/file");
    scene.link("write/absolute", scene.absolute("read-not/file"));
    scene.link("write/dangling", "../read-not/missing");
    for path in [
        "../read-not/file",
        "../read-not/missing",
        "../read-not/missing/deeper",
        "./../write/..//read-not/file",
        &scene.absolute("read-not/file"),
        "../write/up/read-not/file",
        "../write/relative",
        "../write/absolute",
        "../write/dangling",
        &format!("/cilvm-tmp/..{}", scene.absolute("read-not/file")),
    ] {
        assert_eq!(scene.read(path), Err(NotReadable), "{path}");
        assert_eq!(scene.write(path), Err(NotWritable), "{path}");
        assert_eq!(scene.files.list(path), Err(NotReadable), "{path}");
        assert_eq!(scene.files.set_mode(path, 0), Err(NotWritable), "{path}");
        let status = scene.files.status(path, LastLink::Followed);
        assert_eq!(status.err(), Some(NotReadable), "{path}");
    }
    assert_eq!(
        fs::read_dir(scene.root.join("read-not")).unwrap().count(),
        1
    );
}

#[test]
fn a_link_has_the_rights_of_where_it_leads() {
    let mut scene = Scene::new();
    scene.link("read/out", scene.absolute("write/file"));
    scene
        .files
        .create_link("../read/file", "../write/in")
        .unwrap();
    assert_eq!(scene.read("../write/in").unwrap(), "read");
    assert_eq!(scene.write("../write/in"), Err(NotWritable));
    assert_eq!(scene.write("out"), Ok(()));
    assert_eq!(scene.read("../write/file").unwrap(), "new");
    assert_eq!(scene.files.remove_file("out"), Err(NotWritable));
    assert_eq!(scene.files.remove_file("../write/in"), Ok(()));
    assert_eq!(scene.read("file").unwrap(), "read");

    scene.link("read/loop", "loop");
    assert_eq!(scene.read("loop"), Err(Failure::LinkLoop));
}

#[test]
fn nothing_changes_what_may_only_be_read() {
    let mut scene = Scene::new();
    let files = &mut scene.files;
    let times = Times::both(UNIX_EPOCH);
    let open = files
        .open("file", OpenFlags::Read | OpenFlags::Create, 0)
        .unwrap();
    let refusals = [
        files
            .open("file", OpenFlags::Read | OpenFlags::Truncate, 0)
            .map(drop),
        files
            .open("new", OpenFlags::Read | OpenFlags::Create, 0)
            .map(drop),
        files.create_folder("new", 0o777),
        files.create_link("file", "new"),
        files.create_hard_link("file", "../write/new"),
        files.create_hard_link("../write/file", "new"),
        files.rename("file", "../write/new"),
        files.rename("../write/file", "file"),
        files.rename("../write", "/cilvm-tmp/taken"),
        files.remove_file("file"),
        files.remove_folder("../write"),
        files.set_mode("file", 0),
        files.set_times("file", times),
        files.file(open).unwrap().set_mode(0),
        files.file(open).unwrap().set_times(times),
    ];
    assert_eq!(refusals, [Err(NotWritable); 15]);
    let truncated = files.file(open).unwrap().set_length(0, UNIX_EPOCH);
    assert_eq!(truncated, Err(Failure::BadDescriptor));
    assert_eq!(scene.read("file").unwrap(), "read");
}

#[test]
fn a_folder_is_found_by_the_link_that_named_it() {
    let mut scene = Scene::new();
    scene.link("named", "write");
    let mut folders = Folders::new(&scene.root);
    folders.grant(&scene.root.join("named"), Right::Read);
    scene.files = Files::new(folders);
    assert_eq!(scene.read("named/file").unwrap(), "write");
    assert_eq!(scene.read("write/file").unwrap(), "write");
    assert_eq!(scene.read("read/file"), Err(NotReadable));
    assert!(scene.files.status(".", LastLink::Followed).is_ok());
    assert_eq!(scene.files.list("."), Err(NotReadable));
}

#[test]
fn special_files_are_refused_wherever_they_are() {
    let mut scene = Scene::new();
    let _listener = std::os::unix::net::UnixListener::bind(scene.root.join("read/socket")).unwrap();
    assert_eq!(scene.read("socket"), Err(Failure::SpecialFile));
    assert_eq!(scene.files.list("/proc"), Err(Failure::SpecialFile));
}

#[test]
fn locks_meet_among_the_programs_own_files() {
    let mut scene = Scene::new();
    let files = &mut scene.files;
    let open: Vec<isize> = (0..2)
        .map(|_| files.open("file", OpenFlags::Read, 0).unwrap())
        .collect();
    assert_eq!(files.lock(open[0], Lock::Shared), Ok(()));
    assert_eq!(files.lock(open[1], Lock::Shared), Ok(()));
    assert_eq!(files.lock(open[1], Lock::Exclusive), Err(Failure::Locked));
    files.close(open[0]).unwrap();
    assert_eq!(files.lock(open[1], Lock::Exclusive), Ok(()));
    assert_eq!(files.close(open[0]), Err(Failure::BadDescriptor));
}

#[test]
fn the_temporary_folder_is_private_sorted_and_on_the_programs_clock() {
    let mut scene = Scene::new();
    scene.files.now = UNIX_EPOCH + Duration::from_secs(1000);
    for name in ["b", "c", "a"] {
        scene.write(&format!("/cilvm-tmp/{name}")).unwrap();
    }
    let listing = scene.files.list("/cilvm-tmp").unwrap();
    let names: Vec<&str> = listing.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["a", "b", "c"]);
    for path in ["/cilvm-tmp", "/cilvm-tmp/a"] {
        let status = scene.files.status(path, LastLink::Itself).unwrap();
        assert_eq!(status.times.modified, scene.files.now, "{path}");
    }
    assert_eq!(Scene::new().read("/cilvm-tmp/a"), Err(Failure::NotFound));
}

#[test]
fn a_time_may_be_before_1970() {
    let mut scene = Scene::new();
    let time = UNIX_EPOCH - Duration::from_millis(1500);
    for path in ["../write", "../write/file"] {
        scene.files.set_times(path, Times::both(time)).unwrap();
        let status = scene.files.status(path, LastLink::Itself).unwrap();
        assert_eq!(status.times.modified, time, "{path}");
    }
}
