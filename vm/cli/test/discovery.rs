//! Finds the tests that the command's paths name, and has those built that need it.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::Duration;

use cilvm::{Error, ErrorKind};
use walkdir::{DirEntry, WalkDir};

use super::arguments::TestArguments;
use super::program::{Case, ProgramTest, output_path};
use super::unit::{self, Class};
use crate::dotnet::{self, Built, Kind, Purpose, has_assembly_name, has_extension, has_project};
use crate::streams::{printable, say};

/// An endless program must not hold up the others.
const PROGRAM_TIMEOUT: Duration = Duration::from_secs(20);

/// What gets a machine of its own.
pub enum Unit {
    Program(Box<ProgramTest>),
    Class(Class),
}

impl Unit {
    pub fn method_count(&self) -> usize {
        match self {
            Self::Program(_) => 1,
            Self::Class(class) => class.methods.len(),
        }
    }
}

pub struct Discovery<'a> {
    arguments: &'a TestArguments,
    pub units: Vec<Unit>,
    /// What builds and test assemblies read, even if they fail.
    pub inputs: Vec<PathBuf>,
    /// With the number of their test classes.
    assemblies: Vec<(PathBuf, usize)>,
}

impl<'a> Discovery<'a> {
    pub fn new(arguments: &'a TestArguments) -> Self {
        Self {
            arguments,
            units: Vec::new(),
            inputs: Vec::new(),
            assemblies: Vec::new(),
        }
    }

    pub fn search(&mut self) -> Result<(), Error> {
        // Reading no files fails only on a wrong `--encoding`, which is no fault of any test.
        self.arguments.reading.builder().comments()?;
        for path in &self.arguments.paths {
            let metadata = path.metadata().map_err(|error| unreadable(path, &error))?;
            if metadata.is_dir() {
                self.add_folder(path)?;
            } else {
                self.add_file(path)?;
            }
        }
        self.drop_repeats_and_parts();
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), Error> {
        let files = il_files_under(folder)?;
        if has_project(folder) {
            match self.add_unit_tests(folder) {
                Err(error) if !files.is_empty() && *error.kind() == ErrorKind::Usage => {
                    say(&printable(&format!(
                        "note: only the .il files are run: {error}"
                    )));
                }
                outcome => outcome?,
            }
        } else if files.is_empty() {
            let message = format!(
                "there is no .il file in {}, and no project or solution",
                folder.display()
            );
            let help = "name a test project or its folder; a .cs or .dll file is a test only when it is named";
            return Err(Error::usage(message, Some(help.into())));
        }
        for file in files {
            self.units.push(Unit::Program(self.program(file)));
        }
        Ok(())
    }

    fn add_file(&mut self, file: &Path) -> Result<(), Error> {
        let kind = Kind::of_name(file);
        if matches!(kind, Some(Kind::Project | Kind::Solution))
            || has_assembly_name(file) && !output_path(file).exists()
        {
            return self.add_unit_tests(file);
        }
        let program = self.program(file.to_owned());
        let states_nothing = program
            .case
            .as_ref()
            .is_ok_and(|case| !case.states_anything);
        // If it has no unit tests, or does not build, it is judged as a program.
        if !(states_nothing && kind == Some(Kind::CSharpFile) && self.add_unit_tests(file).is_ok())
        {
            self.units.push(Unit::Program(program));
        }
        Ok(())
    }

    fn program(&self, path: PathBuf) -> Box<ProgramTest> {
        let TestArguments {
            reading,
            settings,
            sought,
            suppressing,
            ..
        } = self.arguments;
        let mut case = Case::read(
            &path,
            reading,
            &settings.clone().or_timeout(PROGRAM_TIMEOUT),
        );
        if let Ok(case) = &mut case {
            case.setup.sought.extend(sought.clone());
            case.setup.suppressing = suppressing.clone();
        }
        Box::new(ProgramTest { path, case })
    }

    fn add_unit_tests(&mut self, path: &Path) -> Result<(), Error> {
        let mut built = Built::default();
        let outcome = self.build_and_survey(path, &mut built);
        self.inputs.append(&mut built.inputs);
        if outcome? > 0 {
            return Ok(());
        }
        let message = format!("{} has no tests", path.display());
        let help = "cilvm runs those of xunit, NUnit and MSTest; a program that is a test has its \
                    output in a .out file beside it";
        Err(Error::usage(message, Some(help.into())))
    }

    /// Returns how many test classes there are.
    fn build_and_survey(&mut self, path: &Path, built: &mut Built) -> Result<usize, Error> {
        match Kind::of(path) {
            Some(kind) => dotnet::build(
                path,
                kind,
                self.arguments.reading.request(Purpose::Test),
                built,
            )?,
            None => built.assemblies.push(path.to_owned()),
        }
        let mut count = 0;
        for assembly in built.assemblies.clone() {
            let real = canonical(&assembly);
            if let Some((_, known)) = self.assemblies.iter().find(|(seen, _)| *seen == real) {
                count += known;
                continue;
            }
            let classes = unit::survey(&assembly, built, self.arguments)?;
            count += classes.len();
            self.assemblies.push((real, classes.len()));
            self.units.extend(classes.into_iter().map(Unit::Class));
        }
        Ok(count)
    }

    /// A file that states nothing, and is part of another test's program, is no test.
    fn drop_repeats_and_parts(&mut self) {
        let mut parts = HashSet::new();
        for unit in &self.units {
            if let Unit::Program(test) = unit
                && let Ok(case) = &test.case
            {
                parts.extend(case.setup.other_files.iter().map(|file| canonical(file)));
            }
        }
        let mut seen = HashSet::new();
        self.units.retain(|unit| {
            let Unit::Program(test) = unit else {
                return true;
            };
            let path = canonical(&test.path);
            let states_nothing = test.case.as_ref().is_ok_and(|case| !case.states_anything);
            !(states_nothing && parts.contains(&path)) && seen.insert(path)
        });
    }
}

/// In the order of their names. Hidden entries are passed over, and so are links to folders, which
/// could form a loop.
fn il_files_under(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry.map_err(|error| match error.io_error() {
            Some(cause) => unreadable(folder, cause),
            None => unreadable(folder, &error),
        })?;
        if !entry.file_type().is_dir() && has_extension(entry.path(), "il") {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn unreadable(path: &Path, cause: &dyn Display) -> Error {
    Error::usage(format!("cannot read {}: {cause}", path.display()), None)
}
