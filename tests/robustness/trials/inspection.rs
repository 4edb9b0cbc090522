//! Asks a machine everything that a debugger can, whatever state its memory is in.

use cilvm::{Stop, Vm};

use super::choices::Choices;

const OBJECTS_EXAMINED: usize = 24;

pub fn step_and_look(vm: &mut Vm, choices: &mut Choices) {
    for _ in 0..4 {
        if !(0..choices.below(256))
            .all(|_| vm.step().is_ok_and(|stop| !matches!(stop, Stop::Exited(_))))
        {
            return;
        }
        look(vm);
        if choices.one_in(3) {
            vm.collect(choices.below(3) as u8).ok();
        }
    }
}

pub fn look(vm: &mut Vm) {
    let mut variables = vm.statics();
    for frame in 0..vm.backtrace().count().min(4) {
        variables.extend(vm.variables(frame).unwrap_or_default());
    }
    variables.extend(vm.evaluation_stack().unwrap_or_default());
    let heap = vm.heap();
    variables
        .iter()
        .for_each(|variable| drop(heap.describe(&variable.value)));
    drop((
        heap.reachable(),
        heap.segments(),
        heap.roots(),
        heap.handles(),
        vm.verify_heap(),
    ));
    let snapshot = heap.snapshot();
    let listed = snapshot
        .objects()
        .iter()
        .map(|object| object.address)
        .take(OBJECTS_EXAMINED);
    for address in listed.chain(
        variables
            .iter()
            .filter_map(|variable| variable.value.address()),
    ) {
        drop((
            vm.heap().object_containing(address),
            vm.heap().history(address),
            vm.watch(address),
        ));
        drop((
            vm.fields(address),
            vm.elements(address, 0..4),
            vm.describe_object(address),
        ));
        vm.root_paths(address).next();
    }
}
