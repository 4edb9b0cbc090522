//! The stories of objects that the collector may take while they are still needed.

use super::story::{KEEP_OWNER_ALIVE, Story, subject};
use crate::check::checker::Checker;
use crate::check::hazard::{Hazard, HazardKind};
use crate::check::owners::Suspect;
use crate::check::provenance::FinalizedObject;
use crate::check::tag::Tag;
use crate::memory::Address;
use crate::runtime::{Runtime, SiteId};
use crate::types::TypeId;

/// The owner's finalizer frees the block at `freed_at`.
pub(in crate::check) fn owner_dies_early(
    checker: &Checker,
    runtime: &Runtime,
    block: Tag,
    owner: &FinalizedObject,
    freed_at: Option<SiteId>,
    suspect: Suspect,
) -> Hazard {
    let name = runtime.types.display(owner.ty);
    let hazard = Hazard::new(
        HazardKind::UseAfterFree,
        "use of native memory that a finalizer may have freed",
        "it is used here, and nothing uses its owner any more",
    );
    let mut story = Story::new(checker, runtime, hazard.with_help(KEEP_OWNER_ALIVE));
    story.tell_if_placed(
        owner.born,
        format!("its owner, a `{name}`, was allocated here"),
    );
    story.tell_beginning(block);
    story.tell(
        freed_at,
        format!("the finalizer `{name}::Finalize` frees it here"),
    );
    story.remark("optimised code may lose an object straight after its last use, so on .NET this fails when a collection comes just then");
    Hazard {
        stack: Some(suspect.stack),
        episode: suspect.episode,
        ..story.finish()
    }
}

/// `callee` is null if it has been collected already.
pub fn collected_delegate(
    checker: &Checker,
    runtime: &Runtime,
    ty: TypeId,
    callee: Address,
    pointer_made_at: Option<SiteId>,
) -> Hazard {
    let name = runtime.types.display(ty);
    let state = if callee.is_null() {
        "has been collected"
    } else {
        "nothing keeps alive"
    };
    let message = format!("a function pointer is called for a `{name}` that {state}");
    let hazard = Hazard::new(HazardKind::CollectedDelegate, message, "it is called here");
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_if_placed(pointer_made_at, "the function pointer was made here");
    if !callee.is_null() {
        story.remark("no collection has taken it yet, so on .NET this works until one does");
    }
    story.finish()
}

/// A reference to `object` is written, in this form, through a pointer with the tag `base`.
pub fn missing_barrier(
    checker: &Checker,
    runtime: &Runtime,
    base: Tag,
    object: Address,
    form: &str,
) -> Hazard {
    let message = format!(
        "a reference is written into {} as {form}",
        subject(checker, runtime, base)
    );
    let hazard = Hazard::new(
        HazardKind::MissingBarrier,
        message,
        "the collector is not told of this write",
    );
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_beginning(base);
    story.tell_if_placed(
        checker.shadow.object(object).born,
        "the object that it refers to was allocated here",
    );
    story.remark(
        "a collection of the young objects would miss the reference, and free or move its object",
    );
    story.finish()
}
