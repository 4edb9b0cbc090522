//! Reads a `.deps.json`, in which the SDK lists the files of a program's packages.

use std::path::{Component, Path, PathBuf};

use serde::Deserialize;
use serde_json::{Map, Value};

use super::{read_start, wrong_file};
use crate::api::Error;

const FILE_BYTES: u64 = 16 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// The systems whose files suit linux-x64, best first.
const SYSTEMS: [&str; 5] = ["linux-x64", "linux", "unix-x64", "unix", "any"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct DepsFile {
    runtime_target: RuntimeTarget,
    /// For each target, each library's files.
    targets: Map<String, Value>,
    libraries: Map<String, Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RuntimeTarget {
    name: String,
}

/// One assembly of a package or a project. No path leads out of the folder that it starts from.
pub struct Asset {
    /// Where a build puts it, from the program's folder.
    pub in_output: PathBuf,
    /// Where it is in a folder of packages. `None` unless it is a package's.
    pub in_packages: Option<PathBuf>,
}

pub fn assets_listed_in(path: &Path) -> Result<Vec<Asset>, Error> {
    let file = parse(path)?;
    let named = file.targets.get(&file.runtime_target.name);
    let target = named.or_else(|| file.targets.values().next());
    let mut assets = Vec::new();
    for (library, files) in target.and_then(Value::as_object).into_iter().flatten() {
        let package = file.libraries.get(library);
        let package = package.and_then(|facts| package_folder(library, facts));
        add_assets(files, package.as_deref(), &mut assets);
    }
    Ok(assets)
}

fn parse(path: &Path) -> Result<DepsFile, Error> {
    let refusal = |fault: String| {
        let message = format!("{} is damaged: {fault}", path.display());
        wrong_file(message, "build the program again, or delete this file")
    };
    let bytes = read_start(path, FILE_BYTES + 1)?;
    if bytes.len() as u64 > FILE_BYTES {
        return Err(refusal(format!("it has over {} MiB", FILE_BYTES >> 20)));
    }
    let json = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes);
    serde_json::from_slice(json).map_err(|error| refusal(error.to_string()))
}

/// `library` is `Name/Version`, which is also the usual path.
fn package_folder(library: &str, facts: &Value) -> Option<PathBuf> {
    if facts["type"] != "package" {
        return None;
    }
    let usual = library.to_lowercase();
    let folder = confined(facts["path"].as_str().unwrap_or(&usual))?;
    Some(folder.to_owned())
}

/// A library's files for one system come before those that are for any.
fn add_assets(files: &Value, package: Option<&Path>, assets: &mut Vec<Asset>) {
    let listed = |group: &str| files[group].as_object().into_iter().flatten();
    let mut add = |path: &Path, facts: &Value, usual_place: &Path| {
        let stated_place = facts["localPath"].as_str().and_then(confined);
        assets.push(Asset {
            in_output: stated_place.unwrap_or(usual_place).to_owned(),
            in_packages: package.map(|package| package.join(path)),
        });
    };
    for system in SYSTEMS {
        for (path, facts) in listed("runtimeTargets") {
            if facts["rid"] == system
                && facts["assetType"] == "runtime"
                && let Some(path) = confined(path)
            {
                add(path, facts, path);
            }
        }
    }
    for (path, facts) in listed("runtime") {
        if let Some(path) = confined(path)
            && let Some(file_name) = path.file_name()
        {
            add(path, facts, Path::new(file_name));
        }
    }
}

/// The path, unless it could lead out of the folder that it is joined to.
pub fn confined(path: &str) -> Option<&Path> {
    let path = Path::new(path);
    let mut parts = path.components();
    let stays_inside = parts.all(|part| matches!(part, Component::Normal(_)));
    stays_inside.then_some(path)
}
