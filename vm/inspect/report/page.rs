//! Puts the page together: its markup, style and script, and the recording as data.

use super::data::{
    FindingData, HeapAtEnd, HeapRegion, PageData, PictureData, PictureTable, RegisteredSegment,
    embedded,
};
use super::encoding::Encoder;
use super::frozen::{FrozenListing, SeenSegments};
use super::recorder::Recorder;
use super::statistics::Statistics;
use super::timeline::{Picture, Timeline};
use super::wording::{MAX_NAME_LENGTH, shortened};
use crate::exec::Machine;
use crate::heap::Reason;
use crate::inspect::{Diagnostic, Symbols};
use crate::memory::{Extent, Map};

const MARKUP: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const SCRIPT: &str = concat!(
    include_str!("page/data.js"),
    include_str!("page/elements.js"),
    include_str!("page/scale.js"),
    include_str!("page/strips.js"),
    include_str!("page/words.js"),
    include_str!("page/source.js"),
    include_str!("page/frozen.js"),
    include_str!("page/timeline.js"),
    include_str!("page/main.js"),
);

/// With the rest of the page, this stays under 5 MB.
const MAX_DATA_BYTES: usize = 4_800_000;
const MAX_FINDING_BYTES: usize = 200_000;

/// How the run ended.
pub struct Ending<'a> {
    pub summary: String,
    pub findings: &'a [Diagnostic],
    pub statistics: Statistics,
}

pub fn page(machine: &Machine, recorder: &Recorder, ending: &Ending) -> String {
    let mut timeline = recorder.timeline.clone();
    let json = loop {
        let json = embedded(&page_data(machine, recorder, &timeline, ending));
        if json.len() <= MAX_DATA_BYTES || !timeline.can_shrink() {
            break json;
        }
        timeline.shrink();
    };
    // The data goes in last, so that nothing in it is taken for a placeholder.
    MARKUP
        .replacen("/*STYLE*/", STYLE, 1)
        .replacen("/*SCRIPT*/", SCRIPT, 1)
        .replacen("/*DATA*/", &json, 1)
}

fn page_data(
    machine: &Machine,
    recorder: &Recorder,
    timeline: &Timeline,
    ending: &Ending,
) -> PageData {
    let runtime = &machine.runtime;
    let collections = runtime.heap.collection_count(0);
    let mut seen_segments = recorder.segments.clone();
    seen_segments.look(machine, collections + 1);

    // The encoder gives its room to what comes first, so these are in order of importance.
    let mut encoder = Encoder::new(machine);
    let findings = findings(&mut encoder, ending.findings);
    let frozen = encoder.frozen(&FrozenListing::of_own_segment(runtime));
    let segments = segments(&mut encoder, &seen_segments);
    let end = heap_at_end(&mut encoder, machine, recorder);
    let mut pictures = PictureTable::default();
    for picture in &timeline.pictures {
        pictures.push(picture_data(&mut encoder, picture));
    }

    PageData {
        program: shortened(Symbols::of(machine).program_name(), MAX_NAME_LENGTH),
        outcome: ending.summary.clone(),
        totals: ending.statistics.totals(),
        collections,
        stride: timeline.stride,
        regions: regions(runtime.memory.map),
        frozen,
        segments,
        omits_segments: seen_segments.has_omitted,
        findings_omitted: ending.findings.len() - findings.len(),
        findings,
        pictures,
        end,
        shared: encoder.finish(),
    }
}

/// As many of the first as there is room for.
fn findings(encoder: &mut Encoder, diagnostics: &[Diagnostic]) -> Vec<FindingData> {
    let mut findings = Vec::new();
    let mut bytes = 0;
    for diagnostic in diagnostics {
        let finding = encoder.finding(diagnostic);
        bytes += embedded(&finding).len();
        if bytes > MAX_FINDING_BYTES {
            break;
        }
        findings.push(finding);
    }
    findings
}

fn segments(encoder: &mut Encoder, seen: &SeenSegments) -> Vec<RegisteredSegment> {
    let mut segments = Vec::new();
    for segment in seen.by_handle.values() {
        segments.push(RegisteredSegment {
            first_seen: segment.first_seen,
            last_seen: segment.last_seen,
            contents: encoder.frozen(&segment.listing),
        });
    }
    segments
}

fn heap_at_end(encoder: &mut Encoder, machine: &Machine, recorder: &Recorder) -> HeapAtEnd {
    let heap = &machine.runtime.heap;
    let blocks = recorder.draw_present_heap(machine);
    HeapAtEnd {
        bytes_in_use: heap.bytes_in_use(),
        frozen_bytes: heap.frozen.own().size(),
        first_block: encoder.blocks(&blocks),
        block_count: blocks.len(),
    }
}

fn picture_data(encoder: &mut Encoder, picture: &Picture) -> PictureData {
    let collection = &picture.collection;
    let cause = match collection.reason {
        Reason::Requested => "The program asked for it",
        Reason::Allocation => "An allocation set it off",
        Reason::Limit => "The heap reached its limit",
        Reason::Stress => "--gc-stress forced it",
    };
    PictureData {
        number: collection.number,
        generation: collection.generation,
        cause: encoder.string(cause),
        place: picture.site.and_then(|site| encoder.site(site)),
        bytes_before: collection.bytes_before,
        bytes_after: collection.bytes_after,
        bytes_moved: collection.bytes_moved,
        bytes_lost: collection.bytes_lost_to_pins,
        frozen_bytes: picture.frozen_bytes,
        first_block: encoder.blocks(&picture.blocks),
        block_count: picture.blocks.len(),
    }
}

fn regions(map: Map) -> [HeapRegion; 3] {
    let region = |extent: Extent, name, note| HeapRegion {
        name,
        note,
        start: extent.start.0,
        end: extent.end.0,
    };
    [
        region(map.small, "Small object heap", "Ordinary objects live here"),
        region(
            map.large,
            "Large object heap",
            "Objects of 85,000 bytes or more seldom move",
        ),
        region(
            map.pinned,
            "Pinned object heap",
            "Objects allocated here never move",
        ),
    ]
}
