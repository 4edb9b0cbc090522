//! Keeps what has been made of a file's rows, for when it is asked for again.

use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::file::Reading;

pub struct Memo<Key, Made>(Mutex<FxHashMap<Key, Reading<Made>>>);

impl<Key, Made> Default for Memo<Key, Made> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key: Eq + Hash, Made: Clone> Memo<Key, Made> {
    /// `read` must not ask this same memo, which is locked meanwhile.
    pub fn get_or_read(&self, key: Key, read: impl FnOnce() -> Reading<Made>) -> Reading<Made> {
        let mut made = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry(key).or_insert_with(read).clone()
    }
}
