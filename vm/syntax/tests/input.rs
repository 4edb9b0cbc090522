//! Reading, decoding and locating text.

use std::path::Path;

use pretty_assertions::assert_eq;

use super::{Folder, body, listing};
use crate::spelling::closest;
use crate::syntax::{InputError, SourceMap};

fn decoded(bytes: &[u8]) -> Result<String, InputError> {
    let mut sources = SourceMap::default();
    let file = sources.add("a.il", bytes.to_vec())?;
    Ok(sources.get(file).unwrap().text().to_owned())
}

#[test]
fn a_byte_order_mark_names_the_encoding_and_any_line_end_will_do() {
    let text = "ldstr \"café €\"\nret\n";
    let utf16 = |mark: &str, order: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let files: [Vec<u8>; 5] = [
        format!("\u{FEFF}{text}").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
    ];
    for bytes in files {
        assert_eq!(decoded(&bytes).unwrap(), text, "{bytes:?}");
    }
}

#[test]
fn characters_from_web_pages_are_blank_outside_strings() {
    let code = "\u{A0}ld\u{200B}c.i4\u{A0}1\u{FEFF}2\u{3000}\
        ldstr\u{2009}\"\u{200B}\u{A0}\" ldc.r4 (00\u{A0}00 80 3F)\x1A";
    assert_eq!(
        listing(&body(code)),
        "LoadI4(12) LoadString([8203, 160]) LoadR4(1.0)"
    );
}

#[test]
fn a_quote_in_a_comment_shelters_no_invisible_character() {
    assert_eq!(listing(&body("/* it's */ ldc\u{200B}.i4 1")), "LoadI4(1)");
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let problem = |bytes: &[u8]| decoded(bytes).unwrap_err().to_string();
    assert_eq!(problem(b""), "a.il is empty");
    assert_eq!(problem(b"\xEF\xBB\xBF \r\n"), "a.il is empty");
    assert_eq!(
        problem(b"MZ\x90\0\x03"),
        "a.il is a compiled .dll or .exe, not IL text"
    );
    assert_eq!(problem(&[0; 100]), "a.il is a binary file, not IL text");
    assert_eq!(
        problem(&(0..=255).collect::<Vec<u8>>()),
        "a.il is a binary file, not IL text"
    );
}

#[test]
fn unreadable_paths_say_why() {
    let folder = Folder::new();
    let cause = |path: &Path| match SourceMap::default().load(path) {
        Err(InputError::Unreadable { cause, .. }) => cause,
        other => panic!("{other:?}"),
    };
    let missing = folder.path("missing.il");
    assert_eq!(cause(&missing), "there is no such file");
    assert_eq!(
        cause(folder.0.path()),
        "it is a folder; name the .dll or .il files in it"
    );
}

#[test]
fn columns_count_characters() {
    let mut sources = SourceMap::default();
    let file = sources.add("a.il", "é€x\n\nlast".into()).unwrap();
    let file = sources.get(file).unwrap();
    assert_eq!(
        [0, 5, 7, 12, 99].map(|offset| file.line_column(offset)),
        [(1, 1), (1, 3), (2, 1), (3, 5), (3, 5)]
    );
    assert_eq!(
        [1, 2, 3, 4].map(|line| &file.text()[file.line_range(line)]),
        ["é€x", "", "last", ""]
    );
}

#[test]
fn only_near_names_are_suggested() {
    let names = ["WriteLine", "Write", "x"];
    assert_eq!(closest("writeline", names), Some("WriteLine"));
    assert_eq!(closest("Wirte", names), Some("Write"));
    assert_eq!(closest("Read", names), None);
    assert_eq!(closest("y", names), None);
}
