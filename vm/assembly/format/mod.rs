//! The layout of an assembly's bytes (ECMA-335 II.22, II.24 and II.25). A portable PDB has the same
//! streams and tables, with no PE file around them.

mod allowance;
mod columns;
mod container;
mod cursor;
mod file;
mod heaps;
pub mod limits;
mod memo;
mod root;
pub mod rows;
mod table_ids;
mod tables;

pub use allowance::Allowance;
pub use columns::{BlobIndex, StringIndex, Token};
pub use container::{Container, Refusal};
pub use cursor::Cursor;
pub use file::{FileBytes, Reading, Slice};
pub use memo::Memo;
pub use root::{PDB_ID_SIZE, Streams};
pub use table_ids::TableId;
