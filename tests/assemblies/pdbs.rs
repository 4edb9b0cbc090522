//! Only the right PDB and the right source are used, and a wrong one gets a note.

use std::fs;

use cilvm::{Location, LocationKind, Program};

use crate::folder::Folder;
use crate::places::{fault_in, line_of};
use crate::program;

/// The folders in the name that places.pdb has for its source.
const SOURCE_FOLDERS: &[u8] = b"programs";

fn bytes_of(name: &str) -> Vec<u8> {
    fs::read(program(name)).unwrap()
}

/// The first of `old` gives way to `new`, which is as long.
fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let start = bytes.windows(old.len()).position(|part| part == old);
    bytes[start.unwrap()..][..old.len()].copy_from_slice(new);
    bytes
}

/// An assembly that takes its PDB in whatever way that is altered.
fn without_pdb_checksum(name: &str) -> Vec<u8> {
    replaced(bytes_of(name), b"SHA256\0", b"NONE00\0")
}

fn place_of_throw(program: &Program) -> Location {
    fault_in(program, "Fail").location.unwrap()
}

fn with_pdb(assembly: &[u8], pdb: Vec<u8>) -> Program {
    let builder = Program::builder().reader("a.dll", assembly);
    builder.pdb(pdb).build().unwrap()
}

/// A built project whose PDB names the source by a path that leads nowhere.
fn moved_project() -> Folder {
    let project = Folder::empty();
    let pdb = replaced(bytes_of("places.pdb"), SOURCE_FOLDERS, b"C:\\other");
    project.write("bin/Release/places.dll", without_pdb_checksum("places.dll"));
    project.write("bin/Release/places.pdb", pdb);
    project
}

fn place_in(project: &Folder) -> Location {
    place_of_throw(&Program::from_file(project.path("bin/Release/places.dll")).unwrap())
}

#[track_caller]
fn assert_notes(location: &Location, words: &str) {
    let note = location.note().unwrap();
    assert!(note.contains(words), "{note}");
}

#[test]
fn a_source_is_found_above_its_assembly_with_either_line_end() {
    let source = String::from_utf8(bytes_of("places.cs")).unwrap();
    for (name, text) in [
        ("places.cs", source.clone()),
        ("other/places.cs", source.replace('\n', "\r\n")),
    ] {
        let project = moved_project();
        project.write(name, text);
        let place = place_in(&project);
        assert!(place.text().starts_with("throw new"), "{name}");
        assert!(fs::exists(place.file()).unwrap());
    }
}

#[test]
fn a_missing_or_changed_source_gives_the_place_alone() {
    let project = moved_project();
    fs::create_dir(project.path("bin/places.cs")).unwrap();
    assert_notes(&place_in(&project), "was not found");
    project.write("places.cs", "// Another file.");
    let place = place_in(&project);
    assert_notes(&place, "has changed");
    assert_eq!((place.line(), place.column()), (line_of("throw"), 34));
    assert!(!place.has_text());
    assert_eq!(place.text(), "");
}

#[test]
fn an_embedded_source_needs_no_file() {
    let folder = Folder::empty();
    folder.write("places.dll", bytes_of("places-embedded.dll"));
    let outcome = folder.cilvm(&["run", "places.dll"]);
    outcome.says("public static void Fail() =>");
}

#[test]
fn a_pdb_is_found_by_its_own_name_or_its_assemblys() {
    let project = moved_project();
    let renamed = project.path("bin/Release/renamed.dll");
    fs::copy(project.path("bin/Release/places.dll"), &renamed).unwrap();
    let kind = || place_of_throw(&Program::from_file(&renamed).unwrap()).kind();
    assert_eq!(kind(), LocationKind::Source);
    let pdb = renamed.with_extension("pdb");
    fs::rename(project.path("bin/Release/places.pdb"), pdb).unwrap();
    assert_eq!(kind(), LocationKind::Source);
    assert_notes(&place_in(&project), "has no places.pdb beside it");
}

#[test]
fn a_wrong_pdb_gets_a_note_with_the_cause() {
    let own = bytes_of("places.pdb");
    for (pdb, cause) in [
        (bytes_of("places-debug.pdb"), "is from another build"),
        (b"Microsoft C/C++ MSF 7.00\r\n".into(), "Windows format"),
        (own[..own.len() / 2].to_vec(), "is damaged: the #"),
        (replaced(own.clone(), b"total", b"other"), "its checksum"),
        (bytes_of("places.cs"), "does not start with `BSJB`"),
        (Vec::new(), "is damaged"),
    ] {
        let place = place_of_throw(&with_pdb(&bytes_of("places.dll"), pdb));
        assert_eq!(place.kind(), LocationKind::Listing);
        assert_notes(&place, cause);
    }
}

#[test]
fn a_pdb_needs_an_assembly() {
    let builder = Program::builder().text("a.il", ".assembly a {}");
    let error = builder.pdb(bytes_of("places.pdb")).build().unwrap_err();
    assert!(error.to_string().contains("after its compiled assembly"));
}

#[test]
fn an_embedded_pdb_is_not_unpacked_past_its_size_or_the_limit() {
    let assembly = bytes_of("places-embedded.dll");
    let start = assembly.windows(4).position(|part| part == b"MPDB");
    for (size, cause) in [(100, "does not unpack"), (u32::MAX, "to over 16 MiB")] {
        let mut assembly = assembly.clone();
        assembly[start.unwrap() + 4..][..4].copy_from_slice(&size.to_le_bytes());
        let program = Program::builder().reader("a.dll", &assembly[..]).build();
        assert_notes(&place_of_throw(&program.unwrap()), cause);
    }
}

#[test]
fn no_altered_pdb_changes_what_is_found() {
    let assembly = without_pdb_checksum("places.dll");
    let pdb = bytes_of("places.pdb");
    let mut random = fastrand::Rng::with_seed(1);
    let mut damaged = 0;
    for _ in 0..40 {
        let mut pdb = pdb.clone();
        // The tables and the methods' blobs come first, and the compiler's options after them.
        for _ in 0..8 {
            pdb[random.usize(..1500)] = random.u8(..);
        }
        let fault = fault_in(&with_pdb(&assembly, pdb), "Dangling");
        assert_eq!(fault.code, Some("dangling-stack"));
        damaged += usize::from(fault.location.unwrap().kind() == LocationKind::Listing);
    }
    assert!((1..40).contains(&damaged), "{damaged}");
}
