//! Divides a run into parts that are judged by themselves, as the tests of one class are.

use sha1::{Digest, Sha1};

use super::Vm;

impl Vm {
    /// Begins a part of the run, such as one test among many [`call`](Self::call)s, and returns its
    /// number. A [leak](crate::Finding::episode) says in which part it was allocated.
    ///
    /// The [limits are renewed](Self::renew_limits), and the captured output is cleared. Randomness
    /// and the schedule start afresh from the seed and `name`, so they depend as little as they can
    /// on the parts before.
    pub fn begin_episode(&mut self, name: &str) -> u32 {
        self.renew_limits();
        let machine = &mut self.machine;
        machine.process.console.clear_captured();
        let digest = Sha1::digest(format!("{} {name}", machine.scheduler.seed));
        let seed = u64::from_le_bytes(std::array::from_fn(|index| digest[index]));
        machine.scheduler.restart_strategy(seed);
        #[cfg(feature = "installed")]
        machine.process.world.randomness.seed(seed);
        machine.checking.begin_episode()
    }

    /// Whether the latest episode has allocated something that is still there, and that would be
    /// reported as a leak if the program ended now.
    pub fn episode_may_leak(&self) -> bool {
        self.machine.checking.episode_may_leak()
    }
}
