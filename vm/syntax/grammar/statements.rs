//! Parses one statement of a method's body (ECMA-335 II.15.4.1).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::{preceded, separated_pair};

use super::attributes::{
    AttributeSubject, custom_attribute, parameter_subject, security, starts_custom_attribute,
};
use super::basics::{index, int32, name, token};
use super::context::{GenericOwner, WrittenAttribute};
use super::data::data;
use super::debug_directives::{LineDirective, language, line_directive};
use super::failure::Parsed;
use super::handlers::{Region, region};
use super::input::Tokens;
use super::instructions::{
    WrittenInstruction, emitted_instruction, instruction, unknown_instruction,
};
use super::members::{method_ref, qualified_method_name};
use super::types::parameters;
use super::vocabulary::{BODY_DIRECTIVES, is_handler_keyword, opcode_named, starts_declaration};
use crate::metadata::{DataDecl, Local, MethodRef, Name, TypeSig};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::lexer::Kind;
use crate::syntax::span::Span;

/// The rare kinds are boxed, so that an instruction is cheap to hand over.
pub enum Statement {
    Label(Name),
    Instruction(WrittenInstruction),
    Locals {
        zeroes: bool,
        slots: Vec<LocalSlot>,
    },
    /// `.zeroinit`
    ZeroLocals,
    MaxStack(u16),
    EntryPoint,
    Try(Region),
    Override(Box<MethodRef>),
    /// `.override` with no signature.
    OverrideByName(TypeSig, Name),
    Line(LineDirective),
    Data(Box<DataDecl>),
    /// `{`
    Open,
    /// `}`
    Close,
    Attribute(WrittenAttribute),
    AttributeSubject(Box<AttributeSubject>),
    /// One that leaves nothing for the builder to do.
    Ignored,
}

pub struct LocalSlot {
    /// The slot that `[n]` asks for.
    pub number: Option<u32>,
    pub local: Local,
    pub span: Span,
}

pub fn statement(input: Tokens<'_>) -> Parsed<'_, Statement> {
    if input.is_at_label() {
        let label = input.context.intern(&input.first().unquoted());
        return Ok((input.skip(2), Statement::Label(label)));
    }
    let Some(opcode) = opcode_named(input.text()) else {
        return directive(input);
    };
    let (rest, instruction) = instruction(input, opcode)?;
    Ok((rest, Statement::Instruction(instruction)))
}

fn directive(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let rest = input.advance();
    match input.text() {
        "{" => Ok((rest, Statement::Open)),
        "}" => Ok((rest, Statement::Close)),
        ".locals" => locals(rest),
        ".zeroinit" => Ok((rest, Statement::ZeroLocals)),
        ".entrypoint" => Ok((rest, Statement::EntryPoint)),
        ".maxstack" => {
            // ilasm keeps the low 16 bits.
            let (rest, depth) = int32(rest)?;
            Ok((rest, Statement::MaxStack(depth as u16)))
        }
        ".try" => region.map(Statement::Try).parse(rest),
        ".line" | "#line" => line_directive.map(Statement::Line).parse(rest),
        ".override" => method_override(rest),
        ".data" => data.map(Box::new).map(Statement::Data).parse(input),
        ".emitbyte" => emitted_instruction.map(Statement::Instruction).parse(input),
        ".param" => {
            let (rest, subject) = parameter_subject(rest, GenericOwner::Method)?;
            Ok((rest, Statement::AttributeSubject(Box::new(subject))))
        }
        _ if starts_custom_attribute(input) => {
            custom_attribute.map(Statement::Attribute).parse(input)
        }
        _ => ignored_directive(input),
    }
}

fn ignored_directive(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let mut rest = input.advance();
    match input.text() {
        ".permission" | ".permissionset" => (rest, _) = security(input)?,
        ".language" => (rest, _) = language(rest)?,
        ".export" => {
            let alias = opt(preceded(token("as"), cut(name("a name"))));
            (rest, _) = (index, alias).parse(rest)?;
        }
        ".vtentry" => (rest, _) = separated_pair(int32, token(":"), int32).parse(rest)?,
        ";" => {}
        _ => return input.refuse(not_a_statement(input)),
    }
    Ok((rest, Statement::Ignored))
}

#[cold]
fn not_a_statement(input: Tokens) -> SyntaxError {
    let text = input.text();
    let quoted = Quoted(text);
    let directives = BODY_DIRECTIVES.iter().copied();
    let with_a_dot = directives.clone().find(|directive| directive[1..] == *text);
    let error = |message: String| SyntaxError::new(input.span(), message);
    match input.kind() {
        Kind::Word if is_handler_keyword(text) => {
            error(format!("{quoted} has no `.try` before it"))
        }
        Kind::Word if let Some(directive) = with_a_dot => {
            let help = format!("did you mean `{directive}`?");
            error(format!("unknown instruction {quoted}")).with_help(help)
        }
        Kind::Word => unknown_instruction(input),
        Kind::Directive if starts_declaration(input) => {
            error(format!("{quoted} cannot be inside a method"))
        }
        Kind::Directive => {
            error(format!("unknown directive {quoted}")).suggesting(text, directives)
        }
        _ => error(format!("expected an instruction, found {quoted}")),
    }
}

/// What follows `.locals`.
fn locals(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, init) = opt(token("init")).parse(input)?;
    let (rest, entries) = parameters(rest)?;
    let slots = entries.into_iter().map(|entry| LocalSlot {
        number: entry.prefix.number,
        local: Local {
            name: entry.name,
            ty: entry.ty.ty,
            is_pinned: entry.is_pinned,
        },
        span: entry.start,
    });
    let statement = Statement::Locals {
        zeroes: init.is_some(),
        slots: slots.collect(),
    };
    Ok((rest, statement))
}

/// What follows `.override` in a method.
fn method_override(input: Tokens<'_>) -> Parsed<'_, Statement> {
    if let Some(rest) = input.after("method") {
        return method_ref
            .map(Box::new)
            .map(Statement::Override)
            .parse(rest);
    }
    let (rest, (owner, name)) = qualified_method_name(input)?;
    Ok((rest, Statement::OverrideByName(owner, name)))
}
