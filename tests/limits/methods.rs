//! The size of one method.

use cilvm::Options;

use crate::{assert_limit, assert_refused, main_with, many, run, run_with};

const PRINT: &str = "call void [mscorlib]System.Console::WriteLine(int32)";

#[test]
fn instructions() {
    assert_limit(1_000_000, "over 1000000 instructions", |count| {
        run(&main_with(&"nop ".repeat(count - 1)))
    });
}

#[test]
fn frame_size() {
    let run_at = |size: usize| {
        let big =
            format!(".class sequential Big extends [mscorlib]System.ValueType {{ .size {size} }}");
        let main =
            main_with(".locals (valuetype Big big) ldloca big conv.u conv.i4 call void Use(int32)");
        run(&format!(
            "{big} .method static void Use(int32 n) noinlining {{ ret }} {main}"
        ))
    };
    run_at((8 << 20) - 256).unwrap();
    assert_refused(run_at(8 << 20), "and the limit is 8388608");
}

#[test]
fn evaluation_stack() {
    let run_at = |depth| {
        run(&main_with(&format!(
            "{}{}",
            "ldc.i4.0 ".repeat(depth),
            "pop ".repeat(depth)
        )))
    };
    assert_limit(65_535, "beyond 65535 values", run_at);
}

#[test]
fn values_kept_across_calls() {
    let run_at = |calls: usize| {
        let body =
            "ldloc o ".repeat(10_000) + &"call void F() ".repeat(calls) + &"pop ".repeat(10_000);
        let text = main_with(&format!(".locals (object o) {body}"))
            + ".method static void F() noinlining { ret }";
        run_with(Options::default().optimize(false), &text)
    };
    assert_limit(500, "too many values stay on the evaluation stack", run_at);
}

#[test]
fn references_in_root_maps() {
    let run_at = |calls: usize| {
        let fields = many(10_000, |n| format!(".field object f{n}\n"));
        let body = format!(
            "ldsfld valuetype Wide wide {} stsfld valuetype Wide wide",
            "call void F() ".repeat(calls)
        );
        run(&format!(
            ".class Wide extends [mscorlib]System.ValueType {{ {fields} }}
             .field static valuetype Wide wide
             .method static void F() noinlining {{ ret }} {}",
            main_with(&body)
        ))
    };
    assert_limit(2_000, "more than 20000000 entries", run_at);
}

#[test]
fn instructions_in_protected_blocks() {
    // Each of the 1,000 clauses covers the `nop`s and the `leave`, and its handler is one
    // instruction more.
    let run_at = |length: usize| {
        let handlers = many(1000, |n| {
            format!("H{n}: leave Done E{n}: .try A to H0 catch object handler H{n} to E{n}\n")
        });
        run(&main_with(&format!(
            "A: {} leave Done {handlers} Done:",
            "nop ".repeat(length - 2)
        )))
    };
    assert_limit(10_000, "over 10000000 instructions in all", run_at);
}

#[test]
fn the_deepest_blocks_run() {
    let opening = ".try { ".repeat(1023);
    let closing = "} finally { ldloc n ldc.i4.1 add stloc n endfinally } ".repeat(1023);
    let body = format!(
        ".locals (int32 n) .try {{ {opening} ldnull throw {closing} }} catch object {{ leave Done }}
         Done: ldloc n {PRINT}"
    );
    assert_eq!(run(&main_with(&body)).unwrap(), "1023\n");
}

/// Following each local through each block would take gigabytes.
#[test]
fn very_many_locals_stay_live_across_very_many_blocks() {
    const COUNT: usize = 20_000;
    let stores = many(COUNT, |n| {
        format!(".locals (int64 v{n}) ldloc on brtrue L{n} ldc.i8 {n} stloc v{n} L{n}:\n")
    });
    let sum = many(COUNT, |n| format!("ldloc v{n} add\n"));
    let text = main_with(&format!(
        ".locals (bool on) ldsfld bool flag stloc on {stores} ldc.i8 0 {sum} conv.i4 {PRINT}"
    ));
    for options in [
        Options::default(),
        Options::default().check(true).gc_stress(true),
    ] {
        let printed = run_with(options, &format!(".field static bool flag {text}")).unwrap();
        assert_eq!(printed, format!("{}\n", COUNT * (COUNT - 1) / 2));
    }
}

#[test]
fn a_finally_can_have_very_many_ways_in_and_out() {
    let exits = |label: &str, exit: &str| {
        many(20_000, |n| {
            format!("ldloc n ldc.i4 {n} bne.un {label}{n} {exit} {label}{n}:\n")
        })
    };
    let leaves = exits("AfterLeave", "leave Done");
    let ends = exits("AfterEnd", "endfinally");
    let body = format!(
        ".locals (int32 n) ldsfld int32 start stloc n .try {{ {leaves} leave Done
         }} finally {{ {ends} endfinally }} Done: ldloc n {PRINT}"
    );
    assert_eq!(
        run(&format!(".field static int32 start {}", main_with(&body))).unwrap(),
        "0\n"
    );
}
