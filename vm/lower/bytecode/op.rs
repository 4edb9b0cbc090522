//! `Op`, which names an operation, and what lowering asks about one.

use super::bits::{Bits, Precision};
use super::catalog::with_every_op;
use super::effects::{Effects, Goes};
use super::families::with_families;
use super::signature::{Parameter, Role, Signature, rows};
use crate::types::Scalar;

macro_rules! define_op {
    ($($_section:ident { $($(#[$doc:meta])* $op:ident: $row:ident;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        pub enum Op {
            $($($(#[$doc])* $op,)*)*
        }

        impl Op {
            pub const COUNT: usize = [$($(Self::$op,)*)*].len();

            pub const fn signature(self) -> &'static Signature {
                match self {
                    $($(Self::$op => &rows::$row,)*)*
                }
            }
        }
    };
}

with_every_op!(define_op);

/// The operations that load, or store, a value of one width.
#[derive(Clone, Copy)]
pub struct Accessors {
    pub pointer: Op,
    pub frame: Op,
    pub fixed: Op,
    pub element: Op,
}

/// The operations that make one comparison.
#[derive(Clone, Copy)]
pub struct Test {
    pub value: Op,
    pub branch: Op,
}

macro_rules! define_family_methods {
    (
        binary { $(
            $binary:ident($b_left:ident: $b_left_ty:ty, $b_right:ident: $b_right_ty:ty)
            $b_result:expr;
        )* }
        checked_binary { $(
            $checked:ident($c_left:ident: $c_left_ty:ty, $c_right:ident: $c_right_ty:ty)
            $c_result:expr;
        )* }
        unary { $($unary:ident($u_value:ident: $u_ty:ty) $u_result:expr;)* }
        checked_unary { $($narrow:ident($n_value:ident: $n_ty:ty) $n_result:expr;)* }
        comparison { $(
            $test:ident $opposite:ident
            $mirror:ident($t_left:ident: $t_left_ty:ty, $t_right:ident: $t_right_ty:ty) $holds:expr;
        )* }
        load { $($load:ident $loaded:ty: $($load_scalars:ident)+;)* }
        store { $($store:ident $stored:ty: $($store_scalars:ident)+;)* }
    ) => { pastey::paste! { impl Op {
        /// Whether its result is a floating-point number that it has worked out.
        pub fn computes_float(self) -> bool {
            fn is_float<Operands, T: Bits>(_: fn(Operands) -> T) -> bool {
                T::PRECISION.is_some()
            }
            match self {
                $(Self::$binary | Self::[<$binary Imm>] => {
                    is_float(|($b_left, $b_right): ($b_left_ty, $b_right_ty)| $b_result)
                })*
                $(Self::$unary => is_float(|$u_value: $u_ty| $u_result),)*
                _ => false,
            }
        }

        /// `None` unless it has a `Constant` operand that is a floating-point number.
        pub const fn constant_precision(self) -> Option<Precision> {
            match self {
                $(Self::[<$binary Imm>] => <$b_right_ty>::PRECISION,)*
                $(Self::[<Is $test Imm>] | Self::[<If $test Imm>] => <$t_right_ty>::PRECISION,)*
                _ => None,
            }
        }

        /// The bytes that it reads or writes at its `Part` operand.
        pub const fn part_size(self) -> usize {
            match self {
                $(Self::[<LoadFrame $load>] => size_of::<$loaded>(),)*
                $(Self::[<StoreFrame $store>] => size_of::<$stored>(),)*
                _ => 0,
            }
        }

        /// The form whose last operand is a constant.
        pub const fn immediate_form(self) -> Option<Self> {
            Some(match self {
                $(Self::$binary => Self::[<$binary Imm>],)*
                $(Self::$checked => Self::[<$checked Imm>],)*
                $(Self::[<Is $test>] => Self::[<Is $test Imm>],)*
                $(Self::[<If $test>] => Self::[<If $test Imm>],)*
                $(Self::[<Store $store>] => Self::[<Store $store Imm>],)*
                $(Self::[<StoreElement $store>] => Self::[<StoreElement $store Imm>],)*
                _ => return None,
            })
        }

        /// The operation that gives the same result with its operands exchanged.
        pub const fn mirrored(self) -> Option<Self> {
            Some(match self {
                $(Self::[<Is $test>] => Self::[<Is $mirror>],)*
                $(Self::[<If $test>] => Self::[<If $mirror>],)*
                Self::AddI32 | Self::AddI64 | Self::MulI32 | Self::MulI64 => self,
                Self::And | Self::Or | Self::Xor => self,
                // Only the payload of a NaN could tell, and .NET does not promise which operand
                // gives it.
                Self::AddF32 | Self::AddF64 | Self::MulF32 | Self::MulF64 => self,
                _ => return None,
            })
        }

        /// The comparison that holds when this one does not.
        pub const fn opposite(self) -> Option<Self> {
            Some(match self {
                $(Self::[<Is $test>] => Self::[<Is $opposite>],)*
                $(Self::[<If $test>] => Self::[<If $opposite>],)*
                _ => return None,
            })
        }

        /// Both forms of the comparison that it makes.
        pub const fn test(self) -> Option<Test> {
            Some(match self {
                $(Self::[<Is $test>] | Self::[<If $test>] => {
                    Test { value: Self::[<Is $test>], branch: Self::[<If $test>] }
                })*
                _ => return None,
            })
        }

        /// The operations that `evaluate` knows.
        pub const CALCULATIONS: &[Self] = &[
            $(Self::$binary,)* $(Self::$checked,)* $(Self::$unary,)* $(Self::$narrow,)*
            $(Self::[<Is $test>], Self::[<If $test>],)*
        ];

        /// The result for constant operands, if the operation has one and does not throw.
        pub fn evaluate(self, operands: &[u64]) -> Option<u64> {
            match (self, operands) {
                $((Self::$binary, &[left, right]) => {
                    let $b_left = <$b_left_ty>::from_slot(left);
                    let $b_right = <$b_right_ty>::from_slot(right);
                    Some($b_result.to_slot())
                })*
                $((Self::$checked, &[left, right]) => {
                    let $c_left = <$c_left_ty>::from_slot(left);
                    let $c_right = <$c_right_ty>::from_slot(right);
                    $c_result.map(Bits::to_slot)
                })*
                $((Self::$unary, &[value]) => {
                    let $u_value = <$u_ty>::from_slot(value);
                    Some($u_result.to_slot())
                })*
                $((Self::$narrow, &[value]) => {
                    let $n_value = <$n_ty>::from_slot(value);
                    $n_result.map(Bits::to_slot)
                })*
                $((Self::[<Is $test>] | Self::[<If $test>], &[left, right]) => {
                    let $t_left = <$t_left_ty>::from_slot(left);
                    let $t_right = <$t_right_ty>::from_slot(right);
                    Some($holds.to_slot())
                })*
                _ => None,
            }
        }

        pub const fn loads(scalar: Scalar) -> Accessors {
            match scalar {
                $($(Scalar::$load_scalars)|+ => Accessors {
                    pointer: Self::[<Load $load>],
                    frame: Self::[<LoadFrame $load>],
                    fixed: Self::[<LoadStatic $load>],
                    element: Self::[<LoadElement $load>],
                },)*
            }
        }

        /// None of these has a write barrier.
        pub const fn stores(scalar: Scalar) -> Accessors {
            match scalar {
                $($(Scalar::$store_scalars)|+ => Accessors {
                    pointer: Self::[<Store $store>],
                    frame: Self::[<StoreFrame $store>],
                    fixed: Self::[<StoreStatic $store>],
                    element: Self::[<StoreElement $store>],
                },)*
            }
        }
    } } };
}

with_families!(define_family_methods {});

impl Op {
    pub const fn parameters(self) -> &'static [Parameter] {
        self.signature().parameters
    }

    /// The first of its operands that has the role.
    pub fn parameter(self, role: Role) -> Option<&'static Parameter> {
        self.parameters().iter().find(|own| own.role == role)
    }

    pub const fn effects(self) -> Effects {
        self.signature().effects
    }

    /// Whether its operands go to the callee's frame.
    pub const fn is_call(self) -> bool {
        matches!(self.effects().goes, Goes::Call | Goes::TailCall)
    }

    pub const fn is_return(self) -> bool {
        matches!(self.effects().goes, Goes::Return)
    }

    pub const fn is_branch(self) -> bool {
        matches!(self.effects().goes, Goes::Branch)
    }

    /// The operation that cuts an integer down to a small type.
    pub const fn narrowing(to: Scalar) -> Option<Self> {
        Some(match to {
            Scalar::I1 => Self::ToI8,
            Scalar::U1 => Self::ToU8,
            Scalar::I2 => Self::ToI16,
            Scalar::U2 => Self::ToU16,
            _ => return None,
        })
    }
}
