//! Makes the record of each collection, and hands it to whichever of the statistics, the trace and
//! the page have been asked for.

use std::time::Duration;

use super::record::{Pin, PinCounts, Record, pinned_objects};
use super::recorder::Recorder;
use super::statistics::Statistics;
use super::tally::Tally;
use super::trace::CollectionTracer;
use crate::exec::{HeapObserver, Machine};
use crate::heap::{Collection, OLDEST, Plan};
use crate::memory::{Address, Extent};

#[derive(Default)]
pub struct Watcher {
    tally: Option<Tally>,
    tracer: Option<CollectionTracer>,
    recorder: Option<Recorder>,
    /// The objects that are pinned during the present collection, in order of address.
    pinned: Vec<Address>,
    /// Whether the present collection compacts the large object heap.
    compacts_large_heap: bool,
}

impl Watcher {
    /// Starts the statistics anew. `time` is how long the program has run.
    pub fn count(machine: &mut Machine, time: Duration) {
        let tally = Tally::starting(machine, time);
        machine.observers.get_or_default::<Self>().tally = Some(tally);
    }

    pub fn trace(machine: &mut Machine) {
        let watcher = machine.observers.get_or_default::<Self>();
        watcher.tracer.get_or_insert_default();
    }

    /// Starts the page, and the statistics, unless they have been started.
    pub fn draw(machine: &mut Machine, time: Duration) {
        let tally = Tally::starting(machine, time);
        let watcher = machine.observers.get_or_default::<Self>();
        watcher.tally.get_or_insert_with(|| tally.clone());
        watcher.recorder.get_or_insert_with(|| Recorder::new(tally));
        machine.observers.watch_allocations();
    }

    pub fn statistics(machine: &Machine, time: Duration) -> Option<Statistics> {
        let tally = machine.observers.get::<Self>()?.tally.as_ref()?;
        Some(tally.statistics(machine, time))
    }

    pub fn recorder(machine: &Machine) -> Option<&Recorder> {
        machine.observers.get::<Self>()?.recorder.as_ref()
    }
}

impl HeapObserver<Machine> for Watcher {
    fn allocated(&mut self, machine: &Machine, object: Address) {
        if let Some(recorder) = &mut self.recorder {
            recorder.allocated(machine, object);
        }
    }

    fn collecting(&mut self, machine: &Machine, generation: u8) {
        if let Some(tally) = &mut self.tally {
            tally.collecting(machine, generation);
        }
        if let Some(tracer) = &mut self.tracer {
            tracer.collecting(machine);
        }
        self.pinned = pinned_objects(machine);
        self.compacts_large_heap = generation == OLDEST && machine.runtime.heap.compacts_large_once;
        if let Some(recorder) = &mut self.recorder {
            recorder.collecting(machine, generation, &self.pinned);
        }
    }

    fn planned(&mut self, plan: &Plan) {
        if let Some(tracer) = &mut self.tracer {
            tracer.planned(plan, &self.pinned);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.planned(plan);
        }
    }

    fn collected(&mut self, machine: &mut Machine, collection: &Collection) {
        let pins: Vec<Pin> = self
            .pinned
            .iter()
            .map(|&object| Pin::measured(&machine.runtime, object, self.compacts_large_heap))
            .collect();
        let record = Record {
            collection: *collection,
            site: machine.program_site(),
            pins: PinCounts::of(&pins),
        };
        if let Some(recorder) = &mut self.recorder {
            recorder.collected(machine, &record, &pins);
        }
        if let Some(tracer) = &mut self.tracer {
            tracer.collected(machine, &record);
        }
        if let Some(tally) = &mut self.tally {
            tally.collected(machine, &record);
        }
    }

    fn unregistering(&mut self, machine: &Machine, segment: Extent) {
        if let Some(recorder) = &mut self.recorder {
            recorder.frozen.note_unregistered(&machine.runtime, segment);
        }
    }
}
