//! Reads a path from left to right, one step at a time.
//!
//! A path is `[& | *] NAME (.FIELD | ->FIELD | [INDEX, ...])* (+ BYTES | - BYTES)*`. A name that
//! has an operator in it is put in single quotes, as in IL.

use crate::api::Error;
use crate::memory::Address;
use crate::numerals::integer;

const OPERATORS: &[char] = &['.', '[', '+', '-'];
/// Every address is above 4 GiB, so it has at least this many hexadecimal digits.
const ADDRESS_DIGITS: usize = 9;
/// An index is itself a path, whose evaluation takes room on the host's stack.
const MAX_NESTING: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum Prefix {
    AddressOf,
    Dereference,
}

pub(super) enum Member<'a> {
    Field(&'a str),
    /// The text of each index.
    Element(Vec<&'a str>),
}

pub(super) struct PathReader<'a> {
    path: &'a str,
    rest: &'a str,
}

impl<'a> PathReader<'a> {
    pub fn new(path: &'a str) -> Self {
        let path = path.trim();
        Self { path, rest: path }
    }

    /// For a path whose first `length` bytes have been evaluated already.
    pub fn after(path: &'a str, length: usize) -> Self {
        let rest = path[length..].trim_start();
        Self { path, rest }
    }

    /// The text of the steps so far, by which a message names their value.
    pub fn so_far(&self) -> &'a str {
        self.path[..self.path.len() - self.rest.len()].trim_end()
    }

    /// It applies after the members, so it is no part of [`so_far`](Self::so_far).
    pub fn prefix(&mut self) -> Option<Prefix> {
        let prefix = match self.rest.chars().next()? {
            '&' => Prefix::AddressOf,
            '*' => Prefix::Dereference,
            _ => return None,
        };
        *self = Self::new(&self.rest[1..]);
        Some(prefix)
    }

    /// The name at the start. One of the `known` is taken whole, whatever characters it has.
    pub fn first_name<'k>(
        &mut self,
        known: impl Iterator<Item = &'k str>,
    ) -> Result<&'a str, Error> {
        let is_at_start = |name: &&str| {
            let after = self.rest.strip_prefix(name).map(str::trim_start);
            after.is_some_and(|after| after.is_empty() || after.starts_with(OPERATORS))
        };
        // The dots of a namespace are part of a static's name.
        let length_of_type = self.length_of_type();
        match known.filter(is_at_start).map(str::len).max() {
            Some(length) if length > length_of_type => Ok(self.take(length)),
            _ => self.name_longer_than(length_of_type),
        }
    }

    /// Of the `Type::` at the start, or zero. One in an index does not count.
    fn length_of_type(&self) -> usize {
        let Some(end) = self.rest.find("::") else {
            return 0;
        };
        let before = &self.rest[..end];
        let is_in_index = before.matches('[').count() > before.matches(']').count();
        if is_in_index { 0 } else { end + "::".len() }
    }

    pub fn member(&mut self) -> Result<Option<Member<'a>>, Error> {
        if self.skip(".") || self.skip("->") {
            let name = self.name_longer_than(0)?;
            if name.is_empty() {
                return Err(mistake(format!("`{}` lacks a field's name", self.so_far())));
            }
            return Ok(Some(Member::Field(name)));
        }
        if self.rest.starts_with('[') {
            return Ok(Some(Member::Element(self.indices()?)));
        }
        Ok(None)
    }

    /// The next `+ BYTES` or `- BYTES`, as what to add. `None` at the end of the path.
    pub fn offset(&mut self) -> Result<Option<u64>, Error> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        let is_subtracted = self.skip("-");
        if !is_subtracted && !self.skip("+") {
            let message = format!("`{}` cannot follow `{}`", self.rest, self.so_far());
            return Err(mistake(message));
        }
        let length = self.rest.find(['+', '-']).unwrap_or(self.rest.len());
        let bytes = number(self.take(length))? as u64;
        Ok(Some(if is_subtracted {
            bytes.wrapping_neg()
        } else {
            bytes
        }))
    }

    fn name_longer_than(&mut self, least: usize) -> Result<&'a str, Error> {
        if let Some(quoted) = self.rest.strip_prefix('\'') {
            let Some((name, rest)) = quoted.split_once('\'') else {
                return Err(mistake(format!("`{}` lacks its closing `'`", self.rest)));
            };
            self.rest = rest.trim_start();
            return Ok(name);
        }
        let tail = &self.rest[least..];
        Ok(self.take(least + tail.find(OPERATORS).unwrap_or(tail.len())))
    }

    /// The rest starts with `[`.
    fn indices(&mut self) -> Result<Vec<&'a str>, Error> {
        let text = self.rest;
        let mut indices = Vec::new();
        let mut start = 1;
        let mut depth = 0;
        for (position, character) in text.char_indices() {
            if depth == 1 && matches!(character, ',' | ']') {
                indices.push(text[start..position].trim());
                start = position + 1;
            }
            match character {
                '[' => depth += 1,
                ']' => depth -= 1,
                _ => {}
            }
            if depth > MAX_NESTING {
                return Err(mistake(format!("indices nest at most {MAX_NESTING} deep")));
            }
            if depth == 0 {
                self.take(start);
                return Ok(indices);
            }
        }
        Err(mistake(format!("`{text}` lacks its `]`")))
    }

    fn skip(&mut self, operator: &str) -> bool {
        let is_next = self.rest.starts_with(operator);
        if is_next {
            self.take(operator.len());
        }
        is_next
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken.trim_end()
    }
}

/// Decimal, or hexadecimal after `0x`, and at most 64 bits beside its sign.
pub(super) fn number(text: &str) -> Result<i128, Error> {
    if text.is_empty() {
        return Err(mistake("a number is missing".to_owned()));
    }
    integer(text).ok_or_else(|| mistake(format!("`{text}` is not a number")))
}

/// As SOS takes it: the `0x` may be left out, and a backtick may part the halves.
pub(super) fn literal_address(text: &str) -> Option<Address> {
    let text = text.to_lowercase().replace('`', "");
    // A short word such as `face` is more likely a misspelt variable.
    let starts_with_digit = text.starts_with(|first: char| first.is_ascii_digit());
    if !starts_with_digit && text.len() < ADDRESS_DIGITS {
        return None;
    }
    let digits = text.strip_prefix("0x").unwrap_or(&text);
    u64::from_str_radix(digits, 16).ok().map(Address)
}

fn mistake(message: String) -> Error {
    Error::usage(message, None)
}
