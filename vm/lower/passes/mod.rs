//! The optimisations. Each is a small pass over the intermediate form, and none changes what a program can observe.

mod coalesce;
mod eliminate;
mod null_checks;
mod propagate;
mod simplify;
mod split;

use super::Mode;
use super::ir::Graph;
use crate::types::Types;

pub fn optimize(graph: &mut Graph, types: &mut Types, mode: Mode) {
    simplify::merge_blocks(graph);
    propagate::propagate(graph, types, mode);
    eliminate::remove_dead_code(graph);
    split::split_variables(graph, types);
    simplify::copy_short_blocks(graph);
    simplify::merge_blocks(graph);
    propagate::propagate(graph, types, mode);
    eliminate::remove_dead_code(graph);
    coalesce::coalesce(graph);
    simplify::merge_blocks(graph);
    simplify::copy_short_blocks(graph);
    // A finding names the instruction that made the access, so `check` needs that one's own site.
    if !mode.checks {
        null_checks::merge_into_accesses(graph);
    }
    simplify::move_throws_last(graph);
}
