//! Puts the page together: its markup, style and script, and the recording as data.

use std::time::Duration;

use super::data::{FindingData, HeapRegion, PageData, PictureData, PictureTable, embedded};
use super::encoding::Encoder;
use super::opening::most_telling;
use super::recorder::{PresentHeap, Recorder};
use super::timeline::{Picture, Timeline};
use super::wording::{MAX_NAME_LENGTH, abridged};
use crate::exec::Machine;
use crate::heap::{OLDEST, Reason};
use crate::inspect::{Diagnostic, Symbols};
use crate::memory::{Extent, Map};

const MARKUP: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const SCRIPT: &str = concat!(
    include_str!("page/data.js"),
    include_str!("page/blocks.js"),
    include_str!("page/groups.js"),
    include_str!("page/lookup.js"),
    include_str!("page/elements.js"),
    include_str!("page/labels.js"),
    include_str!("page/scale.js"),
    include_str!("page/faces.js"),
    include_str!("page/ribbons.js"),
    include_str!("page/strips.js"),
    include_str!("page/words.js"),
    include_str!("page/legend.js"),
    include_str!("page/details.js"),
    include_str!("page/source.js"),
    include_str!("page/frozen.js"),
    include_str!("page/timeline.js"),
    include_str!("page/choice.js"),
    include_str!("page/finder.js"),
    include_str!("page/main.js"),
);

/// With the rest of the page, this stays under 5 MB.
const MAX_DATA_BYTES: usize = 4_800_000;
const MAX_FINDING_BYTES: usize = 200_000;

/// How the run ended.
pub struct Ending<'a> {
    pub summary: String,
    pub findings: &'a [Diagnostic],
    /// How long the program ran.
    pub time: Duration,
}

pub fn page(machine: &Machine, recorder: &Recorder, ending: &Ending) -> String {
    let end = recorder.draw_present_heap(machine);
    let mut timeline = recorder.timeline.clone();
    let json = loop {
        let json = embedded(&page_data(machine, recorder, &timeline, &end, ending));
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
    end: &PresentHeap,
    ending: &Ending,
) -> PageData {
    let runtime = &machine.runtime;
    let collections = runtime.heap.collection_count(0);

    // The encoder gives its room to what comes first, and the literals matter more than the strings
    // in the pictures.
    let mut encoder = Encoder::new(machine);
    let findings = findings(&mut encoder, machine, ending.findings);
    encoder.frozen(&end.frozen);
    let mut pictures = PictureTable::default();
    for picture in &timeline.pictures {
        pictures.push(picture_data(&mut encoder, picture));
    }
    pictures.push(heap_at_end(&mut encoder, machine, end));

    PageData {
        program: abridged(Symbols::of(machine).program_name(), MAX_NAME_LENGTH),
        outcome: ending.summary.clone(),
        totals: recorder.tally.statistics(machine, ending.time).totals(),
        collections,
        stride: timeline.stride,
        regions: regions(runtime.memory.map),
        opening: most_telling(&timeline.pictures).unwrap_or(collections + 1),
        findings_omitted: ending.findings.len() - findings.len(),
        findings,
        pictures,
        shared: encoder.finish(),
    }
}

/// As many of the first as there is room for. The hazards among them come first, in the order in
/// which they were found.
fn findings(
    encoder: &mut Encoder,
    machine: &Machine,
    diagnostics: &[Diagnostic],
) -> Vec<FindingData> {
    let detections = machine.checking.detections();
    let mut findings = Vec::new();
    let mut bytes = 0;
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let subject = detections
            .get(index)
            .map(|detection| &detection.hazard)
            .filter(|hazard| diagnostic.code == Some(hazard.kind.name()))
            .and_then(|hazard| hazard.subject);
        let finding = encoder.finding(diagnostic, subject);
        bytes += embedded(&finding).len();
        if bytes > MAX_FINDING_BYTES {
            break;
        }
        findings.push(finding);
    }
    findings
}

fn heap_at_end(encoder: &mut Encoder, machine: &Machine, end: &PresentHeap) -> PictureData {
    let heap = &machine.runtime.heap;
    PictureData {
        number: heap.collection_count(0) + 1,
        generation: OLDEST,
        bytes_before: heap.bytes_in_use(),
        bytes_after: heap.bytes_in_use(),
        objects_pinned: end.pins.objects,
        gaps: end.pins.gaps,
        bytes_lost: end.pins.bytes_lost,
        listings: encoder.frozen(&end.frozen),
        segments_omitted: end.frozen.segments_omitted,
        first_block: encoder.blocks(&end.blocks),
        block_count: end.blocks.len(),
        ..PictureData::default()
    }
}

fn picture_data(encoder: &mut Encoder, picture: &Picture) -> PictureData {
    let record = &picture.record;
    let collection = &record.collection;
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
        place: record.site.and_then(|site| encoder.site(site)),
        bytes_before: collection.bytes_before,
        bytes_after: collection.bytes_after,
        bytes_moved: collection.bytes_moved,
        objects_moved: collection.objects_moved,
        objects_pinned: record.pins.objects,
        gaps: record.pins.gaps,
        bytes_lost: record.pins.bytes_lost,
        listings: encoder.frozen(&picture.frozen),
        segments_omitted: picture.frozen.segments_omitted,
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
