//! Finds what a folder stands for: its one project, or else its one solution.

use std::path::{Path, PathBuf};

use cilvm::Error;
use walkdir::WalkDir;

use super::errors::with_choices;
use super::kind::Kind;
use super::place::unreadable;

/// How deep, and through how many entries, a project is sought to suggest it.
const SUGGESTION_DEPTH: usize = 3;
const SUGGESTION_ENTRIES: usize = 10_000;

pub struct Found {
    pub path: PathBuf,
    pub kind: Kind,
}

pub fn project_or_solution(folder: &Path) -> Result<Found, Error> {
    let files = files_in(folder)?;
    let projects = of_kind(&files, Kind::Project);
    let solutions = of_kind(&files, Kind::Solution);
    let found = |path: &PathBuf, kind| Found {
        path: path.clone(),
        kind,
    };
    match (&projects[..], &solutions[..]) {
        ([project], _) => Ok(found(project, Kind::Project)),
        (_, [solution]) => Ok(found(solution, Kind::Solution)),
        ([], []) => Err(no_project(folder, &files)),
        _ => {
            let what = if projects.is_empty() {
                "solutions"
            } else {
                "projects"
            };
            let message = format!("{} has several {what}", described(folder));
            let choices = projects.iter().chain(&solutions);
            Err(with_choices(message, choices.map(|path| typed(path))))
        }
    }
}

/// Whether a project or a solution is in the folder itself.
pub fn has_project(folder: &Path) -> bool {
    files_in(folder).is_ok_and(|files| files.iter().any(|file| is_project_or_solution(file)))
}

fn is_project_or_solution(path: &Path) -> bool {
    matches!(Kind::of_name(path), Some(Kind::Project | Kind::Solution))
}

/// In the order of their names. Hidden ones are left out, as editors keep their copies so.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    let entries = folder.read_dir();
    for entry in entries.map_err(|error| unreadable(folder, &error))? {
        let path = entry.map_err(|error| unreadable(folder, &error))?.path();
        if !is_hidden(&path) && path.is_file() {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

fn of_kind(files: &[PathBuf], kind: Kind) -> Vec<PathBuf> {
    let mut files = files.to_vec();
    files.retain(|file| Kind::of_name(file) == Some(kind));
    files
}

/// Suggests the projects further down, or else the programs in the folder.
fn no_project(folder: &Path, files: &[PathBuf]) -> Error {
    let message = format!("{} has no project or solution", described(folder));
    let mut choices = projects_below(folder);
    if choices.is_empty() {
        choices = files.to_vec();
        choices.retain(|file| {
            file.extension()
                .is_some_and(|end| end == "cs" || end == "il")
        });
    }
    if choices.is_empty() {
        let help = "name a .cs, .il or .dll file, or a folder with a .csproj, .fsproj, .sln or \
                    .slnx file in it";
        return Error::usage(message, Some(help.into()));
    }
    with_choices(message, choices.iter().map(|path| typed(path)))
}

fn projects_below(folder: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(SUGGESTION_DEPTH);
    let entries = walk
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry.path()));
    let mut projects = Vec::new();
    for entry in entries.take(SUGGESTION_ENTRIES).flatten() {
        if is_project_or_solution(entry.path()) {
            projects.push(entry.into_path());
        }
    }
    projects.sort();
    projects
}

fn described(folder: &Path) -> String {
    if folder == Path::new(".") {
        "this folder".to_owned()
    } else {
        format!("the folder {}", folder.display())
    }
}

fn typed(path: &Path) -> String {
    path.strip_prefix(".").unwrap_or(path).display().to_string()
}
