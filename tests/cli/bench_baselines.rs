//! `cilvm bench --baseline`.

use crate::bench::{bench, row, sums};
use crate::common::files::read;
use crate::folder::Folder;

const PLAIN: [&str; 2] = ["--method", "Sums::Plain(100)"];
const FAILING: [&str; 3] = ["--baseline", "old.json", "--fail-on-regression"];

fn with_baseline() -> Folder {
    let folder = sums();
    bench(&folder, &[&PLAIN[..], &["--json", "old.json"]].concat()).exits(0);
    folder
}

#[test]
fn one_more_instruction_is_a_regression_only_when_that_is_asked() {
    let folder = with_baseline();
    let compared = |options: &[&str]| bench(&folder, &[&PLAIN[..], options].concat());
    let table = compared(&FAILING).exits(0).stdout;
    assert_eq!(row(&table, "IL instructions"), ["1,106 (same)"]);

    folder.write(
        "a.il",
        folder.read("a.il").replace("br test", "nop br test"),
    );
    let table = compared(&FAILING[..2]).exits(0).stdout;
    assert_eq!(row(&table, "IL instructions"), ["1,107 (+0.1%)"]);
    compared(&[&FAILING[..], &["--json", "new.json"]].concat())
        .exits(1)
        .says("Sums::Plain(100): instructions rose from 1,106 to 1,107");
    compared(&["--baseline", "old.json", "--fail-on-regression=1"]).exits(0);

    folder.write("a.il", read("il-samples/sums.il"));
    compared(&["--baseline", "new.json", "--fail-on-regression"]).exits(0);
}

#[test]
fn a_first_allocation_is_a_regression_at_any_percentage() {
    let folder = with_baseline();
    let allocating = "ldc.i4.0 newarr int32 pop br test";
    folder.write("a.il", folder.read("a.il").replace("br test", allocating));
    let options = ["--baseline", "old.json", "--fail-on-regression=50"];
    bench(&folder, &[&PLAIN[..], &options].concat())
        .exits(1)
        .says("objects allocated rose from 0 to 1")
        .never_says("instructions rose");
}

#[test]
fn a_benchmark_that_the_baseline_lacks_cannot_pass_in_silence() {
    let folder = with_baseline();
    let both = [&PLAIN[..], &["--method", "Sums::Boxed(100)"]].concat();
    let lacking = "the baseline lacks `Sums::Boxed(100)`";
    bench(&folder, &[&both, &FAILING[..]].concat())
        .exits(2)
        .says(lacking);
    bench(&folder, &[&both, &FAILING[..2]].concat())
        .exits(0)
        .says(lacking);
    bench(&folder, &FAILING[..2])
        .exits(2)
        .says("it has `Sums::Plain(100)`");
}

#[test]
fn a_baseline_is_never_written_over() {
    let options = ["--baseline", "old.json", "--json", "old.json"];
    bench(&with_baseline(), &[&PLAIN[..], &options].concat())
        .exits(2)
        .says("which is an input");
}

#[test]
fn what_is_no_baseline_is_refused_with_its_place() {
    let folder = sums();
    let refused = |text: &str| {
        folder.write("old.json", text);
        bench(&folder, &FAILING).exits(2)
    };
    refused("{\n  \"version\": 1,")
        .says("old.json is not a baseline")
        .says("line 2");
    refused(r#"{"version": 1, "findings": []}"#).says("missing field");
    refused(r#"{"version": 2}"#).says("version 2 of the format");
}

/// Users keep these files, so this one must stay as it is.
#[test]
fn the_first_version_of_the_format_opens_also_as_windows_saves_it() {
    let text = read("tests/cli/baseline-version-1.json");
    let folder = sums();
    let in_utf16 = crate::programs::in_utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")));
    for bytes in [text.into_bytes(), in_utf16] {
        folder.write("old.json", bytes);
        let table = bench(&folder, &[&PLAIN[..], &FAILING].concat())
            .exits(0)
            .stdout;
        assert_eq!(row(&table, "IL instructions"), ["1,106 (same)"]);
    }
}
