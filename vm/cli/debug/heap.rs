//! The commands that look at the whole heap.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use cilvm::{Address, ObjectInfo, Region, Segment, Value};

use super::commands;
use super::expression::{self, number};
use super::output::{Complaint, Outcome, print, print_list, print_table};
use super::session::Session;
use crate::render::counted;

/// A generation of small objects, or one of the other heaps.
#[derive(Clone, Copy)]
struct Area {
    title: &'static str,
    /// The first is the one that listings show.
    names: &'static [&'static str],
    region: Region,
    generation: Option<u8>,
}

const AREAS: [Area; 6] = [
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
    fn holds(self, object: &ObjectInfo) -> bool {
        (self.region, self.generation) == (object.region, object.generation)
    }
}

pub fn unknown_flag(command: &str, flag: &str) -> Complaint {
    Complaint::new(format!("`{command}` does not take `{flag}`"))
        .with_help(format!("`help {command}` gives its arguments"))
        .suggesting(
            flag,
            commands::find(command)
                .into_iter()
                .flat_map(commands::Command::keywords),
        )
}

fn both_ways(size: u64) -> String {
    format!("{size:#x} ({size})")
}

pub fn eeheap(session: &mut Session, flag: &str) -> Outcome {
    if !matches!(flag, "" | "-gc") {
        return Err(unknown_flag("eeheap", flag));
    }
    let segments = session.vm.heap().segments();
    let headings = [
        "",
        "segment",
        "begin",
        "allocated",
        "committed",
        "allocated size",
        "committed size",
    ];
    let mut rows = vec![headings.map(str::to_owned)];
    for area in AREAS {
        let own = segments
            .iter()
            .filter(|s| (s.region, s.generation) == (area.region, area.generation));
        let first = rows.len();
        rows.extend(own.map(|segment| {
            let [id, begin, allocated, committed] = [
                segment.id,
                segment.begin,
                segment.allocated,
                segment.committed,
            ]
            .map(|address| address.to_string());
            let sizes = (
                both_ways(segment.size()),
                both_ways(segment.committed_size()),
            );
            [
                String::new(),
                id,
                begin,
                allocated,
                committed,
                sizes.0,
                sizes.1,
            ]
        }));
        if rows.len() == first {
            rows.push(["", "(empty)", "", "", "", "", ""].map(str::to_owned));
        }
        rows[first][0] = area.title.to_owned();
    }
    let total = |size: fn(&Segment) -> u64| both_ways(segments.iter().map(size).sum());
    rows.push(
        [
            "total",
            "",
            "",
            "",
            "",
            &total(Segment::size),
            &total(Segment::committed_size),
        ]
        .map(str::to_owned),
    );
    print_table(b"<>>>>>>", rows);
    Ok(())
}

/// What the flags of `dumpheap` ask for.
struct Query<'a> {
    lists_objects: bool,
    is_short: bool,
    /// Whether the living or the dead are wanted, and which objects are reachable.
    life: Option<(bool, BTreeSet<Address>)>,
    type_text: &'a str,
    area: Option<Area>,
    method_table: Option<Address>,
    sizes: RangeInclusive<u64>,
}

impl<'a> Query<'a> {
    fn parse(session: &mut Session, flags: &'a str) -> Outcome<Self> {
        let life = None;
        let area = None;
        let method_table = None;
        let sizes = 0..=u64::MAX;
        let mut query = Self {
            lists_objects: true,
            is_short: false,
            life,
            type_text: "",
            area,
            method_table,
            sizes,
        };
        let mut words = flags.split_whitespace();
        while let Some(flag) = words.next() {
            let mut value = || {
                words
                    .next()
                    .ok_or_else(|| Complaint::new(format!("`{flag}` needs a value")))
            };
            match flag {
                "-stat" => query.lists_objects = false,
                "-short" => query.is_short = true,
                "-live" | "-dead" if query.life.is_some() => {
                    return Err(Complaint::new("give -live or -dead, once"));
                }
                "-live" | "-dead" => {
                    query.life = Some((flag == "-live", session.vm.heap().reachable()))
                }
                "-type" => query.type_text = value()?,
                "-gen" => query.area = Some(area_called(value()?)?),
                "-mt" => query.method_table = Some(expression::address(session, value()?)?),
                "-min" => query.sizes = number(value()?)?..=*query.sizes.end(),
                "-max" => query.sizes = *query.sizes.start()..=number(value()?)?,
                _ => return Err(unknown_flag("dumpheap", flag)),
            }
        }
        Ok(query)
    }

    fn admits(&self, object: &ObjectInfo) -> bool {
        let lives = |reachable: &BTreeSet<Address>| {
            object.generation.is_none() || reachable.contains(&object.address)
        };
        self.life
            .as_ref()
            .is_none_or(|(wanted, reachable)| lives(reachable) == *wanted)
            && object.type_name.contains(self.type_text)
            && self.area.is_none_or(|area| area.holds(object))
            && self
                .method_table
                .is_none_or(|table| table == object.method_table)
            && self.sizes.contains(&object.size)
    }
}

fn area_called(name: &str) -> Outcome<Area> {
    AREAS
        .into_iter()
        .find(|area| area.names.contains(&&*name.to_lowercase()))
        .ok_or_else(|| {
            let names = AREAS.map(|area| area.names[0]).join(", ");
            Complaint::new(format!("there is no generation `{name}`"))
                .with_help(format!("it is one of {names}"))
        })
}

pub fn dumpheap(session: &mut Session, flags: &str) -> Outcome {
    let query = Query::parse(session, flags)?;
    // The objects may be millions, so they are printed as they come, in columns of fixed width.
    let print_row = |[address, table, size, area, name]: [&str; 5]| {
        print(format!(
            "{address:>14}  {table:>14}  {size:>10}  {area:>6}  {name}"
        ));
    };
    let mut totals: BTreeMap<(String, Address), (usize, u64)> = BTreeMap::new();
    for object in session
        .vm
        .heap()
        .objects()
        .filter(|object| query.admits(object))
    {
        if session.is_interrupted() {
            return Err(Complaint::new("interrupted"));
        } else if query.is_short {
            print(object.address.to_string());
        } else if query.lists_objects {
            if totals.is_empty() {
                print_row(["Address", "MT", "Size", "Gen", "Type"]);
            }
            let area = AREAS
                .into_iter()
                .find(|area| area.holds(&object))
                .map_or("", |area| area.names[0]);
            let address = object.address.to_string();
            let table = object.method_table.to_string();
            print_row([
                &address,
                &table,
                &object.size.to_string(),
                area,
                &object.type_name,
            ]);
        }
        let (count, bytes) = totals
            .entry((object.type_name, object.method_table))
            .or_default();
        (*count, *bytes) = (*count + 1, bytes.saturating_add(object.size));
    }
    if !query.is_short {
        print_totals(totals.into_iter().collect());
    }
    Ok(())
}

/// The largest comes last, next to the prompt.
fn print_totals(mut totals: Vec<((String, Address), (usize, u64))>) {
    totals.sort_by_key(|&(_, (_, bytes))| bytes);
    let count = totals.iter().map(|&(_, (count, _))| count).sum();
    let bytes = totals
        .iter()
        .map(|&(_, (_, bytes))| bytes)
        .fold(0, u64::saturating_add);
    if count > 0 {
        print("Statistics:");
        let row = |((name, table), (count, bytes))| {
            [
                format!("{table}"),
                format!("{count}"),
                format!("{bytes}"),
                name,
            ]
        };
        print_list(
            b">>><",
            ["MT", "Count", "TotalSize", "Type"],
            totals.into_iter().map(row).collect(),
            "",
        );
    }
    print(format!("Total {}, {bytes} bytes", counted(count, "object")));
}

pub fn gchandles(session: &mut Session, _: &str) -> Outcome {
    let heap = session.vm.heap();
    let rows = heap.handles().into_iter().map(|handle| {
        let target = heap
            .reference(handle.target)
            .unwrap_or(Value::Native(handle.target));
        [
            handle.value.to_string(),
            format!("{:?}", handle.kind),
            heap.describe(&target),
        ]
    });
    print_list(
        b"><<",
        ["Handle", "Kind", "Object"],
        rows.collect(),
        "There are no GC handles.",
    );
    Ok(())
}

pub fn pins(session: &mut Session, _: &str) -> Outcome {
    let mut rows = Vec::new();
    for object in session.vm.heap().objects().filter(ObjectInfo::is_pinned) {
        let holders = object.pins.iter().map(|pin| pin.holder.to_string());
        let by_birth =
            (object.region == Region::Pinned).then(|| "the heap that it lives in".to_owned());
        rows.extend(holders.chain(by_birth).map(|holder| {
            [
                object.address.to_string(),
                object.size.to_string(),
                object.type_name.clone(),
                object.place(),
                holder,
            ]
        }));
    }
    print_list(
        b">><<<",
        ["Address", "Size", "Type", "Heap", "Held by"],
        rows,
        "Nothing is pinned.",
    );
    Ok(())
}

pub fn verifyheap(session: &mut Session, _: &str) -> Outcome {
    session.vm.verify_heap()?;
    print("The heap is sound.");
    Ok(())
}
