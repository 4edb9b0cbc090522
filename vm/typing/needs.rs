//! The kind of value that an operand should be.

use super::demands::Demand;
use super::values::{Kind, spelling_of};
use crate::types::{TypeId, Types};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// A reference to an object, of this class if one is named.
    Object(Option<TypeId>),
    /// A pointer, to this type if one is named.
    Address(Option<TypeId>),
    /// A number or a struct of this type, which is of this kind.
    Value(TypeId, Kind),
}

impl Need {
    /// `None` if several kinds will do, or the type is not known.
    pub fn of(types: &mut Types, demand: Demand) -> Option<Self> {
        Some(match demand {
            Demand::Receiver(owner) | Demand::Owner(owner) => match Kind::of(types, owner?)? {
                Kind::Reference => Self::Object(owner),
                _ => Self::Address(owner),
            },
            Demand::Argument(ty) | Demand::Value(ty) => match Kind::of(types, ty?)? {
                Kind::Reference => Self::Object(ty),
                Kind::ManagedPointer => Self::Address(types.element_of(ty?)),
                kind => Self::Value(ty?, kind),
            },
            Demand::Address(target) => Self::Address(target),
            Demand::Object | Demand::Array => Self::Object(None),
            Demand::Integer => Self::Value(TypeId::INT32, Kind::Int32),
            Demand::Number | Demand::Anything => return None,
        })
    }

    /// Whether ECMA-335 allows a value of that kind (III.1.6).
    pub fn is_met_by(self, found: Kind) -> bool {
        match self {
            Self::Object(_) => found == Kind::Reference,
            Self::Address(_) => matches!(found, Kind::ManagedPointer | Kind::NativeInt),
            Self::Value(_, Kind::Int32 | Kind::NativeInt) => {
                matches!(found, Kind::Int32 | Kind::NativeInt)
            }
            Self::Value(_, kind) => found == kind,
        }
    }
}

/// For a message: "an array", "the address of a `Point`", "`int32`".
pub fn wording_of(types: &mut Types, demand: Demand) -> String {
    let need = Need::of(types, demand);
    let spelt = |ty| spelling_of(types, ty);
    match (demand, need) {
        (Demand::Array, _) => "an array".into(),
        (Demand::Integer, _) => "an integer".into(),
        (Demand::Number, _) => "a number".into(),
        (Demand::Address(_), Some(Need::Address(Some(ty)))) => {
            format!("a pointer to `{}`", spelt(ty))
        }
        (_, Some(Need::Address(Some(ty)))) => format!("`{}&`", spelt(ty)),
        (_, Some(Need::Address(None))) => "a pointer".into(),
        (_, Some(Need::Object(Some(ty)) | Need::Value(ty, _))) => format!("`{}`", spelt(ty)),
        (_, Some(Need::Object(None))) => "an object".into(),
        (_, None) => "a value".into(),
    }
}
