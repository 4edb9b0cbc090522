//! Takes typed names apart at their brackets.
//!
//! Names that compilers make have brackets in them, as `<Items>d__3` does. So a name is taken apart
//! from its end, and brackets at its very start are a part of it.

/// The name of a class or a method, apart from any type arguments after it.
pub struct GenericName<'a> {
    pub name: &'a str,
    pub arguments: Option<Vec<&'a str>>,
}

impl<'a> GenericName<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = text.trim();
        let split = split_last(text, '<', '>').or_else(|| split_last(text, '[', ']'));
        match split {
            Some((name, list)) if !name.is_empty() && !name.ends_with(['.', '/', '+']) => Self {
                name: name.trim_end(),
                arguments: Some(split_list(list)),
            },
            _ => Self {
                name: text,
                arguments: None,
            },
        }
    }
}

/// If the text ends in a pair of these brackets, what is before them and what is inside.
pub fn split_last(text: &str, opener: char, closer: char) -> Option<(&str, &str)> {
    let text = text.strip_suffix(closer)?;
    let mut depth = 0;
    for (index, character) in text.char_indices().rev() {
        if character == closer {
            depth += 1;
        } else if character == opener && depth > 0 {
            depth -= 1;
        } else if character == opener {
            return Some((&text[..index], &text[index + 1..]));
        }
    }
    None
}

/// Splits at the commas that are not inside brackets.
pub fn split_list(text: &str) -> Vec<&str> {
    if text.trim().is_empty() {
        return Vec::new();
    }
    let mut depth = 0;
    let is_separator = |character| {
        match character {
            '<' | '[' | '(' => depth += 1,
            '>' | ']' | ')' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0
    };
    text.split(is_separator).map(str::trim).collect()
}
