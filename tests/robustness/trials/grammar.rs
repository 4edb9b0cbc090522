//! Makes programs from a grammar.
//!
//! A rule is its name at the start of a line, then one alternative on each indented line. `3* `
//! before an alternative makes it three times as likely, and `\` at its end continues it. In it,
//! `$name` stands for a rule and `@` for a number that no other expansion has, to make labels with.
//! The first rule is the program. Each rule's first alternative must lead to an end, since it is
//! taken once the program is large enough.

use std::collections::BTreeMap;

use super::choices::Choices;
use super::library_calls;

const MAX_DEPTH: usize = 14;

pub struct Grammar {
    start: &'static str,
    rules: BTreeMap<&'static str, Vec<String>>,
}

impl Grammar {
    pub fn parse(text: &'static str) -> Self {
        let mut rules = BTreeMap::<_, Vec<_>>::new();
        let mut names = Vec::new();
        let mut alternative = String::new();
        for line in text
            .lines()
            .filter(|line| !line.is_empty() && !line.trim_start().starts_with('#'))
        {
            if !line.starts_with(' ') {
                names.push(line);
            } else if let Some(start) = line.strip_suffix('\\') {
                alternative += &format!("{}\n", start.trim());
            } else {
                let whole = std::mem::take(&mut alternative) + line.trim();
                let weighted = whole
                    .split_once("* ")
                    .and_then(|(weight, rest)| Some((weight.parse().ok()?, rest)));
                let (weight, rest) = weighted.unwrap_or((1, &whole));
                rules
                    .entry(names[names.len() - 1])
                    .or_default()
                    .extend(vec![rest.to_owned(); weight]);
            }
        }
        Self {
            start: names[0],
            rules,
        }
    }

    pub fn generate(&self, choices: &mut Choices) -> String {
        self.expand_start(choices, false)
    }

    /// Now and then it takes a rule's `name_mistake` in its place.
    pub fn generate_with_mistakes(&self, choices: &mut Choices) -> String {
        self.expand_start(choices, true)
    }

    fn expand_start(&self, choices: &mut Choices, errs: bool) -> String {
        let mut writer = Writer {
            grammar: self,
            choices,
            errs,
            expansions: 0,
            text: String::new(),
        };
        writer.expand(self.start, 0);
        writer.text
    }
}

struct Writer<'a, 'b> {
    grammar: &'a Grammar,
    choices: &'a mut Choices<'b>,
    errs: bool,
    expansions: usize,
    text: String,
}

impl Writer<'_, '_> {
    fn expand(&mut self, name: &str, depth: usize) {
        if name == "library_call" {
            let call = library_calls::template(self.choices);
            return self.write(&call, depth);
        }
        let rules = &self.grammar.rules;
        let mistakes = self
            .errs
            .then(|| rules.get(&*format!("{name}_mistake")))
            .flatten();
        let alternatives = mistakes
            .filter(|_| self.choices.one_in(24))
            .unwrap_or_else(|| &rules[name]);
        let alternative = if depth < MAX_DEPTH {
            self.choices.among(alternatives)
        } else {
            &alternatives[0]
        };
        self.write(alternative, depth);
    }

    fn write(&mut self, template: &str, depth: usize) {
        self.expansions += 1;
        let template = template.replace('@', &self.expansions.to_string());
        let mut pieces = template.split('$');
        self.text.extend(pieces.next());
        for piece in pieces {
            let end = piece
                .find(|c: char| !c.is_ascii_lowercase() && c != '_')
                .unwrap_or(piece.len());
            self.expand(&piece[..end], depth + 1);
            self.text += &piece[end..];
        }
    }
}
