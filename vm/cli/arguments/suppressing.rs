//! The options that name a suppressions file, and what becomes of it after the run.

use std::path::PathBuf;
use std::sync::OnceLock;

use cilvm::{Error, Finding, HazardKind, Options, Suppressions};

use crate::outputs::{OutputFile, Outputs};
use crate::streams::{printable, say};
use crate::wording::counted;

#[derive(clap::Args, Clone, Default)]
pub struct Suppressing {
    /// Do not report the findings that this file lists
    #[arg(long, value_name = "FILE")]
    suppressions: Option<PathBuf>,
    /// Go on after hazards, and add each to this suppressions file
    #[arg(long, value_name = "FILE", conflicts_with = "suppressions")]
    write_suppressions: Option<PathBuf>,
    #[arg(skip)]
    known: OnceLock<Suppressions>,
}

impl Suppressing {
    /// A file that is to be written is read too if it is there, so that its reasons are kept.
    pub fn read(&self) -> Result<(), Error> {
        let existing = self
            .write_suppressions
            .as_ref()
            .filter(|path| path.is_file());
        if let Some(path) = self.suppressions.as_ref().or(existing) {
            let known = Suppressions::from_file(path)?;
            self.known.get_or_init(|| known);
        }
        Ok(())
    }

    fn known(&self) -> &Suppressions {
        self.known.get_or_init(Suppressions::default)
    }

    pub fn is_writing(&self) -> bool {
        self.write_suppressions.is_some()
    }

    pub fn add_to(&self, options: Options) -> Options {
        let options = options.suppress(self.known());
        if self.is_writing() {
            options.keep_going(true)
        } else {
            options
        }
    }

    /// This comes before other outputs are reserved, so that none of them replaces the file.
    pub fn reserve(&self, outputs: &mut Outputs) -> Result<Option<OutputFile>, Error> {
        if let Some(path) = &self.suppressions {
            outputs.protect(path.clone());
        }
        outputs.reserve(
            "--write-suppressions",
            "",
            self.write_suppressions.as_deref(),
        )
    }

    pub fn write(&self, file: OutputFile, findings: &[Finding]) -> Result<(), Error> {
        file.write(&self.known().clone().with_entries_for(findings).to_json())?;
        let added = counted(findings.len(), "suppression");
        say(&format!("note: added {added}; give each its own reason"));
        Ok(())
    }

    /// For a run that has reached all that it can, and has looked for these kinds.
    pub fn warn_of_unmatched(&self, sought: &[HazardKind]) {
        for (_, entry) in self
            .known()
            .unmatched()
            .filter(|(kind, _)| sought.contains(kind))
        {
            let entry = printable(&entry);
            say(&format!(
                "warning: the suppression of {entry} matches nothing"
            ));
        }
    }
}
