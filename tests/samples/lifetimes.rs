//! How an object ages and dies.

use cilvm::Options;

use crate::{Outcome, load, paused};

#[test]
fn a_survivor_ages_and_outlasts_younger_collections() -> Outcome {
    let mut vm = paused("generations.il", "born");
    let survivor = vm.watch("survivor")?;
    vm.assert(survivor).is_in_generation(0);

    for (label, generation) in [
        ("promoted", 1),
        ("passed_over", 1),
        ("oldest", 2),
        ("dead", 2),
    ] {
        vm.run_to("Main", label)?;
        vm.assert(survivor).stayed().is_in_generation(generation);
    }
    vm.assert(survivor).is_dead();
    vm.run_to("Main", "freed")?;
    vm.assert(survivor).is_collected();
    Ok(())
}

#[test]
fn an_object_with_a_finalizer_takes_two_collections_to_go() -> Outcome {
    let mut vm = load("il-samples/finalizers.il", Options::default());
    vm.run_to("MakeAndDrop", "made")?;
    let resource = vm.watch("resource")?;

    vm.run_to("Main", "finalized")?;
    vm.assert(resource).is_dead().is_in_generation(1);
    assert_eq!(vm.output(), "the finalizer runs\n");
    vm.run_to("Main", "freed")?;
    vm.assert(resource).is_collected();
    Ok(())
}
