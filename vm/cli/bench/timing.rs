//! The timed runs: what one is, and how many to make.

use std::time::{Duration, Instant};

use cilvm::Error;

use super::benchmark::{Benchmark, Machines, RepeatedCall};
use super::results::{Seconds, Timing};
use crate::interrupt;

/// A method is called so often in one run that it takes this long at least. The clock's own cost
/// then does not show, and each run has its share of the collections.
const SHORTEST_RUN: Duration = Duration::from_millis(10);
const USUAL_TIME: Duration = Duration::from_secs(2);
/// A slow benchmark gets this long, if it needs that for `WANTED_RUNS`.
const LONG_TIME: Duration = Duration::from_secs(10);
const FEWEST_RUNS: u32 = 3;
const WANTED_RUNS: u32 = 10;
const MOST_RUNS: u32 = 200;

enum Workload {
    /// Each run has a new machine, since a program may leave its statics in any state.
    EntryPoint,
    Method(Box<RepeatedCall>),
}

pub struct Timer<'a> {
    machines: &'a Machines<'a>,
    workload: Workload,
    calls_per_run: u32,
    planned_runs: u32,
    /// The seconds for one call, in each run so far.
    times: Vec<f64>,
    lowering: Duration,
}

impl<'a> Timer<'a> {
    /// Makes the first run, from whose length it plans the others unless `runs` says how many.
    pub fn start(
        benchmark: &Benchmark,
        machines: &'a Machines<'a>,
        runs: Option<u32>,
    ) -> Result<Self, Error> {
        let mut timer = Self {
            machines,
            workload: Workload::EntryPoint,
            calls_per_run: 1,
            planned_runs: 1,
            times: Vec::new(),
            lowering: Duration::ZERO,
        };
        if let Some(call) = &benchmark.call {
            let method = RepeatedCall::new(machines.for_timing()?, call)?;
            timer.workload = Workload::Method(Box::new(method));
            timer.warm_up()?;
        }
        let start = Instant::now();
        timer.run()?;
        timer.planned_runs = runs.unwrap_or_else(|| runs_that_fit(start.elapsed()));
        Ok(timer)
    }

    /// Lets the method's static constructors run, and finds how many calls make a run.
    fn warm_up(&mut self) -> Result<(), Error> {
        self.measure()?;
        while self.measure()? < SHORTEST_RUN {
            self.calls_per_run *= 2;
        }
        Ok(())
    }

    pub fn runs_left(&self) -> u32 {
        self.planned_runs - self.times.len() as u32
    }

    pub fn run(&mut self) -> Result<(), Error> {
        let seconds = self.measure()?.as_secs_f64();
        self.times.push(seconds / f64::from(self.calls_per_run));
        Ok(())
    }

    /// How long one run takes, without what it spends in lowering.
    fn measure(&mut self) -> Result<Duration, Error> {
        match &mut self.workload {
            Workload::EntryPoint => {
                let mut vm = self.machines.for_timing()?;
                let start = Instant::now();
                vm.run()?;
                let time = start.elapsed();
                self.lowering = vm.time_lowering();
                Ok(time - self.lowering)
            }
            Workload::Method(method) => {
                interrupt::forward_to(&method.vm);
                let lowered_before = method.vm.time_lowering();
                let start = Instant::now();
                for _ in 0..self.calls_per_run {
                    method.call()?;
                }
                let time = start.elapsed();
                let lowering = method.vm.time_lowering() - lowered_before;
                self.lowering += lowering;
                Ok(time - lowering)
            }
        }
    }

    pub fn finish(self) -> Timing {
        Timing {
            runs: self.times.len(),
            calls_per_run: self.calls_per_run,
            seconds: Seconds::of(self.times),
            lowering_seconds: self.lowering.as_secs_f64(),
        }
    }
}

fn runs_that_fit(one_run: Duration) -> u32 {
    let usual = USUAL_TIME.div_duration_f64(one_run) as u32;
    let long = LONG_TIME.div_duration_f64(one_run) as u32;
    usual
        .max(long.min(WANTED_RUNS))
        .clamp(FEWEST_RUNS, MOST_RUNS)
}

#[cfg(test)]
mod tests {
    use super::{Duration, runs_that_fit};

    #[test]
    fn a_slower_benchmark_gets_fewer_runs_but_never_under_three() {
        let runs =
            [0, 1, 40, 500, 2_000, 60_000].map(|ms| runs_that_fit(Duration::from_millis(ms)));
        assert_eq!(runs, [200, 200, 50, 10, 5, 3]);
    }
}
