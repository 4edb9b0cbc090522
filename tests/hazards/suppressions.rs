//! `--suppressions` and `--write-suppressions`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::binary::{Outcome, cilvm};

const DOUBLE_FREE: &str = "
    ldc.i4.8
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    dup
    call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    call void [mscorlib]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)";

struct Project(TempDir);

impl Project {
    fn with(body: &str) -> Self {
        let project = Self(TempDir::new().unwrap());
        project.edit(body);
        project
    }

    fn edit(&self, body: &str) {
        let text = format!(
            ".assembly Shop {{ }}
            .class Shop.Till {{ .class nested public Drawer {{
                .method public static void Open() {{ .entrypoint {body} ret }}
            }} }}
            // expect: clean"
        );
        fs::write(self.path("shop.il"), text).unwrap();
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn run(&self, command: &str, option: &str) -> Outcome {
        cilvm(&[
            command,
            &self.path("shop.il"),
            option,
            &self.path("known.json"),
        ])
    }

    fn check_with(&self, file: &Value) -> Outcome {
        fs::write(self.path("known.json"), file.to_string()).unwrap();
        self.run("check", "--suppressions")
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&fs::read_to_string(self.path(name)).unwrap()).unwrap()
    }
}

fn file_of(entry: &Value) -> Value {
    json!({ "version": 1, "suppressions": [entry] })
}

#[test]
fn a_written_file_silences_todays_findings_and_no_new_one() {
    for (command, failure) in [("check", 66), ("test", 1)] {
        let project = Project::with(&DOUBLE_FREE.repeat(2));
        project
            .run(command, "--write-suppressions")
            .exits(failure)
            .says("added 2 suppressions");
        project
            .run(command, "--suppressions")
            .exits(0)
            .never_says("warning");
        project.edit(&format!("nop\n nop\n {}", DOUBLE_FREE.repeat(2)));
        project.run(command, "--suppressions").exits(0);
        project.edit(&DOUBLE_FREE.repeat(3));
        project.run(command, "--suppressions").exits(failure);
        project.edit("");
        project
            .run(command, "--suppressions")
            .exits(0)
            .says("matches nothing");
    }
}

#[test]
fn writing_again_keeps_the_reasons() {
    let project = Project::with(DOUBLE_FREE);
    let entry = json!({ "kind": "leaked-pin", "assembly": "Shop", "reason": "It is a cache." });
    project.check_with(&file_of(&entry)).exits(66);
    project.run("check", "--write-suppressions").exits(66);
    project.run("check", "--write-suppressions").exits(0);
    let entries = &project.json("known.json")["suppressions"];
    assert_eq!(entries[0], entry);
    assert_eq!(entries[1]["method"], "Shop.Till/Drawer::Open");
    assert_eq!(entries[2], Value::Null);
}

#[test]
fn the_fingerprint_is_that_of_sarif() {
    let project = Project::with(DOUBLE_FREE);
    project.run("check", "--write-suppressions").exits(66);
    cilvm(&[
        "check",
        &project.path("shop.il"),
        "--sarif",
        &project.path("log"),
    ])
    .exits(66);
    assert_eq!(
        project.json("log")["runs"][0]["results"][0]["partialFingerprints"]["primaryLocationLineHash"],
        project.json("known.json")["suppressions"][0]["fingerprint"]
            .as_str()
            .unwrap()
    );
}

#[test]
fn a_scope_covers_what_is_inside_it_and_no_namesake() {
    let project = Project::with(DOUBLE_FREE);
    for (scope, name, code) in [
        ("assembly", "Shop", 0),
        ("assembly", "Sho", 66),
        ("type", "Shop.Till", 0),
        ("type", "Shop.Till/Drawer", 0),
        ("type", "Shop", 66),
        ("method", "Shop.Till/Drawer::Open", 0),
        ("method", "Shop.Till/Drawer::Op", 66),
    ] {
        let entry = json!({ "kind": "invalid-free", scope: name, "reason": "Known." });
        project.check_with(&file_of(&entry)).exits(code);
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_mistake() {
    let project = Project::with("");
    for (entry, mistake) in [
        (
            json!({ "kind": "invalid-free", "type": "T" }),
            "missing field `reason` at line 1",
        ),
        (
            json!({ "kind": "invalid-free", "type": "T", "reason": " " }),
            "`reason` is empty",
        ),
        (
            json!({ "kind": "invalid-free", "reason": "R" }),
            "names no `method`",
        ),
        (
            json!({ "kind": "free", "type": "T", "reason": "R" }),
            "`free` is no kind",
        ),
        (
            json!({ "kind": "deadlock", "class": "T", "reason": "R" }),
            "unknown field `class`",
        ),
        (
            json!({ "kind": "deadlock", "fingerprint": "x", "reason": "R" }),
            "HASH:NUMBER",
        ),
    ] {
        project.check_with(&file_of(&entry)).exits(2).says(mistake);
    }
    project
        .check_with(&json!({ "version": 2 }))
        .exits(2)
        .says("version 2");
    project.run("check", "--write-suppressions").exits(2);
    assert_eq!(project.json("known.json"), json!({ "version": 2 }));
}
