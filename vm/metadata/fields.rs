//! The declaration of a field (ECMA-335 II.16).

use std::sync::Arc;

use super::attributes::Attributes;
use super::constants::Constant;
use super::damage::Damage;
use super::deferred::Deferred;
use super::flags::{Access, FieldFlags};
use super::marshalling::NativeType;
use super::signatures::{Name, TypeSig};
use super::tokens::MetadataToken;

#[derive(Clone, Debug)]
pub struct FieldDecl {
    pub token: MetadataToken,
    pub name: Name,
    pub flags: FieldFlags,
    pub ty: TypeSig,
    /// Where it lies in an explicit layout.
    pub offset: Option<u32>,
    pub marshalling: Option<Box<NativeType>>,
    /// What a static field starts with, if that is not zeros.
    pub data: Option<FieldData>,
    pub constant: Option<Constant>,
    pub attributes: Attributes,
}

#[derive(Clone, Debug)]
pub enum FieldData {
    /// The [`DataDecl`](super::DataDecl) with this label.
    Labelled(Name),
    InImage(Arc<ImageData>),
}

/// Bytes of a compiled assembly.
#[derive(Debug)]
pub struct ImageData {
    /// Where they lie in the image. Fields with one address are one variable.
    pub address: u32,
    pub bytes: Deferred<Result<Vec<u8>, Damage>>,
}

impl FieldDecl {
    pub fn access(&self) -> Access {
        self.flags.access()
    }

    pub fn is_static(&self) -> bool {
        self.flags.contains(FieldFlags::STATIC)
    }

    pub fn is_read_only(&self) -> bool {
        self.flags.contains(FieldFlags::INIT_ONLY)
    }

    pub fn is_thread_static(&self) -> bool {
        self.is_static() && self.attributes.has_class("System.ThreadStaticAttribute")
    }

    /// Whether it only names its constant, and has no storage.
    pub fn is_literal(&self) -> bool {
        self.flags.contains(FieldFlags::LITERAL)
    }

    /// Its constant, if that is an integer, a `bool` or a `char`.
    pub fn integer_constant(&self) -> Option<i64> {
        match self.constant {
            Some(Constant::Integer(_, value)) => Some(value),
            _ => None,
        }
    }

    /// How it is marshalled, in the words that [`NativeType`] displays.
    pub fn marshal_words(&self) -> Option<String> {
        self.marshalling.as_ref().map(ToString::to_string)
    }
}
