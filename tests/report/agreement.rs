//! On random heaps, the picture, its figures, the totals and the trace say the same, and that is
//! what a second machine, paused around each collection, has in its heap.

use std::collections::BTreeMap;

use cilvm::{Breakpoint, Holder, ObjectInfo, Options, Program, Region, Stop, Vm};
use pretty_assertions::assert_eq;

use crate::data::{Block, HEADER, Page, Picture};
use crate::program;

/// The heap around one collection that the program asked for.
struct Truth {
    number: u64,
    before: Vec<ObjectInfo>,
    after: Vec<ObjectInfo>,
    /// The object in each local and static field before it.
    variables: BTreeMap<String, u64>,
    /// What the collector says of the generations that it collected.
    bytes_lost_to_pins: u64,
}

fn collected_objects(vm: &Vm) -> Vec<ObjectInfo> {
    let objects = vm.heap().objects();
    objects.filter(|each| each.generation.is_some()).collect()
}

fn truths(program: &Program, options: Options) -> Vec<Truth> {
    let mut vm = Vm::new(program, options).unwrap();
    for label in ["before_gc", "after_gc"] {
        let label = label.to_owned();
        let method = None;
        vm.add_breakpoint(&Breakpoint::Label { method, label })
            .unwrap();
    }
    let mut truths = Vec::new();
    while let Stop::Hit(_) = vm.resume().unwrap() {
        let before = collected_objects(&vm);
        let mut variables = BTreeMap::new();
        for variable in [vm.locals().unwrap(), vm.statics()].concat() {
            let name = variable.name.trim_start_matches("Program::");
            if let Some(address) = variable.value.address() {
                variables.insert(name.to_owned(), address.0);
            }
        }
        vm.resume().unwrap();
        let collection = vm.heap().last_collection().unwrap();
        truths.push(Truth {
            number: collection.number,
            before,
            after: collected_objects(&vm),
            variables,
            bytes_lost_to_pins: collection.bytes_lost_to_pins,
        });
    }
    truths
}

/// A size as the trace and the totals give it. None here reaches a GiB.
fn in_words(bytes: u64) -> String {
    match bytes {
        ..10_240 => format!("{bytes} bytes"),
        10_240..1_048_576 => format!("{:.1} KiB", bytes as f64 / 1024.0),
        _ => format!("{:.1} MiB", bytes as f64 / 1_048_576.0),
    }
}

fn check_figures(picture: &Picture, trace_line: &str) {
    let figure = |field| picture.figure(field);
    let bytes_freed = figure("bytesBefore") - figure("bytesAfter");
    assert_eq!(picture.total("freedBytes"), bytes_freed);
    let collected = picture.total("bytes") - picture.total("olderBytes");
    assert_eq!(collected, figure("bytesBefore"));
    assert_eq!(
        picture.totals(["moved", "movedBytes", "pinned", "gaps", "gapBytes"]),
        [
            "objectsMoved",
            "bytesMoved",
            "objectsPinned",
            "gaps",
            "bytesLost"
        ]
        .map(figure)
    );

    let mut expected = format!(
        "): {} freed, {} kept, {} moved, {} pinned",
        in_words(bytes_freed),
        in_words(figure("bytesAfter")),
        figure("objectsMoved"),
        figure("objectsPinned"),
    );
    if figure("bytesLost") > 0 {
        expected += &format!(", {} lost to pins", in_words(figure("bytesLost")));
    }
    assert!(trace_line.ends_with(&expected), "{trace_line}\n{expected}");
}

fn check_totals(page: &Page, pictures: &[Picture]) {
    let each = |field| pictures.iter().map(move |picture| picture.total(field));
    let moves: u64 = each("moved").sum();
    let moved = format!("{} in {moves} move", in_words(each("movedBytes").sum()));
    assert!(page.total("moved").starts_with(&moved), "{moved}");

    let at_end = page.heap_at_end();
    let pinned = match each("pinned").fold(at_end.total("pinned"), u64::max) {
        0 => "nothing".to_owned(),
        most => format!("at most {most} object"),
    };
    assert!(page.total("pinned").starts_with(&pinned), "{pinned}");

    let lost = match each("gapBytes").max() {
        None | Some(0) => "nothing".to_owned(),
        Some(most) => {
            let all = in_words(each("gapBytes").sum());
            format!("{all} in all, at most {} at once", in_words(most))
        }
    };
    assert_eq!(page.total("lost to pins"), lost);
    let in_use = format!("{} at the end", in_words(at_end.total("bytes")));
    assert!(page.total("in use").starts_with(&in_use), "{in_use}");
}

fn bytes_of(objects: &[ObjectInfo]) -> u64 {
    objects.iter().map(|object| object.size).sum()
}

/// `objects` are in order of address.
fn objects_in(objects: &[ObjectInfo], start: u64, size: u64) -> &[ObjectInfo] {
    let below = |address| objects.partition_point(|object| object.address.0 < address);
    &objects[below(start)..below(start + size)]
}

fn check_block(block: &Block, truth: &Truth) {
    let objects = objects_in(&truth.before, block.start, block.size);
    assert_eq!(objects.len() as u64, block.count("objects"));
    assert_eq!(bytes_of(objects), block.count("bytes"));
    let pinned = objects.iter().filter(|object| !object.pins.is_empty());
    assert_eq!(pinned.count() as u64, block.count("pinned"));
    if block.is_group {
        return;
    }
    assert!(objects.iter().all(|each| each.type_name == block.type_name));
    if block.count("freed") == 0 {
        let start = block.start.strict_add_signed(block.moved_offset);
        let survivors = objects_in(&truth.after, start, block.size);
        assert_eq!(survivors.len(), objects.len());
        assert_eq!(survivors[0].address.0, start + HEADER);
        assert_eq!(survivors[0].type_name, block.type_name);
    }
    if !block.name.is_empty() {
        assert_eq!(truth.variables[&block.name], block.start + HEADER);
    }
    if block.is_lone() {
        check_pins(block, &objects[0]);
    }
}

fn check_pins(block: &Block, object: &ObjectInfo) {
    let mut expected = Vec::new();
    for pin in &object.pins {
        if let Holder::Local { name, .. } = &pin.holder {
            expected.push(format!("local `{name}` of Program::Main"));
        }
    }
    match object.pins.len() - expected.len() {
        0 => {}
        1 => expected.push("a pinned GCHandle".to_owned()),
        handles => expected.push(format!("{handles} pinned GCHandles")),
    }
    assert_eq!(block.pins, expected);
}

/// The free space below the pinned objects of a region, after the collection.
fn bytes_below_pins(truth: &Truth, region: Region, region_start: u64) -> u64 {
    let mut bytes = 0;
    let mut previous_end = region_start;
    for object in truth.after.iter().filter(|each| each.region == region) {
        let start = object.address.0 - HEADER;
        if !object.pins.is_empty() {
            bytes += start - previous_end;
        }
        previous_end = start + object.size;
    }
    bytes
}

fn check_against_heap(page: &Page, picture: &Picture, truth: &Truth, is_stressed: bool) {
    for block in &picture.blocks {
        check_block(block, truth);
    }
    let [objects, bytes, freed, freed_bytes] =
        picture.totals(["objects", "bytes", "freed", "freedBytes"]);
    assert_eq!(objects, truth.before.len() as u64);
    assert_eq!(objects - freed, truth.after.len() as u64);
    assert_eq!(bytes - freed_bytes, bytes_of(&truth.after));

    let start_of = |region: usize| page.data["regions"][region]["start"].as_u64().unwrap();
    let in_small = bytes_below_pins(truth, Region::Small, start_of(0));
    let in_large = bytes_below_pins(truth, Region::Large, start_of(1));
    let lost = picture.total("gapBytes");
    if picture.figure("generation") < 2 {
        assert_eq!(lost, in_small);
    } else if is_stressed {
        // The collector also counts a gap that it then fills with copies.
        assert!([in_small, in_small + in_large].contains(&lost));
    } else {
        assert_eq!(lost, truth.bytes_lost_to_pins);
    }
}

/// Returns the pictures that were compared with the heap.
fn check_run(defines: &[String], options: Options, is_stressed: bool) -> Vec<Picture> {
    println!("{defines:?}");
    let program = program("random", defines);
    let options = options.gc_stress(is_stressed);
    let mut vm = Vm::new(&program, options.clone()).unwrap();
    vm.trace_collections();
    let page = Page::of_run(&mut vm);
    assert_eq!(page.data["outcome"], "Exited with code 0");
    let mut pictures = page.collections();

    let trace = vm.error_output();
    let lines: Vec<&str> = trace
        .lines()
        .filter(|line| line.starts_with("gc"))
        .collect();
    assert_eq!(lines.len(), pictures.len());
    for (picture, line) in pictures.iter().zip(lines) {
        check_figures(picture, line);
    }
    check_totals(&page, &pictures);

    let truths = truths(&program, options);
    pictures.retain(|picture| {
        let number = picture.figure("number");
        truths.iter().any(|truth| truth.number == number)
    });
    assert_eq!(pictures.len(), truths.len());
    for (picture, truth) in pictures.iter().zip(&truths) {
        check_against_heap(&page, picture, truth, is_stressed);
    }
    pictures
}

#[test]
fn small_heaps() {
    let mut pictures = Vec::new();
    for seed in 0..40 {
        // A small budget adds collections in between, and has new objects fill the gaps.
        let gen0_size = if seed % 2 == 0 { 4 << 10 } else { 4 << 20 };
        let options = Options::default().gen0_size(gen0_size);
        pictures.extend(check_run(&[format!("SEED={seed}")], options, seed % 5 == 4));
    }
    let has_block = |is_wanted: fn(&Block) -> bool| {
        let mut blocks = pictures.iter().flat_map(|picture| &picture.blocks);
        blocks.any(is_wanted)
    };
    assert!(has_block(|block| block.pins.len() > 1));
    assert!(has_block(|block| block.count("older")
        * block.count("gaps")
        > 0));
    assert!(has_block(
        |block| block.size > 85_000 && block.count("gaps") > 0
    ));
    assert!(has_block(|block| block.count("moved") > 1));
}

#[test]
fn heaps_that_are_too_large_to_list() {
    let defines = ["SEED=1", "STEPS=120", "CROWD=9000"].map(str::to_owned);
    let pictures = check_run(&defines, Options::default(), false);
    let mut blocks = pictures.iter().flat_map(|picture| &picture.blocks);
    assert!(blocks.any(|block| block.is_group && block.count("moved") * block.count("freed") > 0));
}
