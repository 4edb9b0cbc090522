//! Decisions drawn from bytes, so that a small change to the bytes is a small change to what is
//! made of them.

/// Once the bytes run out, every choice is the first.
pub struct Choices<'a>(std::slice::Iter<'a, u8>);

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.iter())
    }

    pub fn below(&mut self, count: usize) -> usize {
        let bytes = self.0.by_ref().take(count.ilog2() as usize / 8 + 1);
        bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)) % count
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    pub fn among<'i, T>(&mut self, items: &'i [T]) -> &'i T {
        &items[self.below(items.len())]
    }
}
