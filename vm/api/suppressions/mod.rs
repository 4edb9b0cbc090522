//! Findings that a team has accepted, so that only new ones are reported.

mod entry;
mod file;
mod screen;

use std::sync::Arc;
use std::sync::atomic::Ordering;

use entry::Entry;

use crate::check::HazardKind;
use crate::inspect::Finding;

const REASON_OF_ADDED: &str = "Not yet looked into.";

/// The entries of a suppressions file. Clones share the knowledge of which have matched.
///
/// ```
/// use cilvm::{Options, Program, Suppressions, Vm};
///
/// let program = Program::from_file("il-samples/hazards/unpinned-pointer.il")?;
/// let mut first = Vm::new(&program, Options::default().check(true).keep_going(true))?;
/// assert!(first.run().is_err());
///
/// let known = Suppressions::default().with_entries_for(&first.findings());
/// let mut second = Vm::new(&program, Options::default().check(true).suppress(&known))?;
/// assert!(second.run().is_ok());
/// assert_eq!(known.unmatched().count(), 0);
/// # Ok::<(), cilvm::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Suppressions {
    entries: Vec<Arc<Entry>>,
}

impl Suppressions {
    /// Adds an entry for each finding, which silences just that one.
    #[must_use]
    pub fn with_entries_for(mut self, findings: &[Finding]) -> Self {
        let fingerprints = Finding::fingerprints(findings);
        let mut added: Vec<_> = findings.iter().zip(fingerprints).collect();
        // The order in which they were met depends on the schedule.
        added.sort_by(|(a, of_a), (b, of_b)| (&a.method, of_a).cmp(&(&b.method, of_b)));
        for (finding, fingerprint) in added {
            let entry = Entry::for_finding(finding, fingerprint, REASON_OF_ADDED);
            self.entries.push(Arc::new(entry));
        }
        self
    }

    /// The entries that have matched nothing in any run so far, each with its kind and in words.
    pub fn unmatched(&self) -> impl Iterator<Item = (HazardKind, String)> {
        let entries = self.entries.iter();
        let unmatched = entries.filter(|entry| !entry.has_matched.load(Ordering::Relaxed));
        unmatched.map(|entry| (entry.kind, entry.to_string()))
    }

    pub(super) fn extend(&mut self, other: &Self) {
        self.entries.extend(other.entries.iter().cloned());
    }
}
