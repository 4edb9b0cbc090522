//! Any bytes, as a compiled assembly. Give it `tests/assemblies/programs` to start from.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    trials::assembly(bytes);
});
