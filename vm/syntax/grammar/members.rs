//! Parses references to methods and fields (ECMA-335 II.15.1, II.16).

use nom::Parser;
use nom::combinator::cut;
use nom::error::ParseError;
use nom::sequence::terminated;

use super::basics::{index, list, name, token};
use super::context::Typedef;
use super::conventions::calling_convention;
use super::failure::Parsed;
use super::input::Tokens;
use super::type_parameters;
use super::types::{signature_ending, signature_type, type_spec};
use crate::metadata::{FieldRef, GLOBAL_CLASS, MethodRef, Name, Signature, TypeOrMember, TypeSig};
use crate::syntax::errors::SyntaxError;
use crate::syntax::lexer::Kind;

/// What `ldtoken` takes.
pub fn type_or_member(input: Tokens<'_>) -> Parsed<'_, TypeOrMember> {
    match input.text() {
        "field" if input.second().text != "::" => {
            field_ref.map(TypeOrMember::Field).parse(input.advance())
        }
        // `method` starts a function pointer type too.
        "method" if type_spec(input).is_err() => {
            method_ref.map(TypeOrMember::Method).parse(input.advance())
        }
        _ => type_spec.map(TypeOrMember::Type).parse(input),
    }
}

pub fn method_ref(input: Tokens<'_>) -> Parsed<'_, MethodRef> {
    const HELP: &str = "a method's return type goes before its class, as in `void A::B()`";
    if let Some(Typedef::Method(method)) = input.context.typedef(input.first()).as_deref() {
        let size =
            size_of_val(&method.signature.parameters[..]) + size_of_val(&method.type_arguments[..]);
        return match input.context.count_shorthand(size, input.span()) {
            Ok(()) => Ok((input.advance(), method.clone())),
            Err(error) => input.refuse(error),
        };
    }
    let (rest, mut convention) = calling_convention(input)?;
    let (rest, returns) = member_type(rest, HELP)?;
    let may_follow_global = |next: &str| matches!(next, "(" | "<");
    let (rest, (owner, name)) = owner_and_name(rest, method_name, may_follow_global)?;
    let (rest, (arity, type_arguments)) = method_type_arguments(rest)?;
    convention.has_this |= &*name == ".ctor";
    let (rest, signature) = signature_ending(rest, convention, returns)?;
    let method = MethodRef {
        owner,
        name,
        signature,
        arity,
        type_arguments,
    };
    Ok((rest, method))
}

pub fn field_ref(input: Tokens<'_>) -> Parsed<'_, FieldRef> {
    const HELP: &str = "a field's type goes before its class, as in `int32 A::B`";
    if let Some(Typedef::Field(field)) = input.context.typedef(input.first()).as_deref() {
        return Ok((input.advance(), field.clone()));
    }
    let (rest, ty) = member_type(input, HELP)?;
    let may_follow_global = |next: &str| !matches!(next, ":" | "/" | "<");
    let (rest, (owner, name)) = owner_and_name(rest, field_name, may_follow_global)?;
    Ok((rest, FieldRef { owner, name, ty }))
}

/// What `calli` takes.
pub fn standalone_signature(input: Tokens<'_>) -> Parsed<'_, Signature> {
    let (rest, convention) = calling_convention(input)?;
    let (rest, returns) = signature_type(rest)?;
    signature_ending(rest, convention, returns)
}

pub fn field_name(input: Tokens<'_>) -> Parsed<'_, Name> {
    // monodis leaves a name unquoted even if it reads as a number.
    match input.kind() {
        Kind::Integer | Kind::Float => Ok((input.advance(), input.context.intern(input.text()))),
        _ => name("the name of a field")(input),
    }
}

pub fn method_name(input: Tokens<'_>) -> Parsed<'_, Name> {
    let text = input.text();
    // A `privatescope` constructor has a suffix that starts with `$PST`.
    let is_constructor = matches!(text, ".ctor" | ".cctor")
        || text.starts_with(".ctor$")
        || text.starts_with(".cctor$");
    if is_constructor {
        Ok((input.advance(), input.context.intern(text)))
    } else {
        name("the name of a method")(input)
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
        let error = SyntaxError::new(input.span_until(rest), "a type is missing before this");
        return rest.refuse(error.with_help(help));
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
    let failure_as_owned = match terminated(type_spec, token("::")).parse(input) {
        Ok((rest, owner)) => {
            let (rest, name) = name(rest)?;
            let owner = Some(owner).filter(|owner| !is_global_class(owner));
            return Ok((rest, (owner, name)));
        }
        Err(failure) => failure,
    };
    match (name(input), failure_as_owned) {
        (Ok((rest, name)), _)
            if may_follow_global(rest.text()) && !is_start_of_type(input, rest) =>
        {
            Ok((rest, (None, name)))
        }
        (Err(nom::Err::Error(as_global)), nom::Err::Error(as_owned)) => {
            Err(nom::Err::Error(as_owned.or(as_global)))
        }
        (_, as_owned) => Err(as_owned),
    }
}

/// Tells a `class A` that lacks its `::` from a global field that is named `class`.
fn is_start_of_type(input: Tokens, after_name: Tokens) -> bool {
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
    let Some(inside) = input.after("<") else {
        return Ok((input, (0, Vec::new())));
    };
    if inside.text() == "[" && inside.second().kind == Kind::Integer {
        let (rest, arity) = cut(terminated(index, token(">"))).parse(inside)?;
        return Ok((rest, (arity, Vec::new())));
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
