//! Branches and the order of blocks.

use crate::subject::Subject;

#[test]
fn a_loop_has_its_test_at_the_bottom() {
    let body =
        "again: ldarg.0 ldc.i4 10 bge done ldarg.0 ldc.i4.3 add starg 0 br again done: ldarg.0 ret";
    Subject::new("int32", body)
        .has(0, "Jump")
        .gives("ldc.i4.0", 12)
        .gives("ldc.i4 11", 11);
}

#[test]
fn a_loop_that_a_branch_enters_at_its_test_needs_no_jump() {
    let body = "ldarg.1 brtrue test ldc.i4.0 ret
                again: ldarg.0 ldc.i4.3 add starg 0 test: ldarg.0 ldc.i4 10 blt again
                ldarg.0 ldarg.1 mul ldarg.1 mul ldarg.1 xor ldarg.1 xor ret";
    Subject::new("int32, int32", body)
        .has(0, "Jump")
        .gives("ldc.i4.0 ldc.i4.1", 12);
}

#[test]
fn a_comparison_and_the_branch_on_it_become_one() {
    let body = "ldarg.0 ldarg.1 clt ldc.i4.0 ceq brfalse less ldarg.1 ret less: ldarg.0 ret";
    Subject::new("int32, int32", body)
        .becomes("IfLt Return Return")
        .gives("ldc.i4.4 ldc.i4.2", 2);
}

#[test]
fn a_branch_on_a_constant_is_decided() {
    Subject::new("", "ldc.i4.1 brtrue yes ldnull throw yes: ldc.i4.2 ret")
        .becomes("Const Return")
        .gives("", 2);
}

#[test]
fn code_that_throws_comes_last() {
    Subject::new(
        "object",
        "ldarg.0 brfalse fine ldarg.0 throw fine: ldc.i4.2 ret",
    )
    .becomes("IfNeImm Const Return Throw");
}
