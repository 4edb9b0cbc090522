//! Sound, ill-typed and carelessly edited programs, through loading, lowering and running.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    trials::load(bytes);
});
