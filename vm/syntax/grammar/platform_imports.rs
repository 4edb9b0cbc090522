//! Parses `pinvokeimpl(...)` (ECMA-335 II.15.5.2).
//!
//! Anything between the parentheses is taken, and a word that is not known is passed over: a
//! program runs as long as it does not call the method.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::preceded;

use super::basics::{bracketed, token, utf8_string};
use super::failure::Parsed;
use super::input::Tokens;
use super::keywords::absorb_flag;
use crate::metadata::{ImportFlags, Name, PlatformImport};
use crate::syntax::keywords;

/// What follows `pinvokeimpl`.
pub fn platform_import(input: Tokens<'_>) -> Parsed<'_, PlatformImport> {
    let (rest, tokens) = bracketed("(", ")")(input)?;
    let inside = input.advance();
    let end = inside.skip(tokens.len());
    let mut names = (opt(utf8_string), opt(preceded(token("as"), utf8_string)));
    let (at_flags, (module, entry_point)) = names.parse(inside).unwrap_or((inside, (None, None)));
    let import = PlatformImport {
        module: module.map(Name::from),
        entry_point: entry_point.map(Name::from),
        flags: import_flags(at_flags, end),
    };
    Ok((rest, import))
}

fn import_flags(mut input: Tokens, end: Tokens) -> ImportFlags {
    let mut flags = ImportFlags::empty();
    while !input.has_reached(end) {
        for &(name, setting, flag) in keywords::IMPORT_SWITCHES {
            if input.text() == name && input.skip(2).text() == setting {
                flags |= flag;
            }
        }
        input = match absorb_flag(&mut flags, input, keywords::IMPORT) {
            Ok(Some(rest)) => rest,
            _ => input.advance(),
        };
    }
    flags
}
