//! What a signature says that a listing must repeat, and that is no part of its meaning.

use std::hash::{Hash, Hasher};

/// Any two are equal and hash alike, so what holds one compares as if it did not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Remark<T>(pub T);

impl<T> PartialEq for Remark<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Remark<T> {}

impl<T> Hash for Remark<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
