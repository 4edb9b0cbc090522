//! The parts of the heap as SOS lists them: the generations of small objects, and the other heaps.

use cilvm::{ObjectInfo, Region, Segment};

use crate::debug::error::{CommandError, CommandResult};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub title: &'static str,
    /// What `-gen` takes for it. The first is the one that listings show.
    names: &'static [&'static str],
    region: Region,
    generation: Option<u8>,
}

pub const AREAS: [Area; 6] = [
    Area {
        title: "generation 0",
        names: &["0", "gen0"],
        region: Region::Small,
        generation: Some(0),
    },
    Area {
        title: "generation 1",
        names: &["1", "gen1"],
        region: Region::Small,
        generation: Some(1),
    },
    Area {
        title: "generation 2",
        names: &["2", "gen2"],
        region: Region::Small,
        generation: Some(2),
    },
    Area {
        title: "frozen heap",
        names: &["frozen", "foh", "nongc"],
        region: Region::Frozen,
        generation: None,
    },
    Area {
        title: "large heap",
        names: &["loh", "large"],
        region: Region::Large,
        generation: Some(2),
    },
    Area {
        title: "pinned heap",
        names: &["poh", "pinned"],
        region: Region::Pinned,
        generation: Some(2),
    },
];

impl Area {
    pub fn called(name: &str) -> CommandResult<Self> {
        let lowercase = name.to_lowercase();
        let is_meant = |area: &Self| area.names.contains(&lowercase.as_str());
        AREAS.into_iter().find(is_meant).ok_or_else(|| {
            let names = AREAS.map(Self::name).join(", ");
            CommandError::new(format!("there is no generation `{name}`"))
                .with_help(format!("it is one of {names}"))
        })
    }

    pub fn of(object: &ObjectInfo) -> Option<Self> {
        AREAS.into_iter().find(|area| area.has_object(object))
    }

    pub fn of_segment(segment: &Segment) -> Option<Self> {
        AREAS.into_iter().find(|area| area.has_segment(segment))
    }

    /// Where an unused byte of a heap counts if it is in no segment. Generation 0 allocates there.
    pub fn of_unused(region: Region) -> Option<Self> {
        AREAS.into_iter().find(|area| area.region == region)
    }

    pub fn name(self) -> &'static str {
        self.names[0]
    }

    pub fn is_collected(self) -> bool {
        self.generation.is_some()
    }

    fn has_object(self, object: &ObjectInfo) -> bool {
        self.region == object.region && self.generation == object.generation
    }

    pub fn has_segment(self, segment: &Segment) -> bool {
        self.region == segment.region && self.generation == segment.generation
    }
}
