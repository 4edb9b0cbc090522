//! Any bytes, as an assembly or as a PDB. Give it `tests/assemblies/programs` to start from.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    trials::compiled(bytes);
});
