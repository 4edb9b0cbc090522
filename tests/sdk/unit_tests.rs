//! `cilvm test` on projects of xunit, NUnit and MSTest, whose attributes small stand-ins declare.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::binary::Outcome;
use crate::common::files::read;
use crate::sdk::Workshop;

const PROJECT: &str = r#"<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net10.0</TargetFramework>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
  </PropertyGroup>
  <ItemGroup>
    <EmbeddedResource Include="data.txt" LogicalName="data.txt" CopyToOutputDirectory="Always" />
  </ItemGroup>
</Project>"#;

const BUILT: &str = "bin/Release/net10.0/suite.dll";

fn project(suite: &str, framework: &str) -> Workshop {
    Workshop::of(&[
        ("suite.csproj", PROJECT),
        ("data.txt", "data\n"),
        ("suite.cs", suite),
        (
            "stand-in.cs",
            &read(format!("tests/sdk/suites/{framework}-stand-in.cs")),
        ),
    ])
}

fn sample(name: &str, framework: &str) -> Workshop {
    project(&read(format!("tests/sdk/suites/{name}.cs")), framework)
}

fn results(workshop: &Workshop) -> Value {
    serde_json::from_str(&workshop.work.read("results.json")).unwrap()
}

/// Runs the project in the folder, and holds each case to the outcome that its name starts with.
#[track_caller]
fn assert_as_named(workshop: &Workshop, options: &[&str], count: usize) -> Outcome {
    let words = [&["test", "--json", "results.json"], options].concat();
    let outcome = workshop.cilvm(&words).exits(1);
    let results = results(workshop);
    let cases = results["cases"].as_array().unwrap();
    for case in cases {
        let method = case["method"].as_str().unwrap().to_lowercase();
        assert!(
            method.starts_with(case["outcome"].as_str().unwrap()),
            "{case:#}"
        );
    }
    assert_eq!(cases.len(), count);
    outcome
}

fn listed(workshop: &Workshop, options: &[&str]) -> Vec<String> {
    let outcome = workshop.cilvm(&[&["test", BUILT, "--list"], options].concat());
    outcome.exits(0).stdout.lines().map(str::to_owned).collect()
}

/// Runs each command that the outcome offers, and returns the last line of each.
fn replayed(workshop: &Workshop, outcome: &Outcome) -> Vec<String> {
    let lines = outcome.stderr.lines();
    let commands = lines.filter_map(|line| line.strip_prefix("to run it alone: cilvm "));
    let summary_of = |command| {
        let words = shlex::split(command).unwrap();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        workshop
            .cilvm(&words)
            .stderr
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    commands.map(summary_of).collect()
}

#[test]
#[ignore = "needs the .NET SDK"]
fn xunit_2_and_3() {
    let workshop = sample("xunit", "xunit");
    assert_as_named(&workshop, &[], 61)
        .says("its output:\n  to the helper\n  to the console\n")
        .says("System.FormatException: late\n    at Suite.Facts.FailedAfterAnAwait() in ");
    assert_eq!(
        listed(&workshop, &["--filter", "Category=Named"]),
        ["Suite.Facts.PassedUnderAName \"a <name> & more\""]
    );
    assert_as_named(&workshop, &["-D", "XUNIT3"], 61);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn nunit() {
    let workshop = sample("nunit", "nunit");
    assert_as_named(&workshop, &[], 74).says("it returns 1, and 2 is expected");
    assert_eq!(
        listed(&workshop, &["--filter", "TestCategory=Named"]).len(),
        1
    );
    let one_fixture = "FullyQualifiedName=Suite.Generic<System.Int64>(8).PassedForEachType";
    assert_eq!(listed(&workshop, &["--filter", one_fixture]).len(), 1);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn mstest() {
    let workshop = sample("mstest", "mstest");
    assert_as_named(&workshop, &[], 41).says("  to the helper\n  to the console\n");
    assert_eq!(
        listed(&workshop, &["--filter", "TestCategory=Named"]).len(),
        1
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_case_in_trouble_costs_only_itself() {
    let workshop = sample("troubles", "xunit");
    let options = [
        "--timeout=5",
        "--junit=results.xml",
        "--sarif=results.sarif",
    ];
    let outcome = assert_as_named(&workshop, &options, 20)
        .says("warning: `Suite.Hidden` has 1 test, but xunit runs only public classes")
        .says("the same use-after-free as in Suite.Hazards.HazardInEachRow(1)")
        .says("     2  dynamic code")
        .says("5 passed, 5 failed, 5 hazards, 0 skipped, 5 unsupported")
        .never_says("\u{1b}")
        .never_says("\nok   forged");
    assert_eq!(outcome.stderr.matches("2. it was freed here").count(), 1);

    let xml = workshop.work.read("results.xml");
    assert!(xml.contains("<failure type=\"leaked-pin\""), "{xml}");
    assert!(
        xml.contains("]]&gt; &lt;&amp;&quot; \\u{1b}[31m \\u{0} \\u{ffff} \u{fffd}"),
        "{xml}"
    );
    assert_eq!(xml.matches("<skipped message=\"unsupported: ").count(), 5);
    let sarif: Value = serde_json::from_str(&workshop.work.read("results.sarif")).unwrap();
    assert_eq!(sarif["runs"][0]["results"].as_array().unwrap().len(), 3);

    let hazards = workshop
        .cilvm(&["test", BUILT, "--filter", "Hazards"])
        .exits(1);
    let alone = "0 passed, 0 failed, 1 hazard, 0 skipped, 0 unsupported";
    assert_eq!(replayed(&workshop, &hazards), [alone; 5]);
    let gaps = ["test", BUILT, "--filter", "Gaps"];
    workshop.cilvm(&gaps).exits(69);
    workshop
        .cilvm(&[&gaps[..], &["--allow-unsupported"]].concat())
        .exits(0);
    workshop
        .cilvm(&["test", BUILT, "--filter", "Absent"])
        .exits(2);
    let leak = [
        "test",
        BUILT,
        "--filter",
        "OfALeak",
        "--allow",
        "leaked-pin",
    ];
    workshop.cilvm(&leak).exits(0);
    let first_only = workshop
        .cilvm(&["test", BUILT, "--fail-fast", "-j1"])
        .exits(1);
    first_only.says("cut short").says("0 failed, 1 hazard,");

    let all = listed(&workshop, &[]);
    let shards = ["1/3", "2/3", "3/3"].map(|shard| listed(&workshop, &["--shard", shard]));
    assert!(shards.iter().all(|shard| shard.len() >= 5), "{shards:?}");
    assert_eq!(shards.concat().len(), all.len());
    assert_eq!(
        BTreeSet::from_iter(shards.concat()),
        BTreeSet::from_iter(all)
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn seeds_find_a_case_that_one_schedule_passes() {
    let suite = "using System.Threading;
        public class Orders {
            [Xunit.Fact] public void Steady() { }
            [Xunit.Fact] public void Flaky() {
                string log = \"\";
                Thread[] both = [new(() => { lock (this) log += 'a'; }), new(() => { lock (this) log += 'b'; })];
                foreach (Thread thread in both) thread.Start();
                foreach (Thread thread in both) thread.Join();
                Xunit.Assert.Equal(\"ab\", log);
            }
        }";
    let workshop = project(suite, "xunit");
    workshop.cilvm(&["test"]).exits(0);
    let outcome = workshop
        .cilvm(&["test", BUILT, "--seeds", "0..20"])
        .exits(1);
    let outcome = outcome.says("1 passed, 1 failed");
    assert!(replayed(&workshop, &outcome)[0].starts_with("0 passed, 1 failed"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs the .NET SDK"]
fn ctrl_c_still_writes_the_results_so_far() {
    use std::io::{BufRead, BufReader};

    use nix::sys::signal::{Signal, kill};

    let suite = "public class Slow {
        [Xunit.Fact] public void Quick() { }
        [Xunit.Fact] public void Endless() { for (; ; ) { } }
    }";
    let workshop = project(suite, "xunit");
    let mut command = workshop.command(&["test", "--json", "results.json"]);
    let mut child = command
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "ok   Slow.Quick"));
    kill(
        nix::unistd::Pid::from_raw(child.id() as i32),
        Signal::SIGINT,
    )
    .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let results = results(&workshop);
    assert_eq!(results["summary"]["passed"], 1);
    assert!(results["error"].as_str().unwrap().contains("interrupted"));
}

#[test]
#[ignore = "needs the .NET SDK"]
fn what_has_no_tests_is_a_mistake_and_a_lone_file_may_have_some() {
    project("class Plain;", "xunit")
        .cilvm(&["test"])
        .exits(2)
        .says("has no tests");
    let source = "public class Lone { [Xunit.Fact] public void Works() { } }
        namespace Xunit { public class FactAttribute : System.Attribute; }";
    let workshop = Workshop::of(&[("lone.cs", source)]);
    workshop
        .cilvm(&["test", "lone.cs"])
        .exits(0)
        .says("ok   Lone.Works");
}
