//! Conversions that change nothing, and pairs of operations that one does.

use fastrand::Rng;

use crate::subject::Subject;

#[test]
fn two_shifts_that_make_a_rotation_become_one() {
    let shifts = |down| format!("ldarg.0 ldc.i4.5 shl ldarg.0 ldc.i4 {down} shr.un or ret");
    Subject::new("int32", &shifts(27))
        .becomes("RotateI32Imm Return")
        .gives("ldc.i4 0x88000001", 0x31);
    Subject::new("int32", &shifts(26))
        .has(0, "RotateI32Imm")
        .gives("ldc.i4 0x88000001", 0x22);
}

#[test]
fn a_conversion_goes_only_if_no_bit_that_matters_changes() {
    Subject::new("int32", "ldarg.0 ldc.i4 127 and conv.i1 ret")
        .becomes("AndImm Return")
        .gives("ldc.i4.m1", 127);
    Subject::new("int32", "ldarg.0 ldc.i4 255 and conv.i1 ret").gives("ldc.i4.m1", -1);
    Subject::new("int32", "ldarg.0 conv.u2 ldc.i4.1 add conv.u1 ret")
        .has(0, "ToU16")
        .gives("ldc.i4.m1", 0);
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

/// IL that pushes an `int64` if it `is_wide`, and otherwise an `int32`.
fn expression(random: &mut Rng, is_wide: bool, depth: u32) -> String {
    let width = if is_wide { 64 } else { 32 };
    let variable = if is_wide { "ldarg.1" } else { "ldarg.0" };
    let conversion = match is_wide {
        true => pick(random, &["conv.i8", "conv.u8"]),
        false => pick(
            random,
            &[
                "conv.i1", "conv.u1", "conv.i2", "conv.u2", "conv.i4", "conv.u4",
            ],
        ),
    };
    if depth == 0 {
        let constant = pick(
            random,
            &[0, 1, 8, 0x7F, 0xFF, 0x7FFF, 0xFFFF, i32::MAX, i32::MIN, -1],
        );
        let load = pick(random, &["i1", "u1", "i2", "u2", "i4", "u4"]);
        return match random.u32(..4) {
            0 => format!("ldc.i4 {constant} {conversion}"),
            1 => format!("ldloc bytes ldind.{load} {conversion}"),
            _ => variable.to_owned(),
        };
    }
    let (kind, is_other_wide, count) = (random.u32(..8), random.bool(), random.u32(..=width));
    let shift = pick(random, &["shl", "shr", "shr.un"]);
    let operation = pick(random, &["add", "sub", "mul", "and", "or", "xor"]);
    let label = random.u64(..);
    let mut part = |is_wide| {
        let less = random.u32(1..=2);
        expression(random, is_wide, depth.saturating_sub(less))
    };
    match kind {
        0 | 1 => format!("{} {conversion}", part(is_other_wide)),
        2 => format!("{} ldc.i4 {} {shift}", part(is_wide), count % width),
        3 => format!("{} {} ldc.i4 31 and {shift}", part(is_wide), part(false)),
        4 => format!(
            "{variable} ldc.i4 {count} shl {variable} ldc.i4 {} shr.un or",
            width - count
        ),
        5 => format!(
            "{} {} blt.un T{label} {} br E{label} T{label}: {} E{label}:",
            part(is_other_wide),
            part(is_other_wide),
            part(is_wide),
            part(is_wide)
        ),
        _ => format!("{} {} {operation}", part(is_wide), part(is_wide)),
    }
}

#[test]
fn random_loops_of_integer_arithmetic_give_what_they_give_unoptimised() {
    let mut random = Rng::with_seed(0);
    for _ in 0..1500 {
        let [narrow, stored] = [(); 2].map(|()| expression(&mut random, false, 4));
        let wide = expression(&mut random, true, 4);
        let store = pick(&mut random, &["i1", "i2", "i4"]);
        let body = format!(
            ".maxstack 16 .locals init (int32 round, int32 sum, native int bytes)
            ldc.i4.8 localloc stloc bytes ldloc bytes ldarg.1 stind.i8
            again: ldloc bytes {stored} stind.{store} {narrow} starg 0 {wide} starg 1
            ldloc sum ldc.i4 31 mul ldarg.0 add ldloc bytes ldind.i4 xor
            ldarg.1 conv.i4 add ldarg.1 ldc.i4 32 shr conv.i4 xor stloc sum
            ldloc round ldc.i4.1 add dup stloc round ldc.i4.4 blt again ldloc sum ret"
        );
        let arguments = format!("ldc.i4 {} ldc.i8 {}", random.i32(..), random.i64(..));
        let outcome = Subject::new("int32, int64", &body).outcome(&arguments);
        assert!(outcome.is_ok(), "{outcome:?} from {body}");
    }
}
