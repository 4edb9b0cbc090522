//! One instruction: its label, its mnemonic and its operand.

use std::fmt::{self, Display, Formatter, from_fn};
use std::io::{self, Write};
use std::ops::Range;

use super::literals::{float32, float64, name, utf16, write_list};
use super::page::Page;
use super::types::{DistinctNames, Scope};
use crate::metadata::{Body, Form, IlOffset, Opcode, Operand, Operation, Position};

/// A body, and what its instructions call things.
pub struct Code<'a> {
    pub body: &'a Body,
    pub scope: Scope<'a>,
    pub arguments: DistinctNames<'a>,
    pub locals: DistinctNames<'a>,
}

impl Page<'_> {
    /// Gives the bytes of the listing from its mnemonic to the end of its operand.
    pub fn instruction(&mut self, position: Position, code: &Code) -> io::Result<Range<usize>> {
        let instruction = &code.body.instructions[position as usize];
        let operation = &instruction.operation;
        let opcode = instruction.opcode;
        self.start(format_args!("{}:  ", code.label(position)))?;
        let start = self.position();
        let mut remark = None;
        match opcode.mnemonic().zip(opcode.form()) {
            None => write!(self, "{}", emitted(opcode))?,
            Some((mnemonic, Form::Plain(_))) => {
                write!(self, "{mnemonic}")?;
                remark = code.implied_variable(operation);
            }
            Some((mnemonic, form)) => {
                let operand = from_fn(|f| code.write_operand(f, operation, &form));
                write!(self, "{mnemonic:10} {operand}")?;
            }
        }
        let end = self.position();
        if let Some(variable) = remark {
            write!(self, "    // {}", name(variable))?;
        }
        writeln!(self)?;
        Ok(start..end)
    }
}

/// An opcode that no instruction has.
fn emitted(opcode: Opcode) -> String {
    match opcode.0.to_be_bytes() {
        [0, only] => format!(".emitbyte 0x{only:02X}"),
        [first, second] => format!(".emitbyte 0x{first:02X} .emitbyte 0x{second:02X}"),
    }
}

impl Code<'_> {
    pub fn label(&self, position: Position) -> impl Display {
        let offset = self.body.offset_of(position);
        let IlOffset(offset) = offset.unwrap_or_else(|| self.end());
        from_fn(move |f| write!(f, "IL_{offset:04x}"))
    }

    pub fn range(&self, range: &Range<Position>) -> String {
        format!("{} to {}", self.label(range.start), self.label(range.end))
    }

    fn end(&self) -> IlOffset {
        let Some(last) = self.body.instructions.last() else {
            return IlOffset(0);
        };
        let mut size = last.opcode.size();
        size += last.opcode.form().map_or(0, |form| form.operand_size());
        if let Operation::Switch(targets) = &last.operation {
            size += Form::SWITCH_TARGET_SIZE * targets.len() as u32;
        }
        IlOffset(last.offset.0 + size)
    }

    /// The name of what a form such as `ldloc.0` means, if that says more than its number.
    fn implied_variable(&self, operation: &Operation) -> Option<&str> {
        match *operation {
            Operation::LoadArgument(number) => self.arguments.get(number),
            Operation::LoadLocal(slot) | Operation::StoreLocal(slot) => {
                self.locals.get(slot).filter(|name| !name.starts_with("V_"))
            }
            _ => None,
        }
    }

    fn write_operand(&self, f: &mut Formatter, operation: &Operation, form: &Form) -> fmt::Result {
        use Operation::*;
        let scope = self.scope;
        match operation {
            // Its target is no instruction's start, and nor is its own last byte.
            Invalid if matches!(form, Form::Switch) => f.write_str("(-1)"),
            Invalid => f.write_str("-1"),
            LoadArgument(number) | LoadArgumentAddress(number) | StoreArgument(number) => {
                self.arguments.name_or_number(*number).fmt(f)
            }
            LoadLocal(slot) | LoadLocalAddress(slot) | StoreLocal(slot) => {
                self.locals.name_or_number(*slot).fmt(f)
            }
            LoadI4(value) => value.fmt(f),
            LoadI8(value) => value.fmt(f),
            LoadR4(value) if value.is_finite() => f.write_str(&float32(*value)),
            LoadR8(value) if value.is_finite() => f.write_str(&float64(*value)),
            LoadR4(value) => write!(f, "float32({}) /* {value} */", float32(*value)),
            LoadR8(value) => write!(f, "float64({}) /* {value} */", float64(*value)),
            LoadString(units) => utf16(units).fmt(f),
            LoadMethodToken(method) => write!(f, "method {}", scope.method(method)),
            LoadFieldToken(field) => write!(f, "field {}", scope.field(field)),
            CallIndirect(signature) => scope.signature(signature, "").fmt(f),
            Unaligned(number) | SkipChecks(number) => number.fmt(f),
            Switch(targets) => {
                f.write_str("(")?;
                write_list(f, targets, ", ", |f, target| self.label(*target).fmt(f))?;
                f.write_str(")")
            }
            _ => match operation.operand() {
                Some(Operand::Method(method)) => scope.method(method).fmt(f),
                Some(Operand::Field(field)) => scope.field(field).fmt(f),
                Some(Operand::Type(ty)) => scope.specification(ty).fmt(f),
                // Only branches are left, each with its one target.
                None => write_list(f, operation.targets(), "", |f, to| self.label(*to).fmt(f)),
            },
        }
    }
}
