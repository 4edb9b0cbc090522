//! The commands that look at one object, or at one stretch of memory.

use std::sync::atomic::Ordering;

use cilvm::{Address, Link, ObjectInfo, Value};

use super::commands::first_word;
use super::expression::{self, former_occupant, number};
use super::heap::unknown_flag;
use super::output::{Complaint, Outcome, print, print_list};
use super::session::Session;
use crate::render::counted;

const SHOWN_ELEMENTS: u32 = 100;
const SHOWN_ROOTS: usize = 20;
/// Of a longer path, this many links are shown at each end.
const SHOWN_LINKS: usize = 10;
const BYTES_PER_LINE: usize = 16;

fn name_of(object: &ObjectInfo) -> String {
    format!("{} at {}", object.type_name, object.address)
}

pub fn dumpobj(session: &mut Session, text: &str) -> Outcome {
    let object = expression::object(session, text)?;
    session
        .vm
        .describe_object(object.address)
        .lines()
        .for_each(print);
    Ok(())
}

pub fn dumparray(session: &mut Session, mut text: &str) -> Outcome {
    let mut start = 0u32;
    let mut length = SHOWN_ELEMENTS;
    while text.starts_with('-') {
        let (flag, rest) = first_word(text);
        let (value, rest) = first_word(rest);
        match flag {
            "-start" => start = number(value)?,
            "-length" => length = number(value)?,
            _ => return Err(unknown_flag("dumparray", flag)),
        }
        text = rest;
    }
    let array = expression::object(session, text)?;
    let elements = session
        .vm
        .elements(array.address, start..start.saturating_add(length))?;
    let total = array.length.unwrap_or(0);
    let end = start + elements.len() as u32;
    print(format!(
        "{}, {}",
        name_of(&array),
        counted(total as usize, "element")
    ));
    let rows = elements.into_iter().map(|element| {
        [
            element.name,
            (array.address + element.offset).to_string(),
            session.vm.heap().describe(&element.value),
        ]
    });
    print_list(
        b">><",
        ["Index", "Address", "Value"],
        rows.collect(),
        "No element is in that range.",
    );
    if end < total {
        print(format!("... `-start {end}` shows more"));
    }
    Ok(())
}

pub fn gcroot(session: &mut Session, text: &str) -> Outcome {
    let (shows_all, text) = match first_word(text) {
        ("-all", rest) => (true, rest),
        (flag, _) if flag.starts_with('-') => return Err(unknown_flag("gcroot", flag)),
        _ => (false, text),
    };
    let object = expression::object(session, text)?;
    let mut count = 0;
    let interrupter = session.vm.interrupter();
    for path in session.vm.root_paths(object.address) {
        if count == SHOWN_ROOTS && !shows_all || interrupter.load(Ordering::Relaxed) {
            print("There are more roots, and `gcroot -all` shows them.");
            return Ok(());
        }
        count += 1;
        print(format!(
            "{}{}",
            path.root.holder,
            if path.root.pins { ", which pins" } else { "" }
        ));
        print_links(&path.links, shows_all);
    }
    print(match (count, object.generation) {
        (0, Some(_)) => format!("No root leads to the {}: it is garbage.", name_of(&object)),
        (0, None) => format!(
            "No root leads to the {}, but it is never collected.",
            name_of(&object)
        ),
        _ => format!("Found {}.", counted(count, "root")),
    });
    Ok(())
}

fn print_links(links: &[Link], shows_all: bool) {
    let hidden = if shows_all {
        0..0
    } else {
        SHOWN_LINKS..links.len().saturating_sub(SHOWN_LINKS)
    };
    for (index, link) in links.iter().enumerate() {
        if !hidden.contains(&index) {
            let via = if link.via.is_empty() {
                String::new()
            } else {
                format!(", by {}", link.via)
            };
            print(format!("  -> {} {}{via}", link.object, link.type_name));
        } else if index == hidden.start {
            print(format!("  ... {} more", hidden.len()));
        }
    }
}

pub fn gcwhere(session: &mut Session, text: &str) -> Outcome {
    let address = expression::address(session, text)?;
    let heap = session.vm.heap();
    let segment = heap
        .segments()
        .into_iter()
        .find(|segment| (segment.begin..segment.allocated).contains(&address));
    let object = heap.object_containing(address);
    match &object {
        Some(object) => {
            let relation = match address - object.address {
                0 => "is".to_owned(),
                offset => format!("is {offset} bytes into"),
            };
            let pin = if object.is_pinned() { ", pinned" } else { "" };
            print(format!(
                "{address} {relation} the {}: {} bytes, {}{pin}",
                name_of(object),
                object.size,
                object.place()
            ));
        }
        None if segment.is_some() => print(format!("{address} is in a gap between objects")),
        None if heap.read(address, 1).is_some() => {
            print(format!("{address} is in no object, and in no heap segment"))
        }
        None => print(format!("{address} is outside the program's memory")),
    }
    if let Some(segment) = segment {
        print(format!(
            "Segment {}: begin {}, allocated {}",
            segment.id, segment.begin, segment.allocated
        ));
    }
    // A reference is kept up to date, but any other pointer may be left from before a move.
    if !matches!(
        expression::evaluate(session, text)?.value,
        Value::Reference(_) | Value::ByRef(_)
    ) && let Some(occupant) = former_occupant(session, address)
    {
        print(format!("Note: {occupant}"));
    }
    Ok(())
}

pub fn history(session: &mut Session, text: &str) -> Outcome {
    let object = expression::object(session, text)?;
    print(format!("{}, {}", name_of(&object), object.place()));
    let Some(history) = session.vm.heap().history(object.address) else {
        print("  The collector did not allocate it, and never moves it.");
        return Ok(());
    };
    let author = history
        .allocated_by
        .map_or("the runtime".to_owned(), |frame| frame.to_string());
    print(format!(
        "  allocated at {} by {author}",
        history.first_address
    ));
    match history.move_count as usize - history.moves.len() {
        0 if history.moves.is_empty() => print("  never moved"),
        0 => {}
        earlier => print(format!("  ... {}", counted(earlier, "earlier move"))),
    }
    for moved in history.moves {
        let number = moved.collection;
        let generation = moved.generation;
        print(format!(
            "  collection {number} (generation {generation}) moved it from {} to {}",
            moved.from, moved.to
        ));
    }
    Ok(())
}

pub fn hexdump(session: &mut Session, text: &str) -> Outcome {
    let (start, size) = stretch(session, text, 64, 1)?;
    print_memory(session, start, size, BYTES_PER_LINE, |bytes| {
        let numbers: Vec<String> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        let text = bytes.iter().map(|&byte| {
            if matches!(byte, b' '..=b'~') {
                byte.into()
            } else {
                '.'
            }
        });
        format!(
            "{:1$}  |{2}|",
            numbers.join(" "),
            3 * BYTES_PER_LINE - 1,
            text.collect::<String>()
        )
    })
}

pub fn words(session: &mut Session, text: &str) -> Outcome {
    let (start, size) = stretch(session, text, 8, 8)?;
    let heap = session.vm.heap();
    print_memory(session, start, size, 8, |bytes| {
        let word = Address(bytemuck::pod_read_unaligned(bytes));
        let target = heap
            .object_containing(word)
            .map(|_| heap.describe(&Value::Native(word)));
        format!("{word:016x}  {}", target.unwrap_or_default())
    })
}

/// An address, and a count of units after it, which WinDbg's users write in hexadecimal after an
/// `L`.
fn stretch(
    session: &mut Session,
    text: &str,
    default_count: u64,
    unit: u64,
) -> Outcome<(Address, u64)> {
    let parts = text.rsplit_once(' ').filter(|(start, last)| {
        !start.trim_end().ends_with(['+', '-', '&']) && !last.starts_with(['+', '-'])
    });
    let (start, count) = match parts {
        Some((start, count)) => match count.strip_prefix(['L', 'l']) {
            Some(digits) => (
                start,
                number(&format!("0x{}", digits.trim_start_matches("0x")))?,
            ),
            None => (start, number(count)?),
        },
        None => (text, default_count),
    };
    Ok((
        expression::address(session, start.trim())?,
        count.saturating_mul(unit),
    ))
}

fn print_memory(
    session: &Session,
    start: Address,
    size: u64,
    width: usize,
    show: impl Fn(&[u8]) -> String,
) -> Outcome {
    let outside = || {
        Complaint::new(format!(
            "the {size} bytes at {start} are not all in the program's memory"
        ))
    };
    let lines = session
        .vm
        .heap()
        .read(start, size)
        .ok_or_else(outside)?
        .chunks(width)
        .enumerate();
    for (index, bytes) in lines.take_while(|_| !session.is_interrupted()) {
        print(format!(
            "{}  {}",
            start + (index * width) as u64,
            show(bytes)
        ));
    }
    Ok(())
}
