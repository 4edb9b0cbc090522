//! Runs the cases of one class. When one ends the machine, the rest go on in a new one.

use std::collections::{BTreeMap, HashMap};
use std::mem;

use cilvm::{Error, Finding};

use super::machine::{Halt, Machine, Rows};
use super::survey::Class;
use crate::test::record::{CLEAN_UP, Name, Outcome, Place, Verdict};
use crate::wording::escaped;

/// The command's side of a run.
pub trait Listener {
    fn may_take(&self, method: &Name) -> bool;
    /// Whether the case is to run.
    fn takes(&self, place: Place, case: &Name) -> bool;
    /// For a method that may be taken, and whose cases cannot be listed.
    fn takes_whole(&self, place: Place) -> bool;
    fn report(&self, place: Place, case: Name, verdict: Verdict);
    /// One more of the class's methods is done with.
    fn advance(&self);
}

/// A machine, and how far it has come.
struct Current {
    machine: Machine,
    /// The method whose cases it holds, and their number.
    expanded: Option<(Place, usize)>,
    is_set_up: bool,
}

/// A case whose verdict stands unless what it has allocated turns out to leak.
struct Held {
    place: Place,
    name: Name,
    verdict: Verdict,
}

pub struct ClassRun<'a> {
    class: &'a Class,
    seed: Option<u64>,
    listener: &'a dyn Listener,
    current: Option<Current>,
    /// The verdict on every case of the suite, once its set-up has failed.
    foregone: Option<Verdict>,
    /// By episode.
    held: BTreeMap<u32, Held>,
    /// Held cases whose machine has ended before their leaks could be judged.
    unsettled: Vec<Held>,
    /// How often each name has been given in the suite.
    names_given: HashMap<String, usize>,
}

impl<'a> ClassRun<'a> {
    pub fn new(class: &'a Class, seed: Option<u64>, listener: &'a dyn Listener) -> Self {
        Self {
            class,
            seed,
            listener,
            current: None,
            foregone: None,
            held: BTreeMap::new(),
            unsettled: Vec::new(),
            names_given: HashMap::new(),
        }
    }

    /// It fails only when it is interrupted.
    pub fn run(mut self) -> Result<(), Error> {
        let suites = match self.open() {
            Ok(suites) => suites,
            Err(halt) => {
                let verdict = self.verdict_after(halt)?;
                for (method, name) in self.class.methods.iter().enumerate() {
                    let place = Place {
                        method,
                        ..Place::default()
                    };
                    self.report_whole(
                        place,
                        Name::of_method(&self.class.name, name),
                        verdict.clone(),
                    );
                    self.listener.advance();
                }
                return Ok(());
            }
        };
        let mut suites = suites.iter().enumerate();
        let outcome = suites.try_for_each(|(suite, row)| self.run_suite(suite, &row[0], &row[1..]));
        self.release_held();
        outcome
    }

    fn open(&mut self) -> Result<Rows, Halt> {
        let (machine, suites) = Machine::open(&self.class.program, self.seed, &self.class.name)?;
        self.current = Some(Current {
            machine,
            expanded: None,
            is_set_up: false,
        });
        Ok(suites)
    }

    fn run_suite(&mut self, suite: usize, label: &str, methods: &[String]) -> Result<(), Error> {
        for (method, name) in methods.iter().enumerate() {
            let (place, name) = (
                Place {
                    suite,
                    method,
                    row: 0,
                },
                Name::of_method(label, name),
            );
            if self.listener.may_take(&name) {
                self.run_method(place, name)?;
            }
            if suite == 0 {
                self.listener.advance();
            }
        }
        for again in mem::take(&mut self.unsettled) {
            self.run_case(again.place, again.name)?;
        }
        let place = Place {
            suite,
            method: methods.len(),
            row: 0,
        };
        self.close(place, Name::of_method(label, CLEAN_UP))?;
        self.foregone = None;
        self.names_given.clear();
        Ok(())
    }

    fn run_method(&mut self, place: Place, method: Name) -> Result<(), Error> {
        let current = self.expanded(place, &method);
        let rows = match current.and_then(|current| current.machine.describe()) {
            Ok(rows) => rows,
            Err(halt) => {
                let verdict = self
                    .verdict_after(halt)
                    .map_err(|error| during(&method, &error))?;
                self.report_whole(place, method, verdict);
                return Ok(());
            }
        };
        for (row, description) in rows.iter().enumerate() {
            let (place, name) = (Place { row, ..place }, self.name_of(&method, description));
            if self.listener.takes(place, &name) {
                self.run_case(place, name)?;
            }
        }
        Ok(())
    }

    fn report_whole(&self, place: Place, method: Name, verdict: Verdict) {
        if self.listener.may_take(&method) && self.listener.takes_whole(place) {
            self.listener.report(place, method, verdict);
        }
    }

    fn name_of(&mut self, method: &Name, description: &[String]) -> Name {
        let (arguments, display) = (escaped(&description[0], &[]), escaped(&description[1], &[]));
        let pairs = description[2..].chunks_exact(2);
        let mut name = Name {
            row: arguments,
            traits: pairs
                .map(|pair| (pair[0].clone(), pair[1].clone()))
                .collect(),
            display,
            ..method.clone()
        };
        if !name.display.is_empty() && name.display != name.method {
            name.row += &format!(" \"{}\"", name.display);
        }
        // A filter ignores case, and must be able to tell any two apart.
        let count = self.names_given.entry(name.within_class().to_lowercase());
        let count = count.and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            name.row += &format!(" #{count}");
        }
        name
    }

    /// The machine, with the cases of this method in it.
    fn expanded(&mut self, place: Place, method: &Name) -> Result<&mut Current, Halt> {
        if self.current.is_none() {
            self.open()?;
        }
        let current = self.current.as_mut().expect("it has just been opened");
        let place = Place { row: 0, ..place };
        if current.expanded.is_none_or(|(held, _)| held != place) {
            let count = current
                .machine
                .expand(&method.method, place.suite, place.method)?;
            current.expanded = Some((place, count));
        }
        Ok(current)
    }

    fn run_case(&mut self, place: Place, name: Name) -> Result<(), Error> {
        match self.try_case(place, &name) {
            Ok((verdict, Some(episode))) => drop(self.held.insert(
                episode,
                Held {
                    place,
                    name,
                    verdict,
                },
            )),
            Ok((verdict, None)) => self.listener.report(place, name, verdict),
            Err(halt) => {
                let verdict = self
                    .verdict_after(halt)
                    .map_err(|error| during(&name, &error))?;
                self.listener.report(place, name, verdict);
            }
        }
        Ok(())
    }

    /// The verdict, and the case's episode if a leak may still overturn it.
    fn try_case(&mut self, place: Place, name: &Name) -> Result<(Verdict, Option<u32>), Halt> {
        let foregone = self.foregone.clone();
        let current = self.expanded(place, name)?;
        if current
            .expanded
            .is_some_and(|(_, count)| place.row >= count)
        {
            let message = "its data has fewer rows when it is read again";
            return Ok((Verdict::new(Outcome::Failed, message), None));
        }
        if (!current.is_set_up || foregone.is_some()) && current.machine.needs_set_up(place.row)? {
            if let Some(verdict) = foregone {
                return Ok((verdict, None));
            }
            current.is_set_up = true;
            let outcome = current.machine.set_up();
            self.foregone = match &outcome {
                Ok(verdict) if verdict.outcome != Outcome::Passed => Some(verdict.clone()),
                Err(Halt::Ended(verdict)) => Some((**verdict).clone()),
                _ => None,
            };
            outcome?;
            return self.try_case(place, name);
        }
        let machine = &mut current.machine;
        let verdict = machine.run(&name.within_class(), place.row)?;
        Ok((verdict, machine.may_leak().then_some(machine.episode)))
    }

    /// Gives the machine up.
    fn verdict_after(&mut self, halt: Halt) -> Result<Verdict, Error> {
        self.current = None;
        self.unsettled
            .extend(mem::take(&mut self.held).into_values());
        match halt {
            Halt::Ended(verdict) => Ok(*verdict),
            Halt::Interrupted(error) => Err(error),
        }
    }

    fn close(&mut self, place: Place, clean_up: Name) -> Result<(), Error> {
        if let Some(Current { mut machine, .. }) = self.current.take_if(|current| current.is_set_up)
        {
            let ending = machine
                .tear_down()
                .and_then(|verdict| Ok((verdict, machine.end()?)));
            let verdict = match ending {
                Ok((verdict, leaks)) => self.blame(leaks).unwrap_or(verdict),
                Err(halt) => self.verdict_after(halt)?,
            };
            if verdict.outcome > Outcome::Skipped {
                self.listener.report(place, clean_up, verdict);
            }
        }
        self.release_held();
        Ok(())
    }

    /// Gives each leak to its case. Returns the verdict on those that no held case has allocated.
    fn blame(&mut self, leaks: Vec<Finding>) -> Option<Verdict> {
        let mut by_episode: BTreeMap<Option<u32>, Vec<Finding>> = BTreeMap::new();
        for leak in leaks {
            let episode = leak
                .episode
                .filter(|episode| self.held.contains_key(episode));
            by_episode.entry(episode).or_default().push(leak);
        }
        for (episode, held) in &mut self.held {
            // A test that is cut short cannot be expected to free anything.
            if let Some(own) = by_episode.remove(&Some(*episode))
                && held.verdict.outcome == Outcome::Passed
            {
                held.verdict = Verdict {
                    output: mem::take(&mut held.verdict.output),
                    time: held.verdict.time,
                    ..Verdict::of_findings(own)
                };
            }
        }
        by_episode.remove(&None).map(Verdict::of_findings)
    }

    fn release_held(&mut self) {
        let held = mem::take(&mut self.held).into_values();
        for case in held.chain(mem::take(&mut self.unsettled)) {
            self.listener.report(case.place, case.name, case.verdict);
        }
    }
}

fn during(case: &Name, interruption: &Error) -> Error {
    let mut diagnostics = interruption.diagnostics().to_vec();
    diagnostics[0].message += &format!(" in {}", case.full());
    Error::new(interruption.kind().clone(), diagnostics)
}
