//! One read or write by the program.

use crate::memory::{Address, Extent};

#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub bytes: Extent,
    pub is_write: bool,
}

impl Access {
    pub fn read(start: Address, size: u64) -> Self {
        Self {
            bytes: Extent::sized(start, size),
            is_write: false,
        }
    }

    pub(super) fn verb(self) -> &'static str {
        if self.is_write { "write" } else { "read" }
    }
}
