//! Tests that need the .NET 10 SDK, and so are ignored: `cargo test --test sdk -- --ignored`.
#![cfg(feature = "cli")]

mod attempts;
#[path = "../common/mod.rs"]
mod common;
mod confinement;
#[allow(dead_code, reason = "the tests of the command use the rest")]
#[path = "../cli/folder.rs"]
mod folder;
mod framework;
mod hazards;
mod listings;
mod lone_files;
mod native_code;
mod processor;
mod projects;
mod sdk;
mod threads;
mod unit_tests;
mod world;
