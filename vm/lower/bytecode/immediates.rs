//! The immediates of each operation that has any, with the names and types that its row in `table`
//! gives. `immediates::Cast { row }.into()` is an [`Operator`].

use super::checks::{Bounding, Calculation, Confinement, Copied, Decision, Route, Routes, Width};
use super::encoding::{ArrayDimension, Combination, ReferenceUse, SizedAccess, VariableShape};
use super::op::Op;
use super::operator::{Immediates, NamedImmediates, Operator, unpack};
use super::shared_access::SharedAccess;
use super::signature::{Field, role_types};
use super::table::with_table;
use crate::runtime::{InitializerId, LongLiteralId, SiteId, StackOriginId};
use crate::vectors::KernelId;

macro_rules! define_struct {
    ($row:ident) => {};
    ($row:ident $($field:ident $name:ident: $ty:ty,)+) => {
        #[derive(Clone, Copy)]
        pub struct $row {
            $(pub $name: $ty,)+
        }

        impl From<$row> for Operator {
            fn from(named: $row) -> Self {
                let blank = Self { op: Op::$row, immediates: Immediates::default() };
                blank $(.with(Field::$field, named.$name))+
            }
        }

        impl NamedImmediates for $row {
            const OP: Op = Op::$row;

            fn unpack(immediates: Immediates) -> Self {
                Self { $($name: unpack(immediates, Field::$field),)+ }
            }
        }
    };
}

macro_rules! define_structs {
    ($($_section:ident { $(
        $(#[$_doc:meta])*
        $row:ident(
            $($_field:ident $_name:ident: $_role:ident $(<$_ty:ty>)?),*
            $(; $($field:ident $name:ident: $role:ident $(<$ty:ty>)?),+)?
        ) $_form:tt $_effects:tt;
    )* })*) => {$($(
        define_struct!($row $($($field $name: role_types::$role $(<$ty>)?,)+)?);
    )*)*};
}

with_table!(define_structs {});
