//! The rules of `check`, on the installed framework.

use serde_json::Value;

use crate::common::files::{files_in, read, stem};
use crate::sdk::Workshop;

/// A case is the method of `class` below an `// expect:` comment.
fn judge_cases(path: &str, class: &str, fewest: usize) {
    let source = read(path);
    let workshop = Workshop::of(&[("program.cs", &source)]);
    let cases: Vec<&str> = source.split("// expect: ").skip(1).collect();
    assert!(cases.len() >= fewest);
    for case in cases {
        let (verdict, code) = case.split_once('\n').unwrap();
        let (before_parameters, _) = code.split_once('(').unwrap();
        let entry = format!("{class}::{}", before_parameters.rsplit_once(' ').unwrap().1);
        let outcome = workshop.cilvm(&[
            "check",
            "program.cs",
            "--entry",
            &entry,
            "--json=found.json",
        ]);
        if verdict == "clean" {
            outcome.exits(0);
            continue;
        }
        outcome.exits(66);
        let (kind, method) = verdict.split_once(" in ").unwrap_or((verdict, &entry));
        let found: Value = serde_json::from_str(&workshop.work.read("found.json")).unwrap();
        assert_eq!(found["findings"][0]["kind"], kind, "{entry}");
        assert_eq!(found["findings"][0]["method"], method, "{entry}");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn both_frameworks_give_the_same_verdicts() {
    judge_cases("tests/hazards/programs/subtle.cs", "Subtle", 37);
    judge_cases("tests/hazards/programs/lookalikes.cs", "Lookalikes", 21);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn vectors_native_calls_and_the_framework_are_checked() {
    judge_cases("tests/sdk/programs/misuse.cs", "Misuse", 16);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_samples_in_csharp_show_their_hazards() {
    for sample in files_in("csharp/hazards", "cs") {
        let workshop = Workshop::of(&[("program.cs", &read(&sample))]);
        let outcome = workshop.cilvm(&["check", "program.cs"]);
        outcome.exits(66).says(&format!("error[{}]", stem(&sample)));
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn strict_holds_a_pointer_to_its_span() {
    let source = "Span<byte> slice = new byte[8].AsSpan(2, 4);
        unsafe { fixed (byte* p = slice) p[int.Parse(args[0])] = 1; }";
    let workshop = Workshop::of(&[("program.cs", source)]);
    let strictly = |index| workshop.cilvm(&["check", "program.cs", "--strict", "--", index]);
    workshop.cilvm(&["check", "program.cs", "--", "4"]).exits(0);
    strictly("3").exits(0);
    strictly("4").exits(66).says("error[out-of-bounds]");
    strictly("-1").exits(66).says("error[out-of-bounds]");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn leaks_are_grouped_by_stack_and_leave_out_what_a_static_leads_to() {
    let source = "using System.Runtime.InteropServices;
        static unsafe class Program {
            static void** table;
            static void* Malloc() => NativeMemory.AllocZeroed(8);
            static void Decode() => Malloc();
            static void Encode() => Malloc();
            static void Main() {
                table = (void**)Malloc();
                *table = Malloc();
                for (int i = 0; i < 3; i++) { Decode(); Encode(); }
            }
        }";
    let workshop = Workshop::of(&[("program.cs", source)]);
    workshop
        .cilvm(&["check", "program.cs", "--leaks", "--json=found.json"])
        .exits(66);
    let found: Value = serde_json::from_str(&workshop.work.read("found.json")).unwrap();
    let leaks = found["findings"].as_array().unwrap();
    let callers: Vec<_> = leaks
        .iter()
        .map(|leak| &leak["stack"][1]["method"])
        .collect();
    assert_eq!(callers, ["Program::Decode", "Program::Encode"]);
}
