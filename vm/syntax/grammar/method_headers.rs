//! Parses the header of a method (ECMA-335 II.15.4).

use std::hash::{Hash, Hasher};

use nom::Parser;
use rustc_hash::FxHasher;

use super::basics::token;
use super::conventions::CallingConvention;
use super::failure::Parsed;
use super::input::Tokens;
use super::keywords::{absorb_flag, absorb_member_flag, member_words, refuse_near_miss, words};
use super::marshalling::marshalling;
use super::members::method_name;
use super::platform_imports::platform_import;
use super::type_parameters;
use super::types::{parameter_prefix, parameters, signature_type};
use crate::metadata::{
    ImplementationFlags, MethodDecl, MethodFlags, PlatformImport, Primitive, TypeSig,
};
use crate::syntax::errors::SyntaxError;
use crate::syntax::keywords;
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::span::Span;

pub struct MethodHeader {
    /// With no token and no implementation yet.
    pub method: MethodDecl,
    /// Of the name.
    pub span: Span,
    /// A hash of the arrays' bounds, which tell overloads apart in metadata but are not kept in a
    /// signature.
    pub array_bounds: u64,
}

impl MethodHeader {
    /// Stands in for a header that could not be parsed, so that the body's errors can still be
    /// found.
    pub fn placeholder(input: Tokens) -> Self {
        let void = TypeSig::Primitive(Primitive::Void);
        let signature = CallingConvention::DEFAULT.signature(void, Vec::new());
        Self {
            method: MethodDecl::new(input.context.intern(""), signature),
            span: input.span(),
            array_bounds: 0,
        }
    }
}

/// What follows `.method`, up to its `{`. Brings the method's type parameters into scope.
pub fn method_header(input: Tokens<'_>) -> Parsed<'_, MethodHeader> {
    let (
        rest,
        LeadingKeywords {
            mut flags,
            mut convention,
            import,
        },
    ) = leading_keywords(input)?;
    let (at_return, result_prefix) = parameter_prefix(rest)?;
    let (after_return, mut returns) = provisional_return_type(at_return)?;
    let (at_name, result_marshalling) = marshalling(after_return)?;
    let (after_name, name) = method_name(at_name)?;
    let (rest, type_parameters) = type_parameters::of_method(after_name)?;
    if at_return.until(after_return).iter().any(depends_on_scope) {
        (_, returns) = signature_type(at_return)?;
    }
    let (after_parameters, parameters) = parameters(rest)?;
    let (rest, implementation_flags) = implementation_flags(after_parameters)?;

    if &*name == ".cctor" {
        flags |= MethodFlags::STATIC;
    }
    convention.has_this = !flags.contains(MethodFlags::STATIC);
    convention.explicit_this &= convention.has_this;
    let types = parameters.iter().map(|parameter| parameter.ty.ty.clone());
    let mut method = MethodDecl::new(name, convention.signature(returns, types.collect()));
    method.flags = flags;
    method.implementation_flags = implementation_flags;
    method.type_parameters = type_parameters;
    method.import = import;
    method.result.flags = result_prefix.flags;
    method.result.marshalling = result_marshalling;
    for (declared, written) in method.parameters.iter_mut().zip(parameters) {
        declared.name = written.name;
        declared.flags = written.prefix.flags;
        declared.marshalling = written.marshalling;
    }
    let header = MethodHeader {
        method,
        span: at_name.span_until(after_name),
        array_bounds: hash_of_array_bounds(at_return.until(after_parameters)),
    };
    Ok((rest, header))
}

/// What the keywords before a method's return type say.
struct LeadingKeywords {
    flags: MethodFlags,
    convention: CallingConvention,
    import: Option<Box<PlatformImport>>,
}

/// People mix the calling convention in with the flags.
fn leading_keywords(mut input: Tokens<'_>) -> Parsed<'_, LeadingKeywords> {
    let mut flags = MethodFlags::empty();
    let mut convention = CallingConvention::DEFAULT;
    let mut import = None;
    loop {
        if let Some(rest) = absorb_member_flag(&mut flags, input, keywords::METHOD)? {
            input = rest;
        } else if let Some(rest) = convention.absorb(input)? {
            input = rest;
        } else if let Some(rest) = input.after("pinvokeimpl") {
            flags |= MethodFlags::PLATFORM_IMPORT;
            (input, import) = platform_import.map(Box::new).map(Some).parse(rest)?;
        } else {
            return Ok((
                input,
                LeadingKeywords {
                    flags,
                    convention,
                    import,
                },
            ));
        }
    }
}

/// The return type comes before the type parameters that it may name, so this takes any name. A
/// type that has one must be read again.
fn provisional_return_type(input: Tokens<'_>) -> Parsed<'_, TypeSig> {
    let parsed = input.context.leniently(|| signature_type(input));
    let (rest, returns) = parsed.or_else(|failure| {
        refuse_near_miss(input, member_words(keywords::METHOD).chain(["instance"]))?;
        Err(failure)
    })?;
    if rest.text() == "(" {
        let message = "this method needs a return type and a name";
        let help = "one that returns nothing has `void` before its name";
        return rest.refuse(SyntaxError::new(input.span_until(rest), message).with_help(help));
    }
    Ok((rest, returns))
}

/// Whether the token starts a type parameter, or is `.this`, `.base` or `.nester`.
fn depends_on_scope(token: &Token) -> bool {
    token.text == "!" || token.kind == Kind::Directive
}

fn implementation_flags(mut input: Tokens<'_>) -> Parsed<'_, ImplementationFlags> {
    let mut flags = ImplementationFlags::empty();
    loop {
        if let Some(rest) = absorb_flag(&mut flags, input, keywords::IMPLEMENTATION)? {
            input = rest;
        } else if let Some(rest) = input.after("agressive") {
            // monodis writes `agressive-inlining`.
            flags |= ImplementationFlags::AGGRESSIVE_INLINING;
            (input, _) = (token("-"), token("inlining")).parse(rest)?;
        } else {
            break;
        }
    }
    if !input.first().starts_line {
        refuse_near_miss(input, words(keywords::IMPLEMENTATION))?;
    }
    Ok((input, flags))
}

/// In a signature, every number that is not that of a type parameter is taken for a bound.
fn hash_of_array_bounds(signature: &[Token]) -> u64 {
    let mut hasher = FxHasher::default();
    for (before, token) in signature.iter().zip(&signature[1..]) {
        if matches!(token.kind, Kind::Integer | Kind::LowerBound) && before.text != "!" {
            token.text.hash(&mut hasher);
        }
    }
    hasher.finish()
}
