//! Draws each collection as it happens.
//!
//! A picture is made in two steps. While the objects are at their old addresses, the recorder reads
//! what they are. Once the survivors have moved, it looks for the roots that hold them.

use super::blocks::{Details, DrawnBlock};
use super::drawing::Scene;
use super::frozen::SeenSegments;
use super::holders::{holders, named_objects};
use super::origins::Origins;
use super::timeline::{FINEST, Picture, Timeline};
use super::wording::quoted;
use crate::exec::{HeapObserver, Machine};
use crate::heap::{Collection, Plan};
use crate::inspect::state::pins;
use crate::memory::{Address, Memory};
use crate::types::TypeId;

#[derive(Default)]
pub struct Recorder {
    pub(super) timeline: Timeline,
    pub(super) segments: SeenSegments,
    origins: Origins,
    /// The objects that variables referred to when the present collection began.
    named: Vec<Address>,
    /// The present collection's picture, between its two steps.
    blocks: Vec<DrawnBlock>,
}

impl Recorder {
    pub(super) fn draw_present_heap(&self, machine: &Machine) -> Vec<DrawnBlock> {
        let runtime = &machine.runtime;
        let pinning_roots = pins(machine, &|_| true);
        let mut pinned: Vec<Address> = pinning_roots.iter().map(|root| root.object).collect();
        pinned.sort_unstable();
        let scene = Scene {
            heap: &runtime.heap,
            memory: &runtime.memory,
            plan: None,
            pins: &pinned,
            named: &named_objects(machine),
        };
        let mut blocks = scene.draw(FINEST);
        self.add_details(&runtime.memory, &mut blocks);
        add_holders(machine, &mut blocks);
        blocks
    }

    /// The objects must still be at their old addresses.
    fn add_details(&self, memory: &Memory, blocks: &mut [DrawnBlock]) {
        for block in blocks {
            let Some(object) = block.object() else {
                continue;
            };
            let mut details = Details {
                allocated_at: self.origins.of(object),
                ..Details::default()
            };
            if block.ty == Some(TypeId::STRING) {
                details.text = quoted(memory, object);
            }
            block.details = Some(Box::new(details));
        }
    }
}

/// The survivors must be at their new addresses.
fn add_holders(machine: &Machine, blocks: &mut [DrawnBlock]) {
    let mut by_object = holders(machine, blocks.iter().filter_map(DrawnBlock::survivor));
    for block in blocks {
        if let Some(object) = block.survivor()
            && let Some(holders) = by_object.remove(&object)
            && let Some(details) = &mut block.details
        {
            // A collection's plan has no pins on the objects of older generations.
            if holders.pin.is_some() {
                block.counts.pinned = 1;
            }
            details.name = holders.name;
            details.pin = holders.pin;
        }
    }
}

impl HeapObserver<Machine> for Recorder {
    fn allocated(&mut self, machine: &Machine, object: Address) {
        self.origins.note(object, machine.program_site());
    }

    fn collecting(&mut self, machine: &Machine, _generation: u8) {
        self.named = named_objects(machine);
    }

    fn planned(&mut self, plan: &Plan) {
        let scene = Scene {
            heap: plan.heap,
            memory: plan.memory,
            plan: Some(plan),
            pins: plan.pins,
            named: &self.named,
        };
        let mut blocks = scene.draw(FINEST);
        self.add_details(plan.memory, &mut blocks);
        self.blocks = blocks;
        self.origins.follow(plan);
    }

    fn collected(&mut self, machine: &mut Machine, collection: &Collection) {
        let mut blocks = std::mem::take(&mut self.blocks);
        add_holders(machine, &mut blocks);
        self.segments.look(machine, collection.number);
        self.timeline.push(Picture {
            collection: *collection,
            site: machine.program_site(),
            frozen_bytes: machine.runtime.heap.frozen.own().size(),
            blocks,
        });
    }
}
