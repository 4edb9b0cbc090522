//! Parses `.line` and `.language`, which say what the IL was compiled from (ECMA-335 II.5.7).

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::multi::{many0_count, separated_list1};
use nom::sequence::preceded;

use super::basics::{int32, of_kind, token, unsigned};
use super::failure::Parsed;
use super::input::Tokens;
use crate::metadata::Name;
use crate::syntax::lexer::Kind;
use crate::syntax::literals;
use crate::syntax::places::OriginalRange;

/// The line number that compilers give to code of their own making.
const HIDDEN_LINE: u32 = 0xFE_EFEE;

pub struct LineDirective {
    /// `None` for code that the compiler made up.
    pub range: Option<OriginalRange>,
    /// `None` for the same file as before.
    pub file: Option<Name>,
}

/// What follows `.line`: `12`, `12:5` or `12,13:5,9`, and perhaps a file.
pub fn line_directive(input: Tokens<'_>) -> Parsed<'_, LineDirective> {
    let after = |mark| opt(preceded(token(mark), cut(int32)));
    let surplus = many0_count(preceded(token(",").or(token(":")), cut(int32)));
    let (rest, (line, end_line, column, end_column, _)) =
        (unsigned, after(","), after(":"), after(","), surplus).parse(input)?;
    let range = (line != HIDDEN_LINE).then(|| OriginalRange {
        line,
        column: counted_from_one(column),
        end_line: counted_from_one(end_line).map_or(line, |end| end.max(line)),
        end_column: counted_from_one(end_column),
    });
    if !matches!(rest.kind(), Kind::QuotedName | Kind::String) || rest.is_at_label() {
        return Ok((rest, LineDirective { range, file: None }));
    }
    // ildasm writes `''` for the same file as before.
    let name = literals::unquote(rest.text());
    let file = (!name.is_empty()).then(|| input.context.intern(&name));
    Ok((rest.advance(), LineDirective { range, file }))
}

/// Compilers write zero for a line or a column that they do not know.
fn counted_from_one(number: Option<i32>) -> Option<u32> {
    u32::try_from(number?).ok().filter(|&number| number > 0)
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
