//! Finds the tests, runs them, and tells and writes the results.

use cilvm::{Error, ErrorKind};

use super::arguments::TestArguments;
use super::discovery::{Discovery, Unit};
use super::jobs::{self, Event};
use super::record::{Outcome, Record};
use super::results::{Files, Gatherer, Log, summary};
use super::selection::Selection;
use crate::outputs::after_writing;
use crate::render::Renderer;
use crate::streams::{print, say};
use crate::{exit_code, interrupt};

pub fn run(arguments: &TestArguments, renderer: &Renderer) -> Result<u8, Error> {
    arguments.suppressing.read()?;
    let mut discovery = Discovery::new(arguments);
    let searched = discovery.search();
    let files = Files::reserve(arguments, &discovery)?;
    let units = &discovery.units;

    let _deferral = interrupt::defer();
    let mut records = Vec::new();
    let outcome = searched
        .and_then(|()| refuse_recording(arguments, units))
        .and_then(|()| run_units(arguments, units, renderer, &mut records));
    records.sort_by_key(|record| (record.unit, record.place));
    if arguments.list {
        let names: String = records
            .iter()
            .map(|record| record.name.full() + "\n")
            .collect();
        print(names.as_bytes());
        return outcome.map(|()| exit_code::SUCCESS);
    }

    // Tests that cannot start still replace the results of an earlier run.
    let written = files.write(&records, outcome.as_ref().err());
    let code = match outcome {
        Err(error) if *error.kind() == ErrorKind::Interrupted || !records.is_empty() => {
            renderer.report(&error);
            say(&summary(&records, units, false));
            Ok(error.exit_code())
        }
        Err(error) => Err(error),
        Ok(()) => {
            if has_run_all(arguments, &records) {
                arguments
                    .suppressing
                    .warn_of_unmatched(&arguments.sought.kinds());
            }
            say(&summary(&records, units, !interrupt::is_stopping()));
            Ok(exit_code_of(&records, arguments))
        }
    };
    match code {
        Ok(code) if code != exit_code::SUCCESS => {
            written.unwrap_or_else(|error| renderer.report(&error));
            Ok(code)
        }
        _ => after_writing(code, written),
    }
}

/// A case that is cut short may not get to what a suppression is for.
fn has_run_all(arguments: &TestArguments, records: &[Record]) -> bool {
    let is_whole = |record: &Record| !record.verdict.outcome.is_bad();
    arguments.filter.is_none() && arguments.shard.is_none() && records.iter().all(is_whole)
}

fn refuse_recording(arguments: &TestArguments, units: &[Unit]) -> Result<(), Error> {
    if arguments.recording.is_wanted() && units.iter().any(|unit| matches!(unit, Unit::Class(_))) {
        let message = "--report, --trace and --stats follow one program, and not unit tests";
        return Err(Error::usage(message, None));
    }
    if arguments.recording.has_report() && units.len() > 1 {
        let message = "--report draws one run, and there are several tests";
        return Err(Error::usage(message, Some("name one file".into())));
    }
    Ok(())
}

fn run_units(
    arguments: &TestArguments,
    units: &[Unit],
    renderer: &Renderer,
    records: &mut Vec<Record>,
) -> Result<(), Error> {
    let selection = Selection::new(arguments.filter.as_ref(), arguments.shard);
    let seeds = arguments.seeds.as_ref();
    let seed_count = seeds.map_or(1, |seeds| (seeds.end() - seeds.start()).saturating_add(1));
    let methods: usize = units.iter().map(Unit::method_count).sum();
    let mut log = Log::new(renderer, seed_count.saturating_mul(methods as u64));
    let mut gatherer = Gatherer::new(units, seed_count);
    let mut tell = |log: &mut Log, ready: Vec<Record>| {
        for mut record in ready {
            if !arguments.list {
                log.tell(&record);
            }
            if record.verdict.outcome == Outcome::Passed {
                record.verdict.output = String::new();
            }
            records.push(record);
        }
    };

    let mut failure = None;
    jobs::run_all(units, arguments, &selection, |event| match event {
        Event::Judged(record) => tell(&mut log, gatherer.add(*record)),
        Event::Advanced => log.advance(),
        Event::Finished(unit, Ok(())) => tell(&mut log, gatherer.finish(unit)),
        Event::Finished(_, Err(error)) => {
            if *error.kind() != ErrorKind::Interrupted || interrupt::was_pressed() {
                failure.get_or_insert(error);
            }
            interrupt::stop_all();
        }
    });
    // A program that has passed out of its turn is counted, and not told.
    let is_unremarkable =
        |record: &Record| record.name.is_of_program() && !record.verdict.outcome.is_bad();
    let (unremarkable, rest): (Vec<_>, Vec<_>) =
        gatherer.rest().into_iter().partition(is_unremarkable);
    tell(&mut log, rest);
    records.extend(unremarkable);
    match failure {
        Some(error) => Err(error),
        None if interrupt::was_pressed() => Err(interrupt::error("interrupted")),
        None if !selection.has_matched() => {
            let help = "`--list` without a filter prints the names of all cases";
            Err(Error::usage(
                "no test matches the filter",
                Some(help.into()),
            ))
        }
        None => Ok(()),
    }
}

fn exit_code_of(records: &[Record], arguments: &TestArguments) -> u8 {
    match records.iter().map(|record| record.verdict.outcome).max() {
        Some(Outcome::Failed | Outcome::Hazard) => exit_code::TEST_FAILED,
        Some(Outcome::Unsupported) if !arguments.allow_unsupported => exit_code::UNSUPPORTED,
        _ => exit_code::SUCCESS,
    }
}
