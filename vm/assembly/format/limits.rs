//! What an assembly may hold. These are the limits of IL text where text has one.

pub const FILE_BYTES: u64 = 2 << 30;
pub const NAME_BYTES: usize = 4096;
/// Types in types, in one signature.
pub const TYPE_DEPTH: u32 = 128;
/// The types in one type, itself included.
pub const TYPE_PARTS: u32 = 4096;
/// Classes in classes.
pub const NESTING: usize = 64;

/// Any number of rows may share one name, signature or body, so a small file could stand for
/// declarations of any size. They may take this much memory, and `EXPANSION` times the file's size.
pub const DECLARATION_BYTES: u64 = 64 << 20;
pub const EXPANSION: u64 = 200;

pub const PDB_BYTES: usize = 256 << 20;
/// As `EXPANSION`, for what is made of a PDB.
pub const PDB_EXPANSION: u64 = 32;
/// An embedded PDB or source may unpack to this much, and `INFLATION` times its packed size.
pub const INFLATED_BYTES: usize = 16 << 20;
pub const INFLATION: usize = 64;
/// A larger source file is not shown.
pub const SOURCE_BYTES: usize = 16 << 20;
