//! A reference or a managed pointer in Rust's hands, which stays with its object.

use std::fmt;
use std::sync::Arc;

use crate::heap::{Heap, Held, Strength};
use crate::memory::{Address, Memory};
use crate::types::TypeId;

/// What a [`Value::Reference`](super::Value::Reference) or a [`Value::ByRef`](super::Value::ByRef)
/// holds. It follows its object through every move, and never leads to another.
///
/// One that `Vm::call` returned also keeps the object alive, until its last clone is dropped. Any
/// other does not, and is refused once the object has been collected. So is one that belongs to
/// another `Vm`.
///
/// Two are equal if they have the same address now.
#[derive(Clone, PartialEq, Eq)]
pub struct Reference(Option<Target>);

/// What a reference that is not null leads to. The heap updates it in each collection.
#[derive(Clone)]
struct Target {
    held: Arc<Held>,
    /// What a managed pointer was declared to point at, where that is known.
    referent: Option<TypeId>,
}

impl PartialEq for Target {
    fn eq(&self, other: &Self) -> bool {
        let address = self.held.address();
        Arc::ptr_eq(&self.held, &other.held)
            || (address.is_some() && address == other.held.address())
    }
}

impl Eq for Target {}

/// Why a reference cannot be used.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Unusable {
    #[error("its object has been collected")]
    Collected,
    #[error("it belongs to another `Vm`")]
    Foreign,
}

impl Reference {
    /// The null reference, which every `Vm` takes.
    pub const NULL: Self = Self(None);

    /// Where it leads now, which is good until the next collection. `None` once its object has been
    /// collected.
    pub fn address(&self) -> Option<Address> {
        match &self.0 {
            Some(Target { held, .. }) => held.address(),
            None => Some(Address::NULL),
        }
    }

    /// Whether it is null, which one whose object has been collected is not.
    pub fn is_null(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn to_object(heap: &Heap, object: Address, strength: Strength) -> Self {
        Self::at(heap, object, object, strength)
    }

    pub(crate) fn byref(
        heap: &Heap,
        memory: &Memory,
        pointer: Address,
        strength: Strength,
    ) -> Self {
        let object = heap.object_around(memory, pointer).unwrap_or(pointer);
        Self::at(heap, object, pointer, strength)
    }

    fn at(heap: &Heap, object: Address, pointer: Address, strength: Strength) -> Self {
        if pointer.is_null() {
            Self::NULL
        } else {
            Self(Some(Target {
                held: heap.hold(object, pointer, strength),
                referent: None,
            }))
        }
    }

    pub(crate) fn with_referent(self, referent: Option<TypeId>) -> Self {
        Self(self.0.map(|target| Target { referent, ..target }))
    }

    pub(super) fn referent(&self) -> Option<TypeId> {
        self.0.as_ref()?.referent
    }

    pub(crate) fn address_in(&self, heap: &Heap) -> Result<Address, Unusable> {
        match &self.0 {
            Some(Target { held, .. }) if held.heap != heap.id => Err(Unusable::Foreign),
            _ => self.address().ok_or(Unusable::Collected),
        }
    }
}

impl PartialEq<Address> for Reference {
    fn eq(&self, address: &Address) -> bool {
        self.address() == Some(*address)
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.address() {
            Some(Address::NULL) => f.write_str("null"),
            Some(address) => write!(f, "{address}"),
            None => f.write_str("collected"),
        }
    }
}

impl fmt::Debug for Reference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a question about the heap can name its subject by. It is made with `into`, which the
/// methods call themselves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Place {
    /// Whatever lies there now.
    Address(Address),
    /// Wherever that leads now.
    Reference(Reference),
}

impl Place {
    pub(crate) fn address_in(&self, heap: &Heap) -> Result<Address, Unusable> {
        match self {
            Self::Address(address) => Ok(*address),
            Self::Reference(reference) => reference.address_in(heap),
        }
    }
}

impl From<Address> for Place {
    fn from(address: Address) -> Self {
        Self::Address(address)
    }
}

impl From<Reference> for Place {
    fn from(reference: Reference) -> Self {
        Self::Reference(reference)
    }
}

impl From<&Reference> for Place {
    fn from(reference: &Reference) -> Self {
        Self::Reference(reference.clone())
    }
}
