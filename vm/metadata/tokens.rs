//! Metadata tokens, which number an assembly's classes, fields and methods (ECMA-335 III.1.9).

use std::fmt;

/// A table of ECMA-335 II.22, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    Class = 0x02,
    Field = 0x04,
    Method = 0x06,
}

/// A table and a row of it, which together name one declaration of an assembly. The default is the
/// nil token, which names none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MetadataToken {
    table: u8,
    /// Counts from 1. Text can declare more rows than fit in the 24 bits that a binary has.
    row: u32,
}

impl MetadataToken {
    /// The token of the row that has `index` rows before it.
    pub const fn new(table: Table, index: usize) -> Self {
        Self {
            table: table as u8,
            row: index as u32 + 1,
        }
    }

    /// How many rows come before this token's, or `None` if it does not belong to `table`.
    pub fn index_in(self, table: Table) -> Option<usize> {
        (self.table == table as u8).then(|| self.row as usize - 1)
    }
}

impl fmt::Debug for MetadataToken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "0x{:02X}{:06X}", self.table, self.row)
    }
}
