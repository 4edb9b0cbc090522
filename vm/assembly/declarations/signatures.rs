//! The blobs that describe types, methods, fields and locals (ECMA-335 II.23.2).

use std::sync::Arc;

use super::module::Module;
use super::names::Mention;
use crate::assembly::format::{BlobIndex, Cursor, Reading, TableId, Token, limits, rows};
use crate::metadata::{
    Convention, Damage, Local, Modifier, Primitive, Remark, Signature, TypeName, TypeSig,
};

// What a signature starts with.
const KIND_MASK: u8 = 0x0F;
const FIELD: u8 = 0x06;
const LOCALS: u8 = 0x07;
const PROPERTY: u8 = 0x08;
const TYPE_ARGUMENTS: u8 = 0x0A;
const GENERIC: u8 = 0x10;
const HAS_THIS: u8 = 0x20;
const EXPLICIT_THIS: u8 = 0x40;

// What a type starts with, unless it is a primitive (ECMA-335 II.23.1.16).
const POINTER: u8 = 0x0F;
const BY_REF: u8 = 0x10;
const VALUE_TYPE: u8 = 0x11;
const CLASS: u8 = 0x12;
const CLASS_PARAMETER: u8 = 0x13;
const ARRAY: u8 = 0x14;
const INSTANCE: u8 = 0x15;
const FUNCTION_POINTER: u8 = 0x1B;
const VECTOR: u8 = 0x1D;
const METHOD_PARAMETER: u8 = 0x1E;
const REQUIRED_MODIFIER: u8 = 0x1F;
const OPTIONAL_MODIFIER: u8 = 0x20;
const EXTRA_ARGUMENTS: u8 = 0x41;
const PINNED: u8 = 0x45;

pub(super) fn primitive_of(code: u8) -> Option<Primitive> {
    use Primitive::*;
    const FIRST_CODES: [Primitive; 14] = [
        Void, Bool, Char, I1, U1, I2, U2, I4, U4, I8, U8, R4, R8, String,
    ];
    match code {
        0x01..=0x0E => Some(FIRST_CODES[usize::from(code) - 1]),
        0x16 => Some(TypedRef),
        0x18 => Some(I),
        0x19 => Some(U),
        0x1C => Some(Object),
        _ => None,
    }
}

pub(super) struct MethodSignature {
    pub signature: Signature,
    /// How many type parameters the method has.
    pub arity: u32,
}

impl Module {
    /// `token` is a row of the TypeDef, TypeRef or TypeSpec table.
    pub(super) fn type_of(&self, token: Token) -> Reading<TypeSig> {
        if token.table != TableId::TypeSpec {
            return self.class_name(token).map(TypeSig::Named);
        }
        let row: rows::TypeSpec = self.row(token.row)?;
        self.decode(row.signature, |decoder| decoder.whole_type())
    }

    /// Also a property's signature.
    pub(super) fn method_signature(&self, blob: BlobIndex) -> Reading<MethodSignature> {
        self.decode(blob, |decoder| decoder.method())
    }

    pub(super) fn is_field_signature(&self, blob: BlobIndex) -> Reading<bool> {
        self.decode(blob, |decoder| Ok(decoder.cursor.accept(FIELD)))
    }

    pub(super) fn field_type(&self, blob: BlobIndex) -> Reading<TypeSig> {
        self.decode(blob, |decoder| {
            decoder.expect(FIELD, "a field")?;
            decoder.whole_type()
        })
    }

    /// The row of the struct that a field's signature names, if this module defines it.
    pub(super) fn struct_of_field(&self, blob: BlobIndex) -> Reading<Option<Token>> {
        self.decode(blob, |decoder| {
            if !decoder.cursor.accept(FIELD) || !decoder.cursor.accept(VALUE_TYPE) {
                return Ok(None);
            }
            let token = decoder.token()?;
            Ok((token.table == TableId::TypeDef).then_some(token))
        })
    }

    pub(super) fn type_arguments(&self, blob: BlobIndex) -> Reading<Vec<TypeSig>> {
        self.decode(blob, |decoder| {
            decoder.expect(TYPE_ARGUMENTS, "type arguments")?;
            let count = decoder.cursor.count()?;
            (0..count).map(|_| decoder.whole_type()).collect()
        })
    }

    pub(super) fn locals(&self, blob: BlobIndex) -> Reading<Vec<Local>> {
        self.decode(blob, |decoder| {
            decoder.expect(LOCALS, "locals")?;
            let count = decoder.cursor.count()?;
            (0..count).map(|_| decoder.local()).collect()
        })
    }

    fn decode<T>(&self, blob: BlobIndex, read: fn(&mut Decoder) -> Reading<T>) -> Reading<T> {
        let bytes = self.blob(blob)?;
        read(&mut Decoder {
            module: self,
            cursor: Cursor::new("a signature", &bytes),
            depth: 0,
            parts: 0,
        })
    }
}

struct Decoder<'a> {
    module: &'a Module,
    cursor: Cursor<'a>,
    /// How many types the next one lies in.
    depth: u32,
    /// How many types the outermost one has so far.
    parts: u32,
}

impl Decoder<'_> {
    fn expect(&mut self, first: u8, subject: &str) -> Reading<()> {
        if !self.cursor.accept(first) {
            return Err(self.cursor.damage(format_args!("is not that of {subject}")));
        }
        Ok(())
    }

    fn method(&mut self) -> Reading<MethodSignature> {
        let first = self.cursor.u8()?;
        let convention = match first & KIND_MASK {
            0 | PROPERTY => Convention::Managed,
            1 => Convention::Cdecl,
            2 => Convention::Stdcall,
            3 => Convention::Thiscall,
            4 => Convention::Fastcall,
            5 => Convention::VarArg,
            9 => Convention::Unmanaged,
            _ => return Err(self.cursor.damage("is not that of a method")),
        };
        let mut arity = 0;
        if first & GENERIC != 0 {
            arity = self.cursor.compressed()?;
        }
        let count = self.cursor.count()?;
        let returns = self.whole_type()?;
        let mut parameters = Vec::new();
        let mut first_extra = None;
        for index in 0..count {
            if self.cursor.accept(EXTRA_ARGUMENTS) {
                first_extra.get_or_insert(index as u32);
            }
            parameters.push(self.whole_type()?);
        }
        let signature = Signature {
            has_this: first & HAS_THIS != 0,
            explicit_this: first & EXPLICIT_THIS != 0,
            convention,
            returns,
            parameters,
            first_extra: Remark(first_extra),
        };
        Ok(MethodSignature { signature, arity })
    }

    /// Modifiers may stand on either side of `pinned`, and a local's mean nothing.
    fn local(&mut self) -> Reading<Local> {
        while self.cursor.accept(REQUIRED_MODIFIER) || self.cursor.accept(OPTIONAL_MODIFIER) {
            self.token()?;
        }
        let is_pinned = self.cursor.accept(PINNED);
        Ok(Local {
            name: None,
            ty: self.whole_type()?,
            is_pinned,
        })
    }

    /// A type that has the limit on parts to itself, unless it lies in another.
    fn whole_type(&mut self) -> Reading<TypeSig> {
        if self.depth == 0 {
            self.parts = 0;
        }
        self.depth += 1;
        self.parts += 1;
        if self.depth > limits::TYPE_DEPTH || self.parts > limits::TYPE_PARTS {
            return Err(self.cursor.damage(format_args!(
                "has a type of over {} levels or {} parts",
                limits::TYPE_DEPTH,
                limits::TYPE_PARTS
            )));
        }
        self.module.charge::<TypeSig>(1)?;
        let ty = self.type_by_code()?;
        self.depth -= 1;
        Ok(ty)
    }

    fn type_by_code(&mut self) -> Reading<TypeSig> {
        let code = self.cursor.u8()?;
        if let Some(primitive) = primitive_of(code) {
            return Ok(TypeSig::Primitive(primitive));
        }
        Ok(match code {
            CLASS | VALUE_TYPE => TypeSig::Named(self.class_name(code)?),
            CLASS_PARAMETER => TypeSig::ClassParameter(self.cursor.compressed()?),
            METHOD_PARAMETER => TypeSig::MethodParameter(self.cursor.compressed()?),
            POINTER => TypeSig::Pointer(self.whole_type()?.into()),
            BY_REF => TypeSig::ByRef(self.whole_type()?.into()),
            VECTOR => TypeSig::Vector(self.whole_type()?.into()),
            ARRAY => self.array()?,
            INSTANCE => self.instance()?,
            FUNCTION_POINTER => TypeSig::FunctionPointer(self.method()?.signature.into()),
            REQUIRED_MODIFIER | OPTIONAL_MODIFIER => {
                let modifier = Modifier {
                    is_required: code == REQUIRED_MODIFIER,
                    name: self.modifier_name()?,
                };
                TypeSig::Modified(self.whole_type()?.into(), modifier)
            }
            _ => return Err(self.not_a_type(code)),
        })
    }

    fn array(&mut self) -> Reading<TypeSig> {
        let element = self.whole_type()?;
        let rank = self.cursor.compressed()?;
        if rank == 0 {
            return Err(self.cursor.damage("has an array with no dimensions"));
        }
        if rank > limits::TYPE_PARTS {
            let fault = format_args!("has an array with {rank} dimensions");
            return Err(self.cursor.damage(fault));
        }
        // The sizes and then the lower bounds, which are no part of the type.
        for _ in 0..2 {
            for _ in 0..self.cursor.count()? {
                self.cursor.compressed()?;
            }
        }
        Ok(TypeSig::Array(element.into(), rank))
    }

    fn instance(&mut self) -> Reading<TypeSig> {
        let name = self.generic_class()?;
        let count = self.cursor.count()?;
        if count == 0 {
            return Err(self.cursor.damage("has an instance with no type arguments"));
        }
        let arguments = (0..count).map(|_| self.whole_type());
        Ok(TypeSig::Instance(name, arguments.collect::<Reading<_>>()?))
    }

    fn generic_class(&mut self) -> Reading<Arc<TypeName>> {
        match self.cursor.u8()? {
            code @ (CLASS | VALUE_TYPE) => self.class_name(code),
            other => Err(self.not_a_type(other)),
        }
    }

    /// A modifier that is a generic instance is known by its class alone.
    fn modifier_name(&mut self) -> Reading<Arc<TypeName>> {
        let token = self.token()?;
        if token.table != TableId::TypeSpec {
            return self.module.class_name(token);
        }
        let row: rows::TypeSpec = self.module.row(token.row)?;
        self.module.decode(row.signature, |decoder| {
            decoder.cursor.accept(INSTANCE);
            decoder.generic_class()
        })
    }

    /// What follows `code`, which is `CLASS` or `VALUE_TYPE`.
    fn class_name(&mut self, code: u8) -> Reading<Arc<TypeName>> {
        self.module.mentioned_name(Mention {
            token: self.token()?,
            is_value_type: code == VALUE_TYPE,
        })
    }

    fn token(&mut self) -> Reading<Token> {
        let token = rows::TYPE.token_of(self.cursor.compressed()?);
        token.ok_or_else(|| self.cursor.damage("names an unknown table"))
    }

    fn not_a_type(&self, code: u8) -> Damage {
        let fault = format_args!("has 0x{code:02X} where a type belongs");
        self.cursor.damage(fault)
    }
}
