//! The register bytecode: its instruction format, and what lowering needs to know of each
//! operation.

mod effects;
mod signature;
mod table;

pub use effects::{Effects, Goes, Keeps, Reads, Throws, Writes};
pub use signature::{Field, Parameter, Role};
pub(crate) use table::with_operations;

use crate::types::Scalar;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(8))]
pub struct Instruction {
    pub op: Op,
    /// Set by the loop, where it takes an operand from the previous instruction without a look at
    /// the frame.
    pub is_carried_into: bool,
    pub a: u32,
    pub b: u32,
    pub c: u32,
    pub d: u32,
    pub e: u32,
}

/// With the handler that the loop keeps beside it. Jumps and code positions count bytes, which
/// saves a shift.
pub const INSTRUCTION_SIZE: u32 = size_of::<Instruction>() as u32 + 8;

/// The most instructions that are executed in a row without a jump, call or return, at each of
/// which the loop can look at how deep the host's stack is.
pub const MAX_STRAIGHT: usize = 128;

impl Instruction {
    pub const fn new(op: Op) -> Self {
        Self {
            op,
            is_carried_into: false,
            a: 0,
            b: 0,
            c: 0,
            d: 0,
            e: 0,
        }
    }

    #[inline(always)]
    pub const fn immediate(&self) -> u64 {
        self.d as u64 | (self.e as u64) << 32
    }

    pub const fn with_immediate(self, value: u64) -> Self {
        Self {
            d: value as u32,
            e: (value >> 32) as u32,
            ..self
        }
    }

    pub const fn field(&self, field: Field) -> u64 {
        match field {
            Field::A => self.a as u64,
            Field::B => self.b as u64,
            Field::C => self.c as u64,
            Field::D => self.d as u64,
            Field::E => self.e as u64,
            Field::DE => self.immediate(),
        }
    }

    /// The slot in which it leaves a result of one word.
    pub fn result(&self) -> Option<u32> {
        let first = self.op.parameters().first()?;
        matches!(first.role, Role::Output | Role::Pointer).then_some(self.a)
    }

    /// How many instructions away its target is, if it has one.
    pub fn distance(&self) -> Option<isize> {
        let first = self.op.parameters().first()?;
        (first.role == Role::Target).then_some(self.a as i32 as isize / INSTRUCTION_SIZE as isize)
    }
}

/// A value as a slot holds it.
pub trait Bits: Copy {
    /// The width of a floating-point type, and zero for any other.
    const FLOAT_BITS: u32;

    fn from_slot(bits: u64) -> Self;
    fn to_slot(self) -> u64;
}

macro_rules! bits {
    ($($ty:ty, $float_bits:literal: |$bits:ident| $from:expr, |$value:ident| $to:expr;)*) => {$(
        impl Bits for $ty {
            const FLOAT_BITS: u32 = $float_bits;

            #[inline(always)]
            fn from_slot($bits: u64) -> Self {
                $from
            }

            #[inline(always)]
            fn to_slot(self) -> u64 {
                let $value = self;
                $to
            }
        }
    )*};
}

bits! {
    bool, 0: |bits| bits as u8 != 0, |value| u64::from(value);
    i32, 0: |bits| bits as i32, |value| i64::from(value) as u64;
    u32, 0: |bits| bits as u32, |value| i64::from(value as i32) as u64;
    i64, 0: |bits| bits as i64, |value| value as u64;
    u64, 0: |bits| bits, |value| value;
    f32, 32: |bits| f32::from_bits(bits as u32), |value| u64::from(value.to_bits());
    f64, 64: |bits| f64::from_bits(bits), |value| value.to_bits();
}

/// The ways to reach a value of one width.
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

macro_rules! define_operations {
    (
        binary { $($binary:ident($bb:ident: $bbt:ty, $bc:ident: $bct:ty) $be:expr;)* }
        checked_binary { $($checked:ident($cb:ident: $cbt:ty, $cc:ident: $cct:ty) $ce:expr;)* }
        unary { $($unary:ident($ub:ident: $ubt:ty) $ue:expr;)* }
        checked_unary { $($narrow:ident($nb:ident: $nbt:ty) $ne:expr;)* }
        comparison { $($test:ident $opposite:ident $mirror:ident($tb:ident: $tbt:ty, $tc:ident: $tct:ty) $te:expr;)* }
        load { $($load:ident $_loaded:ty: $($loads:ident)+;)* }
        store { $($store:ident $_stored:ty: $($stores:ident)+;)* }
        handled { $($(#[$handled_doc:meta])* $handled:ident $_hp:tt $_hf:literal $_he:tt;)* }
        slow { $($(#[$slow_doc:meta])* $slow:ident $_sp:tt $_sf:literal $_se:tt;)* }
    ) => { pastey::paste! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        pub enum Op {
            $($binary, [<$binary Imm>],)*
            $($checked, [<$checked Imm>],)*
            $($unary,)*
            $($narrow,)*
            $([<Is $test>], [<Is $test Imm>], [<If $test>], [<If $test Imm>],)*
            $([<Load $load>], [<LoadFrame $load>], [<LoadStatic $load>], [<LoadElement $load>],)*
            $([<Store $store>], [<StoreFrame $store>], [<StoreStatic $store>], [<StoreElement $store>],)*
            $([<Store $store Imm>], [<StoreElement $store Imm>],)*
            $($(#[$handled_doc])* $handled,)*
            $($(#[$slow_doc])* $slow,)*
        }

        impl Op {
            /// Whether its result is a floating-point number that it has worked out.
            pub fn computes_float(self) -> bool {
                fn is_float<Operands, T: Bits>(_: fn(Operands) -> T) -> bool {
                    T::FLOAT_BITS != 0
                }
                match self {
                    $(Self::$binary | Self::[<$binary Imm>] => is_float(|($bb, $bc): ($bbt, $bct)| $be),)*
                    $(Self::$unary => is_float(|$ub: $ubt| $ue),)*
                    _ => false,
                }
            }

            /// The form whose last operand is a constant.
            pub const fn immediate_form(self) -> Option<Self> {
                Some(match self {
                    $(Self::$binary => Self::[<$binary Imm>],)*
                    $(Self::$checked => Self::[<$checked Imm>],)*
                    $(Self::[<Is $test>] => Self::[<Is $test Imm>], Self::[<If $test>] => Self::[<If $test Imm>],)*
                    $(Self::[<Store $store>] => Self::[<Store $store Imm>],)*
                    $(Self::[<StoreElement $store>] => Self::[<StoreElement $store Imm>],)*
                    _ => return None,
                })
            }

            /// The operation that gives the same result with its operands exchanged.
            pub const fn mirrored(self) -> Option<Self> {
                Some(match self {
                    $(Self::[<Is $test>] => Self::[<Is $mirror>], Self::[<If $test>] => Self::[<If $mirror>],)*
                    Self::AddI32 | Self::AddI64 | Self::MulI32 | Self::MulI64 | Self::And | Self::Or | Self::Xor => self,
                    // Only the payload of a NaN could tell, and .NET does not promise which operand
                    // gives it.
                    Self::AddF32 | Self::AddF64 | Self::MulF32 | Self::MulF64 => self,
                    _ => return None,
                })
            }

            /// The comparison that holds when this one does not.
            pub const fn opposite(self) -> Option<Self> {
                Some(match self {
                    $(Self::[<Is $test>] => Self::[<Is $opposite>], Self::[<If $test>] => Self::[<If $opposite>],)*
                    _ => return None,
                })
            }

            pub const fn test(self) -> Option<Test> {
                Some(match self {
                    $(Self::[<Is $test>] | Self::[<If $test>] => {
                        Test { value: Self::[<Is $test>], branch: Self::[<If $test>] }
                    })*
                    _ => return None,
                })
            }

            /// The result for constant operands, if the operation has one and does not throw.
            pub fn evaluate(self, operands: &[u64]) -> Option<u64> {
                match (self, operands) {
                    $((Self::$binary, &[b, c]) => {
                        let $bb = <$bbt>::from_slot(b);
                        let $bc = <$bct>::from_slot(c);
                        Some($be.to_slot())
                    })*
                    $((Self::$checked, &[b, c]) => {
                        let $cb = <$cbt>::from_slot(b);
                        let $cc = <$cct>::from_slot(c);
                        $ce.map(Bits::to_slot)
                    })*
                    $((Self::$unary, &[b]) => {
                        let $ub = <$ubt>::from_slot(b);
                        Some($ue.to_slot())
                    })*
                    $((Self::$narrow, &[b]) => {
                        let $nb = <$nbt>::from_slot(b);
                        $ne.map(Bits::to_slot)
                    })*
                    $((Self::[<Is $test>] | Self::[<If $test>], &[b, c]) => {
                        let $tb = <$tbt>::from_slot(b);
                        let $tc = <$tct>::from_slot(c);
                        Some($te.to_slot())
                    })*
                    _ => None,
                }
            }

            pub const fn loads(scalar: Scalar) -> Accessors {
                match scalar {
                    $($(Scalar::$loads)|+ => Accessors {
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
                    $($(Scalar::$stores)|+ => Accessors {
                        pointer: Self::[<Store $store>],
                        frame: Self::[<StoreFrame $store>],
                        fixed: Self::[<StoreStatic $store>],
                        element: Self::[<StoreElement $store>],
                    },)*
                }
            }
        }
    } };
}

with_operations!(define_operations);

impl Op {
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
