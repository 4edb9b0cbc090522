//! Puts the page together: its markup, style and script, and the recording as data.

use serde_json::{Value, json};

use super::Statistics;
use super::encoding::{Encoder, embedded};
use super::frozen::Listing;
use super::recorder::Recorder;
use super::timeline::{Picture, Timeline};
use super::wording::{NAME_LENGTH, plain};
use crate::exec::Machine;
use crate::heap::{OLDEST, Reason};
use crate::inspect::Diagnostic;

const MARKUP: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const SCRIPT: &str = concat!(
    include_str!("page/data.js"),
    include_str!("page/elements.js"),
    include_str!("page/strips.js"),
    include_str!("page/words.js"),
    include_str!("page/source.js"),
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
    let data = loop {
        let data = embedded(&data(machine, recorder, &timeline, ending));
        if data.len() <= MAX_DATA_BYTES || !timeline.shrink() {
            break data;
        }
    };
    // The data goes in last, so that nothing in it is taken for a placeholder.
    MARKUP
        .replacen("/*STYLE*/", STYLE, 1)
        .replacen("/*SCRIPT*/", SCRIPT, 1)
        .replacen("/*DATA*/", &data, 1)
}

fn data(machine: &Machine, recorder: &Recorder, timeline: &Timeline, ending: &Ending) -> Value {
    let heap = &machine.runtime.heap;
    let map = machine.runtime.memory.map;
    let mut encoder = Encoder::new(machine);

    let mut finding_bytes = 0;
    let findings = ending
        .findings
        .iter()
        .map(|diagnostic| encoder.finding(diagnostic));
    let findings: Vec<Value> = findings
        .take_while(|finding| {
            finding_bytes += embedded(finding).len();
            finding_bytes <= MAX_FINDING_BYTES
        })
        .collect();

    let frozen = encoder.listing(&Listing::of_own_segment(machine));
    let mut registered = recorder.registered.clone();
    registered.look(machine, heap.collection_count(0) + 1);
    let segments: Value = registered
        .listings
        .values()
        .map(|listing| encoder.listing(listing))
        .collect();

    let in_use = heap.bytes_in_use();
    let blocks = encoder.blocks(&recorder.present(machine));
    let end = json!([
        0,
        OLDEST,
        0,
        0,
        in_use,
        in_use,
        0,
        0,
        heap.frozen.own().size(),
        blocks
    ]);
    let pictures: Value = timeline
        .pictures
        .iter()
        .map(|each| picture(&mut encoder, each))
        .chain([end])
        .collect();

    let regions = [
        ("Small object heap", "Ordinary objects live here", map.small),
        ("Large object heap", "Objects of 85,000 bytes or more seldom move", map.large),
        ("Pinned object heap", "Objects allocated here never move", map.pinned),
    ]
    .map(|(name, note, extent)| json!({ "name": name, "note": note, "start": extent.start.0, "end": extent.end.0 }));
    let mut data = json!({
        "program": plain(&machine.process.name, NAME_LENGTH),
        "outcome": ending.summary,
        "totals": ending.statistics.rows(),
        "collections": heap.collection_count(0),
        "stride": timeline.stride,
        "regions": regions,
        "frozen": frozen,
        "segments": segments,
        "omitsSegments": registered.has_omitted,
        "findingsOmitted": ending.findings.len() - findings.len(),
        "findings": findings,
    });
    data["pictures"] = pictures;
    encoder.finish(&mut data);
    data
}

fn picture(encoder: &mut Encoder, picture: &Picture) -> Value {
    let Picture {
        collection,
        site,
        frozen_bytes,
        blocks,
    } = picture;
    let cause = match collection.reason {
        Reason::Requested => "The program asked for it",
        Reason::Allocation => "An allocation set it off",
        Reason::Limit => "The heap reached its limit",
        Reason::Stress => "--gc-stress forced it",
    };
    json!([
        collection.number,
        collection.generation,
        encoder.string(cause),
        encoder.site(*site),
        collection.bytes_before,
        collection.bytes_after,
        collection.bytes_moved,
        collection.bytes_lost_to_pins,
        frozen_bytes,
        encoder.blocks(blocks),
    ])
}
