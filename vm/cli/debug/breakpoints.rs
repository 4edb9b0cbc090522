//! `break`, `breakpoints` and `delete`. The numbers are the debugger's own, and outlast a restart.

use std::collections::BTreeMap;

use cilvm::{Breakpoint, BreakpointId, Error, Vm};

use super::commands::first_word;
use super::expression::{self, number, number_or};
use super::output::{Complaint, Outcome, print, print_list};
use super::session::Session;
use crate::render::counted;

#[derive(Default)]
pub struct Breakpoints {
    entries: BTreeMap<u32, Entry>,
    numbers_given: u32,
}

struct Entry {
    request: Breakpoint,
    id: BreakpointId,
    description: String,
    hits: u64,
}

impl Breakpoints {
    /// Returns its number, unless it is one that the debugger set for itself.
    pub fn count_hit(&mut self, id: BreakpointId) -> Option<u32> {
        let (&number, entry) = self.entries.iter_mut().find(|(_, entry)| entry.id == id)?;
        entry.hits += 1;
        Some(number)
    }

    /// Those that stand before the instruction that is next.
    pub fn at_position(&self, vm: &Vm) -> Vec<BreakpointId> {
        let here = vm.position().and_then(|frame| frame.location);
        let is_here = |id: &BreakpointId| {
            here.as_ref()
                .is_some_and(|here| vm.breakpoint_locations(*id).contains(here))
        };
        self.entries
            .values()
            .map(|entry| entry.id)
            .filter(is_here)
            .collect()
    }

    pub fn carry_over(&mut self, vm: &mut Vm) -> Result<(), Error> {
        for (number, _) in self
            .entries
            .extract_if(.., |_, entry| matches!(entry.request, Breakpoint::Move(_)))
        {
            print(format!("Breakpoint {number} is deleted with its object."));
        }
        for entry in self.entries.values_mut() {
            (entry.id, entry.hits) = (vm.add_breakpoint(&entry.request)?, 0);
        }
        Ok(())
    }
}

pub fn add(session: &mut Session, text: &str) -> Outcome {
    let (request, event) = request(session, text)?;
    let id = session.vm.add_breakpoint(&request)?;
    let description = event.unwrap_or_else(|| match &session.vm.breakpoint_locations(id)[..] {
        [only] => format!("{text}, at {only}"),
        several => format!("{text}, in {}", counted(several.len(), "place")),
    });
    let breakpoints = &mut session.breakpoints;
    breakpoints.numbers_given += 1;
    print(format!(
        "Breakpoint {}: {description}",
        breakpoints.numbers_given
    ));
    breakpoints.entries.insert(
        breakpoints.numbers_given,
        Entry {
            request,
            id,
            description,
            hits: 0,
        },
    );
    Ok(())
}

/// With words for it if it waits for an event, and not at a place.
pub fn request(session: &mut Session, text: &str) -> Outcome<(Breakpoint, Option<String>)> {
    let (request, event) = match first_word(text) {
        ("gc" | "collection", generation) => match number_or(generation, 0)? {
            0 => (
                Breakpoint::Collection(0),
                "after every collection".to_owned(),
            ),
            age => (
                Breakpoint::Collection(age),
                format!("after a collection that includes generation {age}"),
            ),
        },
        ("exception" | "throw", "") => (Breakpoint::Exception(None), "at every throw".to_owned()),
        ("exception" | "throw", name) => (
            Breakpoint::Exception(Some(name.into())),
            format!("at a throw of {name}"),
        ),
        ("move", object) => {
            let object = expression::object(session, object)?;
            if object.generation.is_none() {
                return Err(Complaint::new(format!(
                    "the object at {} is never moved or freed",
                    object.address
                )));
            }
            let event = format!(
                "when the {} from {} moves or is freed",
                object.type_name, object.address
            );
            (Breakpoint::Move(session.vm.watch(object.address)?), event)
        }
        _ => return Ok((place(&mut session.vm, text)?, None)),
    };
    Ok((request, Some(event)))
}

fn place(vm: &mut Vm, text: &str) -> Outcome<Breakpoint> {
    let (keyword, text) = match first_word(text) {
        (keyword @ ("line" | "label" | "method"), rest) if !rest.is_empty() => (keyword, rest),
        _ => ("", text),
    };
    let qualified = text
        .rsplit_once(':')
        .filter(|(owner, _)| !owner.ends_with(':'))
        .or(text.rsplit_once(' '));
    let (owner, name) = qualified.map_or((None, text), |(owner, name)| {
        (Some(owner.trim().to_owned()), name.trim())
    });
    let label = || Breakpoint::Label {
        method: owner.clone(),
        label: name.to_owned(),
    };
    Ok(match keyword {
        "method" => Breakpoint::Method(text.to_owned()),
        "label" => label(),
        _ if keyword == "line" || name.parse::<i128>().is_ok() => Breakpoint::Line {
            file: owner,
            line: number(name)?,
        },
        _ if owner.is_some() => label(),
        _ if text.contains("::") => Breakpoint::Method(text.to_owned()),
        _ => {
            let labels = vm.labels(None)?;
            let methods = vm.method_names();
            let short_names = || {
                methods
                    .iter()
                    .filter_map(|method| method.rsplit("::").next())
            };
            if labels.iter().any(|known| known == name) {
                label()
            } else if short_names().any(|known| known == name) {
                Breakpoint::Method(name.to_owned())
            } else {
                return Err(
                    Complaint::new(format!("the program has no label or method `{name}`"))
                        .with_help("`help break` gives the forms of a breakpoint".to_owned())
                        .suggesting(name, labels.iter().map(String::as_str).chain(short_names())),
                );
            }
        }
    })
}

pub fn list(session: &mut Session, _: &str) -> Outcome {
    let row = |(number, entry): (&u32, &Entry)| {
        [
            number.to_string(),
            entry.hits.to_string(),
            entry.description.clone(),
        ]
    };
    let rows = session.breakpoints.entries.iter().map(row).collect();
    print_list(
        b">><",
        ["Number", "Hits", "Where"],
        rows,
        "There are no breakpoints.",
    );
    Ok(())
}

pub fn delete(session: &mut Session, text: &str) -> Outcome {
    let entries = &mut session.breakpoints.entries;
    let numbers: Vec<u32> = text
        .split_whitespace()
        .map(number)
        .collect::<Outcome<_>>()?;
    if let Some(missing) = numbers.iter().find(|number| !entries.contains_key(number)) {
        return Err(Complaint::new(format!("there is no breakpoint {missing}")));
    }
    let deleted = entries.extract_if(.., |number, _| {
        numbers.is_empty() || numbers.contains(number)
    });
    let count = deleted
        .filter(|(_, entry)| session.vm.remove_breakpoint(entry.id))
        .count();
    print(format!("Deleted {}.", counted(count, "breakpoint")));
    Ok(())
}
