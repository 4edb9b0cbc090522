//! Calls that are inlined or made direct.

use crate::subject::Subject;

const DIVIDE: &str = ".method static int32 Divide(int32) { ldc.i4 12 ldarg.0 div ret }";

#[test]
fn an_inlined_method_is_still_in_the_stack_trace() {
    let subject = Subject::new("int32", "ldarg.0 call int32 Divide(int32) ret").beside(DIVIDE);
    subject
        .has(0, "Call")
        .gives("ldc.i4.4", 3)
        .fails("ldc.i4.0", "Divide(");
}

#[test]
fn a_longer_method_is_inlined_only_in_a_loop() {
    let long = format!(
        ".method static int32 Long(int32) {{ ldarg.0 {} ret }}",
        "ldarg.0 add ".repeat(30)
    );
    let call = "ldarg.0 call int32 Long(int32) starg 0";
    Subject::new("int32", &format!("{call} ldarg.0 ret"))
        .beside(&long)
        .has(1, "Call");
    let looping = format!("again: {call} ldarg.0 ldc.i4 100 blt again ldarg.0 ret");
    Subject::new("int32", &looping)
        .beside(&long)
        .has(0, "Call")
        .gives("ldc.i4.1", 31 * 31);
}

#[test]
fn a_call_on_a_sealed_type_is_direct() {
    let class = |sealed| {
        format!(
            ".class {sealed} Shape {{ .method public virtual int32 Sides() {{ ldc.i4.3 ret }} }}"
        )
    };
    let subject = || {
        Subject::new(
            "class Shape",
            "ldarg.0 callvirt instance int32 Shape::Sides() ret",
        )
    };
    subject().beside(&class("")).has(1, "CallVirtual");
    subject()
        .beside(&class("sealed"))
        .becomes("NullCheck Const Return")
        .fails("ldnull", "NullReferenceException");
}
