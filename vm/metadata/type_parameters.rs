//! The type parameters of a generic class or method (ECMA-335 II.10.1.7).

use super::attributes::Attributes;
use super::signatures::{Name, TypeSig};

#[derive(Clone, Debug, Default)]
pub struct TypeParameter {
    pub name: Name,
    pub variance: Variance,
    /// An argument must be a reference type.
    pub needs_reference: bool,
    /// An argument must be a value type, and not a `Nullable`.
    pub needs_value: bool,
    /// An argument must have a public constructor with no parameters.
    pub needs_constructor: bool,
    pub allows_by_ref_like: bool,
    /// The types that an argument must convert to.
    pub constraints: Vec<TypeSig>,
    pub attributes: Attributes,
    /// The attributes on one of the constraints.
    pub constraint_attributes: Vec<(TypeSig, Attributes)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variance {
    #[default]
    Invariant,
    Covariant,
    Contravariant,
}

impl TypeParameter {
    // The flags of ECMA-335 II.23.1.7.
    pub const COVARIANT: u32 = 0x1;
    pub const CONTRAVARIANT: u32 = 0x2;
    pub const NEEDS_REFERENCE: u32 = 0x4;
    pub const NEEDS_VALUE: u32 = 0x8;
    pub const NEEDS_CONSTRUCTOR: u32 = 0x10;
    pub const ALLOWS_BY_REF_LIKE: u32 = 0x20;

    pub fn new(name: Name, flags: u32, constraints: Vec<TypeSig>) -> Self {
        let variance = match flags & (Self::COVARIANT | Self::CONTRAVARIANT) {
            0 => Variance::Invariant,
            Self::COVARIANT => Variance::Covariant,
            _ => Variance::Contravariant,
        };
        Self {
            name,
            variance,
            needs_reference: flags & Self::NEEDS_REFERENCE != 0,
            needs_value: flags & Self::NEEDS_VALUE != 0,
            needs_constructor: flags & Self::NEEDS_CONSTRUCTOR != 0,
            allows_by_ref_like: flags & Self::ALLOWS_BY_REF_LIKE != 0,
            constraints,
            attributes: Attributes::default(),
            constraint_attributes: Vec::new(),
        }
    }
}
