//! Reads a call that someone has typed, such as `Type::Name(30, "abc")`.

use std::str::FromStr;

use super::literals::{literal, quoted};
use crate::api::Error;
use crate::inspect::state::{Ref, Value};

/// How deep arrays, structs and casts may nest.
const MAX_DEPTH: usize = 64;

/// A method's name and its arguments, read from text.
///
/// ```
/// let call: cilvm::CallText = r#"Text::Repeat("ab", 3)"#.parse()?;
/// assert_eq!(call.method, "Text::Repeat");
/// assert_eq!(call.arguments, ["ab".into(), 3.into()]);
/// # Ok::<(), cilvm::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CallText {
    /// As [`Vm::call`](crate::Vm::call) takes it.
    pub method: String,
    /// In the order written.
    pub arguments: Vec<Value>,
}

impl CallText {
    /// As `parse`, for a tool that has names of its own. `meaning` is given each bare word, with
    /// its value if it is a number, `true`, `false` or `null`. `ref NAME` counts as one word.
    pub fn parse_with<E: From<Error>>(
        text: &str,
        mut meaning: impl FnMut(&str, Option<Value>) -> Result<Value, E>,
    ) -> Result<Self, E> {
        let (method, list) = method_and_list(text.trim())?;
        let mut reader = Reader {
            rest: list,
            depth: 0,
            meaning: &mut meaning,
        };
        Ok(Self {
            method: method.to_owned(),
            arguments: reader.list(None, Reader::argument)?,
        })
    }
}

impl FromStr for CallText {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_with(text, |word, literal| {
            literal.ok_or_else(|| {
                let word = word.trim_start_matches("ref ");
                let help = format!("a string or an enum's member is in double quotes: {word:?}");
                Error::usage(format!("`{word}` is no value"), Some(help))
            })
        })
    }
}

/// Takes `Method(1, 2)` and `Method 1 2`. If more follows the first parentheses, they are the
/// method's signature.
fn method_and_list(text: &str) -> Result<(&str, &str), Error> {
    let mut end = name_length(text);
    if end == 0 {
        return Err(Error::usage("a method's name must come first", None));
    }
    if text[end..].starts_with('(') {
        let length = group_length(&text[end..])?;
        if end + length < text.len() {
            end += length;
        }
    }
    let (method, list) = text.split_at(end);
    let list = list.trim_start();
    if list.starts_with('(') && group_length(list)? == list.len() {
        return Ok((method, &list[1..list.len() - 1]));
    }
    Ok((method, list))
}

/// A name has spaces and parentheses only among its type arguments.
fn name_length(text: &str) -> usize {
    let mut depth = 0;
    for (index, character) in text.char_indices() {
        match character {
            '<' | '[' => depth += 1,
            '>' | ']' => depth -= 1,
            _ if depth <= 0 && (character == '(' || character.is_whitespace()) => return index,
            _ => {}
        }
    }
    text.len()
}

/// Up to and with the parenthesis that closes the one at the start.
fn group_length(text: &str) -> Result<usize, Error> {
    let mut rest = text;
    let mut depth = 0;
    while let Some(character) = rest.chars().next() {
        rest = match character {
            '"' | '\'' => quoted(rest)?.1,
            _ => &rest[character.len_utf8()..],
        };
        match character {
            '(' => depth += 1,
            ')' if depth == 1 => return Ok(text.len() - rest.len()),
            ')' => depth -= 1,
            _ => {}
        }
    }
    Err(Error::usage(format!("`{text}` lacks a `)`"), None))
}

type Meaning<'a, E> = &'a mut dyn FnMut(&str, Option<Value>) -> Result<Value, E>;

struct Reader<'a, E> {
    rest: &'a str,
    depth: usize,
    meaning: Meaning<'a, E>,
}

impl<'a, E: From<Error>> Reader<'a, E> {
    /// Items with commas or spaces between them, up to `closer` or else to the end.
    fn list<T>(
        &mut self,
        closer: Option<char>,
        item: fn(&mut Self) -> Result<T, E>,
    ) -> Result<Vec<T>, E> {
        let mut items = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            match closer {
                Some(closer) if self.take(closer) => return Ok(items),
                Some(closer) if self.rest.is_empty() => {
                    return Err(self.expected(&format!("`{closer}`")));
                }
                None if self.rest.is_empty() => return Ok(items),
                _ => items.push(item(self)?),
            }
            self.take(',');
        }
    }

    fn argument(&mut self) -> Result<Value, E> {
        let start = self.rest;
        match self.word() {
            "out" if self.word() == "_" => return Ok(Value::Ref(Ref::out())),
            "ref" | "out" if start[3..].starts_with(' ') => self.rest = &start[3..],
            _ => {
                self.rest = start;
                return self.value();
            }
        }
        let referent = self.rest;
        let word = self.word();
        if !word.is_empty() && literal(word)?.is_none() {
            return (self.meaning)(&format!("ref {word}"), None);
        }
        self.rest = referent;
        Ok(Value::Ref(Ref::new(self.value()?)))
    }

    fn value(&mut self) -> Result<Value, E> {
        if self.depth == MAX_DEPTH {
            let message = format!("an argument may nest {MAX_DEPTH} deep");
            return Err(Error::usage(message, None).into());
        }
        self.depth += 1;
        let value = self.nested_value();
        self.depth -= 1;
        value
    }

    fn nested_value(&mut self) -> Result<Value, E> {
        if self.take('[') {
            let elements = self.list(Some(']'), Self::value)?;
            return Ok(Value::Array(elements.into_iter().collect()));
        }
        if self.take('{') {
            return Ok(Value::Fields(self.list(Some('}'), Self::field)?));
        }
        if self.rest.starts_with('(') {
            let (cast, rest) = self.rest.split_at(group_length(self.rest)?);
            self.rest = rest;
            return Ok(self.value()?.of_type(cast[1..cast.len() - 1].trim()));
        }
        if self.rest.starts_with(['"', '\'']) {
            let (value, rest) = quoted(self.rest)?;
            self.rest = rest;
            return Ok(value);
        }
        match self.word() {
            "" => Err(self.expected("a value")),
            word => (self.meaning)(word, literal(word)?),
        }
    }

    fn field(&mut self) -> Result<(String, Value), E> {
        let name = self.word();
        if name.is_empty() || !self.take('=') {
            return Err(self.expected("`NAME = VALUE`"));
        }
        Ok((name.to_owned(), self.value()?))
    }

    /// Empty if something else is next. A word may have an index in it, as in `items[1, 2]`.
    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        let mut depth = 0;
        let mut length = text.len();
        for (index, character) in text.char_indices() {
            match character {
                '[' if index > 0 => depth += 1,
                ']' if depth > 0 => depth -= 1,
                _ if depth == 0 && ends_word(character) => {
                    length = index;
                    break;
                }
                _ => {}
            }
        }
        self.rest = &text[length..];
        &text[..length]
    }

    /// Passes any spaces, and then the character if it is next.
    fn take(&mut self, character: char) -> bool {
        self.rest = self.rest.trim_start();
        let Some(rest) = self.rest.strip_prefix(character) else {
            return false;
        };
        self.rest = rest;
        true
    }

    fn expected(&self, wanted: &str) -> E {
        let message = match self.rest {
            "" => format!("{wanted} is missing at the end of the arguments"),
            rest => format!("{wanted} is missing before `{rest}`"),
        };
        Error::usage(message, None).into()
    }
}

fn ends_word(character: char) -> bool {
    character.is_whitespace() || ",=()[]{}\"'".contains(character)
}
