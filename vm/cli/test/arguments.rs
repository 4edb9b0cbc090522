//! The options of `cilvm test`. A field's doc comment is its help text.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::filter::Filter;
use super::selection::Shard;
use crate::arguments::{Reading, Recording, Settings, Sought, Suppressing};
use crate::seeds::{self, Seeds};

#[derive(clap::Args)]
#[command(mut_arg("timeout", |timeout| timeout.help(TIMEOUT_HELP)))]
pub struct TestArguments {
    /// Test projects, solutions and assemblies; `.il` and `.cs` files; folders with either
    #[arg(value_name = "PATH", default_value = ".")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub settings: Settings,
    #[command(flatten)]
    pub recording: Recording,

    /// Print the names of the cases, and run none
    #[arg(long, conflicts_with_all = ["junit", "json", "sarif", "seeds"], help_heading = "Choosing")]
    pub list: bool,
    /// Only the cases that match, as in `Decode` or `ClassName=A.B&TestCategory!=Slow`
    #[arg(long, value_name = "EXPRESSION", help_heading = "Choosing")]
    pub filter: Option<Filter>,
    /// Only the K-th of N shares of the cases, counted from 1
    #[arg(long, value_name = "K/N", help_heading = "Choosing")]
    pub shard: Option<Shard>,

    /// How many classes or programs to run at a time [default: the number of cores]
    #[arg(short, long, value_name = "N", help_heading = "Running")]
    pub jobs: Option<NonZeroUsize>,
    /// Stop at the first failure or hazard
    #[arg(long, help_heading = "Running")]
    pub fail_fast: bool,
    /// Run each case with every seed from A up to but without B
    #[arg(
        long,
        value_name = "A..B",
        value_parser = seeds::parse,
        conflicts_with_all = ["seed", "report", "trace", "stats"],
        help_heading = "Running"
    )]
    pub seeds: Option<Seeds>,
    #[command(flatten, next_help_heading = "Running")]
    pub sought: Sought,
    #[command(flatten, next_help_heading = "Running")]
    pub suppressing: Suppressing,

    /// Exit with 0 even if some cases need what cilvm lacks
    #[arg(long, help_heading = "Results")]
    pub allow_unsupported: bool,
    /// Write every case's result as JUnit XML
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    pub junit: Option<PathBuf>,
    /// Write every case's result as JSON
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    pub json: Option<PathBuf>,
    /// Write the hazards as SARIF 2.1.0, for code scanning
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    pub sarif: Option<PathBuf>,
}

const TIMEOUT_HELP: &str =
    "Stop each program after this long [default: 20], or each case of a unit test [default: 60]";
