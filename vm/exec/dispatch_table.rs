//! The table that virtual calls, casts and other questions about an object's type all read.
//!
//! It has a row for each `Selector` and a column for each method table, and is filled on first use.
//! The interpreter reads the cells directly, so each is a plain number, and zero means not known.

use super::pc::Pc;
use crate::lower::bytecode::TableNumber;
use crate::memory::{Address, BASE};
use crate::runtime::SelectorId;

/// The cells of a row that tests types.
pub const REFUSED: u32 = 1;
pub const ACCEPTED: u32 = 2;

pub const UNKNOWN: u32 = 0;

/// What a row says of one type. Each constructor encodes one sort of answer, never as zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer(u32);

impl Answer {
    pub fn verdict(is_accepted: bool) -> Self {
        Self(if is_accepted { ACCEPTED } else { REFUSED })
    }

    pub fn is_accepted(self) -> bool {
        self.0 == ACCEPTED
    }

    /// The number that a `TypeFact` gives.
    pub fn fact(number: u32) -> Self {
        Self(number + 1)
    }

    /// Where a virtual call goes. Lowered code comes after the prelude.
    pub fn entry(entry: Pc) -> Self {
        Self(entry.0)
    }

    /// The frozen heap, where `Type` objects lie, is within 4 GiB of `BASE`.
    pub fn frozen_object(object: Address) -> Self {
        Self((object - BASE) as u32)
    }

    /// Another row to ask. Row zero, which gives these answers, is never one of them.
    pub fn row(row: SelectorId) -> Self {
        Self(row.0)
    }

    pub fn as_row(self) -> SelectorId {
        SelectorId(self.0)
    }
}

#[derive(Default)]
pub struct DispatchTable {
    rows: Vec<Vec<u32>>,
}

impl DispatchTable {
    /// By selector, then by method table.
    #[inline]
    pub fn rows(&self) -> &[Vec<u32>] {
        &self.rows
    }

    pub fn get(&self, row: SelectorId, column: TableNumber) -> Option<Answer> {
        let cell = *self.rows.get(row.0 as usize)?.get(column.0 as usize)?;
        (cell != UNKNOWN).then_some(Answer(cell))
    }

    /// Returns by how many cells the row has grown.
    pub fn set(&mut self, row: SelectorId, column: TableNumber, answer: Answer) -> usize {
        debug_assert_ne!(answer.0, UNKNOWN);
        let row = row.0 as usize;
        let column = column.0 as usize;
        if self.rows.len() <= row {
            self.rows.resize(row + 1, Vec::new());
        }
        let cells = &mut self.rows[row];
        let growth = (column + 1).saturating_sub(cells.len());
        cells.resize(cells.len() + growth, UNKNOWN);
        cells[column] = answer.0;
        growth
    }

    pub fn clear(&mut self) {
        self.rows.clear();
    }
}
