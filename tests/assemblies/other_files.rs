//! The files that lie near an assembly, or look like one: each stands for it, or is told apart.

use std::fs;

use crate::common::binary::cilvm;
use crate::folder::Folder;
use crate::references::{folder_of, linked};

const ELF: &[u8] = b"\x7fELF\x02\x01\x01\0";
const HOST_MARK: &[u8] = b"\x8b\x12\x02\xb9\x6a\x61\x20\x38\x72\x7b\x93\x02\x14\xd7\xa0\x32\
                           \x13\xf5\xb9\xe6\xef\xae\x33\x18\xee\x3b\x2d\xce\x24\xb3\x6a\xae";

/// An assembly without the directory entry that leads to its CLI header.
fn native_pe() -> Vec<u8> {
    let mut bytes = fs::read(linked("plugin.dll")).unwrap();
    let header = usize::from(bytes[0x3C]);
    let cli_entry = header + 24 + 96 + 14 * 8;
    bytes[cli_entry..cli_entry + 8].fill(0);
    bytes
}

fn host(start: &[u8], bundle_offset: u64) -> Vec<u8> {
    [start, &bundle_offset.to_le_bytes(), HOST_MARK].concat()
}

fn folder_with_program() -> Folder {
    folder_of(&[("My.App.dll", "geometry.dll")])
}

#[test]
fn an_apphost_stands_for_the_dll_beside_it() {
    let folder = folder_with_program();
    folder.write("My.App", host(ELF, 0));
    folder.write("My.App.exe", host(&native_pe(), 0));
    folder.cilvm(&["run", "My.App"]).exits(99);
    folder.cilvm(&["run", "My.App.exe"]).exits(99);
}

#[test]
fn each_other_native_file_is_named_for_what_it_is() {
    let aot = [ELF, b"DotNetRuntimeDebugHeader"].concat();
    let cases = [
        ("Other", host(ELF, 0), "Other is an apphost"),
        ("My.App", host(ELF, 4096), "is a single-file bundle"),
        (
            "My.App.exe",
            host(&native_pe(), 4096),
            "is a single-file bundle",
        ),
        ("My.App", aot, "is compiled by NativeAOT"),
        ("libz.so.1", ELF.to_vec(), "is a native library"),
        ("zlib.dll", native_pe(), "is a native library"),
        ("My.App.pdb", b"BSJB\x01\0".to_vec(), "is a .pdb file"),
        ("My.App.nupkg", b"PK\x03\x04".to_vec(), "a NuGet package"),
    ];
    for (name, bytes, what) in cases {
        let folder = folder_with_program();
        folder.write(name, bytes);
        folder
            .cilvm(&["run", name])
            .exits(65)
            .says(what)
            .says("pass");
    }
}

#[test]
fn an_assembly_with_nothing_to_run_says_what_to_pass() {
    let cases = [
        (
            "ref/geometry.dll",
            "is a reference assembly",
            "pass the geometry.dll",
        ),
        (
            "de/app.resources.dll",
            "is a satellite assembly",
            "pass app.dll",
        ),
        ("part.netmodule", "is a module", "pass the .dll or .exe"),
    ];
    for (name, what, advice) in cases {
        for command in ["run", "verify"] {
            cilvm(&[command, &linked(name)])
                .exits(65)
                .says(what)
                .says(advice);
        }
    }
}

#[test]
fn a_reference_that_was_named_must_be_there() {
    cilvm(&["run", &linked("app.dll"), "--reference", "absent.dll"])
        .exits(2)
        .says("cannot read absent.dll");
}
