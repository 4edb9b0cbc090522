//! What a failure tells of an object: how it was when watched, what each collection did, and how it
//! is now.

use std::fmt::Display;

use crate::api::inspection::subject::{Start, Subject};
use crate::api::{Error, Vm};
use crate::heap::Region;
use crate::inspect::StackFrame;
use crate::inspect::state::{self, Holder, ObjectInfo, Outcome, Root, Value, Visit, Watched};
use crate::wording::counted;

/// An object may have any number of pins, and only this many are named.
const NAMED_PINS: usize = 4;

/// One line of a failure.
pub(super) struct Fact {
    pub label: String,
    pub text: String,
}

impl Fact {
    pub fn new(label: impl Into<String>, text: impl Display) -> Self {
        Self {
            label: label.into(),
            text: text.to_string(),
        }
    }
}

/// What a sentence calls the subject, even one that cannot be evaluated.
pub(super) fn title(vm: &mut Vm, subject: &Subject) -> String {
    let members = &subject.members;
    let whole = match &subject.start {
        Start::Path { text, .. } => return format!("`{text}`"),
        Start::Watch(watch) => match vm.watched(*watch) {
            Ok(Watched {
                path: Some(path), ..
            }) => return format!("`{path}{members}`"),
            Ok(watched) => watched.title(),
            Err(_) => "the watched object".to_owned(),
        },
        Start::Value(reference @ Value::Reference(_)) => match vm.object(reference) {
            Ok(object) => format!("the {} at {}", object.type_name, object.address),
            Err(_) => "the object".to_owned(),
        },
        Start::Value(value) => value.to_string(),
    };
    match members.trim_start_matches('.') {
        "" => whole,
        members => format!("`{members}` of {whole}"),
    }
}

/// The subject's own watch, or else the latest on its object.
pub(super) fn watch_of(vm: &mut Vm, subject: &Subject) -> Result<Option<Watched>, Error> {
    if let Some(&Start::Watch(watch)) = subject.bare() {
        return Ok(Some(vm.watched(watch)?.clone()));
    }
    let object = vm.object(subject)?.address;
    let mut all = state::watched(&vm.machine).iter();
    Ok(all.rfind(|watched| watched.reference == object).cloned())
}

/// As much as is known. That is nothing, if the subject leads to no object.
pub(super) fn of(vm: &mut Vm, subject: &Subject) -> Vec<Fact> {
    let mut facts = Vec::new();
    if let Ok(Some(watched)) = watch_of(vm, subject) {
        facts.push(Fact::new("watched", summary(&watched.first)));
        for visit in &watched.visits {
            facts.push(fact_of_visit(vm, visit));
        }
        let omitted = watched.visit_count - watched.visits.len() as u64;
        if omitted > 0 {
            facts.push(Fact::new("not shown", counted(omitted, "more collection")));
        }
    }
    if let Ok(object) = vm.object(subject) {
        facts.push(Fact::new("now", summary(&object)));
    }
    facts
}

fn summary(object: &ObjectInfo) -> String {
    let pins = match object.region {
        _ if !object.pins.is_empty() => format!(", pinned by {}", holders(&object.pins)),
        Region::Small | Region::Large => ", not pinned".to_owned(),
        Region::Pinned | Region::Frozen | Region::Native => String::new(),
    };
    let name = &object.type_name;
    format!("{name} at {}, {}{pins}", object.address, object.place())
}

fn fact_of_visit(vm: &Vm, visit: &Visit) -> Fact {
    let address = visit.address;
    let deed = match &visit.outcome {
        Outcome::MovedTo(to) => format!("moved it from {address} to {to}"),
        Outcome::Pinned(pins) if pins.is_empty() => format!("left it at {address}"),
        Outcome::Pinned(pins) => format!("left it at {address}, pinned by {}", holders(pins)),
        Outcome::Left => format!("left it at {address}, not pinned"),
        Outcome::Freed => format!("freed it at {address}"),
    };
    let place = match visit.site {
        Some(site) => format!(", in {}", StackFrame::at(&vm.machine, site)),
        None => String::new(),
    };
    let collection = &visit.collection;
    Fact::new(
        format!("collection {}", collection.number),
        format!("{deed} (generation {}{place})", collection.generation),
    )
}

/// The roots that pin an object, joined by "and".
pub(super) fn holders(pins: &[Root]) -> String {
    let mut names = Vec::new();
    for pin in pins.iter().take(NAMED_PINS) {
        names.push(match &pin.holder {
            Holder::Local { frame, .. } if pin.holder.is_compilers_local() => {
                format!("`fixed` in {}", frame.method)
            }
            Holder::Local { name, frame } => format!("local `{name}` of {}", frame.method),
            Holder::Handle(handle) => format!("handle {}", handle.value),
            other => other.to_string(),
        });
    }
    if pins.len() > NAMED_PINS {
        names.push(format!("{} more", pins.len() - NAMED_PINS));
    }
    names.join(" and ")
}

/// What follows "it is".
pub(super) fn in_region(region: Region) -> &'static str {
    match region {
        Region::Small => "in the small object heap",
        Region::Large => "in the large object heap",
        Region::Pinned => "in the pinned object heap",
        Region::Frozen => "in the frozen heap",
        Region::Native => "outside every heap",
    }
}
