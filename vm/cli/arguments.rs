//! The command line.

use std::path::{Path, PathBuf};
use std::time::Duration;

use cilvm::{Error, Options, Program, ProgramBuilder};
use clap::error::{ContextKind, ContextValue};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueHint};

use crate::examples;
use crate::render::printable;

#[derive(Parser)]
#[command(version, about, after_help = examples::CILVM)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// When to colour cilvm's own messages
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        display_order = 100
    )]
    pub color: ColorChoice,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run a program
    #[command(after_help = examples::RUN)]
    Run(RunArguments),
    /// Run a program and report memory hazards
    #[command(after_help = examples::CHECK)]
    Check(crate::check::Arguments),
    /// Run nothing, and list every error and everything unsupported
    #[command(after_help = examples::VERIFY)]
    Verify(crate::verify::Arguments),
    /// Stop, step and inspect the heap
    #[command(after_help = examples::DEBUG)]
    Debug(crate::debug::Arguments),
    /// Run programs that state what they expect
    #[command(after_help = examples::TEST)]
    Test(crate::test::Arguments),
    /// Print a script that completes cilvm's commands and options in a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Sources {
    /// The program's IL, one file for each assembly; `-` is stdin
    #[arg(value_name = "FILE.il", required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

/// How IL files are read, for every command that reads them.
#[derive(Args, Clone, Default)]
pub struct Reading {
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=TEXT]")]
    pub defines: Vec<String>,
    /// Look here too for `#include`d files
    #[arg(short = 'I', value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub include_dirs: Vec<PathBuf>,
    /// The encoding of files with no byte-order mark, such as `windows-1252` or `euc-kr` [default:
    /// utf-8]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
}

/// How the machine is set up, for every command that runs something.
#[derive(Args, Clone)]
pub struct Settings {
    /// Start at this method, and not at the `.entrypoint`
    #[arg(long, value_name = "Type::Method")]
    entry: Option<String>,
    /// Collect before every allocation, and move all that can move
    #[arg(long)]
    gc_stress: bool,
    /// How much may be allocated between collections
    #[arg(long, value_name = "SIZE", default_value = "4M", value_parser = size)]
    gen0_size: u64,
    /// The limit on managed and native memory together [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub max_heap: Option<u64>,
    /// The limit on the stack
    #[arg(long, value_name = "SIZE", default_value = "8M", value_parser = size)]
    max_stack: u64,
    /// Stop the program after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Check the whole heap after every collection
    #[arg(long)]
    verify_heap: bool,
    /// Turn every optimisation off
    #[arg(long)]
    no_optimize: bool,
}

#[derive(Args)]
pub struct RunArguments {
    #[command(flatten)]
    pub sources: Sources,
    #[command(flatten)]
    pub settings: Settings,
    #[command(flatten)]
    pub watching: crate::watching::Arguments,
    /// The program's own arguments
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<String>,
}

impl Cli {
    /// As `try_parse`, but `cilvm FILE.il` is told which command it lacks.
    pub fn read() -> Result<Self, clap::Error> {
        Self::try_parse().map_err(|mut error| {
            if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
                && has_il_extension(Path::new(word))
            {
                let tip = format!("to run it, write 'cilvm run {}'", printable(word));
                error.insert(
                    ContextKind::Suggested,
                    ContextValue::StyledStrs(vec![tip.into()]),
                );
            }
            error
        })
    }
}

impl Reading {
    pub fn builder(&self) -> ProgramBuilder {
        let builder = self
            .defines
            .iter()
            .fold(Program::builder(), ProgramBuilder::define);
        let builder = self
            .include_dirs
            .iter()
            .fold(builder, ProgramBuilder::include_dir);
        match &self.encoding {
            Some(label) => builder.encoding(label),
            None => builder,
        }
    }
}

impl Sources {
    pub fn builder(&self) -> ProgramBuilder {
        self.files
            .iter()
            .fold(self.reading.builder(), |builder, file| {
                match file.to_str() {
                    Some("-") => builder.reader("<stdin>", std::io::stdin().lock()),
                    _ => builder.file(file),
                }
            })
    }
}

impl Settings {
    pub fn options(&self) -> Options {
        let options = Options::default()
            .gc_stress(self.gc_stress)
            .gen0_size(self.gen0_size)
            .max_stack(self.max_stack)
            .verify_heap(self.verify_heap)
            .optimize(!self.no_optimize);
        let options = self.max_heap.into_iter().fold(options, Options::max_heap);
        self.timeout.into_iter().fold(
            self.entry.iter().fold(options, Options::entry),
            Options::timeout,
        )
    }

    pub fn build(&self, builder: ProgramBuilder) -> Result<Program, Error> {
        self.timeout
            .into_iter()
            .fold(builder, ProgramBuilder::timeout)
            .build()
    }
}

impl RunArguments {
    pub fn build(&self, builder: ProgramBuilder) -> Result<Program, Error> {
        // `dotnet` takes a program's arguments with no `--`, so people leave it out.
        let is_stray =
            |file: &&PathBuf| !has_il_extension(file) && file.as_os_str() != "-" && !file.exists();
        if let Some(stray) = self.sources.files.iter().skip(1).find(is_stray) {
            let help = "if it is an argument for the program, put `--` before it";
            return Err(Error::usage(
                format!("there is no file called {}", stray.display()),
                Some(help.into()),
            ));
        }
        self.settings.build(builder)
    }

    pub fn options(&self) -> Options {
        self.settings.options().arguments(&self.arguments)
    }
}

pub fn has_il_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("il"))
}

/// Bytes, or a number with `K`, `M` or `G`, which count in 1024s.
fn size(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let shift = match unit.to_ascii_uppercase().as_str() {
        "" | "B" => Some(0),
        "K" | "KB" | "KIB" => Some(10),
        "M" | "MB" | "MIB" => Some(20),
        "G" | "GB" | "GIB" => Some(30),
        _ => None,
    };
    let number = number
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|number| *number >= 0.0);
    let bytes = number
        .zip(shift)
        .map(|(number, shift)| (number * (1u64 << shift) as f64) as u64);
    bytes.ok_or_else(|| "a size is a number of bytes, or ends in K, M or G, as in 64M".to_owned())
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| "give a positive number of seconds".to_owned())
}
