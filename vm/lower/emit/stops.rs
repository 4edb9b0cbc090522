//! Finds the places at which a running thread can be switched out, and makes their root maps.
//!
//! They cost no instruction: the interpreter runs out of fuel only where a jump or a call lands.

use super::Emitter;
use crate::lower::code::Stop;
use crate::lower::ir::{BlockId, Home, Liveness, Var};
use crate::types::Problem;

impl Emitter<'_> {
    /// The jumps must have been laid out.
    pub(super) fn add_stops(&mut self, liveness: &Liveness) -> Result<(), Problem> {
        let mut stops = Vec::new();
        for head in self.loop_heads() {
            let mut vars = liveness.at_entry(head).to_vec();
            vars.retain(|&var| self.graph.var(var).needs_keeping());
            stops.push(Stop {
                instruction: self.block_starts[head.index()],
                roots: self.add_root_map(&vars)?,
                is_entry: false,
            });
        }
        // A loop that starts with the method has no held locals, since those are zeroed first.
        if stops.first().is_none_or(|first| first.instruction > 0) {
            let entry = Stop {
                instruction: 0,
                roots: self.add_root_map(&self.arguments_in_use(liveness))?,
                is_entry: true,
            };
            stops.insert(0, entry);
        }
        self.code.frame.stops = stops;
        Ok(())
    }

    /// In order, and one for each instruction. A loop can also close by an exception, from a block
    /// that has been laid out last because it throws.
    fn loop_heads(&self) -> Vec<BlockId> {
        let start_of = |block: BlockId| self.block_starts[block.index()];
        let mut heads = Vec::new();
        for jump in &self.jumps {
            let target = self.graph.block(jump.target);
            let ends_in_handler = target.successors.is_empty() && target.clause.is_some();
            if start_of(jump.target) as usize <= jump.instruction || ends_in_handler {
                heads.push(jump.target);
            }
        }
        heads.sort_by_key(|&head| start_of(head));
        heads.dedup_by_key(|head| start_of(*head));
        heads
    }

    fn arguments_in_use(&self, liveness: &Liveness) -> Vec<Var> {
        let read_later = liveness.at_entry(self.graph.order[0]);
        let is_in_use = |var: &Var| {
            let info = self.graph.var(*var);
            matches!(info.home, Home::Incoming(_))
                && info.is_tracked
                && (info.is_held || read_later.binary_search(var).is_ok())
        };
        self.graph.all_vars().filter(is_in_use).collect()
    }
}
