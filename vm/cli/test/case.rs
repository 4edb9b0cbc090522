//! All that one file states: how it is to be run, and what should happen.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use cilvm::{Diagnostic, HazardKind, Location, Options, ProgramBuilder};
use clap::parser::ValueSource;
use clap::{Args, FromArgMatches};

use super::complaint;
use super::directive::{self, Directive, Mistake, Stream};
use super::output::Expected;
use crate::arguments::{Reading, Settings};

/// Something that a test expects, and the comment that says so.
pub struct Stated<T> {
    pub value: T,
    pub place: Location,
}

/// What `check` should find.
pub enum Checked {
    Clean,
    Hazard(HazardKind, Option<String>),
}

pub struct Case {
    pub states_anything: bool,
    pub exit: Option<Stated<u8>>,
    pub checked: Option<Stated<Checked>>,
    pub lines: Vec<Stated<u32>>,
    pub sayings: Vec<Stated<String>>,
    pub stdout: Option<Expected>,
    pub stderr: Option<Expected>,
    /// The program's other assemblies.
    pub files: Vec<PathBuf>,
    folder: PathBuf,
    reading: Reading,
    pub settings: Settings,
    additions: Additions,
    arguments: Vec<String>,
    stdin: String,
}

/// The options of a file that add to the command's, and do not override them.
#[derive(Args, Default)]
struct Additions {
    #[arg(long, value_delimiter = ',')]
    allow: Vec<HazardKind>,
    #[arg(long)]
    leaks: bool,
}

impl Case {
    /// `reading` and `settings` are the command's, which the file's own options add to and
    /// override.
    pub fn read(
        path: &Path,
        reading: &Reading,
        settings: &Settings,
    ) -> Result<Self, Vec<Diagnostic>> {
        let (mut case, mut mistakes) = Self::read_as(path, reading, settings)?;
        // The file has named its own encoding, which its other directives are in too.
        if case.reading.encoding != reading.encoding {
            let reading = Reading {
                encoding: case.reading.encoding,
                ..reading.clone()
            };
            (case, mistakes) = Self::read_as(path, &reading, settings)?;
        }
        if mistakes.is_empty() {
            Ok(case)
        } else {
            Err(mistakes)
        }
    }

    /// The case as far as it is stated properly, and the mistakes.
    fn read_as(
        path: &Path,
        reading: &Reading,
        settings: &Settings,
    ) -> Result<(Self, Vec<Diagnostic>), Vec<Diagnostic>> {
        let comments = reading
            .builder()
            .file(path)
            .comments()
            .map_err(|error| error.diagnostics().to_vec())?;
        let stdout = sibling_output(path).map_err(|message| vec![complaint(message, None)])?;
        let mut case = Self {
            states_anything: stdout.is_some(),
            exit: None,
            checked: None,
            lines: Vec::new(),
            sayings: Vec::new(),
            stdout,
            stderr: None,
            files: Vec::new(),
            folder: path.parent().map(Path::to_owned).unwrap_or_default(),
            reading: reading.clone(),
            settings: settings.clone(),
            additions: Additions::default(),
            arguments: Vec::new(),
            stdin: String::new(),
        };
        let mut mistakes = Vec::new();
        for comment in &comments {
            let taken = directive::parse(comment.text()).and_then(|directives| {
                directives
                    .into_iter()
                    .try_for_each(|directive| case.take(directive, comment))
            });
            if let Err(Mistake { message, help }) = taken {
                let mut diagnostic = complaint(message, Some(comment));
                diagnostic.help = help;
                mistakes.push(diagnostic);
            }
        }
        if case.checked.is_none() && (case.additions.leaks || !case.additions.allow.is_empty()) {
            mistakes.push(complaint(
                "--allow and --leaks do nothing unless `clean` or a hazard is expected",
                None,
            ));
        }
        Ok((case, mistakes))
    }

    /// With the test's own file, which is at `path`, and the other assemblies.
    pub fn builder(&self, path: &Path) -> ProgramBuilder {
        self.files
            .iter()
            .fold(self.reading.builder().file(path), ProgramBuilder::file)
    }

    pub fn options(&self) -> Options {
        let options = self
            .settings
            .options()
            .arguments(&self.arguments)
            .input(&self.stdin);
        let options = options
            .check(self.checked.is_some())
            .report_leaks(self.additions.leaks);
        self.additions
            .allow
            .iter()
            .copied()
            .fold(options, Options::allow)
    }

    fn take(&mut self, directive: Directive, comment: &Location) -> Result<(), Mistake> {
        if comment.has_undecodable_bytes() {
            let help = "name the file's encoding with `--encoding`, or save it as UTF-8";
            return Err(Mistake::new(
                "this directive has bytes that are not valid in the file's encoding",
                help,
            ));
        }
        self.states_anything = true;
        let place = comment.clone();
        match directive {
            Directive::Exit(value) => state_once(&mut self.exit, Stated { value, place }, "the exit code")?,
            Directive::Clean => self.state_checked(Checked::Clean, place)?,
            Directive::Hazard(kind, method) => self.state_checked(Checked::Hazard(kind, method), place)?,
            Directive::AtLine(value) => self.lines.push(Stated { value, place }),
            Directive::Saying(value) => self.sayings.push(Stated { value, place }),
            Directive::Prints(Stream::Stdout, line) => state_output(&mut self.stdout, line, place)?,
            Directive::Prints(Stream::Stderr, line) => state_output(&mut self.stderr, line, place)?,
            Directive::Arguments(words) => self.arguments.extend(words),
            Directive::Stdin(line) => self.stdin += &(line + "\n"),
            Directive::File(path) => self.files.push(self.folder.join(path)),
            Directive::Options(words) => self.take_options(words).map_err(|error| {
                let text = error.to_string();
                let reason = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
                Mistake::new(
                    reason,
                    "a file takes -D, -I, --encoding, --allow, --leaks and the options that set up the machine",
                )
            })?,
        }
        Ok(())
    }

    fn state_checked(&mut self, value: Checked, place: Location) -> Result<(), Mistake> {
        state_once(
            &mut self.checked,
            Stated { value, place },
            "what `check` finds",
        )
    }

    fn take_options(&mut self, words: Vec<String>) -> Result<(), clap::Error> {
        let command = clap::Command::new("options")
            .no_binary_name(true)
            .disable_help_flag(true);
        let command =
            Additions::augment_args(Reading::augment_args(Settings::augment_args(command)));
        let mut matches = command.try_get_matches_from(words)?;
        let reading = Reading::from_arg_matches(&matches)?;
        self.reading.defines.extend(reading.defines);
        self.reading.include_dirs.extend(
            reading
                .include_dirs
                .iter()
                .map(|folder| self.folder.join(folder)),
        );
        if reading.encoding.is_some() {
            self.reading.encoding = reading.encoding;
        }
        let additions = Additions::from_arg_matches(&matches)?;
        self.additions.allow.extend(additions.allow);
        self.additions.leaks |= additions.leaks;
        // An option that the file does not name keeps the command's value, and does not go back to
        // its default.
        let ids = matches.ids().map(|id| id.to_string());
        for id in ids
            .filter(|id| matches.value_source(id) == Some(ValueSource::DefaultValue))
            .collect::<Vec<_>>()
        {
            let _ = matches.try_clear_id(&id);
        }
        self.settings.update_from_arg_matches(&matches)
    }
}

fn state_once<T>(
    slot: &mut Option<Stated<T>>,
    stated: Stated<T>,
    what: &str,
) -> Result<(), Mistake> {
    slot.replace(stated).map_or(Ok(()), |earlier| {
        Err(Mistake::new(
            format!("{what} is stated twice"),
            format!("line {} states it too", earlier.place.line()),
        ))
    })
}

/// With no line, the stream is to stay empty.
fn state_output(
    slot: &mut Option<Expected>,
    line: Option<String>,
    place: Location,
) -> Result<(), Mistake> {
    let help = match (&mut *slot, line) {
        (None, line) => {
            *slot = Some(Expected::Lines(Stated {
                value: Vec::from_iter(line),
                place,
            }));
            return Ok(());
        }
        (Some(Expected::Lines(lines)), Some(line)) if !lines.value.is_empty() => {
            lines.value.push(line);
            return Ok(());
        }
        (Some(Expected::Lines(lines)), _) => format!("line {} states it too", lines.place.line()),
        (Some(Expected::File(path, _)), _) => format!("{} states it too", path.display()),
    };
    Err(Mistake::new("this output is stated twice", help))
}

/// Where a test may keep the output that it expects.
pub fn output_path(test: &Path) -> PathBuf {
    test.with_extension("out")
}

fn sibling_output(path: &Path) -> Result<Option<Expected>, String> {
    let path = output_path(path);
    match std::fs::read(&path) {
        Ok(bytes) => Ok(Some(Expected::File(
            path,
            encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
        ))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(format!("cannot read {}: {error}", path.display())),
    }
}
