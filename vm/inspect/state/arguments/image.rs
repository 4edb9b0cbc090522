//! A value as it will lie in the program's memory, with the addresses left open.

use std::sync::Arc;

use crate::heap::Placement;
use crate::inspect::state::reference::Reference;
use crate::types::TypeId;

/// It keeps alive the objects that it refers to.
#[derive(Default)]
pub struct Image {
    pub bytes: Vec<u8>,
    pub pointers: Vec<Pointer>,
}

/// A word of an image that is to hold a reference or a managed pointer.
pub struct Pointer {
    pub offset: usize,
    pub target: Target,
    pub kind: PointerKind,
}

#[derive(Clone, Copy)]
pub enum PointerKind {
    Reference,
    /// A managed pointer this many bytes past the target.
    ByRef(u64),
}

pub enum Target {
    Existing(Reference),
    Literal(Arc<[u16]>),
    NewString(Vec<u16>),
    New(Box<NewObject>),
}

impl Target {
    pub fn literal(text: &str) -> Self {
        Self::Literal(text.encode_utf16().collect())
    }

    pub fn new_string(text: &str) -> Self {
        Self::NewString(text.encode_utf16().collect())
    }
}

/// An array or a box.
pub struct NewObject {
    pub ty: TypeId,
    pub length: usize,
    pub placement: Placement,
    /// How far from the reference the contents start.
    pub start: u64,
    pub contents: Image,
}

impl Image {
    pub fn zeroed(size: usize) -> Self {
        Self {
            bytes: vec![0; size],
            pointers: Vec::new(),
        }
    }

    pub fn at(&mut self, offset: usize) -> Spot<'_> {
        Spot {
            image: self,
            offset,
        }
    }
}

/// Where in an image a value goes.
pub struct Spot<'a> {
    image: &'a mut Image,
    offset: usize,
}

impl Spot<'_> {
    /// The spot that lies this many bytes further on.
    pub fn at(&mut self, offset: usize) -> Spot<'_> {
        self.image.at(self.offset + offset)
    }

    pub fn write(self, bytes: &[u8]) {
        self.image.bytes[self.offset..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn point(self, target: Target, kind: PointerKind) {
        self.image.pointers.push(Pointer {
            offset: self.offset,
            target,
            kind,
        });
    }
}
