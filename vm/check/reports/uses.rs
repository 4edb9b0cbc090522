//! The stories of faulty reads and writes.

use super::story::{Story, finalized_owner, subject};
use crate::check::access::Access;
use crate::check::checker::Checker;
use crate::check::hazard::{Hazard, HazardKind};
use crate::check::provenance::Kind;
use crate::check::subjects::Subject;
use crate::check::tag::Tag;
use crate::runtime::Runtime;
use crate::types::MethodId;
use crate::wording::counted;

/// As in "reads 4 bytes at 0x10040". A place on the stack is told by its offset instead, since the
/// layout of frames is the optimiser's to choose.
pub(super) fn access_label(checker: &Checker, tag: Tag, access: Access) -> String {
    let governing = checker.table.governing(tag);
    let start = access.bytes.start;
    let place = if governing.kind.is_on_stack() {
        format!("offset {}", (start - governing.bounds.start) as i64)
    } else {
        start.to_string()
    };
    let size = counted(access.bytes.size(), "byte");
    format!("{}s {size} at {place}", access.verb())
}

/// A raw pointer whose period is over is made a `ref` or a span, by the program or by the library's
/// method `callee`.
pub fn stale_byref(
    checker: &Checker,
    runtime: &Runtime,
    tag: Tag,
    callee: Option<MethodId>,
) -> Hazard {
    let deed = match callee {
        Some(method) => format!("`{}` is given", runtime.types.method_path(method)),
        None => "a `ref` is made from".to_owned(),
    };
    let label = "the pointer may be stale by now";
    stale_pointer(checker, runtime, tag, &deed, label)
}

/// `deed` starts the message, as "read through" does.
fn stale_pointer(
    checker: &Checker,
    runtime: &Runtime,
    tag: Tag,
    deed: &str,
    label: &str,
) -> Hazard {
    let target = checker.table.target(tag);
    let object = checker.table.object(target);
    let hazard_that = |kind: HazardKind, state: &str| {
        let message = format!("{deed} a pointer into an object that {state}");
        Hazard::new(kind, message, label)
    };
    let hazard = if !checker.table[target].is_valid {
        hazard_that(HazardKind::UseAfterFree, "has been collected")
            .with_help(HazardKind::UnpinnedPointer.help())
    } else if object.is_some_and(|object| object.pins > 0) {
        hazard_that(HazardKind::UnpinnedPointer, "has not been pinned all along").with_help(
            "it is pinned now, but this pointer is older than that pin: take the pointer again \
             after pinning",
        )
    } else {
        hazard_that(HazardKind::UnpinnedPointer, "is not pinned")
    };
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_stale_pointer(tag);
    story.finish()
}

/// An access through a tag whose governing provenance is no longer valid.
pub fn use_after_end(checker: &Checker, runtime: &Runtime, tag: Tag, access: Access) -> Hazard {
    let verb = access.verb();
    let label = access_label(checker, tag, access);
    let provenance = match checker.table[tag].kind {
        Kind::Part => checker.table.governing(tag),
        _ => &checker.table[tag],
    };
    let hazard_of = |kind, memory: &str| Hazard::new(kind, format!("{verb} of {memory}"), &label);
    let (hazard, end) = match &provenance.kind {
        Kind::Raw { .. } => {
            return stale_pointer(checker, runtime, tag, &format!("{verb} through"), &label);
        }
        Kind::Variable(_) | Kind::LocalAlloc => {
            let subject = subject(checker, runtime, tag);
            let memory = format!("{subject}, whose method has returned");
            let hazard = hazard_of(HazardKind::DanglingStack, &memory);
            (hazard, "the method ended here".to_owned())
        }
        Kind::Object(object) => {
            let memory = "an object that has been collected";
            let hazard = hazard_of(HazardKind::UseAfterFree, memory).with_help(
                "a pointer does not keep an object alive: hold a reference, and call \
                 `GC.KeepAlive` on it after the last use",
            );
            let end = format!("collection {} freed it", object.last_collection);
            (hazard, end)
        }
        _ => {
            let memory = match finalized_owner(checker, provenance) {
                Some(_) => "native memory that a finalizer has freed",
                None => "native memory that has been freed",
            };
            let hazard = hazard_of(HazardKind::UseAfterFree, memory);
            (hazard, "it was freed here".to_owned())
        }
    };
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_beginning(tag);
    story.tell_end(provenance, &end);
    story.finish()
}

pub fn frozen_write(checker: &Checker, runtime: &Runtime, access: Access) -> Hazard {
    let label = access_label(checker, Tag::NONE, access);
    let (hazard, remark) = if runtime.heap.frozen.own().contains(access.bytes.start) {
        let message = "write into a string literal";
        let mut hazard = Hazard::new(HazardKind::FrozenWrite, message, label)
            .with_help("write into a copy: `stackalloc char[n]`, a `char[]`, or `string.Create`");
        hazard.subject = Some(Subject::untouched(runtime, access.bytes.start));
        let remark = "equal literals are one object, so every use of this one would see the change";
        (hazard, remark)
    } else {
        let message = "write into the data of a UTF-8 literal or constant span";
        let remark =
            "the data is part of the assembly: every use shares it, and .NET may map it read-only";
        (Hazard::new(HazardKind::FrozenWrite, message, label), remark)
    };
    let mut story = Story::new(checker, runtime, hazard);
    story.remark(remark);
    story.finish()
}

pub fn hidden_reference(checker: &Checker, runtime: &Runtime, tag: Tag) -> Hazard {
    let hazard = Hazard::new(
        HazardKind::HiddenReference,
        "a reference to a movable object was kept where the collector does not look",
        "it is used as a reference here",
    );
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_stale_pointer(tag);
    story.finish()
}
