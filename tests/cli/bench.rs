//! `cilvm bench`, and `--max-instructions` on every command.

use serde_json::{Value, json};

use crate::common::binary::Outcome;
use crate::common::files::read;
use crate::folder::Folder;
use crate::programs::{PRINT, READ, main_with, returning};

pub fn sums() -> Folder {
    Folder::with_program(read("il-samples/sums.il"))
}

/// One timed run of `a.il`.
pub fn bench(folder: &Folder, options: &[&str]) -> Outcome {
    folder.cilvm(&[&["bench", "a.il", "--runs", "1"], options].concat())
}

fn figures(folder: &Folder, options: &[&str]) -> Value {
    bench(folder, &[&["--json", "out.json"], options].concat()).exits(0);
    serde_json::from_str(&folder.read("out.json")).unwrap()
}

/// The cells of the table's row with this label.
#[track_caller]
pub fn row<'a>(table: &'a str, label: &str) -> Vec<&'a str> {
    let mut rows = table.lines().map(str::trim_start);
    let Some(cells) = rows.find_map(|row| row.strip_prefix(label)) else {
        panic!("no row {label:?} in\n{table}");
    };
    let cells = cells.split("   ").map(str::trim);
    cells.filter(|cell| !cell.is_empty()).collect()
}

#[test]
fn the_json_has_the_same_counts_each_time_and_they_match_the_trace() {
    let folder = sums();
    let first = figures(&folder, &[]);
    assert_eq!(first["version"], 1);
    let instructions = first["instructions"].as_u64().unwrap();
    assert_eq!(figures(&folder, &[])["instructions"], instructions);
    let trace = folder.cilvm(&["run", "a.il", "--trace", "il"]).stderr;
    assert_eq!(first["own_instructions"], trace.lines().count());
    assert!(instructions > trace.lines().count() as u64);

    let limited =
        |limit: u64| folder.cilvm(&["run", "a.il", &format!("--max-instructions={limit}")]);
    limited(instructions).exits(0);
    limited(instructions - 1).exits(124);
}

#[test]
fn methods_stand_side_by_side() {
    let arguments = ["bench", "a.il", "--runs", "2"];
    let methods = ["--method", "Sums::Plain", "--method", "Sums::Boxed(10)"];
    let outcome = sums().cilvm(&[&arguments[..], &methods, &["--", "100"]].concat());
    let table = outcome.exits(0).says("counting Sums::Plain(100)").stdout;
    assert_eq!(row(&table, ""), ["Sums::Plain(100)", "Sums::Boxed(10)"]);
    assert_eq!(row(&table, "IL instructions"), ["1,106", "140"]);
    assert_eq!(row(&table, "objects allocated"), ["0", "11"]);
    assert_eq!(row(&table, "bytes allocated"), ["0", "264"]);
    assert_eq!(row(&table, "result"), ["4950", "45"]);
    assert!(row(&table, "against the fastest").contains(&"1.00×"));
    assert!(row(&table, "runs").iter().all(|runs| runs.starts_with('2')));
    assert_eq!(row(&table, "standard deviation").len(), 2);
    assert_eq!(row(&table, "lowering, apart").len(), 2);
}

#[test]
fn a_method_takes_strings_and_its_static_constructor_is_not_counted() {
    let folder = Folder::with_program(
        r#".class C {
            .field static string greeting
            .method static specialname rtspecialname void .cctor() {
                ldstr "hello " stsfld string C::greeting ret
            }
            .method static string Greet(string name) {
                ldsfld string C::greeting ldarg name call string string::Concat(string, string) ret
            }
        }"#,
    );
    let measured =
        &figures(&folder, &["--method", "C::Greet", "--", "a \"b\", c"])["benchmarks"][0];
    assert_eq!(measured["result"], "\"hello a \"b\", c\"");
    assert_eq!(measured["own_instructions"], 4);
    assert_eq!(measured["objects_allocated"], 1);
}

#[test]
fn a_program_that_reads_the_clock_has_the_same_counts_each_time() {
    let folder = Folder::with_program(main_with(
        "again: call int64 System.Diagnostics.Stopwatch::GetTimestamp() ldc.i8 100000 blt again",
    ));
    let instructions = figures(&folder, &[])["instructions"].as_u64().unwrap();
    assert!((100_000..100_100).contains(&instructions), "{instructions}");
}

#[test]
fn each_run_gets_the_input_and_its_output_is_not_shown() {
    let echo = format!("{READ} dup callvirt instance int32 string::get_Length() pop {PRINT}");
    let folder = Folder::with_program(main_with(&echo));
    folder.write("input.txt", "echoed\n");
    let outcome = bench(&folder, &["--input", "input.txt"]).exits(0);
    assert!(!outcome.stdout.contains("echoed"));
    bench(&folder, &[])
        .exits(134)
        .says("NullReferenceException");
}

#[test]
fn an_exit_code_is_a_result() {
    let results = figures(&Folder::with_program(returning(100)), &[]);
    assert_eq!(results["benchmarks"][0]["result"], json!("exit code 100"));
}

#[test]
fn the_profile_names_the_hottest_method_and_lines() {
    let folder = sums();
    let options = [
        "--method",
        "Sums::Plain(10)",
        "--profile",
        "--folded",
        "out.txt",
    ];
    let text = bench(&folder, &options).exits(0).stdout;
    assert_eq!(row(&text, "116 "), ["100.0%", "100.0%", "Sums::Plain"]);
    assert_eq!(
        row(&text, "80 "),
        ["69.0%", "10", "a.il:29-36", "Sums::Plain"]
    );
    assert_eq!(folder.read("out.txt"), "Sums::Plain 116\n");
}

#[test]
fn a_wrong_request_is_refused_and_writes_nothing() {
    let folder = sums();
    let refused = |options: &[&str]| {
        let options = [&["--json", "out.json"], options].concat();
        bench(&folder, &options).exits(2).prints("")
    };
    refused(&["--method", "Sums::Plian(1)"]).says("Sums::Plain");
    refused(&["--method", "Sums::Plain"]).says("`Sums::Plain`");
    refused(&["--method", "Sums::Plain(1)", "--", "2"]).says("after `--`");
    refused(&["--method", "Sums::Main", "--method", "Sums::Main"]).says("given twice");
    refused(&["--folded", "a.il"]).says("which is an input");
    assert_eq!(folder.entry_count(), 1);
}

#[test]
fn the_limit_on_instructions_stops_every_command() {
    let program = main_with("again: nop\nnop\nbr again") + "// expect: clean\n";
    let folder = Folder::with_program(program);
    let limited = |command: &[&str]| {
        folder.cilvm(&[command, &["a.il", "--max-instructions", "1e3"]].concat())
    };
    let message = "the program was still running after 1000 IL instructions";
    for command in [
        &["run"][..],
        &["check"],
        &["bench"],
        &["debug", "-c", "continue"],
    ] {
        limited(command).exits(124).says(message).says("a.il:");
    }
    limited(&["test"]).exits(1).says(message);
    let too_many = folder.cilvm(&["run", "a.il", "--max-instructions", "1e20"]);
    too_many.exits(2).says("64 bits");
}
