//! The commands that say how large the parts of the heap, and of the address space, are.

use std::ops::Range;

use cilvm::{Address, MemoryArea, MemoryPurpose, Region, Segment};

use super::areas::{AREAS, Area};
use super::flags::{Arguments, Flag};
use super::gaps::gaps;
use super::listing::Item;
use super::selection::{Liveness, address_range};
use crate::debug::error::CommandResult;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::Table;
use crate::debug::session::Session;

pub const EEHEAP: &[Flag] = &[
    Flag::new("-gc", "Only the segments"),
    Flag::new(
        "-loader",
        "Only the method tables, function pointers and statics",
    ),
];

pub const GCHEAPSTAT: &[Flag] = &[Flag::new(
    "-inclUnrooted -iu -unreachable",
    "Count the objects that no root leads to",
)];

pub const MADDRESS: &[Flag] = &[
    Flag::new(
        "-orderBySize",
        "Put the part with the most bytes in use first",
    ),
    Flag::needless("-summary -stat", "there is one part of each kind"),
    Flag::refused(
        "-list KINDS",
        "there is one part of each kind, and `maddress` lists them all",
    ),
    Flag::needless(
        "-reserve -reserveHeuristic -forceHandleTable",
        "every part is listed",
    ),
    Flag::refused(
        "-images",
        "no native code is loaded; `assemblies` lists the managed ones",
    ),
];

pub fn eeheap(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let range = address_range(session, arguments)?;
    let wants_loader = arguments.has("-loader");
    let wants_gc = arguments.has("-gc") || range.is_some();
    if wants_loader || !wants_gc {
        use MemoryPurpose::{FunctionPointers, MethodTables, Statics};
        let mut areas = session.vm.heap().memory_areas();
        areas.retain(|area| matches!(area.purpose, MethodTables | FunctionPointers | Statics));
        print_memory_areas("loader heap", &areas);
    }
    if wants_gc || !wants_loader {
        print_segments(session, range);
    }
    Ok(())
}

fn print_segments(session: &Session, range: Option<Range<Address>>) {
    let mut segments = session.vm.heap().segments();
    if let Some(range) = &range {
        segments.retain(|segment| segment.begin < range.end && range.start < segment.allocated);
    }
    let mut table = Table::new([
        ("", Left),
        ("segment", Right),
        ("begin", Right),
        ("allocated", Right),
        ("committed", Right),
        ("allocated size", Right),
        ("committed size", Right),
    ]);
    for area in AREAS {
        let own: Vec<&Segment> = segments
            .iter()
            .filter(|segment| area.has_segment(segment))
            .collect();
        if own.is_empty() && range.is_none() {
            table.add([&area.title, &"(empty)", &"", &"", &"", &"", &""]);
        }
        for (index, segment) in own.into_iter().enumerate() {
            let title = if index == 0 { area.title } else { "" };
            table.add([
                &title,
                &segment.id,
                &segment.begin,
                &segment.allocated,
                &segment.committed,
                &hex_and_decimal(segment.size()),
                &hex_and_decimal(segment.committed_size()),
            ]);
        }
    }
    let allocated = hex_and_decimal(segments.iter().map(Segment::size).sum());
    let committed = hex_and_decimal(segments.iter().map(Segment::committed_size).sum());
    table.add([&"total", &"", &"", &"", &"", &allocated, &committed]);
    table.print();
}

fn hex_and_decimal(size: u64) -> String {
    format!("{size:#x} ({size})")
}

pub fn maddress(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let mut areas = session.vm.heap().memory_areas();
    if arguments.has("-orderBySize") {
        areas.sort_by_key(|area| std::cmp::Reverse(area.used));
    }
    print_memory_areas("", &areas);
    Ok(())
}

fn print_memory_areas(title: &str, areas: &[MemoryArea]) {
    let mut table = Table::new([
        (title, Left),
        ("start", Right),
        ("used size", Right),
        ("reserved size", Right),
    ]);
    for area in areas {
        let used = hex_and_decimal(area.used);
        let reserved = hex_and_decimal(area.reserved);
        table.add([&title_of(area.purpose), &area.start, &used, &reserved]);
    }
    let used = hex_and_decimal(areas.iter().map(|area| area.used).sum());
    let reserved = hex_and_decimal(areas.iter().map(|area| area.reserved).sum());
    table.add([&"total", &"", &used, &reserved]);
    table.print();
}

fn title_of(purpose: MemoryPurpose) -> &'static str {
    match purpose {
        MemoryPurpose::MethodTables => "method tables",
        MemoryPurpose::FunctionPointers => "function pointers",
        MemoryPurpose::Handles => "handles",
        MemoryPurpose::Statics => "statics",
        MemoryPurpose::Stack => "stack frames",
        MemoryPurpose::Heap(Region::Small) => "generations 0 to 2",
        MemoryPurpose::Heap(region) => Area::of_unused(region).map_or("", |area| area.title),
        MemoryPurpose::NativeBlocks => "native blocks",
        _ => "other",
    }
}

/// The bytes of one generation or heap.
#[derive(Clone, Copy, Default)]
struct Usage {
    objects: u64,
    free: u64,
    unrooted: u64,
    committed: u64,
}

/// One for each of [`AREAS`]. A forged size can be anything, so the sums saturate.
fn usages(session: &Session, liveness: Option<&Liveness>) -> [Usage; AREAS.len()] {
    let heap = session.vm.heap();
    let index_of = |area: Option<Area>| AREAS.iter().position(|&other| Some(other) == area);
    let mut usages = [Usage::default(); AREAS.len()];
    for item in heap.objects().map(Item::from) {
        if let Some(index) = index_of(item.area) {
            let usage = &mut usages[index];
            usage.objects = usage.objects.saturating_add(item.size);
            if liveness.is_some_and(|liveness| !liveness.is_live(&item)) {
                usage.unrooted = usage.unrooted.saturating_add(item.size);
            }
        }
    }
    for gap in gaps(heap) {
        if let Some(index) = index_of(gap.area) {
            usages[index].free += gap.size;
        }
    }
    for segment in heap.segments() {
        if let Some(index) = index_of(Area::of_segment(&segment)) {
            usages[index].committed += segment.committed_size();
        }
    }
    usages
}

pub fn gcheapstat(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let liveness = arguments
        .has("-inclUnrooted")
        .then(|| Liveness::now(session));
    let usages = usages(session, liveness.as_ref());
    let mut table = Table::new([
        ("", Left),
        ("Gen0", Right),
        ("Gen1", Right),
        ("Gen2", Right),
        ("LOH", Right),
        ("POH", Right),
        ("FRZ", Right),
        ("Total", Right),
    ]);
    let mut add_row = |title: &str, figure: fn(Usage) -> u64| {
        let figures = usages.map(figure);
        let total = figures.into_iter().fold(0, u64::saturating_add);
        let [gen0, gen1, gen2, frozen, large, pinned] = figures;
        table.add([
            &title, &gen0, &gen1, &gen2, &large, &pinned, &frozen, &total,
        ]);
    };
    add_row("Heap0", |usage| usage.objects.saturating_add(usage.free));
    add_row("Free space", |usage| usage.free);
    if liveness.is_some() {
        add_row("Unrooted objects", |usage| usage.unrooted);
    }
    add_row("Committed space", |usage| usage.committed);
    table.print();
    Ok(())
}
