//! The options that choose a part of the heap, or a kind of object.

use std::collections::BTreeSet;
use std::ops::Range;

use cilvm::{Address, Segment};

use super::areas::Area;
use super::flags::{Arguments, Flag};
use super::listing::Item;
use super::memory::parse_count;
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::expression;
use crate::debug::session::Session;

pub const RANGES: &[Flag] = &[
    Flag::new(
        "-segment ADDRESS",
        "Only the segment that `eeheap` lists so, or that has the address",
    ),
    Flag::needless("-heap NUMBER", "there is only heap 0"),
    Flag::needless(
        "-startAtLowerBound",
        "a walk never has to find the first object",
    ),
    Flag::needless(
        "-ignoreGCState",
        "a program never pauses inside a collection",
    ),
    Flag::needless("-noprogress", "no progress is shown"),
];

pub const KINDS: &[Flag] = &[
    Flag::new(
        "-type TEXT",
        "Only those whose type's name contains the text",
    ),
    Flag::new("-mt ADDRESS", "Only those with this method table"),
    Flag::new(
        "-gen GENERATION",
        "Only those in 0, 1, 2, loh, poh or frozen",
    ),
    Flag::new("-min SIZE", "Only those of at least so many bytes"),
    Flag::new("-max SIZE", "Only those of at most so many bytes"),
    Flag::new(
        "-live",
        "Only those that are frozen, or that a root leads to",
    ),
    Flag::new("-dead", "Only the others"),
];

const EVERYWHERE: Range<Address> = Address(0)..Address(u64::MAX);

/// The addresses that `[START [END]]` and the options of [`RANGES`] leave. `None` is all.
pub fn address_range(
    session: &mut Session,
    arguments: &Arguments,
) -> CommandResult<Option<Range<Address>>> {
    if let Some(number @ 1..) = arguments.number::<u64>("-heap")? {
        let message = format!("there is no heap {number}: without the server GC, there is only 0");
        return Err(CommandError::new(message));
    }
    let mut range = EVERYWHERE;
    if let Some(start) = arguments.operands.first() {
        range.start = expression::address(session, start)?;
    }
    if let Some(end) = arguments.operands.get(1) {
        range.end = end_of_range(session, range.start, end)?;
    }
    if let Some(text) = arguments.value("-segment") {
        let segment = segment_at(session, text)?;
        range.start = range.start.max(segment.begin);
        range.end = range.end.min(segment.allocated);
    }
    Ok((range != EVERYWHERE).then_some(range))
}

fn end_of_range(session: &mut Session, start: Address, text: &str) -> CommandResult<Address> {
    let end = match expression::address(session, text) {
        Ok(end) => end,
        Err(_)
            if text.starts_with(['L', 'l'])
                && let Ok(length) = parse_count(text) =>
        {
            Address(start.0.saturating_add(length))
        }
        Err(error) => return Err(error),
    };
    if end < start {
        let message = format!("the range ends at {end}, before its start at {start}");
        return Err(CommandError::new(message));
    }
    Ok(end)
}

fn segment_at(session: &mut Session, text: &str) -> CommandResult<Segment> {
    let address = expression::address(session, text)?;
    let is_meant = |segment: &Segment| {
        segment.id == address || (segment.start..segment.committed).contains(&address)
    };
    let segment = session.vm.heap().segments().into_iter().find(is_meant);
    segment.ok_or_else(|| {
        CommandError::new(format!("no segment with objects is at {address}"))
            .with_help("`eeheap -gc` lists them")
    })
}

/// What the options of [`KINDS`] ask for.
pub struct Filter<'a> {
    type_text: &'a str,
    method_table: Option<Address>,
    area: Option<Area>,
    min_size: u64,
    max_size: u64,
    liveness: Option<Liveness>,
    wants_live: bool,
}

impl<'a> Filter<'a> {
    pub fn parse(session: &mut Session, arguments: &Arguments<'a>) -> CommandResult<Self> {
        let wants_live = arguments.has("-live");
        let wants_dead = arguments.has("-dead");
        if wants_live && wants_dead {
            return Err(CommandError::new("give -live or -dead, and not both"));
        }
        let method_table = arguments
            .value("-mt")
            .map(|text| expression::address(session, text));
        Ok(Self {
            type_text: arguments.value("-type").unwrap_or_default(),
            method_table: method_table.transpose()?,
            area: arguments.value("-gen").map(Area::called).transpose()?,
            min_size: arguments.number("-min")?.unwrap_or(0),
            max_size: arguments.number("-max")?.unwrap_or(u64::MAX),
            liveness: (wants_live || wants_dead).then(|| Liveness::now(session)),
            wants_live,
        })
    }

    pub fn admits(&self, item: &Item) -> bool {
        item.type_name.contains(self.type_text)
            && self
                .method_table
                .is_none_or(|table| table == item.method_table)
            && self.area.is_none_or(|area| item.area == Some(area))
            && (self.min_size..=self.max_size).contains(&item.size)
            && self
                .liveness
                .as_ref()
                .is_none_or(|liveness| liveness.is_live(item) == self.wants_live)
    }
}

pub struct Liveness {
    reachable: BTreeSet<Address>,
}

impl Liveness {
    pub fn now(session: &Session) -> Self {
        Self {
            reachable: session.vm.heap().reachable(),
        }
    }

    pub fn is_live(&self, item: &Item) -> bool {
        let is_collected = item.area.is_some_and(Area::is_collected);
        !is_collected || self.reachable.contains(&item.address)
    }
}
