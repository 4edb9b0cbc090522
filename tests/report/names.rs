//! What an object is called, and what is said to pin it.

use cilvm::{Options, Vm};
use pretty_assertions::assert_eq;

use crate::data::Page;
use crate::{program, vm_for_text};

#[test]
fn a_variable_names_nothing_that_merely_lies_in_its_slot() {
    for options in [Options::default(), Options::default().check(true)] {
        let mut vm = Vm::new(&program("wrong-name", &[]), options).unwrap();
        vm.trace_collections();
        let page = Page::of_run(&mut vm);
        let array = &page.collections()[0].blocks[1];
        assert_eq!([&array.type_name, &array.name], ["System.Char[]", ""]);
        assert!(vm.error_output().contains("  moved  System.Char[] from"));
    }
}

/// Under stress a variable is alive only until its last use, so references share slots too.
#[test]
fn a_variable_names_only_its_own_object() {
    let text = ".method static void Main() { .entrypoint
        .locals init (uint8[] early, int32[] late)
        ldc.i4.1  newarr uint8  stloc early
        call void [mscorlib]System.GC::Collect()
        ldloc early  call void Use(object)
        ldc.i4.1  newarr char  call void [mscorlib]System.GC::Collect()  call void Use(object)
        ldc.i4.1  newarr int32  stloc late
        call void [mscorlib]System.GC::Collect()
        ldloc late  call void Use(object)
        ret }
      .method static void Use(object) noinlining { ret }";
    let program = cilvm::Program::from_text("a.il", text).unwrap();
    let page = Page::of(Vm::new(&program, Options::default().gc_stress(true)).unwrap());
    let mut names = Vec::new();
    for block in page.collections().into_iter().flat_map(|each| each.blocks) {
        if block.count("freed") == 0 {
            names.push(format!("{} {}", block.type_name, block.name));
        }
    }
    assert_eq!(
        names,
        [
            "System.Byte[] early",
            "System.Char[] ",
            "System.Int32[] late"
        ]
    );
}

#[test]
fn every_pin_of_an_object_is_listed() {
    let mut vm = Vm::new(&program("many-pins", &[]), Options::default()).unwrap();
    vm.trace_collections();
    let page = Page::of_run(&mut vm);
    let picture = &page.collections()[0];
    let expected = [
        "local `again` of Nest, in 3 calls",
        "local `whole` of Main",
        "local `part` of Main",
        "2 pinned GCHandles",
    ];
    let array = picture.named("theBufferThatTheDriverWritesInto");
    assert_eq!(array.pins, expected);
    assert_eq!(picture.totals(["pinned", "gapBytes"]), [1, 100_024]);
    assert!(vm.error_output().contains(&expected.join(" and ")));
}

#[test]
fn a_long_type_keeps_its_end_and_leaves_room_for_the_name() {
    let class = format!("{}Tail", "Namespace.".repeat(40));
    let mut vm = vm_for_text(&format!(
        ".class {class} extends [mscorlib]System.Object {{ }}
        .method static void Main() {{ .entrypoint .locals init (object pinned kept)
        ldc.i4.1  newarr {class}  stloc kept  call void [mscorlib]System.GC::Collect()  ret }}"
    ));
    vm.trace_collections();
    let page = Page::of_run(&mut vm);
    let picture = &page.collections()[0];
    assert!(picture.named("kept").type_name.ends_with(".Tail[]"));
    assert!(vm.error_output().contains(".Tail[] `kept` at"));
}
