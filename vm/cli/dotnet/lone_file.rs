//! Builds a C# file that has no project, in the cache. `dotnet` is not started if nothing that the
//! last build read has changed.

use std::fs;
use std::path::{Path, PathBuf};

use cilvm::Error;
use serde::{Deserialize, Serialize};

use super::cache::{Entry, Fingerprint};
use super::errors;
use super::folder::has_project;
use super::msbuild::{Query, Reply};
use super::place::Place;
use super::request::{Built, Purpose, Request};
use super::sdk::{self, OLDEST_FOR_LONE_FILES, Sdk};
use super::source::Source;
use super::spinner::spin;

const CILVM_CLASSES: &str = include_str!("../../../csharp/Cilvm.cs");
const RECORD: &str = "build.json";
/// The compiler's error for a program with no `Main`.
const NO_MAIN: &str = "CS5001";

/// What an entry says of its last build. It is there only if that succeeded.
#[derive(Serialize, Deserialize)]
struct Record {
    fingerprint: String,
    sdk_versions_folder: PathBuf,
    assembly: PathBuf,
    is_executable: bool,
}

pub fn build(place: &Place, request: Request, built: &mut Built) -> Result<(), Error> {
    let target = request.building.target_framework.as_deref();
    let symbols = request.symbols.join(";");
    let variant = [
        request.configuration(),
        target.unwrap_or_default(),
        &symbols,
    ];
    built.project_folders.push(place.folder.clone());
    let entry = Entry::lock(place, &variant)?;
    let source = Source::read(place, request)?;
    let record = match current_record(&entry, &source) {
        Some(record) if source.stands_alone() => {
            built.assemblies.push(record.assembly.clone());
            record
        }
        Some(_) => build_and_record(&entry, &source, request, built)?,
        None => {
            // MSBuild goes by times, and so would miss an older file that has been moved here.
            // But the projects that the file names should not be built anew for each edit.
            if !source.names_neighbours() || !source.references.is_empty() {
                entry.remove(&entry.artifacts())?;
            }
            build_and_record(&entry, &source, request, built)?
        }
    };
    if request.purpose == Purpose::Run && !record.is_executable {
        let message = format!("{place} has no top-level statements and no `Main` to start at");
        return Err(errors::nothing_to_run(message));
    }
    Ok(())
}

fn current_record(entry: &Entry, source: &Source) -> Option<Record> {
    let record: Record = serde_json::from_slice(&fs::read(entry.path(RECORD)).ok()?).ok()?;
    let is_current = record.fingerprint == fingerprint(source, &record.sdk_versions_folder);
    (is_current && record.assembly.is_file()).then_some(record)
}

fn fingerprint(source: &Source, sdk_versions_folder: &Path) -> String {
    let mut fingerprint = Fingerprint::default();
    fingerprint.add(env!("CARGO_PKG_VERSION").as_bytes());
    fingerprint.add(CILVM_CLASSES.as_bytes());
    source.add_to(&mut fingerprint);
    let versions = sdk_versions_folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let mut versions: Vec<PathBuf> = versions.map(|version| version.path()).collect();
    versions.sort();
    for path in sdk::candidates().into_iter().chain(versions) {
        fingerprint.add_path(&path.canonicalize().unwrap_or(path));
    }
    fingerprint.finish()
}

fn build_and_record(
    entry: &Entry,
    source: &Source,
    request: Request,
    built: &mut Built,
) -> Result<Record, Error> {
    let place = source.place;
    let sdk = Sdk::find(place, OLDEST_FOR_LONE_FILES)?;
    let _spinner = spin("building", place);
    entry.remove(&entry.path(RECORD))?;
    let before = fingerprint(source, &sdk.versions_folder);
    let reply = compile(|| query(&sdk, entry, source, request))?;
    let assembly = match reply.finish_build(built) {
        Err(error) if has_project(&place.folder) => {
            return Err(errors::with_project_hint(error, &place.folder));
        }
        finished => finished?,
    };
    let record = Record {
        assembly,
        is_executable: reply.answer.is_executable(),
        fingerprint: fingerprint(&Source::read(place, request)?, &sdk.versions_folder),
        sdk_versions_folder: sdk.versions_folder,
    };
    // Of a file that was saved meanwhile, there is no telling which text was compiled.
    if record.fingerprint == before
        && let Ok(json) = serde_json::to_string(&record)
    {
        entry.write(RECORD, &json)?;
    }
    Ok(record)
}

/// As a program, or else as a library: only the compiler can tell which the file is.
fn compile<'a>(new_query: impl Fn() -> Result<Query<'a>, Error>) -> Result<Reply<'a>, Error> {
    let reply = new_query()?.run()?;
    if !reply.has_error(NO_MAIN) {
        return Ok(reply);
    }
    let mut query = new_query()?;
    query.set("OutputType", "Library");
    query.run()
}

fn query<'a>(
    sdk: &Sdk,
    entry: &Entry,
    source: &Source<'a>,
    request: Request<'a>,
) -> Result<Query<'a>, Error> {
    let place = source.place;
    // More arguments for the compiler. They would reach any project that the file names too.
    let mut arguments = Vec::new();
    let may_add_files = !source.names_neighbours();

    let mut query;
    if may_add_files && !source.has_plain_path() {
        let stand_in = entry.write("program.cs", &source.only_directives())?;
        arguments.push(quoted(&place.path()));
        query = Query::build(sdk, place, &stand_in, request);
        apply_build_files(&mut query, source);
    } else {
        query = Query::build(sdk, place, &place.argument(), request);
    }
    if may_add_files && source.needs_cilvm_classes() {
        arguments.push(quoted(&entry.write("Cilvm.cs", CILVM_CLASSES)?));
    }
    for reference in &source.references {
        arguments.push(format!("-reference:{}", quoted(&reference.path)));
    }
    if !arguments.is_empty() {
        let file = entry.write("compiler.rsp", &arguments.join("\n"))?;
        query.set_path("CompilerResponseFile", &file);
    }

    query.set_path("ArtifactsPath", &entry.artifacts());
    query.set("AllowUnsafeBlocks", "true");
    // Each of these would need a package from NuGet.
    query.set("PublishAot", "false");
    query.set("UseAppHost", "false");
    if let Some(target) = &request.building.target_framework {
        query.set("TargetFramework", target);
    }
    Ok(query)
}

/// Gives a stand-in the `Directory.*` files of the real file.
fn apply_build_files(query: &mut Query, source: &Source) {
    for (property, name) in [
        ("DirectoryBuildPropsPath", "Directory.Build.props"),
        ("DirectoryBuildTargetsPath", "Directory.Build.targets"),
        ("DirectoryPackagesPropsPath", "Directory.Packages.props"),
    ] {
        let nearest = source.files_above(name).next();
        query.set_path(property, &nearest.unwrap_or_default());
    }
}

/// A file's name as the C# compiler reads it from a response file.
fn quoted(file: &Path) -> String {
    format!("\"{}\"", file.to_string_lossy().replace('"', "\\\""))
}
