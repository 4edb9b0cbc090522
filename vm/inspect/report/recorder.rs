//! Draws each collection as it happens.
//!
//! A picture is made in two steps. While the objects are at their old addresses, the recorder reads
//! what they are. Once the survivors have moved, it looks for the roots that hold them.

use rustc_hash::FxHashSet;

use super::blocks::{DrawnBlock, Interest, add_gaps};
use super::drawing::{Allowance, Landmarks, Scene};
use super::frozen::{FrozenPicture, FrozenWatch};
use super::holders::holders;
use super::origins::Origins;
use super::record::{Pin, PinCounts, Record, pinned_objects};
use super::tally::Tally;
use super::timeline::{FINEST, Picture, Timeline};
use super::wording::StringStart;
use crate::check::Past;
use crate::exec::Machine;
use crate::heap::{Fate, Plan};
use crate::inspect::state::{framework_roots, held_by_framework};
use crate::memory::{Address, Memory};
use crate::types::TypeId;

#[derive(Default)]
pub struct Recorder {
    /// The totals of just the collections that are drawn, whenever the statistics start anew.
    pub(super) tally: Tally,
    pub(super) timeline: Timeline,
    pub(super) frozen: FrozenWatch,
    origins: Origins,
    allowance: Allowance,
    suspects: Suspects,
    /// Of the present collection.
    landmarks: Landmarks,
    /// The present collection's picture, between its two steps.
    blocks: Vec<DrawnBlock>,
}

/// The heap outside any collection.
pub struct PresentHeap {
    pub blocks: Vec<DrawnBlock>,
    pub pins: PinCounts,
    pub frozen: FrozenPicture,
}

impl Recorder {
    pub(super) fn new(tally: Tally) -> Self {
        Self {
            tally,
            ..Self::default()
        }
    }

    pub(super) fn allocated(&mut self, machine: &Machine, object: Address) {
        self.origins.note(object, machine.program_site());
    }

    pub(super) fn collecting(&mut self, machine: &Machine, generation: u8, pinned: &[Address]) {
        self.tally.collecting(machine, generation);
        self.suspects.catch_up(machine);
        self.landmarks = landmarks(machine, pinned, &self.suspects);
    }

    pub(super) fn planned(&mut self, plan: &Plan) {
        let scene = Scene {
            heap: plan.heap,
            memory: plan.memory,
            plan: Some(plan),
            origins: &self.origins,
            landmarks: &self.landmarks,
        };
        self.blocks = scene.draw(self.timeline.limit_at_ends(), &mut self.allowance);
        add_texts(plan.memory, &mut self.blocks);
        self.origins.follow(plan);
        self.suspects.follow(plan);
    }

    pub(super) fn collected(&mut self, machine: &Machine, record: &Record, pins: &[Pin]) {
        self.tally.collected(machine, record);
        let mut blocks = std::mem::take(&mut self.blocks);
        add_holders(machine, &mut blocks);
        add_gaps(&mut blocks, pins);
        self.timeline.push(Picture {
            record: *record,
            blocks,
            frozen: self.frozen.look(&machine.runtime),
        });
    }

    pub(super) fn draw_present_heap(&self, machine: &Machine) -> PresentHeap {
        let runtime = &machine.runtime;
        let pinned = pinned_objects(machine);
        let mut suspects = self.suspects.clone();
        suspects.catch_up(machine);
        let scene = Scene {
            heap: &runtime.heap,
            memory: &runtime.memory,
            plan: None,
            origins: &self.origins,
            landmarks: &landmarks(machine, &pinned, &suspects),
        };
        let mut blocks = scene.draw(FINEST, &mut Allowance::default());
        let pins: Vec<Pin> = pinned
            .iter()
            .map(|&object| Pin::measured(runtime, object, false))
            .collect();
        add_texts(&runtime.memory, &mut blocks);
        add_holders(machine, &mut blocks);
        add_gaps(&mut blocks, &pins);
        PresentHeap {
            blocks,
            pins: PinCounts::of(&pins),
            frozen: self.frozen.clone().look(runtime),
        }
    }
}

fn landmarks(machine: &Machine, pinned: &[Address], suspects: &Suspects) -> Landmarks {
    let heap = &machine.runtime.heap;
    let memory = &machine.runtime.memory;
    let of_framework = framework_roots(&machine.runtime).map(|root| root.slot);
    let of_framework: FxHashSet<Address> = of_framework.collect();
    let roots = machine.roots().into_iter();
    let roots = roots.filter(|root| !of_framework.contains(&root.slot));
    let held = roots.filter_map(|root| heap.object_of_root(memory, root));
    let mut landmarks = Landmarks::beside(held_by_framework(machine));
    landmarks.add(held, Interest::Held);
    landmarks.add(machine.checking.objects_with_raw_pointers(), Interest::Held);
    landmarks.add(pinned.iter().copied(), Interest::Pinned);
    landmarks.add(suspects.objects.iter().copied(), Interest::Faulty);
    landmarks
}

/// The objects must still be at their old addresses.
fn add_texts(memory: &Memory, blocks: &mut [DrawnBlock]) {
    for block in blocks {
        if block.ty == Some(TypeId::STRING)
            && let Some(object) = block.object()
        {
            block.details_mut().text = StringStart::of(memory, object);
        }
    }
}

/// The survivors must be at their new addresses.
fn add_holders(machine: &Machine, blocks: &mut [DrawnBlock]) {
    let held = |block: &DrawnBlock| match block.interest {
        Interest::None => None,
        _ => block.survivor(),
    };
    let mut by_object = holders(machine, blocks.iter().filter_map(held));
    for block in blocks {
        if let Some(holders) = held(block).and_then(|object| by_object.remove(&object)) {
            let details = block.details_mut();
            details.pins = holders.pins_in_words();
            details.name = holders.name;
        }
    }
}

/// The living objects that findings are about.
#[derive(Clone, Default)]
struct Suspects {
    objects: Vec<Address>,
    findings_seen: usize,
}

impl Suspects {
    /// Takes in the findings that have come since the latest collection.
    fn catch_up(&mut self, machine: &Machine) {
        let detections = machine.checking.detections();
        for detection in &detections[self.findings_seen..] {
            if let Some(subject) = detection.hazard.subject
                && !matches!(subject.past, Past::Freed(_))
                && machine.runtime.heap.is_object(subject.address)
            {
                self.objects.push(subject.address);
            }
        }
        self.findings_seen = detections.len();
    }

    fn follow(&mut self, plan: &Plan) {
        self.objects.retain_mut(|object| match plan.fate(*object) {
            Fate::Stays => true,
            Fate::Dies => false,
            Fate::MovesTo(new) => {
                *object = new;
                true
            }
        });
    }
}
