//! Which cases a run takes: those of `--filter` that are in its `--shard`.

use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};

use super::filter::Filter;
use super::record::Name;

#[derive(Clone, Copy)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (own, count) = text.split_once('/').unwrap_or_default();
        match (own.parse::<usize>(), count.parse()) {
            (Ok(own), Ok(count)) if (1..=count).contains(&own) => Ok(Self {
                index: own - 1,
                count,
            }),
            _ => Err("give a share and their number, from `1/4` to `4/4` for four"),
        }
    }
}

pub struct Selection<'a> {
    filter: Option<&'a Filter>,
    shard: Option<Shard>,
    has_matched: AtomicBool,
}

impl<'a> Selection<'a> {
    pub fn new(filter: Option<&'a Filter>, shard: Option<Shard>) -> Self {
        Self {
            filter,
            shard,
            has_matched: AtomicBool::new(false),
        }
    }

    pub fn may_take(&self, method: &Name) -> bool {
        self.filter.is_none_or(|filter| filter.may_match(method))
    }

    pub fn takes(&self, case: &Name, turn: usize) -> bool {
        self.filter.is_none_or(|filter| filter.matches(case)) && self.deals(turn)
    }

    /// For what the filter has taken. Cases are dealt to the shards in turn, by a number that
    /// depends on no option.
    pub fn deals(&self, turn: usize) -> bool {
        self.has_matched.store(true, Ordering::Relaxed);
        self.shard
            .is_none_or(|shard| turn % shard.count == shard.index)
    }

    /// A shard may be empty without that being a mistake.
    pub fn has_matched(&self) -> bool {
        self.has_matched.load(Ordering::Relaxed)
    }
}
