//! The run that counts, and is not timed.

use cilvm::{Error, Profile, Value, Vm};

use super::benchmark::{Benchmark, Machines, RepeatedCall};
use super::results::Counts;

pub struct Counted {
    pub counts: Counts,
    /// What the method returned, or the program's exit code unless that is 0.
    pub result: Option<String>,
    pub profile: Option<Profile>,
}

pub fn count(
    benchmark: &Benchmark,
    machines: &Machines,
    needs_profile: bool,
) -> Result<Counted, Error> {
    let mut vm = machines.for_counting()?;
    let Some(call) = &benchmark.call else {
        start_recording(&mut vm, needs_profile)?;
        let exit_code = vm.run()?;
        let result = (exit_code != 0).then(|| format!("exit code {exit_code}"));
        return Ok(recorded(&vm, result));
    };
    let mut method = RepeatedCall::new(vm, call)?;
    // The first call also runs static constructors, which no timed call does.
    method.call()?;
    start_recording(&mut method.vm, needs_profile)?;
    let value = method.call()?;
    Ok(recorded(&method.vm, described(&method.vm, &value)))
}

fn start_recording(vm: &mut Vm, needs_profile: bool) -> Result<(), Error> {
    vm.record_statistics();
    if needs_profile {
        vm.record_profile()?;
    }
    Ok(())
}

fn recorded(vm: &Vm, result: Option<String>) -> Counted {
    let statistics = vm.statistics().expect("they are being recorded");
    let counts = Counts {
        instructions: statistics.instructions.expect("they are being counted"),
        own_instructions: statistics.own_instructions.expect("they are being counted"),
        objects_allocated: statistics.objects_allocated,
        bytes_allocated: statistics.bytes_allocated,
        collections: statistics.collections.iter().sum(),
    };
    Counted {
        counts,
        result,
        profile: vm.profile(),
    }
}

/// An object's address would say nothing about the method, so a string gives its text and any other
/// object its type.
fn described(vm: &Vm, value: &Value) -> Option<String> {
    if *value == Value::Void {
        return None;
    }
    if let Value::Reference(reference) = value {
        if let Some(text) = vm.heap().string(reference) {
            return Some(format!("\"{text}\""));
        }
        if let Some(object) = vm.heap().object(reference) {
            return Some(object.type_name.to_string());
        }
    }
    Some(value.to_string())
}
