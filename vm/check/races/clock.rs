//! A vector clock whose copies share what they have in common, so that thousands of threads do not
//! need thousands of entries each.

use std::sync::Arc;

const CHUNK: usize = 64;

type Chunk = Option<Arc<[u64; CHUNK]>>;

/// One thread's entry in every clock. It goes to another thread long after the first has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane(pub usize);

/// For each lane, the latest time that is known to have passed there.
#[derive(Clone, Default)]
pub struct Clock(Arc<Vec<Chunk>>);

impl Clock {
    #[inline]
    pub fn time_of(&self, Lane(lane): Lane) -> u64 {
        match self.0.get(lane / CHUNK) {
            Some(Some(chunk)) => chunk[lane % CHUNK],
            _ => 0,
        }
    }

    pub fn raise(&mut self, lane: Lane, time: u64) {
        if self.time_of(lane) < time {
            let chunk = self.chunk_mut(lane.0 / CHUNK);
            Arc::make_mut(chunk.get_or_insert_with(|| Arc::new([0; CHUNK])))[lane.0 % CHUNK] = time;
        }
    }

    pub fn join(&mut self, other: &Self) {
        for (index, theirs) in other.0.iter().enumerate() {
            let Some(theirs) = theirs else { continue };
            let joined = match self.0.get(index) {
                Some(Some(ours)) if Arc::ptr_eq(ours, theirs) || covers(ours, theirs) => continue,
                Some(Some(ours)) if !covers(theirs, ours) => {
                    Arc::new(std::array::from_fn(|lane| ours[lane].max(theirs[lane])))
                }
                _ => theirs.clone(),
            };
            *self.chunk_mut(index) = Some(joined);
        }
    }

    fn chunk_mut(&mut self, index: usize) -> &mut Chunk {
        let chunks = Arc::make_mut(&mut self.0);
        if chunks.len() <= index {
            chunks.resize(index + 1, None);
        }
        &mut chunks[index]
    }
}

fn covers(later: &[u64; CHUNK], earlier: &[u64; CHUNK]) -> bool {
    later.iter().zip(earlier).all(|(one, other)| one >= other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_join_takes_the_later_of_each_lane_and_leaves_copies_alone() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut clocks = vec![(Clock::default(), vec![0; 300]); 4];
        for time in 1..2000 {
            let other = clocks[random.usize(..4)].clone();
            let (clock, model) = &mut clocks[random.usize(..4)];
            let lane = random.usize(..300);
            clock.raise(Lane(lane), time);
            model[lane] = time;
            if random.bool() {
                clock.join(&other.0);
                for (own, theirs) in model.iter_mut().zip(&other.1) {
                    *own = (*own).max(*theirs);
                }
            }
            for (clock, model) in &clocks {
                assert!((0..300).all(|lane| clock.time_of(Lane(lane)) == model[lane]));
            }
        }
    }
}
