//! The words for each hazard: what happened, in order, and how to mend it.
//!
//! Nothing here decides that there is a hazard. The rules do, and then call the function that
//! describes their case.

mod frees;
mod language;
mod leaks;
mod pinned_locals;
mod races;
mod story;
mod uses;

pub use frees::{
    block_freed_twice, freed_handle_used, frozen_segment_freed, handle_freed_twice,
    middle_of_block_freed, no_block_freed, wrong_allocator,
};
pub use leaks::{leaked_blocks, leaked_pin};
pub use races::data_race;
pub use uses::{
    frozen_write, hidden_reference, out_of_bounds, stale_byref, use_after_end, wide_element,
};
