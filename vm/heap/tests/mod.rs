//! Runs seeded random programs on the heap and on a model of it, and compares the two after every
//! collection.
//!
//! `CILVM_SEED_FACTOR=100 cargo test --lib heap::` tries a hundred times as many.

mod comparison;
mod corruption;
mod model;
mod world;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use world::{Tally, World};

fn seeds(count: u64) -> Range<u64> {
    0..count * std::env::var("CILVM_SEED_FACTOR").map_or(1, |factor| factor.parse().unwrap())
}

fn for_each_seed(seeds: Range<u64>, mut test: impl FnMut(u64)) {
    for seed in seeds {
        assert!(
            catch_unwind(AssertUnwindSafe(|| test(seed))).is_ok(),
            "seed {seed} failed"
        );
    }
}

fn agree(seeds: Range<u64>, steps: u32, stress: bool) {
    let mut tally = Tally::default();
    for_each_seed(seeds, |seed| {
        let mut world = World {
            tally: std::mem::take(&mut tally),
            ..World::new(seed, stress)
        };
        (0..steps).for_each(|_| world.step());
        tally = world.tally;
    });
    assert!(
        ![
            tally.allocations_in_gaps,
            tally.resurrections,
            tally.pins_after_gaps
        ]
        .contains(&0),
        "{tally:?}"
    );
    // Under stress most objects die at once, so two large ones are seldom alive together.
    assert!(stress || tally.large_moves > 0, "{tally:?}");
}

#[test]
fn collections_agree_with_the_model() {
    agree(seeds(30), 3000, false);
}

#[test]
fn collections_agree_with_the_model_under_stress() {
    agree(seeds(12), 2500, true);
}
