//! Decides for one run which of its hazards are suppressed.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::Ordering;

use super::Suppressions;
use crate::exec::{Detection, Machine, Screen};
use crate::inspect::{Finding, Location};

/// What tells findings with one hash apart: the place, or for a leak all places on the stack.
type Places = Vec<String>;

impl Suppressions {
    pub(in crate::api) fn screen(&self) -> Option<Screen<Machine>> {
        if self.entries.is_empty() {
            return None;
        }
        let suppressions = self.clone();
        let silenced = RefCell::new(HashMap::new());
        Some(Box::new(move |machine: &Machine, detection: &Detection| {
            let finding = Finding::new(machine, detection);
            suppressions.silences(
                &finding,
                silenced.borrow_mut().entry(finding.hash()).or_default(),
            )
        }))
    }

    /// A fingerprint silences one place, so a new copy of a known statement is still reported.
    /// `silenced` has those with the finding's hash.
    fn silences(&self, finding: &Finding, silenced: &mut HashSet<Places>) -> bool {
        let mut allowance = 0_usize;
        for entry in self.entries.iter().filter(|entry| entry.matches(finding)) {
            entry.has_matched.store(true, Ordering::Relaxed);
            allowance = allowance.saturating_add(if entry.is_for_one_place() {
                1
            } else {
                usize::MAX
            });
        }
        let places = places_of(finding);
        silenced.contains(&places) || silenced.len() < allowance && silenced.insert(places)
    }
}

fn places_of(finding: &Finding) -> Places {
    let diagnostic = &finding.diagnostic;
    if finding.kind.is_leak() {
        diagnostic
            .stack
            .iter()
            .filter_map(|frame| frame.location.as_ref())
            .map(Location::to_string)
            .collect()
    } else {
        diagnostic
            .location
            .iter()
            .map(Location::to_string)
            .collect()
    }
}
