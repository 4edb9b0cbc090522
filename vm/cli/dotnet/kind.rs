//! Tells by a file's name what it is, and whether it has to be built.

use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    CSharpFile,
    /// F# or Visual Basic, which `dotnet` builds only in a project.
    OtherSource,
    Project,
    Solution,
    Folder,
}

impl Kind {
    /// `None` for what is read as it is, and for what is not there.
    pub fn of(path: &Path) -> Option<Self> {
        match Self::of_name(path) {
            Some(kind) if path.is_file() => Some(kind),
            _ => path.is_dir().then_some(Self::Folder),
        }
    }

    pub fn of_name(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "cs" => Some(Self::CSharpFile),
            "fs" | "fsx" | "vb" => Some(Self::OtherSource),
            "csproj" | "fsproj" | "vbproj" => Some(Self::Project),
            "sln" | "slnx" => Some(Self::Solution),
            _ => None,
        }
    }
}

pub fn has_assembly_name(path: &Path) -> bool {
    has_extension(path, "dll") || has_extension(path, "exe")
}

/// Whether the name ends as that of a program does, in any of its forms.
pub fn has_program_name(path: &Path) -> bool {
    has_extension(path, "il") || has_assembly_name(path) || Kind::of_name(path).is_some()
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
