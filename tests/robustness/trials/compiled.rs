//! Any bytes as an assembly, and as its PDB.

use cilvm::{Program, ProgramBuilder};

use super::choices::Choices;
use super::runs::{Ending, assert_well_formed, brief_limits, run};

const ASSEMBLY: &[u8] = include_bytes!("../../assemblies/programs/tour-debug.dll");

/// Values at which a count, an index or a compressed number changes its meaning.
const TELLING_BYTES: [u8; 8] = [0, 1, 2, 0x7F, 0x80, 0xC0, 0xDF, 0xFF];

/// Reads all of the bytes as an assembly, and runs it.
pub fn assembly(bytes: &[u8]) -> Ending {
    let builder = || Program::builder().reader("trial.dll", bytes);
    if !bytes.starts_with(b"MZ") {
        return Ending::Exited;
    }
    read_whole(builder());
    match builder().build() {
        Ok(program) => run(&program, brief_limits().check(true)).ending,
        Err(error) => Ending::of(&Err(error)),
    }
}

/// Verifying reads every class and body.
fn read_whole(builder: ProgramBuilder) {
    if let Err(error) = builder
        .verify_strict()
        .and_then(|found| found.into_program())
    {
        assert_well_formed(&error);
    }
}

/// A real assembly, with a few of its bytes changed.
pub fn altered_assembly(bytes: &[u8]) -> Vec<u8> {
    altered(ASSEMBLY, &mut Choices::new(bytes))
}

fn altered(original: &[u8], choices: &mut Choices) -> Vec<u8> {
    let mut file = original.to_vec();
    for _ in 0..=choices.below(4) {
        let byte = &mut file[choices.below(original.len())];
        *byte = match choices.below(3) {
            0 => *choices.among(&TELLING_BYTES),
            1 => byte.wrapping_add(1),
            _ => *byte ^ 1 << choices.below(8),
        };
    }
    file
}
