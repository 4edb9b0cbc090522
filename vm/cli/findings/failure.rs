//! Tells a run that a finding ended from one that failed in another way.

use cilvm::{Error, ErrorKind};

/// The message of the error that cut the run short, unless that was a finding.
pub fn other_failure(error: &Error) -> Option<String> {
    let last = error.diagnostics().last()?;
    // Under `--keep-going`, a failure that comes after findings is listed last, and has no code.
    if *error.kind() == ErrorKind::Hazard && last.code.is_some() {
        return None;
    }
    Some(last.to_string())
}
