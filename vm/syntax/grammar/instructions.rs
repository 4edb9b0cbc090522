//! Parses one instruction: its mnemonic and its operand (ECMA-335 VI.C.4).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::multi::many0_count;
use nom::sequence::preceded;

use super::basics::{int32, integer, list, name, token};
use super::constants::{float, string_operand};
use super::failure::Parsed;
use super::input::Tokens;
use super::members::{field_ref, method_ref, standalone_signature, type_or_member};
use super::types::type_spec;
use super::vocabulary::{mnemonics, opcode_named, starts_statement};
use crate::metadata::{Form, Name, Opcode, Operation, Position, TypeOrMember, VariableKind};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::lexer::Kind;
use crate::syntax::span::Span;

pub struct WrittenInstruction {
    pub opcode: Opcode,
    pub operand: Operand,
    /// In bytes, as it would be encoded.
    pub size: u32,
    /// From the mnemonic to the end of the operand.
    pub span: Span,
}

/// An operation, or what it takes to make one once the method's labels and variables are known.
pub enum Operand {
    Complete(Operation),
    Variable(Variable),
    Branch(Target, fn(Position) -> Operation),
    Switch(Vec<Target>),
}

/// An argument or a local that an instruction names.
pub struct Variable {
    pub kind: VariableKind,
    pub name: Name,
    pub span: Span,
    /// Makes the instruction's operation of the variable's number.
    pub operation: fn(u32) -> Operation,
}

/// Where a branch goes, or where a clause starts or ends.
pub enum Target {
    Label(Name, Span),
    /// In bytes: from the next instruction for a branch, and from the method's start for a clause.
    Offset(i32, Span),
}

/// The instruction whose mnemonic comes next, and stands for `opcode`.
pub fn instruction(input: Tokens<'_>, opcode: Opcode) -> Parsed<'_, WrittenInstruction> {
    let form = opcode
        .form()
        .expect("an opcode that has a mnemonic has a form");
    let mut size = opcode.size() + form.operand_size();
    let (rest, operand) = match form {
        Form::Plain(operation) => (input.advance(), Operand::Complete(operation)),
        form if lacks_operand(input.advance()) => {
            let message = format!("`{}` needs {} after it", input.text(), describe(&form));
            return input.refuse_here(message);
        }
        form => operand(input.advance(), form)?,
    };
    if let Operand::Switch(targets) = &operand {
        size += Form::SWITCH_TARGET_SIZE * targets.len() as u32;
    }
    let span = input.span_until(rest);
    Ok((
        rest,
        WrittenInstruction {
            opcode,
            operand,
            size,
            span,
        },
    ))
}

/// No word is reserved, so the next line's mnemonic or label would otherwise be taken for a name.
fn lacks_operand(input: Tokens) -> bool {
    input.text() == "}"
        || (input.first().starts_line
            && (input.is_at_label() || opcode_named(input.text()).is_some()))
}

fn operand(input: Tokens<'_>, form: Form) -> Parsed<'_, Operand> {
    let (rest, operation) = match form {
        Form::Plain(operation) => (input, operation),
        Form::Branch(make, _) => {
            let (rest, target) = target(input)?;
            return Ok((rest, Operand::Branch(target, make)));
        }
        Form::Switch => return switch_targets.map(Operand::Switch).parse(input),
        Form::Variable(kind, operation, _) if input.kind() != Kind::Integer => {
            let (rest, name) = name(describe(&form))(input)?;
            let span = input.span_until(rest);
            let variable = Variable {
                kind,
                name,
                span,
                operation,
            };
            return Ok((rest, Operand::Variable(variable)));
        }
        Form::Variable(_, make, _) => int32.map(i32::cast_unsigned).map(make).parse(input)?,
        Form::Int8 => {
            // ilasm keeps the low byte, so `ldc.i4.s 0xFF` loads -1.
            let (rest, value) = int32(input)?;
            (rest, Operation::LoadI4((value as i8).into()))
        }
        Form::Int32 => int32.map(Operation::LoadI4).parse(input)?,
        Form::Int64 => integer.map(Operation::LoadI8).parse(input)?,
        Form::Float32 => {
            let (rest, value) = float(input)?;
            (rest, Operation::LoadR4(value.to_f32()))
        }
        Form::Float64 => {
            let (rest, value) = float(input)?;
            (rest, Operation::LoadR8(value.to_f64()))
        }
        Form::String => {
            let (rest, units) = string_operand(input)?;
            (rest, Operation::LoadString(units.into()))
        }
        Form::Type(make) => type_spec.map(make).parse(input)?,
        Form::Field(make) => field_ref.map(Box::new).map(make).parse(input)?,
        Form::Method(make) => method_ref.map(Box::new).map(make).parse(input)?,
        Form::InstanceMethod(make) => {
            // ilasm does not insist on `instance` here.
            let (rest, mut method) = method_ref(input)?;
            method.signature.has_this = true;
            (rest, make(Box::new(method)))
        }
        Form::Signature => {
            let (rest, signature) = standalone_signature(input)?;
            (rest, Operation::CallIndirect(Box::new(signature)))
        }
        Form::Token => type_or_member.map(load_token).parse(input)?,
        Form::Alignment => low_byte.map(Operation::Unaligned).parse(input)?,
        Form::SkippedChecks => skipped_checks.map(Operation::SkipChecks).parse(input)?,
    };
    Ok((rest, Operand::Complete(operation)))
}

fn low_byte(input: Tokens<'_>) -> Parsed<'_, u8> {
    let (rest, value) = int32(input)?;
    Ok((rest, value as u8))
}

/// What `no.` takes: a number, or the names of checks (ECMA-335 III.2.2).
fn skipped_checks(mut input: Tokens<'_>) -> Parsed<'_, u8> {
    if input.kind() != Kind::Word {
        return low_byte(input);
    }
    let mut checks = 0;
    loop {
        match input.text() {
            "typecheck" => checks |= 0x1,
            "rangecheck" => checks |= 0x2,
            "nullcheck" => checks |= 0x4,
            "," => {}
            _ => return Ok((input, checks)),
        }
        input = input.advance();
    }
}

fn load_token(operand: TypeOrMember) -> Operation {
    match operand {
        TypeOrMember::Type(ty) => Operation::LoadTypeToken(ty),
        TypeOrMember::Method(method) => Operation::LoadMethodToken(Box::new(method)),
        TypeOrMember::Field(field) => Operation::LoadFieldToken(Box::new(field)),
    }
}

fn switch_targets(input: Tokens<'_>) -> Parsed<'_, Vec<Target>> {
    let (rest, targets) = list("(", target_or_end, ")")(input)?;
    Ok((rest, targets.into_iter().flatten().collect()))
}

/// ilasm allows a comma after the last target of a `switch`.
fn target_or_end(input: Tokens<'_>) -> Parsed<'_, Option<Target>> {
    match input.text() {
        ")" => Ok((input, None)),
        _ => target.map(Some).parse(input),
    }
}

pub fn target(input: Tokens<'_>) -> Parsed<'_, Target> {
    if input.kind() == Kind::Integer || input.text() == "+" {
        let (rest, offset) = int32(input)?;
        return Ok((rest, Target::Offset(offset, input.span())));
    }
    let (rest, label) = name("a label")(input)?;
    Ok((rest, Target::Label(label, input.span_until(rest))))
}

/// An instruction that is spelt with one `.emitbyte`, or with two for a two-byte opcode.
pub fn emitted_instruction(input: Tokens<'_>) -> Parsed<'_, WrittenInstruction> {
    let (mut rest, first) = emitted_byte(input)?;
    let mut second = None;
    if first == Opcode::TWO_BYTE_PREFIX {
        (rest, second) = opt(emitted_byte).parse(rest)?;
    }
    let opcode = match second {
        Some(second) => Opcode(u16::from_be_bytes([first, second])),
        None => Opcode(first.into()),
    };
    let span = input.span_until(rest);
    let operation = match opcode.form() {
        None => Operation::Invalid,
        Some(Form::Plain(operation)) => operation,
        Some(_) => {
            let mnemonic = opcode.mnemonic().unwrap_or_default();
            let message = format!("`.emitbyte` cannot spell `{mnemonic}`, which has an operand");
            let error =
                SyntaxError::new(span, message).with_help("write the instruction by its name");
            // The operand's bytes belong to this error.
            let (rest, _) = many0_count(emitted_byte).parse(rest)?;
            return rest.refuse(error);
        }
    };
    let instruction = WrittenInstruction {
        opcode,
        operand: Operand::Complete(operation),
        size: opcode.size(),
        span,
    };
    Ok((rest, instruction))
}

fn emitted_byte(input: Tokens<'_>) -> Parsed<'_, u8> {
    preceded(token(".emitbyte"), cut(low_byte)).parse(input)
}

fn describe(form: &Form) -> &'static str {
    match form {
        Form::Plain(_) => "nothing",
        Form::Variable(VariableKind::Argument, ..) => "the name or number of an argument",
        Form::Variable(VariableKind::Local, ..) => "the name or number of a local",
        Form::Branch(..) => "a label",
        Form::Switch => "a list of labels",
        Form::Int8 | Form::Int32 | Form::Int64 | Form::Alignment | Form::SkippedChecks => {
            "an integer"
        }
        Form::Float32 | Form::Float64 => "a number",
        Form::String => "a string",
        Form::Type(_) => "a type",
        Form::Field(_) => "a field",
        Form::Method(_) | Form::InstanceMethod(_) => "a method",
        Form::Signature => "a signature",
        Form::Token => "a type, `method` or `field`",
    }
}

#[cold]
pub fn unknown_instruction(input: Tokens) -> SyntaxError {
    let word = input.text();
    let next = input.advance();
    let mut error = SyntaxError::new(
        input.span(),
        format!("unknown instruction {}", Quoted(word)),
    );
    let is_last_on_line = next.first().starts_line;
    let has_operand = !is_last_on_line && !starts_statement(next);
    if let Some((general, number)) = word.rsplit_once('.')
        && !has_operand
        && number.parse::<u32>().is_ok()
        && takes_operand(general)
    {
        return error.with_help(format!(
            "this number has no short form: write `{general} {number}`"
        ));
    }
    if !is_last_on_line && opcode_named(next.text()).is_some() {
        error = error.with_help("a label needs `:` after it");
    }
    // A mnemonic that fits what follows, if one is near, replaces the one that is merely nearest.
    let fitting = mnemonics().filter(|mnemonic| takes_operand(mnemonic) == has_operand);
    error
        .suggesting(word, mnemonics())
        .suggesting(word, fitting)
}

fn takes_operand(mnemonic: &str) -> bool {
    let form = opcode_named(mnemonic).and_then(Opcode::form);
    form.is_some_and(|form| !matches!(form, Form::Plain(_)))
}
