//! Assemblies, classes, fields, method headers and data.

use pretty_assertions::assert_eq;

use super::{assembly, class, method};
use crate::metadata::{Access, ClassDecl, Implementation, LayoutKind, Variance};
use crate::syntax::{FileId, parse_class_with_data};

fn base(class: &ClassDecl) -> Option<String> {
    class.extends.as_ref().map(ToString::to_string)
}

#[test]
fn every_declaration_parses() {
    let assembly = assembly(include_str!("every-declaration.il"));
    assert_eq!(assembly.name.as_deref(), Some("sample"));
    assert!(assembly.wraps_thrown_objects);
    let [global, colour, generic] = &assembly.classes[..] else {
        panic!()
    };
    assert_eq!(
        [&*global.name, &*colour.name, &*generic.name],
        ["<Module>", "Colour", "Shapes.Box`1"]
    );
    assert!(colour.is_flags);
    assert_eq!(generic.type_parameters[0].variance, Variance::Covariant);
    assert_eq!(
        generic.overrides[0].declaration.to_string(),
        "instance !0 I`1::Get()"
    );
    assert_eq!(
        generic.overrides[1].body.to_string(),
        "instance void Shapes.Box`1::Set<[1]>(!0)"
    );
    assert_eq!(
        generic.methods[1].overrides[0].to_string(),
        "instance !!0 I`1::Get<[1]>(!0)"
    );
    let corner = &generic.nested[0];
    assert_eq!(
        (&*corner.name, corner.layout, corner.pack, corner.size),
        ("Corner", LayoutKind::Sequential, Some(1), Some(4))
    );
    assert_eq!(corner.fields[0].ty.to_string(), "Shapes.Box`1");
}

#[test]
fn bases_are_implied() {
    assert_eq!(base(&class(".class A {}")).unwrap(), "System.Object");
    assert_eq!(
        base(&class(".class value A {}")).unwrap(),
        "System.ValueType"
    );
    assert_eq!(base(&class(".class enum A {}")).unwrap(), "System.Enum");
    assert_eq!(
        base(&class(
            ".class interface A extends [mscorlib]System.Object {}"
        )),
        None
    );
    assert_eq!(base(&class(".class System.Object {}")), None);
    assert_eq!(base(&class(".class '<Module>' {}")), None);
    assert!(class(".class value A {}").is_sealed);
    assert!(!class(".class System.Enum extends System.ValueType {}").is_sealed);
}

#[test]
fn parts_of_a_class_are_merged() {
    let assembly = assembly(
        ".namespace N { .namespace M { .class A<T> { .class nested public B {} } } }
         .class public N.M.A extends Base implements I { .field !T x .class B { .field int32 y } }
         .class N.M.A implements I, J {}",
    );
    let [_, class] = &assembly.classes[..] else {
        panic!()
    };
    assert!(class.is_public && class.nested[0].is_public);
    assert_eq!(base(class).unwrap(), "Base");
    assert_eq!(
        (
            class.implements.len(),
            class.fields.len(),
            class.nested.len(),
            class.nested[0].fields.len()
        ),
        (2, 1, 1, 1)
    );
}

#[test]
fn keywords_can_be_names() {
    let class = class(
        ".class public value { .field int32 static .method void add<class>(int32 string) { ldarg string } }",
    );
    assert_eq!(
        [
            &*class.name,
            &*class.fields[0].name,
            &*class.methods[0].name
        ],
        ["value", "static", "add"]
    );
}

#[test]
fn attributes_that_affect_execution_are_kept() {
    let with = |attribute: &str| {
        class(&format!(
            ".class A {{ .custom void System.Runtime.CompilerServices.{attribute} }}"
        ))
    };
    assert!(with("IsByRefLikeAttribute::.ctor()").is_by_ref_like);
    assert_eq!(
        with("InlineArrayAttribute::.ctor(int32) = (01 00 08 01 00 00 00 00)").inline_array_length,
        Some(264)
    );
    assert_eq!(
        with("InlineArrayAttribute::.ctor(int32) = { int32(5) }").inline_array_length,
        Some(5)
    );
}

#[test]
fn constants_are_extended_by_their_type() {
    for (text, expected) in [
        ("int8(0xFF)", Some(-1)),
        ("unsigned int8(0xFF)", Some(255)),
        ("uint32(-1)", Some(0xFFFF_FFFF)),
        ("char(0x41)", Some(65)),
        ("bool(true)", Some(1)),
        ("float64(1)", None),
        ("nullref", None),
    ] {
        assert_eq!(
            class(&format!(".field literal int32 x = {text}")).fields[0].constant,
            expected,
            "{text}"
        );
    }
}

#[test]
fn data_is_laid_out_in_order() {
    let assembly = assembly(
        r#".data A = { int16(-2) [2], &(B), char*("x"), int8 [2] } .class C { .data cil float32(1) }"#,
    );
    assert_eq!(
        assembly.data[0].bytes,
        [
            0xFE, 0xFF, 0xFE, 0xFF, 0, 0, 0, 0, 0, 0, 0, 0, b'x', 0, 0, 0, 0, 0
        ]
    );
    assert_eq!(assembly.data[0].addresses, [(4, "B".into())]);
    assert_eq!(
        (&assembly.data[1].label, &assembly.data[1].bytes[..]),
        (&None, &1_f32.to_le_bytes()[..])
    );
}

#[test]
fn this_follows_from_where_and_how_a_method_is_declared() {
    let has_this = |text| method(text).signature.has_this;
    assert!(has_this(".class A { .method void M() {} }"));
    assert!(!has_this(".class A { .method static void M() {} }"));
    assert!(!has_this(".class A { .method void .cctor() {} }"));
    assert!(!has_this(".method instance void M() {}"));
    assert!(class(".field int32 x").fields[0].is_static);
}

#[test]
fn method_flags_are_kept() {
    let method = method(
        ".class A { .method famorassem final newslot virtual void M() cil agressive-inlining { ret } }",
    );
    assert_eq!(method.access, Access::FamilyOrAssembly);
    assert!(
        method.is_final && method.is_new_slot && method.is_virtual && method.is_aggressive_inlining
    );
    assert!(!method.is_abstract && !method.is_no_inlining && !method.is_entry_point);
}

#[test]
fn methods_without_code_say_why() {
    assert!(matches!(
        method(".method void M() runtime managed {}").implementation,
        Implementation::Runtime
    ));
    assert!(matches!(
        method(".method void M() internalcall {}").implementation,
        Implementation::Runtime
    ));
    assert!(matches!(
        method(".method pinvokeimpl() void M() {}").implementation,
        Implementation::Foreign
    ));
    let in_interface = method(".class interface I { .method void M() {} }");
    assert!(in_interface.is_abstract && in_interface.is_virtual);
}

#[test]
fn overloads_may_differ_in_what_signatures_drop() {
    let text = ".method void M(int32[0...]) {} .method void M(int32[1...]) {} .method void M<T>(int32[1...]) {}";
    assert_eq!(class(text).methods.len(), 3);
}

#[test]
fn the_library_is_parsed_a_class_at_a_time() {
    let (class, data) =
        parse_class_with_data(".class A { .data D = int8(1) .method void M() { ret } }").unwrap();
    assert_eq!(
        (&*class.name, class.methods[0].span.file, data.len()),
        ("A", FileId::LIBRARY, 1)
    );
    assert_eq!(
        parse_class_with_data(".class A {} .class B {}")
            .unwrap_err()
            .message,
        "expected exactly one `.class`"
    );
    assert_eq!(
        parse_class_with_data(".class A {").unwrap_err().span.file,
        FileId::LIBRARY
    );
}
