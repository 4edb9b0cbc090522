//! Parses one statement of a method's body (ECMA-335 II.15.4.1, II.19).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::multi::many0_count;
use nom::sequence::{preceded, separated_pair};

use super::attributes::{KnownAttribute, custom_attribute, security, starts_custom_attribute};
use super::constants::data;
use super::instructions::{instruction, place, unknown_instruction};
use super::references::{method_ref, qualified_method_name};
use super::tokens::{int32, name, name_part, token, unsigned};
use super::types::{parameters, type_spec};
use super::{Operand, Parsed, Place, Tokens, manifest};
use crate::metadata::opcodes::{self, Form};
use crate::metadata::{ClauseKind, DataDecl, Local, MethodRef, Name, Opcode, TypeSig};
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::Kind;
use crate::syntax::{Span, SyntaxError, literals};

#[rustfmt::skip]
const BODY_DIRECTIVES: &[&str] = &[
    ".maxstack", ".locals", ".entrypoint", ".try", ".custom", ".line", "#line", ".param", ".override", ".zeroinit",
    ".emitbyte", ".data", ".export", ".vtentry", ".language", ".permission", ".permissionset",
];

/// The line number that compilers give to code of their own making.
const HIDDEN_LINE: u32 = 0xFE_EFEE;

pub enum Statement {
    Label(Name, Span),
    /// `size` is in bytes, as it would be encoded.
    Instruction {
        opcode: Opcode,
        operand: Operand,
        size: u32,
        span: Span,
    },
    Locals {
        zeroes: bool,
        slots: Vec<LocalSlot>,
    },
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
    Attribute(Option<KnownAttribute>),
    Ignored,
}

pub struct LocalSlot {
    pub number: Option<u32>,
    pub local: Local,
    pub span: Span,
}

pub struct LineDirective {
    pub line: Option<u32>,
    pub file: Option<Name>,
}

/// The code that is protected, or that handles.
pub enum Region {
    /// The `{` has been consumed.
    Block,
    Between(Place, Place),
}

pub enum Handler {
    /// `catch`, `finally` or `fault`.
    Plain(ClauseKind, Region),
    /// `filter label`, and its handler.
    FilterAt(Place, Region),
    /// `filter {`. After its `}` comes a [`filter_handler`].
    FilterBlock,
}

pub fn starts_statement(input: Tokens) -> bool {
    let text = input.text();
    input.is_at_label()
        || opcodes::find(text).is_some()
        || BODY_DIRECTIVES.contains(&text)
        || matches!(text, "{" | "}")
}

pub fn statement(input: Tokens<'_>) -> Parsed<'_, Statement> {
    if input.is_at_label() {
        return Ok((
            input.skip(2),
            Statement::Label(
                input.context.intern(&name_part(input.first())),
                input.span(),
            ),
        ));
    }
    match opcodes::find(input.text()) {
        Some(opcode) => instruction(input, opcode),
        None => directive(input),
    }
}

fn directive(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let rest = input.advance();
    match input.text() {
        "{" => Ok((rest, Statement::Open)),
        "}" => Ok((rest, Statement::Close)),
        ".locals" => locals(rest),
        ".zeroinit" => Ok((
            rest,
            Statement::Locals {
                zeroes: true,
                slots: Vec::new(),
            },
        )),
        ".entrypoint" => Ok((rest, Statement::EntryPoint)),
        ".try" => region.map(Statement::Try).parse(rest),
        ".line" | "#line" => line_directive.map(Statement::Line).parse(rest),
        ".override" if rest.text() == "method" => method_ref
            .map(Box::new)
            .map(Statement::Override)
            .parse(rest.advance()),
        ".override" => qualified_method_name
            .map(|(owner, name)| Statement::OverrideByName(owner, name))
            .parse(rest),
        ".data" => data.map(Box::new).map(Statement::Data).parse(input),
        ".emitbyte" => emitted_opcode(input),
        _ if starts_custom_attribute(input) => {
            custom_attribute.map(Statement::Attribute).parse(input)
        }
        // `ilasm` keeps the low 16 bits.
        ".maxstack" => int32
            .map(|depth| Statement::MaxStack(depth as u16))
            .parse(input.advance()),
        _ => ignored_directive.map(|()| Statement::Ignored).parse(input),
    }
}

fn ignored_directive(input: Tokens<'_>) -> Parsed<'_, ()> {
    let rest = input.advance();
    match input.text() {
        ".param" => manifest::parameter_metadata(rest),
        ".permission" | ".permissionset" => security(input),
        ".language" => manifest::language(rest),
        ".export" => (
            manifest::index,
            opt(preceded(token("as"), cut(name("a name")))),
        )
            .map(drop)
            .parse(rest),
        ".vtentry" => separated_pair(int32, token(":"), int32)
            .map(drop)
            .parse(rest),
        ";" => Ok((rest, ())),
        _ => input.refuse(not_a_statement(input)),
    }
}

#[cold]
fn not_a_statement(input: Tokens) -> SyntaxError {
    let text = input.text();
    let error = |message: String| SyntaxError::new(input.span(), message);
    match input.first().kind {
        Kind::Word if matches!(text, "catch" | "finally" | "fault" | "filter") => {
            error(format!("`{text}` has no `.try` before it"))
        }
        Kind::Word
            if let Some(directive) = BODY_DIRECTIVES
                .iter()
                .find(|directive| directive[1..] == *text) =>
        {
            error(format!("unknown instruction `{text}`"))
                .with_help(format!("did you mean `{directive}`?"))
        }
        Kind::Word => unknown_instruction(input),
        Kind::Directive if super::starts_declaration(input) => {
            error(format!("`{text}` cannot be inside a method"))
        }
        Kind::Directive => error(format!("unknown directive {}", Quoted(text)))
            .suggesting(text, BODY_DIRECTIVES.iter().copied()),
        _ => error(format!("expected an instruction, found {}", Quoted(text))),
    }
}

fn locals(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, init) = opt(token("init")).parse(input)?;
    let (rest, entries) = parameters(rest)?;
    let slots = entries.into_iter().map(|entry| LocalSlot {
        number: entry.number,
        local: Local {
            name: entry.name,
            ty: entry.ty.ty,
            is_pinned: entry.is_pinned,
        },
        span: entry.start.span(),
    });
    Ok((
        rest,
        Statement::Locals {
            zeroes: init.is_some(),
            slots: slots.collect(),
        },
    ))
}

/// What follows `.line`: `12`, `12:5` or `12,13:5,9`, and perhaps a file.
pub fn line_directive(input: Tokens<'_>) -> Parsed<'_, LineDirective> {
    let further = many0_count(preceded(token(",").or(token(":")), cut(int32)));
    let (rest, (line, _)) = (unsigned, further).parse(input)?;
    let line = Some(line).filter(|&line| line != HIDDEN_LINE);
    if !matches!(rest.first().kind, Kind::QuotedName | Kind::String) || rest.is_at_label() {
        return Ok((rest, LineDirective { line, file: None }));
    }
    // ildasm writes `''` for "the same file".
    let file = Some(literals::unquote(rest.text())).filter(|file| !file.is_empty());
    Ok((
        rest.advance(),
        LineDirective {
            line,
            file: file.map(|file| input.context.intern(&file)),
        },
    ))
}

/// One `.emitbyte`, or two for a two-byte opcode.
fn emitted_opcode(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let byte = || preceded(token(".emitbyte"), cut(int32)).map(|value| value as u8);
    let (rest, first) = byte().parse(input)?;
    let (rest, second) = if first == opcodes::TWO_BYTE_PREFIX {
        opt(byte()).parse(rest)?
    } else {
        (rest, None)
    };
    let (code, size) = second.map_or((first.into(), 1), |second| {
        (u16::from_be_bytes([first, second]), 2)
    });
    let mnemonic = opcodes::mnemonic_of(code).unwrap_or_default();
    let span = input.span_until(rest);
    let operation = match opcodes::find(mnemonic).map(|opcode| opcode.form) {
        None => opcodes::INVALID,
        Some(Form::Plain(operation)) => operation,
        Some(_) => {
            let error = SyntaxError::new(
                span,
                format!("`.emitbyte` cannot spell `{mnemonic}`, which has an operand"),
            );
            // The operand's bytes belong to this error.
            let (rest, _) = many0_count(byte()).parse(rest)?;
            return rest.refuse(error.with_help("write the instruction by its name"));
        }
    };
    Ok((
        rest,
        Statement::Instruction {
            opcode: Opcode(code),
            operand: Operand::Complete(operation),
            size,
            span,
        },
    ))
}

fn region(input: Tokens<'_>) -> Parsed<'_, Region> {
    match input.after("{") {
        Some(rest) => Ok((rest, Region::Block)),
        None if input.second().text != "to" && super::starts_statement(input) => {
            input.expected("`{`")
        }
        None => {
            let separator = if is_dashed_range(input) { "-" } else { "to" };
            separated_pair(place, token(separator), place)
                .map(|(start, end)| Region::Between(start, end))
                .parse(input)
        }
    }
}

/// `IL_0000-IL_000c`, as ILSpy writes a region when it makes no blocks.
fn is_dashed_range(input: Tokens<'_>) -> bool {
    input.first().is_name() && input.second().text == "-"
}

fn handler_region(input: Tokens<'_>) -> Parsed<'_, Region> {
    match input.text() {
        "{" => region(input),
        "handler" => region(input.advance()),
        _ if is_dashed_range(input) => region(input),
        _ => input.expected("`{` or `handler`"),
    }
}

/// The next handler of a `.try`, if there is one.
pub fn handler(input: Tokens<'_>) -> Parsed<'_, Option<Handler>> {
    let rest = input.advance();
    let plain = |(kind, region)| Some(Handler::Plain(kind, region));
    match input.text() {
        _ if input.is_at_label() => Ok((input, None)),
        "catch" => (type_spec.map(ClauseKind::Catch), handler_region)
            .map(plain)
            .parse(rest),
        "finally" => handler_region
            .map(|region| plain((ClauseKind::Finally, region)))
            .parse(rest),
        "fault" => handler_region
            .map(|region| plain((ClauseKind::Fault, region)))
            .parse(rest),
        "filter" if rest.text() == "{" => Ok((rest.advance(), Some(Handler::FilterBlock))),
        "filter" => (place, handler_region)
            .map(|(start, region)| Some(Handler::FilterAt(start, region)))
            .parse(rest),
        _ => Ok((input, None)),
    }
}

/// What follows a filter's block. Some versions of ILSpy and dnSpy put `catch` before it.
pub fn filter_handler(input: Tokens<'_>) -> Parsed<'_, Region> {
    handler_region(input.after("catch").unwrap_or(input))
}
