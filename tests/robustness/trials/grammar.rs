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

/// Deeper than this, a rule becomes its first alternative.
const MAX_DEPTH: usize = 14;
/// Where mistakes are wanted, a rule that has some becomes one of them once in this many times.
const MISTAKE_ODDS: usize = 24;
/// A rule that every grammar has, and whose alternatives come from the core library.
const LIBRARY_CALL: &str = "library_call";

pub struct Grammar {
    start: &'static str,
    /// By name: the alternatives, each as many times as its weight says.
    rules: BTreeMap<&'static str, Vec<String>>,
}

impl Grammar {
    pub fn parse(text: &'static str) -> Self {
        let mut rules: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        let mut names = Vec::new();
        let mut alternative = String::new();
        for line in text.lines() {
            if line.is_empty() || line.trim_start().starts_with('#') {
                continue;
            }
            if !line.starts_with(' ') {
                names.push(line);
            } else if let Some(start) = line.strip_suffix('\\') {
                alternative += start.trim();
                alternative.push('\n');
            } else {
                alternative += line.trim();
                let (weight, template) = split_weight(&alternative);
                let name = names.last().expect("a grammar starts with a rule's name");
                let alternatives = rules.entry(name).or_default();
                alternatives.extend(std::iter::repeat_n(template.to_owned(), weight));
                alternative.clear();
            }
        }
        Self {
            start: names[0],
            rules,
        }
    }

    pub fn generate(&self, choices: &mut Choices) -> String {
        Writer::new(self, choices).write_program()
    }

    /// Now and then it takes the rule `name_mistake`, if there is one, in place of `name`.
    pub fn generate_with_mistakes(&self, choices: &mut Choices) -> String {
        let mut writer = Writer::new(self, choices);
        writer.makes_mistakes = true;
        writer.write_program()
    }
}

fn split_weight(alternative: &str) -> (usize, &str) {
    if let Some((weight, template)) = alternative.split_once("* ")
        && let Ok(weight) = weight.parse()
    {
        return (weight, template);
    }
    (1, alternative)
}

struct Writer<'a, 'b> {
    grammar: &'a Grammar,
    choices: &'a mut Choices<'b>,
    makes_mistakes: bool,
    expansions: usize,
    text: String,
}

impl<'a, 'b> Writer<'a, 'b> {
    fn new(grammar: &'a Grammar, choices: &'a mut Choices<'b>) -> Self {
        Self {
            grammar,
            choices,
            makes_mistakes: false,
            expansions: 0,
            text: String::new(),
        }
    }

    fn write_program(mut self) -> String {
        self.write_rule(self.grammar.start, 0);
        self.text
    }

    fn write_rule(&mut self, name: &str, depth: usize) {
        if name == LIBRARY_CALL {
            let call = library_calls::template(self.choices);
            self.write_template(&call, depth);
            return;
        }
        let alternatives = self.alternatives_for(name);
        let template = if depth < MAX_DEPTH {
            self.choices.among(alternatives)
        } else {
            &alternatives[0]
        };
        self.write_template(template, depth);
    }

    fn alternatives_for(&mut self, name: &str) -> &'a [String] {
        let rules = &self.grammar.rules;
        if self.makes_mistakes
            && let Some(mistakes) = rules.get(&*format!("{name}_mistake"))
            && self.choices.one_in(MISTAKE_ODDS)
        {
            return mistakes;
        }
        &rules[name]
    }

    fn write_template(&mut self, template: &str, depth: usize) {
        self.expansions += 1;
        let template = template.replace('@', &self.expansions.to_string());
        let mut rest = template.as_str();
        while let Some((literal, reference)) = rest.split_once('$') {
            self.text += literal;
            rest = reference.trim_start_matches(is_in_rule_name);
            let name = &reference[..reference.len() - rest.len()];
            self.write_rule(name, depth + 1);
        }
        self.text += rest;
    }
}

fn is_in_rule_name(character: char) -> bool {
    character.is_ascii_lowercase() || character == '_'
}
