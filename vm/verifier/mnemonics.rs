//! Which instruction loads, stores or converts to a type, for the help lines.

use super::method::Verifier;
use super::numbers::is_number;
use crate::metadata::Primitive;
use crate::types::{TypeId, TypeKind};
use crate::typing::{Kind, StackType};

/// Which way an instruction moves a value. Only a load says how it is extended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Load,
    Store,
}

impl Verifier<'_> {
    /// The `ldind`, `stind`, `ldobj` or `stobj` for a pointer to this type.
    pub fn indirect_instruction(&mut self, direction: Direction, target: TypeId) -> String {
        let verb = direction.verb();
        match self.suffix(direction, target) {
            Some(suffix) => format!("{verb}ind.{suffix}"),
            None => format!("{verb}obj {}", self.spell(target)),
        }
    }

    /// The `ldelem` or `stelem` for an array of this type.
    pub fn element_instruction(&mut self, direction: Direction, element: TypeId) -> String {
        let verb = direction.verb();
        match self.suffix(direction, element) {
            Some(suffix) => format!("{verb}elem.{suffix}"),
            None => format!("{verb}elem {}", self.spell(element)),
        }
    }

    /// `None` unless the type is a number.
    pub fn conversion_to(&mut self, ty: TypeId) -> Option<String> {
        if !is_number(self.kind(StackType::Of(ty))?) {
            return None;
        }
        let suffix = match self.types.kind(ty) {
            TypeKind::Pointer(_) => "u",
            _ => self.suffix(Direction::Load, ty)?,
        };
        Some(format!("conv.{suffix}"))
    }

    /// What stands for the type in a mnemonic. `None` if it has to be named in full.
    fn suffix(&mut self, direction: Direction, ty: TypeId) -> Option<&'static str> {
        use Primitive::{Bool, Char, I1, I2, R4, U1, U2};
        let primitive = self.types.underlying(ty).ok()?.primitive();
        Some(match (self.kind(StackType::Of(ty))?, primitive) {
            (_, Some(Bool | U1)) if direction == Direction::Load => "u1",
            (_, Some(Char | U2)) if direction == Direction::Load => "u2",
            (_, Some(Bool | U1 | I1)) => "i1",
            (_, Some(Char | U2 | I2)) => "i2",
            (_, Some(R4)) => "r4",
            (Kind::Int32, _) => "i4",
            (Kind::Int64, _) => "i8",
            (Kind::NativeInt, _) => "i",
            (Kind::Float, _) => "r8",
            (Kind::Reference, _) => "ref",
            (Kind::ManagedPointer | Kind::Struct(_), _) => return None,
        })
    }
}

impl Direction {
    fn verb(self) -> &'static str {
        match self {
            Self::Load => "ld",
            Self::Store => "st",
        }
    }
}
