//! The files that options such as `--json` and `--report` name. Every such option goes through
//! here.
//!
//! A file is reserved before the run, so that a wrong path costs no time, and stays as it was until
//! it is written.

mod destination;
mod reservation;

pub use reservation::{OutputFile, Outputs, after_writing};
