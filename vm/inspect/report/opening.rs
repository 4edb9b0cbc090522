//! Which picture the page opens on.

use std::cmp::Reverse;

use super::timeline::Picture;

/// The number of the first collection among those that have the most to show. `None` if no
/// collection freed, moved or pinned anything.
pub fn most_telling(pictures: &[Picture]) -> Option<u64> {
    let picture = pictures
        .iter()
        .min_by_key(|picture| Reverse(Sights::of(picture)))?;
    let has_any = Sights::of(picture) > Sights::default();
    has_any.then_some(picture.record.collection.number)
}

/// What a collection has to show, with what tells most first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sights {
    /// One object moves while another is held still.
    contrast: bool,
    /// An object moves that the reader knows by name.
    named_move: bool,
    gap: bool,
    any_move: bool,
    pin: bool,
    garbage: bool,
}

impl Sights {
    fn of(picture: &Picture) -> Self {
        let record = &picture.record;
        let any_move = record.collection.objects_moved > 0;
        // The pins of a generation that is left alone hold nothing back.
        let pin = record.collection.objects_pinned > 0;
        let named_move = picture
            .blocks
            .iter()
            .filter(|block| block.counts.moved > 0)
            .filter_map(|block| block.details.as_ref())
            .any(|details| details.name.is_some());
        Self {
            contrast: any_move && pin,
            named_move,
            gap: pin && record.pins.gaps > 0,
            any_move,
            pin,
            garbage: record.bytes_freed() > 0,
        }
    }
}
