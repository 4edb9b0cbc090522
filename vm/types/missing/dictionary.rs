//! Finds a misspelt name among any number of names, by looking at only a few.
//!
//! A slip leaves the start or the end of a name as it was. So the name that was meant lies near the
//! misspelt one when all are sorted by their starts, or else by their ends.

use crate::metadata::Name;
use crate::spelling::{LONGEST_COMPARED, closest};

/// How many names are looked at to each side, in each of the two orders.
const REACH: usize = 16;

pub struct Dictionary {
    by_start: SortedNames,
    by_end: SortedNames,
}

impl Dictionary {
    pub fn new(names: impl IntoIterator<Item = Name>) -> Self {
        let is_comparable = |name: &Name| name.len() <= LONGEST_COMPARED;
        let names: Vec<Name> = names.into_iter().filter(is_comparable).collect();
        Self {
            by_start: SortedNames::new(&names, str::to_lowercase),
            by_end: SortedNames::new(&names, backwards),
        }
    }

    pub fn closest(&self, wanted: &str) -> Option<&str> {
        if wanted.len() > LONGEST_COMPARED {
            return None;
        }
        let near = self.by_start.around(wanted);
        closest(wanted, near.chain(self.by_end.around(wanted)))
    }
}

fn backwards(name: &str) -> String {
    name.to_lowercase().chars().rev().collect()
}

struct SortedNames {
    key_of: fn(&str) -> String,
    /// Each name after its key.
    entries: Vec<(String, Name)>,
}

impl SortedNames {
    fn new(names: &[Name], key_of: fn(&str) -> String) -> Self {
        let keyed = names.iter().map(|name| (key_of(name), name.clone()));
        let mut entries: Vec<_> = keyed.collect();
        entries.sort_unstable();
        entries.dedup();
        Self { key_of, entries }
    }

    /// The names near the place at which this one would stand.
    fn around<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let wanted = (self.key_of)(name);
        let place = self.entries.partition_point(|(key, _)| *key < wanted);
        let from = self.entries[place.saturating_sub(REACH)..].iter();
        from.take(2 * REACH).map(|(_, name)| &**name)
    }
}
