//! The stories of pointers that leave their memory, and of objects that are not what they seem.

use super::story::{Story, subject};
use super::uses::access_label;
use crate::check::access::Access;
use crate::check::checker::Checker;
use crate::check::hazard::{Hazard, HazardKind};
use crate::check::provenance::{Kind, Marks};
use crate::check::tag::Tag;
use crate::check::window::Limit;
use crate::heap::HEADER;
use crate::memory::Address;
use crate::runtime::Runtime;
use crate::wording::counted;

pub fn out_of_bounds(checker: &Checker, runtime: &Runtime, tag: Tag, access: Access) -> Hazard {
    let governing = checker.table.governing(tag);
    let window = checker.table[tag].window;
    let memory = subject(checker, runtime, tag);
    let mut allowed = window.extent(governing.bounds.start, false);
    let used = access.bytes;
    let subject = match window.limit {
        Limit::None => {
            allowed = governing.bounds;
            memory
        }
        Limit::Elements => memory,
        Limit::Buffer => format!("a fixed buffer or inline array in {memory}"),
        Limit::Span => format!("a span over {memory}"),
    };
    if window.limit == Limit::Elements && allowed.encloses(used) {
        allowed = window.extent(governing.bounds.start, true);
    }
    let (start, end) = (allowed.start, allowed.end);
    let excess = if used.start < start {
        format!("starts {} before it", counted(start - used.start, "byte"))
    } else {
        format!("ends {} past its end", counted(used.end - end, "byte"))
    };
    let message = format!("{} outside {subject}", access.verb());
    let label = format!("{}, which {excess}", access_label(checker, tag, access));
    let hazard = Hazard::new(HazardKind::OutOfBounds, message, label);

    let size = counted(allowed.size(), "byte");
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_beginning(tag);
    match (window.limit, &governing.kind) {
        (Limit::Buffer, _) => {
            story.tell_if_placed(window.site, "the buffer's address was taken here");
            story.remark("a later field lies behind the buffer");
        }
        (Limit::Span, _) => story.tell(
            window.site,
            format!("the pointer was taken here from a span of {size}"),
        ),
        (Limit::Elements, _) => {
            story.remark(format!("its elements are the {size} from {start} to {end}"))
        }
        (_, Kind::NativeBlock { .. }) => {
            story.remark(format!("{subject} is the {size} from {start} to {end}"))
        }
        _ if governing.marks.contains(Marks::HAS_HEADER) => {
            story.remark(format!(
                "{subject}, with its header, is the {size} from {start} to {end}"
            ));
        }
        _ => story.remark(format!("{subject} has {size}")),
    }
    story.finish()
}

/// A load or store by index leaves the array, because it takes the elements for wider than they
/// are.
pub fn wide_element(
    checker: &Checker,
    runtime: &Runtime,
    array: Address,
    tag: Tag,
    access: Access,
) -> Hazard {
    let hazard = out_of_bounds(checker, runtime, tag, access).with_help(
        "treat the elements as the type that they really have: an index is checked against their \
         number, whatever their size",
    );
    let assumed = counted(access.bytes.size(), "byte");
    let shape = runtime.heap.shapes.read(&runtime.memory, array);
    let real = match shape.map_or(0, |(shape, _)| shape.element_size) {
        0 => "this object is no array".to_owned(),
        size => format!("these have {}", counted(size, "byte")),
    };
    let mut story = Story::new(checker, runtime, hazard);
    story.remark(format!(
        "the access is for elements of {assumed}, and {real}"
    ));
    story.finish()
}

pub fn absent_field(checker: &Checker, runtime: &Runtime, tag: Tag, access: Access) -> Hazard {
    out_of_bounds(checker, runtime, tag, access).with_help(
        "`Unsafe.As` does not look at the object: use only the fields that its real class has",
    )
}

/// The program has overwritten the object's type or length.
pub fn wrong_size(
    checker: &Checker,
    runtime: &Runtime,
    tag: Tag,
    claimed: u64,
    label: &str,
) -> Hazard {
    let subject = subject(checker, runtime, tag);
    let real = checker.table[tag].bounds.size();
    let message = format!("{subject} has {real} bytes, and its type and length now say {claimed}");
    let hazard = Hazard::new(HazardKind::OutOfBounds, message, label).with_help(
        "leave the header alone, and view the elements with `MemoryMarshal.Cast` or a slice",
    );
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_beginning(tag);
    story.finish()
}

pub fn invalid_ref(checker: &Checker, runtime: &Runtime, tag: Tag, pointer: Address) -> Hazard {
    let bounds = checker.table.governing(tag).bounds;
    let object = bounds.start + HEADER;
    let label = if pointer < object {
        format!(
            "it leads {} before the object",
            counted(object - pointer, "byte")
        )
    } else {
        format!(
            "it leads {} past the object",
            counted(pointer - bounds.end, "byte")
        )
    };
    let message = format!("a `ref` leaves {}", subject(checker, runtime, tag));
    let mut story = Story::new(
        checker,
        runtime,
        Hazard::new(HazardKind::InvalidRef, message, label),
    );
    story.tell_beginning(tag);
    story.remark("a collection now would move the `ref` with another object, or not at all");
    story.finish()
}

#[derive(Clone, Copy)]
pub struct AlignmentNeed {
    pub alignment: u32,
    pub is_atomic: bool,
    /// If the address is aligned only by luck, what its memory is sure to be aligned to.
    pub promised: Option<u32>,
}

pub fn misaligned(
    checker: &Checker,
    runtime: &Runtime,
    tag: Tag,
    pointer: Address,
    need: AlignmentNeed,
) -> Hazard {
    let AlignmentNeed { alignment, .. } = need;
    let access = if need.is_atomic {
        "an interlocked"
    } else {
        "an aligned vector"
    };
    let message = format!("{access} access needs an address that is a multiple of {alignment}");
    let label = match need.promised {
        Some(promised) => {
            format!("this one is so only by luck: its memory is aligned to {promised}")
        }
        None => format!(
            "this one is {} beyond such a multiple",
            counted(pointer.0 % u64::from(alignment), "byte")
        ),
    };
    let mut hazard = Hazard::new(HazardKind::MisalignedAccess, message, label);
    if need.is_atomic {
        hazard.help = "place the value at a multiple of its size: otherwise the access is very slow on x64, and faults on Arm".into();
    }
    let mut story = Story::new(checker, runtime, hazard);
    story.tell_beginning(tag);
    story.finish()
}
