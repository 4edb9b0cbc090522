//! A vector as a value. Most instructions of 32 bytes treat it as two *halves* of 16.

use std::ops::Index;

use bytemuck::Zeroable;

use super::operand::{Lane, Operand, Shape};
use crate::memory::Window;

#[derive(Clone, Copy)]
pub struct Lanes<T: Lane, const HALVES: usize>([T::Half; HALVES]);

pub type V128<T> = Lanes<T, 1>;
pub type V256<T> = Lanes<T, 2>;

impl<T: Lane, const HALVES: usize> Lanes<T, HALVES> {
    pub const IN_HALF: usize = 16 / size_of::<T>();
    pub const COUNT: usize = HALVES * Self::IN_HALF;

    #[inline(always)]
    pub fn from_fn(lane_at: impl Fn(usize) -> T) -> Self {
        let mut halves = [T::Half::zeroed(); HALVES];
        let lanes: &mut [T] = bytemuck::must_cast_slice_mut(&mut halves);
        for (index, lane) in lanes.iter_mut().enumerate() {
            *lane = lane_at(index);
        }
        Self(halves)
    }

    /// `lane_at` gets the number of the half, and the lane's place in that.
    #[inline(always)]
    pub fn by_halves(lane_at: impl Fn(usize, usize) -> T) -> Self {
        Self::from_fn(|index| lane_at(index / Self::IN_HALF, index % Self::IN_HALF))
    }

    #[inline(always)]
    pub fn splat(lane: T) -> Self {
        Self::from_fn(|_| lane)
    }

    #[inline(always)]
    pub fn lanes(&self) -> &[T] {
        bytemuck::must_cast_slice(&self.0)
    }

    /// The place wraps round within the half.
    #[inline(always)]
    pub fn at(&self, half: usize, place: usize) -> T {
        self[half * Self::IN_HALF + place % Self::IN_HALF]
    }

    /// Zero beyond the end.
    #[inline(always)]
    pub fn or_zero(&self, index: usize) -> T {
        self.lanes().get(index).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub fn with(self, index: usize, lane: T) -> Self {
        Self::from_fn(|own| {
            if own == index % Self::COUNT {
                lane
            } else {
                self[own]
            }
        })
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(T) -> T) -> Self {
        Self::from_fn(|index| change(self[index]))
    }

    #[inline(always)]
    pub fn zip(self, other: Self, combine: impl Fn(T, T) -> T) -> Self {
        Self::from_fn(|index| combine(self[index], other[index]))
    }

    #[inline(always)]
    pub fn compare(self, other: Self, holds: impl Fn(T, T) -> bool) -> Self {
        self.zip(other, |left, right| T::mask(holds(left, right)))
    }

    #[inline(always)]
    pub fn any(self, other: Self, holds: impl Fn(T, T) -> bool) -> bool {
        (0..Self::COUNT).fold(false, |found, index| {
            found | holds(self[index], other[index])
        })
    }

    #[inline(always)]
    pub fn all(self, other: Self, holds: impl Fn(T, T) -> bool) -> bool {
        !self.any(other, |left, right| !holds(left, right))
    }

    /// In each half, what neighbours of this vector make, and then those of the other.
    #[inline(always)]
    pub fn pairwise(self, other: Self, combine: impl Fn(T, T) -> T) -> Self {
        Self::by_halves(|half, place| {
            let source = if 2 * place < Self::IN_HALF {
                self
            } else {
                other
            };
            combine(source.at(half, 2 * place), source.at(half, 2 * place + 1))
        })
    }

    /// As a tree, from neighbours up.
    #[inline(always)]
    pub fn reduce(self, combine: impl Fn(T, T) -> T) -> T {
        let mut partial = self;
        for _ in 0..Self::COUNT.ilog2() {
            let pair = |index: usize| 2 * index % Self::COUNT;
            partial =
                Self::from_fn(|index| combine(partial[pair(index)], partial[pair(index) + 1]));
        }
        partial[0]
    }

    #[inline(always)]
    pub fn top_bits(self) -> u32 {
        (0..Self::COUNT).fold(0, |bits, index| {
            bits | u32::from(self[index].has_top_bit()) << index
        })
    }
}

impl<T: Lane, const HALVES: usize> Index<usize> for Lanes<T, HALVES> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.lanes()[index]
    }
}

impl<T: Lane, const HALVES: usize> Operand for Lanes<T, HALVES> {
    const SHAPE: Shape = Shape {
        lane: T::SHAPE.lane,
        width: 16 * HALVES as u32,
    };

    #[inline(always)]
    fn read(from: Window) -> Self {
        Self(from.read())
    }

    #[inline(always)]
    fn write(self, to: Window) {
        to.write(self.0);
    }
}
