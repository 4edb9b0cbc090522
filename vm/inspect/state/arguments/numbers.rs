//! Fits numbers, `bool`s, `char`s and enums. Nothing is cut off: the only change to a value is the
//! rounding of a `float64` to a `float32`.

use std::ops::RangeInclusive;

use super::fit::{Conversion, Fit, Mismatch};
use super::fitter::{Fitted, Fitter};
use super::image::{Image, Spot};
use crate::inspect::state::decoding::{number_from_bytes, number_type};
use crate::inspect::state::value::Value;
use crate::metadata::Primitive;
use crate::types::{Scalar, TypeId};

/// A number as some type holds it.
struct Converted {
    bits: u64,
    conversion: Conversion,
}

enum Refusal {
    WrongType,
    OutOfRange,
    Inexact,
}

impl Fitter<'_> {
    pub(super) fn fit_number(
        &mut self,
        value: &Value,
        ty: TypeId,
        scalar: Scalar,
        spot: Spot,
    ) -> Fitted {
        let is_enum = self.types().underlying(ty)? != ty;
        let is_pointer = self.types().class_of(ty).is_none();
        let target = if is_pointer {
            Primitive::U
        } else {
            number_type(self.types(), ty, scalar)
        };
        let converted = match value {
            Value::Literal(names) | Value::String(names) if is_enum => Ok(Converted {
                bits: self.members_called(ty, names)?,
                conversion: Conversion::ToEnum,
            }),
            _ => convert(value, target),
        };
        let converted = converted.map_err(|refusal| self.refuse(refusal, value, ty))?;
        spot.write(&converted.bits.to_le_bytes()[..scalar.size() as usize]);
        let least = match (is_enum, is_pointer) {
            (true, _) => Conversion::ToEnum,
            (_, true) if !matches!(value, Value::Native(_)) => Conversion::Narrowed(u32::MAX),
            _ => Conversion::None,
        };
        Ok(Fit::converted(converted.conversion.max(least)))
    }

    /// The value as a number of the primitive type `ty`.
    pub(super) fn number_as(&mut self, value: &Value, ty: TypeId) -> Result<Value, Mismatch> {
        let mut image = Image::zeroed(self.size_of(ty)?);
        self.fit(value, ty, image.at(0))?;
        // A `Value::Native` counts as signed.
        let primitive = match ty.primitive() {
            Some(Primitive::U) | None => Primitive::U8,
            Some(other) => other,
        };
        Ok(number_from_bytes(primitive, &image.bytes))
    }

    /// The bits of the enum's members that `names` lists, with `,` or `|` between them.
    fn members_called(&mut self, ty: TypeId, names: &str) -> Result<u64, Mismatch> {
        let types = &*self.types();
        let fields = (0..).map_while(|number| types.literal_field(ty, number));
        let members: Vec<_> = fields.map(|field| types.field_declaration(field)).collect();
        let mut bits = 0;
        for name in names.split([',', '|']).map(str::trim) {
            let member = members.iter().find(|member| *member.name == *name);
            let Some(constant) = member.and_then(|member| member.integer_constant()) else {
                let reason = format!("`{}` has no member `{name}`", types.display(ty));
                let known = members.iter().map(|member| &*member.name);
                return Err(Mismatch::new(reason).suggesting(name, known));
            };
            bits |= constant as u64;
        }
        Ok(bits)
    }

    fn refuse(&mut self, refusal: Refusal, value: &Value, ty: TypeId) -> Mismatch {
        let name = self.types().display(ty);
        match refusal {
            Refusal::WrongType => self.wrong_type(value, ty),
            Refusal::OutOfRange => Mismatch::new(format!("{value} is out of range for `{name}`")),
            Refusal::Inexact => Mismatch::new(format!("`{name}` cannot hold {value} exactly"))
                .with_help(format!("pass {value}.0 to have it rounded")),
        }
    }
}

fn convert(value: &Value, target: Primitive) -> Result<Converted, Refusal> {
    let source = value.primitive().ok_or(Refusal::WrongType)?;
    if let Some(float) = value.float() {
        return convert_float(value, float, target);
    }
    let integer = value.integer().ok_or(Refusal::WrongType)?;
    let conversion = match (source, target) {
        _ if source == target => Conversion::None,
        // A `Value::Native` is only bits, and stands for either.
        (Primitive::I, Primitive::U) => Conversion::Widened(0),
        (Primitive::Char | Primitive::Bool, Primitive::R4 | Primitive::R8) => {
            return Err(Refusal::WrongType);
        }
        (_, Primitive::R4 | Primitive::R8) => return integer_to_float(integer, target),
        _ => {
            let (Some(own), Some(wanted)) = (range_of(source), range_of(target)) else {
                return Err(Refusal::WrongType);
            };
            if !wanted.contains(&integer) {
                return Err(Refusal::OutOfRange);
            }
            integer_conversion(&own, &wanted, target)
        }
    };
    Ok(Converted {
        bits: integer as u64,
        conversion,
    })
}

fn convert_float(value: &Value, float: f64, target: Primitive) -> Result<Converted, Refusal> {
    let (bits, conversion) = match (value, target) {
        (Value::F32(single), Primitive::R4) => (single.to_bits().into(), Conversion::None),
        (Value::F32(_), Primitive::R8) => (float.to_bits(), Conversion::Widened(0)),
        (_, Primitive::R8) => (float.to_bits(), Conversion::None),
        (_, Primitive::R4) => {
            let single = float as f32;
            if single.is_finite() != float.is_finite() || (single == 0.0) != (float == 0.0) {
                return Err(Refusal::OutOfRange);
            }
            (single.to_bits().into(), Conversion::Narrowed(0))
        }
        _ => return Err(Refusal::WrongType),
    };
    Ok(Converted { bits, conversion })
}

fn integer_to_float(integer: i128, target: Primitive) -> Result<Converted, Refusal> {
    let single = integer as f32;
    let double = integer as f64;
    match target {
        Primitive::R8 if double as i128 == integer => Ok(Converted {
            bits: double.to_bits(),
            conversion: Conversion::IntegerToFloat(0),
        }),
        Primitive::R4 if single as i128 == integer => Ok(Converted {
            bits: single.to_bits().into(),
            conversion: Conversion::IntegerToFloat(1),
        }),
        _ => Err(Refusal::Inexact),
    }
}

/// The nearest size is best, then a fixed size, then a sign. A `char` is the last choice.
fn integer_conversion(
    own: &RangeInclusive<i128>,
    wanted: &RangeInclusive<i128>,
    target: Primitive,
) -> Conversion {
    let size = target.fixed_size().unwrap_or(size_of::<u64>()) as u32;
    let is_native = target.fixed_size().is_none();
    let is_unsigned = *wanted.start() == 0;
    let rank_within_size = 2 * u32::from(is_native) + u32::from(is_unsigned);
    if target == Primitive::Char {
        Conversion::Narrowed(u32::MAX)
    } else if includes(wanted, own) {
        Conversion::Widened(4 * size + rank_within_size)
    } else {
        Conversion::Narrowed(4 * (8 - size) + rank_within_size)
    }
}

fn includes(outer: &RangeInclusive<i128>, inner: &RangeInclusive<i128>) -> bool {
    outer.contains(inner.start()) && outer.contains(inner.end())
}

/// `None` for all but the integers and `char`.
fn range_of(ty: Primitive) -> Option<RangeInclusive<i128>> {
    Some(match ty {
        Primitive::I1 => i8::MIN.into()..=i8::MAX.into(),
        Primitive::U1 => 0..=u8::MAX.into(),
        Primitive::I2 => i16::MIN.into()..=i16::MAX.into(),
        Primitive::U2 | Primitive::Char => 0..=u16::MAX.into(),
        Primitive::I4 => i32::MIN.into()..=i32::MAX.into(),
        Primitive::U4 => 0..=u32::MAX.into(),
        Primitive::I8 | Primitive::I => i64::MIN.into()..=i64::MAX.into(),
        Primitive::U8 | Primitive::U => 0..=u64::MAX.into(),
        _ => return None,
    })
}

/// A type for the values of two different ones. `None` unless both are numbers.
pub(super) fn common_number_type(first: Primitive, second: Primitive) -> Option<Primitive> {
    let is_number = |ty| range_of(ty).is_some() || matches!(ty, Primitive::R4 | Primitive::R8);
    match (range_of(first), range_of(second)) {
        _ if first == Primitive::Char || second == Primitive::Char => None,
        (Some(own), Some(other)) if includes(&own, &other) => Some(first),
        (Some(own), Some(other)) if includes(&other, &own) => Some(second),
        (Some(_), Some(_)) => Some(Primitive::I8),
        _ => (is_number(first) && is_number(second)).then_some(Primitive::R8),
    }
}
