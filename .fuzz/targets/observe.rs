//! Programs that watch the machine closely, with the optimiser and without.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    trials::observe(bytes);
});
