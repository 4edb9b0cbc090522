//! Finds the tests that the command's paths name.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use cilvm::{Diagnostic, Error};
use walkdir::{DirEntry, WalkDir};

use super::case::{Case, output_path};
use crate::arguments::{Reading, Settings};
use crate::dotnet::{Kind, has_assembly_name, has_extension, has_project};

pub struct Test {
    pub path: PathBuf,
    /// What the file states, or the mistakes in that.
    pub case: Result<Case, Vec<Diagnostic>>,
}

/// Each test once. A file that states nothing, and is part of another test's program, is no test.
pub fn find_tests(
    paths: &[PathBuf],
    reading: &Reading,
    settings: &Settings,
) -> Result<Vec<Test>, Error> {
    let mut files = Vec::new();
    for path in paths {
        files.extend(files_under(path)?);
    }

    let mut tests = Vec::new();
    let mut parts = HashSet::new();
    for path in files {
        let case = Case::read(&path, reading, settings);
        if let Ok(case) = &case {
            parts.extend(case.setup.other_files.iter().map(|file| canonical(file)));
        }
        tests.push(Test { path, case });
    }

    let mut seen = HashSet::new();
    let mut distinct = Vec::new();
    for test in tests {
        let path = canonical(&test.path);
        let states_nothing = test.case.as_ref().is_ok_and(|case| !case.states_anything);
        let is_only_a_part = states_nothing && parts.contains(&path);
        if !is_only_a_part && seen.insert(path) {
            distinct.push(test);
        }
    }
    Ok(distinct)
}

/// The path itself if it is a file, and else the `.il` files below it in the order of their names.
/// Hidden entries are passed over, and so are links to folders, which could form a loop.
fn files_under(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let metadata = path.metadata().map_err(|error| unreadable(path, &error))?;
    if !metadata.is_dir() {
        refuse_unit_tests(path)?;
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    let walk = WalkDir::new(path).min_depth(1).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry.map_err(|error| match error.io_error() {
            Some(cause) => unreadable(path, cause),
            None => unreadable(path, &error),
        })?;
        if !entry.file_type().is_dir() && has_extension(entry.path(), "il") {
            files.push(entry.into_path());
        }
    }
    if files.is_empty() {
        if has_project(path) {
            return Err(no_unit_tests(path, "holds a project"));
        }
        let message = format!("there is no .il file in {}", path.display());
        let help = "a .cs or .dll file is a test only when it is named";
        return Err(Error::usage(message, Some(help.into())));
    }
    Ok(files)
}

/// Running such a file's entry point would pass with no test having run.
fn refuse_unit_tests(file: &Path) -> Result<(), Error> {
    match Kind::of_name(file) {
        Some(Kind::Project) => Err(no_unit_tests(file, "is a project")),
        Some(Kind::Solution) => Err(no_unit_tests(file, "is a solution")),
        _ if has_assembly_name(file) && !output_path(file).exists() => {
            Err(no_unit_tests(file, "has no .out file beside it"))
        }
        _ => Ok(()),
    }
}

fn no_unit_tests(path: &Path, fact: &str) -> Error {
    let message = format!(
        "{} {fact}, and `cilvm test` does not run unit tests yet",
        path.display()
    );
    let help = "it runs programs: a .il or .cs file with `// expect:` comments, or a .dll with its \
                output in a .out file";
    Error::usage(message, Some(help.into()))
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn unreadable(path: &Path, cause: &dyn Display) -> Error {
    Error::usage(format!("cannot read {}: {cause}", path.display()), None)
}
