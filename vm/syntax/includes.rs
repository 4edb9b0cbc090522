//! Finds the file that an `#include` names.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use rustc_hash::FxHashSet;

use super::lexer::{Kind, Lexer, Token};
use super::options::ParseOptions;
use super::source::RawFile;
use super::span::FileId;
use super::{limits, literals};

const INCLUDE: &str = "#include";

/// A backslash here separates folders, and is no escape.
pub(super) fn file_name(operand: &Token) -> String {
    operand.text[1..operand.text.len() - 1].replace('\\', "/")
}

/// Looks in the including file's folder, in `include_dirs`, and last in the current folder.
pub(super) fn find(
    name: &str,
    own_folder: Option<&Path>,
    include_dirs: &[PathBuf],
) -> Option<PathBuf> {
    let folders = own_folder
        .into_iter()
        .chain(include_dirs.iter().map(PathBuf::as_path));
    folders
        .chain([Path::new("")])
        .map(|folder| folder.join(name))
        .find(|path| path.exists())
}

/// Every file that `file` may include, directly or not, whichever conditions hold and whether or
/// not it parses.
pub fn includable_files(
    file: &RawFile,
    encoding: Option<&'static Encoding>,
    options: &ParseOptions,
) -> Vec<PathBuf> {
    let mut pending = named_by(file, encoding, options);
    let mut seen = FxHashSet::default();
    let mut found = Vec::new();
    while found.len() <= limits::INCLUDE_COUNT
        && let Some(path) = pending.pop()
    {
        // Opening a pipe or a device could wait for ever.
        if !path.is_file() || !seen.insert(path.canonicalize().ok()) {
            continue;
        }
        if let Ok(included) = RawFile::read(&path) {
            pending.extend(named_by(&included, encoding, options));
        }
        found.push(path);
    }
    found
}

/// The files that exist of those that `file` may include directly.
fn named_by(
    file: &RawFile,
    encoding: Option<&'static Encoding>,
    options: &ParseOptions,
) -> Vec<PathBuf> {
    let Ok(source) = file.decode(encoding) else {
        return Vec::new();
    };
    let mut names = Vec::new();
    gather_names(source.text(), limits::MACRO_DEPTH, &mut names);
    for definition in &options.defines {
        gather_names(definition, limits::MACRO_DEPTH, &mut names);
    }
    names
        .iter()
        .filter_map(|name| find(name, source.folder(), &options.include_dirs))
        .collect()
}

/// A string may be the text of a macro, so this looks `depth` strings deep.
fn gather_names(text: &str, depth: usize, names: &mut Vec<String>) {
    if !text.contains(INCLUDE) {
        return;
    }
    let mut previous = "";
    for token in Lexer::new(text, FileId::default()) {
        match token.kind {
            Kind::String if previous == INCLUDE => names.push(file_name(&token)),
            Kind::String if depth > 0 => {
                gather_names(&literals::unquote(token.text), depth - 1, names);
            }
            _ => {}
        }
        previous = token.text;
    }
}
