//! A C# file that has no project, and what else its build depends on.

use std::fs;
use std::path::{Component, PathBuf};

use cilvm::Error;

use super::cache::Fingerprint;
use super::kind::has_assembly_name;
use super::place::{Place, unreadable};
use super::request::Request;

/// Files of MSBuild's that apply to all below their folder, and may bring in any other.
pub const BUILD_FILES: [&str; 4] = [
    "Directory.Build.props",
    "Directory.Build.targets",
    "Directory.Build.rsp",
    "Directory.Packages.props",
];
/// Files that apply likewise, and bring in nothing.
const SETTINGS_FILES: [&str; 3] = ["global.json", ".editorconfig", ".globalconfig"];

/// The directives that name nothing by its path from the file.
const PLACELESS_DIRECTIVES: [&str; 3] = ["property", "package", "sdk"];

pub struct Source<'a> {
    pub place: &'a Place,
    bytes: Vec<u8>,
    text: String,
    pub references: Vec<Reference>,
}

/// An assembly that the file is compiled against.
pub struct Reference {
    pub path: PathBuf,
    bytes: Vec<u8>,
}

impl<'a> Source<'a> {
    pub fn read(place: &'a Place, request: Request) -> Result<Self, Error> {
        let path = place.path();
        let bytes = fs::read(&path).map_err(|error| unreadable(&path, &error))?;
        let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        let mut references = Vec::new();
        for path in request.references {
            if has_assembly_name(path) && !path.is_dir() {
                references.push(Reference {
                    bytes: fs::read(path).map_err(|error| unreadable(path, &error))?,
                    path: Place::of(path)?.path(),
                });
            }
        }
        Ok(Self {
            place,
            bytes,
            text,
            references,
        })
    }

    /// Adds the file, its references, and the settings that apply to it.
    pub fn add_to(&self, fingerprint: &mut Fingerprint) {
        fingerprint.add(&self.bytes);
        for reference in &self.references {
            fingerprint.add(&reference.bytes);
        }
        for name in SETTINGS_FILES.iter().chain(&BUILD_FILES) {
            for path in self.files_above(name) {
                fingerprint.add_path(&path);
                fingerprint.add(&fs::read(&path).unwrap_or_default());
            }
        }
    }

    /// Whether [`add_to`](Self::add_to) covers all that the build reads, but for the SDK.
    pub fn stands_alone(&self) -> bool {
        let is_plain_property = |directive: &str| {
            directive.starts_with("property") && !directive.contains(['$', '@', '.', '/', '\\'])
        };
        let has_build_file = |name: &&str| self.files_above(name).next().is_some();
        self.directives().all(is_plain_property) && !BUILD_FILES.iter().any(has_build_file)
    }

    /// Whether it has a directive such as `#:project`.
    pub fn names_neighbours(&self) -> bool {
        self.directives().any(|directive| {
            let name = directive.split_whitespace().next().unwrap_or_default();
            !PLACELESS_DIRECTIVES.contains(&name)
        })
    }

    /// Whether it uses `Cilvm.Heap` or `Cilvm.Assert`, and does not declare them.
    pub fn needs_cilvm_classes(&self) -> bool {
        let mentions = |words: &str| self.text.contains(words);
        (mentions("using Cilvm") || mentions("Cilvm.")) && !mentions("namespace Cilvm")
    }

    /// `dotnet` pastes a lone file's path into a project, where most punctuation is syntax.
    pub fn has_plain_path(&self) -> bool {
        let is_plain = |c: char| c.is_alphanumeric() || " ._-+".contains(c);
        self.place.path().components().all(|part| match part {
            Component::Normal(name) => {
                let name = name.to_string_lossy();
                name.chars().all(is_plain) && name.trim() == name
            }
            _ => true,
        })
    }

    /// The file with all lines empty but its directives.
    pub fn only_directives(&self) -> String {
        let mut kept = String::new();
        for line in self.text.lines() {
            if directive_in(line).is_some() {
                kept += line;
            }
            kept.push('\n');
        }
        kept
    }

    /// The files of this name in the file's folder and above it, nearest first.
    pub fn files_above(&self, name: &str) -> impl Iterator<Item = PathBuf> {
        let paths = self
            .place
            .folder
            .ancestors()
            .map(move |folder| folder.join(name));
        paths.filter(|path| path.is_file())
    }

    fn directives(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(directive_in)
    }
}

/// What follows the `#:`.
fn directive_in(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix("#:").map(str::trim_start)
}
