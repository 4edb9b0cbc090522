//! A heap beside a model of it, and the random choices that a program makes among their objects.
//!
//! The model's locals lie at the start of the stack, in their order.

use fastrand::Rng;

use super::model::{Id, Model};
use super::shapes::{self, SLOT_SIZE};
use crate::heap::{Heap, Placement, Request, Root, Settings};
use crate::memory::{Address, Map, Memory};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Normal,
    /// As under `--gc-stress`.
    Stress,
}

/// Which of the rarer things have happened, so that a test can tell that it has met them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Coverage {
    pub allocation_in_gap: bool,
    pub resurrection: bool,
    pub move_of_large_object: bool,
    pub gap_below_pin: bool,
}

pub struct World {
    pub heap: Heap,
    pub memory: Memory,
    pub model: Model,
    pub random: Rng,
    /// One for each of [`shapes::all`].
    pub method_tables: Vec<Address>,
    pub coverage: Coverage,
}

impl World {
    pub fn new(seed: u64, mode: Mode) -> Self {
        let mut random = Rng::with_seed(seed);
        let settings = Settings {
            gen0_size: 1 << random.u32(10..18),
            max_heap: 16 << 20,
            stress: mode == Mode::Stress,
        };
        let map = Map::new(settings.max_heap, 16 << 10);
        let mut heap = Heap::new(map, settings).unwrap();
        let mut memory = Memory::new(map).unwrap();
        let mut method_tables = Vec::new();
        for shape in shapes::all() {
            method_tables.push(heap.shapes.add(&mut memory, shape).unwrap());
        }
        Self {
            heap,
            memory,
            model: Model::default(),
            random,
            method_tables,
            coverage: Coverage::default(),
        }
    }

    pub fn slot_of_local(&self, index: usize) -> Address {
        self.memory.map.stack.start + SLOT_SIZE * index as u64
    }

    pub fn roots(&self) -> Vec<Root> {
        let locals = self.model.locals.iter().enumerate();
        locals
            .map(|(index, local)| Root {
                slot: self.slot_of_local(index),
                kind: local.kind,
                pins: local.pins,
            })
            .collect()
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.random.u32(..count) == 0
    }

    /// Half the time a recent one, since old objects would otherwise seldom get a young neighbour.
    pub fn any_object(&mut self) -> Option<Id> {
        const RECENT: usize = 6;
        let mut among = self.model.objects.len();
        if self.random.bool() {
            among = among.min(RECENT);
        }
        let age = self.random.usize(..among.max(1));
        self.model.objects.keys().nth_back(age).copied()
    }

    pub fn any_request(&mut self) -> Request {
        let method_table = self.method_tables[self.random.usize(..self.method_tables.len())];
        let element_size = self.heap.shapes.get(method_table).unwrap().element_size;
        let bytes = match self.random.u32(..100) {
            // On either side of the size that makes an object large.
            0 => self.random.u32(84_900..85_100),
            1 => self.random.u32(..150_000),
            2..16 => self.random.u32(..3000),
            _ => self.random.u32(..80),
        };
        let placement = if self.one_in(20) {
            Placement::PinnedHeap
        } else {
            Placement::BySize
        };
        Request {
            method_table,
            length: bytes.checked_div(element_size).unwrap_or(0),
            placement,
        }
    }
}
