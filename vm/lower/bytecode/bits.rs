//! Values as frame slots hold them.
//!
//! A slot has 8 bytes. An `int32` is kept sign-extended, so that both integer widths share
//! comparisons and bitwise operations.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    Single,
    Double,
}

/// A type whose values fit a slot.
pub trait Bits: Copy {
    /// `None` unless it is a floating-point type.
    const PRECISION: Option<Precision>;

    fn from_slot(bits: u64) -> Self;
    fn to_slot(self) -> u64;
}

macro_rules! bits {
    ($($ty:ty, $precision:expr, |$bits:ident| $from:expr, |$value:ident| $to:expr;)*) => {$(
        impl Bits for $ty {
            const PRECISION: Option<Precision> = $precision;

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
    bool, None, |bits| bits as u8 != 0, |value| u64::from(value);
    i32, None, |bits| bits as i32, |value| value as u64;
    u32, None, |bits| bits as u32, |value| value as i32 as u64;
    i64, None, |bits| bits as i64, |value| value as u64;
    u64, None, |bits| bits, |value| value;
    f32, Some(Precision::Single), |bits| f32::from_bits(bits as u32),
        |value| u64::from(value.to_bits());
    f64, Some(Precision::Double), |bits| f64::from_bits(bits), |value| value.to_bits();
}
