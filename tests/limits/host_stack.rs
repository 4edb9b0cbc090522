//! However a program runs, it takes little of the host's stack. `.ci/run` tries this with each form
//! of dispatch.

use cilvm::{Options, Program, Vm};

fn run_on_small_stack(methods: &str) -> i32 {
    let program = Program::from_text("subject.il", methods).unwrap();
    let run = move || {
        Vm::new(&program, Options::default())
            .unwrap()
            .run()
            .unwrap()
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(run)
        .unwrap()
        .join()
        .unwrap()
}

#[test]
fn a_long_loop() {
    let copies = "ldsfld valuetype Pair one stsfld valuetype Pair other ".repeat(20);
    let text = format!(
        ".class sealed Pair extends [mscorlib]System.ValueType {{ .size 24 }}
         .field static valuetype Pair one .field static valuetype Pair other
         .method static int32 Main() {{ .entrypoint .locals (int32 i)
           again: {copies} ldloc i ldc.i4.1 add dup stloc i ldc.i4 20000 blt again ldloc i ret }}"
    );
    assert_eq!(run_on_small_stack(&text), 20_000);
}

#[test]
fn code_with_no_jump_in_it() {
    let steps = "ldloc n ldloc n ldc.i4.1 shr xor ldloc n ldloc n ldc.i4.1 shr xor xor ldloc n add
        ldc.i4.1 add stloc n ";
    let text = format!(
        ".field static int32 start
         .method static int32 Main() {{ .entrypoint .locals (int32 n) ldsfld int32 start stloc n {}
           ldloc n ret }}",
        steps.repeat(10_000)
    );
    assert_eq!(run_on_small_stack(&text), 10_000);
}

#[test]
fn a_long_chain_of_returns() {
    let text = ".method static int32 Depth(int32) noinlining { ldarg.0 brtrue more ldc.i4.0 ret
                  more: ldarg.0 ldc.i4.1 sub call int32 Depth(int32) ldc.i4.1 add ret }
                .method static int32 Main() { .entrypoint ldc.i4 50000
                  call int32 Depth(int32) ret }";
    assert_eq!(run_on_small_stack(text), 50_000);
}
