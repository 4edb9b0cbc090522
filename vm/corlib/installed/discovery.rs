//! Finds the folder that has the assemblies of .NET 10.

use std::env;
use std::path::{Path, PathBuf};

use crate::types::CORE_ASSEMBLY;

const MAJOR_VERSION: u32 = 10;
/// Under the root of an installation. It has a folder for each version.
const VERSIONS_FOLDER: &str = "shared/Microsoft.NETCore.App";
/// The core library is compiled for each system, and the overlay is for this one's.
const IS_HOST_SUPPORTED: bool = cfg!(all(target_os = "linux", target_arch = "x86_64"));
const USUAL_ROOTS: [&str; 4] = [
    "/usr/share/dotnet",
    "/usr/lib/dotnet",
    "/usr/lib64/dotnet",
    "/usr/local/share/dotnet",
];
// In the package `Microsoft.NETCore.App.Runtime.linux-x64`.
const PACK_ASSEMBLIES: &str = "runtimes/linux-x64/lib/net10.0";
const PACK_NATIVE_FILES: &str = "runtimes/linux-x64/native";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Installation {
    pub core_file: PathBuf,
    /// It has the other assemblies.
    pub folder: PathBuf,
}

impl Installation {
    /// The first .NET 10 that `DOTNET_ROOT`, `PATH` or the usual places lead to.
    pub fn find() -> Option<Self> {
        if !IS_HOST_SUPPORTED {
            return None;
        }
        let under = |root: PathBuf| Self::under_root(&root);
        env::var_os("DOTNET_ROOT")
            .and_then(|root| under(root.into()))
            .or_else(|| under(root_on_path()?))
            .or_else(|| USUAL_ROOTS.into_iter().find_map(|root| under(root.into())))
            .or_else(|| under(env::home_dir()?.join(".dotnet")))
    }

    /// The folder may have the assemblies themselves, a whole installation, or the runtime pack.
    pub fn in_folder(folder: &Path) -> Option<Self> {
        let of_pack = folder.join(PACK_ASSEMBLIES);
        Self::of(folder, folder)
            .or_else(|| Self::under_root(folder))
            .or_else(|| Self::of(&of_pack, &of_pack))
            .or_else(|| Self::of(&folder.join(PACK_NATIVE_FILES), &of_pack))
    }

    fn under_root(root: &Path) -> Option<Self> {
        let entries = root.join(VERSIONS_FOLDER).read_dir().ok()?.flatten();
        let versions = entries.filter_map(|entry| {
            let rank = rank_of_version(entry.file_name().to_str()?)?;
            Some((rank, entry.path()))
        });
        let (_, newest) = versions.max()?;
        Self::of(&newest, &newest)
    }

    fn of(core_folder: &Path, folder: &Path) -> Option<Self> {
        let core_file = core_folder.join(format!("{CORE_ASSEMBLY}.dll"));
        core_file.is_file().then(|| Self {
            core_file,
            folder: folder.to_owned(),
        })
    }
}

fn root_on_path() -> Option<PathBuf> {
    let host = which::which("dotnet").ok()?.canonicalize().ok()?;
    Some(host.parent()?.to_owned())
}

/// Puts a later version after an earlier one, and a release after its previews. `None` for another
/// major version.
fn rank_of_version(version: &str) -> Option<(Vec<u32>, bool)> {
    let (numbers, preview) = version.split_once('-').unwrap_or((version, ""));
    let numbers = numbers.split('.').map(|number| number.parse().ok());
    let numbers: Vec<u32> = numbers.collect::<Option<_>>()?;
    (numbers[0] == MAJOR_VERSION).then_some((numbers, preview.is_empty()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::{Installation, VERSIONS_FOLDER};

    #[test]
    fn the_newest_release_of_version_ten_is_chosen() {
        let root = tempfile::tempdir().unwrap();
        for version in [
            "9.0.30",
            "10.0.9",
            "10.0.12",
            "10.0.12-rc.1",
            "11.0.0",
            "old",
        ] {
            let folder = root.path().join(VERSIONS_FOLDER).join(version);
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join("System.Private.CoreLib.dll"), "").unwrap();
        }
        let found = Installation::in_folder(root.path()).unwrap();
        assert!(found.folder.ends_with("10.0.12"), "{found:?}");
    }

    #[test]
    fn a_runtime_pack_has_its_core_library_apart() {
        let root = tempfile::tempdir().unwrap();
        let native = root.path().join("runtimes/linux-x64/native");
        fs::create_dir_all(&native).unwrap();
        assert_eq!(Installation::in_folder(root.path()), None);
        fs::write(native.join("System.Private.CoreLib.dll"), "").unwrap();
        let found = Installation::in_folder(root.path()).unwrap();
        assert!(found.folder.ends_with("lib/net10.0"), "{found:?}");
    }
}
