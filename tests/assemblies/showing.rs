//! How the command shows a place in compiled code: with its source, without it, and without a PDB.
//!
//! The debugger's part is in `tests/debugger/transcripts/source.txt`.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use cilvm::{Breakpoint, Options, Program, Vm};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::common::binary::{Outcome, cilvm, command};
use crate::common::bless::assert_matches_file;
use crate::common::files::{PROJECT, project_path, read};
use crate::folder::Folder;
use crate::program;

fn check_in(folder: &Path, arguments: &[&str]) -> Outcome {
    let words = ["check", "--keep-going", "--framework=embedded"];
    let mut check = command(&[&words, arguments].concat());
    Outcome::of(check.current_dir(folder)).exits(66)
}

/// The file that `check` writes for an option such as `--json`.
fn written_in(folder: &Path, assembly: &str, option: &str) -> String {
    let file = NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    check_in(folder, &[assembly, option, path]);
    read(path)
}

fn json_for(folder: &Path, assembly: &str, option: &str) -> Value {
    serde_json::from_str(&written_in(folder, assembly, option)).unwrap()
}

fn page_data(html: &str) -> Value {
    let (_, rest) = html.split_once(r#"type="application/json">"#).unwrap();
    let (data, _) = rest.split_once("</script>").unwrap();
    serde_json::from_str(data).unwrap()
}

/// A folder with `stories.dll`, its PDB and its reference, far from its source.
fn without_source() -> Folder {
    let folder = Folder::empty();
    for name in ["stories.dll", "stories.pdb", "stories-store.dll"] {
        fs::copy(project_path(program(name)), folder.path(name)).unwrap();
    }
    folder
}

#[test]
fn findings_show_the_source_or_else_the_il() {
    for name in ["stories", "stories-bare"] {
        let outcome = check_in(Path::new(PROJECT), &[&program(&format!("{name}.dll"))]);
        assert_matches_file(program(&format!("{name}.stderr")), &outcome.stderr);
    }
}

#[test]
fn a_missing_source_gives_places_without_excerpts() {
    let outcome = check_in(without_source().root(), &["stories.dll"]);
    assert_matches_file(program("stories-missing.stderr"), &outcome.stderr);
}

#[test]
fn a_changed_source_is_not_shown_and_is_mentioned_once() {
    let folder = without_source();
    let source = program("stories.cs");
    folder.write(&source, format!("\n{}", read(&source)));
    let outcome = check_in(folder.root(), &["stories.dll"])
        .says("stories.cs:22:9: 4. reads 4 bytes")
        .never_says("first[1]");
    assert_eq!(outcome.stderr.matches("has changed since").count(), 1);
}

#[test]
fn an_error_names_each_place_once_and_says_why_one_is_in_il() {
    let stories = Program::from_file(program("stories.dll")).unwrap();
    let options = Options::default().check(true).keep_going(true);
    let error = Vm::new(&stories, options).unwrap().run().unwrap_err();
    let report = format!("{error:?}");
    assert!(
        report.contains("stories.cs:22:9: reads 4 bytes"),
        "{report}"
    );
    assert!(report.contains("stories-store.dll was built without a PDB"));
}

#[test]
fn json_has_the_source_place_or_else_only_the_offset() {
    let location_in = |name: &str| {
        let mut document = json_for(Path::new(PROJECT), &program(name), "--json");
        document["findings"][0]["location"].take()
    };
    let file = program("stories.cs");
    let source = json!({ "file": file, "line": 22 });
    assert_eq!(
        location_in("stories.dll"),
        json!({ "file": file, "line": 22, "column": 9, "source": source, "il_offset": 0x22 })
    );
    let file = program("stories-bare.dll");
    assert_eq!(
        location_in("stories-bare.dll"),
        json!({ "file": file, "line": null, "column": null, "source": null, "il_offset": 0x22 })
    );
}

#[test]
fn sarif_has_a_snippet_only_where_there_is_text() {
    let place_in = |folder: &Path, assembly: &str| {
        let mut log = json_for(folder, assembly, "--sarif");
        let result = &mut log["runs"][0]["results"][0];
        assert_eq!(result.get("relatedLocations"), None);
        result["locations"][0]["physicalLocation"].take()
    };
    let mut region = json!({ "startLine": 22, "startColumn": 9, "endLine": 22, "endColumn": 25 });
    let missing = place_in(without_source().root(), "stories.dll");
    assert_eq!(missing["region"], region);

    region["snippet"] = json!({ "text": "return first[1];" });
    let present = place_in(Path::new(PROJECT), &program("stories.dll"));
    assert_eq!(present["region"], region);
    assert_eq!(present["artifactLocation"]["uri"], program("stories.cs"));

    let assembly = program("stories-bare.dll");
    let bare = place_in(Path::new(PROJECT), &assembly);
    assert_eq!(bare.get("region"), None);
    let address = format!("{assembly}!Stories::OutlivesFixed+IL_0022");
    assert_eq!(bare["address"]["fullyQualifiedName"], address);
}

#[test]
fn the_page_has_the_source_and_the_listings() {
    let html = written_in(Path::new(PROJECT), &program("stories.dll"), "--report");
    let files = page_data(&html)["files"].take();
    assert_eq!(files[0]["name"], program("stories.cs"));
    assert_eq!(
        files[0]["excerpts"][0]["lines"][21],
        "        return first[1];"
    );
    assert_eq!(files[1]["name"], program("stories-store.dll!Store::First"));
    assert!(
        files[1]["excerpts"]
            .to_string()
            .contains("IL_0000:  ldarg.0")
    );

    let html = written_in(without_source().root(), "stories.dll", "--report");
    let files = page_data(&html)["files"].take();
    assert_eq!(files[0]["excerpts"], json!([]));
    assert!(files[0]["note"].as_str().unwrap().contains("not found"));
}

#[test]
fn traces_speak_of_the_source() {
    cilvm(&["run", "--trace", "gc,il", &program("steps-debug.dll")])
        .says("requested at tests/assemblies/programs/steps.cs:46:13")
        .says("pinned System.Byte[] `bytes` at 0x")
        .says(", by `fixed` in Steps::Pin\n")
        .says("steps.cs:22:37\t  Steps::Twice: IL_0001: ldc.i4.2  [1]\n");
}

#[test]
fn a_failed_assertion_speaks_of_the_source() {
    let mut vm = Vm::from_file(program("steps-debug.dll")).unwrap();
    let line = Breakpoint::Line {
        file: Some("steps.cs".into()),
        line: 47,
    };
    vm.add_breakpoint(&line).unwrap();
    vm.resume().unwrap();
    let claim = AssertUnwindSafe(|| {
        vm.assert("bytes").is_not_pinned();
    });
    let panic = catch_unwind(claim).unwrap_err();
    let message = panic.downcast_ref::<String>().unwrap();
    assert!(message.contains("`fixed` in Steps::Pin"), "{message}");
    assert!(message.contains("steps.cs:47:13"), "{message}");
}

#[test]
fn a_profile_has_source_lines_or_else_offsets() {
    let profile_of = |name: &str| {
        let arguments = ["bench", "--runs", "1", "--profile", &program(name)];
        cilvm(&arguments).exits(0).stdout
    };
    let lines = profile_of("steps.dll");
    let lambda = lines.lines().find(|line| line.contains("steps.cs:36 "));
    assert!(
        lambda.unwrap().ends_with("Steps::Scale.{lambda}"),
        "{lines}"
    );
    let offsets = profile_of("steps-bare.dll");
    assert!(offsets.contains("steps-bare.dll IL_00"), "{offsets}");
}
