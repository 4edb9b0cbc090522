//! Parses `.line` and `.language`, which say what the IL was compiled from (ECMA-335 II.5.7).

use nom::Parser;
use nom::branch::alt;
use nom::combinator::cut;
use nom::multi::{many0_count, separated_list1};
use nom::sequence::preceded;

use super::basics::{int32, of_kind, token, unsigned};
use super::failure::Parsed;
use super::input::Tokens;
use crate::metadata::Name;
use crate::syntax::lexer::Kind;
use crate::syntax::literals;

/// The line number that compilers give to code of their own making.
const HIDDEN_LINE: u32 = 0xFE_EFEE;

pub struct LineDirective {
    /// `None` for code that the compiler made up.
    pub line: Option<u32>,
    /// `None` for the same file as before.
    pub file: Option<Name>,
}

/// What follows `.line`: `12`, `12:5` or `12,13:5,9`, and perhaps a file.
pub fn line_directive(input: Tokens<'_>) -> Parsed<'_, LineDirective> {
    let further_numbers = many0_count(preceded(token(",").or(token(":")), cut(int32)));
    let (rest, (number, _)) = (unsigned, further_numbers).parse(input)?;
    let line = (number != HIDDEN_LINE).then_some(number);
    if !matches!(rest.kind(), Kind::QuotedName | Kind::String) || rest.is_at_label() {
        return Ok((rest, LineDirective { line, file: None }));
    }
    // ildasm writes `''` for the same file as before.
    let name = literals::unquote(rest.text());
    let file = (!name.is_empty()).then(|| input.context.intern(&name));
    Ok((rest.advance(), LineDirective { line, file }))
}

/// What follows `.language`.
pub fn language(input: Tokens<'_>) -> Parsed<'_, ()> {
    let guid = alt((
        of_kind(Kind::String, "a GUID"),
        of_kind(Kind::QuotedName, "a GUID in single quotes"),
    ));
    let (rest, _) = separated_list1(token(","), guid).parse(input)?;
    Ok((rest, ()))
}
