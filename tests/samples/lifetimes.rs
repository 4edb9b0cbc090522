//! How an object ages and dies.

use cilvm::Options;

use crate::{heap_at, load, paused};

#[test]
fn a_survivor_ages_and_outlasts_younger_collections() {
    let mut vm = paused("generations.il", "born");
    let survivor = vm.watch_local("survivor").unwrap();
    let born = vm.heap().get(survivor).unwrap();
    assert_eq!(born.generation, Some(0));

    for (label, generation) in [
        ("promoted", 1),
        ("passed_over", 1),
        ("oldest", 2),
        ("dead", 2),
    ] {
        let object = &heap_at(&mut vm, label)[survivor];
        assert_eq!(
            (object.address, object.generation),
            (born.address, Some(generation)),
            "{label}"
        );
    }
    assert!(!vm.heap().reachable().contains(&born.address));
    assert_eq!(heap_at(&mut vm, "freed").get(survivor), None);
}

#[test]
fn an_object_with_a_finalizer_takes_two_collections_to_go() {
    let mut vm = load("il-samples/finalizers.il", Options::default());
    vm.run_to("Program::MakeAndDrop", "made").unwrap();
    let resource = vm.watch_local("resource").unwrap();

    assert_eq!(heap_at(&mut vm, "finalized")[resource].generation, Some(1));
    assert_eq!(vm.output(), "the finalizer runs\n");
    assert_eq!(heap_at(&mut vm, "freed").get(resource), None);
}
