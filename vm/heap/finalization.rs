//! Which objects have a finalizer still to run, and which of those are dead and waiting for it.

use std::collections::VecDeque;

use super::header::take_suppression;
use super::{Finalizer, OLDEST, Shapes};
use crate::memory::{Address, Memory};

#[derive(Default)]
pub struct Finalization {
    /// By generation. An object is here once for each run that it is owed.
    registered: [Vec<Address>; 3],
    ordinary: Queue,
    critical: Queue,
}

/// Dead objects that wait for their finalizers. They age too, so that the collections which
/// finalizers cause need not visit them all.
#[derive(Default)]
struct Queue {
    objects: VecDeque<Address>,
    /// How many of the last objects may be in generation 0, and how many in that or generation 1.
    young_counts: [usize; 2],
}

impl Queue {
    fn push(&mut self, object: Address) {
        self.objects.push_back(object);
        self.young_counts = self.young_counts.map(|count| count + 1);
    }

    /// The index of the first object that a collection of `generation` has to look at.
    fn first_condemned(&self, generation: u8) -> usize {
        match self.young_counts.get(usize::from(generation)) {
            Some(&count) => self.objects.len().saturating_sub(count),
            None => 0,
        }
    }

    fn condemned(&self, generation: u8) -> impl Iterator<Item = Address> {
        self.objects
            .range(self.first_condemned(generation)..)
            .copied()
    }

    fn promote(&mut self, generation: u8, forward: impl Fn(Address) -> Address) {
        for object in self.objects.range_mut(self.first_condemned(generation)..) {
            *object = forward(*object);
        }
        let [in_generation_0, in_generations_0_and_1] = self.young_counts;
        let still_young = if generation == 0 {
            in_generations_0_and_1
        } else {
            in_generation_0
        };
        self.young_counts = [0, still_young];
    }
}

impl Finalization {
    pub fn register(&mut self, object: Address, generation: u8) {
        self.registered[usize::from(generation)].push(object);
    }

    /// The objects that are not queued yet, once for each run that they are owed.
    pub fn registered_in(&self, generation: u8) -> &[Address] {
        &self.registered[usize::from(generation)]
    }

    /// Whether the object's finalizer has still to run, unless that is suppressed.
    pub fn is_owed_to(&self, object: Address) -> bool {
        let registered = self.registered.iter().flatten().copied();
        registered.chain(self.queued()).any(|other| other == object)
    }

    pub(super) fn host_bytes(&self) -> usize {
        let registered: usize = self.registered.iter().map(Vec::len).sum();
        (registered + self.queued_count()) * size_of::<Address>()
    }

    pub fn has_queued(&self) -> bool {
        self.queued_count() > 0
    }

    pub(super) fn queued_count(&self) -> usize {
        self.ordinary.objects.len() + self.critical.objects.len()
    }

    /// The dead objects that are kept for their finalizers.
    pub fn queued(&self) -> impl Iterator<Item = Address> {
        self.queued_up_to(OLDEST)
    }

    /// At least the queued objects that are in this generation or a younger one.
    pub(super) fn queued_up_to(&self, generation: u8) -> impl Iterator<Item = Address> {
        self.ordinary
            .condemned(generation)
            .chain(self.critical.condemned(generation))
    }

    pub fn next(&mut self, memory: &mut Memory) -> Option<Address> {
        loop {
            let object = self
                .ordinary
                .objects
                .pop_front()
                .or_else(|| self.critical.objects.pop_front())?;
            if !take_suppression(memory, object) {
                return Some(object);
            }
        }
    }

    pub(super) fn queue_dead(
        &mut self,
        memory: &mut Memory,
        shapes: &Shapes,
        generation: u8,
        is_dead: impl Fn(Address) -> bool,
    ) {
        for registered in self.registered[..=usize::from(generation)].iter_mut().rev() {
            for object in registered.extract_if(.., |object| is_dead(*object)) {
                if take_suppression(memory, object) {
                    continue;
                }
                match shapes.read(memory, object) {
                    Ok((shape, _)) if shape.finalizer == Finalizer::Critical => {
                        self.critical.push(object)
                    }
                    _ => self.ordinary.push(object),
                }
            }
        }
    }

    pub(super) fn promote(&mut self, generation: u8, forward: impl Fn(Address) -> Address) {
        for age in (0..=generation).rev() {
            let survivors = std::mem::take(&mut self.registered[usize::from(age)]);
            self.registered[usize::from((age + 1).min(OLDEST))]
                .extend(survivors.into_iter().map(&forward));
        }
        self.ordinary.promote(generation, &forward);
        self.critical.promote(generation, &forward);
    }
}
