//! Where a file to build is, and how it is named to `dotnet` and to the user.

use std::path::{Path, PathBuf};
use std::{env, fmt, io};

use cilvm::Error;

pub struct Place {
    /// It has no links in it. `dotnet` runs here, so that it heeds the nearest `global.json`.
    pub folder: PathBuf,
    name: String,
}

impl Place {
    pub fn of(path: &Path) -> Result<Self, Error> {
        let absolute = std::path::absolute(path).map_err(|error| unreadable(path, &error))?;
        let folder = absolute.parent().unwrap_or(&absolute).canonicalize();
        let folder = folder.map_err(|error| unreadable(path, &error))?;
        let name = absolute.file_name().and_then(|name| name.to_str());
        match name {
            Some(name) if folder.to_str().is_some() => Ok(Self {
                folder,
                name: name.to_owned(),
            }),
            _ => Err(Error::usage(
                format!("the path of {} is not Unicode", path.display()),
                Some("rename it, since `dotnet` can open no such path".into()),
            )),
        }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(&self.name)
    }

    /// From `folder`. The dot keeps a leading `-` or `@` from making an option of it, and MSBuild
    /// would drop any quotes from a longer path.
    pub fn argument(&self) -> PathBuf {
        Path::new(".").join(&self.name)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&shown(&self.path()))
    }
}

/// A path below the working directory is shown from there.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let relative = path.strip_prefix(here).unwrap_or(path);
    if relative.as_os_str().is_empty() {
        return ".".to_owned();
    }
    relative.display().to_string()
}

pub fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Error::usage(format!("cannot read {}: {cause}", path.display()), None)
}
