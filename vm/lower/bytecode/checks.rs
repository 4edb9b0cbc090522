//! The immediates of `check`'s operations for bounds and for unwritten bits.

use super::encoding::Encoding;
use super::op::Op;
use crate::runtime::SiteId;
use crate::types::Scalar;

/// Declares an enum that an instruction holds as its number.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$variant_doc])* $variant,)* }

        impl Encoding for $name {
            #[inline(always)]
            fn encode(self) -> u64 {
                self as u64
            }

            #[inline(always)]
            fn decode(bits: u64) -> Self {
                const ALL: &[$name] = &[$($name::$variant),*];
                ALL[(bits as usize).min(ALL.len() - 1)]
            }
        }
    };
}

numbered! {
    /// What a pointer is held to from now on.
    Confinement {
        /// A fixed buffer or an inline array that a later field follows.
        Buffer,
        Span,
        Static,
        StaticReference,
        /// A static struct with references, which .NET keeps in a box.
        MovableStatic,
        ConstantData,
    }
}

numbered! {
    /// What a value is about to decide.
    Decision {
        Branch,
        Address,
        Length,
        /// Whatever a native makes of it, such as the program's output.
        Output,
    }
}

numbered! {
    Copied {
        Struct,
        /// Bytes that .NET copies with its write barrier.
        Bytes,
        RawBytes,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounding {
    pub confinement: Confinement,
    pub site: Option<SiteId>,
}

impl Encoding for Bounding {
    #[inline(always)]
    fn encode(self) -> u64 {
        u64::from(SiteId::encode(self.site)) << 3 | self.confinement.encode()
    }

    #[inline(always)]
    fn decode(bits: u64) -> Self {
        Self {
            confinement: Confinement::decode(bits & 7),
            site: SiteId::decode((bits >> 3) as u32),
        }
    }
}

/// One of `Op::CALCULATIONS`, in a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calculation(u8);

impl Calculation {
    pub fn of(op: Op) -> Option<Self> {
        const { assert!(Op::CALCULATIONS.len() <= 256) };
        let index = Op::CALCULATIONS.iter().position(|&own| own == op)?;
        Some(Self(index as u8))
    }

    pub fn op(self) -> Op {
        Op::CALCULATIONS[usize::from(self.0) % Op::CALCULATIONS.len()]
    }
}

impl Encoding for Calculation {
    #[inline(always)]
    fn encode(self) -> u64 {
        self.0.into()
    }

    #[inline(always)]
    fn decode(bits: u64) -> Self {
        Self(bits as u8)
    }
}

/// The bytes of a scalar, and how a slot holds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Width {
    pub size: u8,
    pub is_signed: bool,
}

impl Width {
    pub const SLOT: Self = Self::of(Scalar::I8);

    pub const fn of(scalar: Scalar) -> Self {
        Self {
            size: scalar.size() as u8,
            is_signed: matches!(scalar, Scalar::I1 | Scalar::I2 | Scalar::I4),
        }
    }

    /// The low bytes of `bits`, as a slot holds them.
    pub fn extend(self, bits: u64) -> u64 {
        let spare = 64 - 8 * u32::from(self.size.clamp(1, 8));
        if self.is_signed {
            ((bits << spare).cast_signed() >> spare).cast_unsigned()
        } else {
            bits << spare >> spare
        }
    }
}

impl Encoding for Width {
    #[inline(always)]
    fn encode(self) -> u64 {
        u64::from(self.is_signed) << 8 | u64::from(self.size)
    }

    #[inline(always)]
    fn decode(bits: u64) -> Self {
        Self {
            size: bits as u8,
            is_signed: bits >> 8 != 0,
        }
    }
}

/// How to get from an operand to some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// They lie in the operand's own variable. Otherwise that is a pointer to them.
    pub is_in_frame: bool,
    pub offset: u16,
}

impl Route {
    pub const MAX_OFFSET: u32 = 0x7FFF;
}

impl Encoding for Route {
    #[inline(always)]
    fn encode(self) -> u64 {
        u64::from(self.offset) << 1 | u64::from(self.is_in_frame)
    }

    #[inline(always)]
    fn decode(bits: u64) -> Self {
        Self {
            is_in_frame: bits & 1 != 0,
            offset: bits as u16 >> 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Routes {
    pub to: Route,
    pub from: Route,
}

impl Encoding for Routes {
    #[inline(always)]
    fn encode(self) -> u64 {
        self.to.encode() << 16 | self.from.encode()
    }

    #[inline(always)]
    fn decode(bits: u64) -> Self {
        Self {
            to: Route::decode(bits >> 16),
            from: Route::decode(bits),
        }
    }
}
