//! `check --seeds`, as far as it needs no threads but the finalizer's.

use crate::common::binary::cilvm;

const CLEAN: &str = "il-samples/unpin.il";
const DEADLOCK: &str = "il-samples/hazards/deadlock.il";

#[test]
fn a_range_leaves_its_end_out_unless_it_says_otherwise() {
    for (range, count) in [
        ("2..5", "3 seeds"),
        ("2..=5", "4 seeds"),
        ("0..1", "1 seed"),
    ] {
        cilvm(&["check", CLEAN, "--seeds", range])
            .exits(0)
            .prints("")
            .says(&format!("Nothing was found with {count}."));
    }
}

#[test]
fn what_is_no_range_is_refused() {
    for (range, reason) in [
        ("7", "give a range"),
        ("a..b", "give a range"),
        ("1..", "give a range"),
        ("3..3", "it has no seed in it"),
        ("0..0", "it has no seed in it"),
    ] {
        cilvm(&["check", CLEAN, "--seeds", range])
            .exits(2)
            .says(reason);
    }
}

#[test]
fn the_first_seed_that_fails_ends_the_search_and_can_be_replayed() {
    cilvm(&[
        "check",
        DEADLOCK,
        "--seeds=5..=18446744073709551615",
        "-j",
        "2",
    ])
    .exits(66)
    .says(&format!(
        "to replay it, run `cilvm check {DEADLOCK} --seed 5`"
    ))
    .never_says("seed 6");
}
