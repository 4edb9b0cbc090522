//! Superinstructions, and results that pass between operations in registers.

use std::fmt::Write;

use crate::{Subject, THREE_INTS};

const FILL: &str = ".locals init (int32 i)
    again: ldarg.0 ldloc i ldloc i stelem.i4 ldloc i ldc.i4.1 add stloc i ldloc i ldarg.1 blt again ldloc i ret";

#[test]
fn a_short_loop_is_one_dispatch() {
    let subject = Subject::new("int32[], int32", FILL);
    assert_eq!(
        subject.listing(true)[1..4],
        ["StoreElementI32", "+AddI32Imm", "+IfLt"]
    );
    assert!(
        subject
            .listing(false)
            .iter()
            .all(|operation| !operation.starts_with('+'))
    );
    subject
        .gives(&format!("{THREE_INTS} ldc.i4.3"), 3)
        .fails(&format!("{THREE_INTS} ldc.i4.4"), "IndexOutOfRange");
}

#[test]
fn a_fault_in_the_middle_of_a_run_is_at_its_own_instruction() {
    let subject = Subject::new(
        "int32[][]",
        "ldarg.0 ldc.i4.0 ldelem.ref\nldarg.0 ldlen ldelem.i4 ret",
    );
    subject.fails("ldc.i4.1 newarr int32[]", "subject.il:5:15");
}

#[test]
fn a_float_is_read_from_the_frame_after_a_jump() {
    let body = "ldarg.0 ldarg.0 mul starg 0 ldarg.1 brtrue join ldarg.0 ldc.r8 1 add starg 0
                join: ldarg.0 ldarg.0 add ldarg.0 add ldarg.0 add ldarg.0 add ldarg.0 add conv.i4 ret";
    Subject::new("float64, bool", body)
        .gives("ldc.r8 2 ldc.i4.1", 24)
        .gives("ldc.r8 2 ldc.i4.0", 30);
}

/// Each handler has a test of its own beside it. This one is for the choice of handlers.
#[test]
fn random_runs_of_operations_give_what_they_give_one_by_one() {
    let types = [
        ("int32", "i4", "add sub mul and or xor"),
        ("int64", "i8", "add sub mul xor"),
        ("float64", "r8", "add sub mul"),
        ("float32", "r4", "add sub mul"),
    ];
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (ty, suffix, operations) = types[seed as usize % 4];
        let operations: Vec<&str> = operations.split(' ').collect();
        let mut body = format!(
            ".locals init ({ty}, {ty}, {ty}, {ty}[] items) ldc.i4.4 newarr {ty} stloc items ldarg.0 conv.{suffix} stloc.0"
        );
        for step in 0..150 {
            let mut operand = || match random.u8(..4) {
                0 => format!("ldc.i4 {} conv.{suffix}", random.i8(-3..4)),
                1 => format!("ldloc items ldarg.0 ldelem.{suffix}"),
                _ => format!("ldloc {}", random.u8(..3)),
            };
            let left = operand();
            let right = operand();
            let third = operand();
            let mut operation = || operations[random.usize(..operations.len())];
            let value = format!("{left} {right} {} {third} {}", operation(), operation());
            let statement = match random.u8(..6) {
                0 => format!("ldloc items ldarg.0 {value} stelem.{suffix}"),
                1 => format!("{value} ldloc.0 blt skip{step} {left} stloc.1 skip{step}:"),
                // Through a byte, so that no float grows without bound.
                2 | 3 => format!(
                    "{value} conv.i8 conv.u1 conv.{suffix} stloc {}",
                    random.u8(..3)
                ),
                _ => format!("{value} stloc {}", random.u8(..3)),
            };
            write!(
                body,
                "\n{statement} ldarg.1 ldc.i4 31 mul ldloc {} conv.i4 add starg 1",
                step % 3
            )
            .unwrap();
        }
        let outcome = Subject::new("int32, int32", &format!("{body} ldarg.1 ret"))
            .outcome("ldc.i4.2 ldc.i4.1");
        assert!(outcome.is_ok(), "seed {seed}: {outcome:?}");
    }
}
