//! The stream of tables: where each lies, and how its rows are read and found (ECMA-335 II.24.2.6).

use std::ops::Range;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::columns::{Column, Token};
use super::cursor::Cursor;
use super::file::{Reading, Slice};
use super::rows::{MOST_COLUMNS, Row, schema};
use super::table_ids::{TABLE_COUNT, TableId};
use crate::metadata::Damage;

/// The header's fixed part, a count for each table, and one more word.
const LONGEST_HEADER: usize = 24 + 4 * TABLE_COUNT + 4;
/// A token has 24 bits for its row.
const MOST_ROWS: u32 = 0xFF_FFFF;

// The header's flags.
const WIDE_STRINGS: u8 = 0x01;
const WIDE_GUIDS: u8 = 0x02;
const WIDE_BLOBS: u8 = 0x04;
const EXTRA_WORD: u8 = 0x40;

/// By the tables' numbers.
pub type RowCounts = [u32; TABLE_COUNT];

pub struct Tables {
    stream: Slice,
    /// By the tables' numbers.
    layouts: Vec<Layout>,
}

#[derive(Default)]
struct Layout {
    start: usize,
    rows: u32,
    row_size: usize,
    cells: [CellPlace; MOST_COLUMNS],
    is_sorted: bool,
    /// Of a table that is not sorted: each key with its row, in order.
    sorted_keys: OnceLock<Reading<Vec<(u32, u32)>>>,
}

/// Where a column is in each row.
#[derive(Clone, Copy, Default)]
struct CellPlace {
    offset: u8,
    /// It takes four bytes, and not two.
    is_wide: bool,
}

impl Tables {
    /// A PDB's columns also name rows of its assembly, which has `outside` of them.
    pub fn open(stream: Slice, outside: &RowCounts) -> Reading<Self> {
        let name = "the header of the tables";
        let bytes = stream.read_up_to(name, 0, LONGEST_HEADER)?;
        let mut header = Cursor::new(name, &bytes);
        let [.., flags, _] = header.array::<8>()?;
        let present = header.u64()?;
        let sorted = header.u64()?;
        let counts = read_row_counts(&mut header, present)?;
        if flags & EXTRA_WORD != 0 {
            header.u32()?;
        }

        let all_counts = std::array::from_fn(|number| counts[number].max(outside[number]));
        let mut end = bytes.len() - header.rest().len();
        let mut layouts = Vec::with_capacity(TABLE_COUNT);
        for (number, rows) in counts.into_iter().enumerate() {
            let mut layout = Layout::default();
            if rows > 0 {
                let Some(table) = TableId::from_number(number) else {
                    return Err(header.damage(format_args!("names the unknown table {number}")));
                };
                layout.start = end;
                layout.rows = rows;
                layout.place_columns(table, flags, &all_counts);
                layout.is_sorted = sorted >> number & 1 != 0;
                end = end.saturating_add(rows as usize * layout.row_size);
            }
            layouts.push(layout);
        }
        // All the rows are now known to be in the file, which bounds whatever is made for each.
        stream.part("the tables", 0, end)?;
        drop(bytes);
        Ok(Self { stream, layouts })
    }

    pub fn count(&self, table: TableId) -> u32 {
        self.layout(table).rows
    }

    /// The numbers of all the table's rows.
    pub fn all(&self, table: TableId) -> Range<u32> {
        1..self.count(table) + 1
    }

    pub fn row<R: Row>(&self, number: u32) -> Reading<R> {
        let token = Token::new(R::TABLE, number);
        let layout = self.layout(R::TABLE);
        if number == 0 || number > layout.rows {
            let rows = layout.rows;
            return Err(Damage::new(format!("{token} is named, which has {rows}")));
        }
        let start = layout.start_of(number);
        let bytes = self.stream.read("a row", start, layout.row_size)?;
        let mut places = layout.cells.iter();
        let row = R::decode(|| {
            let place = places.next().expect("no table has more columns");
            place.value_in(&bytes)
        });
        row.ok_or_else(|| Damage::new(format!("{token} names an unknown table")))
    }

    /// The numbers of the rows whose key is `owner`, in order.
    pub fn owned_by<R: Row>(&self, owner: Token) -> Reading<SmallVec<[u32; 4]>> {
        let layout = self.layout(R::TABLE);
        let mut found = SmallVec::new();
        if layout.rows == 0 {
            return Ok(found);
        }
        let schema = schema(R::TABLE);
        let column = schema.key.expect("the table is declared with a key");
        let Some(key) = schema.columns[column].cell_of(owner) else {
            return Ok(found);
        };
        if !layout.is_sorted {
            let keys = self.sorted_keys(layout, column)?;
            let later = &keys[keys.partition_point(|&(other, _)| other < key)..];
            let equal = later.iter().take_while(|&&(other, _)| other == key);
            found.extend(equal.map(|&(_, row)| row));
            return Ok(found);
        }
        let is_before = |row| Ok(self.cell(layout, row, column)? < key);
        let mut row = first_row_after(self.all(R::TABLE), is_before)?;
        while row <= layout.rows && self.cell(layout, row, column)? == key {
            found.push(row);
            row += 1;
        }
        Ok(found)
    }

    /// The first row whose key is `owner`.
    pub fn one_owned_by<R: Row>(&self, owner: Token) -> Reading<Option<R>> {
        let rows = self.owned_by::<R>(owner)?;
        rows.first().map(|&row| self.row(row)).transpose()
    }

    /// The run of rows that starts at the column `first` of the row `owner`.
    pub fn run<R: Row>(&self, owner: u32, first: fn(R) -> Token) -> Reading<Range<u32>> {
        let start = first(self.row(owner)?);
        let table_end = self.all(start.table).end;
        let mut end = table_end;
        if owner < self.count(R::TABLE) {
            end = first(self.row(owner + 1)?).row;
        }
        if start.row == 0 || start.row > end || end > table_end {
            return Err(Damage::new(format!(
                "{} lists the rows from {} to before {end} of the {:?} table, which has {}",
                Token::new(R::TABLE, owner),
                start.row,
                start.table,
                table_end - 1
            )));
        }
        Ok(start.row..end)
    }

    /// The row whose [`run`](Self::run) has `member`.
    pub fn owner_of<R: Row>(&self, member: Token, first: fn(R) -> Token) -> Reading<u32> {
        let is_before = |row| Ok(first(self.row(row)?).row <= member.row);
        let owner = first_row_after(self.all(R::TABLE), is_before)? - 1;
        if owner == 0 {
            return Err(Damage::new(format!("{member} has no owner")));
        }
        Ok(owner)
    }

    fn layout(&self, table: TableId) -> &Layout {
        &self.layouts[table as usize]
    }

    #[inline(always)]
    fn cell(&self, layout: &Layout, row: u32, column: usize) -> Reading<u32> {
        let start = layout.start_of(row);
        let bytes = self.stream.read("a row", start, layout.row_size)?;
        Ok(layout.cells[column].value_in(&bytes))
    }

    fn sorted_keys<'a>(&self, layout: &'a Layout, column: usize) -> Reading<&'a [(u32, u32)]> {
        let keys = layout.sorted_keys.get_or_init(|| {
            let mut keys = Vec::new();
            for row in 1..=layout.rows {
                keys.push((self.cell(layout, row, column)?, row));
            }
            keys.sort_unstable();
            Ok(keys)
        });
        keys.as_deref().map_err(Damage::clone)
    }
}

impl Layout {
    fn place_columns(&mut self, table: TableId, flags: u8, counts: &RowCounts) {
        for (place, &column) in self.cells.iter_mut().zip(schema(table).columns) {
            place.offset = self.row_size as u8;
            place.is_wide = is_wide(column, flags, counts);
            self.row_size += if place.is_wide { 4 } else { 2 };
        }
    }

    fn start_of(&self, row: u32) -> usize {
        self.start + (row as usize - 1) * self.row_size
    }
}

impl CellPlace {
    #[inline(always)]
    fn value_in(self, row: &[u8]) -> u32 {
        match row[self.offset.into()..] {
            [first, second, third, fourth, ..] if self.is_wide => {
                u32::from_le_bytes([first, second, third, fourth])
            }
            [low, high, ..] => u16::from_le_bytes([low, high]).into(),
            _ => unreachable!("a row has all of its columns"),
        }
    }
}

/// Reads a count for each table that has a bit in `present`.
pub fn read_row_counts(cursor: &mut Cursor, present: u64) -> Reading<RowCounts> {
    let mut counts = [0; TABLE_COUNT];
    for (number, count) in counts.iter_mut().enumerate() {
        if present >> number & 1 != 0 {
            *count = cursor.u32()?;
        }
        if *count > MOST_ROWS {
            return Err(cursor.damage(format_args!("gives table {number} {count} rows")));
        }
    }
    Ok(counts)
}

fn is_wide(column: Column, flags: u8, counts: &RowCounts) -> bool {
    match column {
        Column::U16 => false,
        Column::U32 => true,
        Column::String => flags & WIDE_STRINGS != 0,
        Column::Guid => flags & WIDE_GUIDS != 0,
        Column::Blob => flags & WIDE_BLOBS != 0,
        Column::Row(table) => counts[table as usize] >= 1 << 16,
        Column::Coded(tables) => {
            let too_many = 1 << (16 - Column::tag_bits(tables));
            let mut tables = tables.iter().flatten();
            tables.any(|&table| counts[table as usize] >= too_many)
        }
    }
}

/// A binary search for the first of the rows for which `is_before` does not hold.
fn first_row_after(mut rows: Range<u32>, is_before: impl Fn(u32) -> Reading<bool>) -> Reading<u32> {
    while !rows.is_empty() {
        let middle = rows.start.midpoint(rows.end);
        if is_before(middle)? {
            rows.start = middle + 1;
        } else {
            rows.end = middle;
        }
    }
    Ok(rows.start)
}
