//! Which files make up the program, and how they are read.

use std::io;
use std::path::{Path, PathBuf};

use cilvm::{Error, Program, ProgramBuilder};
use clap::{Args, ValueHint};

#[derive(Args)]
pub struct Sources {
    /// The program's IL, one file for each assembly; `-` is stdin
    #[arg(value_name = "FILE.il", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

/// How IL files are read, for every command that reads them.
#[derive(Args, Clone)]
pub struct Reading {
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=TEXT]")]
    pub defines: Vec<String>,
    /// Look here too for `#include`d files
    #[arg(short = 'I', value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub include_dirs: Vec<PathBuf>,
    /// The encoding of files with no byte-order mark, such as `windows-1252` or `euc-kr`
    /// [default: utf-8]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
}

impl Sources {
    pub fn builder(&self) -> ProgramBuilder {
        let mut builder = self.reading.builder();
        for file in &self.files {
            builder = if means_stdin(file) {
                builder.reader("<stdin>", io::stdin().lock())
            } else {
                builder.file(file)
            };
        }
        builder
    }

    pub fn reads_stdin(&self) -> bool {
        self.files.iter().any(|file| means_stdin(file))
    }

    /// Refuses a word after the first that seems meant for the program, since it names no file.
    /// `dotnet` takes a program's arguments with no `--`, so people leave it out.
    pub fn refuse_stray_word(&self) -> Result<(), Error> {
        for word in self.files.iter().skip(1) {
            if !has_il_extension(word) && !means_stdin(word) && !word.exists() {
                let message = format!("there is no file called {}", word.display());
                let help = "if it is an argument for the program, put `--` before it";
                return Err(Error::usage(message, Some(help.into())));
            }
        }
        Ok(())
    }
}

impl Reading {
    /// A builder that has no files yet.
    pub fn builder(&self) -> ProgramBuilder {
        let mut builder = Program::builder();
        for definition in &self.defines {
            builder = builder.define(definition);
        }
        for folder in &self.include_dirs {
            builder = builder.include_dir(folder);
        }
        if let Some(label) = &self.encoding {
            builder = builder.encoding(label);
        }
        builder
    }
}

pub fn has_il_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("il"))
}

fn means_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}
