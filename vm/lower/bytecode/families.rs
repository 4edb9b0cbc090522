//! The operations that come in regular families: arithmetic, comparisons, loads and stores.
//!
//! A row gives all that sets one member apart, its behaviour included, so that the interpreter and
//! constant folding cannot disagree. The operands and effects that a family shares are in `table`.

/// Hands the families to the macro `$next`, after any arguments.
macro_rules! with_families {
    ($next:path { $($arguments:tt)* }) => { $next! {
        $($arguments)*
        // Each also has an `Imm` form, whose `right` is a constant.
        binary {
            AddI32(left: i32, right: i32) left.wrapping_add(right);
            SubI32(left: i32, right: i32) left.wrapping_sub(right);
            MulI32(left: i32, right: i32) left.wrapping_mul(right);
            ShlI32(left: i32, right: u32) left.wrapping_shl(right);
            ShrI32(left: i32, right: u32) left.wrapping_shr(right);
            ShrU32(left: u32, right: u32) left.wrapping_shr(right);
            AddI64(left: i64, right: i64) left.wrapping_add(right);
            SubI64(left: i64, right: i64) left.wrapping_sub(right);
            MulI64(left: i64, right: i64) left.wrapping_mul(right);
            ShlI64(left: i64, right: u32) left.wrapping_shl(right);
            ShrI64(left: i64, right: u32) left.wrapping_shr(right);
            ShrU64(left: u64, right: u32) left.wrapping_shr(right);
            RotateI32(left: i32, right: u32) left.rotate_left(right);
            RotateI64(left: i64, right: u32) left.rotate_left(right);
            MulHighU64(left: u64, right: u64) left.carrying_mul(right, 0).1;
            And(left: u64, right: u64) left & right;
            Or(left: u64, right: u64) left | right;
            Xor(left: u64, right: u64) left ^ right;
            AddF32(left: f32, right: f32) left + right;
            SubF32(left: f32, right: f32) left - right;
            MulF32(left: f32, right: f32) left * right;
            DivF32(left: f32, right: f32) left / right;
            RemF32(left: f32, right: f32) $crate::lower::bytecode::remainder(left.into(), right.into()) as f32;
            AddF64(left: f64, right: f64) left + right;
            SubF64(left: f64, right: f64) left - right;
            MulF64(left: f64, right: f64) left * right;
            DivF64(left: f64, right: f64) left / right;
            RemF64(left: f64, right: f64) $crate::lower::bytecode::remainder(left, right);
        }
        // As `binary`, but `None` throws.
        checked_binary {
            DivI32(left: i32, right: i32) left.checked_div(right);
            DivU32(left: u32, right: u32) left.checked_div(right);
            RemI32(left: i32, right: i32) left.checked_rem(right);
            RemU32(left: u32, right: u32) left.checked_rem(right);
            DivI64(left: i64, right: i64) left.checked_div(right);
            DivU64(left: u64, right: u64) left.checked_div(right);
            RemI64(left: i64, right: i64) left.checked_rem(right);
            RemU64(left: u64, right: u64) left.checked_rem(right);
            CheckedAddI32(left: i32, right: i32) left.checked_add(right);
            CheckedAddU32(left: u32, right: u32) left.checked_add(right);
            CheckedSubI32(left: i32, right: i32) left.checked_sub(right);
            CheckedSubU32(left: u32, right: u32) left.checked_sub(right);
            CheckedMulI32(left: i32, right: i32) left.checked_mul(right);
            CheckedMulU32(left: u32, right: u32) left.checked_mul(right);
            CheckedAddI64(left: i64, right: i64) left.checked_add(right);
            CheckedAddU64(left: u64, right: u64) left.checked_add(right);
            CheckedSubI64(left: i64, right: i64) left.checked_sub(right);
            CheckedSubU64(left: u64, right: u64) left.checked_sub(right);
            CheckedMulI64(left: i64, right: i64) left.checked_mul(right);
            CheckedMulU64(left: u64, right: u64) left.checked_mul(right);
        }
        // Rust's float-to-integer casts saturate, as .NET's do.
        unary {
            NegI32(value: i32) value.wrapping_neg();
            NegI64(value: i64) value.wrapping_neg();
            NegF32(value: f32) -value;
            NegF64(value: f64) -value;
            Not(value: u64) !value;
            ToI8(value: i64) i64::from(value as i8);
            ToU8(value: i64) i64::from(value as u8);
            ToI16(value: i64) i64::from(value as i16);
            ToU16(value: i64) i64::from(value as u16);
            ToI32(value: i32) value;
            ToU32(value: u32) u64::from(value);
            I64ToF32(value: i64) value as f32;
            I64ToF64(value: i64) value as f64;
            U64ToF32(value: u64) value as f32;
            U64ToF64(value: u64) value as f64;
            F32ToF64(value: f32) f64::from(value);
            F64ToF32(value: f64) value as f32;
            F64ToI32(value: f64) value as i32;
            F64ToU32(value: f64) value as u32;
            F64ToI64(value: f64) value as i64;
            F64ToU64(value: f64) value as u64;
            Sqrt(value: f64) value.sqrt();
            Abs(value: f64) value.abs();
            Floor(value: f64) value.floor();
            Ceiling(value: f64) value.ceil();
            PopCount(value: u64) value.count_ones();
            LeadingZeros(value: u64) value.leading_zeros();
            TrailingZeros(value: u64) value.trailing_zeros();
        }
        // As `unary`, but `None` throws `OverflowException`.
        checked_unary {
            CheckedToI8(value: i64) i8::try_from(value).ok().map(i64::from);
            CheckedToU8(value: i64) u8::try_from(value).ok().map(i64::from);
            CheckedToI16(value: i64) i16::try_from(value).ok().map(i64::from);
            CheckedToU16(value: i64) u16::try_from(value).ok().map(i64::from);
            CheckedToI32(value: i64) i32::try_from(value).ok();
            CheckedToU32(value: i64) u32::try_from(value).ok();
            CheckedSign(value: i64) u64::try_from(value).ok();
            CheckedF64ToI64(value: f64)
                (i64::MIN as f64..-(i64::MIN as f64)).contains(&value).then_some(value as i64);
            CheckedF64ToU64(value: f64)
                (value > -1.0 && value < u64::MAX as f64).then_some(value as u64);
            CheckedFiniteF32(value: f32) value.is_finite().then_some(value);
            CheckedFiniteF64(value: f64) value.is_finite().then_some(value);
        }
        // The test, the one that holds when it does not, and the one with its operands exchanged.
        // Each has the forms `Is`, which gives the answer, and `If`, which jumps, with their `Imm`
        // forms.
        comparison {
            Eq Ne Eq(left: u64, right: u64) left == right;
            Ne Eq Ne(left: u64, right: u64) left != right;
            Lt Ge Gt(left: i64, right: i64) left < right;
            Le Gt Ge(left: i64, right: i64) left <= right;
            Gt Le Lt(left: i64, right: i64) left > right;
            Ge Lt Le(left: i64, right: i64) left >= right;
            LtU GeU GtU(left: u64, right: u64) left < right;
            LeU GtU GeU(left: u64, right: u64) left <= right;
            GtU LeU LtU(left: u64, right: u64) left > right;
            GeU LtU LeU(left: u64, right: u64) left >= right;
            EqF32 NeF32 EqF32(left: f32, right: f32) left == right;
            NeF32 EqF32 NeF32(left: f32, right: f32) left != right;
            LtF32 GeUF32 GtF32(left: f32, right: f32) left < right;
            LeF32 GtUF32 GeF32(left: f32, right: f32) left <= right;
            GtF32 LeUF32 LtF32(left: f32, right: f32) left > right;
            GeF32 LtUF32 LeF32(left: f32, right: f32) left >= right;
            LtUF32 GeF32 GtUF32(left: f32, right: f32) !left.ge(&right);
            LeUF32 GtF32 GeUF32(left: f32, right: f32) !left.gt(&right);
            GtUF32 LeF32 LtUF32(left: f32, right: f32) !left.le(&right);
            GeUF32 LtF32 LeUF32(left: f32, right: f32) !left.lt(&right);
            EqF64 NeF64 EqF64(left: f64, right: f64) left == right;
            NeF64 EqF64 NeF64(left: f64, right: f64) left != right;
            LtF64 GeUF64 GtF64(left: f64, right: f64) left < right;
            LeF64 GtUF64 GeF64(left: f64, right: f64) left <= right;
            GtF64 LeUF64 LtF64(left: f64, right: f64) left > right;
            GeF64 LtUF64 LeF64(left: f64, right: f64) left >= right;
            LtUF64 GeF64 GtUF64(left: f64, right: f64) !left.ge(&right);
            LeUF64 GtF64 GeUF64(left: f64, right: f64) !left.gt(&right);
            GtUF64 LeF64 LtUF64(left: f64, right: f64) !left.le(&right);
            GeUF64 LtF64 LeUF64(left: f64, right: f64) !left.lt(&right);
        }
        // What is read, and the scalars that are read so. Each has the forms `Load`, which goes
        // through a pointer, `LoadFrame`, `LoadStatic` and `LoadElement`.
        load {
            I8 i8: I1;
            U8 u8: U1;
            I16 i16: I2;
            U16 u16: U2;
            I32 i32: I4;
            U32 u32: R4;
            I64 i64: I8 R8 Reference ByRef;
        }
        // Each has four forms, as a load has. `Store` and `StoreElement` also have `Imm` forms,
        // whose value is a constant.
        store {
            I8 u8: I1 U1;
            I16 u16: I2 U2;
            I32 u32: I4 R4;
            I64 u64: I8 R8 Reference ByRef;
        }
    } };
}

pub(crate) use with_families;
