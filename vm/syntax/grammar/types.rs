//! Parses types, and the lists of parameters that function pointers share with methods (ECMA-335
//! II.7, II.15.4).
//!
//! Types are parsed by recursion, which [`limits::TYPE_DEPTH`] bounds.

use std::sync::Arc;

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::delimited;

use super::basics::{int32, list, name, token, unsigned};
use super::class_names::{class_name, class_name_after, type_parameter_use, value_type_name_after};
use super::conventions::{CallingConvention, calling_convention};
use super::failure::Parsed;
use super::input::Tokens;
use super::marshalling::marshalling;
use super::measured::MeasuredType;
use super::primitives::primitive;
use super::vocabulary::starts_statement;
use crate::metadata::{
    Modifier, Name, NativeType, ParameterFlags, Remark, Signature, TypeName, TypeSig,
};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::lexer::Kind;
use crate::syntax::span::Span;
use crate::syntax::{keywords, limits};

#[rustfmt::skip]
const TYPE_KEYWORDS: &[&str] = &[
    "void", "bool", "char", "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32",
    "uint64", "float32", "float64", "string", "object", "typedref", "native", "unsigned", "class",
    "valuetype", "method",
];

/// What is around a type.
#[derive(Clone, Copy)]
struct Surroundings {
    /// How many types it is inside.
    nesting: u32,
    role: TypeRole,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TypeRole {
    /// The type of a field, a parameter, a local or a result.
    InSignature,
    /// The return type of a function pointer, to which the `* (` after it belongs.
    PointerResult,
    /// An operand, an owner, a base or a type argument, where a class needs no `class` before it.
    Specification,
}

impl Surroundings {
    fn outermost(role: TypeRole) -> Self {
        Self { nesting: 0, role }
    }

    fn inner(self, role: TypeRole) -> Self {
        Self {
            nesting: self.nesting + 1,
            role,
        }
    }
}

/// A type in a signature.
pub fn signature_type(input: Tokens<'_>) -> Parsed<'_, TypeSig> {
    let (rest, measured) = type_in(input, Surroundings::outermost(TypeRole::InSignature))?;
    Ok((rest, measured.ty))
}

/// A type as an operand, an owner or a base class.
pub fn type_spec(input: Tokens<'_>) -> Parsed<'_, TypeSig> {
    let (rest, measured) = measured_type_spec(input)?;
    Ok((rest, measured.ty))
}

pub fn measured_type_spec(input: Tokens<'_>) -> Parsed<'_, MeasuredType> {
    type_in(input, Surroundings::outermost(TypeRole::Specification))
}

fn type_in(input: Tokens<'_>, around: Surroundings) -> Parsed<'_, MeasuredType> {
    if around.nesting > limits::TYPE_DEPTH {
        return too_deep(input);
    }
    let (mut rest, mut ty) = unsuffixed_type(input, around)?;
    loop {
        if ty.depth > limits::TYPE_DEPTH {
            return too_deep(input);
        }
        if ty.size > limits::TYPE_SIZE {
            let limit = limits::TYPE_SIZE;
            return input.refuse_here(format!("this type has more than {limit} parts"));
        }
        (rest, ty) = match rest.text() {
            "[" if starts_bounds(rest.advance()) => array_of(ty, rest)?,
            "&" => (rest.advance(), ty.wrapped(TypeSig::ByRef)),
            "*" if around.role != TypeRole::PointerResult || rest.second().text != "(" => {
                (rest.advance(), ty.wrapped(TypeSig::Pointer))
            }
            "<" if rest.second().text != "[" || !starts_bounds(rest.skip(2)) => {
                instance_of(ty, rest, around)?
            }
            "modreq" | "modopt" if rest.second().text == "(" => modified(ty, rest, around)?,
            // Only a local can be pinned, and the parser of locals looks for the word.
            "pinned" if !matches!(rest.second().text, ":" | "::" | "(") => (rest.advance(), ty),
            _ => return Ok((rest, ty)),
        };
    }
}

fn too_deep<T>(input: Tokens<'_>) -> Parsed<'_, T> {
    let limit = limits::TYPE_DEPTH;
    input.refuse_here(format!("this type is nested more than {limit} deep"))
}

fn unsuffixed_type(input: Tokens<'_>, around: Surroundings) -> Parsed<'_, MeasuredType> {
    if let Some((rest, primitive)) = primitive(input) {
        return Ok((rest, MeasuredType::leaf(TypeSig::Primitive(primitive))));
    }
    let after = input.advance();
    match input.text() {
        "class" if after.text() != "::" => class_name_after(input, 1),
        "valuetype" if after.text() != "::" => value_type_name_after(input, 1),
        "value" if after.text() == "class" => value_type_name_after(input, 2),
        "!" => type_parameter_use.map(MeasuredType::leaf).parse(after),
        "method" if after.text() != "::" => function_pointer(after, around),
        "[" | ".this" | ".base" | ".nester" | "mdtoken" => class_name(input),
        _ if !input.first().is_name() => input.expected("a type"),
        _ if is_mistaken_keyword(input, around) => unknown_type(input),
        // ilasm wants `class` or `valuetype` in a signature, but ikdasm leaves them out.
        _ => class_name(input),
    }
}

/// In a signature, a bare lowercase word is far likelier a slip than the name of a class.
fn is_mistaken_keyword(input: Tokens, around: Surroundings) -> bool {
    let is_keyword_like = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    around.role != TypeRole::Specification
        && input.text().bytes().all(is_keyword_like)
        && !matches!(input.second().text, "/" | "::")
        && input.context.typedef(input.first()).is_none()
}

#[cold]
fn unknown_type<T>(input: Tokens<'_>) -> Parsed<'_, T> {
    let word = input.text();
    if input.first().starts_line && starts_statement(input) {
        return input.expected("a type");
    }
    let error = SyntaxError::new(input.span(), format!("unknown type {}", Quoted(word)));
    let in_il = match word {
        "sbyte" => "int8",
        "byte" => "uint8",
        "short" => "int16",
        "ushort" => "uint16",
        "int" => "int32",
        "uint" => "uint32",
        "long" => "int64",
        "ulong" => "uint64",
        "float" => "float32",
        "double" => "float64",
        "nint" | "native" => "native int",
        "nuint" => "native uint",
        "unsigned" => "unsigned int32",
        _ => {
            let error =
                error.with_help("the name of a class needs `class` or `valuetype` before it");
            return input.refuse(error.suggesting(word, TYPE_KEYWORDS.iter().copied()));
        }
    };
    input.refuse(error.with_help(format!("IL writes it `{in_il}`")))
}

/// Tells `int32[5]` from the `[` of `int32 [mscorlib]System.Int32::Parse`, given what follows the
/// bracket.
fn starts_bounds(input: Tokens) -> bool {
    matches!(input.text(), "]" | "," | "...")
        || matches!(input.kind(), Kind::Integer | Kind::LowerBound)
}

fn array_of(element: MeasuredType, input: Tokens<'_>) -> Parsed<'_, MeasuredType> {
    if input.second().text == "]" {
        return Ok((input.skip(2), element.wrapped(TypeSig::Vector)));
    }
    let (rest, bounds) = list("[", bound, "]")(input)?;
    let rank = bounds.len() as u32;
    Ok((
        rest,
        element.wrapped(|element| TypeSig::Array(element, rank)),
    ))
}

/// The bounds of one dimension, which are no part of the array's type.
fn bound(mut input: Tokens<'_>) -> Parsed<'_, ()> {
    if input.kind() == Kind::LowerBound {
        input = input.advance();
    }
    let (rest, _) = (opt(int32), opt(token("...")), opt(int32)).parse(input)?;
    Ok((rest, ()))
}

fn instance_of(
    generic: MeasuredType,
    input: Tokens<'_>,
    around: Surroundings,
) -> Parsed<'_, MeasuredType> {
    let TypeSig::Named(name) = generic.ty else {
        let written = generic.ty.to_string();
        return input.refuse_here(format!("{} takes no type arguments", Quoted(&written)));
    };
    let argument = |input| type_in(input, around.inner(TypeRole::Specification));
    let (rest, arguments) = list("<", argument, ">")(input)?;
    if arguments.is_empty() {
        return Ok((rest, MeasuredType::named(name)));
    }
    let instance = |arguments: Vec<TypeSig>| TypeSig::Instance(name, arguments.into());
    Ok((rest, MeasuredType::composed(arguments, instance)))
}

fn modified(ty: MeasuredType, input: Tokens<'_>, around: Surroundings) -> Parsed<'_, MeasuredType> {
    let is_required = input.text() == "modreq";
    let input = input.advance();
    let inside = |input| type_in(input, around.inner(TypeRole::Specification));
    let (rest, modifier) = cut(delimited(token("("), inside, token(")"))).parse(input)?;
    let name = match modifier.ty {
        TypeSig::Named(name) | TypeSig::Instance(name, _) => name,
        // A modifier only tells overloads apart, so for any other type its text will do as a name.
        _ => {
            let text: String = input.until(rest).iter().map(|token| token.text).collect();
            input
                .context
                .intern_type(TypeName::top_level(None, text.into()))
        }
    };
    let modifier = Modifier { is_required, name };
    Ok((rest, ty.wrapped(|ty| TypeSig::Modified(ty, modifier))))
}

/// What follows `method`.
fn function_pointer(input: Tokens<'_>, around: Surroundings) -> Parsed<'_, MeasuredType> {
    let (rest, convention) = calling_convention(input)?;
    let (rest, returns) = type_in(rest, around.inner(TypeRole::PointerResult))?;
    let (rest, ()) = token("*")(rest)?;
    let (rest, parameters) = parameters_in(rest, around.inner(TypeRole::InSignature))?;
    let first_extra = first_extra(&parameters);
    let mut parts = vec![returns];
    parts.extend(parameters.into_iter().map(|parameter| parameter.ty));
    let pointer = |mut types: Vec<TypeSig>| {
        let returns = types.remove(0);
        TypeSig::FunctionPointer(Arc::new(Signature {
            first_extra,
            ..convention.signature(returns, types)
        }))
    };
    Ok((rest, MeasuredType::composed(parts, pointer)))
}

/// An entry in a list of parameters or locals.
pub struct Parameter {
    pub prefix: ParameterPrefix,
    pub ty: MeasuredType,
    pub is_pinned: bool,
    /// Whether the `...` of a `vararg` call comes just before it.
    follows_ellipsis: bool,
    pub marshalling: Option<Box<NativeType>>,
    pub name: Option<Name>,
    /// Of its first token.
    pub start: Span,
}

/// What the brackets before a parameter or a local say.
#[derive(Default)]
pub struct ParameterPrefix {
    pub flags: ParameterFlags,
    /// `[n]`, which for a local is its slot.
    pub number: Option<u32>,
}

pub fn parameters(input: Tokens<'_>) -> Parsed<'_, Vec<Parameter>> {
    parameters_in(input, Surroundings::outermost(TypeRole::InSignature))
}

/// A parameter list of which only the types matter, and the signature that it ends.
pub fn signature_ending(
    input: Tokens<'_>,
    convention: CallingConvention,
    returns: TypeSig,
) -> Parsed<'_, Signature> {
    let (rest, mut parameters) = parameters(input)?;
    let first_extra = first_extra(&parameters);
    // Draining allocates the exact size, where `into_iter` would keep the larger buffer.
    let types = parameters.drain(..).map(|parameter| parameter.ty.ty);
    let signature = Signature {
        first_extra,
        ..convention.signature(returns, types.collect())
    };
    Ok((rest, signature))
}

fn first_extra(parameters: &[Parameter]) -> Remark<Option<u32>> {
    let index = parameters.iter().position(|it| it.follows_ellipsis);
    Remark(index.map(|index| index as u32))
}

fn parameters_in(input: Tokens<'_>, around: Surroundings) -> Parsed<'_, Vec<Parameter>> {
    let (rest, mut entries) = list("(", |input| parameter_or_ellipsis(input, around), ")")(input)?;
    if let Some(ellipsis) = entries.iter().position(Option::is_none)
        && let Some(Some(next)) = entries.get_mut(ellipsis + 1)
    {
        next.follows_ellipsis = true;
    }
    Ok((rest, entries.into_iter().flatten().collect()))
}

/// Gives `None` for the `...` that comes before the extra arguments of a `vararg` call.
fn parameter_or_ellipsis(start: Tokens<'_>, around: Surroundings) -> Parsed<'_, Option<Parameter>> {
    let input = match start.after("...") {
        Some(rest) if matches!(rest.text(), "," | ")") => return Ok((rest, None)),
        Some(rest) => rest,
        None => start,
    };
    let (at_type, prefix) = parameter_prefix(input)?;
    let (rest, ty) = type_in(at_type, around)?;
    let suffixes = &at_type.until(rest)[1..];
    let is_pinned = suffixes.iter().any(|token| token.text == "pinned");
    let (rest, marshalling) = marshalling(rest)?;
    let (rest, name) = parameter_name(rest)?;
    let parameter = Parameter {
        prefix,
        ty,
        is_pinned,
        follows_ellipsis: start.text() == "...",
        marshalling,
        name,
        start: start.span(),
    };
    Ok((rest, Some(parameter)))
}

fn parameter_name(input: Tokens<'_>) -> Parsed<'_, Option<Name>> {
    // Where the `)` is missing, the next line's label or mnemonic is no name.
    let may_be_code = input.first().starts_line && !matches!(input.second().text, "," | ")");
    if !input.first().is_name() || may_be_code {
        return Ok((input, None));
    }
    let (rest, name) = name("a name")(input)?;
    Ok((rest, Some(name).filter(|name| !name.is_empty())))
}

/// Any number of `[in]`, `[out]`, `[opt]` and `[n]`.
pub fn parameter_prefix(mut input: Tokens<'_>) -> Parsed<'_, ParameterPrefix> {
    let mut prefix = ParameterPrefix::default();
    while input.text() == "[" && input.skip(2).text() == "]" {
        let inside = input.advance();
        let mut rows = keywords::PARAMETER.iter();
        match rows.find(|(word, _)| *word == inside.text()) {
            Some((_, flag)) => prefix.flags |= *flag,
            None if inside.kind() == Kind::Integer => prefix.number = Some(unsigned(inside)?.1),
            None => break,
        }
        input = input.skip(3);
    }
    Ok((input, prefix))
}
