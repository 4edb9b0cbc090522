//! The totals of a run.

use std::fmt;
use std::time::Duration;

use super::data::Total;
use super::wording::bytes;
use crate::wording::counted;

/// What a run has cost since [`record_statistics`](crate::Vm::record_statistics). It prints as
/// `--stats` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statistics {
    /// How long the program has run, without pauses.
    pub time: Duration,
    /// The time spent in collections, and in tracing and drawing them.
    pub time_collecting: Duration,
    /// How many IL instructions were executed, the library's included. It is `None` without
    /// [`Options::count_instructions`](crate::Options::count_instructions).
    pub instructions: Option<u64>,
    /// How many of the `instructions` are the program's own.
    pub own_instructions: Option<u64>,
    /// How many collections had generation 0, 1 and 2 as their oldest.
    pub collections: [u64; 3],
    /// How many objects were allocated, frozen ones aside.
    pub objects_allocated: u64,
    /// The size of those objects.
    pub bytes_allocated: u64,
    /// The size of the objects on the heap now, dead or alive.
    pub bytes_in_use: u64,
    /// The most that `bytes_in_use` has been.
    pub peak_bytes_in_use: u64,
    /// An object counts each time that it moves.
    pub objects_moved: u64,
    /// The size of the objects that moved.
    pub bytes_moved: u64,
    /// The most objects that locals and handles pinned at one collection, or pin now. Those of
    /// generations that were not collected count too.
    pub peak_objects_pinned: u64,
    /// The gaps below pinned objects after each collection. A gap counts each time, also if it is
    /// in a generation that was not collected.
    pub bytes_lost_to_pins: u64,
    /// The most that one collection lost to pins.
    pub peak_bytes_lost_to_pins: u64,
}

impl Statistics {
    /// All but the times, so that they are the same on every run.
    pub(super) fn totals(&self) -> Vec<Total> {
        let [young, middle, full] = self.collections;
        let all = young + middle + full;
        let collections = format!("{all} (gen 0: {young}, gen 1: {middle}, gen 2: {full})");
        let in_use = format!(
            "{} at the end, at most {}",
            bytes(self.bytes_in_use),
            bytes(self.peak_bytes_in_use)
        );
        let moves = counted(self.objects_moved, "move");
        let moved = format!("{} in {moves}", bytes(self.bytes_moved));
        let pinned = match self.peak_objects_pinned {
            0 => "nothing".to_owned(),
            most => format!("at most {} at once", counted(most, "object")),
        };
        let most_lost = bytes(self.peak_bytes_lost_to_pins);
        let lost = match self.bytes_lost_to_pins {
            0 => "nothing".to_owned(),
            lost => format!("{} in all, at most {most_lost} at once", bytes(lost)),
        };
        let total = |label, value| Total { label, value };
        vec![
            total("collections", collections),
            total("allocated", bytes(self.bytes_allocated)),
            total("in use", in_use),
            total("moved", moved),
            total("pinned", pinned),
            total("lost to pins", lost),
        ]
    }
}

impl fmt::Display for Statistics {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let time = self.time.as_secs_f64();
        let collecting = self.time_collecting.as_secs_f64();
        write!(
            f,
            "{:14}{time:.3} s, of which {collecting:.3} s collecting",
            "time"
        )?;
        if let (Some(all), Some(own)) = (self.instructions, self.own_instructions) {
            let label = "instructions";
            write!(f, "\n{label:14}{all}, of which {own} are the program's own")?;
        }
        for Total { label, value } in self.totals() {
            write!(f, "\n{label:14}{value}")?;
        }
        Ok(())
    }
}
