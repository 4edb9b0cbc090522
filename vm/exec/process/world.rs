//! What a program on the installed .NET has of the outside, beyond its console and its clock.

use indexmap::IndexMap;

pub struct World {
    pub environment: IndexMap<String, String>,
    /// Every random byte that the program gets comes from this.
    pub randomness: fastrand::Rng,
}

impl World {
    pub fn new(seed: u64) -> Self {
        Self {
            environment: IndexMap::new(),
            randomness: fastrand::Rng::with_seed(seed),
        }
    }
}
