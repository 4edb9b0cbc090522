//! The ways in which Rust can name a value of the program.

use crate::inspect::state::{Place, Reference, Value, Watch};
use crate::memory::Address;

/// What a question or an assertion is about. It is made with `into`, which the methods call
/// themselves, from a path, a [`Watch`], a [`Value`], a [`Reference`] or an [`Address`].
///
/// | Path | Meaning |
/// |---|---|
/// | `total`, `V_0`, `A_0`, `S_0` | A variable of the current method, by name or by number |
/// | `Type::field`, `field` | A static |
/// | `0x7f0033000008` | An address |
/// | `n.Next`, `p->X` | A field, also through a pointer to a struct |
/// | `a[3]`, `a[i]`, `grid[1,2]` | An element of an array, a string, a span, a buffer or a `T*` |
/// | `&n.B`, `*p` | Where a value lies; what a pointer points at |
/// | `text + 12` | So many bytes on |
#[derive(Clone, Debug)]
pub struct Subject {
    pub(super) start: Start,
    /// The fields and elements that lead on from there, such as `.Next[3]`.
    pub(super) members: String,
}

#[derive(Clone, Debug)]
pub(super) enum Start {
    Path { text: String, scope: Scope },
    Watch(Watch),
    Value(Value),
}

/// What the name at the start of a path may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    /// Any variable of the current method, a static or an address.
    Current,
    /// The same, for a frame of the backtrace.
    Frame(usize),
    /// A local or an argument of the current method, or a static with its type. A number is a
    /// local's.
    Locals,
    Statics,
}

impl Subject {
    /// A path whose variables are those of a method of the [`backtrace`](crate::Vm::backtrace),
    /// which counts from 0.
    pub fn in_frame(frame: usize, path: &str) -> Self {
        Self::path(path, Scope::Frame(frame))
    }

    pub(super) fn path(text: impl Into<String>, scope: Scope) -> Self {
        let text = text.into();
        Self::at(Start::Path { text, scope })
    }

    /// `None` if fields or elements lead on from it.
    pub(super) fn bare(&self) -> Option<&Start> {
        self.members.is_empty().then_some(&self.start)
    }

    fn at(start: Start) -> Self {
        let members = String::new();
        Self { start, members }
    }

    fn member_of(start: Start, path: &str) -> Self {
        let dot = if path.starts_with(['.', '[']) {
            ""
        } else {
            "."
        };
        let members = format!("{dot}{path}");
        Self { start, members }
    }
}

impl Watch {
    /// A field or an element of the watched object, such as `Next.B` or `[3].X`.
    pub fn member(self, path: &str) -> Subject {
        Subject::member_of(Start::Watch(self), path)
    }
}

impl Value {
    /// A field or an element of this struct, or of the object that this refers to, such as `Next.B`
    /// or `[3].X`.
    pub fn member(&self, path: &str) -> Subject {
        Subject::member_of(Start::Value(self.clone()), path)
    }
}

macro_rules! subjects {
    ($($name:ident: $source:ty => $subject:expr,)*) => {$(
        impl From<$source> for Subject {
            fn from($name: $source) -> Self {
                $subject
            }
        }
    )*};
}

subjects! {
    path: &str => Self::path(path, Scope::Current),
    path: String => Self::path(path, Scope::Current),
    path: &String => Self::path(path, Scope::Current),
    watch: Watch => Self::at(Start::Watch(watch)),
    value: Value => Self::at(Start::Value(value)),
    value: &Value => value.clone().into(),
    reference: Reference => Value::Reference(reference).into(),
    reference: &Reference => reference.clone().into(),
    address: Address => Value::Native(address).into(),
    subject: &Subject => subject.clone(),
    place: Place => match place {
        Place::Address(address) => address.into(),
        Place::Reference(reference) => reference.into(),
    },
}
