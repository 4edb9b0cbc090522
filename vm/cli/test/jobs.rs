//! Runs classes and programs side by side, each once for every seed.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use cilvm::Error;

use super::arguments::TestArguments;
use super::discovery::Unit;
use super::record::{Name, Outcome, Place, Record, Verdict};
use super::selection::Selection;
use super::unit::{ClassRun, Listener};
use crate::{interrupt, parallel};

pub enum Event {
    Judged(Box<Record>),
    /// One more method is done with, under one seed.
    Advanced,
    /// A unit has been run under one seed, or the command cannot go on.
    Finished(usize, Result<(), Error>),
}

struct Shared<'a> {
    arguments: &'a TestArguments,
    selection: &'a Selection<'a>,
    /// These are not tried with further seeds.
    timed_out: Mutex<HashSet<(usize, Place)>>,
}

struct Job<'a> {
    shared: &'a Shared<'a>,
    unit: usize,
    /// How many methods the units before it have.
    first_turn: usize,
    seed: Option<u64>,
    send: &'a dyn Fn(Event),
}

pub fn run_all(
    units: &[Unit],
    arguments: &TestArguments,
    selection: &Selection,
    receive: impl FnMut(Event),
) {
    let shared = Shared {
        arguments,
        selection,
        timed_out: Mutex::default(),
    };
    let mut turns = 0;
    let jobs = units.iter().enumerate().flat_map(|(number, unit)| {
        let first_turn = turns;
        turns += unit.method_count();
        let seeds = arguments.seeds.clone().into_iter().flatten().map(Some);
        let seeds = seeds.chain(arguments.seeds.is_none().then_some(None));
        seeds.map(move |seed| (number, first_turn, seed))
    });
    let work = |(unit, first_turn, seed), send: &dyn Fn(Event)| {
        let job = Job {
            shared: &shared,
            unit,
            first_turn,
            seed,
            send,
        };
        send(Event::Finished(unit, job.run(&units[unit])));
    };
    // What is recorded is printed as it comes.
    let count = match arguments.recording.is_wanted() {
        true => 1,
        false => parallel::job_count(arguments.jobs),
    };
    let jobs = jobs.take_while(|_| !interrupt::is_stopping());
    parallel::for_each(count, jobs, work, receive);
}

impl Job<'_> {
    fn run(&self, unit: &Unit) -> Result<(), Error> {
        match unit {
            Unit::Class(class) if class.may_have(|method| self.may_take(method)) => {
                return ClassRun::new(class, self.seed, self).run();
            }
            Unit::Program(test) if self.takes(Place::default(), &test.name()) => {
                let verdict = test.run(self.seed, &self.shared.arguments.recording)?;
                self.report(Place::default(), test.name(), verdict);
            }
            _ => {}
        }
        (0..unit.method_count()).for_each(|_| self.advance());
        Ok(())
    }

    fn turn_of(&self, place: Place) -> usize {
        self.first_turn + place.suite + place.method + place.row
    }

    fn timed_out(&self) -> impl std::ops::DerefMut<Target = HashSet<(usize, Place)>> {
        let timed_out = self.shared.timed_out.lock();
        timed_out.unwrap_or_else(PoisonError::into_inner)
    }
}

impl Listener for Job<'_> {
    fn may_take(&self, method: &Name) -> bool {
        self.shared.selection.may_take(method) && !interrupt::is_stopping()
    }

    fn takes(&self, place: Place, case: &Name) -> bool {
        let is_taken = self.shared.selection.takes(case, self.turn_of(place));
        if is_taken && self.shared.arguments.list {
            self.report(place, case.clone(), Verdict::new(Outcome::Passed, ""));
            return false;
        }
        is_taken && !self.timed_out().contains(&(self.unit, place)) && !interrupt::is_stopping()
    }

    fn takes_whole(&self, place: Place) -> bool {
        self.shared.selection.deals(self.turn_of(place))
    }

    fn report(&self, place: Place, name: Name, verdict: Verdict) {
        if verdict.has_timed_out {
            self.timed_out().insert((self.unit, place));
        }
        if verdict.outcome.is_bad() && self.shared.arguments.fail_fast {
            interrupt::stop_all();
        }
        (self.send)(Event::Judged(Box::new(Record {
            unit: self.unit,
            place,
            name,
            seed: self.seed,
            verdict,
        })));
    }

    fn advance(&self) {
        (self.send)(Event::Advanced);
    }
}
