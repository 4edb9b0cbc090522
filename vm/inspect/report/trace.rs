//! Lines on stderr, in order with the program's own output: one for each collection, or for each
//! instruction.

use rustc_hash::{FxHashMap, FxHashSet};

use super::holders::{Holders, holders};
use super::record::Record;
use super::wording::{MAX_NAME_LENGTH, abridged, bytes, one_line, shortened};
use crate::exec::{Machine, Stream};
use crate::heap::{Plan, Reason};
use crate::inspect::state::{StackAge, evaluation_stack, held_by_framework};
use crate::inspect::{Location, LocationKind, StackFrame, Symbols};
use crate::memory::Address;
use crate::runtime::{CodeSite, Runtime};
use crate::wording::escaped;

/// A collection that moves and pins no more objects than this names each.
const MAX_NAMED: usize = 10;
/// Deeper calls are indented no further.
const MAX_INDENTED_DEPTH: usize = 16;
/// To find the depth of a call, only this many frames are looked at, the library's included.
const MAX_COUNTED_FRAMES: usize = 4 * MAX_INDENTED_DEPTH;

#[derive(Default)]
pub struct CollectionTracer {
    /// The objects that the present collection's lines will name.
    named: Vec<Survivor>,
    /// These are not named when they move.
    held_by_framework: FxHashSet<Address>,
}

/// An object that moves, or a pinned one, whose two addresses are the same.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Survivor {
    from: Address,
    to: Address,
}

impl CollectionTracer {
    pub(super) fn collecting(&mut self, machine: &Machine) {
        self.held_by_framework = held_by_framework(machine);
    }

    pub(super) fn planned(&mut self, plan: &Plan, pinned: &[Address]) {
        let pinned = pinned.iter().map(|&pin| Survivor { from: pin, to: pin });
        let moved = plan.moves().map(|(from, to)| Survivor { from, to });
        let moved = moved.filter(|survivor| !self.held_by_framework.contains(&survivor.from));
        self.named = pinned.chain(moved).take(MAX_NAMED + 1).collect();
        if self.named.len() > MAX_NAMED {
            self.named.clear();
        }
        self.named.sort_unstable();
    }

    pub(super) fn collected(&mut self, machine: &mut Machine, record: &Record) {
        let mut text = collection_line(machine, record);
        let mut by_object = holders(machine, self.named.iter().map(|survivor| survivor.to));
        for survivor in self.named.drain(..) {
            let holders = by_object.remove(&survivor.to).unwrap_or_default();
            text += &survivor_line(&machine.runtime, survivor, holders);
        }
        write_trace(machine, &text);
    }
}

fn collection_line(machine: &Machine, record: &Record) -> String {
    let collection = &record.collection;
    let mut cause = match collection.reason {
        Reason::Requested => "requested",
        Reason::Allocation => "to allocate",
        Reason::Limit => "heap full",
        Reason::Stress => "stress",
    }
    .to_owned();
    if let Some(site) = record.site
        && let Some(location) = StackFrame::at(machine, site).location
    {
        cause += &format!(" at {}", escaped(&location.to_string(), &[]));
    }
    let mut line = format!(
        "gc {} (gen {}, {cause}): {} freed, {} kept, {} moved, {} pinned",
        collection.number,
        collection.generation,
        bytes(record.bytes_freed()),
        bytes(collection.bytes_after),
        collection.objects_moved,
        record.pins.objects,
    );
    if record.pins.bytes_lost > 0 {
        line += &format!(", {} lost to pins", bytes(record.pins.bytes_lost));
    }
    line + "\n"
}

fn survivor_line(runtime: &Runtime, survivor: Survivor, holders: Holders) -> String {
    let Survivor { from, to } = survivor;
    let mut subject = match runtime.heap.shapes.read(&runtime.memory, to) {
        Ok((shape, _)) => abridged(&runtime.types.display(shape.ty), MAX_NAME_LENGTH),
        Err(_) => "an object".to_owned(),
    };
    if let Some(name) = &holders.name {
        subject += &format!(" `{}`", abridged(name, MAX_NAME_LENGTH));
    }
    if from != to {
        return format!("  moved  {subject} from {from} to {to}\n");
    }
    let pins = holders.pins_in_words().join(" and ");
    format!("  pinned {subject} at {from}, by {pins}\n")
}

#[derive(Default)]
pub struct InstructionTracer {
    /// An instruction in a loop is put into words only once.
    texts: FxHashMap<CodeSite, InstructionText>,
}

struct InstructionText {
    place: String,
    method_and_code: String,
}

impl InstructionText {
    fn at(machine: &Machine, site: CodeSite) -> Self {
        let frame = StackFrame::at(machine, site);
        let location = frame.location.as_ref();
        let place = location.map(ToString::to_string).unwrap_or_default();
        let types = &machine.runtime.types;
        let instruction = Symbols::of(machine).il_location(types, site.as_declared(types));
        let mut code = one_line(instruction.as_ref().map_or("", Location::text));
        // A statement has several instructions, which its place does not tell apart.
        if let Some(location) = location
            && location.kind() == LocationKind::Source
            && let Some(offset) = location.il_offset()
        {
            code = format!("IL_{offset:04x}: {code}");
        }
        let code = shortened(&code, MAX_NAME_LENGTH);
        let method = abridged(&frame.method, MAX_NAME_LENGTH);
        Self {
            place: escaped(&place, &[]),
            method_and_code: format!("{method}: {code}"),
        }
    }
}

impl InstructionTracer {
    /// Writes the instruction before which the machine has paused, and the evaluation stack from
    /// its bottom.
    pub fn trace(&mut self, machine: &mut Machine) {
        let Some(site) = machine.program_site() else {
            return;
        };
        let text = self
            .texts
            .entry(site)
            .or_insert_with(|| InstructionText::at(machine, site));
        let indent = "  ".repeat(call_depth(machine));
        let mut line = format!("il {}\t{indent}{}", text.place, text.method_and_code);
        let stack = evaluation_stack(machine, StackAge::AsPaused).unwrap_or_default();
        if !stack.is_empty() {
            let values: Vec<String> = stack
                .iter()
                .map(|slot| shortened(&slot.value.to_string(), MAX_NAME_LENGTH))
                .collect();
            line += &format!("  [{}]", values.join(", "));
        }
        line.push('\n');
        write_trace(machine, &line);
    }
}

/// How many of the program's methods wait for the innermost, as far as that is indented.
fn call_depth(machine: &Machine) -> usize {
    let own_frames = machine
        .call_sites()
        .take(MAX_COUNTED_FRAMES)
        .filter(|site| machine.runtime.types.is_user_method(site.method))
        .count();
    own_frames.saturating_sub(1).min(MAX_INDENTED_DEPTH)
}

fn write_trace(machine: &mut Machine, text: &str) {
    // A tracer cannot stop the program. If stderr has failed, the program's next write finds out.
    let _ = machine.process.console.write_text(Stream::Error, text);
}
