//! Runs a random test once for each seed, and names the seed that fails.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// `CILVM_SEED_FACTOR` multiplies the count.
pub fn for_each_seed(count: u64, mut test: impl FnMut(u64)) {
    let factor = match env::var("CILVM_SEED_FACTOR") {
        Ok(factor) => factor.parse().unwrap(),
        Err(_) => 1,
    };
    for seed in 0..count * factor {
        let outcome = catch_unwind(AssertUnwindSafe(|| test(seed)));
        assert!(outcome.is_ok(), "seed {seed} failed");
    }
}
