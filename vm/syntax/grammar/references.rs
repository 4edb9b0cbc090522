//! Parses references to methods and fields (ECMA-335 II.15.1, II.16).

use nom::Parser;

use nom::combinator::cut;
use nom::error::ParseError;
use nom::sequence::{delimited, terminated};

use super::context::Typedef;
use super::tokens::{list, name, token, unsigned};
use super::types::{calling_convention, parameter_types, signature_type, type_spec};
use super::{Parsed, Tokens, type_parameters};
use crate::metadata::{FieldRef, GLOBAL_CLASS, MethodRef, Name, Signature, TypeSig};
use crate::syntax::SyntaxError;
use crate::syntax::lexer::Kind;

pub enum Member {
    Type(TypeSig),
    Method(MethodRef),
    Field(FieldRef),
}

/// What `ldtoken` takes.
pub fn type_or_member(input: Tokens<'_>) -> Parsed<'_, Member> {
    match input.text() {
        "field" if input.second().text != "::" => {
            field_ref.map(Member::Field).parse(input.advance())
        }
        // `method` starts a function pointer type too.
        "method" if type_spec(input).is_err() => {
            method_ref.map(Member::Method).parse(input.advance())
        }
        _ => type_spec.map(Member::Type).parse(input),
    }
}

pub fn method_ref(input: Tokens<'_>) -> Parsed<'_, MethodRef> {
    if let Some(Typedef::Method(method)) = input.context.typedef(input.first()).as_deref() {
        let size =
            size_of_val(&method.signature.parameters[..]) + size_of_val(&method.type_arguments[..]);
        return match input.context.count_shorthand(size, input.span()) {
            Ok(()) => Ok((input.advance(), method.clone())),
            Err(error) => input.refuse(error),
        };
    }
    let (rest, mut convention) = calling_convention(input)?;
    let (rest, returns) = member_type(
        rest,
        "a method's return type goes before its class, as in `void A::B()`",
    )?;
    let (rest, (owner, name)) =
        owner_and_name(rest, method_name, |next| matches!(next, "(" | "<"))?;
    let (rest, (arity, type_arguments)) = method_type_arguments(rest)?;
    let (rest, parameters) = parameter_types(rest)?;
    convention.has_this |= &*name == ".ctor";
    let signature = convention.signature(returns, parameters);
    Ok((
        rest,
        MethodRef {
            owner,
            name,
            signature,
            arity,
            type_arguments,
        },
    ))
}

pub fn field_ref(input: Tokens<'_>) -> Parsed<'_, FieldRef> {
    if let Some(Typedef::Field(field)) = input.context.typedef(input.first()).as_deref() {
        return Ok((input.advance(), field.clone()));
    }
    let (rest, ty) = member_type(
        input,
        "a field's type goes before its class, as in `int32 A::B`",
    )?;
    let (rest, (owner, name)) =
        owner_and_name(rest, field_name, |next| !matches!(next, ":" | "/" | "<"))?;
    Ok((rest, FieldRef { owner, name, ty }))
}

/// What `calli` takes.
pub fn call_site(input: Tokens<'_>) -> Parsed<'_, Signature> {
    let (rest, (convention, returns, parameters)) =
        (calling_convention, signature_type, parameter_types).parse(input)?;
    Ok((rest, convention.signature(returns, parameters)))
}

pub fn field_name(input: Tokens<'_>) -> Parsed<'_, Name> {
    // monodis leaves a name unquoted even if it reads as a number.
    match input.first().kind {
        Kind::Integer | Kind::Float => Ok((input.advance(), input.context.intern(input.text()))),
        _ => name("the name of a field")(input),
    }
}

pub fn method_name(input: Tokens<'_>) -> Parsed<'_, Name> {
    match input.text() {
        text @ (".ctor" | ".cctor") => Ok((input.advance(), input.context.intern(text))),
        // A `privatescope` constructor, with its `$PST` suffix.
        text if text.starts_with(".ctor$") || text.starts_with(".cctor$") => {
            Ok((input.advance(), input.context.intern(text)))
        }
        _ => name("the name of a method")(input),
    }
}

/// `Type::Name`, as `.override` has it when the signature is left out.
pub fn qualified_method_name(input: Tokens<'_>) -> Parsed<'_, (TypeSig, Name)> {
    (terminated(type_spec, token("::")), method_name).parse(input)
}

/// The type that a member reference starts with. People leave it out, and then the owner is read in
/// its place.
fn member_type<'a>(input: Tokens<'a>, help: &str) -> Parsed<'a, TypeSig> {
    let (rest, ty) = signature_type(input)?;
    if rest.text() == "::" {
        return rest.refuse(
            SyntaxError::new(input.span_until(rest), "a type is missing before this")
                .with_help(help),
        );
    }
    Ok((rest, ty))
}

/// `Type::Name`, or the name alone of a global member if `may_follow_global` takes the token after
/// it.
fn owner_and_name<'a>(
    input: Tokens<'a>,
    name: impl Fn(Tokens<'a>) -> Parsed<'a, Name>,
    may_follow_global: fn(&str) -> bool,
) -> Parsed<'a, (Option<TypeSig>, Name)> {
    let as_owned = match terminated(type_spec, token("::")).parse(input) {
        Ok((rest, owner)) => {
            let (rest, name) = name(rest)?;
            return Ok((
                rest,
                (Some(owner).filter(|owner| !is_global_class(owner)), name),
            ));
        }
        Err(failure) => failure,
    };
    match (name(input), as_owned) {
        (Ok((rest, name)), _)
            if may_follow_global(rest.text()) && !starts_with_type_keyword(input, rest) =>
        {
            Ok((rest, (None, name)))
        }
        (Err(nom::Err::Error(as_global)), nom::Err::Error(as_owned)) => {
            Err(nom::Err::Error(as_owned.or(as_global)))
        }
        (_, as_owned) => Err(as_owned),
    }
}

/// Tells `class A`, cut short, from a global field named `class`.
fn starts_with_type_keyword(input: Tokens, after_name: Tokens) -> bool {
    matches!(input.text(), "class" | "valuetype")
        && after_name.text() != "("
        && !after_name.first().starts_line
}

fn is_global_class(ty: &TypeSig) -> bool {
    let TypeSig::Named(name) = ty else {
        return false;
    };
    &*name.top == GLOBAL_CLASS && name.assembly.is_none() && name.nested.is_empty()
}

/// `<int32, string>`, `<[2]>` or nothing: the arity, and the arguments if there are any.
fn method_type_arguments(input: Tokens<'_>) -> Parsed<'_, (u32, Vec<TypeSig>)> {
    if input.text() == "<"
        && input.skip(2).first().kind == Kind::Integer
        && input.second().text == "["
    {
        let (rest, arity) = cut(delimited(token("["), unsigned, (token("]"), token(">"))))
            .parse(input.advance())?;
        return Ok((rest, (arity, Vec::new())));
    }
    if input.text() != "<" {
        return Ok((input, (0, Vec::new())));
    }
    match list("<", type_spec, ">")(input) {
        Ok((rest, arguments)) => Ok((rest, (arguments.len() as u32, arguments))),
        // For `<[n]>`, ILSpy repeats the declaration's type parameters.
        Err(failure) => match type_parameters::with_any_names(input) {
            Ok((rest, parameters)) => Ok((rest, (parameters.len() as u32, Vec::new()))),
            Err(_) => Err(failure),
        },
    }
}
