//! Finds a `dotnet` that has an SDK, or says what to install.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use cilvm::{Error, ErrorKind};

use super::place::Place;
use super::{errors, process};
use crate::render::new_diagnostic;

/// The first SDK whose MSBuild answers `-getProperty`.
pub const OLDEST_FOR_PROJECTS: u32 = 8;
/// The first SDK that builds a C# file with no project.
pub const OLDEST_FOR_LONE_FILES: u32 = 10;

const INSTALL: &str = "install the .NET 10 SDK (https://dotnet.microsoft.com/download), and put \
                       `dotnet` on PATH or its folder in DOTNET_ROOT";

/// Where installers put .NET, besides `.dotnet` in the user's own folder.
const USUAL_FOLDERS: [&str; 7] = [
    "/usr/share/dotnet",
    "/usr/lib/dotnet",
    "/usr/lib64/dotnet",
    "/usr/local/share/dotnet",
    "/opt/dotnet",
    "/opt/homebrew/opt/dotnet/libexec",
    r"C:\Program Files\dotnet",
];

pub struct Sdk {
    dotnet: PathBuf,
    /// It has a folder for each version that is installed.
    pub versions_folder: PathBuf,
}

impl Sdk {
    /// `oldest` is the lowest major version that can build `place`.
    pub fn find(place: &Place, oldest: u32) -> Result<Self, Error> {
        let candidates = candidates();
        for dotnet in &candidates {
            if let Some(sdk) = Self::of(dotnet, place)? {
                sdk.require_version(place, oldest)?;
                return Ok(sdk);
            }
        }
        let lack = match candidates.first() {
            Some(dotnet) => format!("{} is only a runtime", dotnet.display()),
            None => "there is no `dotnet`".to_owned(),
        };
        let message = format!("building {place} needs the .NET SDK, and {lack}");
        Err(Error::usage(message, Some(INSTALL.into())))
    }

    pub fn command(&self, folder: &Path) -> Command {
        process::command(&self.dotnet, folder)
    }

    /// It is asked, since it may be a script that starts the real one from elsewhere.
    fn of(dotnet: &Path, place: &Place) -> Result<Option<Self>, Error> {
        let listing = process::run(process::command(dotnet, &place.folder).arg("--list-sdks"))?;
        if !listing.status.success() {
            return Err(broken(
                format!("{} does not work", dotnet.display()),
                &listing,
            ));
        }
        // Each line is like `10.0.100 [/usr/share/dotnet/sdk]`.
        let folder = listing.stdout.lines().find_map(|line| {
            let (_, folder) = line.split_once(" [")?;
            folder.strip_suffix(']')
        });
        Ok(folder.map(|folder| Self {
            dotnet: dotnet.to_owned(),
            versions_folder: folder.into(),
        }))
    }

    /// Judges the version that is used for `place`, which a `global.json` may choose.
    fn require_version(&self, place: &Place, oldest: u32) -> Result<(), Error> {
        let answer = process::run(self.command(&place.folder).arg("--version"))?;
        if !answer.status.success() {
            return Err(broken(format!("no .NET SDK starts for {place}"), &answer));
        }
        let version = answer.stdout.trim().lines().last().unwrap_or_default();
        let major = version.split('.').next().unwrap_or_default();
        if major.parse().is_ok_and(|major: u32| major < oldest) {
            let message = format!(
                "building {place} needs the .NET SDK {oldest} or later, and {} uses {version} there",
                self.dotnet.display()
            );
            let help = format!("{INSTALL}; a `global.json` may also ask for an older one");
            return Err(Error::usage(message, Some(help)));
        }
        Ok(())
    }
}

/// Those that DOTNET_ROOT and PATH lead to, or else those in the usual places. None is started.
pub fn candidates() -> Vec<PathBuf> {
    let root = env::var_os("DOTNET_ROOT").filter(|root| !root.is_empty());
    let mut found = Vec::from_iter(root.and_then(|root| dotnet_in(Path::new(&root))));
    found.extend(which::which("dotnet"));
    if found.is_empty() {
        let own = env::home_dir().map(|home| home.join(".dotnet"));
        let folders = own.into_iter().chain(USUAL_FOLDERS.map(PathBuf::from));
        let folders = folders.filter(|folder| folder.is_absolute());
        found.extend(folders.filter_map(|folder| dotnet_in(&folder)));
    }
    found
}

/// The path is absolute, since `dotnet` runs in other folders.
fn dotnet_in(folder: &Path) -> Option<PathBuf> {
    which::which(std::path::absolute(folder).ok()?.join("dotnet")).ok()
}

fn broken(message: String, run: &process::Finished) -> Error {
    let mut diagnostic = new_diagnostic(message, None);
    diagnostic.notes.push(errors::raw_output(run));
    Error::new(ErrorKind::Usage, [diagnostic])
}
