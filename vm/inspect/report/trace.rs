//! Lines on stderr, in order with the program's own output: one for each collection, or for each
//! instruction.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::holders::holders;
use super::wording::{NAME_LENGTH, bytes, plain};
use crate::exec::{HeapObserver, Machine, Stream};
use crate::heap::{Collection, Plan, Reason};
use crate::inspect::StackFrame;
use crate::inspect::state::evaluation_stack;
use crate::memory::Address;
use crate::runtime::CodeSite;

/// A collection that moves and pins no more objects than this names each.
const MAX_NAMED: usize = 10;
/// Deeper calls are indented no further.
const MAX_INDENT: usize = 16;

#[derive(Default)]
pub struct CollectionTracer {
    /// The old and the new address of each object to name. For a pinned one they are equal.
    named: Vec<(Address, Address)>,
}

impl HeapObserver for CollectionTracer {
    fn planned(&mut self, plan: &Plan) {
        self.named.extend(
            plan.pins
                .iter()
                .map(|&pin| (pin, pin))
                .chain(plan.moves())
                .take(MAX_NAMED + 1),
        );
        if self.named.len() > MAX_NAMED {
            self.named.clear();
        }
        self.named.sort_unstable();
    }

    fn collected(&mut self, machine: &mut Machine, collection: &Collection) {
        let mut text = summary(machine, collection);
        let runtime = &machine.runtime;
        let mut found = holders(machine, self.named.iter().map(|&(_, new)| new));
        for (old, new) in self.named.drain(..) {
            let holders = found.remove(&new).unwrap_or_default();
            let shape = runtime.heap.shapes.read(&runtime.memory, new);
            let ty = shape.map_or("an object".into(), |(shape, _)| {
                runtime.types.display(shape.ty)
            });
            let name = holders
                .name
                .map(|name| format!(" `{name}`"))
                .unwrap_or_default();
            let subject = plain(&(ty + &name), NAME_LENGTH);
            let pin = holders
                .pin
                .map(|pin| format!(", by {}", plain(&pin, NAME_LENGTH)))
                .unwrap_or_default();
            let _ = match old == new {
                true => writeln!(text, "  pinned {subject} at {old}{pin}"),
                false => writeln!(text, "  moved  {subject} from {old} to {new}"),
            };
        }
        // A observer cannot stop the program. If a stream has failed, the program's next write
        // finds that out.
        let _ = machine.process.console.write_text(Stream::Error, &text);
    }
}

fn summary(machine: &Machine, collection: &Collection) -> String {
    let Collection {
        number,
        generation,
        objects_moved,
        objects_pinned,
        ..
    } = *collection;
    let reason = match collection.reason {
        Reason::Requested => "requested",
        Reason::Allocation => "to allocate",
        Reason::Limit => "heap full",
        Reason::Stress => "stress",
    };
    let location = machine
        .program_site()
        .and_then(|site| StackFrame::at(machine, site).location);
    let place = location
        .map(|place| format!(" at {}", plain(&place.to_string(), usize::MAX)))
        .unwrap_or_default();
    let freed = bytes(
        collection
            .bytes_before
            .saturating_sub(collection.bytes_after),
    );
    let kept = bytes(collection.bytes_after);
    let lost = Some(collection.bytes_lost_to_pins).filter(|&lost| lost > 0);
    let lost = lost
        .map(|lost| format!(", {} lost to pins", bytes(lost)))
        .unwrap_or_default();
    format!(
        "gc {number} (gen {generation}, {reason}{place}): {freed} freed, {kept} kept, {objects_moved} moved, \
         {objects_pinned} pinned{lost}\n"
    )
}

/// Words each instruction once.
#[derive(Default)]
pub struct InstructionTracer {
    lines: FxHashMap<CodeSite, [String; 2]>,
}

impl InstructionTracer {
    /// Writes the instruction before which the machine has paused, and the evaluation stack from
    /// its bottom.
    pub fn trace(&mut self, machine: &mut Machine) {
        let Some(site) = machine.program_site() else {
            return;
        };
        let [place, instruction] = self.lines.entry(site).or_insert_with(|| {
            let StackFrame { method, location } = StackFrame::at(machine, site);
            let text = location.as_ref().map_or("", |location| location.text());
            let text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
            let place = location
                .map(|location| location.to_string())
                .unwrap_or_default();
            [
                plain(&place, usize::MAX),
                format!(
                    "{}: {}",
                    plain(&method, NAME_LENGTH),
                    plain(&text, NAME_LENGTH)
                ),
            ]
        });
        let callers = machine.call_sites().take(4 * MAX_INDENT);
        let depth = callers
            .filter(|site| !machine.runtime.types.is_library_method(site.method))
            .count();
        let indent = 2 * depth.saturating_sub(1).min(MAX_INDENT);
        let values = evaluation_stack(machine, false).unwrap_or_default();
        let values: Vec<_> = values
            .iter()
            .map(|slot| plain(&slot.value.to_string(), NAME_LENGTH))
            .collect();
        let stack = if values.is_empty() {
            String::new()
        } else {
            format!("  [{}]", values.join(", "))
        };
        let line = format!("il {place}\t{:indent$}{instruction}{stack}\n", "");
        let _ = machine.process.console.write_text(Stream::Error, &line);
    }
}
