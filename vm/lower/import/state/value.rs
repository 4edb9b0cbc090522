//! A value on the evaluation stack.

use crate::lower::bytecode::Bits;
use crate::lower::ir::Operand;
use crate::memory::Address;
use crate::types::{Scalar, Storage, TypeId};

/// Its variable is never written again while the value is on the stack.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub operand: Operand,
    /// Never a small integer, since the stack holds those as `I4`.
    pub storage: Storage,
    /// A narrower integer type whose range is known to hold the value.
    pub fits: Option<Scalar>,
    /// Its declared type, where one is known.
    pub ty: Option<TypeId>,
}

/// How the evaluation stack holds a value that has this storage in memory.
pub fn storage_on_stack(storage: Storage) -> Storage {
    match storage {
        Storage::Scalar(Scalar::I1 | Scalar::U1 | Scalar::I2 | Scalar::U2) => Storage::I4,
        other => other,
    }
}

impl Value {
    /// `storage` may be a small integer's, if the operand is in its range.
    pub fn new(operand: impl Into<Operand>, storage: Storage) -> Self {
        let on_stack = storage_on_stack(storage);
        let fits = match storage {
            Storage::Scalar(small) if on_stack != storage => Some(small),
            _ => None,
        };
        Self {
            operand: operand.into(),
            storage: on_stack,
            fits,
            ty: None,
        }
    }

    /// The bits are as a slot would hold them.
    pub fn constant(bits: u64, scalar: Scalar) -> Self {
        Self::new(Operand::Const(bits), Storage::Scalar(scalar))
    }

    pub fn null() -> Self {
        Self::constant(0, Scalar::Reference)
    }

    pub fn int32(value: i32) -> Self {
        Self::constant(value.to_slot(), Scalar::I4)
    }

    /// An unmanaged pointer.
    pub fn pointer(address: Address) -> Self {
        Self::constant(address.0, Scalar::I8)
    }

    pub fn typed(self, ty: TypeId) -> Self {
        Self {
            ty: Some(ty),
            ..self
        }
    }

    pub fn untyped(self) -> Self {
        Self { ty: None, ..self }
    }

    /// `None` for a struct.
    pub fn scalar(self) -> Option<Scalar> {
        match self.storage {
            Storage::Scalar(scalar) => Some(scalar),
            Storage::Struct(_) => None,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self.scalar(), Some(Scalar::R4 | Scalar::R8))
    }

    /// Whether it is an object reference or a byref.
    pub fn is_managed_pointer(self) -> bool {
        self.scalar().is_some_and(Scalar::is_tracked)
    }
}
