//! Compares a program's output with what was expected, and shows the difference.

use std::path::PathBuf;
use std::time::Duration;

use similar::TextDiff;

use super::case::Stated;

/// Stands for any text within a line, such as an address.
const WILDCARD: &str = "[..]";
const MAX_DIFF_LINES: usize = 100;
const MAX_LINE_WIDTH: usize = 300;
/// How much more output than was expected goes into a diff. A runaway program prints a great deal.
const MAX_SURPLUS: usize = 64 << 10;

pub enum Expected {
    /// From comments, which may have wildcards and cannot show the space at the end of a line.
    Lines(Stated<Vec<String>>),
    /// Exactly this text, but for the kind of line end.
    File(PathBuf, String),
}

impl Expected {
    /// A unified diff, if the output is not what was expected.
    pub fn difference(&self, actual: &str) -> Option<String> {
        match self {
            Self::File(_, text) => {
                let expected = text.replace("\r\n", "\n");
                let actual = actual.replace("\r\n", "\n");
                (expected != actual).then(|| diff(&expected, &actual))
            }
            Self::Lines(Stated {
                value: patterns, ..
            }) => {
                let lines = || actual.lines().map(str::trim_end);
                if lines().count() == patterns.len()
                    && patterns
                        .iter()
                        .zip(lines())
                        .all(|(p, line)| matches(p, line))
                {
                    return None;
                }
                let lines: Vec<&str> = lines().take(patterns.len() + MAX_DIFF_LINES).collect();
                let text = |lines: &[&str]| {
                    lines
                        .iter()
                        .flat_map(|line| [line, "\n"])
                        .collect::<String>()
                };
                Some(diff(&text(&filled_in(patterns, &lines)), &text(&lines)))
            }
        }
    }
}

fn matches(pattern: &str, line: &str) -> bool {
    let Some((start, last)) = pattern.rsplit_once(WILDCARD) else {
        return pattern == line;
    };
    let mut pieces = start.split(WILDCARD);
    let Some(rest) = pieces.next().and_then(|first| line.strip_prefix(first)) else {
        return false;
    };
    let rest = pieces.try_fold(rest, |rest, piece| {
        rest.split_once(piece).map(|(_, after)| after)
    });
    rest.is_some_and(|rest| rest.ends_with(last))
}

/// Each pattern is replaced by a line that it matches, so that the diff shows only what is wrong.
fn filled_in<'a>(patterns: &'a [String], lines: &[&'a str]) -> Vec<&'a str> {
    let mut next = 0;
    let mut fill =
        |pattern: &'a String| match lines[next..].iter().position(|line| matches(pattern, line)) {
            Some(skipped) => {
                next += skipped + 1;
                lines[next - 1]
            }
            None => pattern.as_str(),
        };
    patterns.iter().map(&mut fill).collect()
}

fn diff(expected: &str, actual: &str) -> String {
    let actual = &actual[..actual.floor_char_boundary(expected.len() + MAX_SURPLUS)];
    let diff = TextDiff::configure()
        .timeout(Duration::from_secs(1))
        .diff_lines(expected, actual);
    let text = diff.unified_diff().header("expected", "actual").to_string();
    let shortened = |line: &str| match line.char_indices().nth(MAX_LINE_WIDTH) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines = text.split_terminator('\n');
    let mut shown: Vec<String> = lines.by_ref().take(MAX_DIFF_LINES).map(shortened).collect();
    shown.extend(lines.next().map(|_| "... and more".to_owned()));
    shown.join("\n")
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
