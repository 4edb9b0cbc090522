//! Labels, variables and exception clauses.

use pretty_assertions::assert_eq;

use super::{body, body_of, listing};
use crate::metadata::ClauseKind;

fn clauses(code: &str) -> Vec<String> {
    let describe = |kind: &ClauseKind| match kind {
        ClauseKind::Catch(ty) => format!("catch {ty}"),
        other => format!("{other:?}"),
    };
    body(code)
        .clauses
        .iter()
        .map(|it| format!("{:?} {} {:?}", it.protected, describe(&it.kind), it.handler))
        .collect()
}

#[test]
fn labels_become_positions() {
    let body = body("add: br 'the end' switch (add, 'the end',) switch () blt.s add 'the end':");
    assert_eq!(
        listing(&body),
        "Branch(4) Switch([0, 4]) Switch([]) BranchIf(Less, 0)"
    );
}

#[test]
fn numeric_targets_count_encoded_bytes() {
    let code = "br.s 13 ldc.i8 1 ldloc 0 switch (0, -28) br -5";
    assert_eq!(
        listing(&body(code)),
        "Branch(3) LoadI8(1) LoadLocal(0) Switch([4, 0]) Branch(4)"
    );
}

#[test]
fn a_branch_into_an_instruction_is_left_for_the_runtime_to_refuse() {
    assert_eq!(listing(&body("br.s 1 ldc.i4 0")), "Invalid LoadI4(0)");
}

#[test]
fn named_arguments_count_this() {
    let code = "(int32 a, int32, int32 'value') { ldarg a ldarga.s value }";
    assert_eq!(
        listing(&body_of(&format!(".class C {{ .method void M{code} }}"))),
        "LoadArgument(1) LoadArgumentAddress(3)"
    );
    assert_eq!(
        listing(&body_of(&format!(".method void M{code}"))),
        "LoadArgument(0) LoadArgumentAddress(2)"
    );
    assert_eq!(
        listing(&body_of(".class C { .method void M(int32) { starg A_1 } }")),
        "StoreArgument(1)"
    );
}

#[test]
fn blocks_have_their_own_locals() {
    let body = body(
        ".locals (int32 a)
         { .locals ([1] bool a) ldloc a }
         { .locals ([1] bool b, [3] int8& pinned c) ldloc b ldloc a }
         .locals init (string) ldloc V_4 ldloc late .locals (char late)",
    );
    assert_eq!(
        listing(&body),
        "LoadLocal(1) LoadLocal(1) LoadLocal(0) LoadLocal(4) LoadLocal(5)"
    );
    let types: Vec<_> = body
        .locals
        .iter()
        .map(|local| local.ty.to_string())
        .collect();
    assert_eq!(types, ["int32", "bool", "int32", "int8&", "string", "char"]);
    assert!(body.zeroes_locals && body.locals[3].is_pinned && !body.locals[0].is_pinned);
}

#[test]
fn locals_are_zeroed_only_on_request() {
    assert!(!body(".locals (int32 a) ret").zeroes_locals);
    assert!(body(".zeroinit ret").zeroes_locals);
}

#[test]
fn try_blocks_end_inner_first() {
    let code = ".try { .try { nop } fault { nop } }
        catch [mscorlib]E { nop } catch object { nop } finally: ret";
    assert_eq!(
        clauses(code),
        [
            "0..1 Fault 1..2",
            "0..2 catch E 2..3",
            "0..2 catch object 3..4"
        ]
    );
}

#[test]
fn filters_come_in_every_form() {
    for code in [
        ".try { nop } filter { nop } { nop }",
        ".try { nop } filter { nop } catch { nop }",
        ".try { nop } filter { nop } handler h to e h: nop e:",
        "t: nop f: nop h: nop e: .try t to f filter f handler h to e",
        "nop nop nop .try 0 to 1 filter 1 handler 2 to 3",
    ] {
        assert_eq!(clauses(code), ["0..1 Filter(1) 2..3"], "{code}");
    }
}

#[test]
fn clauses_by_label_are_put_inner_first() {
    let code = "a: nop b: nop c: nop d: nop e: nop f: nop g:
        .try a to b catch First handler b to f catch Second handler f to g
        .try b to d finally handler d to e";
    assert_eq!(
        clauses(code),
        [
            "1..3 Finally 3..4",
            "0..1 catch First 1..5",
            "0..1 catch Second 5..6"
        ]
    );
}
