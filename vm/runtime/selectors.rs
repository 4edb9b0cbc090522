//! The questions that code asks about an object's type. Each has a row in the dispatch table.

use std::ops::Index;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::types::{MethodId, TypeId};

/// A question about an object's type. The dispatch table keeps zero for "not yet asked", so an
/// answer that could be zero is stored plus one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selector {
    /// Which row tests the values that may be stored in this array?
    ElementRows,
    /// Where does a virtual call of the method go?
    Virtual(MethodId),
    /// May it be used as this type?
    Cast(TypeId),
    /// Is it a box that `unbox` accepts for this type?
    Unbox(TypeId),
    /// Is it an array of exactly these elements?
    ArrayOf(TypeId),
    /// What is the array's rank?
    Rank,
    /// Has the array one dimension, which starts at zero?
    IsVector,
    /// How large is each of the array's elements?
    ElementSize,
    /// How many bytes decide whether two of this struct are equal?
    ComparedSize,
    /// How far from `BASE` is its `Type`? The frozen heap is within the first 4 GiB.
    TypeObject,
}

/// A selector's row in the dispatch table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SelectorId(pub u32);

impl SelectorId {
    /// That of [`Selector::ElementRows`], which stores into arrays use without an operand for it.
    pub const ELEMENT_ROWS: Self = Self(0);
}

pub struct Selectors(IndexSet<Selector, FxBuildHasher>);

impl Default for Selectors {
    fn default() -> Self {
        let mut selectors = Self(IndexSet::default());
        let first = selectors.add(Selector::ElementRows);
        debug_assert_eq!(first, SelectorId::ELEMENT_ROWS);
        selectors
    }
}

impl Selectors {
    /// Gives the selector a row, unless it has one.
    pub fn add(&mut self, selector: Selector) -> SelectorId {
        let (index, _) = self.0.insert_full(selector);
        SelectorId(index as u32)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl Index<SelectorId> for Selectors {
    type Output = Selector;

    fn index(&self, id: SelectorId) -> &Selector {
        &self.0[id.0 as usize]
    }
}
