//! The heap agrees with the model, in programs that have met each of the rarer cases.

use super::seeds::for_each_seed;
use super::world::{Coverage, Mode, World};

/// The comparing is done by each collection.
fn run_programs(count: u64, steps: u32, mode: Mode) -> Coverage {
    let mut coverage = Coverage::default();
    for_each_seed(count, |seed| {
        let mut world = World::new(seed, mode);
        world.coverage = coverage;
        world.run(steps);
        coverage = world.coverage;
    });
    assert!(coverage.allocation_in_gap, "{coverage:?}");
    assert!(coverage.resurrection, "{coverage:?}");
    assert!(coverage.gap_below_pin, "{coverage:?}");
    coverage
}

#[test]
fn collections_agree_with_the_model() {
    let coverage = run_programs(30, 3000, Mode::Normal);
    assert!(coverage.move_of_large_object, "{coverage:?}");
}

/// Under stress most objects die at once, so a large one seldom has anywhere to move to.
#[test]
fn collections_agree_with_the_model_under_stress() {
    run_programs(12, 2500, Mode::Stress);
}
