//! Parses the type parameters of a class or a method, with their constraints (ECMA-335 II.10.1.7).
//!
//! A constraint may name a parameter that comes after it. So a first reading of the list only
//! learns the names, and a list that uses any is read again.

use std::rc::Rc;

use nom::Parser;

use super::basics::{list, name, parenthesised, token, unsigned};
use super::context::TypeParameterNames;
use super::failure::Parsed;
use super::input::Tokens;
use super::types::type_spec;
use crate::metadata::TypeParameter;

/// Leaves the scope as it was: the builder brings a class's parameters into scope.
pub fn of_class(input: Tokens<'_>) -> Parsed<'_, Vec<TypeParameter>> {
    let (rest, parameters) = with_any_names(input)?;
    if !names_a_parameter(input, rest) {
        return Ok((rest, parameters));
    }
    let class = &input.context.class;
    let own = Rc::new(TypeParameterNames::of(&parameters));
    let outer = std::mem::replace(&mut class.borrow_mut().parameters, own);
    let parsed = type_parameter_list(input);
    class.borrow_mut().parameters = outer;
    parsed
}

/// Leaves the parameters in scope.
pub fn of_method(input: Tokens<'_>) -> Parsed<'_, Vec<TypeParameter>> {
    let (rest, parameters) = with_any_names(input)?;
    let names = TypeParameterNames::of(&parameters);
    input.context.method_parameters.replace(names);
    if names_a_parameter(input, rest) {
        type_parameter_list(input)
    } else {
        Ok((rest, parameters))
    }
}

/// The list that comes next, if one does, with no regard to which names its constraints use.
pub fn with_any_names(input: Tokens<'_>) -> Parsed<'_, Vec<TypeParameter>> {
    if input.text() != "<" {
        return Ok((input, Vec::new()));
    }
    input.context.leniently(|| type_parameter_list(input))
}

fn names_a_parameter(start: Tokens<'_>, end: Tokens<'_>) -> bool {
    let mut pairs = start.until(end).windows(2);
    pairs.any(|pair| pair[0].text == "!" && pair[1].is_name())
}

fn type_parameter_list(input: Tokens<'_>) -> Parsed<'_, Vec<TypeParameter>> {
    list("<", type_parameter, ">")(input)
}

fn type_parameter(mut input: Tokens<'_>) -> Parsed<'_, TypeParameter> {
    let mut flags = 0;
    let mut constraints = Vec::new();
    // The last word is the name, even if it is a keyword.
    while !matches!(input.second().text, "," | ">") {
        let (rest, bits) = match (input.text(), input.second().text) {
            ("+", _) => (input.advance(), TypeParameter::COVARIANT),
            ("-", _) => (input.advance(), TypeParameter::CONTRAVARIANT),
            ("class", _) => (input.advance(), TypeParameter::NEEDS_REFERENCE),
            ("valuetype", _) => (input.advance(), TypeParameter::NEEDS_VALUE),
            (".ctor", _) => (input.advance(), TypeParameter::NEEDS_CONSTRUCTOR),
            ("byreflike", _) => (input.advance(), TypeParameter::ALLOWS_BY_REF_LIKE),
            ("allows", "ref") => {
                let (rest, ()) = token("struct")(input.skip(2))?;
                (rest, TypeParameter::ALLOWS_BY_REF_LIKE)
            }
            ("flags", "(") => parenthesised(unsigned).parse(input.advance())?,
            ("(", _) => {
                let (rest, types) = list("(", type_spec, ")")(input)?;
                constraints.extend(types);
                (rest, 0)
            }
            _ => break,
        };
        input = rest;
        flags |= bits;
    }
    let (rest, name) = name("the name of a type parameter")(input)?;
    Ok((rest, TypeParameter::new(name, flags, constraints)))
}
