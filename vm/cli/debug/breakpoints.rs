//! The breakpoints that the user has set. Their numbers are the debugger's own: unlike a machine's
//! ids they outlast a restart, and none is given out twice.

use std::collections::BTreeMap;
use std::fmt;

use cilvm::{Breakpoint, BreakpointId, Error, Vm};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BreakpointNumber(pub u32);

impl fmt::Display for BreakpointNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

pub struct UserBreakpoint {
    /// What is set again in the machine of a restart.
    pub request: Breakpoint,
    /// What the present machine calls it.
    pub id: BreakpointId,
    pub description: String,
    pub hits: u64,
}

#[derive(Default)]
pub struct Breakpoints {
    by_number: BTreeMap<BreakpointNumber, UserBreakpoint>,
    numbers_given: u32,
}

impl Breakpoints {
    pub fn add(&mut self, breakpoint: UserBreakpoint) -> BreakpointNumber {
        self.numbers_given += 1;
        let number = BreakpointNumber(self.numbers_given);
        self.by_number.insert(number, breakpoint);
        number
    }

    pub fn remove(&mut self, number: BreakpointNumber) -> Option<UserBreakpoint> {
        self.by_number.remove(&number)
    }

    pub fn contains(&self, number: BreakpointNumber) -> bool {
        self.by_number.contains_key(&number)
    }

    pub fn iter(&self) -> impl Iterator<Item = (BreakpointNumber, &UserBreakpoint)> {
        self.by_number
            .iter()
            .map(|(&number, breakpoint)| (number, breakpoint))
    }

    /// Returns the breakpoint's number, unless it is one that the debugger set for itself.
    pub fn count_hit(&mut self, id: BreakpointId) -> Option<BreakpointNumber> {
        let mut breakpoints = self.by_number.iter_mut();
        let (&number, breakpoint) = breakpoints.find(|(_, breakpoint)| breakpoint.id == id)?;
        breakpoint.hits += 1;
        Some(number)
    }

    /// Counts a hit of each breakpoint at the instruction that is next, and returns their numbers.
    pub fn count_hits_at_position(&mut self, vm: &Vm) -> Vec<BreakpointNumber> {
        let Some(here) = vm.position().and_then(|frame| frame.location) else {
            return Vec::new();
        };
        let mut numbers = Vec::new();
        for (&number, breakpoint) in &mut self.by_number {
            if vm.breakpoint_locations(breakpoint.id).contains(&here) {
                breakpoint.hits += 1;
                numbers.push(number);
            }
        }
        numbers
    }

    /// Removes the breakpoints that wait for an object to move, and returns their numbers.
    pub fn remove_those_on_objects(&mut self) -> Vec<BreakpointNumber> {
        self.by_number
            .extract_if(.., |_, breakpoint| {
                matches!(breakpoint.request, Breakpoint::Move(_))
            })
            .map(|(number, _)| number)
            .collect()
    }

    /// Sets each breakpoint in a new machine, where it has had no hits.
    pub fn set_again(&mut self, vm: &mut Vm) -> Result<(), Error> {
        for breakpoint in self.by_number.values_mut() {
            breakpoint.id = vm.add_breakpoint(&breakpoint.request)?;
            breakpoint.hits = 0;
        }
        Ok(())
    }
}
