//! Parses the headers of classes and methods, and fields (ECMA-335 II.10.1, II.15.4, II.16).

use std::hash::{Hash, Hasher};

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};
use rustc_hash::FxHasher;

use super::constants::{initialiser, parenthesised};
use super::references::{field_name, method_name};
use super::tokens::{bracketed, name, token, unsigned};
use super::types::{
    CallingConvention, MeasuredType, marshalling, measured_type_spec, parameter_attributes,
    parameters, signature_type, type_spec,
};
use super::{Parsed, Tokens, type_parameters};
use crate::metadata::{
    Access, ClassDecl, FieldDecl, Implementation, LayoutKind, MethodDecl, Name, Primitive,
    Signature, TypeSig,
};
use crate::spelling::closest;
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::{Span, SyntaxError};

/// Keywords, each with the bits that it clears and sets in the flags of ECMA-335 II.23.1. A keyword
/// with no bearing on execution has none.
type Keywords = [(&'static str, u32, u32)];

const ACCESS: u32 = 0x7;
const STATIC: u32 = 0x10;

const INTERFACE: u32 = 0x20;
const LAYOUT: u32 = 0x18;
const ABSTRACT_CLASS: u32 = 0x80;
const SEALED: u32 = 0x100;
const IMPORT: u32 = 0x1000;
const UNICODE: u32 = 0x1_0000;
const BEFORE_FIELD_INIT: u32 = 0x10_0000;
// Metadata has no such flags; ilasm uses these bits for them.
const ENUM: u32 = 0x4000_0000;
const VALUE: u32 = 0x8000_0000;

const LITERAL: u32 = 0x40;

const FINAL: u32 = 0x20;
const VIRTUAL: u32 = 0x40;
const NEW_SLOT: u32 = 0x100;
const STRICT: u32 = 0x200;
const ABSTRACT_METHOD: u32 = 0x400;
const PINVOKE: u32 = 0x2000;

const CODE_TYPE: u32 = 0x3;
const NATIVE: u32 = 0x1;
const RUNTIME: u32 = 0x3;
const NO_INLINING: u32 = 0x8;
const SYNCHRONIZED: u32 = 0x20;
const AGGRESSIVE_INLINING: u32 = 0x100;
const INTERNAL_CALL: u32 = 0x1000;

#[rustfmt::skip]
const CLASS_KEYWORDS: &Keywords = &[
    ("public", ACCESS, 1), ("private", ACCESS, 0), ("nested", 0, 0), ("family", ACCESS, 4), ("assembly", ACCESS, 5),
    ("famandassem", ACCESS, 6), ("famorassem", ACCESS, 7),
    ("auto", LAYOUT, 0), ("sequential", LAYOUT, 0x8), ("explicit", LAYOUT, 0x10), ("extended", LAYOUT, 0x8),
    ("interface", 0, INTERFACE | ABSTRACT_CLASS), ("abstract", 0, ABSTRACT_CLASS), ("sealed", 0, SEALED),
    ("value", 0, VALUE), ("valuetype", 0, VALUE), ("enum", 0, ENUM), ("beforefieldinit", 0, BEFORE_FIELD_INIT),
    ("ansi", 0, 0), ("unicode", 0, UNICODE), ("autochar", 0, 0), ("import", 0, IMPORT), ("serializable", 0, 0),
    ("class", 0, 0), ("windowsruntime", 0, 0), ("specialname", 0, 0), ("rtspecialname", 0, 0),
];

#[rustfmt::skip]
const MEMBER_KEYWORDS: &Keywords = &[
    ("public", ACCESS, 6), ("private", ACCESS, 1), ("static", 0, STATIC), ("assembly", ACCESS, 3),
    ("family", ACCESS, 4), ("famandassem", ACCESS, 2), ("famorassem", ACCESS, 5), ("privatescope", ACCESS, 0),
    ("compilercontrolled", ACCESS, 0), ("specialname", 0, 0), ("rtspecialname", 0, 0),
];

const FIELD_KEYWORDS: &Keywords = &[
    ("literal", 0, LITERAL),
    ("initonly", 0, 0),
    ("notserialized", 0, 0),
];

#[rustfmt::skip]
const METHOD_KEYWORDS: &Keywords = &[
    ("hidebysig", 0, 0), ("virtual", 0, VIRTUAL), ("newslot", 0, NEW_SLOT), ("final", 0, FINAL),
    ("abstract", 0, ABSTRACT_METHOD), ("strict", 0, STRICT), ("unmanagedexp", 0, 0), ("reqsecobj", 0, 0),
    ("requiresecobj", 0, 0),
];

#[rustfmt::skip]
const IMPLEMENTATION_KEYWORDS: &Keywords = &[
    ("cil", 0, 0), ("managed", 0, 0), ("il", 0, 0), ("optil", 0, 0), ("unmanaged", 0, 0),
    ("native", CODE_TYPE, NATIVE), ("runtime", CODE_TYPE, RUNTIME), ("internalcall", 0, INTERNAL_CALL),
    ("noinlining", 0, NO_INLINING), ("aggressiveinlining", 0, AGGRESSIVE_INLINING), ("nooptimization", 0, 0),
    ("aggressiveoptimization", 0, 0), ("forwardref", 0, 0), ("preservesig", 0, 0), ("synchronized", 0, SYNCHRONIZED),
    ("async", 0, 0), ("fwdref", 0, 0),
];

#[derive(Clone, Copy, Default)]
struct Flags(u32);

impl Flags {
    fn has(self, bits: u32) -> bool {
        self.0 & bits != 0
    }

    /// Consumes one of the keywords, or `flags(n)`, if that is next.
    fn absorb<'a>(&mut self, input: Tokens<'a>, tables: &[&Keywords]) -> Parsed<'a, bool> {
        if input.text() == "flags" && input.second().text == "(" {
            let (rest, bits) = parenthesised(unsigned).parse(input.advance())?;
            self.0 |= bits;
            return Ok((rest, true));
        }
        // ILSpy writes the bits that it has no word for so, in hexadecimal.
        if input.text() == "flag"
            && input.second().text == "("
            && let Ok(bits) = u32::from_str_radix(input.skip(2).text(), 16)
        {
            self.0 |= bits;
            return Ok((token(")")(input.skip(3))?.0, true));
        }
        match tables
            .iter()
            .copied()
            .flatten()
            .find(|(keyword, ..)| *keyword == input.text())
        {
            Some((_, cleared, set)) => self.0 = (self.0 & !cleared) | set,
            None => return Ok((input, false)),
        }
        Ok((input.advance(), true))
    }

    fn access(self) -> Access {
        match self.0 & ACCESS {
            1 => Access::Private,
            2 => Access::FamilyAndAssembly,
            3 => Access::Assembly,
            4 => Access::Family,
            5 => Access::FamilyOrAssembly,
            6 => Access::Public,
            _ => Access::Module,
        }
    }

    fn nested_access(self) -> Access {
        match self.0 & ACCESS {
            1 | 2 => Access::Public,
            4 => Access::Family,
            5 => Access::Assembly,
            6 => Access::FamilyAndAssembly,
            7 => Access::FamilyOrAssembly,
            _ => Access::Private,
        }
    }
}

/// Fails if the next word is nearly one of the keywords, where it would be misread as a type or a
/// name.
fn refuse_near_miss<'a>(
    input: Tokens<'a>,
    tables: &[&Keywords],
    also: &[&'static str],
) -> Parsed<'a, ()> {
    let keywords = tables
        .iter()
        .copied()
        .flatten()
        .map(|(keyword, ..)| *keyword)
        .chain(also.iter().copied());
    let meant = match input.text() {
        _ if input.first().kind != Kind::Word => None,
        "internal" => Some("assembly"),
        "protected" => Some("family"),
        "readonly" => Some("initonly"),
        "const" => Some("literal"),
        "override" => Some("virtual"),
        word => closest(word, keywords),
    };
    let Some(meant) = meant else {
        return Ok((input, ()));
    };
    let error = SyntaxError::new(
        input.span(),
        format!("unknown keyword {}", Quoted(input.text())),
    );
    input.refuse(error.with_help(format!("did you mean `{meant}`?")))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClassKind {
    Plain,
    Value,
    Enum,
}

/// A class's header up to its type parameters, which have to be in scope before [`class_bases`] is
/// parsed.
pub struct ClassHeader {
    /// Its name is without any `.namespace`.
    pub class: ClassDecl,
    pub kind: ClassKind,
}

/// What follows `.class`.
pub fn class_header(mut input: Tokens<'_>) -> Parsed<'_, ClassHeader> {
    let is_at_name =
        |input: Tokens| matches!(input.second().text, "{" | "<" | "extends" | "implements");
    let mut flags = Flags::default();
    while !is_at_name(input)
        && let (rest, true) = flags.absorb(input, &[CLASS_KEYWORDS])?
    {
        input = rest;
    }
    if !is_at_name(input) && input.second().is_name() {
        refuse_near_miss(input, &[CLASS_KEYWORDS], &[])?;
    }
    let (after_name, name) = name("the name of a class")(input)?;
    let (rest, type_parameters) = type_parameters::of_class(after_name)?;
    let class = ClassDecl {
        name,
        span: input.span_until(after_name),
        is_public: matches!(flags.0 & ACCESS, 1 | 2),
        nested_access: flags.nested_access(),
        is_interface: flags.has(INTERFACE),
        is_abstract: flags.has(ABSTRACT_CLASS),
        is_sealed: flags.has(SEALED),
        is_com_import: flags.has(IMPORT),
        is_before_field_init: flags.has(BEFORE_FIELD_INIT),
        is_unicode: flags.has(UNICODE),
        layout: match flags.0 & LAYOUT {
            0 => LayoutKind::Auto,
            0x10 => LayoutKind::Explicit,
            _ => LayoutKind::Sequential,
        },
        type_parameters,
        ..ClassDecl::default()
    };
    let kind = match flags {
        _ if flags.has(ENUM) => ClassKind::Enum,
        _ if flags.has(VALUE) => ClassKind::Value,
        _ => ClassKind::Plain,
    };
    Ok((rest, ClassHeader { class, kind }))
}

/// `extends` and `implements`, and the `{` after them.
pub fn class_bases(input: Tokens<'_>) -> Parsed<'_, (Option<MeasuredType>, Vec<TypeSig>)> {
    let extends = opt(preceded(token("extends"), cut(measured_type_spec)));
    let implements = opt(preceded(
        token("implements"),
        separated_list1(token(","), cut(type_spec)),
    ));
    let (rest, bases) = (extends, implements.map(Option::unwrap_or_default)).parse(input)?;
    if rest.text() != "{" {
        refuse_near_miss(rest, &[], &["extends", "implements"])?;
    }
    Ok((token("{")(rest)?.0, bases))
}

/// What follows `.field`.
pub fn field(input: Tokens<'_>) -> Parsed<'_, FieldDecl> {
    const TABLES: &[&Keywords] = &[MEMBER_KEYWORDS, FIELD_KEYWORDS];
    let (mut input, offset) = opt(delimited(token("["), unsigned, cut(token("]")))).parse(input)?;
    let start = input;
    let mut flags = Flags::default();
    while let (rest, true) = flags.absorb(marshalling(input)?.0, TABLES)? {
        input = rest;
    }
    let (input, ()) = marshalling(input)?;
    let (at_name, ty) = signature_type(input)
        .or_else(|failure| refuse_near_miss(input, TABLES, &[]).and(Err(failure)))?;
    let (at_name, ()) = marshalling(at_name)?;
    let (after_name, name) = field_name(at_name)?;
    let data_label = || opt(preceded(token("at"), cut(self::name("a `.data` label"))));
    let (rest, (label, constant, later_label)) =
        (data_label(), initialiser, data_label()).parse(after_name)?;
    let field = FieldDecl {
        token: Default::default(),
        name,
        span: at_name.span_until(after_name),
        ty,
        access: flags.access(),
        is_static: flags.has(STATIC),
        is_literal: flags.has(LITERAL),
        offset,
        marshal: marshal_words(start, at_name),
        data_label: label.or(later_label),
        constant,
    };
    Ok((rest, field))
}

/// What is inside a `marshal(...)` between two places, where it may stand before or after the type.
fn marshal_words(start: Tokens<'_>, end: Tokens<'_>) -> Option<Name> {
    let position = start
        .until(end)
        .iter()
        .position(|token| token.text == "marshal")?;
    let (_, inside) = bracketed("(", ")")(start.skip(position + 1)).ok()?;
    Some(
        start.context.intern(
            &inside
                .iter()
                .map(|token| token.text)
                .collect::<Vec<_>>()
                .join(" "),
        ),
    )
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeKind {
    Il,
    Runtime,
    Foreign,
}

pub struct MethodHeader {
    /// With no implementation yet.
    pub method: MethodDecl,
    pub code: CodeKind,
    /// A hash of the arrays' bounds, which tell overloads apart in metadata but are not kept in a
    /// signature.
    pub array_bounds: u64,
    pub is_placeholder: bool,
}

impl MethodHeader {
    /// Stands in for a header that could not be parsed, so that the body's errors can still be
    /// found.
    pub fn placeholder(input: Tokens) -> Self {
        let signature =
            CallingConvention::DEFAULT.signature(TypeSig::Primitive(Primitive::Void), Vec::new());
        let method = new_method(
            input.context.intern(""),
            input.span(),
            signature,
            Flags::default(),
            Flags::default(),
        );
        Self {
            method,
            code: CodeKind::Il,
            array_bounds: 0,
            is_placeholder: true,
        }
    }
}

/// What follows `.method`, up to its `{`. Brings the method's type parameters into scope.
pub fn method_header(input: Tokens<'_>) -> Parsed<'_, MethodHeader> {
    let context = input.context;
    let (at_return, (flags, mut convention)) = method_attributes(input)?;
    // The return type comes before the type parameters that it may name, so it may have to be read
    // twice.
    let (after_return, mut returns) =
        context
            .leniently(|| signature_type(at_return))
            .or_else(|failure| {
                refuse_near_miss(
                    at_return,
                    &[MEMBER_KEYWORDS, METHOD_KEYWORDS],
                    &["instance"],
                )
                .and(Err(failure))
            })?;
    if after_return.text() == "(" {
        let error = SyntaxError::new(
            at_return.span_until(after_return),
            "this method needs a return type and a name",
        );
        return after_return
            .refuse(error.with_help("one that returns nothing has `void` before its name"));
    }
    let (at_name, ()) = marshalling(after_return)?;
    let (after_name, name) = method_name(at_name)?;
    let (rest, type_parameters) = type_parameters::of_method(after_name)?;
    if at_return
        .until(after_return)
        .iter()
        .any(|token| token.text == "!" || token.kind == Kind::Directive)
    {
        returns = signature_type(at_return)?.1;
    }
    let (after_parameters, parameters) = parameters(rest)?;
    let (rest, implementation) = implementation_attributes(after_parameters)?;

    convention.has_this = !flags.has(STATIC) && &*name != ".cctor";
    convention.explicit_this &= convention.has_this;
    let (types, parameter_names) = parameters
        .into_iter()
        .map(|parameter| (parameter.ty.ty, parameter.name))
        .unzip();
    let signature = convention.signature(returns, types);
    let method = MethodDecl {
        type_parameters,
        parameter_names,
        ..new_method(
            name,
            at_name.span_until(after_name),
            signature,
            flags,
            implementation,
        )
    };
    let code = match implementation.0 & CODE_TYPE {
        _ if flags.has(PINVOKE) => CodeKind::Foreign,
        _ if implementation.has(INTERNAL_CALL) => CodeKind::Runtime,
        NATIVE => CodeKind::Foreign,
        RUNTIME => CodeKind::Runtime,
        _ => CodeKind::Il,
    };
    let array_bounds = array_bounds(at_return.until(after_parameters));
    Ok((
        rest,
        MethodHeader {
            method,
            code,
            array_bounds,
            is_placeholder: false,
        },
    ))
}

fn new_method(
    name: Name,
    span: Span,
    signature: Signature,
    flags: Flags,
    implementation: Flags,
) -> MethodDecl {
    MethodDecl {
        token: Default::default(),
        name,
        span,
        access: flags.access(),
        is_virtual: flags.has(VIRTUAL),
        is_abstract: flags.has(ABSTRACT_METHOD),
        is_final: flags.has(FINAL),
        is_new_slot: flags.has(NEW_SLOT),
        is_strict: flags.has(STRICT),
        is_runtime_code: implementation.0 & CODE_TYPE == RUNTIME
            && !implementation.has(INTERNAL_CALL),
        preserves_base_overrides: false,
        ignores_access: false,
        is_hidden_in_traces: false,
        is_synchronized: implementation.has(SYNCHRONIZED),
        is_no_inlining: implementation.has(NO_INLINING),
        is_aggressive_inlining: implementation.has(AGGRESSIVE_INLINING),
        is_entry_point: false,
        type_parameters: Vec::new(),
        signature,
        parameter_names: Vec::new(),
        overrides: Vec::new(),
        implementation: Implementation::None,
    }
}

/// Everything before the return type. People mix the calling convention in with the flags.
fn method_attributes(mut input: Tokens<'_>) -> Parsed<'_, (Flags, CallingConvention)> {
    let mut flags = Flags::default();
    let mut convention = CallingConvention::DEFAULT;
    loop {
        input = if let (rest, true) = flags.absorb(input, &[MEMBER_KEYWORDS, METHOD_KEYWORDS])? {
            rest
        } else if let (rest, true) = convention.absorb(input)? {
            rest
        } else if let Some(rest) = input.after("pinvokeimpl") {
            flags.0 |= PINVOKE;
            bracketed("(", ")")(rest)?.0
        } else {
            return Ok((parameter_attributes(input)?.0, (flags, convention)));
        };
    }
}

fn implementation_attributes(mut input: Tokens<'_>) -> Parsed<'_, Flags> {
    let mut flags = Flags::default();
    loop {
        input = match flags.absorb(input, &[IMPLEMENTATION_KEYWORDS])? {
            (rest, true) => rest,
            // As monodis spells it.
            _ if input.text() == "agressive" => {
                flags.0 |= AGGRESSIVE_INLINING;
                (token("-"), token("inlining")).parse(input.advance())?.0
            }
            _ => break,
        };
    }
    if !input.first().starts_line {
        refuse_near_miss(input, &[IMPLEMENTATION_KEYWORDS], &[])?;
    }
    Ok((input, flags))
}

fn array_bounds(signature: &[Token]) -> u64 {
    let mut hasher = FxHasher::default();
    for (before, token) in signature.iter().zip(&signature[1..]) {
        if matches!(token.kind, Kind::Integer | Kind::LowerBound) && before.text != "!" {
            token.text.hash(&mut hasher);
        }
    }
    hasher.finish()
}
