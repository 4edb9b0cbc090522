//! Compares text with a checked-in file, or writes that file anew under `BLESS=1`.
//!
//! The library's unit tests include this file alone, so it imports none of its neighbours.

use std::path::Path;
use std::{env, fs};

use pretty_assertions::assert_str_eq;

#[track_caller]
pub fn assert_matches_file(path: impl AsRef<Path>, actual: &str) {
    let path = path.as_ref();
    if env::var_os("BLESS").is_some() {
        fs::write(path, actual).unwrap();
        return;
    }
    let name = path.display();
    let expected = match fs::read_to_string(path) {
        Ok(text) => text,
        Err(error) => panic!("cannot read {name}: {error}; BLESS=1 writes it"),
    };
    assert_str_eq!(expected, actual, "{name} differs; BLESS=1 writes it anew");
}
