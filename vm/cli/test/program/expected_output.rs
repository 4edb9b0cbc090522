//! Compares a program's output with what was expected.

use std::path::PathBuf;

use cilvm::Location;

use super::diff::{MAX_DIFF_LINES, unified_diff};

/// Stands for any text within a line, such as an address.
const WILDCARD: &str = "[..]";

pub enum ExpectedOutput {
    /// A pattern for each line. They come from comments, so space at the end of a line is ignored.
    Lines {
        patterns: Vec<String>,
        /// The first of the comments.
        place: Location,
    },
    /// Exactly this text, but for the kind of line end.
    File { path: PathBuf, text: String },
}

impl ExpectedOutput {
    /// A unified diff, if the output is not what was expected.
    pub fn difference(&self, actual: &str) -> Option<String> {
        match self {
            Self::Lines { patterns, .. } => difference_from_patterns(patterns, actual),
            Self::File { text, .. } => difference_from_text(text, actual),
        }
    }
}

fn difference_from_text(expected: &str, actual: &str) -> Option<String> {
    let expected = expected.replace("\r\n", "\n");
    let actual = actual.replace("\r\n", "\n");
    (expected != actual).then(|| unified_diff(&expected, &actual))
}

fn difference_from_patterns(patterns: &[String], actual: &str) -> Option<String> {
    let lines: Vec<&str> = actual
        .lines()
        .map(str::trim_end)
        .take(patterns.len() + MAX_DIFF_LINES)
        .collect();
    let mut pairs = patterns.iter().zip(&lines);
    if lines.len() == patterns.len() && pairs.all(|(pattern, line)| matches(pattern, line)) {
        return None;
    }
    let expected = filled_in(patterns, &lines);
    Some(unified_diff(&as_text(&expected), &as_text(&lines)))
}

fn as_text(lines: &[&str]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

fn matches(pattern: &str, line: &str) -> bool {
    let Some((before_last, last)) = pattern.rsplit_once(WILDCARD) else {
        return pattern == line;
    };
    let mut pieces = before_last.split(WILDCARD);
    let Some(mut rest) = pieces.next().and_then(|first| line.strip_prefix(first)) else {
        return false;
    };
    for piece in pieces {
        match rest.split_once(piece) {
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    rest.ends_with(last)
}

/// Each pattern is replaced by a line that it matches, so that the diff shows only what is wrong.
fn filled_in<'a>(patterns: &'a [String], mut lines: &[&'a str]) -> Vec<&'a str> {
    let mut filled = Vec::new();
    for pattern in patterns {
        match lines.iter().position(|line| matches(pattern, line)) {
            Some(index) => {
                filled.push(lines[index]);
                lines = &lines[index + 1..];
            }
            None => filled.push(pattern.as_str()),
        }
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn a_wildcard_stands_for_any_text_in_its_place() {
        for (pattern, line) in [
            ("a", "a"),
            ("", ""),
            ("[..]", ""),
            ("a[..]", "abc"),
            ("[..]b[..]b", "abbcb"),
        ] {
            assert!(matches(pattern, line), "{pattern:?} on {line:?}");
        }
        for (pattern, line) in [
            ("a", "ab"),
            ("", "a"),
            ("a[..]a", "a"),
            ("[..]b", "bc"),
            ("[..]b[..]a[..]", "ab"),
        ] {
            assert!(!matches(pattern, line), "{pattern:?} on {line:?}");
        }
    }
}
