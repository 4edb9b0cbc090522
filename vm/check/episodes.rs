//! Remembers in which part of the run each thing that can leak was allocated.

use rustc_hash::FxHashMap;

use super::checker::Checker;
use super::hazard::HazardKind;
use super::tag::Tag;

#[derive(Default)]
pub(super) struct Episodes {
    /// `None` in a run that is not divided.
    current: Option<u32>,
    /// Of the live native blocks and pinned handles.
    origins: FxHashMap<Tag, (u32, HazardKind)>,
    /// How many of those the current episode has allocated, by the leak that each would be.
    open: FxHashMap<HazardKind, usize>,
}

impl Episodes {
    pub fn allocated(&mut self, tag: Tag, leak: HazardKind) {
        if let Some(episode) = self.current {
            self.origins.insert(tag, (episode, leak));
            *self.open.entry(leak).or_default() += 1;
        }
    }

    pub fn freed(&mut self, tag: Tag) {
        if let Some((episode, leak)) = self.origins.remove(&tag)
            && Some(episode) == self.current
        {
            self.open.entry(leak).and_modify(|count| *count -= 1);
        }
    }

    pub fn current(&self) -> Option<u32> {
        self.current
    }

    pub fn of(&self, tag: Tag) -> Option<u32> {
        self.origins.get(&tag).map(|&(episode, _)| episode)
    }
}

impl Checker {
    pub fn begin_episode(&mut self) -> u32 {
        let episodes = &mut self.episodes;
        episodes.open.clear();
        *episodes
            .current
            .insert(episodes.current.map_or(0, |last| last + 1))
    }

    /// The kinds of leak that the current episode would have, if nothing more were freed.
    pub fn open_in_episode(&self) -> impl Iterator<Item = HazardKind> {
        let open = self.episodes.open.iter();
        open.filter(|&(_, &count)| count > 0).map(|(&kind, _)| kind)
    }
}
