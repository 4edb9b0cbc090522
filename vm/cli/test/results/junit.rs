//! The file that `--junit` writes: a `testsuite` for each class, and a `testcase` for each case.

use std::fmt::Write;

use cilvm::Error;

use super::summary::count;
use super::wording::{account, replay_command};
use crate::test::record::{Outcome, Record};
use crate::wording::is_unsafe_to_show;

/// The suite of all tests that are programs.
const PROGRAMS: &str = "programs";

/// An `error` that has cut the run short is a case too, so that no reader takes the file for whole.
pub fn junit(records: &[Record], error: Option<&Error>) -> String {
    let mut xml = "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n".to_owned();
    let _ = writeln!(
        xml,
        "<testsuites name=\"cilvm\" {}>",
        totals(records, error.is_some().into())
    );
    for suite in records.chunk_by(|one, next| one.name.class == next.name.class) {
        let class = match suite[0].name.is_of_program() {
            true => PROGRAMS.to_owned(),
            false => attribute(&suite[0].name.class),
        };
        let _ = writeln!(xml, "  <testsuite name=\"{class}\" {}>", totals(suite, 0));
        xml.extend(suite.iter().map(|record| case(record, &class)));
        xml += "  </testsuite>\n";
    }
    if let Some(error) = error {
        let message = attribute(&error.diagnostics()[0].message);
        let _ = writeln!(xml, "  <testsuite name=\"cilvm\" {}>", totals(&[], 1));
        xml += "    <testcase classname=\"cilvm\" name=\"(the run)\">\n";
        let _ = writeln!(
            xml,
            "      <error message=\"{message}\">{}</error>",
            text(&format!("{error:?}"))
        );
        xml += "    </testcase>\n  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn totals(records: &[Record], errors: usize) -> String {
    let tests = records.len() + errors;
    let failures = count(records, Outcome::Failed) + count(records, Outcome::Hazard);
    let skipped = count(records, Outcome::Skipped) + count(records, Outcome::Unsupported);
    let time: std::time::Duration = records.iter().map(|record| record.verdict.time).sum();
    format!(
        "tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\" time=\"{:.3}\"",
        time.as_secs_f64()
    )
}

fn case(record: &Record, class: &str) -> String {
    let verdict = &record.verdict;
    let (name, time) = (
        attribute(&record.name.within_class()),
        verdict.time.as_secs_f64(),
    );
    let start = format!("    <testcase classname=\"{class}\" name=\"{name}\" time=\"{time:.3}\"");
    let message = attribute(&verdict.message);
    let result = match verdict.outcome {
        Outcome::Passed => return start + "/>\n",
        Outcome::Skipped => format!("<skipped message=\"{message}\"/>"),
        Outcome::Unsupported => format!("<skipped message=\"unsupported: {message}\"/>"),
        Outcome::Failed | Outcome::Hazard => {
            let kind = verdict
                .findings
                .first()
                .map_or("failed", |first| first.kind.name());
            let body = format!(
                "{}\nto run it alone: {}",
                account(record),
                replay_command(record)
            );
            format!(
                "<failure type=\"{kind}\" message=\"{message}\">{}</failure>",
                text(&body)
            )
        }
    };
    let output = match verdict.output.as_str() {
        "" => String::new(),
        output => format!("      <system-out>{}</system-out>\n", text(output)),
    };
    format!("{start}>\n      {result}\n{output}    </testcase>\n")
}

fn attribute(value: &str) -> String {
    text(value).replace('\n', "&#10;").replace('\t', "&#9;")
}

/// XML has no way to write most control characters, so they get escapes as on a terminal.
fn text(value: &str) -> String {
    let mut xml = String::with_capacity(value.len());
    for character in value.chars() {
        match character {
            '<' => xml += "&lt;",
            '>' => xml += "&gt;",
            '&' => xml += "&amp;",
            '"' => xml += "&quot;",
            '\n' | '\t' => xml.push(character),
            '\u{FFFE}' | '\u{FFFF}' => xml.extend(character.escape_default()),
            _ if is_unsafe_to_show(character) => xml.extend(character.escape_default()),
            _ => xml.push(character),
        }
    }
    xml
}
