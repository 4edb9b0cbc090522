//! Custom attributes: their blobs, what they are attached to, and those that the runtime obeys.

use pretty_assertions::assert_eq;

use super::{assembly, class, listing, method};
use crate::metadata::{Attributes, Implementation, MethodDecl, TypeOrMember};

const SERVICES: &str = "System.Runtime.CompilerServices";

/// An attribute of the class `name`, with no arguments.
fn custom(name: &str) -> String {
    format!(".custom instance void {name}::.ctor()")
}

/// The names of the attributes' classes, with spaces between.
fn names(attributes: &Attributes) -> String {
    let constructors = attributes
        .all()
        .iter()
        .map(|attribute| &attribute.constructor);
    let owners: Vec<String> = constructors
        .map(|it| it.owner.as_ref().unwrap().to_string())
        .collect();
    owners.join(" ")
}

fn blob(arguments: &str) -> Option<Vec<u8>> {
    let class = class(&format!(".class A {{ {} {arguments} }}", custom("Note")));
    class.attributes.all()[0]
        .blob
        .as_deref()
        .map(<[u8]>::to_vec)
}

#[test]
fn bytes_and_strings_are_the_blob() {
    assert_eq!(blob("").unwrap(), b"");
    assert_eq!(blob("= (01 00 1E 0B)").unwrap(), b"\x01\x00\x1E\x0B");
    assert_eq!(blob("= \"é\"").unwrap(), "é".as_bytes());
}

#[test]
fn arguments_in_words_are_encoded() {
    for (words, expected) in [
        ("", &b"\0\0"[..]),
        (
            "bool(true) char(0x41) int8(-1) unsigned int32(2)",
            b"\x01A\0\xFF\x02\0\0\0\0\0",
        ),
        (
            "float32(1.5) float32(0x3FC00000)",
            b"\0\0\xC0\x3F\0\0\xC0\x3F\0\0",
        ),
        (
            "string('a b') string(\"c\") string(nullref)",
            b"\x03a b\x01c\xFF\0\0",
        ),
        (
            "type([x]A/B) type(class 'C') type(nullref)",
            b"\x06A+B, x\x01C\xFF\0\0",
        ),
        (
            "int16[2](1 2) string[0]()",
            b"\x02\0\0\0\x01\0\x02\0\0\0\0\0\0\0",
        ),
        (
            "object(int8(1)) object(bool[1](true))",
            b"\x04\x01\x1D\x02\x01\0\0\0\x01\0\0",
        ),
        (
            "object[2](int8(1) string('s'))",
            b"\x02\0\0\0\x04\x01\x0E\x01s\0\0",
        ),
        (
            "int8(9) field int8 F = int8(1) property object 'P' = object(bool(false))",
            b"\x09\x02\0\x53\x04\x01F\x01\x54\x51\x01P\x02\0",
        ),
        (
            "field enum E[] All = int8[1](3)",
            b"\x01\0\x53\x1D\x55\x01E\x03All\x01\0\0\0\x03",
        ),
    ] {
        let encoded = blob(&format!("= {{ {words} }}")).unwrap();
        assert_eq!(encoded, [b"\x01\0", expected].concat(), "{words}");
    }
}

#[test]
fn words_that_make_no_sense_make_no_blob() {
    let too_deep = format!("{}int8(1){}", "object(".repeat(10_000), ")".repeat(10_000));
    for words in [
        "nonsense",
        "int32(x)",
        "int8[2](1)",
        "field int8 F = int8(1) int8(2)",
        &too_deep,
    ] {
        assert_eq!(blob(&format!("= {{ {words} }}")), None);
    }
}

#[test]
fn attributes_in_a_class_belong_to_what_comes_before_them() {
    let [a, b, c, d, e, f, g, h] = ["A", "B", "C", "D", "E", "F", "G", "H"].map(custom);
    let class = class(&format!(
        ".class Box<T, U> implements I {{
            {a}
            .param type U {b}
            .param constraint [1], class J {c}
            .param type Missing {a}
            .interfaceimpl type I {d}
            .field int32 x {e} {f}
            .property int32 P() {{ {g} }}
            {h}
        }}"
    ));
    let [first, second] = &class.type_parameters[..] else {
        panic!()
    };
    assert_eq!(names(&class.attributes), "A H");
    assert_eq!(names(&first.attributes), "");
    assert_eq!(names(&second.attributes), "B");
    assert_eq!(first.constraint_attributes[0].0.to_string(), "J");
    assert_eq!(names(&first.constraint_attributes[0].1), "C");
    assert_eq!(class.interface_attributes[0].0.to_string(), "I");
    assert_eq!(names(&class.interface_attributes[0].1), "D");
    assert_eq!(names(&class.fields[0].attributes), "E F");
    assert_eq!(names(&class.properties[0].attributes), "G");
}

#[test]
fn attributes_in_a_method_belong_to_what_comes_before_them() {
    let [a, b, c, d, e] = ["A", "B", "C", "D", "E"].map(custom);
    let method = method(&format!(
        ".method int32 M<T>(int32 x) {{ {a} .param [0] {b} .param [1] {c} .param [2] {e}
            .param type T {d} }}"
    ));
    assert_eq!(names(&method.attributes), "A");
    assert_eq!(names(&method.result.attributes), "B");
    assert_eq!(names(&method.parameters[0].attributes), "C");
    assert_eq!(names(&method.type_parameters[0].attributes), "D");
}

#[test]
fn attributes_outside_classes_belong_to_the_assembly_the_module_or_a_reference() {
    let [a, b, c, d] = ["A", "B", "C", "D"].map(custom);
    let assembly = assembly(&format!(
        ".assembly extern other {{ {a} }} .assembly own {{ {b} }} .field int32 x {c} .module m {d}
         .custom (class Far) instance void E::.ctor()"
    ));
    assert_eq!(names(&assembly.manifest.assembly_refs[0].attributes), "A");
    assert_eq!(names(&assembly.attributes), "B");
    assert_eq!(names(&assembly.classes[0].fields[0].attributes), "C");
    assert_eq!(names(&assembly.module_attributes), "D");
    let [on_reference] = &assembly.reference_attributes[..] else {
        panic!()
    };
    assert!(matches!(&*on_reference.owner, TypeOrMember::Type(ty) if ty.to_string() == "Far"));
    assert_eq!(
        on_reference.attribute.constructor.to_string(),
        "instance void E::.ctor()"
    );
}

#[test]
fn attributes_between_braces_belong_to_that_declaration() {
    let [a, b, c] = ["A", "B", "C"].map(custom);
    let assembly = assembly(&format!(
        ".class extern Moved {{ {a} }} .mresource Text {{ {b} }} .class X {{ .event E {{ {c} }} }}"
    ));
    assert_eq!(names(&assembly.manifest.exported_types[0].attributes), "A");
    assert_eq!(names(&assembly.manifest.resources[0].attributes), "B");
    assert_eq!(names(&assembly.classes[1].events[0].attributes), "C");
}

#[test]
fn a_class_obeys_its_attributes() {
    let with = |attribute: &str| {
        class(&format!(
            ".class A {{ .custom void {SERVICES}.{attribute} }}"
        ))
    };
    assert!(with("IsByRefLikeAttribute::.ctor()").is_by_ref_like());
    assert!(!with("OtherAttribute::.ctor()").is_by_ref_like());
    for (arguments, expected) in [
        ("(01 00 08 01 00 00 00 00)", Some(264)),
        ("{ int32(5) }", Some(5)),
        ("(01 00 08)", None),
    ] {
        let class = with(&format!("InlineArrayAttribute::.ctor(int32) = {arguments}"));
        assert_eq!(class.inline_array_length(), expected);
    }
}

#[test]
fn an_attribute_that_only_a_class_can_have_may_follow_a_field() {
    let flags = custom("System.FlagsAttribute");
    assert!(class(&format!(".class enum A {{ .field int32 value__ {flags} }}")).is_flags());
}

#[test]
fn thrown_objects_are_wrapped_only_if_that_property_is_true() {
    let attribute = custom(&format!("{SERVICES}.RuntimeCompatibilityAttribute"));
    let wraps = |arguments: &str| {
        let text = format!(".assembly a {{ {attribute} = {{ {arguments} }} }}");
        assembly(&text).wraps_thrown_objects()
    };
    assert!(wraps("property bool WrapNonExceptionThrows = bool(true)"));
    assert!(!wraps("property bool WrapNonExceptionThrows = bool(false)"));
    assert!(!wraps(
        r"property string Note = string('WrapNonExceptionThrows\001')"
    ));
}

/// A method with `UnsafeAccessorAttribute`, and `more` after that.
fn accessor(signature: &str, arguments: &str, more: &str) -> std::sync::Arc<MethodDecl> {
    method(&format!(
        ".method {signature} {{
            .custom instance void {SERVICES}.UnsafeAccessorAttribute::.ctor(valuetype Kind)
                = {{ {arguments} }}
            {more}
        }}"
    ))
}

#[test]
fn an_unsafe_accessor_is_given_its_body() {
    let named = "int32(3) property string Name = string('count')";
    for (signature, arguments, expected) in [
        ("class A New(int32)", "int32(0)", "ldarg newobj ret"),
        (
            "void M(class A, int32)",
            "int32(1)",
            "ldarg ldarg callvirt ret",
        ),
        ("void M(valuetype A&)", "int32(1)", "ldarg call ret"),
        ("void M(class A, int32)", "int32(2)", "ldarg call ret"),
        ("int32& Get(class A)", named, "ldarg ldflda ret"),
        ("int32& F(class A)", "int32(4)", "ldsflda ret"),
    ] {
        let accessor = accessor(signature, arguments, "");
        let instructions = accessor.body().unwrap().instructions.iter();
        let mnemonics: Vec<_> = instructions
            .map(|it| it.opcode.mnemonic().unwrap())
            .collect();
        assert_eq!(mnemonics.join(" "), expected);
        assert!(accessor.ignores_access());
    }
    let getter = accessor("int32& Get(class A)", named, "");
    assert!(listing(getter.body().unwrap()).contains(r#"name: "count""#));
}

#[test]
fn an_unsafe_accessor_that_cannot_be_written_is_left_to_the_runtime() {
    let by_string = format!(
        ".param [1] {}",
        custom(&format!("{SERVICES}.UnsafeAccessorTypeAttribute"))
    );
    for accessor in [
        accessor("void M()", "int32(1)", ""),
        accessor("int32 F(class A)", "int32(3)", ""),
        accessor("void M(class A)", "int32(5)", ""),
        accessor("void M(object)", "int32(1)", &by_string),
    ] {
        assert!(matches!(accessor.implementation, Implementation::Runtime));
    }
    assert!(!accessor("void M(class A)", "int32(1)", "ret").ignores_access());
}
