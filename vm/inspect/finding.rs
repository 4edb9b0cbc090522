//! What `check` found, as values.

use super::diagnostic::{Diagnostic, Label};
use super::symbols::Symbols;
use crate::check::HazardKind;
use crate::exec::{Detection, Machine};
use crate::runtime::CodeSite;

/// One misuse of memory or of threads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// Which rule was broken.
    pub kind: HazardKind,
    /// The program's innermost method at the fault, or for a leak at the allocation, as
    /// `Type::Method`.
    pub method: String,
    /// The simple name of that method's assembly.
    pub assembly: String,
    /// The [seed](crate::Options::seed) of the run, which gives the same finding again.
    pub seed: u64,
    /// For a leak, the number of the [episode](crate::Vm::begin_episode) that allocated it.
    pub episode: Option<u32>,
    /// The story: its labels are the events in order, and the last is the fault itself.
    pub diagnostic: Diagnostic,
}

impl Finding {
    pub(crate) fn all(machine: &Machine) -> Vec<Self> {
        let detections = machine.checking.detections();
        detections
            .iter()
            .map(|detection| Self::new(machine, detection))
            .collect()
    }

    pub(crate) fn new(machine: &Machine, detection: &Detection) -> Self {
        let mut hazard = detection.hazard.clone();
        let stack = &detection.stack;
        let types = &machine.runtime.types;
        hazard.explain_pinned_locals(types, stack);
        let fault = stack
            .iter()
            .copied()
            .find(|site| types.is_user_method(site.method));
        let mut diagnostic = Diagnostic::new(&hazard.message)
            .with_help(Some(&hazard.help))
            .with_stack(machine, stack)
            .with_threads(machine, detection.thread.clone(), &hazard.other_stacks);
        diagnostic.code = Some(hazard.kind.name());
        for event in &hazard.story {
            add_event(&mut diagnostic, machine, event.site, &event.text);
        }
        add_event(&mut diagnostic, machine, fault, &hazard.label);
        let method = fault.map(|site| types.method_path(site.method));
        let assembly = fault.and_then(|site| {
            let assembly = types.assembly_of(types.method(site.method).owner);
            Some(
                types
                    .assembly_declaration(assembly)?
                    .name
                    .as_ref()?
                    .to_string(),
            )
        });
        Self {
            assembly: assembly.unwrap_or_default(),
            kind: hazard.kind,
            method: method.unwrap_or_default(),
            episode: hazard.episode,
            seed: machine.scheduler.seed,
            diagnostic,
        }
    }
}

/// An event becomes a label at its site. One that has no place in the source becomes a note, in
/// which "here" would mean nothing.
fn add_event(diagnostic: &mut Diagnostic, machine: &Machine, site: Option<CodeSite>, text: &str) {
    let types = &machine.runtime.types;
    match site.and_then(|site| Symbols::of(machine).site_location(types, site)) {
        Some(location) => diagnostic.labels.push(Label {
            location,
            message: text.to_owned(),
        }),
        None => diagnostic.notes.push(text.replace(" here", "")),
    }
}
