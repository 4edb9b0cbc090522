//! Leads MSBuild to a project through a link, if a folder on the way has a name like `My%20App`.
//!
//! MSBuild takes the `%20` for a space, and so would find no source in such a folder.

use std::path::{Path, PathBuf};

use cilvm::Error;
use percent_encoding::percent_decode;

use super::cache;
use super::place::{Place, shown};
use super::source::BUILD_FILES;

pub struct Detour {
    link: PathBuf,
    /// The innermost folder with such a name.
    folder: PathBuf,
}

impl Detour {
    /// `None` if the way is clear.
    pub fn to(place: &Place) -> Result<Option<Self>, Error> {
        let Some(folder) = place.folder.ancestors().find(|folder| has_escape(folder)) else {
            return Ok(None);
        };
        // The link would hide these, and the build would differ in silence.
        let mut above = folder.ancestors().skip(1);
        if above.any(|outer| BUILD_FILES.iter().any(|name| outer.join(name).exists())) {
            let message = format!("MSBuild cannot build in a folder called {}", shown(folder));
            let help = "rename it, since MSBuild takes `%` and two digits for one character";
            return Err(Error::usage(message, Some(help.into())));
        }
        Ok(Some(Self {
            link: cache::link_to(folder)?,
            folder: folder.to_owned(),
        }))
    }

    /// The path that MSBuild is to be given for `path`.
    pub fn reroute(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.folder) {
            Ok(rest) => self.link.join(rest),
            Err(_) => path.to_owned(),
        }
    }

    /// The compiler's setting that puts the real paths in a PDB.
    pub fn path_map(&self) -> String {
        let escaped = |path: &Path| path.to_string_lossy().replace(',', ",,").replace('=', "==");
        format!("{}={}", escaped(&self.link), escaped(&self.folder))
    }

    /// Puts the real paths in MSBuild's messages.
    pub fn undo_in(&self, text: &str) -> String {
        text.replace(
            &*self.link.to_string_lossy(),
            &self.folder.to_string_lossy(),
        )
    }
}

fn has_escape(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    percent_decode(name).count() < name.len()
}
