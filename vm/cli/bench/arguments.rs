//! The options of `cilvm bench`. A field's doc comment is its help text.

use std::path::PathBuf;

use crate::arguments::{Settings, Sources};
use crate::dotnet::Purpose;

const MAX_RUNS: i64 = 1_000_000;

#[derive(clap::Args)]
pub struct BenchArguments {
    #[command(flatten)]
    pub sources: Sources,
    /// Time this method, and not the entry point: `Type::Name` or `Type::Name(30, "text")`; repeat
    /// it to compare methods
    #[arg(long = "method", value_name = "CALL", conflicts_with = "entry")]
    pub methods: Vec<String>,
    /// How many timed runs to make [default: what fits in about two seconds]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u32).range(1..=MAX_RUNS))]
    pub runs: Option<u32>,
    /// What the program reads from the console in each run; without it, nothing
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub settings: Settings,
    /// List the methods and lines that execute the most instructions
    #[arg(long, help_heading = "Results")]
    pub profile: bool,
    /// Write the instructions of each stack of methods, for a flame graph
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    pub folded: Option<PathBuf>,
    /// Write the figures as JSON
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    pub json: Option<PathBuf>,
    /// Compare with the figures that `--json` wrote
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    pub baseline: Option<PathBuf>,
    /// Exit with 1 if an exact count is above the baseline's, or above it by more than this
    #[arg(
        long,
        value_name = "PERCENT",
        requires = "baseline",
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = "0",
        value_parser = parse_percent,
        help_heading = "Results"
    )]
    pub fail_on_regression: Option<f64>,
    /// The program's own arguments, or those of each method that has none in parentheses
    #[arg(last = true, value_name = "ARGS")]
    pub arguments: Vec<String>,
}

impl BenchArguments {
    pub fn purpose(&self) -> Purpose {
        if self.methods.is_empty() {
            self.settings.purpose()
        } else {
            Purpose::Call
        }
    }

    pub fn needs_profile(&self) -> bool {
        self.profile || self.folded.is_some()
    }
}

fn parse_percent(text: &str) -> Result<f64, &'static str> {
    match text.trim_end_matches('%').parse::<f64>() {
        Ok(percent) if percent.is_finite() && percent >= 0.0 => Ok(percent),
        _ => Err("give a percentage, such as 0 or 2.5"),
    }
}
