//! Parses types and signatures (ECMA-335 II.7, II.15.3).

use std::sync::Arc;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::multi::many0;
use nom::sequence::{delimited, preceded};

use super::context::Typedef;
use super::tokens::{bracketed, file_name, int32, list, name, name_text, token, unsigned};
use super::{Parsed, Tokens};
use crate::metadata::{
    Convention, GLOBAL_CLASS, Modifier, Name, Primitive, Signature, TypeName, TypeSig,
};
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::Kind;
use crate::syntax::{SyntaxError, limits};

pub const TYPE_KEYWORDS: &[&str] = &[
    "void",
    "bool",
    "char",
    "int8",
    "int16",
    "int32",
    "int64",
    "uint8",
    "uint16",
    "uint32",
    "uint64",
    "float32",
    "float64",
    "string",
    "object",
    "typedref",
    "native",
    "unsigned",
    "class",
    "valuetype",
    "method",
];

/// A type with its measures, which are bounded because every later stage walks types by recursion.
#[derive(Clone)]
pub struct MeasuredType {
    pub ty: TypeSig,
    depth: u32,
    size: u32,
}

impl MeasuredType {
    pub fn leaf(ty: TypeSig) -> Self {
        Self {
            ty,
            depth: 0,
            size: 1,
        }
    }

    fn wrapped(self, wrap: impl FnOnce(Arc<TypeSig>) -> TypeSig) -> Self {
        Self {
            ty: wrap(Arc::new(self.ty)),
            depth: self.depth + 1,
            size: self.size + 1,
        }
    }

    fn composed(parts: Vec<Self>, compose: impl FnOnce(Vec<TypeSig>) -> TypeSig) -> Self {
        let depth = 1 + parts.iter().map(|part| part.depth).max().unwrap_or(0);
        let size = parts
            .iter()
            .fold(1_u32, |size, part| size.saturating_add(part.size));
        Self {
            ty: compose(parts.into_iter().map(|part| part.ty).collect()),
            depth,
            size,
        }
    }
}

/// Where a type stands.
#[derive(Clone, Copy, Default)]
struct Site {
    /// How many types are around it.
    nesting: u32,
    /// Whether `* (` belongs to a function pointer that this is the return type of.
    is_pointer_return: bool,
    /// Whether the grammar has a class name here without `class` before it.
    takes_bare_name: bool,
}

impl Site {
    fn inner(self) -> Self {
        Self {
            nesting: self.nesting + 1,
            ..Self::default()
        }
    }
}

/// A type in a signature.
pub fn signature_type(input: Tokens<'_>) -> Parsed<'_, TypeSig> {
    type_at(input, Site::default()).map(|(rest, measured)| (rest, measured.ty))
}

/// A type as an operand, an owner or a base class.
pub fn type_spec(input: Tokens<'_>) -> Parsed<'_, TypeSig> {
    measured_type_spec(input).map(|(rest, measured)| (rest, measured.ty))
}

pub fn measured_type_spec(input: Tokens<'_>) -> Parsed<'_, MeasuredType> {
    type_at(
        input,
        Site {
            takes_bare_name: true,
            ..Site::default()
        },
    )
}

fn type_at(input: Tokens<'_>, site: Site) -> Parsed<'_, MeasuredType> {
    if site.nesting > limits::TYPE_DEPTH {
        return too_deep(input);
    }
    let (mut rest, mut ty) = unsuffixed_type(input, site)?;
    loop {
        if ty.depth > limits::TYPE_DEPTH {
            return too_deep(input);
        }
        if ty.size > limits::TYPE_SIZE {
            return input.refuse_here(format!(
                "this type has more than {} parts",
                limits::TYPE_SIZE
            ));
        }
        (rest, ty) = match rest.text() {
            "[" if starts_bounds(rest.advance()) => array_of(ty, rest)?,
            "&" => (rest.advance(), ty.wrapped(TypeSig::ByRef)),
            "*" if !(site.is_pointer_return && rest.second().text == "(") => {
                (rest.advance(), ty.wrapped(TypeSig::Pointer))
            }
            "<" if rest.second().text != "[" || !starts_bounds(rest.skip(2)) => {
                instance_of(ty, rest, site)?
            }
            "modreq" | "modopt" if rest.second().text == "(" => modified(ty, rest, site)?,
            // Only a local can be pinned, and its parser looks for the word.
            "pinned" if !matches!(rest.second().text, ":" | "::" | "(") => (rest.advance(), ty),
            _ => return Ok((rest, ty)),
        };
    }
}

fn too_deep<T>(input: Tokens<'_>) -> Parsed<'_, T> {
    input.refuse_here(format!(
        "this type is nested more than {} deep",
        limits::TYPE_DEPTH
    ))
}

fn unsuffixed_type(input: Tokens<'_>, site: Site) -> Parsed<'_, MeasuredType> {
    if let Some((rest, primitive)) = primitive(input) {
        return Ok((rest, MeasuredType::leaf(TypeSig::Primitive(primitive))));
    }
    let after = input.advance();
    match input.text() {
        "class" | "valuetype" if after.text() != "::" => class_name(after),
        "value" if after.text() == "class" => class_name(after.advance()),
        "!" => type_parameter(after).map(|(rest, ty)| (rest, MeasuredType::leaf(ty))),
        "method" if after.text() != "::" => function_pointer(after, site),
        "[" | ".this" | ".base" | ".nester" | "mdtoken" => class_name(input),
        _ if !input.first().is_name() => input.expected("a type"),
        _ if is_mistaken_keyword(input, site) => unknown_type(input),
        // ilasm wants `class` or `valuetype` in a signature, but ikdasm leaves them out.
        _ => class_name(input),
    }
}

fn primitive(input: Tokens<'_>) -> Option<(Tokens<'_>, Primitive)> {
    let (length, primitive) = match input.text() {
        "void" => (1, Primitive::Void),
        "bool" => (1, Primitive::Bool),
        "char" | "wchar" => (1, Primitive::Char),
        "int8" => (1, Primitive::I1),
        "int16" => (1, Primitive::I2),
        "int32" => (1, Primitive::I4),
        "int64" => (1, Primitive::I8),
        "uint8" => (1, Primitive::U1),
        "uint16" => (1, Primitive::U2),
        "uint32" => (1, Primitive::U4),
        "uint64" => (1, Primitive::U8),
        "float32" => (1, Primitive::R4),
        "float64" => (1, Primitive::R8),
        "string" => (1, Primitive::String),
        "object" => (1, Primitive::Object),
        "typedref" | "refany" => (1, Primitive::TypedRef),
        "unsigned" | "native" => match (input.text(), input.second().text) {
            ("unsigned", "int8") => (2, Primitive::U1),
            ("unsigned", "int16") => (2, Primitive::U2),
            ("unsigned", "int32") => (2, Primitive::U4),
            ("unsigned", "int64") => (2, Primitive::U8),
            ("native", "int") => (2, Primitive::I),
            ("native", "uint") => (2, Primitive::U),
            ("native", "unsigned") if input.skip(2).text() == "int" => (3, Primitive::U),
            _ => return None,
        },
        _ => return None,
    };
    Some((input.skip(length), primitive))
}

/// The primitive type of a constant or a `.data` item.
pub fn primitive_type(input: Tokens<'_>) -> Parsed<'_, Primitive> {
    primitive(input).map_or_else(
        || input.expected("a value with its type, such as `int32(1)`"),
        Ok,
    )
}

/// In a signature, a bare lowercase word is far likelier a slip than the name of a class.
fn is_mistaken_keyword(input: Tokens, site: Site) -> bool {
    !site.takes_bare_name
        && input
            .text()
            .bytes()
            .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
        && !matches!(input.second().text, "/" | "::")
        && input.context.typedef(input.first()).is_none()
}

#[cold]
fn unknown_type<T>(input: Tokens<'_>) -> Parsed<'_, T> {
    let word = input.text();
    if input.first().starts_line && super::starts_statement(input) {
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

/// What follows the first `!`.
fn type_parameter(input: Tokens<'_>) -> Parsed<'_, TypeSig> {
    let (input, of_method) = input.after("!").map_or((input, false), |rest| (rest, true));
    let make = if of_method {
        TypeSig::MethodParameter
    } else {
        TypeSig::ClassParameter
    };
    if input.first().kind == Kind::Integer {
        return unsigned.map(make).parse(input);
    }
    // monodis prints a null pointer for the name in a property's accessors.
    if input.context.is_lenient.get() && input.text() == "(" {
        return bracketed("(", ")").map(|_| make(0)).parse(input);
    }
    let (rest, name) = name_text("the name or number of a type parameter")(input)?;
    let class = input.context.class.borrow();
    let method = input.context.method_parameters.borrow();
    let (own, other) = if of_method {
        (&*method, &*class.parameters)
    } else {
        (&*class.parameters, &*method)
    };
    if let Some(index) = own
        .index_of(&name)
        .or(input.context.is_lenient.get().then_some(0))
    {
        return Ok((rest, make(index)));
    }
    let (owner, other_owner, other_marks) = if of_method {
        ("method", "class", "!")
    } else {
        ("class", "method", "!!")
    };
    let error = SyntaxError::new(
        input.span(),
        format!("this {owner} has no type parameter {}", Quoted(&name)),
    );
    input.refuse(match other.index_of(&name) {
        Some(_) => error.with_help(format!(
            "the {other_owner}'s is written {}",
            Quoted(&format!("{other_marks}{name}"))
        )),
        None => error.suggesting(&name, own.names()),
    })
}

fn class_name(input: Tokens<'_>) -> Parsed<'_, MeasuredType> {
    if input.first().kind == Kind::Directive {
        return relative_class(input);
    }
    if input.text() == "mdtoken" && input.second().text == "(" {
        return input.refuse_here(
            "`mdtoken` means nothing without compiled metadata: write the name instead",
        );
    }
    if let Some(ty) = typedef_type(input) {
        return match input
            .context
            .count_shorthand(ty.size as usize * size_of::<TypeSig>(), input.span())
        {
            Ok(()) => Ok((input.advance(), ty)),
            Err(error) => input.refuse(error),
        };
    }
    let (rest, assembly) = if input.text() == "[" {
        resolution_scope(input)?
    } else {
        (input, None)
    };
    let (rest, top) = match rest.text() {
        "::" => (rest, input.context.intern(GLOBAL_CLASS)),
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
        return input.refuse_here(format!(
            "classes are nested more than {} deep",
            limits::CLASS_DEPTH
        ));
    }
    Ok((
        rest,
        MeasuredType::leaf(TypeSig::Named(input.context.intern_type(TypeName {
            assembly,
            top,
            nested,
        }))),
    ))
}

fn typedef_type(input: Tokens) -> Option<MeasuredType> {
    match &*input.context.typedef(input.first())? {
        Typedef::Type(ty) => Some(ty.clone()),
        _ => None,
    }
}

fn relative_class(input: Tokens<'_>) -> Parsed<'_, MeasuredType> {
    let class = input.context.class.borrow();
    let named = |name: &Option<Arc<TypeName>>| {
        name.clone()
            .map(|name| MeasuredType::leaf(TypeSig::Named(name)))
    };
    let (ty, requirement) = match input.text() {
        ".this" => (named(&class.this), "a class"),
        ".base" => (class.base.clone(), "a class that has a base class"),
        ".nester" => (named(&class.nester), "a nested class"),
        _ => return input.expected("the name of a class"),
    };
    let placeholder = || {
        input
            .context
            .is_lenient
            .get()
            .then(|| MeasuredType::leaf(TypeSig::Primitive(Primitive::Object)))
    };
    match ty.or_else(placeholder) {
        Some(ty) => Ok((input.advance(), ty)),
        None => input.refuse_here(format!(
            "`{}` can be used only inside {requirement}",
            input.text()
        )),
    }
}

/// `[assembly]`, or `None` for any way of saying this one.
fn resolution_scope(input: Tokens<'_>) -> Parsed<'_, Option<Name>> {
    let context = input.context;
    let other_assembly = file_name.map(|name| {
        let name = context
            .assembly_aliases
            .borrow()
            .get(&name)
            .cloned()
            .unwrap_or(name);
        Some(name).filter(|name| context.assembly_name.borrow().as_ref() != Some(name))
    });
    let this_assembly =
        alt((token("*"), preceded(token(".module"), file_name).map(drop))).map(|()| None);
    delimited(token("["), alt((this_assembly, other_assembly)), token("]")).parse(input)
}

/// Tells `int32[5]` from the `[` of `int32 [mscorlib]System.Int32::Parse`, given what follows the
/// bracket.
fn starts_bounds(input: Tokens) -> bool {
    matches!(input.text(), "]" | "," | "...")
        || matches!(input.first().kind, Kind::Integer | Kind::LowerBound)
}

fn array_of(element: MeasuredType, input: Tokens<'_>) -> Parsed<'_, MeasuredType> {
    if input.second().text == "]" {
        return Ok((input.skip(2), element.wrapped(TypeSig::Vector)));
    }
    let (rest, bounds) = list("[", bound, "]")(input)?;
    Ok((
        rest,
        element.wrapped(|element| TypeSig::Array(element, bounds.len() as u32)),
    ))
}

fn bound(input: Tokens<'_>) -> Parsed<'_, ()> {
    let input = if input.first().kind == Kind::LowerBound {
        input.advance()
    } else {
        input
    };
    (opt(int32), opt(token("...")), opt(int32))
        .map(drop)
        .parse(input)
}

fn instance_of(generic: MeasuredType, input: Tokens<'_>, site: Site) -> Parsed<'_, MeasuredType> {
    let TypeSig::Named(name) = generic.ty else {
        return input.refuse_here(format!(
            "{} takes no type arguments",
            Quoted(&generic.ty.to_string())
        ));
    };
    let (rest, arguments) = list(
        "<",
        |input| {
            type_at(
                input,
                Site {
                    takes_bare_name: true,
                    ..site.inner()
                },
            )
        },
        ">",
    )(input)?;
    if arguments.is_empty() {
        return Ok((rest, MeasuredType::leaf(TypeSig::Named(name))));
    }
    Ok((
        rest,
        MeasuredType::composed(arguments, |arguments| {
            TypeSig::Instance(name, arguments.into())
        }),
    ))
}

fn modified(ty: MeasuredType, input: Tokens<'_>, site: Site) -> Parsed<'_, MeasuredType> {
    let is_required = input.text() == "modreq";
    let input = input.advance();
    let modifier = |input| {
        type_at(
            input,
            Site {
                takes_bare_name: true,
                ..site.inner()
            },
        )
    };
    let (rest, modifier) = cut(delimited(token("("), modifier, token(")"))).parse(input)?;
    let name = match modifier.ty {
        TypeSig::Named(name) | TypeSig::Instance(name, _) => name,
        // The name is there only to tell overloads apart.
        _ => {
            let top = input
                .until(rest)
                .iter()
                .map(|token| token.text)
                .collect::<String>()
                .into();
            input.context.intern_type(TypeName {
                assembly: None,
                top,
                nested: Vec::new(),
            })
        }
    };
    Ok((
        rest,
        ty.wrapped(|ty| TypeSig::Modified(ty, Modifier { is_required, name })),
    ))
}

/// What follows `method`.
fn function_pointer(input: Tokens<'_>, site: Site) -> Parsed<'_, MeasuredType> {
    let (rest, convention) = calling_convention(input)?;
    let (rest, returns) = type_at(
        rest,
        Site {
            is_pointer_return: true,
            ..site.inner()
        },
    )?;
    let (rest, ()) = token("*")(rest)?;
    let (rest, parameters) = parameters_at(rest, site.inner())?;
    let parts = std::iter::once(returns)
        .chain(parameters.into_iter().map(|parameter| parameter.ty))
        .collect();
    let compose = |mut types: Vec<TypeSig>| {
        let returns = types.remove(0);
        TypeSig::FunctionPointer(Arc::new(convention.signature(returns, types)))
    };
    Ok((rest, MeasuredType::composed(parts, compose)))
}

#[derive(Clone, Copy)]
pub struct CallingConvention {
    pub has_this: bool,
    pub explicit_this: bool,
    pub kind: Convention,
}

impl CallingConvention {
    pub const DEFAULT: Self = Self {
        has_this: false,
        explicit_this: false,
        kind: Convention::Managed,
    };

    pub fn signature(self, returns: TypeSig, parameters: Vec<TypeSig>) -> Signature {
        Signature {
            has_this: self.has_this,
            explicit_this: self.explicit_this,
            convention: self.kind,
            returns,
            parameters,
        }
    }

    /// ECMA-335 II.23.2.3.
    fn from_bits(bits: u32) -> Self {
        let kind = match bits & 0xF {
            0 => Convention::Managed,
            1 => Convention::Cdecl,
            2 => Convention::Stdcall,
            3 => Convention::Thiscall,
            4 => Convention::Fastcall,
            5 => Convention::VarArg,
            _ => Convention::Unmanaged,
        };
        Self {
            has_this: bits & 0x20 != 0,
            explicit_this: bits & 0x40 != 0,
            kind,
        }
    }

    /// Consumes one word of a calling convention, if one is next.
    pub fn absorb<'a>(&mut self, input: Tokens<'a>) -> Parsed<'a, bool> {
        match input.text() {
            "instance" => self.has_this = true,
            "explicit" => self.explicit_this = true,
            "default" => {}
            "vararg" => self.kind = Convention::VarArg,
            "unmanaged" => self.kind = Convention::Unmanaged,
            "cdecl" => self.kind = Convention::Cdecl,
            "stdcall" => self.kind = Convention::Stdcall,
            "thiscall" => self.kind = Convention::Thiscall,
            "fastcall" => self.kind = Convention::Fastcall,
            "callconv" => {
                let (rest, bits) =
                    delimited(token("("), unsigned, token(")")).parse(input.advance())?;
                *self = Self::from_bits(bits);
                return Ok((rest, true));
            }
            _ => return Ok((input, false)),
        }
        Ok((input.advance(), true))
    }
}

pub fn calling_convention(mut input: Tokens<'_>) -> Parsed<'_, CallingConvention> {
    let mut convention = CallingConvention::DEFAULT;
    while let (rest, true) = convention.absorb(input)? {
        input = rest;
    }
    Ok((input, convention))
}

/// An entry in a list of parameters or locals.
pub struct Parameter<'a> {
    /// `[n]`, which for a local is its slot.
    pub number: Option<u32>,
    pub ty: MeasuredType,
    pub is_pinned: bool,
    pub name: Option<Name>,
    pub start: Tokens<'a>,
}

pub fn parameters(input: Tokens<'_>) -> Parsed<'_, Vec<Parameter<'_>>> {
    parameters_at(input, Site::default())
}

/// A parameter list of which only the types matter.
pub fn parameter_types(input: Tokens<'_>) -> Parsed<'_, Vec<TypeSig>> {
    let (rest, mut parameters) = parameters(input)?;
    // Draining allocates the exact size, where `into_iter` would keep the larger buffer.
    Ok((
        rest,
        parameters
            .drain(..)
            .map(|parameter| parameter.ty.ty)
            .collect(),
    ))
}

fn parameters_at(input: Tokens<'_>, site: Site) -> Parsed<'_, Vec<Parameter<'_>>> {
    let (rest, entries) = list("(", |input| parameter_or_sentinel(input, site), ")")(input)?;
    Ok((rest, entries.into_iter().flatten().collect()))
}

fn parameter_or_sentinel(start: Tokens<'_>, site: Site) -> Parsed<'_, Option<Parameter<'_>>> {
    let input = match start.after("...") {
        Some(rest) if matches!(rest.text(), "," | ")") => return Ok((rest, None)),
        rest => rest.unwrap_or(start),
    };
    let (input, number) = parameter_attributes(input)?;
    let (rest, ty) = type_at(input, site)?;
    let is_pinned = input.until(rest)[1..]
        .iter()
        .any(|token| token.text == "pinned");
    let (rest, ()) = marshalling(rest)?;
    // Where the `)` is missing, the next line's label or mnemonic is no name.
    let is_named = rest.first().is_name()
        && (!rest.first().starts_line || matches!(rest.second().text, "," | ")"));
    let (rest, name) = if is_named {
        name("a name").map(Some).parse(rest)?
    } else {
        (rest, None)
    };
    Ok((
        rest,
        Some(Parameter {
            number,
            ty,
            is_pinned,
            name: name.filter(|name| !name.is_empty()),
            start,
        }),
    ))
}

/// Skips `[in]`, `[out]` and `[opt]`, and gives the number in `[n]`.
pub fn parameter_attributes(mut input: Tokens<'_>) -> Parsed<'_, Option<u32>> {
    let mut number = None;
    while input.text() == "[" && input.skip(2).text() == "]" {
        match input.second() {
            inside if inside.kind == Kind::Integer => number = Some(unsigned(input.advance())?.1),
            inside if matches!(inside.text, "in" | "out" | "opt" | "retval" | "lcid") => {}
            _ => break,
        }
        input = input.skip(3);
    }
    Ok((input, number))
}

/// Skips `marshal(...)`, which matters only to native calls.
pub fn marshalling(input: Tokens<'_>) -> Parsed<'_, ()> {
    match input.after("marshal") {
        Some(rest) if rest.text() == "(" => bracketed("(", ")").map(drop).parse(rest),
        _ => Ok((input, ())),
    }
}
