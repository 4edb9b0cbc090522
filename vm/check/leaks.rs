//! What is still allocated when the program ends.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::checker::Checker;
use super::hazard::Hazard;
use super::provenance::Kind;
use super::reports;
use super::tag::Tag;
use crate::heap::{HandleKind, Reach};
use crate::memory::{Address, Extent};
use crate::runtime::{Runtime, StackId};

impl Checker {
    /// A hazard for each pinned handle that is still allocated, with the stack that allocated it.
    pub fn leaked_pins(&self, runtime: &Runtime) -> Vec<(Hazard, Option<StackId>)> {
        let mut leaks = Vec::new();
        for handle in runtime.heap.handles.iter() {
            if handle.kind == HandleKind::Pinned
                && let Some(&tag) = self.handles.get(&handle.slot)
                && let Kind::Handle { allocated_by, .. } = self.table[tag].kind
            {
                let hazard = Hazard {
                    episode: self.episodes.of(tag),
                    ..reports::leaked_pin(runtime, handle)
                };
                leaks.push((hazard, allocated_by));
            }
        }
        leaks
    }

    /// A hazard for each stack that allocated blocks to which no static leads any more.
    pub fn leaked_blocks(&self, runtime: &Runtime) -> Vec<(Hazard, Option<StackId>)> {
        if runtime.heap.native.iter().next().is_none() {
            return Vec::new();
        }
        let kept = self.blocks_behind_statics(runtime);
        let mut by_stack: IndexMap<_, Vec<Extent>> = IndexMap::new();
        for &tag in self.blocks.values() {
            let block = &self.table[tag];
            if let Kind::NativeBlock { allocated_by, .. } = block.kind
                && block.is_valid
                && !kept.contains(&tag)
            {
                let group = by_stack.entry((allocated_by, self.episodes.of(tag)));
                group.or_default().push(block.bounds);
            }
        }
        let groups = by_stack.into_iter();
        groups
            .map(|((stack, episode), blocks)| {
                let hazard = reports::leaked_blocks(runtime, &blocks);
                (Hazard { episode, ..hazard }, stack)
            })
            .collect()
    }

    /// Any word that leads into a block counts, in a static, in an object or in such a block.
    fn blocks_behind_statics(&self, runtime: &Runtime) -> FxHashSet<Tag> {
        let memory = &runtime.memory;
        let mut objects = Reach::from_handles(&runtime.heap, memory);
        for root in runtime.statics.roots() {
            objects.add(memory.pointer(root.slot));
        }
        let mut pending = vec![Extent::new(self.map.statics.start, runtime.statics.end())];
        pending.extend(objects.map(|object| runtime.heap.extent_of(memory, object)));
        let mut kept = FxHashSet::default();
        // An object's length may have been overwritten.
        pending.retain(|&extent| self.map.all().encloses(extent));
        while let Some(extent) = pending.pop() {
            let (words, _) = memory.slice(extent).as_chunks::<8>();
            for &word in words {
                let block = self.block_around(Address(u64::from_le_bytes(word)));
                if block != Tag::NONE && self.table[block].is_valid && kept.insert(block) {
                    pending.push(self.table[block].bounds);
                }
            }
        }
        kept
    }
}
