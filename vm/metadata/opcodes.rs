//! The instruction set of ECMA-335 Partition III: each opcode's mnemonic, operand and operation.

use super::operations::Arithmetic::*;
use super::operations::Comparison::*;
use super::operations::{Conversion, Operation as Op, Position};
use super::signatures::Primitive::{self, I, I1, I2, I4, I8, Object, R4, R8, U, U1, U2, U4, U8};
use super::signatures::{FieldRef, MethodRef, TypeSig};

/// An instruction's first byte, or its first two. Invalid code has opcodes that mean nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opcode(pub u16);

impl Opcode {
    /// The first byte of every two-byte opcode.
    pub const TWO_BYTE_PREFIX: u8 = 0xFE;

    // Those of the instructions that the runtime makes up.
    pub const CALL: Self = Self(0x28);
    pub const RET: Self = Self(0x2A);
    pub const CALLVIRT: Self = Self(0x6F);
    pub const NEWOBJ: Self = Self(0x73);
    pub const LDFLDA: Self = Self(0x7C);
    pub const LDSFLDA: Self = Self(0x7F);
    pub const LDARG: Self = Self(0xFE09);
    pub const CASTCLASS: Self = Self(0x74);

    /// In bytes.
    pub fn size(self) -> u32 {
        if self.0 > 0xFF { 2 } else { 1 }
    }
}

/// What follows an opcode, and how an operation is made of it.
pub enum Form {
    Plain(Op),
    Variable(VariableKind, fn(u32) -> Op, Width),
    Branch(fn(Position) -> Op, Width),
    Switch,
    Int8,
    Int32,
    Int64,
    Float32,
    Float64,
    String,
    Type(fn(TypeSig) -> Op),
    Field(fn(Box<FieldRef>) -> Op),
    Method(fn(Box<MethodRef>) -> Op),
    /// A method that has `this`.
    InstanceMethod(fn(Box<MethodRef>) -> Op),
    Signature,
    /// A type, a method or a field.
    Token,
    Alignment,
    SkippedChecks,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum VariableKind {
    Argument,
    Local,
}

#[derive(Clone, Copy)]
pub enum Width {
    Short,
    Long,
}

impl Form {
    /// The bytes of each target of a `switch`.
    pub const SWITCH_TARGET_SIZE: u32 = 4;

    /// The bytes of the encoded operand, without the targets of a `switch`.
    pub fn operand_size(&self) -> u32 {
        match self {
            Self::Plain(_) => 0,
            Self::Variable(.., Width::Short) | Self::Branch(_, Width::Short) => 1,
            Self::Int8 | Self::Alignment | Self::SkippedChecks => 1,
            Self::Variable(.., Width::Long) => 2,
            Self::Int64 | Self::Float64 => 8,
            _ => 4,
        }
    }
}

fn convert(to: Primitive) -> Form {
    Form::Plain(Op::Convert(Conversion {
        to,
        is_checked: false,
        from_unsigned: false,
    }))
}

fn convert_checked(to: Primitive) -> Form {
    Form::Plain(Op::Convert(Conversion {
        to,
        is_checked: true,
        from_unsigned: false,
    }))
}

fn convert_unsigned(to: Primitive) -> Form {
    Form::Plain(Op::Convert(Conversion {
        to,
        is_checked: true,
        from_unsigned: true,
    }))
}

macro_rules! opcodes {
    ($($code:literal $mnemonic:literal => $form:expr;)*) => {
        impl Opcode {
            /// Every opcode that has a meaning, with its mnemonic.
            pub const ALL: &[(Self, &str)] = &[$((Self($code), $mnemonic)),*];

            /// `None` if no instruction has this opcode.
            pub fn mnemonic(self) -> Option<&'static str> {
                match self.0 {
                    $($code => Some($mnemonic),)*
                    _ => None,
                }
            }

            /// `None` if no instruction has this opcode.
            pub fn form(self) -> Option<Form> {
                use {Form::*, VariableKind::*, Width::*};
                match self.0 {
                    $($code => Some($form),)*
                    _ => None,
                }
            }
        }
    };
}

opcodes! {
    0x00 "nop" => Plain(Op::Nop);
    0x01 "break" => Plain(Op::Nop);
    0x02 "ldarg.0" => Plain(Op::LoadArgument(0));
    0x03 "ldarg.1" => Plain(Op::LoadArgument(1));
    0x04 "ldarg.2" => Plain(Op::LoadArgument(2));
    0x05 "ldarg.3" => Plain(Op::LoadArgument(3));
    0x06 "ldloc.0" => Plain(Op::LoadLocal(0));
    0x07 "ldloc.1" => Plain(Op::LoadLocal(1));
    0x08 "ldloc.2" => Plain(Op::LoadLocal(2));
    0x09 "ldloc.3" => Plain(Op::LoadLocal(3));
    0x0A "stloc.0" => Plain(Op::StoreLocal(0));
    0x0B "stloc.1" => Plain(Op::StoreLocal(1));
    0x0C "stloc.2" => Plain(Op::StoreLocal(2));
    0x0D "stloc.3" => Plain(Op::StoreLocal(3));
    0x0E "ldarg.s" => Variable(Argument, Op::LoadArgument, Short);
    0x0F "ldarga.s" => Variable(Argument, Op::LoadArgumentAddress, Short);
    0x10 "starg.s" => Variable(Argument, Op::StoreArgument, Short);
    0x11 "ldloc.s" => Variable(Local, Op::LoadLocal, Short);
    0x12 "ldloca.s" => Variable(Local, Op::LoadLocalAddress, Short);
    0x13 "stloc.s" => Variable(Local, Op::StoreLocal, Short);
    0x14 "ldnull" => Plain(Op::LoadNull);
    0x15 "ldc.i4.m1" => Plain(Op::LoadI4(-1));
    0x16 "ldc.i4.0" => Plain(Op::LoadI4(0));
    0x17 "ldc.i4.1" => Plain(Op::LoadI4(1));
    0x18 "ldc.i4.2" => Plain(Op::LoadI4(2));
    0x19 "ldc.i4.3" => Plain(Op::LoadI4(3));
    0x1A "ldc.i4.4" => Plain(Op::LoadI4(4));
    0x1B "ldc.i4.5" => Plain(Op::LoadI4(5));
    0x1C "ldc.i4.6" => Plain(Op::LoadI4(6));
    0x1D "ldc.i4.7" => Plain(Op::LoadI4(7));
    0x1E "ldc.i4.8" => Plain(Op::LoadI4(8));
    0x1F "ldc.i4.s" => Int8;
    0x20 "ldc.i4" => Int32;
    0x21 "ldc.i8" => Int64;
    0x22 "ldc.r4" => Float32;
    0x23 "ldc.r8" => Float64;
    0x25 "dup" => Plain(Op::Dup);
    0x26 "pop" => Plain(Op::Pop);
    0x27 "jmp" => Method(Op::Jump);
    0x28 "call" => Method(Op::Call);
    0x29 "calli" => Signature;
    0x2A "ret" => Plain(Op::Return);
    0x2B "br.s" => Branch(Op::Branch, Short);
    0x2C "brfalse.s" => Branch(Op::BranchIfFalse, Short);
    0x2D "brtrue.s" => Branch(Op::BranchIfTrue, Short);
    0x2E "beq.s" => Branch(|to| Op::BranchIf(Equal, to), Short);
    0x2F "bge.s" => Branch(|to| Op::BranchIf(GreaterOrEqual, to), Short);
    0x30 "bgt.s" => Branch(|to| Op::BranchIf(Greater, to), Short);
    0x31 "ble.s" => Branch(|to| Op::BranchIf(LessOrEqual, to), Short);
    0x32 "blt.s" => Branch(|to| Op::BranchIf(Less, to), Short);
    0x33 "bne.un.s" => Branch(|to| Op::BranchIf(NotEqualUn, to), Short);
    0x34 "bge.un.s" => Branch(|to| Op::BranchIf(GreaterOrEqualUn, to), Short);
    0x35 "bgt.un.s" => Branch(|to| Op::BranchIf(GreaterUn, to), Short);
    0x36 "ble.un.s" => Branch(|to| Op::BranchIf(LessOrEqualUn, to), Short);
    0x37 "blt.un.s" => Branch(|to| Op::BranchIf(LessUn, to), Short);
    0x38 "br" => Branch(Op::Branch, Long);
    0x39 "brfalse" => Branch(Op::BranchIfFalse, Long);
    0x3A "brtrue" => Branch(Op::BranchIfTrue, Long);
    0x3B "beq" => Branch(|to| Op::BranchIf(Equal, to), Long);
    0x3C "bge" => Branch(|to| Op::BranchIf(GreaterOrEqual, to), Long);
    0x3D "bgt" => Branch(|to| Op::BranchIf(Greater, to), Long);
    0x3E "ble" => Branch(|to| Op::BranchIf(LessOrEqual, to), Long);
    0x3F "blt" => Branch(|to| Op::BranchIf(Less, to), Long);
    0x40 "bne.un" => Branch(|to| Op::BranchIf(NotEqualUn, to), Long);
    0x41 "bge.un" => Branch(|to| Op::BranchIf(GreaterOrEqualUn, to), Long);
    0x42 "bgt.un" => Branch(|to| Op::BranchIf(GreaterUn, to), Long);
    0x43 "ble.un" => Branch(|to| Op::BranchIf(LessOrEqualUn, to), Long);
    0x44 "blt.un" => Branch(|to| Op::BranchIf(LessUn, to), Long);
    0x45 "switch" => Switch;
    0x46 "ldind.i1" => Plain(Op::LoadIndirect(I1));
    0x47 "ldind.u1" => Plain(Op::LoadIndirect(U1));
    0x48 "ldind.i2" => Plain(Op::LoadIndirect(I2));
    0x49 "ldind.u2" => Plain(Op::LoadIndirect(U2));
    0x4A "ldind.i4" => Plain(Op::LoadIndirect(I4));
    0x4B "ldind.u4" => Plain(Op::LoadIndirect(U4));
    0x4C "ldind.i8" => Plain(Op::LoadIndirect(I8));
    0x4D "ldind.i" => Plain(Op::LoadIndirect(I));
    0x4E "ldind.r4" => Plain(Op::LoadIndirect(R4));
    0x4F "ldind.r8" => Plain(Op::LoadIndirect(R8));
    0x50 "ldind.ref" => Plain(Op::LoadIndirect(Object));
    0x51 "stind.ref" => Plain(Op::StoreIndirect(Object));
    0x52 "stind.i1" => Plain(Op::StoreIndirect(I1));
    0x53 "stind.i2" => Plain(Op::StoreIndirect(I2));
    0x54 "stind.i4" => Plain(Op::StoreIndirect(I4));
    0x55 "stind.i8" => Plain(Op::StoreIndirect(I8));
    0x56 "stind.r4" => Plain(Op::StoreIndirect(R4));
    0x57 "stind.r8" => Plain(Op::StoreIndirect(R8));
    0x58 "add" => Plain(Op::Arithmetic(Add));
    0x59 "sub" => Plain(Op::Arithmetic(Subtract));
    0x5A "mul" => Plain(Op::Arithmetic(Multiply));
    0x5B "div" => Plain(Op::Arithmetic(Divide));
    0x5C "div.un" => Plain(Op::Arithmetic(DivideUnsigned));
    0x5D "rem" => Plain(Op::Arithmetic(Remainder));
    0x5E "rem.un" => Plain(Op::Arithmetic(RemainderUnsigned));
    0x5F "and" => Plain(Op::Arithmetic(And));
    0x60 "or" => Plain(Op::Arithmetic(Or));
    0x61 "xor" => Plain(Op::Arithmetic(Xor));
    0x62 "shl" => Plain(Op::Arithmetic(ShiftLeft));
    0x63 "shr" => Plain(Op::Arithmetic(ShiftRight));
    0x64 "shr.un" => Plain(Op::Arithmetic(ShiftRightUnsigned));
    0x65 "neg" => Plain(Op::Negate);
    0x66 "not" => Plain(Op::Not);
    0x67 "conv.i1" => convert(I1);
    0x68 "conv.i2" => convert(I2);
    0x69 "conv.i4" => convert(I4);
    0x6A "conv.i8" => convert(I8);
    0x6B "conv.r4" => convert(R4);
    0x6C "conv.r8" => convert(R8);
    0x6D "conv.u4" => convert(U4);
    0x6E "conv.u8" => convert(U8);
    0x6F "callvirt" => InstanceMethod(Op::CallVirtual);
    0x70 "cpobj" => Type(Op::CopyObject);
    0x71 "ldobj" => Type(Op::LoadObject);
    0x72 "ldstr" => String;
    0x73 "newobj" => InstanceMethod(Op::NewObject);
    0x74 "castclass" => Type(Op::CastClass);
    0x75 "isinst" => Type(Op::IsInstance);
    0x76 "conv.r.un" => Plain(Op::ConvertUnsignedToFloat);
    0x79 "unbox" => Type(Op::Unbox);
    0x7A "throw" => Plain(Op::Throw);
    0x7B "ldfld" => Field(Op::LoadField);
    0x7C "ldflda" => Field(Op::LoadFieldAddress);
    0x7D "stfld" => Field(Op::StoreField);
    0x7E "ldsfld" => Field(Op::LoadStaticField);
    0x7F "ldsflda" => Field(Op::LoadStaticFieldAddress);
    0x80 "stsfld" => Field(Op::StoreStaticField);
    0x81 "stobj" => Type(Op::StoreObject);
    0x82 "conv.ovf.i1.un" => convert_unsigned(I1);
    0x83 "conv.ovf.i2.un" => convert_unsigned(I2);
    0x84 "conv.ovf.i4.un" => convert_unsigned(I4);
    0x85 "conv.ovf.i8.un" => convert_unsigned(I8);
    0x86 "conv.ovf.u1.un" => convert_unsigned(U1);
    0x87 "conv.ovf.u2.un" => convert_unsigned(U2);
    0x88 "conv.ovf.u4.un" => convert_unsigned(U4);
    0x89 "conv.ovf.u8.un" => convert_unsigned(U8);
    0x8A "conv.ovf.i.un" => convert_unsigned(I);
    0x8B "conv.ovf.u.un" => convert_unsigned(U);
    0x8C "box" => Type(Op::Box);
    0x8D "newarr" => Type(Op::NewArray);
    0x8E "ldlen" => Plain(Op::LoadLength);
    0x8F "ldelema" => Type(Op::LoadElementAddress);
    0x90 "ldelem.i1" => Plain(Op::LoadElement(TypeSig::Primitive(I1)));
    0x91 "ldelem.u1" => Plain(Op::LoadElement(TypeSig::Primitive(U1)));
    0x92 "ldelem.i2" => Plain(Op::LoadElement(TypeSig::Primitive(I2)));
    0x93 "ldelem.u2" => Plain(Op::LoadElement(TypeSig::Primitive(U2)));
    0x94 "ldelem.i4" => Plain(Op::LoadElement(TypeSig::Primitive(I4)));
    0x95 "ldelem.u4" => Plain(Op::LoadElement(TypeSig::Primitive(U4)));
    0x96 "ldelem.i8" => Plain(Op::LoadElement(TypeSig::Primitive(I8)));
    0x97 "ldelem.i" => Plain(Op::LoadElement(TypeSig::Primitive(I)));
    0x98 "ldelem.r4" => Plain(Op::LoadElement(TypeSig::Primitive(R4)));
    0x99 "ldelem.r8" => Plain(Op::LoadElement(TypeSig::Primitive(R8)));
    0x9A "ldelem.ref" => Plain(Op::LoadElement(TypeSig::Primitive(Object)));
    0x9B "stelem.i" => Plain(Op::StoreElement(TypeSig::Primitive(I)));
    0x9C "stelem.i1" => Plain(Op::StoreElement(TypeSig::Primitive(I1)));
    0x9D "stelem.i2" => Plain(Op::StoreElement(TypeSig::Primitive(I2)));
    0x9E "stelem.i4" => Plain(Op::StoreElement(TypeSig::Primitive(I4)));
    0x9F "stelem.i8" => Plain(Op::StoreElement(TypeSig::Primitive(I8)));
    0xA0 "stelem.r4" => Plain(Op::StoreElement(TypeSig::Primitive(R4)));
    0xA1 "stelem.r8" => Plain(Op::StoreElement(TypeSig::Primitive(R8)));
    0xA2 "stelem.ref" => Plain(Op::StoreElement(TypeSig::Primitive(Object)));
    0xA3 "ldelem" => Type(Op::LoadElement);
    0xA4 "stelem" => Type(Op::StoreElement);
    0xA5 "unbox.any" => Type(Op::UnboxAny);
    0xB3 "conv.ovf.i1" => convert_checked(I1);
    0xB4 "conv.ovf.u1" => convert_checked(U1);
    0xB5 "conv.ovf.i2" => convert_checked(I2);
    0xB6 "conv.ovf.u2" => convert_checked(U2);
    0xB7 "conv.ovf.i4" => convert_checked(I4);
    0xB8 "conv.ovf.u4" => convert_checked(U4);
    0xB9 "conv.ovf.i8" => convert_checked(I8);
    0xBA "conv.ovf.u8" => convert_checked(U8);
    0xC2 "refanyval" => Type(Op::TypedReferenceValue);
    0xC3 "ckfinite" => Plain(Op::CheckFinite);
    0xC6 "mkrefany" => Type(Op::MakeTypedReference);
    0xD0 "ldtoken" => Token;
    0xD1 "conv.u2" => convert(U2);
    0xD2 "conv.u1" => convert(U1);
    0xD3 "conv.i" => convert(I);
    0xD4 "conv.ovf.i" => convert_checked(I);
    0xD5 "conv.ovf.u" => convert_checked(U);
    0xD6 "add.ovf" => Plain(Op::Arithmetic(AddChecked));
    0xD7 "add.ovf.un" => Plain(Op::Arithmetic(AddCheckedUnsigned));
    0xD8 "mul.ovf" => Plain(Op::Arithmetic(MultiplyChecked));
    0xD9 "mul.ovf.un" => Plain(Op::Arithmetic(MultiplyCheckedUnsigned));
    0xDA "sub.ovf" => Plain(Op::Arithmetic(SubtractChecked));
    0xDB "sub.ovf.un" => Plain(Op::Arithmetic(SubtractCheckedUnsigned));
    0xDC "endfinally" => Plain(Op::EndFinally);
    0xDD "leave" => Branch(Op::Leave, Long);
    0xDE "leave.s" => Branch(Op::Leave, Short);
    0xDF "stind.i" => Plain(Op::StoreIndirect(I));
    0xE0 "conv.u" => convert(U);
    0xFE00 "arglist" => Plain(Op::ArgumentList);
    0xFE01 "ceq" => Plain(Op::Compare(Equal));
    0xFE02 "cgt" => Plain(Op::Compare(Greater));
    0xFE03 "cgt.un" => Plain(Op::Compare(GreaterUn));
    0xFE04 "clt" => Plain(Op::Compare(Less));
    0xFE05 "clt.un" => Plain(Op::Compare(LessUn));
    0xFE06 "ldftn" => Method(Op::LoadFunction);
    0xFE07 "ldvirtftn" => InstanceMethod(Op::LoadVirtualFunction);
    0xFE09 "ldarg" => Variable(Argument, Op::LoadArgument, Long);
    0xFE0A "ldarga" => Variable(Argument, Op::LoadArgumentAddress, Long);
    0xFE0B "starg" => Variable(Argument, Op::StoreArgument, Long);
    0xFE0C "ldloc" => Variable(Local, Op::LoadLocal, Long);
    0xFE0D "ldloca" => Variable(Local, Op::LoadLocalAddress, Long);
    0xFE0E "stloc" => Variable(Local, Op::StoreLocal, Long);
    0xFE0F "localloc" => Plain(Op::LocalAlloc);
    0xFE11 "endfilter" => Plain(Op::EndFilter);
    0xFE12 "unaligned." => Alignment;
    0xFE13 "volatile." => Plain(Op::Volatile);
    0xFE14 "tail." => Plain(Op::Tail);
    0xFE15 "initobj" => Type(Op::InitObject);
    0xFE16 "constrained." => Type(Op::Constrained);
    0xFE17 "cpblk" => Plain(Op::CopyBlock);
    0xFE18 "initblk" => Plain(Op::InitBlock);
    0xFE19 "no." => SkippedChecks;
    0xFE1A "rethrow" => Plain(Op::Rethrow);
    0xFE1C "sizeof" => Type(Op::SizeOf);
    0xFE1D "refanytype" => Plain(Op::TypedReferenceType);
    0xFE1E "readonly." => Plain(Op::ReadOnly);
}
