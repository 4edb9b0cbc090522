//! Finds what is alive: from the roots, the remembered cards, the handles and the finalization
//! queue.

use super::bitmap::Bitmap;
use super::{
    Corruption, HEADER, Handle, HandleKind, Heap, MIN_SIZE, OLDEST, Root, RootKind, Shape, Shapes,
};
use crate::memory::{Address, Extent, Map, Memory};

/// How many objects are being fetched from memory while an earlier one is scanned.
const PREFETCH_DEPTH: usize = 16;

/// Above this size, an object is checked for overlapping the next before it is scanned.
const WORTH_CHECKING_SIZE: u64 = 512;

/// A root that leads to a condemned object.
pub struct CondemnedRoot {
    pub slot: Address,
    pub object: Address,
    /// How far into the object the root points.
    pub offset: u64,
}

#[derive(Default)]
pub struct Marked {
    pub roots: Vec<CondemnedRoot>,
    /// The slots in older objects that refer to condemned ones.
    pub remembered: Vec<Address>,
    /// The condemned objects that must not move, in order.
    pub pins: Vec<Address>,
    pub bytes: u64,
}

/// Marks with a stack of its own, since a list can be longer than the host's stack is deep.
struct Tracer<'a> {
    shapes: &'a Shapes,
    starts: &'a Bitmap,
    live: &'a mut Bitmap,
    map: Map,
    /// Encloses all that is condemned. It spares a young collection the mark bits of old objects,
    /// which are cold.
    hull: Extent,
    /// Objects whose first bit is marked, and whose fields are still to be scanned.
    pending: Vec<Address>,
    bytes: u64,
}

impl Tracer<'_> {
    #[inline(always)]
    fn is_unmarked(&self, object: Address) -> bool {
        self.hull.contains(object) && !self.live.get(object)
    }

    #[inline(always)]
    fn reach(&mut self, object: Address) {
        if self.is_unmarked(object) {
            self.live.set(object);
            self.pending.push(object);
        }
    }

    /// Out of line, as `scan_array` is, so that the loop over small objects has the processor's
    /// registers to itself.
    #[inline(never)]
    fn drain(&mut self, memory: &Memory) -> Result<(), Corruption> {
        let mut fetching = [Address::NULL; PREFETCH_DEPTH];
        let mut taken = 0;
        let mut scanned = 0;
        loop {
            while taken - scanned < PREFETCH_DEPTH
                && let Some(object) = self.pending.pop()
            {
                // Even a small object often reaches into the next cache line.
                memory.prefetch(object);
                memory.prefetch(object + MIN_SIZE);
                fetching[taken % PREFETCH_DEPTH] = object;
                taken += 1;
            }
            if scanned == taken {
                return Ok(());
            }
            self.scan(memory, fetching[scanned % PREFETCH_DEPTH])?;
            scanned += 1;
        }
    }

    /// Marks all that the pending objects lead to, through fields and through dependent handles.
    fn mark_all_reachable(
        &mut self,
        memory: &Memory,
        dependents: &mut Vec<Handle>,
    ) -> Result<(), Corruption> {
        self.drain(memory)?;
        dependents.sort_unstable_by_key(|handle| handle.owner);
        loop {
            let of_live_owners: Vec<Handle> = dependents
                .extract_if(.., |handle| !self.is_unmarked(handle.owner))
                .collect();
            for handle in of_live_owners {
                self.reach(memory.pointer(handle.slot));
            }
            if self.pending.is_empty() {
                return Ok(());
            }
            // Looking each object up as it is scanned follows a chain of handles in one round, in
            // any order.
            while let Some(object) = self.pending.pop() {
                self.scan(memory, object)?;
                let owned =
                    &dependents[dependents.partition_point(|handle| handle.owner < object)..];
                for handle in owned.iter().take_while(|handle| handle.owner == object) {
                    self.reach(memory.pointer(handle.slot));
                }
            }
        }
    }

    #[inline(always)]
    fn scan(&mut self, memory: &Memory, object: Address) -> Result<(), Corruption> {
        if !object.is_aligned(8) || !self.starts.get(object) {
            return Err(Corruption::Reference(object));
        }
        let shapes = self.shapes;
        let (shape, length) = shapes.read(memory, object)?;
        if shape.element_size == 0 {
            self.mark_whole(object, shape.size(0))?;
            shape.each_slot(object, 0, |slot| self.reach(memory.pointer(slot)));
            Ok(())
        } else {
            self.scan_array(memory, object, shape, length)
        }
    }

    #[inline(never)]
    fn scan_array(
        &mut self,
        memory: &Memory,
        array: Address,
        shape: &Shape,
        length: u32,
    ) -> Result<(), Corruption> {
        self.mark_whole(array, shape.size(length))?;
        shape.each_slot(array, length, |slot| self.reach(memory.pointer(slot)));
        Ok(())
    }

    #[inline(always)]
    fn mark_whole(&mut self, object: Address, size: u64) -> Result<(), Corruption> {
        let piece = Extent::new(object - HEADER, object - HEADER + size);
        // Sliding finds every overlap of small objects, but a huge false length must not cost its
        // scan first.
        let is_checked = size > WORTH_CHECKING_SIZE || piece.end > self.map.small.end;
        if is_checked && self.overruns(piece) {
            return Err(Corruption::Size { object, size });
        }
        self.live.fill(piece);
        self.bytes += size;
        Ok(())
    }

    #[cold]
    fn overruns(&self, piece: Extent) -> bool {
        let beyond_start = Extent::new(piece.start + HEADER + 8, piece.end);
        piece.end > self.map.collected().end || self.starts.first_in(beyond_start).is_some()
    }
}

impl Heap {
    pub(super) fn mark(
        &mut self,
        memory: &mut Memory,
        generation: u8,
        roots: &[Root],
    ) -> Result<Marked, Corruption> {
        let mut marked = Marked {
            remembered: self.remembered_slots(memory, generation)?,
            ..Marked::default()
        };
        let hull = if generation == OLDEST {
            self.map.collected()
        } else {
            self.small.hull(generation)
        };
        // Until marking starts, an unmarked object is a condemned one.
        let is_condemned = |object: &Address| hull.contains(*object) && !self.live.get(*object);
        for root in roots {
            let pointer = memory.pointer(root.slot);
            let object = match root.kind {
                RootKind::Reference => Some(pointer),
                RootKind::Interior => self.object_around(memory, pointer),
            };
            if let Some(object) = object.filter(is_condemned) {
                marked.roots.push(CondemnedRoot {
                    slot: root.slot,
                    object,
                    offset: pointer - object,
                });
                if root.pins {
                    marked.pins.push(object);
                }
            }
        }
        let handles = self.handles.condemned(generation);
        let of_kind = |kinds: &'static [HandleKind]| {
            handles.iter().filter(|handle| kinds.contains(&handle.kind))
        };
        let targets = |kinds| of_kind(kinds).map(|handle| memory.pointer(handle.slot));
        marked
            .pins
            .extend(targets(&[HandleKind::Pinned]).filter(is_condemned));
        marked.pins.sort_unstable();
        marked.pins.dedup();

        let mut tracer = Tracer {
            shapes: &self.shapes,
            starts: &self.starts,
            live: &mut self.live,
            map: self.map,
            hull,
            pending: Vec::new(),
            bytes: 0,
        };
        for root in &marked.roots {
            tracer.reach(root.object);
        }
        for &slot in &marked.remembered {
            tracer.reach(memory.pointer(slot));
        }
        for &object in &marked.pins {
            tracer.reach(object);
        }
        for object in targets(&[HandleKind::Normal, HandleKind::Runtime]) {
            tracer.reach(object);
        }
        for object in self.held.roots(generation) {
            tracer.reach(object);
        }
        for object in self.finalization.queued_up_to(generation) {
            tracer.reach(object);
        }
        let mut dependents = of_kind(&[HandleKind::Dependent])
            .filter(|handle| !handle.owner.is_null())
            .copied()
            .collect();
        tracer.mark_all_reachable(memory, &mut dependents)?;

        for &handle in &handles {
            self.handles
                .before_finalization(memory, handle, |object| tracer.is_unmarked(object));
        }
        self.finalization
            .queue_dead(memory, &self.shapes, generation, |object| {
                tracer.is_unmarked(object)
            });
        for object in self.finalization.queued_up_to(generation) {
            tracer.reach(object);
        }
        tracer.mark_all_reachable(memory, &mut dependents)?;
        for &handle in &handles {
            self.handles
                .after_finalization(memory, handle, |object| tracer.is_unmarked(object));
        }
        marked.bytes = tracer.bytes;
        Ok(marked)
    }
}
