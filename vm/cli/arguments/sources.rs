//! Which files make up the program, and how they are read.

use std::io;
use std::path::{Path, PathBuf};

use cilvm::{Program, ProgramBuilder};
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

    /// A word after the first that seems meant for the program, since it names no file.
    pub fn stray_word(&self) -> Option<&PathBuf> {
        let mut later_files = self.files.iter().skip(1);
        later_files.find(|file| !has_il_extension(file) && !means_stdin(file) && !file.exists())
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
