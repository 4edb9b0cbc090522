//! `--filter`, which has the syntax that `dotnet test` takes.

use std::iter::Peekable;
use std::str::{Chars, FromStr};

use super::record::{CLEAN_UP, Name};

const SPECIAL: &str = "\\()&|=!~";
const MOST_DEPTH: usize = 64;
const FULL_NAME: &str = "fullyqualifiedname";

#[derive(Clone, Debug, PartialEq)]
pub enum Filter {
    Any(Vec<Filter>),
    All(Vec<Filter>),
    Test(Comparison),
}

/// Both texts are in lower case.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    property: String,
    value: String,
    is_exact: bool,
    is_negated: bool,
}

impl Filter {
    /// The text of one that takes this case.
    pub fn text_for(name: &Name) -> String {
        let (full, prefix) = match name.method.as_str() {
            CLEAN_UP => (name.class.clone(), "ClassName="),
            _ => (name.full(), "FullyQualifiedName="),
        };
        let plain = format!("{prefix}{full}");
        if plain.parse().is_ok_and(|filter: Self| {
            matches!(filter, Self::Test(comparison) if comparison.value == full.to_lowercase())
        }) {
            return plain;
        }
        let mut text = prefix.to_owned();
        for character in full.chars() {
            text.extend(SPECIAL.contains(character).then_some('\\'));
            text.push(character);
        }
        text
    }

    pub fn matches(&self, case: &Name) -> bool {
        self.decide(&|comparison| Some(comparison.holds(case)))
    }

    /// Whether a case of the method may match, so that its data has to be read.
    pub fn may_match(&self, method: &Name) -> bool {
        self.decide(&|comparison| {
            comparison
                .is_settled_by(method)
                .then(|| comparison.holds(method))
        })
    }

    /// Negation is within the comparisons, so one that is still open can be taken to hold.
    fn decide(&self, holds: &impl Fn(&Comparison) -> Option<bool>) -> bool {
        match self {
            Self::Any(parts) => parts.iter().any(|part| part.decide(holds)),
            Self::All(parts) => parts.iter().all(|part| part.decide(holds)),
            Self::Test(comparison) => holds(comparison).unwrap_or(true),
        }
    }
}

impl Comparison {
    fn holds(&self, name: &Name) -> bool {
        let is_found = self.values_of(name).iter().any(|value| {
            let value = value.to_lowercase();
            if self.is_exact {
                value == self.value
            } else {
                value.contains(&self.value)
            }
        });
        is_found != self.is_negated
    }

    fn values_of(&self, name: &Name) -> Vec<String> {
        let traits = |wanted: &[&str]| {
            let is_wanted = |key: &str| wanted.contains(&key.to_lowercase().as_str());
            let found = name.traits.iter().filter(|(key, _)| is_wanted(key));
            found.map(|(_, value)| value.clone()).collect()
        };
        match self.property.as_str() {
            FULL_NAME if !self.names_row() => vec![name.of_whole_method()],
            FULL_NAME => vec![name.of_whole_method(), name.full()],
            "classname" => vec![name.class.clone()],
            "name" => vec![
                name.method.clone(),
                name.within_class(),
                name.display.clone(),
            ],
            "displayname" => vec![name.full(), name.display.clone()],
            "testcategory" | "category" => traits(&["testcategory", "category"]),
            other => traits(&[other]),
        }
    }

    fn names_row(&self) -> bool {
        self.value.contains(['(', '#', '"'])
    }

    fn is_settled_by(&self, method: &Name) -> bool {
        let is_of_method = || {
            self.value
                .starts_with(&method.of_whole_method().to_lowercase())
        };
        match self.property.as_str() {
            FULL_NAME => !self.names_row() || self.is_exact && !is_of_method(),
            other => other == "classname",
        }
    }
}

impl FromStr for Filter {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parser = Parser(text.chars().peekable());
        let filter = parser.alternatives(0)?;
        match parser.0.next() {
            None => Ok(filter),
            Some(stray) => Err(format!(
                "a `{stray}` is out of place; write `\\{stray}` to match one"
            )),
        }
    }
}

struct Parser<'a>(Peekable<Chars<'a>>);

impl Parser<'_> {
    fn takes(&mut self, wanted: char) -> bool {
        while self.0.next_if(|next| next.is_whitespace()).is_some() {}
        self.0.next_if_eq(&wanted).is_some()
    }

    fn alternatives(&mut self, depth: usize) -> Result<Filter, String> {
        let mut any = Vec::new();
        while any.is_empty() || self.takes('|') {
            let mut all = Vec::new();
            while all.is_empty() || self.takes('&') {
                all.push(self.operand(depth)?);
            }
            any.push(unless_alone(all, Filter::All));
        }
        Ok(unless_alone(any, Filter::Any))
    }

    fn operand(&mut self, depth: usize) -> Result<Filter, String> {
        if !self.takes('(') {
            return self.comparison().map(Filter::Test);
        }
        if depth == MOST_DEPTH {
            return Err(format!("parentheses nest at most {MOST_DEPTH} deep"));
        }
        let inner = self.alternatives(depth + 1)?;
        let closed = self.takes(')').then_some(inner);
        closed.ok_or_else(|| "a `(` is not closed".to_owned())
    }

    fn comparison(&mut self) -> Result<Comparison, String> {
        let first = self.word()?;
        let is_negated = self.takes('!');
        let is_exact = self.takes('=');
        let (property, value) = if is_exact || self.takes('~') {
            (first, self.word()?)
        } else if is_negated {
            return Err("a `!` comes only in `!=` and `!~`".to_owned());
        } else {
            (FULL_NAME.to_owned(), first)
        };
        Ok(Comparison {
            property,
            value,
            is_exact,
            is_negated,
        })
    }

    /// Parentheses that open within a word belong to it, with all that they hold.
    fn word(&mut self) -> Result<String, String> {
        let mut word = String::new();
        let mut depth = 0;
        while let Some(next) = self
            .0
            .next_if(|&next| depth > 0 || !")&|=!~".contains(next))
        {
            match next {
                '(' => depth += 1,
                ')' => depth -= 1,
                _ => {}
            }
            let escaped = (next == '\\').then(|| self.0.next_if(|&after| SPECIAL.contains(after)));
            word.push(escaped.flatten().unwrap_or(next));
        }
        match word.trim() {
            "" => Err("a name or a value is missing".to_owned()),
            word => Ok(word.to_lowercase()),
        }
    }
}

fn unless_alone(mut parts: Vec<Filter>, join: fn(Vec<Filter>) -> Filter) -> Filter {
    match parts.len() {
        1 => parts.remove(0),
        _ => join(parts),
    }
}

#[cfg(test)]
mod tests {
    use super::{Filter, Name};

    fn case(row: &str) -> Name {
        Name {
            row: row.to_owned(),
            traits: vec![("Category".to_owned(), "Slow".to_owned())],
            ..Name::of_method("Zip.Reader", "Reads")
        }
    }

    #[test]
    fn properties_and_operators_are_those_of_dotnet_test() {
        let (method, case) = (Name::of_method("Zip.Reader", "Reads"), case("(1, \"a|b\")"));
        for (text, expected) in [
            ("reader.rea", true),
            ("Writer", false),
            ("FullyQualifiedName=Zip.Reader.Reads", true),
            ("FullyQualifiedName=Zip.Reader", false),
            ("FullyQualifiedName!~Reads", false),
            ("Reads(1, \"a|b\")", true),
            ("Name=Reads & TestCategory=slow", true),
            ("Category!=Slow", false),
            ("Owner!=me", true),
            ("Writer & Nothing | ClassName=Zip.Reader", true),
            ("Writer & (Nothing | ClassName=Zip.Reader)", false),
        ] {
            let filter: Filter = text.parse().unwrap();
            assert_eq!(filter.matches(&case), expected, "{text}");
            assert!(!expected || filter.may_match(&method), "{text}");
        }
    }

    #[test]
    fn the_filter_for_a_case_takes_it_and_not_its_neighbour() {
        for row in ["(1)", "(\")\")", "(\"\\\\(\")", "(\"a&b\") \"x=y\" #2"] {
            let filter: Filter = Filter::text_for(&case(row)).parse().unwrap();
            assert!(
                filter.matches(&case(row)) && !filter.matches(&case("(2)")),
                "{row}"
            );
            assert!(!filter.may_match(&Name::of_method("Zip.Reader", "Writes")));
        }
    }

    #[test]
    fn mistakes_are_refused() {
        for text in [
            "",
            "a&",
            "(a",
            "a)",
            "a!b",
            "Name=",
            "a=b=c",
            &"(".repeat(100),
        ] {
            assert!(text.parse::<Filter>().is_err(), "{text}");
        }
    }
}
