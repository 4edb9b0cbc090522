//! Parses the types that are known by a name: classes and type parameters (ECMA-335 II.7.3).

use nom::Parser;
use nom::combinator::cut;
use nom::multi::many0;
use nom::sequence::preceded;

use super::basics::{bracketed, file_name, name, name_text, token, unsigned};
use super::context::{GenericOwner, Typedef};
use super::failure::Parsed;
use super::input::Tokens;
use super::measured::MeasuredType;
use crate::metadata::{GLOBAL_CLASS, Name, Primitive, TypeName, TypeSig};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::lexer::Kind;
use crate::syntax::limits;

/// `[assembly]Outer/Inner`, or a shorthand that stands where such a name can.
pub fn class_name(input: Tokens<'_>) -> Parsed<'_, MeasuredType> {
    class_name_after(input, 0)
}

/// A `class_name` after so many keywords, such as `class`, which count as part of its mention.
pub fn class_name_after(input: Tokens<'_>, keywords: usize) -> Parsed<'_, MeasuredType> {
    let (rest, measured) = bare_class_name(input.skip(keywords))?;
    if let TypeSig::Named(name) | TypeSig::Instance(name, _) = &measured.ty {
        let mut mentions = input.context.class_mentions.borrow_mut();
        mentions.add(name.clone(), input.span_until(rest));
    }
    Ok((rest, measured))
}

/// A `class_name_after` keywords that say that it is a value type.
pub fn value_type_name_after(input: Tokens<'_>, keywords: usize) -> Parsed<'_, MeasuredType> {
    let (rest, mut measured) = class_name_after(input, keywords)?;
    if let TypeSig::Named(name) | TypeSig::Instance(name, _) = &mut measured.ty {
        *name = input.context.intern_value_type(name);
    }
    Ok((rest, measured))
}

fn bare_class_name(input: Tokens<'_>) -> Parsed<'_, MeasuredType> {
    let context = input.context;
    if input.kind() == Kind::Directive {
        return relative_class(input);
    }
    if input.text() == "mdtoken" && input.second().text == "(" {
        let message = "`mdtoken` means nothing without compiled metadata: write the name instead";
        return input.refuse_here(message);
    }
    if let Some(Typedef::Type(ty)) = context.typedef(input.first()).as_deref() {
        let size = ty.size as usize * size_of::<TypeSig>();
        return match context.count_shorthand(size, input.span()) {
            Ok(()) => Ok((input.advance(), ty.clone())),
            Err(error) => input.refuse(error),
        };
    }
    let (rest, assembly) = match input.after("[") {
        Some(inside) => resolution_scope(inside)?,
        None => (input, None),
    };
    let (rest, top) = match rest.text() {
        "::" => (rest, context.intern(GLOBAL_CLASS)),
        _ => name("the name of a class")(rest)?,
    };
    let (rest, nested) = match rest.text() {
        "/" => many0(preceded(
            token("/"),
            cut(name("the name of a nested class")),
        ))
        .parse(rest)?,
        _ => (rest, Vec::new()),
    };
    if nested.len() >= limits::CLASS_DEPTH {
        let limit = limits::CLASS_DEPTH;
        return input.refuse_here(format!("classes are nested more than {limit} deep"));
    }
    let name = context.intern_type(TypeName {
        nested,
        ..TypeName::top_level(assembly, top)
    });
    Ok((rest, MeasuredType::named(name)))
}

/// `.this`, `.base` or `.nester`.
fn relative_class(input: Tokens<'_>) -> Parsed<'_, MeasuredType> {
    let class = input.context.class.borrow();
    let directive = input.text();
    let (ty, requirement) = match directive {
        ".this" => (class.this.clone().map(MeasuredType::named), "a class"),
        ".base" => (class.base.clone(), "a class that has a base class"),
        ".nester" => (
            class.nester.clone().map(MeasuredType::named),
            "a nested class",
        ),
        _ => return input.expected("the name of a class"),
    };
    match ty {
        Some(ty) => Ok((input.advance(), ty)),
        None if input.context.is_lenient.get() => {
            let object = TypeSig::Primitive(Primitive::Object);
            Ok((input.advance(), MeasuredType::leaf(object)))
        }
        None => input.refuse_here(format!(
            "`{directive}` can be used only inside {requirement}"
        )),
    }
}

/// What follows the `[` of `[assembly]`. Gives `None` for any way of naming this assembly.
fn resolution_scope(input: Tokens<'_>) -> Parsed<'_, Option<Name>> {
    let (rest, assembly) = match input.text() {
        "*" => (input.advance(), None),
        ".module" => (file_name(input.advance())?.0, None),
        _ => other_assembly(input)?,
    };
    let (rest, ()) = token("]")(rest)?;
    Ok((rest, assembly))
}

/// The name or the alias of an assembly. Gives `None` for the name of this one.
fn other_assembly(input: Tokens<'_>) -> Parsed<'_, Option<Name>> {
    let context = input.context;
    let (rest, written) = file_name(input)?;
    let name = context.assembly_called(written);
    let is_other = context.assembly_name.borrow().as_ref() != Some(&name);
    Ok((rest, is_other.then_some(name)))
}

/// What follows the first `!` of `!0`, `!T`, `!!0` or `!!T`.
pub fn type_parameter_use(input: Tokens<'_>) -> Parsed<'_, TypeSig> {
    let (input, owner) = match input.after("!") {
        Some(rest) => (rest, GenericOwner::Method),
        None => (input, GenericOwner::Class),
    };
    let (rest, index) = type_parameter_index(input, owner)?;
    let ty = match owner {
        GenericOwner::Class => TypeSig::ClassParameter(index),
        GenericOwner::Method => TypeSig::MethodParameter(index),
    };
    Ok((rest, ty))
}

/// Where the parser is lenient, an unknown name means the first parameter.
fn type_parameter_index(input: Tokens<'_>, owner: GenericOwner) -> Parsed<'_, u32> {
    if input.kind() == Kind::Integer {
        return unsigned(input);
    }
    let is_lenient = input.context.is_lenient.get();
    // monodis prints `(null)` for the name in a property's accessors.
    if is_lenient && input.text() == "(" {
        let (rest, _) = bracketed("(", ")")(input)?;
        return Ok((rest, 0));
    }
    let (rest, name) = name_text("the name or number of a type parameter")(input)?;
    match input.context.type_parameters(owner).index_of(&name) {
        Some(index) => Ok((rest, index)),
        None if is_lenient => Ok((rest, 0)),
        None => input.refuse(unknown_type_parameter(input, owner, &name)),
    }
}

#[cold]
fn unknown_type_parameter(input: Tokens, owner: GenericOwner, name: &str) -> SyntaxError {
    let noun = |owner| match owner {
        GenericOwner::Class => "class",
        GenericOwner::Method => "method",
    };
    let (other, as_others) = match owner {
        GenericOwner::Class => (GenericOwner::Method, format!("!!{name}")),
        GenericOwner::Method => (GenericOwner::Class, format!("!{name}")),
    };
    let message = format!(
        "this {} has no type parameter {}",
        noun(owner),
        Quoted(name)
    );
    let error = SyntaxError::new(input.span(), message);
    if input
        .context
        .type_parameters(other)
        .index_of(name)
        .is_some()
    {
        error.with_help(format!(
            "the {}'s is written {}",
            noun(other),
            Quoted(&as_others)
        ))
    } else {
        error.suggesting(name, input.context.type_parameters(owner).names())
    }
}
