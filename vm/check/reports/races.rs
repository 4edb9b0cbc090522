//! The words for a data race: the memory, and what each thread did to it.

use crate::check::checker::Checker;
use crate::check::hazard::{Hazard, HazardKind, StoryEvent};
use crate::check::races::{Race, Side, Traits};
use crate::check::subjects::Subject;
use crate::check::tag::Tag;
use crate::memory::Address;
use crate::runtime::{CodeSite, OtherStack, Runtime, SiteId};
use crate::types::{MethodId, Types};

const GUARD_COLLECTION: &str = "only one thread at a time may change this collection: hold the \
                                same lock for every use, or take one from \
                                `System.Collections.Concurrent`";
const WAIT_BEFORE_FREE: &str = "free the block only once every thread that uses it has been \
                                joined, or has signalled that it is done";
const GUARD_WIDE_VALUE: &str = "a block, or a value of over 8 bytes, is copied in parts: hold the \
                                same lock for both accesses, or keep the value in an immutable \
                                object and replace the reference";

/// The two stacks are those of the accesses.
pub fn data_race(
    checker: &Checker,
    runtime: &Runtime,
    race: &Race,
    earlier_stack: Vec<CodeSite>,
    later_stack: &[CodeSite],
) -> Hazard {
    let types = &runtime.types;
    let (earlier, later) = (&race.earlier, &race.later);
    let collection = called_by_program(types, later_stack)
        .filter(|&callee| types.is_of_unsafe_collection(callee))
        .map(|callee| format!("the `{}`", types.display(types.method(callee).owner)));
    let memory = RacedMemory::at(checker, runtime, race.address);
    let subject = collection.as_ref().unwrap_or(&memory.name);
    let message = format!(
        "{} {} {subject}, and nothing orders that after {} by {}",
        later.thread,
        verb(later.traits, false),
        noun(earlier.traits),
        earlier.thread
    );
    let label = deed(types, later, later_stack, false);
    let mut hazard = Hazard::new(HazardKind::DataRace, message, label);
    hazard.subject = memory.object.map(|it| Subject::untouched(runtime, it));
    if let Some(site) = runtime.sites.get(memory.allocated_at) {
        hazard.story.push(StoryEvent {
            site: Some(site),
            text: format!("{} was allocated here", memory.name),
        });
    }
    let mut sites = earlier_stack.iter().copied();
    hazard.story.push(StoryEvent {
        site: sites.find(|site| types.is_user_method(site.method)),
        text: deed(types, earlier, &earlier_stack, true),
    });
    hazard.other_stacks.push(OtherStack {
        heading: format!(
            "{} {} it earlier",
            earlier.thread,
            verb(earlier.traits, true)
        ),
        sites: earlier_stack,
    });
    if collection.is_some() {
        hazard.with_help(GUARD_COLLECTION)
    } else if later.traits.frees() {
        hazard.with_help(WAIT_BEFORE_FREE)
    } else if later.traits.is_wide() || earlier.traits.is_wide() {
        hazard.with_help(GUARD_WIDE_VALUE)
    } else {
        hazard
    }
}

struct RacedMemory {
    /// As in "the native block".
    name: String,
    allocated_at: Option<SiteId>,
    object: Option<Address>,
}

impl RacedMemory {
    fn at(checker: &Checker, runtime: &Runtime, address: Address) -> Self {
        let types = &runtime.types;
        let object = runtime.heap.object_around(&runtime.memory, address);
        let shape = object.and_then(|it| runtime.heap.shapes.read(&runtime.memory, it).ok());
        let block = checker.block_around(address);
        let mut statics = runtime.statics.fields();
        let mut allocated_at = None;
        let name = if let Some((object, (shape, _))) = object.zip(shape) {
            allocated_at = checker.shadow.object(object).born;
            if types.is_made_up_type(shape.ty) {
                "a captured variable".to_owned()
            } else {
                format!("the `{}`", types.display(shape.ty))
            }
        } else if block != Tag::NONE {
            allocated_at = checker.table[block].began;
            "the native block".to_owned()
        } else if let Some((field, _)) = statics.find(|(_, extent)| extent.contains(address)) {
            let name = &types.field_declaration(field).name;
            format!("the static field `{}::{name}`", types.display(field.owner))
        } else if checker.map.is_on_a_stack(address) {
            "a variable on another thread's stack".to_owned()
        } else {
            format!("the memory at {address}")
        };
        Self {
            name,
            allocated_at,
            object,
        }
    }
}

/// As in "thread 3 wrote to it here, in `List::Add`".
fn deed(types: &Types, side: &Side, stack: &[CodeSite], is_past: bool) -> String {
    let text = format!("{} {} it here", side.thread, verb(side.traits, is_past));
    match called_by_program(types, stack) {
        Some(callee) => format!("{text}, in `{}`", types.method_path(callee)),
        None => text,
    }
}

fn called_by_program(types: &Types, stack: &[CodeSite]) -> Option<MethodId> {
    types.library_callee(stack.iter().map(|site| site.method))
}

fn verb(traits: Traits, is_past: bool) -> &'static str {
    match (traits.frees(), traits.writes(), is_past) {
        (true, _, _) => "frees",
        (_, true, false) => "writes to",
        (_, true, true) => "wrote to",
        (_, false, false) => "reads",
        (_, false, true) => "read",
    }
}

fn noun(traits: Traits) -> &'static str {
    match (traits.is_atomic(), traits.writes()) {
        (true, true) => "an atomic write",
        (true, false) => "an atomic read",
        (false, true) => "a write",
        (false, false) => "a read",
    }
}
