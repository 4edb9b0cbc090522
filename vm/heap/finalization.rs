//! Which objects have a finalizer still to run, and which of those are dead and waiting for it.

use std::collections::VecDeque;

use super::header::take_suppression;
use super::{Finalizer, OLDEST, Shapes};
use crate::memory::{Address, Memory};

#[derive(Default)]
pub struct Finalization {
    /// By generation. An object is here once for each run that it is owed.
    registered: [Vec<Address>; 3],
    ordinary: VecDeque<Address>,
    critical: VecDeque<Address>,
}

impl Finalization {
    pub fn register(&mut self, object: Address, generation: u8) {
        self.registered[usize::from(generation)].push(object);
    }

    pub(super) fn host_bytes(&self) -> usize {
        let registered: usize = self.registered.iter().map(Vec::len).sum();
        (registered + self.ordinary.len() + self.critical.len()) * size_of::<Address>()
    }

    pub fn has_queued(&self) -> bool {
        !self.ordinary.is_empty() || !self.critical.is_empty()
    }

    /// The dead objects that are kept for their finalizers.
    pub fn queued(&self) -> impl Iterator<Item = Address> {
        self.ordinary.iter().chain(&self.critical).copied()
    }

    pub fn next(&mut self, memory: &mut Memory) -> Option<Address> {
        loop {
            let object = self.ordinary.pop_front().or_else(|| self.critical.pop_front())?;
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
                    Ok((shape, _)) if shape.finalizer == Finalizer::Critical => self.critical.push_back(object),
                    _ => self.ordinary.push_back(object),
                }
            }
        }
    }

    pub(super) fn promote(&mut self, generation: u8, forward: impl Fn(Address) -> Address) {
        for age in (0..=generation).rev() {
            let survivors = std::mem::take(&mut self.registered[usize::from(age)]);
            self.registered[usize::from((age + 1).min(OLDEST))].extend(survivors.into_iter().map(&forward));
        }
        self.ordinary.iter_mut().chain(&mut self.critical).for_each(|object| *object = forward(*object));
    }
}
