//! Work that would take hours, in one call or one load, and that the time limit has to end.

use std::time::Duration;

use cilvm::{ErrorKind, Options, Program, Vm};

use crate::{main_with, many, repeated, run_with, string_of};

#[track_caller]
fn assert_times_out(text: &str) {
    let outcome = run_with(Options::default().timeout(Duration::from_millis(300)), text);
    assert_eq!(
        outcome.map_err(|error| error.kind().clone()),
        Err(ErrorKind::Timeout)
    );
}

const CONCAT: &str = "call string string::Concat(string, string)\n";

#[test]
fn a_search_that_ignores_case() {
    let text = string_of('a', 2_000_000);
    let wanted = format!("{} ldstr \"b\" {CONCAT}", string_of('a', 1_000_000));
    let search = "ldc.i4.5 call instance int32 string::IndexOf(string,
        valuetype [mscorlib]System.StringComparison)";
    assert_times_out(&main_with(&format!(
        "{text} {wanted} {search} call void [mscorlib]System.Console::Write(int32)"
    )));
}

#[test]
fn a_search_whose_bytes_match_only_between_characters() {
    let text = string_of('\u{6100}', 2_000_000);
    let wanted = string_of('a', 1_000_000);
    let search = "ldc.i4.4 call instance int32 string::IndexOf(string,
        valuetype [mscorlib]System.StringComparison)";
    assert_times_out(&main_with(&format!("{text} {wanted} {search} pop")));
}

#[test]
fn a_search_for_any_of_very_many_characters_needs_no_limit() {
    let text = string_of('a', 2_000_000);
    let set = string_of('b', 2_000_000);
    let search =
        "call instance char[] string::ToCharArray() call instance int32 string::IndexOfAny(char[])";
    let text = main_with(&format!(
        "{text} {set} {search} call void [mscorlib]System.Console::Write(int32)"
    ));
    assert_eq!(run_with(Options::default(), &text).unwrap(), "-1");
}

#[test]
fn large_calls_in_a_loop() {
    let calls = [
        "ldloc s callvirt instance string string::ToUpperInvariant() pop",
        "call class [mscorlib]System.Text.Encoding [mscorlib]System.Text.Encoding::get_UTF8()
         ldloc s
         callvirt instance uint8[] [mscorlib]System.Text.Encoding::GetBytes(string) pop",
        "ldloc s callvirt instance int32 object::GetHashCode() pop",
        "ldloc s call instance char[] string::ToCharArray()
         call void [mscorlib]System.Array::Sort<char>(!!0[])",
        "ldloc s conv.u ldc.i4 12 add dup ldc.i4.2 add ldc.i4 39000000 cpblk",
    ];
    for call in calls {
        let body = format!(
            ".locals (string pinned s) {} stloc s {}",
            string_of('é', 20_000_000),
            repeated(1 << 30, call)
        );
        assert_times_out(&main_with(&body));
    }
}

#[test]
fn large_copies_with_no_jump_between_them() {
    let big = ".class sequential Big extends [mscorlib]System.ValueType { .size 3000000 }
        .field static valuetype Big big";
    for copy in [
        "ldsflda valuetype Big big initobj Big\n",
        "ldsflda valuetype Big big ldc.i4.1 ldc.i4 3000000 initblk\n",
    ] {
        assert_times_out(&format!(
            "{big} {}",
            main_with(&repeated(1 << 30, &copy.repeat(10_000)))
        ));
    }
}

#[test]
fn generic_methods_that_multiply() {
    let calls = many(2, |n| {
        format!("ldarg n ldc.i4.1 sub call void Go<class W{n}`1<!!0>>(int32)\n")
    });
    let go =
        format!(".method static void Go<T>(int32 n) {{ ldarg n brfalse Done {calls} Done: ret }}");
    assert_times_out(&format!(
        ".class W0`1<T> {{}} .class W1`1<T> {{}} {go} {}",
        main_with("ldc.i4 100 call void Go<int32>(int32)")
    ));
}

#[test]
fn one_method_that_is_slow_to_lower() {
    // Each call has to be compared with each overload.
    let overloads = many(30_000, |n| {
        format!(".class T{n} {{}} .method static void F(class T{n} x) {{ ret }}\n")
    });
    assert_times_out(&(overloads + &main_with(&"ldnull call void F(class T0)\n".repeat(300_000))));
}

#[test]
fn the_time_may_run_out_at_any_stage_of_lowering() {
    let pair = ".class Pair extends [mscorlib]System.ValueType { .field public int32 x
        .field public int32 y }";
    let copy = "ldsfld valuetype Pair p stloc a ldloca a ldc.i4.1 stfld int32 Pair::y ldloc a
        stsfld valuetype Pair p\n";
    let main = main_with(&format!(".locals (valuetype Pair a) {}", copy.repeat(1500)));
    let text = format!("{pair} .field static valuetype Pair p {main}");
    let program = Program::from_text("stages.il", &text).unwrap();
    let mut limit = Duration::from_micros(500);
    while let Err(error) = Vm::new(&program, Options::default().timeout(limit))
        .unwrap()
        .run()
    {
        assert_eq!(*error.kind(), ErrorKind::Timeout);
        limit = limit.mul_f64(1.03);
    }
}

#[test]
fn reading() {
    let build = |limit| {
        Program::builder()
            .text("long.il", &main_with(&"nop\n".repeat(10_000)))
            .timeout(limit)
            .build()
    };
    build(Duration::from_secs(3600)).unwrap();
    assert_eq!(
        *build(Duration::from_nanos(1)).unwrap_err().kind(),
        ErrorKind::Timeout
    );
}
