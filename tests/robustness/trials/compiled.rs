//! Any bytes as an assembly, or as its PDB.

use std::io;

use cilvm::{Program, ProgramBuilder, Stop, Vm};

use super::choices::Choices;
use super::runs::{Ending, assert_well_formed, brief_limits, patient_limits, run};

const ASSEMBLY: &[u8] = include_bytes!("../../assemblies/programs/tour-debug.dll");
const PDB: &[u8] = include_bytes!("../../assemblies/programs/tour-debug.pdb");

/// Values at which a count, an index or a compressed number changes its meaning.
const TELLING_BYTES: [u8; 8] = [0, 1, 2, 0x7F, 0x80, 0xC0, 0xDF, 0xFF];

/// Reads all of the bytes: as an assembly if they start as one, which is then run, and else as a
/// PDB.
pub fn compiled(bytes: &[u8]) -> Ending {
    if bytes.starts_with(b"MZ") {
        assembly(bytes)
    } else {
        pdb(bytes)
    }
}

fn assembly(bytes: &[u8]) -> Ending {
    let builder = || Program::builder().reader("trial.dll", bytes);
    print_whole(builder());
    let verified = builder().verify_strict();
    if let Err(error) = verified.and_then(|verification| verification.into_program()) {
        assert_well_formed(&error);
    }
    match builder().build() {
        Ok(program) => run(&program, brief_limits().check(true)).ending,
        Err(error) => Ending::of(&Err(error)),
    }
}

/// No PDB may keep its program from being stepped through.
fn pdb(bytes: &[u8]) -> Ending {
    let unchecked = without_checksum(ASSEMBLY);
    let builder = || {
        let builder = Program::builder().reader("trial.dll", &unchecked[..]);
        builder.pdb(bytes)
    };
    print_whole(builder());
    let program = builder().build().unwrap();
    let mut vm = Vm::new(&program, patient_limits()).unwrap();
    for _ in 0..3 {
        // A PDB may hide every statement.
        if matches!(vm.step_statement().unwrap(), Stop::Exited(_)) {
            break;
        }
        for frame in vm.backtrace().collect::<Vec<_>>() {
            assert!(!frame.to_string().is_empty());
        }
        vm.locals().unwrap();
    }
    Ending::Exited
}

/// An assembly holds a hash of its PDB, by which any change to that would be found out at once.
fn without_checksum(assembly: &[u8]) -> Vec<u8> {
    let algorithm = b"SHA256\0";
    let mut windows = assembly.windows(algorithm.len());
    let start = windows.position(|bytes| bytes == algorithm).unwrap();
    let mut unchecked = assembly.to_vec();
    unchecked[start] = b'?';
    unchecked
}

fn print_whole(builder: ProgramBuilder) {
    let listing = builder.listing();
    if let Err(error) = listing.and_then(|listing| listing.with_source().write_to(io::sink())) {
        assert_well_formed(&error);
    }
}

/// A real assembly, with a few of its bytes changed.
pub fn altered_assembly(bytes: &[u8]) -> Vec<u8> {
    altered(ASSEMBLY, bytes)
}

/// That assembly's PDB, with a few of its bytes changed.
pub fn altered_pdb(bytes: &[u8]) -> Vec<u8> {
    altered(PDB, bytes)
}

fn altered(original: &[u8], bytes: &[u8]) -> Vec<u8> {
    let mut choices = Choices::new(bytes);
    let mut file = original.to_vec();
    for _ in 0..=choices.below(8) {
        let byte = &mut file[choices.below(original.len())];
        *byte = match choices.below(3) {
            0 => *choices.among(&TELLING_BYTES),
            1 => byte.wrapping_add(1),
            _ => *byte ^ (1 << choices.below(8)),
        };
    }
    file
}
