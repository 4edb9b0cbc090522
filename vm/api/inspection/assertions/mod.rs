//! Claims about objects and pointers, each of which panics at its caller's line if it is false.
//!
//! This file has the claims as users write them. Its neighbours judge them, and word the failures.

mod failure;
mod movement;
mod pointers;
mod standing;
mod story;

use failure::Verdict;

use super::subject::Subject;
use crate::api::Vm;
use crate::heap::Region;

/// Claims about one [`Subject`], from [`Vm::assert`]. They can be chained.
///
/// A false one panics with the object's addresses, what each collection did to it, and what pinned
/// it. So does one whose subject cannot be evaluated.
///
/// The claims in the past tense are about the time since the object was [watched](Vm::watch). If
/// their subject is no `Watch`, the object's latest watch counts.
#[derive(Debug)]
pub struct Assertion<'vm> {
    vm: &'vm mut Vm,
    subject: Subject,
}

impl Vm {
    /// Begins a claim about an object or a pointer.
    ///
    /// ```
    /// # let mut vm = cilvm::Vm::from_file("il-samples/pin-vs-aspointer.il")?;
    /// vm.run_to("Main", "before_gc")?;
    /// let held = vm.watch("held")?;
    /// vm.collect(0)?;
    /// vm.assert(held).stayed().is_pinned_by("pin").is_in_generation(1);
    /// vm.assert("heldPointer").points_at("held.Value");
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    #[must_use = "nothing is asserted until a claim such as `.moved()` follows"]
    pub fn assert(&mut self, subject: impl Into<Subject>) -> Assertion<'_> {
        let subject = subject.into();
        Assertion { vm: self, subject }
    }
}

impl Assertion<'_> {
    /// A collection has moved the object, and none has freed it.
    #[track_caller]
    pub fn moved(self) -> Self {
        self.of_object("to move", movement::moved)
    }

    /// The object's generation has been collected, and the object is still where it was.
    ///
    /// It fails if no collection could have moved the object. For one that has no generation, any
    /// collection will do.
    #[track_caller]
    pub fn stayed(self) -> Self {
        self.of_object("to stay", movement::stayed)
    }

    /// The object [`stayed`](Self::stayed), and not by luck: it was pinned in each collection of
    /// its generation.
    #[track_caller]
    pub fn was_pinned(self) -> Self {
        self.of_object("to have been pinned", movement::was_pinned)
    }

    /// The object is still where it was, whether or not any collection has run.
    #[track_caller]
    pub fn did_not_move(self) -> Self {
        self.of_object("not to move", movement::did_not_move)
    }

    /// A local or a handle holds the object still now, or it is in the pinned object heap.
    #[track_caller]
    pub fn is_pinned(self) -> Self {
        self.of_object("to be pinned", standing::is_pinned)
    }

    /// A `pinned` local of this name, in any running method, holds the object still.
    #[track_caller]
    pub fn is_pinned_by(self, local: &str) -> Self {
        self.of_object(&format!("to be pinned by `{local}`"), |vm, subject| {
            standing::is_pinned_by(vm, subject, local)
        })
    }

    /// The opposite of [`is_pinned`](Self::is_pinned).
    #[track_caller]
    pub fn is_not_pinned(self) -> Self {
        self.of_object("not to be pinned", standing::is_not_pinned)
    }

    /// The object is a literal, a `Type` or a part of a registered segment.
    #[track_caller]
    pub fn is_frozen(self) -> Self {
        self.of_object("to be frozen", |vm, subject| {
            standing::is_in(vm, subject, Region::Frozen)
        })
    }

    /// The object lies in this heap.
    #[track_caller]
    pub fn is_in(self, region: Region) -> Self {
        let claim = format!("to be {}", story::in_region(region));
        self.of_object(&claim, |vm, subject| standing::is_in(vm, subject, region))
    }

    /// As `GC.GetGeneration` counts: the large and the pinned object heap are in generation 2.
    #[track_caller]
    pub fn is_in_generation(self, generation: u8) -> Self {
        self.of_object(
            &format!("to be in generation {generation}"),
            |vm, subject| standing::is_in_generation(vm, subject, generation),
        )
    }

    /// A root leads to the object, or it is one that is never collected.
    #[track_caller]
    pub fn is_alive(self) -> Self {
        self.of_object("to be alive", standing::is_alive)
    }

    /// No root leads to the object, whether or not it has been collected yet.
    #[track_caller]
    pub fn is_dead(self) -> Self {
        self.of_object("to be dead", standing::is_dead)
    }

    /// A collection has freed the object.
    #[track_caller]
    pub fn is_collected(self) -> Self {
        self.of_object("to be collected", standing::is_collected)
    }

    /// The pointer holds the address of this field, element or variable, such as `n.B` or `a[3].X`.
    #[track_caller]
    pub fn points_at(self, place: impl Into<Subject>) -> Self {
        self.of_pointer("to point at", place.into(), pointers::points_at)
    }

    /// The opposite of [`points_at`](Self::points_at), as for a pointer that a move has left stale.
    #[track_caller]
    pub fn does_not_point_at(self, place: impl Into<Subject>) -> Self {
        self.of_pointer("not to point at", place.into(), pointers::does_not_point_at)
    }

    /// The pointer leads to some part of this object, or just past its last element.
    #[track_caller]
    pub fn points_into(self, object: impl Into<Subject>) -> Self {
        self.of_pointer("to point into", object.into(), pointers::points_into)
    }

    /// The subject holds the same address as `other`: the same object, or such as `block + 8`.
    #[track_caller]
    pub fn is_at(self, other: impl Into<Subject>) -> Self {
        self.of_pointer("to be at", other.into(), pointers::is_at)
    }

    #[track_caller]
    fn of_object(self, claim: &str, judge: impl FnOnce(&mut Vm, &Subject) -> Verdict) -> Self {
        if let Err(mut failure) = judge(self.vm, &self.subject) {
            failure.facts.splice(..0, story::of(self.vm, &self.subject));
            panic!("{}", failure.report(self.vm, &self.subject, claim));
        }
        self
    }

    #[track_caller]
    fn of_pointer(
        self,
        relation: &str,
        other: Subject,
        judge: fn(&mut Vm, &Subject, &Subject) -> Verdict,
    ) -> Self {
        if let Err(failure) = judge(self.vm, &self.subject, &other) {
            let claim = format!("{relation} {}", story::title(self.vm, &other));
            panic!("{}", failure.report(self.vm, &self.subject, &claim));
        }
        self
    }
}
