//! Inheritance, nesting and generics.

use cilvm::Options;

use crate::{assert_limit, assert_refused, main_with, many, run, run_with};

const STRUCT: &str = "extends [mscorlib]System.ValueType";

fn making(class: &str) -> String {
    main_with(&format!(
        "newobj instance void {class}::.ctor() castclass object
         callvirt instance string object::ToString() pop"
    ))
}

const CONSTRUCTOR: &str = "{ .method public instance void .ctor() { ret } }";

#[test]
fn base_classes() {
    let run_at = |bases: usize| {
        let chain = many(bases - 1, |n| {
            format!(".class C{n} extends C{} {CONSTRUCTOR}\n", n + 1)
        });
        run(&format!(
            "{chain} .class C{} {CONSTRUCTOR} {}",
            bases - 1,
            making("C0")
        ))
    };
    assert_limit(255, "more than 255 deep", run_at);
    assert_refused(run_at(20_000), "more than 255 deep");
}

#[test]
fn structs_in_structs() {
    let run_at = |depth: usize| {
        let chain = many(depth - 1, |n| {
            format!(
                ".class S{n} {STRUCT} {{ .field valuetype S{} inner }}\n",
                n + 1
            )
        });
        let last = format!(".class S{} {STRUCT} {{ .field object item }}", depth - 1);
        let body = ".locals (valuetype S0 s) ldloc s box S0
            callvirt instance int32 object::GetHashCode() pop";
        run_with(
            Options::default().check(true),
            &format!("{chain}{last}{}", main_with(body)),
        )
    };
    assert_limit(255, "more than 255 deep", run_at);
    assert_refused(run_at(20_000), "more than 255 deep");
}

#[test]
fn structs_in_structs_that_load_from_the_inside() {
    assert_limit(255, "more than 255 deep", |depth| {
        let chain = many(depth - 1, |n| {
            format!(
                ".class S{} {STRUCT} {{ .field valuetype S{n} inner }}\n",
                n + 1
            )
        });
        run(&format!(
            ".class S0 {STRUCT} {{}} {chain}{}",
            main_with(&many(depth, |n| format!("sizeof S{n} pop\n")))
        ))
    });
}

#[test]
fn interfaces_of_interfaces() {
    let run_at = |depth: usize| {
        let chain = many(depth - 1, |n| {
            format!(
                ".class interface abstract I{n} implements I{} {{}}\n",
                n + 1
            )
        });
        let last = format!(".class interface abstract I{} {{}}", depth - 1);
        run(&format!(
            "{chain}{last} .class C implements I0 {CONSTRUCTOR} {}",
            making("C")
        ))
    };
    assert_limit(255, "more than 255 deep", run_at);
    assert_refused(run_at(20_000), "more than 255 deep");
}

#[test]
fn interfaces_of_one_class() {
    assert_limit(10_000, "more than 10000 interfaces", |count| {
        let declared = many(count, |n| format!(".class interface abstract I{n} {{}}\n"));
        let names: Vec<String> = (0..count).map(|n| format!("I{n}")).collect();
        run(&format!(
            "{declared} .class C implements {} {CONSTRUCTOR} {}",
            names.join(","),
            making("C")
        ))
    });
}

/// Looking through every member for each would take minutes.
#[test]
fn a_class_can_have_very_many_overrides() {
    let declared = many(30_000, |n| {
        format!(".method public abstract virtual instance void M{n}() {{}}\n")
    });
    let bodies = many(30_000, |n| {
        format!(".method public virtual instance void X{n}() {{ .override I::M{n} ret }}\n")
    });
    let class = format!(
        ".class C implements I {{ {bodies} .method public instance void .ctor() {{ ret }} }}"
    );
    run(&format!(
        ".class interface abstract I {{ {declared} }} {class} {}",
        making("C")
    ))
    .unwrap();
}

#[test]
fn cycles() {
    let cycles = [
        format!(".class C extends C {CONSTRUCTOR}"),
        format!(".class B extends C {{}} .class C extends B {CONSTRUCTOR}"),
        format!(
            ".class interface abstract I implements I {{}} .class C implements I {CONSTRUCTOR}"
        ),
        format!(
            ".class S {STRUCT} {{ .field valuetype S a .field valuetype S b }}
             .class B {{ .field valuetype S s }} .class C extends B {CONSTRUCTOR}"
        ),
    ];
    for cycle in cycles {
        assert_refused(
            run(&(cycle + &making("C"))),
            "inherits from itself or contains itself",
        );
    }
}

#[test]
fn a_class_may_refer_to_itself() {
    let class = format!(
        ".class B`1<T> {{ .field class B`1<class B`1<!0>> next }}
         .class C extends class B`1<C> {CONSTRUCTOR}"
    );
    run(&(class + &making("C"))).unwrap();
}

#[test]
fn declarations_that_expand_without_end() {
    let endless = [
        ".class G`1<T> extends class G`1<class G`1<!0>> {}".to_owned(),
        ".class interface abstract I`1<T> implements class I`1<!0[]> {}
         .class G`1<T> implements class I`1<!0> {}"
            .into(),
        format!(
            ".class S`1<T> {STRUCT} {{ .field valuetype S`1<valuetype S`1<!0>> inner }}
             .class G`1<T> {{ .field valuetype S`1<!0> s }}"
        ),
    ];
    for declarations in endless {
        let text = format!(
            "{declarations} .class C extends class G`1<int32> {CONSTRUCTOR} {}",
            making("C")
        );
        assert_refused(run(&text), "System.TypeLoadException");
    }
}

/// Calls a generic method with `int32`, which calls itself so many times, each time with the next
/// type.
fn growing(next_type: &str, calls: usize) -> String {
    format!(
        ".class Pair`2<A, B> {{}}
         .class Grower`1<T> {{ .method public static void Go(int32 n) noinlining {{
           ldtoken !0 call class [mscorlib]System.Type [mscorlib]System.Type::GetTypeFromHandle(
             valuetype [mscorlib]System.RuntimeTypeHandle)
               callvirt instance string object::ToString() pop
           ldarg n brfalse Done ldarg n ldc.i4.1 sub
             call void class Grower`1<{next_type}>::Go(int32) Done: ret }} }}
         {}",
        main_with(&format!(
            "ldc.i4 {calls} call void class Grower`1<int32>::Go(int32)"
        ))
    )
}

#[test]
fn depth_of_a_generic_type() {
    // The last call's method names the type after its own, and `Grower` is a level too.
    assert_limit(256, "a type may nest 256 deep", |depth| {
        run(&growing("!0[]", depth - 3))
    });
}

#[test]
fn parts_of_a_generic_type() {
    let doublings_within_the_limit = 10_000_usize.ilog2() as usize - 2;
    assert_limit(doublings_within_the_limit, "have 10000 parts", |calls| {
        run(&growing("class Pair`2<!0, !0>", calls))
    });
}

#[test]
fn size_of_a_type() {
    assert_limit(134_217_720, "larger than 134217720 bytes", |size| {
        run(&format!(
            ".class sequential S {STRUCT} {{ .size {size} }} {}",
            main_with("sizeof S pop")
        ))
    });
}

#[test]
fn size_of_an_array_element() {
    assert_limit(65_535, "too large", |size| {
        run(&format!(
            ".class sequential S {STRUCT} {{ .size {size} }} {}",
            main_with("ldc.i4.1 newarr S pop")
        ))
    });
}

#[test]
fn the_deepest_type_can_be_written_at_the_end_of_the_longest_chain() {
    let deep = format!("{}int32{}", "class G`1<".repeat(127), ">".repeat(127));
    let chain = many(250, |n| {
        format!(
            ".class S{n} {STRUCT} {{ .field valuetype S{} inner }}\n",
            n + 1
        )
    });
    let last = format!(".class G`1<T> {{}} .class S250 {STRUCT} {{ .field {deep} item }}");
    let inlined = many(8, |n| {
        format!(
            ".method static void M{n}() aggressiveinlining {{ call void M{}() ret }}\n",
            n + 1
        )
    });
    let innermost = ".method static void M8() { sizeof S0 pop ret }";
    run(&format!(
        "{chain}{last}{inlined}{innermost}{}",
        main_with("call void M1()")
    ))
    .unwrap();
}
