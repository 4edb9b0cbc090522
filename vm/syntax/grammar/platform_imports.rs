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
use super::keywords::Effect::{self, Chooses, Sets};
use super::keywords::{Keywords, absorb_flag};
use crate::metadata::{ImportFlags, Name, PlatformImport};

const fn character_set(value: ImportFlags) -> Effect<ImportFlags> {
    Chooses(ImportFlags::CHARACTER_SET_MASK, value)
}

const fn convention(value: ImportFlags) -> Effect<ImportFlags> {
    Chooses(ImportFlags::CONVENTION_MASK, value)
}

const KEYWORDS: &Keywords<ImportFlags> = &[
    ("nomangle", Sets(ImportFlags::NO_MANGLE)),
    ("lasterr", Sets(ImportFlags::SETS_LAST_ERROR)),
    ("ansi", character_set(ImportFlags::ANSI)),
    ("unicode", character_set(ImportFlags::UNICODE)),
    ("autochar", character_set(ImportFlags::AUTO_CHAR)),
    ("winapi", convention(ImportFlags::WINAPI)),
    ("platformapi", convention(ImportFlags::WINAPI)),
    ("cdecl", convention(ImportFlags::CDECL)),
    ("stdcall", convention(ImportFlags::STDCALL)),
    ("thiscall", convention(ImportFlags::THISCALL)),
    ("fastcall", convention(ImportFlags::FASTCALL)),
];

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
        // These are written `bestfit:on`.
        flags |= match (input.text(), input.skip(2).text()) {
            ("bestfit", "on") => ImportFlags::BEST_FIT_ON,
            ("bestfit", "off") => ImportFlags::BEST_FIT_OFF,
            ("charmaperror", "on") => ImportFlags::THROW_ON_UNMAPPABLE_ON,
            ("charmaperror", "off") => ImportFlags::THROW_ON_UNMAPPABLE_OFF,
            _ => ImportFlags::empty(),
        };
        input = match absorb_flag(&mut flags, input, KEYWORDS) {
            Ok(Some(rest)) => rest,
            _ => input.advance(),
        };
    }
    flags
}
