//! What `check` found, as values.

use super::{Diagnostic, Label, Symbols};
use crate::check::{Hazard, HazardKind};
use crate::exec::Machine;
use crate::runtime::CodeSite;

/// One misuse of memory.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Which rule was broken.
    pub kind: HazardKind,
    /// The program's innermost method at the fault, or for a leak at the allocation, as
    /// `Type::Method`.
    pub method: String,
    /// The story: its labels are the events in order, and the last is the fault itself.
    pub diagnostic: Diagnostic,
}

impl Finding {
    pub(crate) fn all(machine: &Machine) -> Vec<Self> {
        machine
            .findings
            .found
            .borrow()
            .iter()
            .map(|(hazard, stack)| Self::new(machine, hazard, stack))
            .collect()
    }

    fn new(machine: &Machine, hazard: &Hazard, stack: &[CodeSite]) -> Self {
        let types = &machine.runtime.types;
        let mut diagnostic = Diagnostic::new(&hazard.message)
            .with_help(Some(&hazard.help))
            .with_stack(machine, stack);
        diagnostic.code = Some(hazard.kind.name());
        let own = stack
            .iter()
            .copied()
            .find(|site| !types.is_library_method(site.method));
        for (site, message) in hazard
            .story
            .iter()
            .cloned()
            .chain([(own, hazard.label.clone())])
        {
            match site.and_then(|site| Symbols::of(machine).site_location(types, site)) {
                Some(location) => diagnostic.labels.push(Label { location, message }),
                None => diagnostic.notes.push(message.replace(" here", "")),
            }
        }
        Self {
            kind: hazard.kind,
            method: own
                .map(|site| types.method_path(site.method))
                .unwrap_or_default(),
            diagnostic,
        }
    }
}
