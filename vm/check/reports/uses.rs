//! The stories of faulty reads and writes.

use super::bytes;
use crate::check::records::What;
use crate::check::{Access, Checker, Hazard, HazardKind, Tag};
use crate::memory::Address;
use crate::runtime::Runtime;
use crate::types::MethodId;

const PIN_IT: &str = "keep the object pinned from taking the pointer until its last use (`fixed`, a `pinned` local or a \
                      pinned `GCHandle`), or use a `ref` or a span, which the collector updates";

impl Access {
    fn verb(self) -> &'static str {
        if self.is_write { "write" } else { "read" }
    }
}

impl Checker {
    /// A place on the stack is told by its offset, since the layout of frames is the optimiser's to
    /// choose.
    fn label(&self, tag: Tag, access: Access) -> String {
        let place = match self.records.guard(tag) {
            guard if matches!(guard.what, What::Stack(_)) => {
                format!(
                    "offset {}",
                    (access.bytes.start - guard.bounds.start) as i64
                )
            }
            _ => access.bytes.start.to_string(),
        };
        format!(
            "{}s {} at {place}",
            access.verb(),
            bytes(access.bytes.size())
        )
    }

    /// For a raw pointer that is made a `ref` or a span, by the program or by the library's method
    /// `callee`.
    pub fn unpinned_byref(
        &self,
        runtime: &Runtime,
        tag: Tag,
        to: Address,
        callee: Option<MethodId>,
    ) -> Option<Hazard> {
        let deed = callee.map_or("a `ref` is made from".to_owned(), |method| {
            format!("`{}` is given", runtime.types.method_path(method))
        });
        let label = "the pointer may be stale by now".to_owned();
        (!self.has_crossed(runtime, tag, to))
            .then(|| self.stale_pointer(runtime, tag, &deed, label))
    }

    fn stale_pointer(&self, runtime: &Runtime, tag: Tag, deed: &str, label: String) -> Hazard {
        let object = self.records.origin(tag);
        let (kind, state, help) = if !self.records[object].is_valid {
            (HazardKind::UseAfterFree, "has been collected", PIN_IT)
        } else if self
            .records
            .object(object)
            .is_some_and(|object| object.pins > 0)
        {
            let help = "it is pinned now, but this pointer is older than that pin: take the pointer again after pinning";
            (
                HazardKind::UnpinnedPointer,
                "has not been pinned all along",
                help,
            )
        } else {
            (HazardKind::UnpinnedPointer, "is not pinned", PIN_IT)
        };
        let message = format!("{deed} a pointer into an object that {state}");
        self.tell_unpinning(Hazard::new(kind, message, label, help), runtime, tag)
    }

    pub(in crate::check) fn use_after_end(
        &self,
        runtime: &Runtime,
        tag: Tag,
        access: Access,
    ) -> Hazard {
        let verb = access.verb();
        let label = self.label(tag, access);
        let record = &self.records[tag];
        let (kind, what, end, help) = match &record.what {
            What::Pointer { .. } => {
                return self.stale_pointer(runtime, tag, &format!("{verb} through"), label);
            }
            What::Stack(_) => (
                HazardKind::DanglingStack,
                format!("{}, whose method has returned", self.subject(runtime, tag)),
                "the method ended here".to_owned(),
                "let the caller own the memory and pass it in, or return a copy of the value",
            ),
            What::Object(object) => (
                HazardKind::UseAfterFree,
                "an object that has been collected".to_owned(),
                format!("collection {} freed it", object.last_collection.0),
                "a pointer does not keep an object alive: hold a reference, and call `GC.KeepAlive` on it after the last use",
            ),
            _ => (
                HazardKind::UseAfterFree,
                match self.finalized_owner(record) {
                    Some(_) => "native memory that a finalizer has freed".to_owned(),
                    None => "native memory that has been freed".to_owned(),
                },
                "it was freed here".to_owned(),
                "free or reallocate the block only after the last use of every pointer, span and object in it",
            ),
        };
        let hazard = self.tell_origin(
            Hazard::new(kind, format!("{verb} of {what}"), label, help),
            runtime,
            tag,
        );
        self.tell_end(hazard, runtime, record, &end)
    }

    pub(in crate::check) fn out_of_bounds(
        &self,
        runtime: &Runtime,
        tag: Tag,
        access: Access,
    ) -> Hazard {
        let guard = self.records.guard(tag);
        let subject = self.subject(runtime, tag);
        let bounds = guard.bounds;
        let size = bytes(guard.bounds.size());
        let place = match access.bytes {
            used if used.start < bounds.start => {
                format!("starts {} before it", bytes(bounds.start - used.start))
            }
            used => format!("ends {} past its end", bytes(used.end - bounds.end)),
        };
        let extent = match guard.what {
            What::Stack(_) => format!("{subject} has {size}"),
            What::Block => format!(
                "{subject} is the {size} from {} to {}",
                bounds.start, bounds.end
            ),
            _ => format!(
                "{subject}, with its header, is the {size} from {} to {}",
                bounds.start, bounds.end
            ),
        };
        let message = format!("{} outside {subject}", access.verb());
        let label = self.label(tag, access);
        let help = "check the index, the count and the size of the pointer's element type";
        let hazard = Hazard::new(
            HazardKind::OutOfBounds,
            message,
            format!("{label}, which {place}"),
            help,
        );
        self.tell_origin(hazard, runtime, tag)
            .then(runtime, 0, extent)
    }

    pub(in crate::check) fn frozen_write(&self, runtime: &Runtime, access: Access) -> Hazard {
        let (message, note, help) = if runtime.heap.frozen.own().contains(access.bytes.start) {
            let note =
                "equal literals are one object, so every use of this one would see the change";
            (
                "write into a string literal",
                note,
                "write into a copy: `stackalloc char[n]`, a `char[]`, or `string.Create`",
            )
        } else {
            let note = "the data is part of the assembly: every use shares it, and .NET may map it read-only";
            (
                "write into the data of a UTF-8 literal or constant span",
                note,
                "write into a copy, such as `ToArray()` gives",
            )
        };
        Hazard::new(
            HazardKind::FrozenWrite,
            message.into(),
            self.label(Tag::NONE, access),
            help,
        )
        .then(runtime, 0, note)
    }

    pub fn hidden_reference(&self, runtime: &Runtime, tag: Tag) -> Hazard {
        let message =
            "a reference to a movable object was kept where the collector does not look".to_owned();
        let help = "keep a `GCHandle` in that place (`GCHandle.ToIntPtr`, `FromIntPtr`), and not the reference itself";
        let hazard = Hazard::new(
            HazardKind::HiddenReference,
            message,
            "it is used as a reference here",
            help,
        );
        self.tell_unpinning(hazard, runtime, tag)
    }
}
