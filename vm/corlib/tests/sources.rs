//! Checks that the assemblies here are what `generate.py` made of the sources as they are now.
//!
//! Making it again takes a C# compiler, so `corlib.digests` is compared instead. `digests.py`
//! computes the digests in the same way.

use std::fs;
use std::path::Path;

use crate::corlib::IMAGE;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/vm/corlib");

/// 64-bit FNV-1a.
fn digest(bytes: &[u8]) -> String {
    let mut state = 0xCBF2_9CE4_8422_2325_u64;
    for &byte in bytes {
        state = (state ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    }
    format!("{state:016x}")
}

/// Adds the scripts, C# files and templates under the folder, as `prefix` and their paths from it.
fn add_sources(prefix: &str, paths: &mut Vec<String>) {
    for entry in fs::read_dir(Path::new(FOLDER).join(prefix)).unwrap() {
        let entry = entry.unwrap();
        let path = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type().unwrap().is_dir() {
            add_sources(&format!("{path}/"), paths);
        } else if [".py", ".cs", ".cs.in"]
            .iter()
            .any(|ending| path.ends_with(ending))
        {
            paths.push(path);
        }
    }
}

fn digest_of_sources() -> String {
    let mut paths = Vec::new();
    add_sources("", &mut paths);
    paths.sort();
    let mut sources = String::new();
    for path in paths {
        let text = fs::read_to_string(Path::new(FOLDER).join(&path)).unwrap();
        sources += &format!("{path}\n{text}");
    }
    // Git may add carriage returns on checkout.
    digest(sources.replace('\r', "").as_bytes())
}

#[test]
fn the_library_is_generated_from_the_present_sources() {
    let stamp = include_str!("../corlib.digests");
    let images = [
        IMAGE,
        include_bytes!("../overlay.dll"),
        include_bytes!("../runner.dll"),
    ]
    .concat();
    let expected = format!(
        "sources {}, output {}",
        digest_of_sources(),
        digest(&images)
    );
    assert_eq!(
        stamp.trim_end(),
        expected,
        "the libraries or their sources have changed: run vm/corlib/generate.py"
    );
}
