//! The file that `--sarif` writes, against what SARIF 2.1.0 and GitHub's code scanning ask of it.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::SEVERAL;
use crate::common::binary::{Outcome, command};
use crate::common::bless::assert_matches_file;
use crate::common::files::{PROJECT, read};

const BRACES: &str = "tests/hazards/programs/sarif/braces.il";

/// The log of `cilvm check --keep-going ARGUMENTS` in a folder, which must exit with `code`.
#[track_caller]
fn log_in(folder: &Path, arguments: &[&str], code: i32) -> Value {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let mut check = command(&[&["check", "--keep-going", "--sarif", path], arguments].concat());
    Outcome::of(check.current_dir(folder)).exits(code);
    serde_json::from_str(&read(path)).unwrap()
}

#[track_caller]
fn run_of(arguments: &[&str], code: i32) -> Value {
    log_in(Path::new(PROJECT), arguments, code)["runs"][0].take()
}

/// The results for a program in a file of this name.
#[track_caller]
fn results_for(name: &str, text: &str) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let log = log_in(folder.path(), &[name], 66);
    items(&log["runs"][0]["results"]).to_vec()
}

#[track_caller]
fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn place(result: &Value) -> &Value {
    &result["locations"][0]["physicalLocation"]
}

fn events(result: &Value) -> &[Value] {
    items(&result["codeFlows"][0]["threadFlows"][0]["locations"])
}

fn region(start: [u32; 2], end: [u32; 2]) -> Value {
    json!({
        "startLine": start[0], "startColumn": start[1], "endLine": end[0], "endColumn": end[1],
    })
}

#[test]
fn a_whole_log_is_as_recorded() {
    let log = log_in(Path::new(PROJECT), &[SEVERAL], 66);
    let root = &log["runs"][0]["originalUriBaseIds"]["%SRCROOT%"]["uri"];
    let root = root.as_str().unwrap();
    assert!(root.starts_with("file://") && root.ends_with('/'), "{root}");
    let version = concat!('"', env!("CARGO_PKG_VERSION"), '"');
    let text = format!("{log:#}\n")
        .replace(version, "\"VERSION\"")
        .replace(root, "file:///project/");
    assert_matches_file("tests/hazards/messages/several.sarif", &text);
}

#[test]
fn rules_and_results_have_all_that_github_requires() {
    let run = run_of(&[BRACES], 66);
    let rules = items(&run["tool"]["driver"]["rules"]);
    for rule in rules {
        for property in ["shortDescription", "fullDescription", "help"] {
            let text = rule[property]["text"].as_str().unwrap();
            assert!(text.ends_with('.') && text.len() <= 1024, "{text}");
        }
    }
    let [first, second] = items(&run["results"]) else {
        panic!("{run:#}")
    };
    let index = first["ruleIndex"].as_u64().unwrap();
    assert_eq!(rules[index as usize]["id"], first["ruleId"]);
    assert_eq!(place(first)["region"], region([6, 148], [6, 156]));
    assert_ne!(first["partialFingerprints"], second["partialFingerprints"]);
    assert_eq!(
        events(second)[0]["location"]["message"]["text"],
        "the `{{0}}` was allocated here"
    );
}

#[test]
fn fingerprints_outlast_edits_elsewhere() {
    let fingerprints = |text: &str| -> Vec<String> {
        let results = results_for("a.il", text);
        let of = |result: &Value| {
            let fingerprint = &result["partialFingerprints"]["primaryLocationLineHash"];
            fingerprint.as_str().unwrap().to_owned()
        };
        results.iter().map(of).collect()
    };
    let text = read(BRACES);
    let edited = text.replace(".entrypoint", ".entrypoint\n ldc.i4.8 newarr int64 pop\n");
    assert_eq!(fingerprints(&edited), fingerprints(&text));
    let changed = text.replace("ldind.i4", "ldind.u1");
    assert_ne!(fingerprints(&changed), fingerprints(&text));
}

#[test]
fn a_line_directive_gives_its_columns_and_its_share() {
    let run = run_of(
        &["tests/hazards/programs/sarif/line-columns-and-unc.il"],
        66,
    );
    let result = &run["results"][0];
    let allocation = &events(result)[0]["location"]["physicalLocation"];
    let expected = json!({
        "artifactLocation": { "uri": "file://server/share/Pin.cs" },
        "region": region([7, 9], [7, 40]),
    });
    assert_eq!(*allocation, expected);
    let whole_line = json!({ "startLine": 9, "startColumn": 1, "endLine": 9 });
    assert_eq!(place(result)["region"], whole_line);
    let in_il = &result["relatedLocations"][0]["physicalLocation"];
    assert_eq!(in_il["region"], region([11, 11], [11, 19]));
}

#[test]
fn a_region_is_valid_whatever_the_text_and_its_directives() {
    let region_after = |directive: &str| {
        let text = format!(
            ".method static void Main() {{ .entrypoint ldc.i4.1 newarr int32 ldc.i4.0 {directive}\n\
             /*😀*/ ldelema int32 conv.u ldobj\n  int32 pop ret }}"
        );
        let results = results_for("é #1.il", &text);
        place(&results[0]).clone()
    };
    let in_il = json!({
        "artifactLocation": { "uri": "%C3%A9%20%231.il", "uriBaseId": "%SRCROOT%" },
        "region": region([2, 29], [3, 8]),
    });
    assert_eq!(region_after(""), in_il);
    assert_eq!(region_after(".line 0 'a.cs'"), in_il);
    let over_lines = region_after(".line 3,5 : 20,2 'a.cs'");
    assert_eq!(over_lines["region"], region([3, 20], [5, 2]));
    let backwards = region_after(".line 3,1 : 20,2 'a.cs'");
    let rest_of_line = json!({ "startLine": 3, "startColumn": 20, "endLine": 3 });
    assert_eq!(backwards["region"], rest_of_line);
}

#[test]
fn a_program_that_does_not_load_has_no_results_and_says_where() {
    let run = run_of(&["tests/hazards/programs/sarif/does-not-load.il"], 65);
    assert_eq!(run.get("results"), None);
    let invocation = &run["invocations"][0];
    assert_eq!(invocation["executionSuccessful"], false);
    let notification = &invocation["toolExecutionNotifications"][0];
    assert_eq!(place(notification)["region"], region([2, 1], [2, 4]));
}

#[test]
fn the_options_say_which_rules_were_on() {
    let run = run_of(&[SEVERAL, "--leaks", "--allow", "leaked-pin"], 66);
    let overrides = items(&run["invocations"][0]["ruleConfigurationOverrides"]);
    let setting = |it: &Value| json!([it["descriptor"]["id"], it["configuration"]["enabled"]]);
    assert_eq!(
        overrides.iter().map(setting).collect::<Value>(),
        json!([["leaked-pin", false], ["leaked-memory", true]])
    );
}
