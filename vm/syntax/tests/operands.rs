//! Literals, types and member references as operands.

use pretty_assertions::assert_eq;

use super::{body, body_of, listing, operation};
use crate::metadata::{Convention, MethodRef, Operation, TypeSig};

fn float(code: &str) -> u64 {
    match operation(code) {
        Operation::LoadR4(value) => value.to_bits().into(),
        Operation::LoadR8(value) => value.to_bits(),
        other => panic!("{other:?}"),
    }
}

fn string(operand: &str) -> Vec<u16> {
    let Operation::LoadString(units) = operation(&format!("ldstr {operand}")) else {
        panic!()
    };
    units.to_vec()
}

fn ty(text: &str) -> TypeSig {
    let Operation::LoadTypeToken(ty) = operation(&format!("ldtoken {text}")) else {
        panic!()
    };
    ty
}

fn callee(code: &str) -> MethodRef {
    match operation(code) {
        Operation::Call(method)
        | Operation::CallVirtual(method)
        | Operation::NewObject(method)
        | Operation::LoadMethodToken(method) => *method,
        other => panic!("{other:?}"),
    }
}

#[test]
fn integers_wrap_as_in_ilasm() {
    for (code, expected) in [
        ("ldc.i4 0xFFFFFFFF", "LoadI4(-1)"),
        ("ldc.i4 2147483648", "LoadI4(-2147483648)"),
        ("ldc.i4 -0x10", "LoadI4(-16)"),
        ("ldc.i4 0x0000000000000007", "LoadI4(7)"),
        ("ldc.i4 010", "LoadI4(8)"),
        ("ldc.i4 +5", "LoadI4(5)"),
        ("ldc.i4.s 0xFF", "LoadI4(-1)"),
        ("ldc.i4.s 200", "LoadI4(-56)"),
        ("ldc.i4.M1", "LoadI4(-1)"),
        ("ldc.i8 0xFFFFFFFF", "LoadI8(4294967295)"),
        ("ldc.i8 18446744073709551615", "LoadI8(-1)"),
        (
            "ldc.i8 -9223372036854775808",
            "LoadI8(-9223372036854775808)",
        ),
    ] {
        assert_eq!(listing(&body(code)), expected, "{code}");
    }
}

#[test]
fn floats_come_in_every_spelling() {
    for (operand, expected) in [
        ("19.", 19.0),
        ("19", 19.0),
        ("0x10", 16.0),
        (".5", 0.5),
        ("-0.0", -0.0),
        ("1.e-2", 0.01),
        ("1E+3", 1000.0),
        ("100000000000000000000", 1e20),
        ("float64(0x4004000000000000)", 2.5),
        ("float64(2.5)", 2.5),
        ("float32(0x3FC00000)", 1.5),
        ("(00 00 00 00 00 00 F0 7F)", f64::INFINITY),
        ("(00 00 C0 3F)", 1.5),
        ("-inf", f64::NEG_INFINITY),
    ] {
        assert_eq!(
            float(&format!("ldc.r8 {operand}")),
            f64::to_bits(expected),
            "{operand}"
        );
    }
    assert_eq!(float("ldc.r8 NaN"), 0xFFF8_0000_0000_0000);
    assert_eq!(float("ldc.r4 3"), u64::from(3.0_f32.to_bits()));
    assert_eq!(float("ldc.r4 float32(0x7F800001)"), 0x7F80_0001);
}

#[test]
fn strings_are_unescaped_and_joined() {
    for (operand, expected) in [
        (r#""a\tb\n\"\\\?""#, "a\tb\n\"\\?"),
        ("\"one \" +\n \"two\"", "one two"),
        (r#""m\151d \303\251 \351""#, "mid é é"),
        (r#""\0 \u20AC \users""#, "\0 € users"),
        ("\"carried \\\n    on\"", "carried on"),
        ("\"// /* 😀\"", "// /* 😀"),
        ("bytearray (63 00 // c)\n AC20 /* ) */ 21)", "c€!"),
        ("bytearray (63 00 AC 20 01)", "c€"),
        ("bytearray ()", ""),
        ("ansi(\"A\")", "A"),
    ] {
        assert_eq!(
            String::from_utf16(&string(operand)).unwrap(),
            expected,
            "{operand}"
        );
    }
    assert_eq!(string(r#""\ud800""#), [0xD800]);
}

#[test]
fn types_read_as_written() {
    for (text, expected) in [
        ("native unsigned int", "native uint"),
        ("unsigned int8[]&", "uint8[]&"),
        ("int32[0...,-1...5,]", "int32[,,]"),
        ("int32[5]", "int32[...]"),
        ("void**", "void**"),
        ("value class [mscorlib]System.Int32", "System.Int32"),
        ("class A.'b c'.D/'<E>'/F", "A.b c.D/<E>/F"),
        (
            "[mscorlib]List`1<[mscorlib]Pair`2<!0,!!1[]>>",
            "List`1<Pair`2<!0, !!1[]>>",
        ),
        (
            "method unmanaged cdecl void* *(int32, ..., bool)[]",
            "method void* *(int32, bool)[]",
        ),
        ("Größe.数", "Größe.数"),
    ] {
        assert_eq!(ty(text).to_string(), expected);
    }
    assert_eq!(ty("class A"), ty("valuetype [.module a.dll]A"));
    assert!(matches!(
        ty("int32 modreq([mscorlib]A) modopt(int32)"),
        TypeSig::Modified(..)
    ));
}

#[test]
fn a_modifier_keeps_its_class_and_whether_it_is_required() {
    let text = "int32 modreq(A)& modopt(N.B)";
    assert_eq!(ty(text).to_string(), text);
}

#[test]
fn assemblies_are_known_by_their_own_names() {
    let text = ".assembly extern System.Runtime as rt {} .assembly me {}
        .method void M() { box [rt]A box [me]B }";
    let assembly_of = |instruction: &crate::metadata::Instruction| match &instruction.operation {
        Operation::Box(TypeSig::Named(name)) => name.assembly.clone(),
        other => panic!("{other:?}"),
    };
    let assemblies: Vec<_> = body_of(text).instructions.iter().map(assembly_of).collect();
    assert_eq!(assemblies, [Some("System.Runtime".into()), None]);
}

#[test]
fn method_references_read_as_written() {
    for (code, expected) in [
        ("call void F()", "void F()"),
        ("call void '<Module>'::F()", "void F()"),
        ("call void [.module m.dll]::F()", "void F()"),
        ("call !!0 F<int32>(!!0 named)", "!!0 F<int32>(!!0)"),
        (
            "call int32[] [mscorlib]A::F([out] int32& marshal(int32[+1]))",
            "int32[] A::F(int32&)",
        ),
        (
            "call instance !0 class A`1<string>::'get'()",
            "instance !0 A`1<string>::get()",
        ),
        (
            "call void value::method$PST06000001()",
            "void value::method$PST06000001()",
        ),
        ("call void object::.ctor()", "instance void object::.ctor()"),
        (
            "newobj void int32[,]::.ctor(int32, int32)",
            "instance void int32[,]::.ctor(int32, int32)",
        ),
        (
            "callvirt string A::ToString()",
            "instance string A::ToString()",
        ),
        ("ldtoken method void* A::F<[2]>()", "void* A::F<[2]>()"),
    ] {
        assert_eq!(callee(code).to_string(), expected);
    }
    assert_eq!(
        callee("call vararg void F(int32, ..., int32)")
            .signature
            .convention,
        Convention::VarArg
    );
}

#[test]
fn field_references_read_as_written() {
    for (operand, expected) in [
        ("int32 count", "int32 count"),
        ("class A A/B::next", "A A/B::next"),
        ("int64 A::16A0F3", "int64 A::16A0F3"),
    ] {
        let Operation::LoadStaticField(field) = operation(&format!("ldsfld {operand}")) else {
            panic!()
        };
        assert_eq!(field.to_string(), expected);
    }
}

#[test]
fn a_call_site_may_return_a_pointer() {
    let Operation::CallIndirect(signature) = operation("calli unmanaged stdcall int32*(int32)")
    else {
        panic!()
    };
    assert_eq!(
        (signature.returns.to_string().as_str(), signature.convention),
        ("int32*", Convention::Stdcall)
    );
}

#[test]
fn aliases_mean_what_their_opcodes_do() {
    let aliases =
        "a: brnull a brzero.s a brinst a ldelem.any A stelem.any A ldind.u8 ldelem.u8 endfault";
    let opcodes =
        "a: brfalse a brfalse.s a brtrue a ldelem A stelem A ldind.i8 ldelem.i8 endfinally";
    assert_eq!(listing(&body(aliases)), listing(&body(opcodes)));
}

#[test]
fn prefixes_keep_their_operands() {
    assert_eq!(
        listing(&body(
            "volatile. unaligned. 2 no. 1 no. nullcheck, rangecheck tail."
        )),
        "Volatile Unaligned(2) SkipChecks(1) SkipChecks(6) Tail"
    );
}

#[test]
fn an_instruction_keeps_its_opcode() {
    let body = body("a: ldc.i4.0 ldc.i4.s 0 brnull a .emitbyte 0xFE .emitbyte 1 .emitbyte 0xEE");
    let mnemonics: Vec<_> = body
        .instructions
        .iter()
        .map(|it| it.opcode.mnemonic())
        .collect();
    assert_eq!(
        mnemonics,
        [
            Some("ldc.i4.0"),
            Some("ldc.i4.s"),
            Some("brfalse"),
            Some("ceq"),
            None
        ]
    );
}

#[test]
fn emitted_bytes_are_opcodes() {
    assert_eq!(
        listing(&body(".emitbyte 0x17 .emitbyte 0xFE .emitbyte 1")),
        "LoadI4(1) Compare(Equal)"
    );
    assert_eq!(listing(&body(".emitbyte 0xEE")), "Invalid");
}

#[test]
fn repeated_names_share_memory() {
    let body = body("box [mscorlib]A/B box class [mscorlib]'A'/B");
    let [
        Operation::Box(TypeSig::Named(first)),
        Operation::Box(TypeSig::Named(second)),
    ] = [
        &body.instructions[0].operation,
        &body.instructions[1].operation,
    ]
    else {
        panic!()
    };
    assert!(std::sync::Arc::ptr_eq(first, second));
}
