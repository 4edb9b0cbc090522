//! .NET's custom numeric formats, such as `#,##0.00;(#,##0.00)`, in the invariant culture.

use super::digits::{Digits, Text, push, push_padded, symbol};

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    /// `0`, which is always shown, or `#`.
    Digit {
        required: bool,
    },
    Point,
    Comma,
    Percent,
    PerMille,
    Exponent(Exponent<'a>),
    Literal(&'a [u16]),
    SectionEnd,
}

/// Such as `E+00`.
#[derive(Clone, Copy, PartialEq)]
struct Exponent<'a> {
    spelling: &'a [u16],
    shows_plus: bool,
    width: usize,
}

impl<'a> Exponent<'a> {
    /// The text starts with `e` or `E`. Without a zero to follow, that is a plain letter.
    fn parse(text: &'a [u16]) -> Option<Self> {
        let sign = symbol(*text.get(1)?);
        let start = if matches!(sign, '+' | '-') { 2 } else { 1 };
        let zeros = text[start..]
            .iter()
            .take_while(|&&unit| symbol(unit) == '0');
        let width = zeros.count();
        (width > 0).then_some(Self {
            spelling: &text[..start + width],
            shows_plus: sign == '+',
            width,
        })
    }

    fn write(self, exponent: i32, text: &mut Text) {
        const MAX_WIDTH: usize = 10;
        text.push(self.spelling[0]);
        if exponent < 0 {
            push(text, "-");
        } else if self.shows_plus {
            push(text, "+");
        }
        push_padded(
            text,
            exponent.unsigned_abs().into(),
            self.width.min(MAX_WIDTH),
        );
    }
}

fn tokens(mut rest: &[u16]) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some((token, length)) = first_token(rest) {
        tokens.push(token);
        rest = rest.get(length..).unwrap_or_default();
    }
    tokens
}

/// The token and its length, which passes the format's end if a quote or an escape is left open.
fn first_token(format: &[u16]) -> Option<(Token<'_>, usize)> {
    let (&first, after) = format.split_first()?;
    Some(match symbol(first) {
        '\0' => return None,
        '0' => (Token::Digit { required: true }, 1),
        '#' => (Token::Digit { required: false }, 1),
        '.' => (Token::Point, 1),
        ',' => (Token::Comma, 1),
        '%' => (Token::Percent, 1),
        '‰' => (Token::PerMille, 1),
        ';' => (Token::SectionEnd, 1),
        '\\' => (Token::Literal(after.get(..1).unwrap_or_default()), 2),
        '\'' | '"' => {
            let length = after.iter().take_while(|&&unit| unit != first).count();
            (Token::Literal(&after[..length]), length + 2)
        }
        'e' | 'E' if let Some(exponent) = Exponent::parse(format) => {
            (Token::Exponent(exponent), exponent.spelling.len())
        }
        _ => (Token::Literal(&format[..1]), 1),
    })
}

/// What one section asks of the number.
#[derive(Default)]
struct Layout {
    /// The placeholders before the point.
    whole: i32,
    /// The placeholders after the point.
    decimals: i32,
    /// The placeholders from the first `0` to the point.
    required_whole: i32,
    /// The placeholders from the point to the last `0`.
    required_decimals: i32,
    /// The power of ten by which the number is multiplied.
    shift: i32,
    grouped: bool,
    scientific: bool,
}

impl Layout {
    fn of(section: &[Token]) -> Self {
        let mut layout = Self::default();
        let mut past_point = false;
        let mut commas = 0;
        for token in section {
            match *token {
                Token::Digit { required } if past_point => {
                    layout.decimals += 1;
                    if required {
                        layout.required_decimals = layout.decimals;
                    }
                }
                Token::Digit { required } => {
                    layout.whole += 1;
                    if required || layout.required_whole > 0 {
                        layout.required_whole += 1;
                    }
                    layout.grouped |= commas > 0;
                    commas = 0;
                }
                Token::Point => past_point = true,
                Token::Comma if !past_point && layout.whole > 0 => commas += 1,
                Token::Percent => layout.shift += 2,
                Token::PerMille => layout.shift += 3,
                Token::Exponent(_) => layout.scientific = true,
                _ => {}
            }
        }
        // Commas that no digit follows divide by a thousand each.
        layout.shift -= 3 * commas;
        layout
    }

    /// How many of the digits go before the point.
    fn point(&self, digits: &Digits) -> i32 {
        if self.scientific {
            self.whole
        } else {
            digits.point
        }
    }

    fn round(&self, digits: &mut Digits) {
        digits.point += self.shift;
        digits.round(self.point(digits) + self.decimals);
    }
}

/// A format has up to three sections, for these numbers in turn. The first also stands in for one
/// that is missing or empty.
const POSITIVE: usize = 0;
const NEGATIVE: usize = 1;
const ZERO: usize = 2;

/// Only a float keeps its sign when it rounds to zero.
pub fn format(mut digits: Digits, is_float: bool, format: &[u16], text: &mut Text) {
    let tokens = tokens(format);
    let sections = tokens.split(|token| *token == Token::SectionEnd);
    let sections: Vec<_> = sections.take(ZERO + 1).collect();
    let section_for = |wanted: usize| match sections.get(wanted) {
        Some([_, ..]) => wanted,
        _ => POSITIVE,
    };

    let mut chosen = section_for(if digits.negative { NEGATIVE } else { POSITIVE });
    Layout::of(sections[chosen]).round(&mut digits);
    if digits.is_zero() {
        chosen = section_for(ZERO);
        digits.negative &= is_float;
    }
    let start = text.len();
    render(&digits, sections[chosen], text);
    if digits.negative && chosen == POSITIVE && (digits.point != 0 || text.len() > start) {
        text.insert(start, b'-'.into());
    }
}

fn render(digits: &Digits, section: &[Token], text: &mut Text) {
    let layout = Layout::of(section);
    let point = layout.point(digits);
    let decimals = (digits.count() - point).clamp(layout.required_decimals, layout.decimals);
    // Places are powers of ten: the units are at 0 and the tenths at -1.
    let shown_places = -decimals..point.max(layout.required_whole);
    let write_place = |place: i32, text: &mut Text| {
        if shown_places.contains(&place) {
            text.push(digits.at(point - 1 - place).into());
            if layout.grouped && place > 0 && place % 3 == 0 {
                text.push(b','.into());
            }
        }
    };

    let mut place = layout.whole;
    let mut has_started = false;
    let mut has_point = false;
    let mut has_exponent = false;
    for token in section {
        if !has_started && matches!(token, Token::Digit { .. } | Token::Point) {
            has_started = true;
            // Digits that have no placeholder go before the first one.
            for place in (layout.whole..point).rev() {
                write_place(place, text);
            }
        }
        match *token {
            Token::Digit { .. } => {
                place -= 1;
                write_place(place, text);
            }
            Token::Point if !has_point && decimals > 0 => {
                has_point = true;
                text.push(b'.'.into());
            }
            Token::Exponent(exponent) if has_exponent => text.extend_from_slice(exponent.spelling),
            Token::Exponent(exponent) => {
                has_exponent = true;
                let power = if digits.is_zero() {
                    0
                } else {
                    digits.point - layout.whole
                };
                exponent.write(power, text);
            }
            Token::Percent => push(text, "%"),
            Token::PerMille => push(text, "‰"),
            Token::Literal(units) => text.extend_from_slice(units),
            Token::Point | Token::Comma | Token::SectionEnd => {}
        }
    }
}
