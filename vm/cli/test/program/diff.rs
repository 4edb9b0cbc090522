//! Shows how two texts differ, as a unified diff that is cut to fit a terminal.

use std::ops::Range;
use std::time::{Duration, Instant};

use similar::DiffOp;
use similar::algorithms::{Capture, Compact, IdentifyDistinct, Replace, myers};

pub const MAX_DIFF_LINES: usize = 100;
const MAX_LINE_WIDTH: usize = 300;
/// How many more bytes than were expected go into a diff. A runaway program prints a great deal.
const MAX_SURPLUS: usize = 64 << 10;
const CONTEXT_LINES: usize = 3;
/// After this long the diff is still right, but no longer the shortest.
const SEARCH_TIME: Duration = Duration::from_secs(1);

pub fn unified_diff(expected: &str, actual: &str) -> String {
    let actual = &actual[..actual.floor_char_boundary(expected.len() + MAX_SURPLUS)];
    let expected: Vec<&str> = expected.split_inclusive('\n').collect();
    let actual: Vec<&str> = actual.split_inclusive('\n').collect();

    let mut diff = String::from("--- expected\n+++ actual\n");
    for hunk in similar::group_diff_ops(edits(&expected, &actual), CONTEXT_LINES) {
        diff += &header(&hunk);
        for change in hunk
            .iter()
            .flat_map(|edit| edit.iter_changes(&expected, &actual))
        {
            let line = change.value();
            diff += &format!("{}{line}", change.tag());
            if !line.ends_with('\n') {
                diff += "\n\\ No newline at end of file\n";
            }
        }
    }
    shortened(&diff)
}

/// Names one algorithm, since `similar::TextDiff` would put all of the crate's into the binary.
fn edits(expected: &[&str], actual: &[&str]) -> Vec<DiffOp> {
    let deadline = Some(Instant::now() + SEARCH_TIME);
    // Each distinct line gets a number, which is quicker to compare than its text.
    let ids = IdentifyDistinct::<u32>::new(expected, 0..expected.len(), actual, 0..actual.len());
    let old = ids.old_lookup();
    let new = ids.new_lookup();
    let mut hook = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff_deadline(
        &mut hook,
        old,
        ids.old_range(),
        new,
        ids.new_range(),
        deadline,
    );
    hook.into_inner().into_inner().into_ops()
}

/// A hunk has at least one edit.
fn header(hunk: &[DiffOp]) -> String {
    let first = hunk[0];
    let last = hunk[hunk.len() - 1];
    let expected = line_range(first.old_range().start..last.old_range().end);
    let actual = line_range(first.new_range().start..last.new_range().end);
    format!("@@ -{expected} +{actual} @@\n")
}

/// `lines` counts from zero and a header from one. An empty range names the line before it.
fn line_range(lines: Range<usize>) -> String {
    match lines.len() {
        0 => format!("{},0", lines.start),
        1 => format!("{}", lines.start + 1),
        count => format!("{},{count}", lines.start + 1),
    }
}

fn shortened(diff: &str) -> String {
    let mut shown = Vec::new();
    for line in diff.split_terminator('\n') {
        if shown.len() == MAX_DIFF_LINES {
            shown.push("... and more".to_owned());
            break;
        }
        shown.push(match line.char_indices().nth(MAX_LINE_WIDTH) {
            Some((end, _)) => format!("{}...", &line[..end]),
            None => line.to_owned(),
        });
    }
    shown.join("\n")
}

#[cfg(test)]
mod tests {
    use super::{MAX_DIFF_LINES, unified_diff};

    fn hunks(expected: &str, actual: &str) -> String {
        let diff = unified_diff(expected, actual);
        diff.strip_prefix("--- expected\n+++ actual\n")
            .unwrap()
            .to_owned()
    }

    #[test]
    fn a_header_gives_the_lines_of_its_hunk() {
        assert_eq!(hunks("", "a\n"), "@@ -0,0 +1 @@\n+a");
        assert_eq!(hunks("a\nb\n", ""), "@@ -1,2 +0,0 @@\n-a\n-b");
        assert_eq!(
            hunks("1\n2\n3\n4\n5\n6\n", "1\n2\n3\n4\n5\nnew\n6\n"),
            "@@ -3,4 +3,5 @@\n 3\n 4\n 5\n+new\n 6"
        );
    }

    #[test]
    fn a_missing_line_end_shows() {
        assert_eq!(
            hunks("a\n", "a"),
            "@@ -1 +1 @@\n-a\n+a\n\\ No newline at end of file"
        );
    }

    #[test]
    fn a_long_diff_is_cut() {
        let diff = unified_diff("", &"line\n".repeat(1000));
        assert_eq!(diff.lines().count(), MAX_DIFF_LINES + 1);
        assert!(diff.ends_with("+line\n... and more"), "{diff}");
    }
}
