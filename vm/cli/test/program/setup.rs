//! How one test is run: the command's options, with all that the file's directives add.

use std::path::{Path, PathBuf};

use cilvm::{Framework, Options, ProgramBuilder};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches};

use super::directive::{Given, Mistake};
use crate::arguments::{Outside, Reading, Settings, Sought, Suppressing};
use crate::dotnet::{Kind, Purpose};
use crate::inputs::Inputs;

const OPTIONS_HELP: &str = "a file takes -D, -I, --encoding, --reference, --framework, --allow, \
                            --leaks, --strict and the options that set up the machine";

pub struct Setup {
    /// The test's own file.
    pub path: PathBuf,
    /// The program's other assemblies.
    pub other_files: Vec<PathBuf>,
    pub reading: Reading,
    pub settings: Settings,
    pub sought: Sought,
    pub suppressing: Suppressing,
    arguments: Vec<String>,
    stdin: String,
}

impl Setup {
    /// `reading` and `settings` are the command's.
    pub fn new(path: &Path, reading: &Reading, settings: &Settings) -> Self {
        Self {
            path: path.to_owned(),
            other_files: Vec::new(),
            reading: reading.clone(),
            settings: settings.clone(),
            sought: Sought::default(),
            suppressing: Suppressing::default(),
            arguments: Vec::new(),
            stdin: String::new(),
        }
    }

    /// Reads the program's files, after building those that need it.
    pub fn gather(&self) -> Inputs {
        let request = self.reading.request(self.settings.purpose());
        let mut inputs = Inputs::new(self.reading.builder(), None).add(&self.path, request);
        for file in &self.other_files {
            inputs = inputs.add(file, self.reading.request(Purpose::Read));
        }
        inputs
    }

    pub fn options(&self) -> Options {
        let options = self.settings.options().arguments(&self.arguments);
        let options = options
            .input(&self.stdin)
            .virtual_clock(self.may_run_on_dotnet());
        self.suppressing.add_to(self.sought.add_to(options))
    }

    /// Its files that need no build, with all that they include or refer to.
    pub fn text_inputs(&self) -> Vec<PathBuf> {
        let files = self.other_files.iter().chain([&self.path]);
        let unbuilt = files.filter(|file| Kind::of(file).is_none());
        unbuilt
            .fold(self.reading.builder(), ProgramBuilder::file)
            .input_files()
    }

    fn may_run_on_dotnet(&self) -> bool {
        match &self.reading.framework {
            Some(framework) => *framework != Framework::Embedded,
            None => self.path.extension().is_none_or(|ending| ending != "il"),
        }
    }

    pub fn add(&mut self, given: Given) -> Result<(), Mistake> {
        match given {
            Given::Arguments(words) => self.arguments.extend(words),
            Given::Stdin(line) => {
                self.stdin.push_str(&line);
                self.stdin.push('\n');
            }
            Given::File(path) => self.other_files.push(self.beside_test(path)),
            Given::Options(words) => self.add_options(words).map_err(wrong_option)?,
        }
        Ok(())
    }

    /// Lists such as `-D` add to the command's. Single values such as `--entry` override it.
    fn add_options(&mut self, words: Vec<String>) -> Result<(), clap::Error> {
        let mut matches = options_parser().try_get_matches_from(words)?;

        let reading = Reading::from_arg_matches(&matches)?;
        self.reading.defines.extend(reading.defines);
        for folder in reading.include_dirs {
            self.reading.include_dirs.push(self.beside_test(folder));
        }
        for path in reading.references {
            self.reading.references.push(self.beside_test(path));
        }
        if reading.framework.is_some() {
            self.reading.framework = reading.framework;
        }
        if reading.encoding.is_some() {
            self.reading.encoding = reading.encoding;
        }
        self.reading.building.update(reading.building);

        self.sought.extend(Sought::from_arg_matches(&matches)?);

        // A setting that the file does not name must keep the command's value.
        remove_defaults(&mut matches);
        let mut outside = self.settings.outside.clone();
        outside.extend(Outside::from_arg_matches(&matches)?, |path| {
            self.beside_test(path)
        });
        self.settings.update_from_arg_matches(&matches)?;
        self.settings.outside = outside;
        Ok(())
    }

    /// A path in a directive starts from the folder of the test.
    fn beside_test(&self, path: impl AsRef<Path>) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).join(path)
    }
}

fn options_parser() -> clap::Command {
    let parser = clap::Command::new("options")
        .no_binary_name(true)
        .disable_help_flag(true);
    let parser = Settings::augment_args(parser);
    let parser = Reading::augment_args(parser);
    Sought::augment_args(parser)
}

fn remove_defaults(matches: &mut ArgMatches) {
    let ids: Vec<clap::Id> = matches.ids().cloned().collect();
    for id in ids {
        if matches.value_source(id.as_str()) == Some(ValueSource::DefaultValue) {
            // Clearing fails only for an id that `matches` does not have.
            let _ = matches.try_clear_id(id.as_str());
        }
    }
}

/// Keeps only the first line of clap's message, since the rest is the usage of no real command.
fn wrong_option(error: clap::Error) -> Mistake {
    let text = error.to_string();
    let first_line = text.lines().next().unwrap_or_default();
    Mistake::new(first_line.trim_start_matches("error: "), OPTIONS_HELP)
}
