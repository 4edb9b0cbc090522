//! The fuzzers' trials on seeded random bytes. `SEEDS=5000..90000` chooses other seeds than the
//! first few.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{RefUnwindSafe, catch_unwind};

use crate::trials::{self, Ending};

fn seeds(count: u64) -> Range<u64> {
    let Ok(range) = std::env::var("SEEDS") else {
        return 0..count;
    };
    let (start, end) = range.split_once("..").expect("SEEDS is a range");
    start.parse().unwrap()..end.parse().unwrap()
}

/// Runs the trial on the bytes of each seed, and counts its results. Fails if it panics on any.
fn tally(count: u64, trial: impl Fn(&[u8]) -> String + RefUnwindSafe) -> BTreeMap<String, u64> {
    let mut results = BTreeMap::new();
    let mut failures = Vec::new();
    for seed in seeds(count) {
        let mut bytes = [0; 2048];
        fastrand::Rng::with_seed(seed).fill(&mut bytes);
        match catch_unwind(|| trial(&bytes)) {
            Ok(result) => *results.entry(result).or_default() += 1,
            Err(_) => failures.push(seed),
        }
    }
    println!("{results:?}");
    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
    results
}

/// The name of the kind of error, without what it holds.
fn name(ending: Ending) -> String {
    let Ending::Failed(kind) = ending else {
        return "Exited".into();
    };
    let shown = format!("{kind:?}");
    shown
        .chars()
        .take_while(char::is_ascii_alphabetic)
        .collect()
}

/// A generator whose programs all failed in one early way would test nothing.
#[track_caller]
fn assert_reaches(results: &BTreeMap<String, u64>, endings: &[&str]) {
    for &ending in endings {
        assert!(results.contains_key(ending), "no {ending} in {results:?}");
    }
}

#[test]
fn damaged_text_is_read_or_refused() {
    let results = tally(2000, |bytes| {
        trials::parse(&trials::damaged_text(bytes)).to_string()
    });
    assert_reaches(&results, &["true", "false"]);
}

#[test]
fn an_altered_assembly_is_run_or_refused() {
    let results = tally(400, |bytes| {
        name(trials::compiled(&trials::altered_assembly(bytes)))
    });
    assert_reaches(&results, &["Exited", "Invalid", "UnhandledException"]);
}

#[test]
fn an_altered_pdb_never_stops_its_program() {
    let results = tally(200, |bytes| {
        name(trials::compiled(&trials::altered_pdb(bytes)))
    });
    assert_eq!(results.keys().collect::<Vec<_>>(), ["Exited"]);
}

#[test]
fn any_program_is_run_or_refused_and_a_sound_one_ignores_the_options() {
    let results = tally(300, |bytes| name(trials::load(bytes)));
    assert_reaches(&results, &["Exited", "Invalid", "UnhandledException"]);
}

#[test]
fn the_optimizer_changes_nothing_that_a_program_can_observe() {
    let results = tally(300, |bytes| name(trials::observe(bytes)));
    assert_eq!(results.keys().collect::<Vec<_>>(), ["Exited"]);
}

#[test]
fn wild_stores_stay_inside_the_program() {
    let results = tally(600, |bytes| name(trials::store_wildly(bytes)));
    assert_reaches(
        &results,
        &["Exited", "CorruptHeap", "AccessViolation", "Hazard"],
    );
}
