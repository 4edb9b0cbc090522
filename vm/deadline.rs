//! Lets long work notice that the program's time is up, without reading the clock at each step.

use std::time::Instant;

const STEPS_BETWEEN_LOOKS: u32 = 4096;

/// Work that is cut short gives a wrong result, so whoever set the deadline must look at the clock
/// again before using the result.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deadline {
    /// `None` if there is no limit.
    end: Option<Instant>,
    steps: u32,
    is_late: bool,
}

impl Deadline {
    pub fn until(end: Option<Instant>) -> Self {
        Self {
            end,
            ..Self::default()
        }
    }

    /// Counts a short step, and returns whether there is time for it.
    #[inline]
    pub fn goes_on(&mut self) -> bool {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(STEPS_BETWEEN_LOOKS) {
            self.has_time()
        } else {
            !self.is_late
        }
    }

    /// Looks at the clock now.
    pub fn has_time(&mut self) -> bool {
        self.is_late = self.end.is_some_and(|end| Instant::now() >= end);
        !self.is_late
    }

    /// Whether the last look found the time up.
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    /// The items, for as long as there is time.
    pub fn over<I: Iterator>(&mut self, items: I) -> impl Iterator<Item = I::Item> {
        items.take_while(|_| self.goes_on())
    }
}
