//! What an operation can take and give: the types of lanes, and how a frame holds each value.

use bytemuck::Pod;

use crate::memory::Window;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneType {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

impl LaneType {
    pub fn size(self) -> u32 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }
}

/// The type of a parameter or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub lane: LaneType,
    /// The bytes of a vector, and zero for a number.
    pub width: u32,
}

impl Shape {
    pub const fn scalar(lane: LaneType) -> Self {
        Self { lane, width: 0 }
    }

    pub fn lane_count(self) -> u32 {
        self.width / self.lane.size()
    }
}

pub trait Operand: Copy {
    const SHAPE: Shape;

    fn read(from: Window) -> Self;
    fn write(self, to: Window);
}

pub trait Lane: Operand + Pod + PartialOrd + Default {
    /// As many as fill 16 bytes.
    type Half: Pod;

    /// The low bits.
    fn of_bits(bits: u64) -> Self;
    fn bits(self) -> u64;

    #[inline(always)]
    fn mask(is_set: bool) -> Self {
        Self::of_bits(if is_set { u64::MAX } else { 0 })
    }

    #[inline(always)]
    fn has_top_bit(self) -> bool {
        self.bits() >> (8 * size_of::<Self>() - 1) != 0
    }
}

/// `$unsigned` has its bits, and a slot holds it extended from `$held`.
macro_rules! lanes {
    ($($lane:ty: $name:ident, $unsigned:ty, $held:ty;)*) => {$(
        impl Operand for $lane {
            const SHAPE: Shape = Shape::scalar(LaneType::$name);

            #[inline(always)]
            fn read(from: Window) -> Self {
                from.read()
            }

            #[inline(always)]
            fn write(self, to: Window) {
                to.write(self.bits() as $held as i64);
            }
        }

        impl Lane for $lane {
            type Half = [$lane; 16 / size_of::<$lane>()];

            #[inline(always)]
            fn of_bits(bits: u64) -> Self {
                bytemuck::cast(bits as $unsigned)
            }

            #[inline(always)]
            fn bits(self) -> u64 {
                bytemuck::cast::<Self, $unsigned>(self) as u64
            }
        }
    )*};
}

lanes! {
    i8: I8, u8, i8;
    u8: U8, u8, u8;
    i16: I16, u16, i16;
    u16: U16, u16, u16;
    i32: I32, u32, i32;
    u32: U32, u32, i32;
    i64: I64, u64, i64;
    u64: U64, u64, i64;
    f32: F32, u32, u32;
    f64: F64, u64, i64;
}

impl Operand for bool {
    const SHAPE: Shape = u8::SHAPE;

    fn read(from: Window) -> Self {
        u8::read(from) != 0
    }

    #[inline(always)]
    fn write(self, to: Window) {
        u8::from(self).write(to);
    }
}
