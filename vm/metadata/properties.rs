//! Properties and events, which group a class's methods for compilers and reflection, and mean
//! nothing to execution (ECMA-335 II.17, II.18).

use super::attributes::Attributes;
use super::constants::Constant;
use super::flags::PropertyFlags;
use super::signatures::{MethodRef, Name, Signature, TypeSig};

#[derive(Clone, Debug)]
pub struct PropertyDecl {
    pub name: Name,
    pub flags: PropertyFlags,
    /// That of its getter: the property's type is the return type.
    pub signature: Signature,
    pub constant: Option<Constant>,
    pub methods: Vec<RoleMethod>,
    pub attributes: Attributes,
}

#[derive(Clone, Debug)]
pub struct EventDecl {
    pub name: Name,
    pub flags: PropertyFlags,
    /// The delegate type of its handlers.
    pub ty: Option<TypeSig>,
    pub methods: Vec<RoleMethod>,
    pub attributes: Attributes,
}

/// A method, and what it does for a property or an event.
#[derive(Clone, Debug)]
pub struct RoleMethod {
    pub role: MethodRole,
    pub method: MethodRef,
}

/// ECMA-335 II.23.1.12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MethodRole {
    Get,
    Set,
    Add,
    Remove,
    Fire,
    Other,
}
