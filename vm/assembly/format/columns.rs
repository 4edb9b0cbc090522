//! What a column of a table holds: a number, an index into a heap, or a row of some table.

use std::fmt;

use super::table_ids::TableId;

/// A row of a table. Rows count from 1, and row 0 means none.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token {
    pub table: TableId,
    pub row: u32,
}

impl Token {
    pub fn new(table: TableId, row: u32) -> Self {
        Self { table, row }
    }

    /// From the four bytes that IL has. `None` if the first names no table.
    pub fn from_bits(bits: u32) -> Option<Self> {
        let table = TableId::from_number((bits >> 24) as usize)?;
        Some(Self::new(table, bits & 0xFF_FFFF))
    }

    /// `None` if it names no row.
    pub fn present(self) -> Option<Self> {
        (self.row != 0).then_some(self)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {} of the {:?} table", self.row, self.table)
    }
}

/// The default is that of the empty string.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct StringIndex(pub u32);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BlobIndex(pub u32);

#[derive(Clone, Copy)]
pub enum Column {
    U16,
    U32,
    String,
    Blob,
    Guid,
    Row(TableId),
    /// A row of one of these tables, whose position among them is in the low bits. No table has the
    /// positions that are `None` (ECMA-335 II.24.2.6).
    Coded(&'static [Option<TableId>]),
}

impl Column {
    pub fn tag_bits(tables: &[Option<TableId>]) -> u32 {
        tables.len().next_power_of_two().trailing_zeros()
    }

    /// `None` if the column holds no rows, or the tag stands for no table.
    #[inline]
    pub fn token_of(self, cell: u32) -> Option<Token> {
        match self {
            Self::Row(table) => Some(Token::new(table, cell)),
            Self::Coded(tables) => {
                let bits = Self::tag_bits(tables);
                let tag = cell & ((1 << bits) - 1);
                Some(Token::new((*tables.get(tag as usize)?)?, cell >> bits))
            }
            _ => None,
        }
    }

    /// What the column would hold for the token. `None` if it cannot hold that.
    #[inline]
    pub fn cell_of(self, token: Token) -> Option<u32> {
        match self {
            Self::Row(table) => (table == token.table).then_some(token.row),
            Self::Coded(tables) => {
                let tag = tables.iter().position(|&own| own == Some(token.table))?;
                Some(token.row << Self::tag_bits(tables) | tag as u32)
            }
            _ => None,
        }
    }
}

/// The type that a row's field has.
pub trait FromCell: Sized {
    fn from_cell(column: Column, cell: u32) -> Option<Self>;
}

impl FromCell for u32 {
    fn from_cell(_: Column, cell: u32) -> Option<Self> {
        Some(cell)
    }
}

impl FromCell for StringIndex {
    fn from_cell(_: Column, cell: u32) -> Option<Self> {
        Some(Self(cell))
    }
}

impl FromCell for BlobIndex {
    fn from_cell(_: Column, cell: u32) -> Option<Self> {
        Some(Self(cell))
    }
}

impl FromCell for Token {
    #[inline]
    fn from_cell(column: Column, cell: u32) -> Option<Self> {
        column.token_of(cell)
    }
}
