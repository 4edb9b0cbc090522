//! What .NET's own assemblies stand for: the embedded library, or the files of an installed .NET.

use rustc_hash::FxHashMap;

use super::linkage::{Absence, Forwarders};
use crate::metadata::{AssemblyDecl, Deferred, Name};

/// The name by which the installed .NET knows `Library::core`.
pub const CORE_ASSEMBLY: &str = "System.Private.CoreLib";

pub struct Library {
    /// The classes that the virtual machine knows by name are all here.
    pub core: AssemblyDecl,
    pub(super) source: Source,
}

pub(super) enum Source {
    /// `core` answers for every assembly of .NET's.
    Embedded,
    Installed(Installation),
}

pub(super) struct Installation {
    /// As in "10.0.12".
    pub version: String,
    core_path: Name,
    files: Vec<FrameworkFile>,
    /// Into `files`, by name in lower case.
    numbers: FxHashMap<String, u32>,
}

/// One of the installed assemblies. Its file is opened when something is first sought in it.
pub struct FrameworkFile {
    pub name: Name,
    pub path: Name,
    pub assembly: Deferred<Result<AssemblyDecl, Absence>>,
    pub forwarders: Forwarders,
}

impl Library {
    pub fn embedded(core: AssemblyDecl) -> Self {
        Self {
            core,
            source: Source::Embedded,
        }
    }

    /// `files` are the assemblies beside the core one.
    pub fn installed(
        core: AssemblyDecl,
        core_path: Name,
        version: String,
        files: Vec<FrameworkFile>,
    ) -> Self {
        let names = files.iter().map(|file| file.name.to_ascii_lowercase());
        let installation = Installation {
            version,
            core_path,
            numbers: names.zip(0..).collect(),
            files,
        };
        Self {
            core,
            source: Source::Installed(installation),
        }
    }

    pub fn is_installed(&self) -> bool {
        matches!(self.source, Source::Installed(_))
    }

    pub(super) fn core_path(&self) -> Option<&str> {
        match &self.source {
            Source::Embedded => None,
            Source::Installed(installation) => Some(&installation.core_path),
        }
    }

    pub(super) fn file_number(&self, assembly: &str) -> Option<u32> {
        match &self.source {
            Source::Embedded => None,
            Source::Installed(it) => it.numbers.get(&assembly.to_ascii_lowercase()).copied(),
        }
    }

    pub fn files(&self) -> &[FrameworkFile] {
        match &self.source {
            Source::Embedded => &[],
            Source::Installed(installation) => &installation.files,
        }
    }

    pub(super) fn file(&self, number: u32) -> &FrameworkFile {
        &self.files()[number as usize]
    }
}
