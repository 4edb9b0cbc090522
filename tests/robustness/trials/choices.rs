//! Decisions drawn from bytes, so that a small change to the bytes is a small change to what is
//! made of them.

/// Once the bytes run out, every choice is the first.
pub struct Choices<'a> {
    unused: std::slice::Iter<'a, u8>,
}

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            unused: bytes.iter(),
        }
    }

    /// A number from zero up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        let byte_count = count.ilog2() as usize / 8 + 1;
        let mut number = 0;
        for &byte in self.unused.by_ref().take(byte_count) {
            number = number << 8 | usize::from(byte);
        }
        number % count
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    pub fn among<'i, T>(&mut self, items: &'i [T]) -> &'i T {
        &items[self.below(items.len())]
    }
}
