//! The words for each hazard: what happened, in order, and how to mend it.
//!
//! Nothing here decides that there is a hazard. The rules do, and then call the function that
//! describes their case.

mod bounds;
mod frees;
mod language;
mod leaks;
mod lifetimes;
mod pinned_locals;
mod races;
mod story;
mod unwritten;
mod uses;

pub use bounds::{
    AlignmentNeed, absent_field, invalid_ref, misaligned, out_of_bounds, wide_element, wrong_size,
};
pub use frees::{
    block_freed_twice, freed_handle_used, frozen_segment_freed, handle_freed_twice,
    middle_of_block_freed, no_block_freed, wrong_allocator,
};
pub use leaks::{leaked_blocks, leaked_pin};
pub(super) use lifetimes::owner_dies_early;
pub use lifetimes::{collected_delegate, missing_barrier};
pub use races::data_race;
pub use unwritten::{returned_buffer, returned_twice, unwritten_decision};
pub use uses::{frozen_write, hidden_reference, stale_byref, use_after_end};
