//! SARIF's messages, in which a program's own text must stay plain text.

use cilvm::Diagnostic;
use serde_json::{Value, json};

use crate::streams::printable;

/// Braces would make placeholders (SARIF 3.11.5), and brackets before a parenthesis a link
/// (3.11.6). Other brackets, as in `Int32[]`, mean nothing.
pub fn message(text: &str) -> Value {
    let mut text = printable(text).replace('{', "{{").replace('}', "}}");
    if text.contains("](") {
        text = text
            .replace('\\', r"\\")
            .replace('[', r"\[")
            .replace(']', r"\]");
    }
    json!({ "text": text })
}

/// The diagnostic's message, notes and help, each a sentence on a line of its own. A viewer that is
/// short of room shows only the first.
pub fn whole(diagnostic: &Diagnostic) -> Value {
    // Plain text may have no indentation (SARIF 3.11.3), as an exception's trace does.
    let lines: Vec<&str> = diagnostic.message.lines().map(str::trim_start).collect();
    let mut sentences = vec![sentence(&lines.join("\n"))];
    for note in &diagnostic.notes {
        sentences.push(sentence(&format!("Note: {note}")));
    }
    if let Some(help) = &diagnostic.help {
        sentences.push(sentence(&format!("Help: {help}")));
    }
    message(&sentences.join("\n"))
}

fn sentence(text: &str) -> String {
    if text.ends_with(['.', '?']) {
        text.to_owned()
    } else {
        format!("{text}.")
    }
}

#[cfg(test)]
mod tests {
    use super::message;

    #[test]
    fn a_name_makes_no_placeholder_and_no_link() {
        assert_eq!(message("the `{0}[]`")["text"], "the `{{0}}[]`");
        assert_eq!(message(r"`\[see](1)`")["text"], r"`\\\[see\](1)`");
    }
}
