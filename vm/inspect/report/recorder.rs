//! Draws each collection as it happens.

use super::blocks::{Block, Details};
use super::drawing::Subject;
use super::frozen::Registered;
use super::holders::{holders, named_objects};
use super::origins::Origins;
use super::timeline::{FINEST, Picture, Timeline};
use super::wording::quoted;
use crate::exec::{HeapObserver, Machine};
use crate::heap::{Collection, Fate, HEADER, OLDEST, Plan};
use crate::inspect::state::roots;
use crate::memory::{Address, Memory};
use crate::types::TypeId;

#[derive(Default)]
pub struct Recorder {
    pub(super) timeline: Timeline,
    pub(super) registered: Registered,
    origins: Origins,
    /// These two are for the collection that is under way.
    named: Vec<Address>,
    blocks: Vec<Block>,
}

impl Recorder {
    /// The heap as it is now.
    pub(super) fn present(&self, machine: &Machine) -> Vec<Block> {
        let heap = &machine.runtime.heap;
        let memory = &machine.runtime.memory;
        let mut pins: Vec<_> = roots(machine, true, |_| true)
            .iter()
            .map(|pin| pin.object)
            .collect();
        pins.sort_unstable();
        let named = &named_objects(machine);
        let mut blocks = Subject {
            heap,
            memory,
            generation: OLDEST,
            pins: &pins,
            named,
            fate: |_| Fate::Stays,
        }
        .draw(FINEST);
        self.describe(memory, &mut blocks);
        name(machine, &mut blocks);
        blocks
    }

    /// While the objects are at their old addresses.
    fn describe(&self, memory: &Memory, blocks: &mut [Block]) {
        for block in blocks {
            let Some(object) = block.object() else {
                continue;
            };
            let text = (block.ty == Some(TypeId::STRING))
                .then(|| quoted(memory, object))
                .flatten();
            block.details = Some(Box::new(Details {
                allocated: self.origins.of(object),
                text,
                ..Details::default()
            }));
        }
    }
}

/// Once the survivors are at their new addresses.
fn name(machine: &Machine, blocks: &mut [Block]) {
    let survivor = |block: &Block| {
        let object = block.object().filter(|_| block.counts.dead == 0)?;
        Some(if block.counts.moved == 0 {
            object
        } else {
            block.moved_to.start + HEADER
        })
    };
    let mut found = holders(machine, blocks.iter().filter_map(survivor));
    for block in blocks {
        let holders = survivor(block).and_then(|object| found.remove(&object));
        if let Some((details, holders)) = block.details.as_mut().zip(holders) {
            // A collection lists only the pins among the objects that it collects.
            block.counts.pinned |= u64::from(holders.pin.is_some());
            (details.name, details.pin) = (holders.name, holders.pin);
        }
    }
}

impl HeapObserver for Recorder {
    fn allocated(&mut self, machine: &Machine, object: Address) {
        self.origins.note(object, machine.program_site());
    }

    fn collecting(&mut self, machine: &Machine, _: u8) {
        self.named = named_objects(machine);
    }

    fn planned(&mut self, plan: &Plan) {
        let Plan {
            heap,
            memory,
            pins,
            collection,
            ..
        } = *plan;
        let named = &self.named[..];
        let fate = |object| plan.fate(object);
        let mut blocks = Subject {
            heap,
            memory,
            generation: collection.generation,
            pins,
            named,
            fate,
        }
        .draw(FINEST);
        self.describe(memory, &mut blocks);
        self.blocks = blocks;
        self.origins.follow(plan);
    }

    fn collected(&mut self, machine: &mut Machine, collection: &Collection) {
        let mut blocks = std::mem::take(&mut self.blocks);
        name(machine, &mut blocks);
        self.registered.look(machine, collection.number);
        let site = machine.program_site();
        let frozen_bytes = machine.runtime.heap.frozen.own().size();
        self.timeline.push(Picture {
            collection: *collection,
            site,
            frozen_bytes,
            blocks,
        });
    }
}
