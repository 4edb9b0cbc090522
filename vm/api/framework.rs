//! The choice of the class libraries on which a program runs.

use std::convert::Infallible;
use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use super::error::Error;
use crate::corlib;
use crate::types::Library;

/// What .NET's own assemblies, such as `System.Runtime` and `mscorlib`, stand for.
///
/// By default a compiled program gets the installed .NET 10 if there is one, and IL text the
/// embedded library. It parses from, and displays as, what `--framework` takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Framework {
    /// The library that is built into cilvm, which is a part of .NET's.
    Embedded,
    /// The .NET 10 that `DOTNET_ROOT`, `PATH` or the usual places lead to, on Linux for x64.
    Installed,
    /// The .NET 10 for Linux on x64 that is in this folder: an installation, one version's
    /// assemblies, or the runtime pack.
    Folder(PathBuf),
}

impl Framework {
    /// The library for a program that has not chosen one.
    pub(super) fn default_library(is_compiled: bool) -> Result<Arc<Library>, Error> {
        if is_compiled && let Some(library) = real::installed() {
            return library;
        }
        Ok(corlib::library())
    }

    pub(super) fn library(&self) -> Result<Arc<Library>, Error> {
        match self {
            Self::Embedded => Ok(corlib::library()),
            Self::Installed => real::installed().unwrap_or_else(|| Err(real::none_installed())),
            Self::Folder(folder) => real::in_folder(folder),
        }
    }
}

#[cfg(feature = "installed")]
mod real {
    use std::path::Path;

    use super::{Arc, Error, Library};
    use crate::api::ErrorKind;
    use crate::corlib::installed::{Installation, open};
    use crate::inspect::Diagnostic;

    const OTHER_CHOICES: &str = "`--framework` takes `embedded`, `installed`, or the folder of \
        .NET 10 for linux-x64 or of its runtime pack";

    pub fn installed() -> Option<Result<Arc<Library>, Error>> {
        Installation::find().as_ref().map(opened)
    }

    pub fn none_installed() -> Error {
        let message =
            "no .NET 10 for linux-x64 is in `DOTNET_ROOT`, on `PATH` or in the usual places";
        unusable(message.to_owned())
    }

    pub fn in_folder(folder: &Path) -> Result<Arc<Library>, Error> {
        let Some(installation) = Installation::in_folder(folder) else {
            let message = format!("there is no .NET 10 in {}", folder.display());
            return Err(Error::usage(message, Some(OTHER_CHOICES.to_owned())));
        };
        opened(&installation)
    }

    fn opened(installation: &Installation) -> Result<Arc<Library>, Error> {
        open(installation).map_err(unusable)
    }

    fn unusable(message: String) -> Error {
        let diagnostic = Diagnostic::new(message).with_help(Some(OTHER_CHOICES.to_owned()));
        Error::new(ErrorKind::Unsupported, [diagnostic])
    }
}

#[cfg(not(feature = "installed"))]
mod real {
    use std::path::Path;

    use super::{Arc, Error, Library};

    pub fn installed() -> Option<Result<Arc<Library>, Error>> {
        None
    }

    pub fn none_installed() -> Error {
        let message = "this build of cilvm has only the embedded library";
        Error::usage(
            message,
            Some("turn on the cargo feature `installed`".to_owned()),
        )
    }

    pub fn in_folder(_: &Path) -> Result<Arc<Library>, Error> {
        Err(none_installed())
    }
}

impl FromStr for Framework {
    type Err = Infallible;

    fn from_str(word: &str) -> Result<Self, Infallible> {
        Ok(match word {
            "embedded" => Self::Embedded,
            "installed" => Self::Installed,
            folder => Self::Folder(folder.into()),
        })
    }
}

impl fmt::Display for Framework {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Embedded => f.write_str("embedded"),
            Self::Installed => f.write_str("installed"),
            Self::Folder(folder) => folder.display().fmt(f),
        }
    }
}
