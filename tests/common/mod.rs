//! What the test crates share. Each includes this module with `#[path = "../common/mod.rs"]`.
#![allow(dead_code, reason = "each test crate uses only a part")]

#[cfg(feature = "cli")]
pub mod binary;
pub mod bless;
pub mod files;
