//! Cuts text into tokens.
//!
//! No word is reserved: keywords and mnemonics are told from names by the grammar, by where they
//! stand. Text that makes no token becomes one of the faulty kinds, so lexing never fails.
//!
//! Strings, comments and names are finished by callbacks, and comments are not left to logos to
//! skip, because an unoptimised build of its automaton takes a stack frame for each change of
//! state.

use std::borrow::Cow;

use logos::Logos;

use super::literals;
use super::span::{FileId, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A keyword, mnemonic or name, with its dots: `ldc.i4.0`, `System.Object`, `tail.`
    Word,
    /// `.method`, `.ctor`
    Directive,
    /// `#define`, `#line`
    HashDirective,
    Punctuation,
    Integer,
    Float,
    /// `0...` in an array's bounds, which would otherwise start a float.
    LowerBound,
    String,
    /// `'name'`
    QuotedName,
    /// `(01 AB)`, parentheses included.
    Bytes,
    /// A string or quoted name that reaches the end of its line.
    UnclosedQuote,
    UnclosedComment,
    /// A character that ILAsm has no use for.
    Stray,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// As written, quotes included.
    pub text: &'a str,
    /// For a token that came out of a macro, where the macro was used.
    pub span: Span,
    pub kind: Kind,
    pub starts_line: bool,
}

impl<'a> Token<'a> {
    /// The text, or for a quoted name what is between its quotes.
    pub fn unquoted(&self) -> Cow<'a, str> {
        match self.kind {
            Kind::QuotedName => literals::unquote(self.text),
            _ => Cow::Borrowed(self.text),
        }
    }

    pub fn is_name(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::QuotedName)
    }

    pub fn is_faulty(&self) -> bool {
        matches!(
            self.kind,
            Kind::UnclosedQuote | Kind::UnclosedComment | Kind::Stray
        )
    }

    /// Whether no statement can run on past this token, so that the tokens before it can be parsed
    /// alone.
    pub fn is_boundary(&self) -> bool {
        self.kind == Kind::End || matches!(self.text, ".method" | ".field")
    }

    /// Whether nothing at all stands between this token and `next`.
    pub fn touches(&self, next: &Self) -> bool {
        self.span.end == next.span.start && self.span.file == next.span.file
    }
}

#[derive(Clone, Logos)]
#[logos(skip r"[ \t]+")]
enum Lexeme {
    #[regex(r"\n[ \t\n]*")]
    LineEnd,

    // Old editors end a file with Ctrl-Z, and some tools with a zero.
    #[regex(r"[\x00\x0B\x0C\r\x1A]")]
    #[regex(r"[\u{85}\u{A0}\u{1680}\u{2000}-\u{200A}\u{2028}\u{2029}\u{202F}\u{205F}\u{3000}]")]
    Blank,

    #[token("//", finish_line_comment)]
    LineComment,

    /// Holds whether it is closed.
    #[token("/*", finish_block_comment)]
    BlockComment(bool),

    #[regex(r"[A-Za-z_$@?]", finish_word)]
    #[regex(r"\.[A-Za-z_$@?][A-Za-z0-9_$@?`]*", |_| Kind::Directive)]
    #[regex(r"#[A-Za-z]+", |_| Kind::HashDirective)]
    #[regex(r"[{}()\[\]<>,:;=+\-*&!/.]|::|\.\.\.", |_| Kind::Punctuation)]
    #[regex(r"-?([0-9]+|0[xX][0-9A-Fa-f]+)", finish_integer)]
    #[regex(r"-?([0-9]+\.[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?", finish_float)]
    #[regex(r"-?[0-9]+[eE][+-]?[0-9]+", finish_float)]
    #[regex(r"-?[0-9]+\.\.\.", |_| Kind::LowerBound)]
    #[token("\"", |lexer| finish_quoted(lexer, b'"', Kind::String))]
    #[token("'", |lexer| finish_quoted(lexer, b'\'', Kind::QuotedName))]
    #[regex(r"[^\x00-\x7F]", finish_foreign, priority = 0)]
    Token(Kind),
}

type Automaton<'a> = logos::Lexer<'a, Lexeme>;

fn finish_line_comment(lexer: &mut Automaton) {
    let rest = lexer.remainder().as_bytes();
    lexer.bump(memchr::memchr(b'\n', rest).unwrap_or(rest.len()));
}

fn finish_block_comment(lexer: &mut Automaton) -> bool {
    let rest = lexer.remainder();
    let end = rest.find("*/");
    lexer.bump(end.map_or(rest.len(), |end| end + 2));
    end.is_some()
}

/// Whether each ASCII byte can be inside a word, a dot apart.
static CONTINUES_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        table[byte as usize] =
            byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'@' | b'?' | b'`');
        byte += 1;
    }
    table
};

/// A word takes in single dots, and stops before two, which start a `...`.
fn finish_word(lexer: &mut Automaton) -> Kind {
    let rest = lexer.remainder();
    let bytes = rest.as_bytes();
    let mut length = 0;
    loop {
        while length < bytes.len() && CONTINUES_WORD[usize::from(bytes[length])] {
            length += 1;
        }
        length += match bytes[length..] {
            [b'.', b'.', ..] => break,
            [b'.', ..] => 1,
            [0x80..=0xFF, ..] => match rest[length..].chars().next() {
                Some(letter) if is_foreign_letter(letter) => letter.len_utf8(),
                _ => break,
            },
            _ => break,
        };
    }
    lexer.bump(length);
    Kind::Word
}

fn finish_integer(lexer: &mut Automaton) -> Kind {
    finish_number(lexer, Kind::Integer)
}

fn finish_float(lexer: &mut Automaton) -> Kind {
    finish_number(lexer, Kind::Float)
}

/// Digits that run on into letters are a word: monodis leaves names such as `16A0F3` unquoted.
fn finish_number(lexer: &mut Automaton, kind: Kind) -> Kind {
    let runs_on = lexer
        .remainder()
        .starts_with(|next: char| next.is_ascii_alphabetic() || next == '_');
    if runs_on { finish_word(lexer) } else { kind }
}

fn finish_foreign(lexer: &mut Automaton) -> Kind {
    if lexer.slice().starts_with(is_foreign_letter) {
        finish_word(lexer)
    } else {
        Kind::Stray
    }
}

/// Anything but spaces and the punctuation that word processors put in, so that marks and accents
/// count too.
fn is_foreign_letter(character: char) -> bool {
    let is_punctuation = matches!(
        character,
        '\u{80}'..='\u{BF}' | '\u{2000}'..='\u{2BFF}' | '\u{FF00}'..='\u{FFFF}'
    );
    character.is_alphanumeric() || !(is_punctuation || character.is_whitespace())
}

fn finish_quoted(lexer: &mut Automaton, quote: u8, kind: Kind) -> Kind {
    let rest = lexer.remainder().as_bytes();
    let next_special = |from: usize| {
        let distance = memchr::memchr3(quote, b'\\', b'\n', rest.get(from..)?)?;
        Some(from + distance)
    };
    let mut from = 0;
    let (length, kind) = loop {
        match next_special(from) {
            Some(found) if rest[found] == quote => break (found + 1, kind),
            Some(found) if rest[found] == b'\\' => from = found + 2,
            Some(line_end) => break (line_end, Kind::UnclosedQuote),
            None => break (rest.len(), Kind::UnclosedQuote),
        }
    };
    lexer.bump(length);
    kind
}

/// Each `//` comment of a text, from its slashes to the end of its line.
pub fn line_comments(text: &str, file: FileId) -> impl Iterator<Item = Span> {
    Lexeme::lexer(text)
        .spanned()
        .filter(|(lexeme, _)| matches!(lexeme, Ok(Lexeme::LineComment)))
        .map(move |(_, bytes)| Span::new(file, bytes))
}

pub struct Lexer<'a> {
    automaton: Automaton<'a>,
    file: FileId,
    /// The text of the last token, which is empty before the first.
    previous: &'a str,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, file: FileId) -> Self {
        Self {
            automaton: Lexeme::lexer(text),
            file,
            previous: "",
        }
    }

    pub fn file(&self) -> FileId {
        self.file
    }

    /// The next token if it is on the same line as the last.
    pub fn next_on_line(&mut self) -> Option<Token<'a>> {
        self.next_if(|token| !token.starts_line)
    }

    pub fn next_if(&mut self, is_wanted: impl FnOnce(&Token<'a>) -> bool) -> Option<Token<'a>> {
        let mut ahead = Self {
            automaton: self.automaton.clone(),
            ..*self
        };
        let token = ahead.next().filter(is_wanted)?;
        *self = ahead;
        Some(token)
    }

    /// The text from the start of one of this lexer's tokens to the end of another.
    pub fn text_between(&self, first: &Token, last: &Token) -> &'a str {
        &self.automaton.source()[first.span.to(last.span).bytes()]
    }

    /// The token for the end of the text, which stands just after the last thing in it.
    pub fn end(&self) -> Token<'a> {
        let offset = self.automaton.source().trim_end().len();
        Token {
            text: "",
            span: Span::new(self.file, offset..offset),
            kind: Kind::End,
            starts_line: true,
        }
    }

    /// Bytes such as `1E` and `0B` would lex as other things, so a list is known by the token
    /// before it.
    fn finish_bytes(&mut self) -> Option<Kind> {
        if self.automaton.slice() != "("
            || !matches!(self.previous, "=" | "bytearray" | "ldc.r4" | "ldc.r8")
        {
            return None;
        }
        let length = literals::scan_bytes(self.automaton.remainder(), |_| {})?;
        self.automaton.bump(length);
        Some(Kind::Bytes)
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        let mut starts_line = self.previous.is_empty();
        let kind = loop {
            match self.automaton.next()? {
                Ok(Lexeme::LineEnd) => starts_line = true,
                Ok(Lexeme::Blank | Lexeme::LineComment | Lexeme::BlockComment(true)) => {}
                Ok(Lexeme::BlockComment(false)) => break Kind::UnclosedComment,
                Ok(Lexeme::Token(Kind::Punctuation)) => {
                    break self.finish_bytes().unwrap_or(Kind::Punctuation);
                }
                Ok(Lexeme::Token(kind)) => break kind,
                Err(()) => break Kind::Stray,
            }
        };
        let text = self.automaton.slice();
        self.previous = text;
        let span = Span::new(self.file, self.automaton.span());
        Some(Token {
            text,
            span,
            kind,
            starts_line,
        })
    }
}
