//! Builds those projects of a solution that a command needs.
//!
//! MSBuild answers no questions about a solution, so each project is asked by itself.

use std::path::{MAIN_SEPARATOR_STR, PathBuf};
use std::{panic, thread};

use cilvm::Error;

use super::cache::Entry;
use super::kind::Kind;
use super::place::Place;
use super::project::Project;
use super::request::{Built, Purpose, Request};
use super::sdk::{OLDEST_FOR_PROJECTS, Sdk};
use super::spinner::spin;
use super::{errors, process};

pub fn build(solution: &Place, request: Request, built: &mut Built) -> Result<(), Error> {
    let sdk = Sdk::find(solution, OLDEST_FOR_PROJECTS)?;
    let spinner = spin("reading", solution);
    let projects = evaluate(&sdk, solution, request)?;
    drop(spinner);
    for project in &projects {
        built.inputs.extend(project.facts.inputs());
    }
    for project in chosen(projects, solution, request.purpose)? {
        let _lock = Entry::lock(&project.place, &[])?;
        let _spinner = spin("building", &project.place);
        project.build(&sdk, request, built)?;
    }
    Ok(())
}

/// Tests are left out unless they are the purpose, and any program comes first.
fn chosen<'a>(
    mut projects: Vec<Project<'a>>,
    solution: &Place,
    purpose: Purpose,
) -> Result<Vec<Project<'a>>, Error> {
    if purpose == Purpose::Test {
        // A project that refers to its framework's files, and not to its packages, is not marked.
        if projects.iter().any(Project::is_test) {
            projects.retain(Project::is_test);
        }
        return Ok(projects);
    }
    projects.retain(|project| !project.is_test());
    if projects.is_empty() {
        let message = format!("{solution} has no C#, F# or Visual Basic project other than tests");
        return Err(Error::usage(message, None));
    }
    let mut programs: Vec<Project> = projects.extract_if(.., |each| each.is_program()).collect();
    let mut libraries = projects;
    if programs.len() > 1 && purpose != Purpose::Read {
        return Err(several("programs", &programs, solution));
    }
    match purpose {
        Purpose::Run if programs.is_empty() => {
            let message = format!("{solution} has only libraries, so it has no entry point");
            return Err(errors::nothing_to_run(message));
        }
        Purpose::Print if programs.is_empty() && libraries.len() > 1 => {
            return Err(several("libraries", &libraries, solution));
        }
        Purpose::Run | Purpose::Print if !programs.is_empty() => {}
        _ => programs.append(&mut libraries),
    }
    Ok(programs)
}

fn several(what: &str, projects: &[Project], solution: &Place) -> Error {
    let choices = projects.iter().map(|project| project.place.to_string());
    errors::with_choices(format!("{solution} has several {what}"), choices)
}

/// As many at once as there are processors, since each takes a start of MSBuild.
fn evaluate<'a>(
    sdk: &Sdk,
    solution: &'a Place,
    request: Request,
) -> Result<Vec<Project<'a>>, Error> {
    let evaluate =
        |path: &PathBuf| Project::evaluate(sdk, Place::of(path)?, Some(solution), request);
    let processors = thread::available_parallelism().map_or(1, usize::from);
    let mut projects = Vec::new();
    for paths in project_paths(sdk, solution)?.chunks(processors) {
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for path in paths {
                threads.push(scope.spawn(|| evaluate(path)));
            }
            for thread in threads {
                projects.push(
                    thread
                        .join()
                        .unwrap_or_else(|bug| panic::resume_unwind(bug))?,
                );
            }
            Ok::<(), Error>(())
        })?;
    }
    Ok(projects)
}

fn project_paths(sdk: &Sdk, solution: &Place) -> Result<Vec<PathBuf>, Error> {
    let mut command = sdk.command(&solution.folder);
    let listing = process::run(command.arg("sln").arg(solution.argument()).arg("list"))?;
    if !listing.status.success() {
        let summary = format!("`dotnet` could not read {solution}");
        return Err(errors::of_failed(&listing, summary));
    }
    // The other lines are a heading, and projects that make no assembly.
    let mut paths = Vec::new();
    for line in listing.stdout.lines() {
        let path = solution.folder.join(line.replace('\\', MAIN_SEPARATOR_STR));
        if Kind::of_name(&path) == Some(Kind::Project) {
            paths.push(path);
        }
    }
    Ok(paths)
}
