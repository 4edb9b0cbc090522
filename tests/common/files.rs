//! Finds the programs and the expected outputs that are checked in with the tests.

use std::fs;
use std::path::{Path, PathBuf};

/// The folder that holds `Cargo.toml`.
pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

pub fn project_path(relative: impl AsRef<Path>) -> PathBuf {
    Path::new(PROJECT).join(relative)
}

/// The text of a file of the project.
#[track_caller]
pub fn read(relative: impl AsRef<Path>) -> String {
    let path = project_path(relative);
    match fs::read_to_string(&path) {
        Ok(text) => text,
        Err(error) => panic!("cannot read {}: {error}", path.display()),
    }
}

/// The files with this extension directly in a folder of the project, in the order of their names.
///
/// Each path starts with `folder` as it is given: cargo runs a test in the project's folder. Panics
/// if there is no such file, so that a test which loops over them cannot pass by testing nothing.
#[track_caller]
pub fn files_in(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let folder = folder.as_ref();
    let mut files: Vec<PathBuf> = fs::read_dir(project_path(folder))
        .unwrap()
        .map(|entry| folder.join(entry.unwrap().file_name()))
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    assert!(!files.is_empty(), "{folder:?} has no .{extension} file");
    files.sort();
    files
}

/// The file's name without its folder and its last extension.
pub fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}
