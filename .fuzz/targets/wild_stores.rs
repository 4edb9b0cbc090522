//! Programs that overwrite what the runtime relies on.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    trials::store_wildly(bytes);
});
