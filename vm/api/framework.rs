//! The choice of the class libraries on which a program runs.

use std::fmt;
use std::str::FromStr;

use super::error::Error;
use crate::corlib;
use crate::metadata::AssemblyDecl;

/// What .NET's own assemblies, such as `System.Runtime` and `mscorlib`, stand for.
///
/// It parses from, and displays as, the word that `--framework` takes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Framework {
    /// The library that is built into cilvm, which is a part of .NET's.
    #[default]
    Embedded,
}

impl Framework {
    pub(super) fn library(&self) -> &'static AssemblyDecl {
        match self {
            Self::Embedded => corlib::library(),
        }
    }
}

impl FromStr for Framework {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        match word {
            "embedded" => Ok(Self::Embedded),
            _ => Err(Error::usage(
                "the only framework is `embedded`, the library that is built into cilvm",
                None,
            )),
        }
    }
}

impl fmt::Display for Framework {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Embedded => f.write_str("embedded"),
        }
    }
}
