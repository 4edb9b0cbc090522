//! The JSON of a suppressions file.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::Suppressions;
use super::entry::Entry;
use crate::api::Error;

const VERSION: u64 = 1;
const HELP: &str = "`cilvm check --write-suppressions FILE` writes such a file";

/// The one field that every version of the format has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
struct Contents {
    suppressions: Vec<Entry>,
}

impl Suppressions {
    /// Fails for an entry that has no reason, or that is not limited to some of the program.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let bytes = fs::read(path).map_err(|error| error.to_string());
        let read = bytes.and_then(|bytes| Self::parse(&encoding_rs::UTF_8.decode(&bytes).0));
        read.map_err(|cause| {
            let message = format!("cannot read suppressions from {}: {cause}", path.display());
            Error::usage(message, Some(HELP.to_owned()))
        })
    }

    fn parse(text: &str) -> Result<Self, String> {
        let Versioned { version } =
            serde_json::from_str(text).map_err(|error| error.to_string())?;
        if version != VERSION {
            return Err(format!(
                "it has version {version} of the format, and this cilvm reads {VERSION}"
            ));
        }
        let Contents { suppressions } =
            serde_json::from_str(text).map_err(|error| error.to_string())?;
        for (number, entry) in (1..).zip(&suppressions) {
            if let Some(mistake) = entry.mistake() {
                return Err(format!("entry {number} is for {entry}, and {mistake}"));
            }
        }
        Ok(Self {
            entries: suppressions.into_iter().map(Arc::new).collect(),
        })
    }

    /// The text of a file that has these entries.
    pub fn to_json(&self) -> String {
        let entries: Vec<&Entry> = self.entries.iter().map(Arc::as_ref).collect();
        format!(
            "{:#}\n",
            json!({ "version": VERSION, "suppressions": entries })
        )
    }
}
