//! Propagation, dead code, coalescing, split structs and delayed steps.

use crate::subject::{Subject, THREE_INTS};

#[test]
fn constants_and_copies_are_propagated() {
    let body =
        ".locals (int32 a, int32 b) ldc.i4.6 stloc a ldloc a stloc b ldloc b ldc.i4.7 mul ret";
    Subject::new("", body).becomes("Const Return").gives("", 42);
}

#[test]
fn a_division_that_must_throw_is_not_folded() {
    Subject::new("", "ldc.i4.1 ldc.i4.0 div ret").fails("", "DivideByZeroException");
}

#[test]
fn unsigned_division_by_a_power_of_two_is_a_shift_or_a_mask() {
    let body = "ldarg.0 ldc.i4.8 div.un ldarg.0 ldc.i4.8 rem.un add ret";
    Subject::new("int32", body)
        .becomes("ShrU32Imm AndImm AddI32 Return")
        .gives("ldc.i4.m1", 0x1FFF_FFFF + 7);
    Subject::new("int32", "ldarg.0 ldc.i4 0x80000000 rem.un ret").gives("ldc.i4.m1", i32::MAX);
    Subject::new("int32", "ldarg.0 ldc.i4.8 div ret").gives("ldc.i4.m1", 0);
}

#[test]
fn a_division_by_one_goes() {
    let body = "ldarg.0 conv.i ldc.i4.1 div conv.i4 ldc.i4.1 div ret";
    Subject::new("int32", body)
        .has(0, "DivI64Imm")
        .has(0, "DivI32Imm")
        .gives("ldc.i4 0x80000000", i32::MIN);
}

#[test]
fn a_literal_needs_no_null_check_and_other_constants_do() {
    let call = "callvirt instance int32 Other::Seven() ret";
    let seven = ".class Other { .method instance int32 Seven() { ldc.i4.7 ret } }";
    Subject::new("", &format!(r#"ldstr "a" {call}"#))
        .beside(seven)
        .becomes("Const Return")
        .gives("", 7);
    Subject::new("", &format!("ldnull {call}"))
        .beside(seven)
        .fails("", "NullReferenceException");
}

#[test]
fn a_dead_store_goes_and_what_can_throw_stays() {
    let body =
        ".locals (int32 a) ldarg.0 ldc.i4.1 add stloc a ldc.i4.1 ldarg.0 div stloc a ldarg.0 ret";
    Subject::new("int32", body)
        .has(0, "AddI32Imm")
        .fails("ldc.i4.0", "DivideByZeroException");
}

#[test]
fn a_result_is_written_straight_to_its_variable() {
    let body = "again: ldarg.0 ldc.i4.3 add starg 0 ldarg.0 ldc.i4 10 blt again ldarg.0 ret";
    Subject::new("int32", body)
        .has(0, "Move")
        .gives("ldc.i4.0", 12);
}

const FILL_PAIR: &str = ".locals init (valuetype Pair p)
    ldloca p ldarg.0 stfld int32 Pair::x ldloca p ldc.i4.2 stfld int32 Pair::y";

#[test]
fn a_small_struct_is_split_into_slots() {
    let body =
        format!("{FILL_PAIR} ldloc p ldfld int32 Pair::x ldloca p ldfld int32 Pair::y add ret");
    Subject::new("int32", &body)
        .becomes("AddI32Imm Return")
        .gives("ldc.i4.5", 7);
}

#[test]
fn a_struct_whose_address_escapes_stays_whole() {
    let body = format!(
        "{FILL_PAIR} ldloca p call void Clear(valuetype Pair&) ldloc p ldfld int32 Pair::x ret"
    );
    let clear =
        ".method static void Clear(valuetype Pair&) noinlining { ldarg.0 initobj Pair ret }";
    Subject::new("int32", &body)
        .beside(clear)
        .gives("ldc.i4.5", 0);
}

const TAKE_NEXT: &str = "ldarg.0 ldarg.1 dup ldc.i4.1 add starg 1 ldelem.i4";

#[test]
fn a_step_waits_for_the_use_of_the_old_value() {
    let body =
        format!("again: {TAKE_NEXT} brtrue done ldarg.1 ldc.i4.3 blt again done: ldarg.1 ret");
    Subject::new("int32[], int32", &body)
        .has(0, "Move")
        .gives(&format!("{THREE_INTS} ldc.i4.0"), 3);
}

#[test]
fn a_handler_sees_the_step() {
    let body = format!(
        ".try {{ {TAKE_NEXT} pop leave done }} catch object {{ pop leave done }} done: ldarg.1 ret"
    );
    Subject::new("int32[], int32", &body).gives(&format!("{THREE_INTS} ldc.i4.3"), 4);
}
