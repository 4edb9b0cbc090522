//! Parses one instruction: its mnemonic and its operand (ECMA-335 VI.C.4).

use nom::Parser;
use nom::branch::alt;
use nom::combinator::peek;

use super::constants::{float, string_operand};
use super::references::{Member, call_site, field_ref, method_ref, type_or_member};
use super::tokens::{any_of, int32, integer, list, name, token};
use super::types::type_spec;
use super::{Parsed, Statement, Tokens};
use crate::metadata::opcodes::{self, Definition, Form, VariableKind};
use crate::metadata::{Name, Operation, Position};
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::Kind;
use crate::syntax::{Span, SyntaxError};

/// An operation, or what it takes to make one once the method's labels and variables are known.
pub enum Operand {
    Complete(Operation),
    Variable(Variable, fn(u32) -> Operation),
    Branch(Place, fn(Position) -> Operation),
    Switch(Vec<Place>),
}

pub struct Variable {
    pub kind: VariableKind,
    pub name: Name,
    pub span: Span,
}

/// Somewhere in a method's code.
pub enum Place {
    Label(Name, Span),
    /// In bytes: from the next instruction for a branch, and from the method's start for `.try`.
    Offset(i32, Span),
}

pub fn instruction(input: Tokens<'_>, definition: Definition) -> Parsed<'_, Statement> {
    let size = definition.size();
    let opcode = definition.opcode;
    let (rest, operand) = match definition.form {
        Form::Plain(operation) => (input.advance(), Operand::Complete(operation)),
        form if lacks_operand(input.advance()) => {
            return input.refuse_here(format!(
                "`{}` needs {} after it",
                input.text(),
                describe(&form)
            ));
        }
        form => operand(input.advance(), form)?,
    };
    let size = match &operand {
        Operand::Switch(targets) => size + 4 * targets.len() as u32,
        _ => size,
    };
    Ok((
        rest,
        Statement::Instruction {
            opcode,
            operand,
            size,
            span: input.span_until(rest),
        },
    ))
}

/// No word is reserved, so the next line's mnemonic or label would otherwise be taken for a name.
fn lacks_operand(input: Tokens) -> bool {
    input.text() == "}"
        || (input.first().starts_line
            && (input.is_at_label() || opcodes::find(input.text()).is_some()))
}

fn operand(input: Tokens<'_>, form: Form) -> Parsed<'_, Operand> {
    let (rest, operation) = match form {
        Form::Plain(operation) => (input, operation),
        Form::Branch(make, _) => {
            return place.map(|place| Operand::Branch(place, make)).parse(input);
        }
        Form::Switch => return switch_targets.map(Operand::Switch).parse(input),
        Form::Variable(kind, make, _) if input.first().kind != Kind::Integer => {
            let (rest, name) = name(describe(&form))(input)?;
            return Ok((
                rest,
                Operand::Variable(
                    Variable {
                        kind,
                        name,
                        span: input.span_until(rest),
                    },
                    make,
                ),
            ));
        }
        Form::Variable(_, make, _) => int32.map(i32::cast_unsigned).map(make).parse(input)?,
        // ilasm keeps the low byte, so `ldc.i4.s 0xFF` loads -1.
        Form::Int8 => int32
            .map(|value| Operation::LoadI4((value as i8).into()))
            .parse(input)?,
        Form::Int32 => int32.map(Operation::LoadI4).parse(input)?,
        Form::Int64 => integer.map(Operation::LoadI8).parse(input)?,
        Form::Float32 => float
            .map(|value| Operation::LoadR4(value.to_f32()))
            .parse(input)?,
        Form::Float64 => float
            .map(|value| Operation::LoadR8(value.to_f64()))
            .parse(input)?,
        Form::String => string_operand
            .map(|units| Operation::LoadString(units.into()))
            .parse(input)?,
        Form::Type(make) => type_spec.map(make).parse(input)?,
        Form::Field(make) => field_ref.map(Box::new).map(make).parse(input)?,
        Form::Method(make) => method_ref.map(Box::new).map(make).parse(input)?,
        Form::InstanceMethod(make) => {
            let (rest, mut method) = method_ref(input)?;
            method.signature.has_this = true;
            (rest, make(Box::new(method)))
        }
        Form::Signature => call_site
            .map(Box::new)
            .map(Operation::CallIndirect)
            .parse(input)?,
        Form::Token => type_or_member.map(load_token).parse(input)?,
        Form::SkippedChecks if input.first().kind == Kind::Word => {
            any_of(&["typecheck", "rangecheck", "nullcheck", ","])
                .map(|()| Operation::Nop)
                .parse(input)?
        }
        Form::Alignment | Form::SkippedChecks => int32.map(|_| Operation::Nop).parse(input)?,
    };
    Ok((rest, Operand::Complete(operation)))
}

fn load_token(member: Member) -> Operation {
    match member {
        Member::Type(ty) => Operation::LoadTypeToken(ty),
        Member::Method(method) => Operation::LoadMethodToken(Box::new(method)),
        Member::Field(field) => Operation::LoadFieldToken(Box::new(field)),
    }
}

fn switch_targets(input: Tokens<'_>) -> Parsed<'_, Vec<Place>> {
    // ilasm allows a comma after the last.
    let target = |input| alt((peek(token(")")).map(|()| None), place.map(Some))).parse(input);
    list("(", target, ")")
        .map(|targets| targets.into_iter().flatten().collect())
        .parse(input)
}

pub fn place(input: Tokens<'_>) -> Parsed<'_, Place> {
    if input.first().kind == Kind::Integer || input.text() == "+" {
        return int32
            .map(|offset| Place::Offset(offset, input.span()))
            .parse(input);
    }
    let (rest, label) = name("a label")(input)?;
    Ok((rest, Place::Label(label, input.span_until(rest))))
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
    let error = SyntaxError::new(
        input.span(),
        format!("unknown instruction {}", Quoted(word)),
    );
    let has_operand = !input.second().starts_line && !super::starts_statement(input.advance());
    let takes_operand =
        |mnemonic| opcodes::find(mnemonic).is_some_and(|it| !matches!(it.form, Form::Plain(_)));
    if let Some((general, number)) = word.rsplit_once('.')
        && !has_operand
        && number.parse::<u32>().is_ok()
        && takes_operand(general)
    {
        return error.with_help(format!(
            "this number has no short form: write `{general} {number}`"
        ));
    }
    let may_be_label = opcodes::find(input.second().text).is_some() && !input.second().starts_line;
    let error = if may_be_label {
        error.with_help("a label needs `:` after it")
    } else {
        error
    };
    // The suggestion that fits what follows, if there is one, replaces the merely nearest.
    let mnemonics = opcodes::MNEMONICS.iter().copied();
    error.suggesting(word, mnemonics.clone()).suggesting(
        word,
        mnemonics.filter(|it| takes_operand(it) == has_operand),
    )
}
