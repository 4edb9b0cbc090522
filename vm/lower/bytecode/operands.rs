//! A view of each operation's operands, with the names and types that its row in `table` gives.
//!
//! `let operands::Cast { object, row } = instruction.operands();` reads an instruction, and
//! `operands::Cast { object, row }.into()` makes one. The members of a family share a view.
// Every row gets the same items, whether or not a given one is used.
#![allow(dead_code)]

use super::checks::{Bounding, Calculation, Confinement, Copied, Decision, Route, Routes, Width};
use super::encoding::{
    ArrayDimension, Combination, Encoding, ReferenceUse, SizedAccess, VariableShape,
};
use super::instruction::{Instruction, View};
use super::op::Op;
use super::operand::{Encoded, encoded};
use super::shared_access::SharedAccess;
use super::signature::{Field, Signature, role_types, rows};
use super::table::with_table;
use crate::runtime::{InitializerId, LongLiteralId, SiteId, StackOriginId};
use crate::vectors::KernelId;

macro_rules! define_view {
    ($(#[$doc:meta])* $row:ident $($field:ident $name:ident: $ty:ty,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $row {
            $(pub $name: $ty,)*
        }

        impl $row {$(
            #[inline(always)]
            pub fn $name(instruction: &Instruction) -> Encoded<'_, $ty> {
                encoded!(instruction, $field)
            }
        )*}

        impl View for $row {
            const SIGNATURE: &'static Signature = &rows::$row;

            #[inline]
            fn read(_instruction: &Instruction) -> Self {
                Self { $($name: Self::$name(_instruction).get(),)* }
            }

            #[inline]
            fn write(self, _instruction: &mut Instruction) {
                $(_instruction.set_field(Field::$field, self.$name.encode());)*
            }
        }
    };
}

macro_rules! define_views {
    ($($section:ident { $(
        $(#[$doc:meta])*
        $row:ident(
            $($field:ident $name:ident: $role:ident $(<$ty:ty>)?),*
            $(; $($imm_field:ident $imm_name:ident: $imm_role:ident $(<$imm_ty:ty>)?),+)?
        ) $_form:tt $_effects:tt;
    )* })*) => {$($(
        define_view! {
            $(#[$doc])*
            $row
            $($field $name: role_types::$role $(<$ty>)?,)*
            $($($imm_field $imm_name: role_types::$imm_role $(<$imm_ty>)?,)+)?
        }
        define_conversion!($section $row);
    )*)*};
}

macro_rules! define_conversion {
    // A family's view does not say which member is meant.
    (shared $row:ident) => {};
    ($_section:ident $row:ident) => {
        impl From<$row> for Instruction {
            #[inline]
            fn from(operands: $row) -> Self {
                Self::with_operands(Op::$row, operands)
            }
        }
    };
}

with_table!(define_views {});
