//! The table of results: a column for each benchmark, and a row for each figure.

use super::results::{Counts, Measurement, Results};
use super::table::{Align, shortened, table};
use super::units::{change, grouped, share, time};

const MAX_RESULT_LENGTH: usize = 32;

struct Summary<'a> {
    benchmarks: &'a [Measurement],
    baseline: Option<&'a Results>,
    rows: Vec<Vec<String>>,
}

pub fn summary(results: &Results, baseline: Option<&Results>) -> String {
    let mut summary = Summary {
        benchmarks: &results.benchmarks,
        baseline,
        rows: Vec::new(),
    };
    summary.add_row("", |measured| Some(measured.name.clone()));
    summary.add_times();
    summary.add_counts();
    summary.add_row("result", |measured| {
        Some(shortened(measured.result.as_ref()?, MAX_RESULT_LENGTH))
    });
    summary.add_row("lowering, apart", |measured| {
        Some(time(measured.timing.lowering_seconds))
    });
    let loading = vec!["loading, apart".to_owned(), time(results.loading_seconds)];
    summary.rows.push(loading);

    let mut columns = vec![Align::Left];
    columns.resize(1 + results.benchmarks.len(), Align::Right);
    table(&columns, &summary.rows)
}

impl Summary<'_> {
    fn add_times(&mut self) {
        let median = |measured: &Measurement| measured.timing.seconds.median;
        self.add_compared_row("time (median)", median, |measured| time(median(measured)));
        if self.benchmarks.len() > 1 {
            let fastest = self.benchmarks.iter().map(median).fold(f64::MAX, f64::min);
            self.add_row("  against the fastest", |measured| {
                Some(format!("{:.2}×", median(measured) / fastest))
            });
        }
        self.add_row("  standard deviation", |measured| {
            let seconds = &measured.timing.seconds;
            Some(share(seconds.standard_deviation?, seconds.mean))
        });
        self.add_row("  range", |measured| {
            let seconds = &measured.timing.seconds;
            let range = format!("{} to {}", time(seconds.fastest), time(seconds.slowest));
            (measured.timing.runs > 1).then_some(range)
        });
        self.add_row("  runs", |measured| {
            let runs = grouped(measured.timing.runs as u64);
            Some(match measured.timing.calls_per_run {
                1 => runs,
                calls => format!("{runs} of {} calls", grouped(calls.into())),
            })
        });
    }

    fn add_counts(&mut self) {
        self.add_count("IL instructions", |counts| counts.instructions);
        self.add_count("  the program's own", |counts| counts.own_instructions);
        self.add_row("  time for each", |measured| {
            measured.seconds_per_instruction.map(time)
        });
        self.add_count("objects allocated", |counts| counts.objects_allocated);
        self.add_count("bytes allocated", |counts| counts.bytes_allocated);
        self.add_count("collections", |counts| counts.collections);
    }

    fn add_count(&mut self, label: &str, count: fn(&Counts) -> u64) {
        self.add_compared_row(
            label,
            |measured| count(&measured.counts) as f64,
            |measured| grouped(count(&measured.counts)),
        );
    }

    /// A row whose cells also say how the figure has changed since the baseline.
    fn add_compared_row(
        &mut self,
        label: &str,
        figure: impl Fn(&Measurement) -> f64,
        text: impl Fn(&Measurement) -> String,
    ) {
        let baseline = self.baseline;
        self.add_row(label, |new| {
            let mut cell = text(new);
            if let Some(old) = baseline.and_then(|baseline| baseline.benchmark(&new.name)) {
                cell += &format!(" ({})", change(figure(old), figure(new)));
            }
            Some(cell)
        });
    }

    /// Leaves the row out if no benchmark has a cell in it.
    fn add_row(&mut self, label: &str, cell: impl Fn(&Measurement) -> Option<String>) {
        let cells: Vec<Option<String>> = self.benchmarks.iter().map(cell).collect();
        if cells.iter().any(Option::is_some) {
            let mut row = vec![label.to_owned()];
            row.extend(cells.into_iter().map(Option::unwrap_or_default));
            self.rows.push(row);
        }
    }
}
