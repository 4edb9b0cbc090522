//! The kinds of hazard, each declared once, and what is told of one that is found.

use std::fmt;
use std::str::FromStr;

use super::subjects::Subject;
use crate::runtime::{CodeSite, OtherStack};

macro_rules! kinds {
    ($($(#[doc = $summary:literal])+ $variant:ident $name:literal, help $help:literal;)*) => {
        /// A way to misuse memory or threads. It prints as, and parses from, a name such as
        /// `unpinned-pointer`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum HazardKind { $($(#[doc = $summary])+ $variant),* }

        impl HazardKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// As on the command line and in JSON.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            /// One sentence on what the program does.
            pub const fn summary(self) -> &'static str {
                match self { $(Self::$variant => concat!($($summary),+).trim_ascii_start()),* }
            }

            /// How to mend it, in general. A finding may have more exact advice.
            pub const fn help(self) -> &'static str {
                match self { $(Self::$variant => $help),* }
            }
        }
    };
}

kinds! {
    /// A raw pointer into a movable object is used, and the object has not been pinned ever since
    /// it was taken.
    UnpinnedPointer "unpinned-pointer",
        help "keep the object pinned from taking the pointer until its last use (`fixed`, a \
              `pinned` local or a pinned `GCHandle`), or use a `ref` or a span, which the \
              collector updates";

    /// A pointer or `ref` is used outside the elements, object, block, variable or buffer that
    /// it came from.
    OutOfBounds "out-of-bounds",
        help "check the index, the count and the size of the pointer's element type";

    /// Freed native memory, or an object that has been collected, is used.
    UseAfterFree "use-after-free",
        help "free or reallocate the block only after the last use of every pointer, span and \
              object in it";

    /// What is freed is no live block of that allocator, or is still a registered frozen segment.
    InvalidFree "invalid-free",
        help "free only the very pointer that an allocator returned";

    /// A `GCHandle` is used or freed after it was freed.
    InvalidHandle "invalid-handle",
        help "`GCHandle` and `MemoryHandle` are structs, and freeing one copy does not clear the \
              others: give the handle one owner";

    /// A local, argument or `localloc` is used after its method returned.
    DanglingStack "dangling-stack",
        help "let the caller own the memory and pass it in, or return a copy of the value";

    /// A string literal, or the data of a UTF-8 literal or constant span, is written to.
    FrozenWrite "frozen-write",
        help "write into a copy, such as `ToArray()` gives";

    /// A reference to a movable object is loaded from where the collector does not look.
    HiddenReference "hidden-reference",
        help "keep a `GCHandle` in that place (`GCHandle.ToIntPtr`, `FromIntPtr`), and not the \
              reference itself";

    /// Bits that were never written decide a branch, an address, a length or the output.
    UninitializedRead "uninitialized-read",
        help "write or clear the memory before it is read, or use only the part that was written";

    /// An array is used, or returned again, after it has gone back to its pool.
    ReturnedBuffer "returned-buffer",
        help "return the array, or dispose of its owner, once and only after the last use of every \
              span and `Memory` over it";

    /// A `ref` leads before the start of its movable object, or beyond one past its end.
    InvalidRef "invalid-ref",
        help "work out the offset as a number first, and add it to the `ref` only once it is known \
              to be in range";

    /// An aligned vector access, or an interlocked one, is not sure to get an aligned address.
    MisalignedAccess "misaligned-access",
        help "use the unaligned form of the access, or align the address first, as \
              `NativeMemory.AlignedAlloc` does";

    /// A reference is written into the heap as an integer or as raw bytes.
    MissingBarrier "missing-barrier",
        help "store it as a reference, or copy with `Span<T>.CopyTo` or `Array.Copy` of the real \
              type, which tell the collector";

    /// A function pointer is called, and nothing keeps its delegate alive.
    CollectedDelegate "collected-delegate",
        help "keep the delegate in a field for as long as native code has its pointer, or call \
              `GC.KeepAlive` on it after the last call";

    /// Two threads use the same memory with nothing to order them, in a way that can tear or lose a
    /// value.
    DataRace "data-race",
        help "hold the same lock for both accesses, make them `Interlocked` operations, or let \
              one thread wait for the other";

    /// Every thread waits, and no timer or timeout is pending that could wake one.
    Deadlock "deadlock",
        help "take locks in the same order on every thread, and wait for no thread while holding a \
              lock that it needs";

    /// The program ends with a pinned handle still allocated.
    LeakedPin "leaked-pin",
        help "free it on every path, as in a `finally`: until then its object can neither move \
              nor die";

    /// The program ends with a native block that no static leads to. This is looked for only on
    /// request.
    LeakedMemory "leaked-memory",
        help "give it back to the allocator that it came from";
}

impl HazardKind {
    pub(crate) fn is_leak(self) -> bool {
        matches!(self, Self::LeakedPin | Self::LeakedMemory)
    }
}

impl fmt::Display for HazardKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for HazardKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if let Some(&kind) = Self::ALL.iter().find(|kind| kind.name() == name) {
            return Ok(kind);
        }
        let names: Vec<&str> = Self::ALL.iter().map(|kind| kind.name()).collect();
        let names = names.join(", ");
        Err(format!(
            "`{name}` is no kind of hazard; the kinds are {names}"
        ))
    }
}

/// One misuse of memory, in words.
#[derive(Clone, Debug)]
pub struct Hazard {
    pub kind: HazardKind,
    pub message: String,
    /// What led to it, in order.
    pub story: Vec<StoryEvent>,
    /// What is said at the faulty use itself.
    pub label: String,
    pub help: String,
    /// For a fault that is found later, such as a leak, the methods that were running at it.
    pub stack: Option<Vec<CodeSite>>,
    /// For such a fault in a run that is divided, the part in which it was made.
    pub episode: Option<u32>,
    /// Those of the other threads that have a part in it.
    pub other_stacks: Vec<OtherStack>,
    /// The object that it is about, if it is about one.
    pub subject: Option<Subject>,
    pub(super) stale_pointer: Option<StalePointer>,
}

/// A raw pointer that is used after its period.
#[derive(Clone, Copy, Debug)]
pub(super) struct StalePointer {
    pub taken_at: CodeSite,
    /// Whether its object was pinned at that moment.
    pub was_pinned: bool,
}

#[derive(Clone, Debug)]
pub struct StoryEvent {
    /// `None` for a remark, or for something that happened outside the program's own code.
    pub site: Option<CodeSite>,
    pub text: String,
}

impl Hazard {
    pub fn new(kind: HazardKind, message: impl Into<String>, label: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            story: Vec::new(),
            label: label.into(),
            help: kind.help().into(),
            stack: None,
            episode: None,
            other_stacks: Vec::new(),
            stale_pointer: None,
            subject: None,
        }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self {
            help: help.into(),
            ..self
        }
    }
}
