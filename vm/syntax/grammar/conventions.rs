//! Parses calling conventions (ECMA-335 II.15.3).

use nom::Parser;
use nom::sequence::delimited;

use super::basics::{token, unsigned};
use super::failure::{Consumed, Parsed};
use super::input::Tokens;
use crate::metadata::{Convention, Remark, Signature, TypeSig};

// The first byte of a signature (ECMA-335 II.23.2.3).
const KIND_MASK: u32 = 0xF;
const HAS_THIS: u32 = 0x20;
const EXPLICIT_THIS: u32 = 0x40;

/// All of a signature but its types.
#[derive(Clone, Copy)]
pub struct CallingConvention {
    pub has_this: bool,
    pub explicit_this: bool,
    pub kind: Convention,
}

impl CallingConvention {
    pub const DEFAULT: Self = Self {
        has_this: false,
        explicit_this: false,
        kind: Convention::Managed,
    };

    pub fn signature(self, returns: TypeSig, parameters: Vec<TypeSig>) -> Signature {
        Signature {
            has_this: self.has_this,
            explicit_this: self.explicit_this,
            convention: self.kind,
            returns,
            parameters,
            first_extra: Remark(None),
        }
    }

    fn from_bits(bits: u32) -> Self {
        let kind = match bits & KIND_MASK {
            0 => Convention::Managed,
            1 => Convention::Cdecl,
            2 => Convention::Stdcall,
            3 => Convention::Thiscall,
            4 => Convention::Fastcall,
            5 => Convention::VarArg,
            _ => Convention::Unmanaged,
        };
        Self {
            has_this: bits & HAS_THIS != 0,
            explicit_this: bits & EXPLICIT_THIS != 0,
            kind,
        }
    }

    /// Consumes one word of a calling convention, if one is next.
    pub fn absorb<'a>(&mut self, input: Tokens<'a>) -> Consumed<'a> {
        match input.text() {
            "instance" => self.has_this = true,
            "explicit" => self.explicit_this = true,
            "default" => {}
            "vararg" => self.kind = Convention::VarArg,
            "unmanaged" => self.kind = Convention::Unmanaged,
            "cdecl" => self.kind = Convention::Cdecl,
            "stdcall" => self.kind = Convention::Stdcall,
            "thiscall" => self.kind = Convention::Thiscall,
            "fastcall" => self.kind = Convention::Fastcall,
            "callconv" => {
                let (rest, bits) =
                    delimited(token("("), unsigned, token(")")).parse(input.advance())?;
                *self = Self::from_bits(bits);
                return Ok(Some(rest));
            }
            _ => return Ok(None),
        }
        Ok(Some(input.advance()))
    }
}

pub fn calling_convention(mut input: Tokens<'_>) -> Parsed<'_, CallingConvention> {
    let mut convention = CallingConvention::DEFAULT;
    while let Some(rest) = convention.absorb(input)? {
        input = rest;
    }
    Ok((input, convention))
}
