//! The masks of what an operation on vectors gives. Operands and result lie in a frame.

use super::derivation::derive_lanes;
use crate::check::checker::Checker;
use crate::memory::{Address, Extent, Memory};
use crate::vectors::{self, KernelId};

/// A number among them has no bytes.
fn vectors_of(kernel: KernelId, operands: [Address; 3]) -> [Extent; 3] {
    let shapes = vectors::shapes_of(kernel);
    std::array::from_fn(|index| {
        let width = shapes.get(index + 1).map_or(0, |shape| shape.width);
        Extent::sized(operands[index], width.into())
    })
}

fn result_of(kernel: KernelId, result: Address) -> Extent {
    let shape = vectors::shapes_of(kernel).first();
    Extent::sized(result, shape.map_or(0, |shape| shape.width.into()))
}

impl Checker {
    /// If every operand is written, makes a vector result so too, and says whether it is one.
    #[inline(never)]
    pub fn settle_lanes(
        &mut self,
        kernel: KernelId,
        result: Address,
        first: Address,
        second: Address,
        third: Address,
    ) -> Option<bool> {
        let pages = &self.unwritten.pages;
        let is_written = |vector: Extent| {
            pages.are_plainly_written(vector.start, vector.size())
                || pages.first_unwritten(vector).is_none()
        };
        if !vectors_of(kernel, [first, second, third])
            .into_iter()
            .all(is_written)
        {
            return None;
        }
        let result = result_of(kernel, result);
        self.clear_frames(result);
        Some(!result.is_empty())
    }

    /// Gives a vector result its masks, or else returns that of the number.
    pub fn derive_lanes(
        &mut self,
        memory: &Memory,
        kernel: KernelId,
        result: Address,
        operands: [Address; 3],
    ) -> Option<u64> {
        let pages = &mut self.unwritten.pages;
        let vectors = vectors_of(kernel, operands);
        let masks = vectors.map(|vector| {
            std::array::from_fn(|at| {
                let byte = vector.start + at as u64;
                if vector.contains(byte) {
                    pages.read(byte, 1) as u8
                } else {
                    0
                }
            })
        });
        if let Some(first) = vectors.into_iter().find_map(|it| pages.first_unwritten(it)) {
            self.thread.bits.origin = pages.origin_at(first);
        }
        let derived = derive_lanes(kernel, operands.map(|start| memory.get(start)), masks);
        let result = result_of(kernel, result);
        for (offset, mask) in (0..result.size()).zip(derived) {
            pages.fill(
                Extent::sized(result.start + offset, 1),
                mask,
                self.thread.bits.origin,
            );
        }
        result
            .is_empty()
            .then(|| bytemuck::pod_read_unaligned(&derived[..8]))
    }
}
