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
    /// `%` or `‰`, and the power of ten that it multiplies by.
    Scale(u16, i32),
    Exponent {
        mark: u16,
        plus: bool,
        width: usize,
        spelling: &'a [u16],
    },
    Literal(&'a [u16]),
    SectionEnd,
}

fn tokens(mut rest: &[u16]) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some((&first, after)) = rest.split_first() {
        let (token, length) = match symbol(first) {
            '\0' => break,
            '0' | '#' => (
                Token::Digit {
                    required: symbol(first) == '0',
                },
                1,
            ),
            '.' => (Token::Point, 1),
            ',' => (Token::Comma, 1),
            '%' => (Token::Scale(first, 2), 1),
            '‰' => (Token::Scale(first, 3), 1),
            ';' => (Token::SectionEnd, 1),
            '\\' => (Token::Literal(after.get(..1).unwrap_or_default()), 2),
            '\'' | '"' => {
                let length = after.iter().take_while(|&&unit| unit != first).count();
                (Token::Literal(&after[..length]), length + 2)
            }
            'e' | 'E' => {
                let sign = after
                    .first()
                    .map(|&unit| symbol(unit))
                    .filter(|sign| matches!(sign, '+' | '-'));
                let start = 1 + usize::from(sign.is_some());
                match rest[start..]
                    .iter()
                    .take_while(|&&unit| symbol(unit) == '0')
                    .count()
                {
                    0 => (Token::Literal(&rest[..1]), 1),
                    width => {
                        let spelling = &rest[..start + width];
                        (
                            Token::Exponent {
                                mark: first,
                                plus: sign == Some('+'),
                                width,
                                spelling,
                            },
                            spelling.len(),
                        )
                    }
                }
            }
            _ => (Token::Literal(&rest[..1]), 1),
        };
        tokens.push(token);
        rest = rest.get(length..).unwrap_or_default();
    }
    tokens
}

/// What one section asks of the number. All but `shift` count placeholders.
#[derive(Default)]
struct Layout {
    whole: i32,
    decimals: i32,
    required_whole: i32,
    required_decimals: i32,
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
                    layout.required_whole += i32::from(required || layout.required_whole > 0);
                    layout.grouped |= std::mem::take(&mut commas) > 0;
                }
                Token::Point => past_point = true,
                Token::Comma if !past_point && layout.whole > 0 => commas += 1,
                Token::Scale(_, power) => layout.shift += power,
                Token::Exponent { .. } => layout.scientific = true,
                _ => {}
            }
        }
        // Commas that no digit follows divide by a thousand each.
        layout.shift -= 3 * commas;
        layout
    }

    fn round(&self, digits: &mut Digits) {
        digits.point += self.shift;
        digits.round(
            self.decimals
                + if self.scientific {
                    self.whole
                } else {
                    digits.point
                },
        );
    }
}

/// Only a float keeps its sign when it rounds to zero.
pub fn format(mut digits: Digits, is_float: bool, format: &[u16], text: &mut Text) {
    let tokens = tokens(format);
    let sections: Vec<_> = tokens
        .split(|token| *token == Token::SectionEnd)
        .take(3)
        .collect();
    let or_first = |index: usize| {
        if sections
            .get(index)
            .is_some_and(|section| !section.is_empty())
        {
            index
        } else {
            0
        }
    };

    let mut chosen = or_first(usize::from(digits.negative));
    Layout::of(sections[chosen]).round(&mut digits);
    if digits.is_zero() {
        chosen = or_first(2);
        digits.negative &= is_float;
    }
    let start = text.len();
    render(&digits, sections[chosen], text);
    if digits.negative && chosen == 0 && (digits.point != 0 || text.len() > start) {
        text.insert(start, b'-'.into());
    }
}

fn render(digits: &Digits, section: &[Token], text: &mut Text) {
    let layout = Layout::of(section);
    let point = if layout.scientific {
        layout.whole
    } else {
        digits.point
    };
    let mut exponent = layout.scientific.then_some(if digits.is_zero() {
        0
    } else {
        digits.point - layout.whole
    });
    // Places are powers of ten: the units are at 0 and the tenths at -1.
    let shown = -(digits.count() - point).clamp(layout.required_decimals, layout.decimals)
        ..point.max(layout.required_whole);
    let write_place = |place: i32, text: &mut Text| {
        if shown.contains(&place) {
            text.push(digits.at(point - 1 - place).into());
            if layout.grouped && place > 0 && place % 3 == 0 {
                text.push(b','.into());
            }
        }
    };

    let mut place = layout.whole;
    let mut overflow = layout.whole..point;
    let mut has_point = false;
    for token in section {
        if matches!(token, Token::Digit { .. } | Token::Point) {
            // Digits that have no placeholder go before the first one.
            std::mem::take(&mut overflow)
                .rev()
                .for_each(|place| write_place(place, text));
        }
        match *token {
            Token::Digit { .. } => {
                place -= 1;
                write_place(place, text);
            }
            Token::Point if !has_point && shown.start < 0 => {
                has_point = true;
                text.push(b'.'.into());
            }
            Token::Exponent {
                mark,
                plus,
                width,
                spelling,
            } => match exponent.take() {
                Some(exponent) => {
                    text.push(mark);
                    if exponent < 0 || plus {
                        push(text, if exponent < 0 { "-" } else { "+" });
                    }
                    push_padded(text, exponent.unsigned_abs().into(), width.min(10));
                }
                None => text.extend_from_slice(spelling),
            },
            Token::Scale(unit, _) => text.push(unit),
            Token::Literal(units) => text.extend_from_slice(units),
            Token::Point | Token::Comma | Token::SectionEnd => {}
        }
    }
}
