//! A cut or altered assembly gets a message with its cause, when the damaged part is needed.

use std::fs;
use std::io::Write;
use std::time::{Duration, SystemTime};

use cilvm::{Error, ErrorKind, Options, Program, Vm};

use crate::program;

/// The body of `Tour::Twice`: a tiny header, `ldc.i4.2`, `ldarg.0`, `mul` and `ret`.
const TWICE: &[u8] = &[0x12, 0x18, 0x02, 0x5A, 0x2A];

/// The CLI header's size, and the version 2.5.
const CLI_HEADER: &[u8] = &[72, 0, 0, 0, 2, 0, 5, 0];
const LIBRARY: &str = "vm/corlib/corlib.dll";

fn tour() -> Vec<u8> {
    fs::read(program("tour.dll")).unwrap()
}

#[track_caller]
fn position_of(file: &[u8], bytes: &[u8]) -> usize {
    memchr::memmem::find(file, bytes).expect("the assembly has those bytes")
}

/// The tour, with `new` written `distance` bytes after the start of `landmark`.
#[track_caller]
fn altered(landmark: &[u8], distance: usize, new: &[u8]) -> Vec<u8> {
    let mut file = tour();
    let start = position_of(&file, landmark) + distance;
    file[start..start + new.len()].copy_from_slice(new);
    file
}

fn open(file: &[u8]) -> Result<Program, Error> {
    Program::builder().reader("a.dll", file).build()
}

/// The message of the error that ends the run, and what was printed until then.
#[track_caller]
fn failure_of(program: &Program) -> (String, String) {
    let mut vm = Vm::new(program, Options::default()).unwrap();
    let error = vm.run().unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::Invalid, "{error}");
    let message = error.diagnostics()[0].message.clone();
    (message, vm.output().to_owned())
}

#[track_caller]
fn assert_refused(file: &[u8], cause: &str) {
    let error = open(file).unwrap_err();
    assert_eq!(error.exit_code(), 65);
    let message = error.to_string();
    assert!(message.starts_with("a.dll is damaged: "), "{message}");
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused_at_once() {
    let file = tour();
    let last_section = file.len() - 512;
    for length in (2..=last_section).step_by(61) {
        assert_refused(&file[..length], "");
    }
    assert_refused(&file[..100], "its PE header is wrong");
    assert_refused(
        &file[..5000],
        "it is cut short: a section would end at byte",
    );
}

#[test]
fn a_wrong_root_or_stream_is_refused_at_once() {
    assert_refused(&altered(b"BSJB", 3, b"X"), "does not start with `BSJB`");
    let root_size = 32;
    let huge = u32::MAX.to_le_bytes();
    assert_refused(
        &altered(b"BSJB", root_size + 4, &huge),
        "the #~ stream would end at byte",
    );
    assert_refused(&altered(b"#Strings", 1, b"X"), "a name would end at byte");
}

#[test]
fn a_count_of_rows_that_the_file_cannot_hold_allocates_nothing() {
    let file = tour();
    let root = position_of(&file, b"BSJB");
    let stream = u32::from_le_bytes(file[root + 32..][..4].try_into().unwrap()) as usize;
    let type_references = stream + 24 + 4;
    let with_rows = |count: u32| altered(b"BSJB", type_references, &count.to_le_bytes());
    assert_refused(&with_rows(0xFF_FFFF), "the tables would end at byte");
    assert_refused(&with_rows(u32::MAX), "gives table 1 4294967295 rows");
}

#[test]
fn a_damaged_body_is_reported_when_it_is_called_and_cannot_be_caught() {
    let damaged = |new: &[u8]| failure_of(&open(&altered(TWICE, 0, new)).unwrap());
    let (message, output) = damaged(&[0x10]);
    assert_eq!(
        message,
        "a.dll is damaged, in the body of `Twice`: its header is neither tiny nor fat"
    );
    assert!(output.ends_with("Inner[System.Int64]\n"), "{output}");

    let (message, _) = damaged(&[0x02]);
    assert!(message.ends_with("its header gives it no IL"), "{message}");
    let (message, _) = damaged(&[0x12, 0x18, 0x02, 0x5A, 0x20]);
    assert!(
        message.ends_with("its last instruction ends too soon"),
        "{message}"
    );
    let call_of_a_missing_row = [0x16, 0x28, 0xFF, 0xFF, 0x00, 0x06];
    let (message, _) = damaged(&call_of_a_missing_row);
    let cause = "at IL_0000: row 65535 of the MethodDef table is named, which has";
    assert!(message.contains(cause), "{message}");
}

#[test]
fn a_damaged_class_is_reported_when_it_is_needed() {
    let (message, _) = failure_of(&open(&altered(b"\0Whole\0", 2, &[0xFF])).unwrap());
    assert!(
        message.starts_with("a.dll is damaged, in the "),
        "{message}"
    );
    assert!(message.ends_with("is not UTF-8"), "{message}");
}

#[test]
fn damage_to_the_class_of_the_entry_point_is_no_missing_entry_point() {
    let (message, _) = failure_of(&open(&altered(b"\0Absent\0", 2, &[0xFF])).unwrap());
    assert!(message.contains("in the class `Tour`"), "{message}");
}

/// Looks for a method of the embedded library's file, which has changed since it was opened.
fn search_after_change(contents: &[u8]) -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("library.dll");
    let mut file = fs::File::create(&path).unwrap();
    file.write_all(contents).unwrap();
    let maximum = |program: &Program| {
        let mut vm = Vm::new(program, Options::default()).unwrap();
        vm.prepare_call("System.Math::Max(int32, int32)", &[1.into(), 2.into()])
            .map(drop)
    };
    maximum(&Program::from_file(&path).unwrap()).unwrap();

    let opened = Program::from_file(&path).unwrap();
    file.set_modified(SystemTime::now() + Duration::from_secs(60))
        .unwrap();
    maximum(&opened)
}

#[test]
fn a_small_file_may_change_while_it_is_open() {
    search_after_change(&fs::read(LIBRARY).unwrap()).unwrap();
}

/// Such a file is read only where it is looked at.
#[test]
fn a_large_or_precompiled_file_that_changes_while_it_is_open_is_not_read_on() {
    let mut large = fs::read(LIBRARY).unwrap();
    let mut precompiled = large.clone();
    large.resize(5 << 20, 0);
    let size_of_native_header = position_of(&precompiled, CLI_HEADER) + 68;
    precompiled[size_of_native_header] = 1;
    for contents in [large, precompiled] {
        let message = search_after_change(&contents).unwrap_err().to_string();
        assert!(message.contains("changed since it was opened"), "{message}");
    }
}

/// `steps.dll`, in which `Scale` has the name of `Twice`, as an obfuscator might leave it. They
/// have one signature, and both are made `privatescope`.
fn steps_with_twins() -> Vec<u8> {
    let mut file = fs::read(program("steps.dll")).unwrap();
    let root = position_of(&file, b"BSJB");
    let header = position_of(&file, b"#Strings") - 8;
    let strings = root + u32::from_le_bytes(file[header..][..4].try_into().unwrap()) as usize;
    let index_of = |name: &[u8]| (position_of(&file[strings..], name) as u16).to_le_bytes();
    let (twice, scale) = (index_of(b"Twice\0"), index_of(b"Scale\0"));
    // In a method's row, its flags come before its name.
    let (private_static, private_scope_static) = ([0x91, 0], [0x90, 0]);
    for name in [twice, scale] {
        let flags = position_of(&file, &[private_static, name].concat());
        file[flags..][..4].copy_from_slice(&[private_scope_static, twice].concat());
    }
    file
}

#[test]
fn methods_that_differ_only_in_their_tokens_are_kept_apart() {
    let file = steps_with_twins();
    let listing = Program::builder().reader("a.dll", &file[..]).listing();
    let text = listing.unwrap().into_text().unwrap();
    assert!(text.contains("Steps::Twice$PST06000004(int32)"), "{text}");
    for program in [open(&file), Program::from_text("a.il", &text)] {
        let mut vm = Vm::new(&program.unwrap(), Options::default()).unwrap();
        vm.run().unwrap();
        assert_eq!(vm.output(), "84\n");
    }
}
