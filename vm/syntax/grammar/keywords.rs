//! Parses the keywords that stand for the flags of a declaration.

use bitflags::Flags;
use nom::Parser;

use super::basics::{parenthesised, token, unsigned};
use super::failure::{Consumed, Failure};
use super::input::Tokens;
use crate::metadata::{Access, ClassFlags};
use crate::spelling::closest;
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::keywords::{ACCESS, Effect, Keywords};
use crate::syntax::lexer::Kind;

fn replace_bits<F: Flags<Bits = u32>>(flags: &mut F, mask: u32, bits: u32) {
    *flags = F::from_bits_retain((flags.bits() & !mask) | bits);
}

/// Consumes one of the keywords, if one is next.
pub fn absorb_keyword<'a, F: Flags<Bits = u32>>(
    flags: &mut F,
    input: Tokens<'a>,
    keywords: &Keywords<F>,
) -> Option<Tokens<'a>> {
    let (_, effect) = keywords.iter().find(|(word, _)| *word == input.text())?;
    match effect {
        Effect::Sets(value) => replace_bits(flags, 0, value.bits()),
        Effect::Chooses(mask, value) => replace_bits(flags, mask.bits(), value.bits()),
        Effect::Nothing => {}
    }
    Some(input.advance())
}

/// Consumes one of the keywords, or flags that are given as a number, if either is next.
pub fn absorb_flag<'a, F: Flags<Bits = u32>>(
    flags: &mut F,
    input: Tokens<'a>,
    keywords: &Keywords<F>,
) -> Consumed<'a> {
    match numeric_flags(input)? {
        Some((rest, bits)) => {
            replace_bits(flags, 0, bits);
            Ok(Some(rest))
        }
        None => Ok(absorb_keyword(flags, input, keywords)),
    }
}

/// As [`absorb_flag`], with the keywords for a member's access too.
pub fn absorb_member_flag<'a, F: Flags<Bits = u32>>(
    flags: &mut F,
    input: Tokens<'a>,
    keywords: &Keywords<F>,
) -> Consumed<'a> {
    match ACCESS.iter().find(|(word, _)| *word == input.text()) {
        Some((_, access)) => {
            replace_bits(flags, Access::MEMBER_MASK, access.member_bits());
            Ok(Some(input.advance()))
        }
        None => absorb_flag(flags, input, keywords),
    }
}

/// `flags(n)`, or `flag(hexadecimal)` as ILSpy writes the bits that it has no word for.
fn numeric_flags(input: Tokens<'_>) -> Result<Option<(Tokens<'_>, u32)>, nom::Err<Failure<'_>>> {
    match (input.text(), input.second().text) {
        ("flags", "(") => parenthesised(unsigned).parse(input.advance()).map(Some),
        ("flag", "(") if let Ok(bits) = u32::from_str_radix(input.skip(2).text(), 16) => {
            let (rest, ()) = token(")")(input.skip(3))?;
            Ok(Some((rest, bits)))
        }
        _ => Ok(None),
    }
}

pub fn words<F>(keywords: &Keywords<F>) -> impl Iterator<Item = &'static str> {
    keywords.iter().map(|(word, _)| *word)
}

/// As [`words`], with the keywords for a member's access too.
pub fn member_words<F>(keywords: &Keywords<F>) -> impl Iterator<Item = &'static str> {
    let access = ACCESS.iter().map(|(word, _)| *word);
    access.chain(words(keywords))
}

/// Fails if the next word is nearly one of the keywords, where it would be misread as a type or a
/// name.
pub fn refuse_near_miss<'a>(
    input: Tokens<'a>,
    keywords: impl IntoIterator<Item = &'static str>,
) -> Result<(), nom::Err<Failure<'a>>> {
    let mut keywords = keywords.into_iter();
    let mut if_allowed = |word| keywords.find(|&keyword| keyword == word);
    let meant = match input.text() {
        _ if input.kind() != Kind::Word => None,
        // These are C#'s words.
        "internal" => if_allowed("assembly"),
        "protected" => if_allowed("family"),
        "readonly" => if_allowed("initonly"),
        "const" => if_allowed("literal"),
        "override" => if_allowed("virtual"),
        word => closest(word, keywords),
    };
    let Some(meant) = meant else {
        return Ok(());
    };
    let message = format!("unknown keyword {}", Quoted(input.text()));
    let error =
        SyntaxError::new(input.span(), message).with_help(format!("did you mean `{meant}`?"));
    Err(nom::Err::Failure(Failure::explained(input, error)))
}

/// `public` and `private` have other bits on a nested class, whether or not `nested` is written.
pub fn with_nested_visibility(flags: ClassFlags) -> ClassFlags {
    let visibility = match flags.visibility() {
        ClassFlags::PUBLIC => ClassFlags::NESTED_PUBLIC,
        ClassFlags::NOT_PUBLIC => ClassFlags::NESTED_PRIVATE,
        nested => nested,
    };
    flags.with(ClassFlags::VISIBILITY_MASK, visibility)
}

/// A top-level class is public or it is not, whichever keyword it has.
pub fn with_top_level_visibility(flags: ClassFlags) -> ClassFlags {
    let visibility = match flags.nested_access() {
        Access::Public => ClassFlags::PUBLIC,
        _ => ClassFlags::NOT_PUBLIC,
    };
    flags.with(ClassFlags::VISIBILITY_MASK, visibility)
}
