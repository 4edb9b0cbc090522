//! Bounds the memory for what is made of a file, since any number of its rows may share one blob.

use std::sync::atomic::{AtomicU64, Ordering};

use super::file::Reading;
use super::limits;
use crate::metadata::Damage;

pub struct Allowance {
    spent: AtomicU64,
    most: u64,
}

impl Allowance {
    /// `expansion` is how many bytes may be made of each of the file's.
    pub fn for_file(length: usize, expansion: u64) -> Self {
        Self {
            spent: AtomicU64::new(0),
            most: limits::DECLARATION_BYTES + expansion * length as u64,
        }
    }

    /// Must be called before so many items are made.
    pub fn charge<T>(&self, count: usize) -> Reading<()> {
        let bytes = count as u64 * size_of::<T>() as u64;
        if self.spent.fetch_add(bytes, Ordering::Relaxed) + bytes > self.most {
            let mebibytes = self.most >> 20;
            let fault = format!("its declarations would take over {mebibytes} MiB");
            return Err(Damage::new(fault));
        }
        Ok(())
    }
}
