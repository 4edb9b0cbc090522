//! A method's body: its header, locals, instructions and exception clauses (ECMA-335 II.25.4).

use std::borrow::Cow;
use std::ops::Range;

use super::code::{EncodedInstruction, instructions_of};
use super::module::{Author, Module};
use crate::assembly::format::{Cursor, Reading, Slice, TableId, Token, rows};
use crate::metadata::{
    Body, Clause, ClauseKind, Damage, Form, IlOffset, Instruction, Operation, Position,
    TypeOrMember,
};

// A header's flags.
const FORMAT_MASK: u8 = 0x3;
const TINY: u8 = 0x2;
const FAT: u8 = 0x3;
const HAS_SECTIONS: u16 = 0x8;
const ZEROES_LOCALS: u16 = 0x10;
const FAT_HEADER_SIZE: usize = 12;
const TINY_MAX_STACK: u16 = 8;

// A section's flags.
const HAS_CLAUSES: u8 = 0x01;
const FAT_SECTION: u8 = 0x40;
const ANOTHER_SECTION: u8 = 0x80;
const SECTION_HEADER_SIZE: usize = 4;

/// What the token of a string literal starts with.
const LITERAL_TOKEN: u32 = 0x70;
/// A longer method could not be lowered, and its instructions alone would take gigabytes.
const MAX_CODE_BYTES: usize = 32 << 20;

pub(super) struct BodyHeader {
    /// From the header's start to the end of its section.
    bytes: Slice,
    code: Range<usize>,
    flags: u16,
    max_stack: u16,
    locals_token: u32,
}

impl BodyHeader {
    pub fn code(&self) -> Reading<Cow<'_, [u8]>> {
        self.bytes.read("the IL", self.code.start, self.code.len())
    }
}

impl Module {
    /// A body that cannot be read has no instructions, and says why.
    pub(super) fn body(&self, method: Token, address: u32) -> Body {
        self.read_body(address).unwrap_or_else(|damage| {
            let part = match self.method_of(method) {
                Ok(method) => format!("the body of `{}`", method.name),
                Err(_) => format!("the body of {method}"),
            };
            Body {
                damage: Some(self.damage_in(part, &damage)),
                ..Body::default()
            }
        })
    }

    pub(super) fn body_header(&self, address: u32) -> Reading<BodyHeader> {
        let bytes = self.container.at("it", address)?;
        let name = "its header";
        let start = bytes.read_up_to(name, 0, FAT_HEADER_SIZE)?.into_owned();
        let mut cursor = Cursor::new(name, &start);
        let mut header = BodyHeader {
            bytes,
            code: 1..1 + usize::from(start[0] >> 2),
            flags: 0,
            max_stack: TINY_MAX_STACK,
            locals_token: 0,
        };
        match start[0] & FORMAT_MASK {
            TINY => {}
            FAT => {
                header.flags = cursor.u16()?;
                header.max_stack = cursor.u16()?;
                let size = 4 * usize::from(header.flags >> 12);
                header.code = size..size + cursor.u32()? as usize;
                header.locals_token = cursor.u32()?;
                if size < FAT_HEADER_SIZE {
                    return Err(cursor.damage("is too short"));
                }
            }
            _ => return Err(cursor.damage("is neither tiny nor fat")),
        }
        if header.code.is_empty() {
            return Err(cursor.damage("gives it no IL"));
        }
        if header.code.len() > MAX_CODE_BYTES {
            let mebibytes = MAX_CODE_BYTES >> 20;
            return Err(cursor.damage(format_args!("gives it over {mebibytes} MiB of IL")));
        }
        self.charge::<u8>(header.code.len())?;
        Ok(header)
    }

    fn read_body(&self, address: u32) -> Reading<Body> {
        let header = self.body_header(address)?;
        let code = header.code()?;
        let encoded = instructions_of(&code)?;
        self.charge::<Instruction>(encoded.len())?;
        let positions = Positions {
            instructions: &encoded,
            code_length: code.len(),
        };
        let mut body = Body {
            zeroes_locals: header.flags & ZEROES_LOCALS != 0,
            max_stack: Some(header.max_stack),
            is_of_runtime: self.author == Author::Runtime,
            ..Body::default()
        };
        body.instructions.reserve_exact(encoded.len());
        for instruction in &encoded {
            let IlOffset(offset) = instruction.offset;
            let operation = self.operation(instruction, &positions);
            body.instructions.push(Instruction {
                operation: operation
                    .map_err(|damage| damage.within(format_args!("at IL_{offset:04x}")))?,
                opcode: instruction.opcode,
                offset: instruction.offset,
            });
        }
        if header.locals_token & 0xFF_FFFF != 0 {
            body.locals = self.locals(self.stand_alone(header.locals_token)?.signature)?;
        }
        if header.flags & HAS_SECTIONS != 0 {
            body.clauses = self.clauses(&header, address, &positions)?;
        }
        Ok(body)
    }

    fn operation(&self, encoded: &EncodedInstruction, positions: &Positions) -> Reading<Operation> {
        let Some(form) = &encoded.form else {
            return Ok(Operation::Invalid);
        };
        let target = |distance: i64| positions.at(i64::from(encoded.end) + distance);
        let token = || token_of(encoded.unsigned() as u32);
        Ok(match form {
            Form::Plain(operation) => operation.clone(),
            Form::Variable(_, make, _) => make(encoded.unsigned() as u32),
            Form::Branch(make, _) => target(encoded.signed()).map_or(Operation::Invalid, make),
            Form::Switch => {
                let (distances, _) = encoded.operand.as_chunks();
                let distances = distances.iter().map(|&bytes| i32::from_le_bytes(bytes));
                let targets: Option<_> = distances.map(i64::from).map(target).collect();
                targets.map_or(Operation::Invalid, Operation::Switch)
            }
            Form::Int8 | Form::Int32 => Operation::LoadI4(encoded.signed() as i32),
            Form::Int64 => Operation::LoadI8(encoded.signed()),
            Form::Float32 => Operation::LoadR4(f32::from_bits(encoded.unsigned() as u32)),
            Form::Float64 => Operation::LoadR8(f64::from_bits(encoded.unsigned())),
            Form::String => Operation::LoadString(self.literal(encoded.unsigned() as u32)?.into()),
            Form::Type(make) => make(self.type_of(token()?)?),
            Form::Field(make) => make(self.field_of(token()?)?.into()),
            Form::Method(make) | Form::InstanceMethod(make) => {
                make(self.method_of(token()?)?.into())
            }
            Form::Signature => {
                let row = self.stand_alone(encoded.unsigned() as u32)?;
                Operation::CallIndirect(self.method_signature(row.signature)?.signature.into())
            }
            Form::Token => match self.type_or_member_of(token()?)? {
                TypeOrMember::Type(ty) => Operation::LoadTypeToken(ty),
                TypeOrMember::Method(method) => Operation::LoadMethodToken(method.into()),
                TypeOrMember::Field(field) => Operation::LoadFieldToken(field.into()),
            },
            Form::Alignment => Operation::Unaligned(encoded.unsigned() as u8),
            Form::SkippedChecks => Operation::SkipChecks(encoded.unsigned() as u8),
        })
    }

    fn literal(&self, token: u32) -> Reading<Vec<u16>> {
        if token >> 24 != LITERAL_TOKEN {
            return Err(wrong_token(token, "a string literal"));
        }
        let (units, _) = self.streams.heaps.literal(token & 0xFF_FFFF)?;
        self.charge::<u16>(units.len())?;
        Ok(units)
    }

    fn stand_alone(&self, bits: u32) -> Reading<rows::StandAloneSig> {
        match Token::from_bits(bits) {
            Some(token) if token.table == TableId::StandAloneSig => self.row(token.row),
            _ => Err(wrong_token(bits, "a signature")),
        }
    }

    /// Sections follow the code, each at an address that is a multiple of four.
    fn clauses(
        &self,
        header: &BodyHeader,
        address: u32,
        positions: &Positions,
    ) -> Reading<Vec<Clause>> {
        let name = "its table of exception clauses";
        let mut clauses = Vec::new();
        let mut end = header.code.end;
        loop {
            let start = (address as usize + end).next_multiple_of(4) - address as usize;
            let first = header.bytes.read(name, start, SECTION_HEADER_SIZE)?;
            let flags = first[0];
            let is_fat = flags & FAT_SECTION != 0;
            let stated_size = if is_fat {
                u32::from_le_bytes([first[1], first[2], first[3], 0]) as usize
            } else {
                first[1].into()
            };
            // Some compilers leave the section's own header out of its size.
            let clause_size = if is_fat { 24 } else { 12 };
            let count = stated_size / clause_size;
            end = start + stated_size.max(SECTION_HEADER_SIZE);
            self.charge::<Clause>(count + 1)?;
            if flags & HAS_CLAUSES != 0 {
                let start = start + SECTION_HEADER_SIZE;
                let bytes = header.bytes.read(name, start, count * clause_size)?;
                let mut cursor = Cursor::new(name, &bytes);
                while !cursor.is_at_end() {
                    clauses.push(self.clause(&mut cursor, is_fat, positions)?);
                }
            }
            if flags & ANOTHER_SECTION == 0 {
                return Ok(clauses);
            }
        }
    }

    fn clause(&self, cursor: &mut Cursor, is_fat: bool, positions: &Positions) -> Reading<Clause> {
        let kind = if is_fat {
            cursor.u32()?
        } else {
            cursor.u16()?.into()
        };
        let protected = positions.read_range(cursor, is_fat)?;
        let handler = positions.read_range(cursor, is_fat)?;
        let detail = cursor.u32()?;
        let kind = match kind {
            0 => ClauseKind::Catch(self.type_of(token_of(detail)?)?),
            1 => ClauseKind::Filter(positions.of_clause(detail.into())?),
            2 => ClauseKind::Finally,
            4 => ClauseKind::Fault,
            _ => return Err(cursor.damage(format_args!("has a clause of kind {kind}"))),
        };
        Ok(Clause {
            protected,
            handler,
            kind,
        })
    }
}

/// Turns byte offsets into the positions of instructions.
struct Positions<'a> {
    instructions: &'a [EncodedInstruction<'a>],
    code_length: usize,
}

impl Positions<'_> {
    /// `None` unless an instruction starts there, or the code ends.
    fn at(&self, offset: i64) -> Option<Position> {
        if offset == self.code_length as i64 {
            return Some(self.instructions.len() as Position);
        }
        let offset = IlOffset(offset.try_into().ok()?);
        let found = self
            .instructions
            .binary_search_by_key(&offset, |instruction| instruction.offset);
        found.ok().map(|index| index as Position)
    }

    fn of_clause(&self, offset: i64) -> Reading<Position> {
        self.at(offset).ok_or_else(|| {
            Damage::new(format!(
                "an exception clause names IL_{offset:04x}, where no instruction starts"
            ))
        })
    }

    /// Reads an offset and a length.
    fn read_range(&self, cursor: &mut Cursor, is_fat: bool) -> Reading<Range<Position>> {
        let start: i64;
        let length: i64;
        if is_fat {
            start = cursor.u32()?.into();
            length = cursor.u32()?.into();
        } else {
            start = cursor.u16()?.into();
            length = cursor.u8()?.into();
        }
        Ok(self.of_clause(start)?..self.of_clause(start + length)?)
    }
}

fn token_of(bits: u32) -> Reading<Token> {
    Token::from_bits(bits).ok_or_else(|| wrong_token(bits, "a row"))
}

fn wrong_token(bits: u32, wanted: &str) -> Damage {
    Damage::new(format!("the token 0x{bits:08X} is not that of {wanted}"))
}
