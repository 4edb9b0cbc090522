//! Loads the program, measures each benchmark, and shows and writes the results.

use std::time::Instant;

use cilvm::{Error, Profile};

use super::arguments::BenchArguments;
use super::baseline;
use super::benchmark::{Benchmark, Machines};
use super::counting::count;
use super::hot_spots::hot_spots;
use super::results::{Measurement, Results, Timing};
use super::summary::summary;
use super::timing::Timer;
use crate::outputs::{Outputs, after_writing};
use crate::progress::Progress;
use crate::streams::{self, printable, say};
use crate::wording::counted;
use crate::{exit_code, interrupt};

/// All that measuring has found.
struct Measured {
    results: Results,
    /// One for each benchmark, or none if none was asked for.
    profiles: Vec<Profile>,
}

pub fn run(arguments: &BenchArguments) -> Result<u8, Error> {
    let benchmarks = Benchmark::all(arguments)?;
    let mut earlier = None;
    if let Some(path) = &arguments.baseline {
        let results = earlier.insert(baseline::read(path)?);
        let is_binding = arguments.fail_on_regression.is_some();
        baseline::require_match(results, &benchmarks, is_binding)?;
    }

    let inputs = arguments.sources.gather(arguments.purpose());
    let reading = inputs.reading_time();
    let mut outputs = Outputs::beside(&inputs);
    for input in arguments.baseline.iter().chain(&arguments.input) {
        outputs.protect(input.clone());
    }
    let json = outputs.reserve("--json", "", arguments.json.as_deref())?;
    let folded = outputs.reserve("--folded", "", arguments.folded.as_deref())?;
    let parsing_start = Instant::now();
    let program = arguments.settings.load(inputs)?;
    let loading = reading + parsing_start.elapsed();

    let machines = Machines::new(program, arguments)?;
    let Some(measured) = measure(&benchmarks, &machines, arguments, loading.as_secs_f64())? else {
        say("error: interrupted");
        return Ok(exit_code::INTERRUPTED);
    };
    show(&measured, earlier.as_ref(), arguments);

    let mut outcome = Ok(verdict(&measured.results, earlier.as_ref(), arguments));
    if let Some(file) = json {
        outcome = after_writing(outcome, file.write(&measured.results.to_json()));
    }
    if let Some(file) = folded {
        outcome = after_writing(outcome, file.write(&folded_stacks(measured)));
    }
    outcome
}

/// `None` if Ctrl-C was pressed, and no run was long enough to notice.
fn measure(
    benchmarks: &[Benchmark],
    machines: &Machines,
    arguments: &BenchArguments,
    loading_seconds: f64,
) -> Result<Option<Measured>, Error> {
    let progress = Progress::new();
    let mut all_counted = Vec::new();
    for benchmark in benchmarks {
        progress.begin(&format!("counting {}", benchmark.name));
        all_counted.push(count(benchmark, machines, arguments.needs_profile())?);
    }
    let Some(timings) = time(benchmarks, machines, arguments.runs, &progress)? else {
        return Ok(None);
    };
    let mut measurements = Vec::new();
    let mut profiles = Vec::new();
    for ((benchmark, found), timing) in benchmarks.iter().zip(all_counted).zip(timings) {
        let name = benchmark.name.clone();
        measurements.push(Measurement::new(name, found.result, found.counts, timing));
        profiles.extend(found.profile);
    }
    let results = Results::new(loading_seconds, measurements);
    Ok(Some(Measured { results, profiles }))
}

/// The benchmarks take turns, so that a busy spell of the machine slows them all alike.
fn time(
    benchmarks: &[Benchmark],
    machines: &Machines,
    runs: Option<u32>,
    progress: &Progress,
) -> Result<Option<Vec<Timing>>, Error> {
    let mut timers = Vec::new();
    for benchmark in benchmarks {
        progress.begin(&format!("timing {}", benchmark.name));
        timers.push(Timer::start(benchmark, machines, runs)?);
    }
    let left: u64 = timers
        .iter()
        .map(|timer| u64::from(timer.runs_left()))
        .sum();
    if left > 0 {
        progress.begin_steps(&format!("timing {}", counted(left, "more run")), left);
    }
    while timers.iter().any(|timer| timer.runs_left() > 0) && !interrupt::was_pressed() {
        for timer in timers.iter_mut().filter(|timer| timer.runs_left() > 0) {
            timer.run()?;
            progress.step();
        }
    }
    if interrupt::was_pressed() {
        return Ok(None);
    }
    Ok(Some(timers.into_iter().map(Timer::finish).collect()))
}

fn show(measured: &Measured, baseline: Option<&Results>, arguments: &BenchArguments) {
    let mut text = summary(&measured.results, baseline);
    if arguments.profile {
        for (benchmark, profile) in measured.results.benchmarks.iter().zip(&measured.profiles) {
            text += &hot_spots(&benchmark.name, profile);
        }
    }
    streams::print(text.as_bytes());
}

/// Tells of each regression that is to fail the command, and returns the exit code.
fn verdict(results: &Results, baseline: Option<&Results>, arguments: &BenchArguments) -> u8 {
    let Some((baseline, allowed_percent)) = baseline.zip(arguments.fail_on_regression) else {
        return exit_code::SUCCESS;
    };
    let regressions = baseline::regressions(results, baseline, allowed_percent);
    for regression in &regressions {
        say(&format!("error: {}", printable(regression)));
    }
    if regressions.is_empty() {
        exit_code::SUCCESS
    } else {
        exit_code::REGRESSED
    }
}

/// Of several benchmarks, each has its name at the bottom of its stacks.
fn folded_stacks(measured: Measured) -> String {
    let benchmarks = &measured.results.benchmarks;
    let mut text = String::new();
    for (benchmark, mut profile) in benchmarks.iter().zip(measured.profiles) {
        if benchmarks.len() > 1 {
            for stack in &mut profile.stacks {
                stack.methods.insert(0, benchmark.name.clone());
            }
        }
        text += &profile.folded();
    }
    text
}
