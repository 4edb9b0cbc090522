//! What an assembly's debug directory says of its PDB (the .NET additions to PE/COFF).

use object::pe::ImageDebugDirectory;
use object::{LittleEndian, pod};

use super::inflation::inflate;
use crate::assembly::format::{Container, Cursor, PDB_ID_SIZE, Reading, Slice, limits};
use crate::metadata::Damage;

// The types of entry.
const CODE_VIEW: u32 = 2;
const EMBEDDED_PDB: u32 = 17;
const PDB_CHECKSUM: u32 = 19;

/// The minor version of a CodeView entry whose PDB is portable.
const PORTABLE: u16 = 0x504D;
/// Compilers write up to five.
const MOST_ENTRIES: usize = 64;

#[derive(Default)]
pub struct DebugDirectory {
    /// The portable PDB that the compiler wrote.
    pub expected: Option<ExpectedPdb>,
    pub names_windows_pdb: bool,
    /// The PDB's SHA-256, taken with zeros for its id.
    pub checksum: Option<[u8; 32]>,
    embedded: Option<Slice>,
}

pub struct ExpectedPdb {
    pub id: [u8; PDB_ID_SIZE],
    /// Without its folders.
    pub file_name: String,
}

impl DebugDirectory {
    pub fn of(container: &Container) -> Reading<Self> {
        let mut directory = Self::default();
        let Some(table) = container.debug_directory()? else {
            return Ok(directory);
        };
        let size = size_of::<ImageDebugDirectory>();
        for index in 0..(table.length() / size).min(MOST_ENTRIES) {
            let bytes = table.read("an entry", index * size, size)?;
            let (entry, _) = pod::from_bytes(&bytes)
                .map_err(|()| Damage::new("the debug directory is not aligned".to_owned()))?;
            directory.add(container, entry)?;
        }
        Ok(directory)
    }

    fn add(&mut self, container: &Container, entry: &ImageDebugDirectory) -> Reading<()> {
        let data = || {
            let name = "an entry of the debug directory";
            let rest = container.at(name, entry.address_of_raw_data.get(LittleEndian))?;
            rest.part(name, 0, entry.size_of_data.get(LittleEndian) as usize)
        };
        match entry.typ.get(LittleEndian).0 {
            CODE_VIEW if entry.minor_version.get(LittleEndian) == PORTABLE => {
                let stamp = entry.time_date_stamp.get(LittleEndian);
                self.expected = Some(ExpectedPdb::read(&data()?, stamp)?);
            }
            CODE_VIEW => self.names_windows_pdb = true,
            EMBEDDED_PDB => self.embedded = Some(data()?),
            PDB_CHECKSUM => {
                let data = data()?;
                let bytes = data.read_up_to("the PDB's checksum", 0, limits::NAME_BYTES)?;
                if let Some(checksum) = bytes.strip_prefix(b"SHA256\0") {
                    self.checksum = checksum.try_into().ok();
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The bytes of the PDB that lies in the assembly itself.
    pub fn embedded_pdb(&self) -> Option<Reading<Vec<u8>>> {
        self.embedded.as_ref().map(unpack_pdb)
    }
}

fn unpack_pdb(data: &Slice) -> Reading<Vec<u8>> {
    let bytes = data.read("it", 0, data.length())?;
    let mut cursor = Cursor::new("it", &bytes);
    if cursor.array()? != *b"MPDB" {
        return Err(cursor.damage("does not start with `MPDB`"));
    }
    let size = cursor.u32()?;
    inflate("it", cursor.rest(), size, limits::PDB_BYTES)
}

impl ExpectedPdb {
    /// A PDB's id is the entry's GUID and then its time stamp.
    fn read(data: &Slice, stamp: u32) -> Reading<Self> {
        let name = "the entry that names the PDB";
        let bytes = data.read_up_to(name, 0, limits::NAME_BYTES)?;
        let mut cursor = Cursor::new(name, &bytes);
        if cursor.array()? != *b"RSDS" {
            return Err(cursor.damage("does not start with `RSDS`"));
        }
        let mut id = [0; PDB_ID_SIZE];
        let (id_guid, id_stamp) = id.split_at_mut(16);
        id_guid.copy_from_slice(cursor.bytes(16)?);
        id_stamp.copy_from_slice(&stamp.to_le_bytes());
        let _age = cursor.u32()?;
        let path = String::from_utf8_lossy(cursor.rest());
        let path = path.trim_end_matches('\0');
        // A colon would make it a path on another drive of Windows.
        let file_name = path.rsplit(['/', '\\', ':']).next().unwrap_or(path);
        Ok(Self {
            id,
            file_name: file_name.to_owned(),
        })
    }
}
