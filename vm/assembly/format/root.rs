//! The metadata's root, which says where its streams lie (ECMA-335 II.24.2.1).

use super::cursor::Cursor;
use super::file::{Reading, Slice};
use super::heaps::Heaps;
use super::table_ids::TABLE_COUNT;
use super::tables::{RowCounts, Tables, read_row_counts};

const SIGNATURE: &[u8] = b"BSJB";
/// Compilers fit the root in a tenth of this.
const ROOT_SIZE: usize = 2 << 10;
pub const PDB_ID_SIZE: usize = 20;
/// The id, the entry point, the tables that the assembly has, and a count for each.
const LONGEST_PDB_STREAM: usize = PDB_ID_SIZE + 4 + 8 + 4 * TABLE_COUNT;

pub struct Streams {
    pub tables: Tables,
    pub heaps: Heaps,
    /// Where in the file a PDB's id lies, all of it. An assembly has none.
    pub pdb_id_start: Option<usize>,
}

impl Streams {
    pub fn open(metadata: &Slice) -> Reading<Self> {
        let name = "the metadata's root";
        let bytes = metadata.read_up_to(name, 0, ROOT_SIZE)?;
        let mut root = Cursor::new(name, &bytes);
        if root.bytes(SIGNATURE.len())? != SIGNATURE {
            return Err(root.damage("does not start with `BSJB`"));
        }
        let _version_and_reserved = root.u64()?;
        let version_length = root.u32()?;
        root.bytes(version_length as usize)?;
        let _flags = root.u16()?;

        let missing = |name| metadata.part(name, 0, 0);
        let mut tables = missing("the #~ stream")?;
        let mut pdb = missing("the #Pdb stream")?;
        let mut heaps = Heaps {
            strings: missing("the #Strings stream")?,
            blobs: missing("the #Blob stream")?,
            literals: missing("the #US stream")?,
            guids: missing("the #GUID stream")?,
        };
        for _ in 0..root.u16()? {
            let start = root.u32()? as usize;
            let length = root.u32()? as usize;
            let stream = match stream_name(&mut root)? {
                b"#~" | b"#-" => &mut tables,
                b"#Strings" => &mut heaps.strings,
                b"#Blob" => &mut heaps.blobs,
                b"#US" => &mut heaps.literals,
                b"#GUID" => &mut heaps.guids,
                b"#Pdb" => &mut pdb,
                _ => continue,
            };
            *stream = metadata.part(stream.name(), start, length)?;
        }
        let is_pdb = pdb.length() > 0;
        let outside = if is_pdb {
            rows_of_assembly(&pdb)?
        } else {
            [0; TABLE_COUNT]
        };
        Ok(Self {
            tables: Tables::open(tables, &outside)?,
            heaps,
            pdb_id_start: is_pdb.then_some(pdb.start()),
        })
    }
}

/// The sizes of the assembly's tables, on which the widths of a PDB's columns depend.
fn rows_of_assembly(pdb_stream: &Slice) -> Reading<RowCounts> {
    let bytes = pdb_stream.read_up_to(pdb_stream.name(), 0, LONGEST_PDB_STREAM)?;
    let mut cursor = Cursor::new(pdb_stream.name(), &bytes);
    let _id = cursor.bytes(PDB_ID_SIZE)?;
    let _entry_point = cursor.u32()?;
    let present = cursor.u64()?;
    read_row_counts(&mut cursor, present)
}

/// It ends with a zero byte, and is padded to a multiple of four.
fn stream_name<'a>(root: &mut Cursor<'a>) -> Reading<&'a [u8]> {
    let length = memchr::memchr(0, root.rest()).unwrap_or(root.rest().len());
    let padded = root.bytes((length + 1).next_multiple_of(4))?;
    Ok(&padded[..length])
}
