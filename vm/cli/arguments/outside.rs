//! The options that say what a program is given of the outside.

use std::env::{self, VarError};
use std::path::PathBuf;

use cilvm::{Cpu, Options};
use clap::{Args, ValueHint};

#[derive(Args, Clone)]
pub struct Outside {
    /// Give the program an environment variable; with no value, the one that cilvm has
    #[arg(long = "env", value_name = "NAME[=VALUE]", value_parser = parse_variable)]
    variables: Vec<Variable>,
    /// What the schedule of the threads and all randomness follow from [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The processor that the program sees: avx2, sse or scalar [default: avx2]
    #[arg(long, value_name = "NAME")]
    cpu: Option<Cpu>,
    /// Let the static methods of this class stand in for a native library's functions
    #[arg(long = "native", value_name = "LIBRARY=Type", value_parser = parse_substitute)]
    substitutes: Vec<(String, String)>,
    /// Let the program read this folder too
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    allow_read: Vec<PathBuf>,
    /// Let the program read and write this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    allow_write: Vec<PathBuf>,
}

#[derive(Clone)]
struct Variable {
    name: String,
    /// `None` if it was to be cilvm's own, and cilvm has none.
    value: Option<String>,
}

impl Outside {
    pub fn add_to(&self, mut options: Options) -> Options {
        for variable in &self.variables {
            if let Some(value) = &variable.value {
                options = options.env(&variable.name, value);
            }
        }
        if let Some(seed) = self.seed {
            options = options.seed(seed);
        }
        if let Some(cpu) = self.cpu {
            options = options.cpu(cpu);
        }
        for (library, class) in &self.substitutes {
            options = options.native(library, class);
        }
        for folder in &self.allow_read {
            options = options.allow_read(folder);
        }
        for folder in &self.allow_write {
            options = options.allow_write(folder);
        }
        options
    }

    /// Adds the lists of `other`, and takes its seed and processor. `locate` says where its paths lead.
    pub fn extend(&mut self, other: Self, locate: impl Fn(PathBuf) -> PathBuf) {
        self.variables.extend(other.variables);
        self.seed = other.seed.or(self.seed);
        self.cpu = other.cpu.or(self.cpu);
        self.substitutes.extend(other.substitutes);
        self.allow_read
            .extend(other.allow_read.into_iter().map(&locate));
        self.allow_write
            .extend(other.allow_write.into_iter().map(&locate));
    }
}

fn parse_variable(text: &str) -> Result<Variable, &'static str> {
    let (name, value) = match text.split_once('=') {
        Some((name, value)) => (name, Ok(value.to_owned())),
        None => (text, env::var(text)),
    };
    if name.is_empty() {
        return Err("give a name, as in `--env LANG` or `--env LANG=C`");
    }
    if let Err(VarError::NotUnicode(_)) = value {
        return Err("its value is not Unicode");
    }
    Ok(Variable {
        name: name.to_owned(),
        value: value.ok(),
    })
}

fn parse_substitute(text: &str) -> Result<(String, String), &'static str> {
    match text.rsplit_once('=') {
        Some((library, class)) if !library.is_empty() && !class.is_empty() => {
            Ok((library.to_owned(), class.to_owned()))
        }
        _ => Err("give a library and a class, as in `--native libzstd=FakeZstd`"),
    }
}
