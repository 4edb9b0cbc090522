//! Tells a run that a finding ended from one that failed in another way.

use cilvm::{Diagnostic, Error, ErrorKind};

/// What cut the run short, other than findings. Each syntax error is one of these.
pub fn other_failures(error: &Error) -> &[Diagnostic] {
    let diagnostics = error.diagnostics();
    if *error.kind() != ErrorKind::Hazard {
        return diagnostics;
    }
    // Under `--keep-going`, a failure that comes after findings is listed last, and has no code.
    &diagnostics[diagnostics.partition_point(|finding| finding.code.is_some())..]
}

pub fn is_only_hazards(error: &Error) -> bool {
    other_failures(error).is_empty()
}
