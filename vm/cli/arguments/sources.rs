//! Which files make up the program, and how they are read.

use std::path::PathBuf;

use cilvm::{Error, Framework, Program, ProgramBuilder};
use clap::{Args, ValueHint};

use crate::dotnet::{Building, Kind, Purpose, Request, has_program_name};
use crate::inputs::{Inputs, means_stdin};

#[derive(Args)]
pub struct Sources {
    /// A C# file, a project, a solution, a project's folder, a .dll or IL text; `-` is stdin
    #[arg(value_name = "INPUT", required = true, value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

/// How files are read and built, for every command that reads them.
#[derive(Args, Clone)]
pub struct Reading {
    /// An assembly that the program refers to, or a folder in which to look for such
    #[arg(long = "reference", value_name = "PATH")]
    pub references: Vec<PathBuf>,
    /// The class libraries that .NET's assemblies stand for; `embedded` is cilvm's own, `installed`
    /// is .NET 10's [default: installed for a compiled program if it is there, else embedded]
    #[arg(long, value_name = "embedded|installed|DIR")]
    pub framework: Option<Framework>,
    /// Define a macro in IL, or a symbol for `#if` in C#
    #[arg(short = 'D', value_name = "NAME[=TEXT]")]
    pub defines: Vec<String>,
    /// Look here too for `#include`d files
    #[arg(short = 'I', value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub include_dirs: Vec<PathBuf>,
    /// The encoding of files with no byte-order mark, such as `windows-1252` or `euc-kr`
    /// [default: utf-8]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<String>,
    #[command(flatten)]
    pub building: Building,
}

impl Sources {
    /// Reads the files, after building those that need it.
    pub fn gather(&self, purpose: Purpose) -> Inputs {
        let mistake = self.refuse_mistakes(purpose).err();
        let mut inputs = Inputs::new(self.reading.builder(), mistake);
        for file in &self.files {
            inputs = inputs.add(file, self.reading.request(purpose));
        }
        inputs
    }

    pub fn reads_stdin(&self) -> bool {
        self.files.iter().any(|file| means_stdin(file))
    }

    fn refuse_mistakes(&self, purpose: Purpose) -> Result<(), Error> {
        if matches!(purpose, Purpose::Run | Purpose::Call) {
            self.refuse_stray_word()?;
        }
        let mut csharp_files = 0;
        let mut is_all_built = true;
        for file in &self.files {
            let kind = Kind::of(file);
            csharp_files += usize::from(kind == Some(Kind::CSharpFile));
            // A missing file gets its own message.
            is_all_built &= kind.is_none() && (means_stdin(file) || file.exists());
        }
        if csharp_files > 1 {
            let message = "several C# files are built together only in a project";
            let help = "put a .csproj in their folder, and name the folder";
            return Err(Error::usage(message, Some(help.into())));
        }
        if is_all_built && self.reading.building.is_given() {
            let message = "there is nothing to build";
            let help = "`--configuration` and `--target-framework` are for a C# file or a project";
            return Err(Error::usage(message, Some(help.into())));
        }
        Ok(())
    }

    /// Refuses a word after the first that seems meant for the program, since it names no file.
    /// `dotnet` takes a program's arguments with no `--`, so people leave it out.
    fn refuse_stray_word(&self) -> Result<(), Error> {
        for word in self.files.iter().skip(1) {
            if !has_program_name(word) && !means_stdin(word) && !word.exists() {
                let message = format!("there is no file called {}", word.display());
                let help = "if it is an argument for the program, put `--` before it";
                return Err(Error::usage(message, Some(help.into())));
            }
        }
        Ok(())
    }
}

impl Reading {
    pub fn request(&self, purpose: Purpose) -> Request<'_> {
        Request {
            purpose,
            building: &self.building,
            symbols: &self.defines,
            references: &self.references,
        }
    }

    /// A builder that has no files yet.
    pub fn builder(&self) -> ProgramBuilder {
        let mut builder = Program::builder();
        for path in &self.references {
            builder = builder.reference(path);
        }
        if let Some(framework) = &self.framework {
            builder = builder.framework(framework.clone());
        }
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
