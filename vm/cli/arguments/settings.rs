//! The options that set up the machine.

use std::time::Duration;

use cilvm::{Error, Options, Program};
use clap::Args;

use super::outside::Outside;
use crate::dotnet::Purpose;
use crate::inputs::Inputs;

const SIZE_HELP: &str = "a size is a number of bytes, or ends in K, M or G, as in 64M";
const COUNT_HELP: &str = "give a whole number, as in 5000000, 5_000_000 or 5e6";
const SECONDS_HELP: &str = "give a positive number of seconds";

/// How the machine is set up, for every command that runs something.
#[derive(Args, Clone)]
pub struct Settings {
    /// Start at this method, and not at the entry point
    #[arg(long, value_name = "Type::Method")]
    entry: Option<String>,
    /// Collect before every allocation, and move all that can move
    #[arg(long)]
    gc_stress: bool,
    /// How much may be allocated between collections
    #[arg(long, value_name = "SIZE", default_value = "4M", value_parser = parse_size)]
    gen0_size: u64,
    /// The limit on managed and native memory together [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    max_heap: Option<u64>,
    /// The limit on the stack
    #[arg(long, value_name = "SIZE", default_value = "8M", value_parser = parse_size)]
    max_stack: u64,
    /// Stop the program after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    /// Stop the program after this many IL instructions, at the same place on every run
    #[arg(long, value_name = "COUNT", value_parser = parse_count)]
    max_instructions: Option<u64>,
    /// Check the whole heap after every collection
    #[arg(long)]
    verify_heap: bool,
    /// Turn every optimisation off
    #[arg(long)]
    no_optimize: bool,
    #[command(flatten)]
    pub outside: Outside,
}

impl Settings {
    pub fn options(&self) -> Options {
        self.limit_instructions(self.uncounted_options())
    }

    /// All but `--max-instructions`, which makes the program slower.
    pub fn uncounted_options(&self) -> Options {
        let mut options = Options::default()
            .gc_stress(self.gc_stress)
            .gen0_size(self.gen0_size)
            .max_stack(self.max_stack)
            .verify_heap(self.verify_heap)
            .optimize(!self.no_optimize);
        if let Some(size) = self.max_heap {
            options = options.max_heap(size);
        }
        if let Some(method) = &self.entry {
            options = options.entry(method);
        }
        if let Some(timeout) = self.timeout {
            options = options.timeout(timeout);
        }
        self.outside.add_to(options)
    }

    pub fn limit_instructions(&self, options: Options) -> Options {
        match self.max_instructions {
            Some(limit) => options.max_instructions(limit),
            None => options,
        }
    }

    /// With this timeout, unless one was given.
    pub fn or_timeout(mut self, default: Duration) -> Self {
        self.timeout.get_or_insert(default);
        self
    }

    pub fn entry(&self) -> Option<&str> {
        self.entry.as_deref()
    }

    pub fn purpose(&self) -> Purpose {
        match self.entry {
            Some(_) => Purpose::Call,
            None => Purpose::Run,
        }
    }

    pub fn has_max_heap(&self) -> bool {
        self.max_heap.is_some()
    }

    /// Loads the program under `--timeout`, which limits loading too.
    pub fn load(&self, inputs: Inputs) -> Result<Program, Error> {
        let mut builder = inputs.into_builder()?;
        if let Some(timeout) = self.timeout {
            builder = builder.timeout(timeout);
        }
        builder.build()
    }
}

/// Bytes, or a number with `K`, `M` or `G`, which count in 1024s.
fn parse_size(text: &str) -> Result<u64, &'static str> {
    let unit_start = text.find(char::is_alphabetic).unwrap_or(text.len());
    let (number, unit) = text.split_at(unit_start);
    let unit_size: u32 = match unit.to_ascii_uppercase().as_str() {
        "" | "B" => 1,
        "K" | "KB" | "KIB" => 1 << 10,
        "M" | "MB" | "MIB" => 1 << 20,
        "G" | "GB" | "GIB" => 1 << 30,
        _ => return Err(SIZE_HELP),
    };
    match number.trim().parse::<f64>() {
        Ok(count) if count >= 0.0 => Ok((count * f64::from(unit_size)) as u64),
        _ => Err(SIZE_HELP),
    }
}

/// A whole number, which may have underscores and a power of ten.
fn parse_count(text: &str) -> Result<u64, &'static str> {
    let text = text.replace('_', "");
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let number: u64 = digits.parse().map_err(|_| COUNT_HELP)?;
    let exponent: u32 = exponent.parse().map_err(|_| COUNT_HELP)?;
    let factor = 10u64.checked_pow(exponent);
    factor
        .and_then(|factor| number.checked_mul(factor))
        .ok_or("that is more than 64 bits can hold")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Duration::try_from_secs_f64(seconds).map_err(|_| SECONDS_HELP)
        }
        _ => Err(SECONDS_HELP),
    }
}
