//! Guesses where an indirect call goes, so that the processor need not wait for the loads that say.
//!
//! Nothing in the callee can start before its address is known, since its operands lie there. The
//! real target is still worked out and compared, so a guess decides only the speed.

use crate::lower::bytecode::INSTRUCTION_SIZE;

/// For how many calls a site that has changed its target guesses nothing. At a site that changes
/// all the time, the comparison would be one more branch to mispredict.
const PAUSE: u32 = 64;

/// By the low bits of a call's position. An even entry is a target, and an odd one counts down a
/// pause in steps of two.
pub struct Forecasts([u32; 1024]);

impl Default for Forecasts {
    fn default() -> Self {
        Self([1; _])
    }
}

impl Forecasts {
    /// Gives `target` back, which must be even. `site` is the address of the call's instruction.
    #[inline(always)]
    pub fn confirm(&mut self, site: usize, target: u32) -> u32 {
        let entry = &mut self.0[site / INSTRUCTION_SIZE as usize % self.0.len()];
        if *entry == target {
            // Volatile keeps the compiler from using `target`, which it knows to be the same.
            // SAFETY: the pointer comes from a reference.
            return unsafe { std::ptr::read_volatile(entry) };
        }
        if *entry & 1 == 0 {
            std::hint::cold_path();
            *entry = 2 * PAUSE + 1;
        } else if *entry == 1 {
            std::hint::cold_path();
            *entry = target;
        } else {
            *entry -= 2;
        }
        target
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_that_changes_its_target_guesses_again_after_a_pause() {
        let mut forecasts = Forecasts::default();
        assert_eq!(forecasts.confirm(0, 96), 96);
        assert_eq!(forecasts.0[0], 96);
        for _ in 0..=PAUSE {
            assert_eq!(forecasts.confirm(0, 128), 128);
            assert_eq!(forecasts.0[0] & 1, 1);
        }
        assert_eq!(forecasts.confirm(0, 128), 128);
        assert_eq!(forecasts.0[0], 128);
    }
}
