//! The words for what is still allocated when the program ends.

use crate::check::hazard::{Hazard, HazardKind};
use crate::check::subjects::Subject;
use crate::heap::Handle;
use crate::memory::Extent;
use crate::runtime::Runtime;
use crate::wording::counted;

pub fn leaked_pin(runtime: &Runtime, handle: Handle) -> Hazard {
    let target = runtime.memory.pointer(handle.slot);
    let pinned = match runtime.heap.shapes.read(&runtime.memory, target) {
        Ok((shape, _)) => format!("a `{}`", runtime.types.display(shape.ty)),
        Err(_) => "nothing".to_owned(),
    };
    let message = "a pinned `GCHandle` is never freed";
    let label = format!("this handle still pins {pinned} when the program ends");
    Hazard {
        subject: Some(Subject::untouched(runtime, target)),
        ..Hazard::new(HazardKind::LeakedPin, message, label)
    }
}

/// There is at least one block.
pub fn leaked_blocks(runtime: &Runtime, blocks: &[Extent]) -> Hazard {
    let total: u64 = blocks.iter().map(|block| block.size()).sum();
    let total = counted(total, "byte");
    let first = blocks[0].start;
    let label = match blocks.len() {
        1 => format!("{total} at {first}"),
        count => format!("{total} in {count} blocks, the first at {first}"),
    };
    let message = "native memory is never freed";
    let mut hazard = Hazard::new(HazardKind::LeakedMemory, message, label);
    if let Some(block) = runtime.heap.native.starting_at(first) {
        let (_, free) = block.allocator.methods();
        hazard.help = format!("give it to `{free}`");
    }
    hazard
}
