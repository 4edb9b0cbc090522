//! Classes and data.

use pretty_assertions::assert_eq;

use super::{assembly, class};
use crate::metadata::{Access, ClassDecl, LayoutKind, Variance};

fn base(class: &ClassDecl) -> Option<String> {
    class.extends.as_ref().map(ToString::to_string)
}

#[test]
fn every_declaration_parses() {
    let assembly = assembly(include_str!("every-declaration.il"));
    assert_eq!(assembly.name.as_deref(), Some("sample"));
    assert!(assembly.wraps_thrown_objects());
    let [global, colour, generic] = &assembly.classes[..] else {
        panic!()
    };
    assert_eq!(
        [&*global.name, &*colour.name, &*generic.name],
        ["<Module>", "Colour", "Shapes.Box`1"]
    );
    assert!(colour.is_flags());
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
        (&*corner.name, corner.layout(), corner.pack, corner.size),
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
    assert!(class(".class value A {}").is_sealed());
    assert!(!class(".class System.Enum extends System.ValueType {}").is_sealed());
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
    assert!(class.is_public() && class.nested[0].is_public());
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
fn class_flags_have_their_bits() {
    let class = class(
        ".class public explicit autochar abstract sealed specialname serializable
            beforefieldinit A { .class private B {} .class nested famorassem C {} }",
    );
    assert_eq!(class.flags.bits(), 0x12_2591);
    assert_eq!(class.nested[0].flags.bits(), 0x3);
    assert_eq!(class.nested[1].nested_access(), Access::FamilyOrAssembly);
}

#[test]
fn a_later_part_of_a_class_adds_to_its_flags() {
    let class = class(".class public sequential A {} .class explicit sealed beforefieldinit A {}");
    assert!(class.is_public() && class.is_sealed() && !class.is_before_field_init());
    assert_eq!(class.layout(), LayoutKind::Explicit);
}

#[test]
fn type_parameters_keep_their_constraints() {
    let class = class(".class A<- class .ctor (class I<!U>, B) T, valuetype byreflike U> {}");
    let [t, u] = &class.type_parameters[..] else {
        panic!()
    };
    let constraints: Vec<_> = t.constraints.iter().map(ToString::to_string).collect();
    assert_eq!(constraints, ["I<!1>", "B"]);
    assert_eq!(t.variance, Variance::Contravariant);
    assert!(t.needs_reference && t.needs_constructor && !t.needs_value);
    assert!(u.needs_value && u.allows_by_ref_like && !u.needs_reference);
}

#[test]
fn keywords_can_be_names() {
    let class = class(
        ".class public value { .field int32 static
            .method void add<class>(int32 string) { ldarg string } }",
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
fn data_is_laid_out_in_order() {
    let assembly = assembly(
        r#".data A = { int16(-2) [2], &(B), char*("x"), int8 [2] }
        .class C { .data cil float32(1) }"#,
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
fn overloads_may_differ_in_what_signatures_drop() {
    let text = ".method void M(int32[0...]) {} .method void M(int32[1...]) {}
        .method void M<T>(int32[1...]) {}";
    assert_eq!(class(text).methods.len(), 3);
}
