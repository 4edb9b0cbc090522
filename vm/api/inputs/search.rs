//! Where an assembly that is referred to may lie: in a folder of references, where a `.deps.json`
//! says, or beside a compiled file that the user has named. They are tried in that order.
//!
//! The name of an assembly never becomes a path. It is looked up among the files that those places
//! have, so it cannot lead out of them.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::deps_json::assets_listed_in;
use super::unreadable;
use crate::api::Error;

const EXTENSIONS: [&str; 2] = ["dll", "exe"];

#[derive(Default)]
pub struct SearchPath {
    reference_folders: Vec<PathBuf>,
    own_folders: IndexSet<PathBuf>,
    deps_files: IndexSet<PathBuf>,
    /// It is made when a name is first sought, so a program that needs only .NET lists no folder.
    index: Option<Index>,
    files_used: Vec<PathBuf>,
}

/// For each name in lower case, the files that may be that assembly.
#[derive(Default)]
struct Index(FxHashMap<String, Vec<PathBuf>>);

impl SearchPath {
    pub fn new(reference_folders: Vec<PathBuf>) -> Self {
        Self {
            reference_folders,
            ..Self::default()
        }
    }

    /// Adds the folder and the `.deps.json` of a compiled file, and of what it is a link to.
    pub(super) fn add_surroundings(&mut self, assembly: &Path) {
        let mut paths = vec![assembly.to_owned()];
        if assembly.is_symlink() {
            paths.extend(fs::canonicalize(assembly));
        }
        for path in paths {
            self.own_folders.insert(folder_of(&path).to_owned());
            let deps_file = path.with_extension("deps.json");
            if deps_file.is_file() {
                self.files_used.push(deps_file.clone());
                self.deps_files.insert(deps_file);
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.reference_folders.is_empty() && self.own_folders.is_empty()
    }

    /// Best first. One that a `.deps.json` names need not exist.
    pub(super) fn candidates(&mut self, assembly: &str) -> Result<Vec<PathBuf>, Error> {
        let index = match self.index.take() {
            Some(index) => index,
            None => self.make_index()?,
        };
        let candidates = index.0.get(&assembly.to_ascii_lowercase()).cloned();
        self.index = Some(index);
        Ok(candidates.unwrap_or_default())
    }

    /// Every place, for a message.
    pub(super) fn places(&self) -> Vec<String> {
        let folders = self.reference_folders.iter().chain(&self.own_folders);
        let folders: IndexSet<String> = folders.map(|it| folder_in_message(it)).collect();
        let deps_files = self.deps_files.iter().map(|it| it.display().to_string());
        folders.into_iter().chain(deps_files).collect()
    }

    /// Notes that the program is made of this assembly, and so of the PDB beside it too.
    pub(super) fn note_used(&mut self, assembly: &Path) {
        self.files_used.push(assembly.to_owned());
        let symbols = assembly.with_extension("pdb");
        if symbols.is_file() {
            self.files_used.push(symbols);
        }
    }

    pub fn into_files_used(self) -> Vec<PathBuf> {
        self.files_used
    }

    fn make_index(&self) -> Result<Index, Error> {
        let mut index = Index::default();
        for folder in &self.reference_folders {
            index.add_folder(folder)?;
        }
        let cache = package_cache();
        for deps_file in &self.deps_files {
            for asset in assets_listed_in(deps_file)? {
                index.add(folder_of(deps_file).join(asset.in_output));
                let Some(path) = asset.in_packages else {
                    continue;
                };
                for packages in self.reference_folders.iter().chain(&cache) {
                    index.add(packages.join(&path));
                }
            }
        }
        for folder in &self.own_folders {
            index.add_folder(folder)?;
        }
        Ok(index)
    }
}

impl Index {
    fn add_folder(&mut self, folder: &Path) -> Result<(), Error> {
        let listed = Path::new(".").join(folder);
        let entries = fs::read_dir(&listed).map_err(|error| unreadable(&listed, &error))?;
        let mut names: Vec<_> = entries.flatten().map(|entry| entry.file_name()).collect();
        // The order of a listing differs between systems.
        names.sort_unstable();
        for name in names {
            self.add(folder.join(name));
        }
        Ok(())
    }

    /// Passes over a file that is not named as assemblies are.
    fn add(&mut self, path: PathBuf) {
        let extension = path.extension().unwrap_or_default();
        if EXTENSIONS
            .iter()
            .any(|it| extension.eq_ignore_ascii_case(it))
            && let Some(name) = path.file_stem().and_then(|name| name.to_str())
        {
            let candidates = self.0.entry(name.to_ascii_lowercase()).or_default();
            candidates.push(path);
        }
    }
}

/// Empty for the working directory.
pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

pub(super) fn folder_in_message(folder: &Path) -> String {
    if folder.as_os_str().is_empty() {
        "the working directory".to_owned()
    } else {
        format!("the folder {}", folder.display())
    }
}

/// Where NuGet unpacks packages. A library's output folder has no copies of them.
fn package_cache() -> Option<PathBuf> {
    match env::var_os("NUGET_PACKAGES") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => Some(env::home_dir()?.join(".nuget").join("packages")),
    }
}
