//! The kinds of hazard, and what is told of one.

use std::fmt;
use std::str::FromStr;

use crate::runtime::CodeSite;

macro_rules! kinds {
    ($($(#[doc = $summary:literal])+ $variant:ident $name:literal;)*) => {
        /// A way to misuse memory. It prints as, and parses from, a name such as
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
        }
    };
}

kinds! {
    /// A raw pointer into a movable object is used, and the object has not been pinned ever since
    /// it was taken.
    UnpinnedPointer "unpinned-pointer";
    /// A pointer or `ref` is used outside the object, block or variable that it came from.
    OutOfBounds "out-of-bounds";
    /// Freed native memory, or an object that has been collected, is used.
    UseAfterFree "use-after-free";
    /// What is freed is no live block of that allocator, or is still a registered frozen segment.
    InvalidFree "invalid-free";
    /// A `GCHandle` is used or freed after it was freed.
    InvalidHandle "invalid-handle";
    /// A local, argument or `localloc` is used after its method returned.
    DanglingStack "dangling-stack";
    /// A string literal, or the data of a UTF-8 literal or constant span, is written to.
    FrozenWrite "frozen-write";
    /// A reference to a movable object is loaded from where the collector does not look.
    HiddenReference "hidden-reference";
    /// The program ends with a pinned handle still allocated.
    LeakedPin "leaked-pin";
    /// The program ends with a native block still allocated. This is looked for only on request.
    LeakedMemory "leaked-memory";
}

impl fmt::Display for HazardKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for HazardKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL
            .iter()
            .copied()
            .find(|kind| kind.name() == name)
            .ok_or_else(|| {
                let names: Vec<&str> = Self::ALL.iter().map(|kind| kind.name()).collect();
                format!(
                    "`{name}` is no kind of hazard; the kinds are {}",
                    names.join(", ")
                )
            })
    }
}

#[derive(Clone, Debug)]
pub struct Hazard {
    pub kind: HazardKind,
    pub message: String,
    /// What led to it, in order. An event with no site happened outside the program's own code.
    pub story: Vec<(Option<CodeSite>, String)>,
    /// What is said at the faulty use itself.
    pub label: String,
    pub help: String,
    /// For a leak, the allocation; otherwise the fault is wherever the program is.
    pub site: Option<CodeSite>,
}

#[derive(Clone, Debug)]
pub struct StoryEvent {
    pub site: Option<CodeSite>,
    pub text: String,
}

impl Hazard {
    pub fn events(&self) -> impl Iterator<Item = StoryEvent> {
        self.story
            .iter()
            .cloned()
            .map(|(site, text)| StoryEvent { site, text })
    }

    pub(super) fn new(
        kind: HazardKind,
        message: String,
        label: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self {
            kind,
            message,
            story: Vec::new(),
            label: label.into(),
            help: help.into(),
            site: None,
        }
    }
}
