//! Parses the type parameters of a class or a method, with their constraints (ECMA-335 II.10.1.7).

use std::rc::Rc;

use nom::Parser;

use super::constants::parenthesised;
use super::tokens::{list, name, token, unsigned};
use super::types::type_spec;
use super::{ParameterNames, Parsed, Tokens};
use crate::metadata::{TypeParameter, Variance};

// The flags of ECMA-335 II.23.1.7.
const COVARIANT: u32 = 0x1;
const CONTRAVARIANT: u32 = 0x2;
const REFERENCE: u32 = 0x4;
const VALUE: u32 = 0x8;
const CONSTRUCTOR: u32 = 0x10;
const BY_REF_LIKE: u32 = 0x20;

pub fn of_class(input: Tokens<'_>) -> Parsed<'_, Vec<TypeParameter>> {
    let (rest, parameters) = with_any_names(input)?;
    if !names_a_parameter(input, rest) {
        return Ok((rest, parameters));
    }
    let class = &input.context.class;
    let outer = std::mem::replace(
        &mut class.borrow_mut().parameters,
        Rc::new(ParameterNames::of(&parameters)),
    );
    let parsed = list("<", type_parameter, ">")(input);
    class.borrow_mut().parameters = outer;
    parsed
}

/// Leaves them in scope.
pub fn of_method(input: Tokens<'_>) -> Parsed<'_, Vec<TypeParameter>> {
    let (rest, parameters) = with_any_names(input)?;
    input
        .context
        .method_parameters
        .replace(ParameterNames::of(&parameters));
    if names_a_parameter(input, rest) {
        list("<", type_parameter, ">")(input)
    } else {
        Ok((rest, parameters))
    }
}

/// A constraint may name a parameter that comes later, so a first reading only learns the names.
pub fn with_any_names(input: Tokens<'_>) -> Parsed<'_, Vec<TypeParameter>> {
    if input.text() != "<" {
        return Ok((input, Vec::new()));
    }
    input
        .context
        .leniently(|| list("<", type_parameter, ">")(input))
}

fn names_a_parameter(start: Tokens<'_>, end: Tokens<'_>) -> bool {
    start
        .until(end)
        .windows(2)
        .any(|pair| pair[0].text == "!" && pair[1].is_name())
}

fn type_parameter(mut input: Tokens<'_>) -> Parsed<'_, TypeParameter> {
    let mut flags = 0;
    let mut constraints = Vec::new();
    while !matches!(input.second().text, "," | ">") {
        let (rest, bits) = match (input.text(), input.second().text) {
            ("+", _) => (input.advance(), COVARIANT),
            ("-", _) => (input.advance(), CONTRAVARIANT),
            ("class", _) => (input.advance(), REFERENCE),
            ("valuetype", _) => (input.advance(), VALUE),
            (".ctor", _) => (input.advance(), CONSTRUCTOR),
            ("byreflike", _) => (input.advance(), BY_REF_LIKE),
            ("allows", "ref") => (token("struct")(input.skip(2))?.0, BY_REF_LIKE),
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
    let parameter = TypeParameter {
        name,
        variance: match flags & (COVARIANT | CONTRAVARIANT) {
            0 => Variance::Invariant,
            COVARIANT => Variance::Covariant,
            _ => Variance::Contravariant,
        },
        needs_reference: flags & REFERENCE != 0,
        needs_value: flags & VALUE != 0,
        needs_constructor: flags & CONSTRUCTOR != 0,
        allows_by_ref_like: flags & BY_REF_LIKE != 0,
        constraints,
    };
    Ok((rest, parameter))
}
