//! The `cilvm` binary as a user meets it: exit codes, messages and streams.
#![cfg(feature = "cli")]

mod assertions;
mod bench;
mod bench_baselines;
#[cfg(unix)]
mod builds;
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod ctrl_c;
mod directives;
mod encodings;
mod folder;
mod help;
mod outputs;
#[cfg(target_os = "linux")]
mod outputs_on_linux;
mod programs;
mod run;
mod stopping;
mod test_command;
mod wrong_files;
