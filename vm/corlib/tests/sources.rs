//! Checks that `corlib.il` is what `generate.py` made of the sources as they are now.
//!
//! Making it again takes a C# compiler, so its second line holds digests instead. `digests.py`
//! computes them in the same way.

use std::fs;
use std::path::Path;

use crate::corlib::TEXT;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/vm/corlib");

/// 64-bit FNV-1a. It skips carriage returns, which git may add on checkout.
fn digest(text: &str) -> String {
    let mut state = 0xCBF2_9CE4_8422_2325_u64;
    for byte in text.bytes().filter(|&byte| byte != b'\r') {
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
    digest(&sources)
}

#[test]
fn the_library_is_generated_from_the_present_sources() {
    let (_banner, rest) = TEXT.split_once('\n').unwrap();
    let (stamp, classes) = rest.split_once('\n').unwrap();
    let expected = format!(
        "// Digests: sources {}, output {}",
        digest_of_sources(),
        digest(classes)
    );
    assert_eq!(
        stamp.trim_end(),
        expected,
        "corlib.il or its sources have changed: run vm/corlib/generate.py"
    );
}
