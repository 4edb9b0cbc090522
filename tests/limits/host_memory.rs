//! What a program can make the host keep outside its heap.

use cilvm::{Error, Options};

use crate::{assert_refused, main_with, many, repeated, run, run_with, string_of};

const REFUSAL: &str = "types, code and records take over 256 MiB";

fn run_in_small_heap(text: &str) -> Result<String, Error> {
    run_with(Options::default().max_heap(64 << 20), text)
}

#[test]
fn interned_text() {
    // The host keeps a copy of each text, and this one string of 2 MiB has a new text every time.
    let run_at = |count| {
        let change = "ldloc s conv.u ldc.i4 12 add ldloc i stind.i4 ldloc s
            call string string::Intern(string) pop";
        let body = format!(
            ".locals (string pinned s) {} stloc s {}",
            string_of('a', 1 << 20),
            repeated(count, change)
        );
        run_in_small_heap(&main_with(&body))
    };
    run_at(120).unwrap();
    assert_refused(run_at(128), REFUSAL);
}

#[test]
fn layouts() {
    // Each instance has a million references, whose offsets take 4 MB.
    let run_at = |count| {
        let wrapper = |name: &str, inner: &str, count| {
            let fields = many(count, |n| format!(".field {inner} f{n}\n"));
            format!(".class {name} extends [mscorlib]System.ValueType {{ {fields} }}")
        };
        let structs = wrapper("Row", "object", 1000) + &wrapper("Grid`1<T>", "valuetype Row", 1000);
        let uses = many(count, |n| {
            format!("sizeof valuetype Grid`1<int32{}> pop\n", "[]".repeat(n))
        });
        run_in_small_heap(&(structs + &main_with(&uses)))
    };
    run_at(10).unwrap();
    assert_refused(run_at(70), REFUSAL);
}

#[test]
fn code() {
    // Each instance of the method has a root map of a million entries.
    let run_at = |count| {
        let fields = many(10_000, |n| format!(".field object f{n}\n"));
        let body = format!(
            "ldsfld valuetype Wide wide {} stsfld valuetype Wide wide",
            "call void F() ".repeat(100)
        );
        let calls = many(count, |n| {
            format!("call void G<int32{}>()\n", "[]".repeat(n))
        });
        run_in_small_heap(&format!(
            ".class Wide extends [mscorlib]System.ValueType {{ {fields} }}
             .field static valuetype Wide wide
             .method static void F() noinlining {{ ret }}
               .method static void G<T>() noinlining {{ {body} ret }} {}",
            main_with(&calls)
        ))
    };
    run_at(4).unwrap();
    assert_refused(run_at(40), REFUSAL);
}

#[test]
fn requests_to_finalize() {
    let run_at = |count| {
        let class = ".class C { .method public instance void .ctor() { ret }
            .method family virtual instance void Finalize() { ret } }";
        let again = repeated(
            count,
            "dup call void [mscorlib]System.GC::ReRegisterForFinalize(object)",
        );
        run_in_small_heap(&format!(
            "{class} {}",
            main_with(&format!("newobj instance void C::.ctor() {again} pop"))
        ))
    };
    run_at(100_000).unwrap();
    assert_refused(run_at(1 << 30), REFUSAL);
}

#[test]
fn findings_with_deep_stacks() {
    // Each of the findings has a stack of 100,000 frames.
    let found_at = |count| {
        let faults = "ldloca n ldc.i4.8 add ldind.i4 pop\n".repeat(count);
        let deep = format!(
            ".method static void Deep(int32 depth) noinlining {{ .locals (int32 n)
             ldarg depth brtrue Deeper {faults} ret
               Deeper: ldarg depth ldc.i4.1 sub call void Deep(int32) ret }}"
        );
        let text = deep + &main_with("ldc.i4 99998 call void Deep(int32)");
        let options = Options::default()
            .check(true)
            .keep_going(true)
            .max_stack(64 << 20);
        run_with(options, &text).unwrap_err().diagnostics().len()
    };
    assert_eq!(found_at(40), 40);
    assert_eq!(found_at(100), 41);
}

#[test]
fn a_message_is_cut_short() {
    let message = |length| {
        let fail = "call void [mscorlib]System.Environment::FailFast(string)";
        let error = run(&main_with(&(string_of('x', length) + fail))).unwrap_err();
        error.diagnostics()[0].message.clone()
    };
    assert!(message(60_000).ends_with(&"x".repeat(60_000)));
    assert_eq!(message(10_000_000).len(), (64 << 10) + " ...".len());
}

#[test]
fn a_stack_trace_is_cut_short() {
    let lines_at = |depth: usize| {
        let name = "M".repeat(4000);
        let deep = format!(
            ".method static void {name}(int32 n) noinlining {{
               ldarg n brtrue Deeper call string [mscorlib]System.Environment::get_StackTrace()
               call void [mscorlib]System.Console::Write(string) ret
               Deeper: ldarg n ldc.i4.1 sub call void {name}(int32) ret }}"
        );
        let main = main_with(&format!("ldc.i4 {} call void {name}(int32)", depth - 1));
        let trace = run(&(deep + &main)).unwrap();
        (trace.matches("(Int32 n)").count(), trace.ends_with("..."))
    };
    assert_eq!(lines_at(4000), (4000, false));
    assert!(matches!(lines_at(100_000), (4000..4200, true)));
}
