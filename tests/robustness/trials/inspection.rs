//! Asks a machine everything that a debugger can, whatever state its memory is in.
//!
//! Any answer will do, an error too, so the answers are thrown away. Only a panic or a hang fails.

use cilvm::{Address, Stop, Variable, Vm};

use super::choices::Choices;

const PAUSES: usize = 4;
const MAX_STEPS_TO_PAUSE: usize = 256;
const GENERATIONS: usize = 3;
const FRAMES_EXAMINED: usize = 4;
const OBJECTS_EXAMINED: usize = 24;

/// Steps through the start of the program, and now and then stops to look and to collect.
pub fn step_and_look(vm: &mut Vm, choices: &mut Choices) {
    for _ in 0..PAUSES {
        for _ in 0..choices.below(MAX_STEPS_TO_PAUSE) {
            if let Ok(Stop::Exited(_)) | Err(_) = vm.step() {
                return;
            }
        }
        look(vm);
        if choices.one_in(3) {
            let _ = vm.collect(choices.below(GENERATIONS) as u8);
        }
    }
}

pub fn look(vm: &mut Vm) {
    let variables = variables_of(vm);
    let heap = vm.heap();
    for variable in &variables {
        let _ = heap.describe(&variable.value);
    }
    let _ = heap.reachable();
    let _ = heap.segments();
    let _ = heap.roots();
    let _ = heap.handles();
    let _ = heap.locks();
    let _ = heap.finalizable();
    let _ = heap.stack_roots();
    let _ = heap.memory_areas();
    let _ = vm.verify_heap();

    let snapshot = heap.snapshot();
    for object in snapshot.objects().iter().take(OBJECTS_EXAMINED) {
        examine(vm, object.address);
    }
    for variable in &variables {
        if let Some(address) = variable.value.address() {
            examine(vm, address);
        }
    }
}

fn variables_of(vm: &mut Vm) -> Vec<Variable> {
    let mut variables = vm.statics();
    for frame in 0..vm.backtrace().count().min(FRAMES_EXAMINED) {
        variables.extend(vm.variables(frame).unwrap_or_default());
    }
    variables.extend(vm.evaluation_stack().unwrap_or_default());
    variables
}

fn examine(vm: &mut Vm, address: Address) {
    let _ = vm.heap().object_containing(address);
    let _ = vm.heap().history(address);
    let _ = vm.watch(address);
    let _ = vm.fields(address);
    let _ = vm.elements(address, 0..4);
    let _ = vm.describe_object(address);
    let _ = vm.root_paths(address).next();
    let _ = vm.heap().fault_of(address);
    let _ = vm.heap().reachable_from(&[address]);
    let _ = vm.references_of(address).next();
    let _ = vm.exception(address);
    let _ = vm.delegate_targets(address);
    let _ = vm.method_at(address);
}
