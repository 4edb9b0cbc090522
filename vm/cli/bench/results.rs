//! The figures, in the form in which `--json` writes them and `--baseline` reads them.

use serde::{Deserialize, Serialize};

/// It rises when a field changes its meaning or goes. A field may be added without that.
pub const FORMAT_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Results {
    pub version: u64,
    /// The version of cilvm, whose library's instructions are among those counted.
    pub cilvm: String,
    /// Summed over the benchmarks.
    #[serde(flatten)]
    pub totals: Counts,
    pub loading_seconds: f64,
    pub benchmarks: Vec<Measurement>,
}

/// The figures of one benchmark, for one run of the entry point or one call of the method.
#[derive(Serialize, Deserialize)]
pub struct Measurement {
    pub name: String,
    pub result: Option<String>,
    #[serde(flatten)]
    pub counts: Counts,
    #[serde(flatten)]
    pub timing: Timing,
    /// `None` if it executes no instruction.
    pub seconds_per_instruction: Option<f64>,
}

/// The figures that never vary.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Counts {
    pub instructions: u64,
    pub own_instructions: u64,
    pub objects_allocated: u64,
    pub bytes_allocated: u64,
    pub collections: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Timing {
    pub seconds: Seconds,
    pub runs: usize,
    pub calls_per_run: u32,
    pub lowering_seconds: f64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Seconds {
    pub median: f64,
    pub mean: f64,
    /// `None` after a single run.
    pub standard_deviation: Option<f64>,
    pub fastest: f64,
    pub slowest: f64,
}

impl Results {
    pub fn new(loading_seconds: f64, benchmarks: Vec<Measurement>) -> Self {
        let mut totals = Counts::default();
        for Measurement { counts, .. } in &benchmarks {
            totals.instructions += counts.instructions;
            totals.own_instructions += counts.own_instructions;
            totals.objects_allocated += counts.objects_allocated;
            totals.bytes_allocated += counts.bytes_allocated;
            totals.collections += counts.collections;
        }
        Self {
            version: FORMAT_VERSION,
            cilvm: env!("CARGO_PKG_VERSION").to_owned(),
            totals,
            loading_seconds,
            benchmarks,
        }
    }

    pub fn benchmark(&self, name: &str) -> Option<&Measurement> {
        self.benchmarks.iter().find(|found| found.name == name)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a string") + "\n"
    }
}

impl Measurement {
    pub fn new(name: String, result: Option<String>, counts: Counts, timing: Timing) -> Self {
        let seconds_per_instruction =
            (counts.instructions > 0).then(|| timing.seconds.median / counts.instructions as f64);
        Self {
            name,
            result,
            counts,
            timing,
            seconds_per_instruction,
        }
    }
}

impl Seconds {
    /// There must be at least one time.
    pub fn of(mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        let count = times.len();
        let mean = times.iter().sum::<f64>() / count as f64;
        let squares: f64 = times.iter().map(|time| (time - mean).powi(2)).sum();
        Self {
            median: times[(count - 1) / 2].midpoint(times[count / 2]),
            mean,
            standard_deviation: (count > 1).then(|| (squares / (count - 1) as f64).sqrt()),
            fastest: times[0],
            slowest: times[count - 1],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Seconds;

    #[test]
    fn times_are_summed_up() {
        let expected = Seconds {
            median: 2.0,
            mean: 4.0,
            standard_deviation: Some((68.0f64 / 3.0).sqrt()),
            fastest: 1.0,
            slowest: 11.0,
        };
        assert_eq!(Seconds::of(vec![3.0, 1.0, 11.0, 1.0]), expected);
        assert_eq!(Seconds::of(vec![5.0, 1.0, 2.0]).median, 2.0);
        assert_eq!(Seconds::of(vec![5.0]).standard_deviation, None);
    }
}
