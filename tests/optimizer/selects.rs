//! Branches that become selects, and calls that never return.

use crate::subject::Subject;

/// Adds up what `chosen` makes of each odd number below the argument, and the even ones as they are.
fn sum_with_odd(chosen: &str) -> Subject {
    let body = format!(
        ".locals init (int32 sum, int32 term)
        again: ldarg.0 ldc.i4.1 sub dup starg 0 stloc term
        ldarg.0 ldc.i4.1 and brfalse even {chosen} stloc term
        even: ldloc sum ldloc term add stloc sum ldarg.0 brtrue again ldloc sum ret"
    );
    Subject::new("int32", &body)
}

#[test]
fn a_branch_that_chooses_a_number_becomes_a_select() {
    sum_with_odd("ldarg.0 ldc.i4 10 mul")
        .has(1, "Select")
        .gives("ldc.i4.4", 42);
}

#[test]
fn a_way_that_may_throw_stays_behind_its_branch() {
    sum_with_odd("ldc.i4 30 ldarg.0 div")
        .has(0, "Select")
        .gives("ldc.i4.4", 42);
}

#[test]
fn nothing_follows_a_call_of_a_method_that_only_throws() {
    let refuse = ".method static void Refuse() noinlining {
        newobj instance void [mscorlib]System.FormatException::.ctor() throw }";
    Subject::new(
        "int32",
        "ldarg.0 brtrue fine call void Refuse() fine: ldarg.0 ret",
    )
    .beside(refuse)
    .has(1, "Unreachable")
    .gives("ldc.i4.2", 2)
    .fails("ldc.i4.0", "FormatException");
}
