//! The guest's address space: one reserved range, its regions, and checked access to it.
//!
//! Every address inside the range can be read and written, so being inside is the only check that
//! the host's safety needs. What is read from there is never trusted.

mod address;
mod free_list;
mod map;
mod native;
#[allow(unsafe_code, reason = "it makes system calls")]
mod pages;
#[allow(unsafe_code, reason = "it uses an instruction of one processor")]
mod prefetch;
#[allow(unsafe_code, reason = "it follows raw pointers")]
mod raw;
mod space;
#[allow(unsafe_code, reason = "it makes slices of raw pages")]
mod table;
#[allow(unsafe_code, reason = "it follows raw pointers")]
mod window;

pub use address::{Address, Extent};
pub use free_list::FreeList;
pub use map::{BASE, FUNCTIONS, MAX_FRAME, METHOD_TABLES, Map, NEAR, USUAL_FRAME};
pub use native::{Allocator, BlockRequest, NativeBlocks};
pub use raw::{load, reference, store};
pub use space::{BadAddress, Memory};
pub use table::{ReserveError, Table, require_spare_room};
pub use window::Window;
