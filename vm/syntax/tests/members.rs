//! All that fields, methods, parameters, properties and events say of themselves.

use pretty_assertions::assert_eq;

use super::{class, method};
use crate::metadata::{
    Access, Constant, FieldFlags, Implementation, ImplementationFlags, ImportFlags, MethodFlags,
    MethodRole, NativeType, ParameterFlags, PlatformImport, Primitive, PropertyFlags, RoleMethod,
};

#[test]
fn field_flags_have_their_bits() {
    let class = class(
        ".class A { .field famandassem static initonly notserialized specialname rtspecialname
            int32 x }",
    );
    assert_eq!(class.fields[0].flags.bits(), 0x6B2);
    assert_eq!(class.fields[0].access(), Access::FamilyAndAssembly);
}

#[test]
fn method_flags_have_their_bits() {
    let method = method(
        ".class A { .method famorassem final virtual hidebysig newslot specialname flags(0x4000)
            void M() cil agressive-inlining preservesig nooptimization { ret } }",
    );
    assert_eq!(method.flags.bits(), 0x49E5);
    assert_eq!(method.implementation_flags.bits(), 0x1C0);
    assert_eq!(method.access(), Access::FamilyOrAssembly);
    assert!(method.is_final() && method.is_new_slot() && method.is_virtual());
    assert!(method.is_aggressive_inlining());
    assert!(!method.is_abstract() && !method.is_no_inlining());
}

#[test]
fn this_follows_from_where_and_how_a_method_is_declared() {
    for (text, has_this) in [
        (".class A { .method void M() {} }", true),
        (".class A { .method static void M() {} }", false),
        (".class A { .method void .cctor() {} }", false),
        (".method instance void M() {}", false),
    ] {
        let method = method(text);
        assert_eq!(method.signature.has_this, has_this, "{text}");
        assert_eq!(
            method.flags.contains(MethodFlags::STATIC),
            !has_this,
            "{text}"
        );
    }
    assert_eq!(class(".field int32 x").fields[0].flags, FieldFlags::STATIC);
}

#[test]
fn methods_without_code_say_why() {
    let runtime = method(".method void M() runtime managed {}");
    assert_eq!(
        runtime.implementation_flags,
        ImplementationFlags::RUNTIME_CODE
    );
    assert!(matches!(runtime.implementation, Implementation::Runtime));
    assert!(runtime.is_runtime_code());

    let internal = method(".method void M() runtime internalcall {}");
    assert!(matches!(internal.implementation, Implementation::Runtime));
    assert!(!internal.is_runtime_code());

    let imported = method(".method pinvokeimpl() void M() {}");
    assert!(matches!(imported.implementation, Implementation::Foreign));

    let in_interface = method(".class interface I { .method void M() {} }");
    assert!(in_interface.is_abstract() && in_interface.is_virtual());
}

#[test]
fn an_import_names_its_library_and_function() {
    let method = method(
        r#".method pinvokeimpl("libc" as "abs" nomangle ansi lasterr cdecl bestfit:off unheard
            charmaperror:on) int32 Abs(int32) {}"#,
    );
    let expected = PlatformImport {
        module: Some("libc".into()),
        entry_point: Some("abs".into()),
        flags: ImportFlags::from_bits_retain(0x1263),
    };
    assert_eq!(method.import.as_deref(), Some(&expected));
}

#[test]
fn parameters_keep_their_flags_defaults_and_marshalling() {
    let method = method(
        ".method bool marshal(int8) M([in][out] string marshal(lpstr) text, [opt] int32) {
            .param [2] = int32(7) }",
    );
    let [text, optional] = &method.parameters[..] else {
        panic!()
    };
    assert_eq!(
        method.result.marshalling.as_ref().unwrap().to_string(),
        "int8"
    );
    assert_eq!(text.name.as_deref(), Some("text"));
    assert_eq!(text.flags, ParameterFlags::IN | ParameterFlags::OUT);
    assert_eq!(text.marshalling.as_ref().unwrap().to_string(), "lpstr");
    assert_eq!(optional.name, None);
    assert_eq!(optional.flags, ParameterFlags::OPTIONAL);
    assert_eq!(
        optional.constant.as_deref(),
        Some(&Constant::Integer(Primitive::I4, 7))
    );
}

#[test]
fn constants_have_their_types() {
    for (text, expected) in [
        ("int8(0xFF)", Constant::Integer(Primitive::I1, -1)),
        ("unsigned int8(0xFF)", Constant::Integer(Primitive::U1, 255)),
        ("uint32(-1)", Constant::Integer(Primitive::U4, 0xFFFF_FFFF)),
        ("char(0x41)", Constant::Integer(Primitive::Char, 65)),
        ("bool(true)", Constant::Integer(Primitive::Bool, 1)),
        ("false", Constant::Integer(Primitive::Bool, 0)),
        ("5", Constant::Integer(Primitive::I4, 5)),
        ("0x100000000", Constant::Integer(Primitive::I8, 1 << 32)),
        ("float64(1)", Constant::R8(1.0)),
        ("float32(0x3FC00000)", Constant::R4(1.5)),
        ("2.5", Constant::R8(2.5)),
        (r#""a" + "b""#, Constant::String([97, 98].into())),
        ("bytearray (00 D8)", Constant::String([0xD800].into())),
        ("nullref", Constant::Null),
    ] {
        let class = class(&format!(".field literal int32 x = {text}"));
        assert_eq!(class.fields[0].constant, Some(expected), "{text}");
    }
}

fn native_type(words: &str) -> NativeType {
    let class = class(&format!(".field public marshal({words}) static object x"));
    class.fields[0].marshalling.as_deref().unwrap().clone()
}

#[test]
fn marshalling_descriptors_are_understood() {
    for (words, expected) in [
        ("variant bool", "variant bool"),
        ("uint16", "unsigned int16"),
        ("fixed sysstring [0x10]", "fixed sysstring [ 16 ]"),
        ("fixed array [4]", "fixed array [ 4 ]"),
        (
            "fixed array [2] unsigned int8",
            "fixed array [ 2 ] unsigned int8",
        ),
        ("[]", "[ ]"),
        ("int32[+1]", "int32 [ + 1 ]"),
        ("lpwstr[4+1]", "lpwstr [ 4 + 1 ]"),
        ("interface(iidparam = 2)", "interface ( iidparam = 2 )"),
        (r#"safearray record, "A""#, r#"safearray record , "A""#),
        (r#"custom("", "", "A", "b")"#, r#"custom ( "A" , "b" )"#),
        ("{ 2A 50 }", "{ 2A 50 }"),
        ("48", "{ 30 }"),
    ] {
        let ty = native_type(words);
        assert!(!matches!(ty, NativeType::Unrecognised(_)), "{words}");
        assert_eq!(ty.to_string(), expected);
    }
}

#[test]
fn other_marshalling_descriptors_keep_their_words() {
    for words in ["", "unheard of", "int32 int32", "fixed array [ -1 ]", "{"] {
        assert_eq!(native_type(words), NativeType::Unrecognised(words.into()));
    }
}

fn roles(methods: &[RoleMethod]) -> Vec<(MethodRole, &str)> {
    methods
        .iter()
        .map(|it| (it.role, &*it.method.name))
        .collect()
}

#[test]
fn properties_are_kept() {
    let class = class(
        ".class A<T> { .property specialname instance !T Item(int32) = nullref {
            .get instance !0 A::Get(int32) .set instance void A::Set(int32, !0) } }",
    );
    let [property] = &class.properties[..] else {
        panic!()
    };
    assert_eq!(&*property.name, "Item");
    assert_eq!(property.flags, PropertyFlags::SPECIAL_NAME);
    assert!(property.signature.has_this);
    assert_eq!(property.signature.returns.to_string(), "!0");
    assert_eq!(property.signature.parameters.len(), 1);
    assert_eq!(property.constant, Some(Constant::Null));
    assert_eq!(
        roles(&property.methods),
        [(MethodRole::Get, "Get"), (MethodRole::Set, "Set")]
    );
}

#[test]
fn events_are_kept() {
    let class = class(
        ".class A { .event [x]Handler Changed { .addon void A::Add() .removeon void A::Remove()
            .fire void A::Raise() .other void A::Count() }
         .event rtspecialname Untyped {} }",
    );
    let [changed, untyped] = &class.events[..] else {
        panic!()
    };
    assert_eq!(&*changed.name, "Changed");
    assert_eq!(changed.ty.as_ref().unwrap().to_string(), "Handler");
    let expected = [
        (MethodRole::Add, "Add"),
        (MethodRole::Remove, "Remove"),
        (MethodRole::Fire, "Raise"),
        (MethodRole::Other, "Count"),
    ];
    assert_eq!(roles(&changed.methods), expected);
    assert_eq!(&*untyped.name, "Untyped");
    assert_eq!(untyped.flags, PropertyFlags::RUNTIME_SPECIAL_NAME);
    assert_eq!(untyped.ty, None);
}
