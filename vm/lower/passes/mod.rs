//! The optimisations. Each is a small pass over the intermediate form, and none changes what a program can observe.

mod coalesce;
mod delay;
mod eliminate;
mod hoist;
mod layout;
mod null_checks;
mod propagate;
mod reuse;
mod simplify;
mod split;

use super::Mode;
use super::ir::Graph;
use crate::types::Types;

pub fn optimize(graph: &mut Graph, types: &mut Types, mode: Mode) {
    clean_up(graph, types, mode);
    split::split_variables(graph, types);
    simplify::copy_short_blocks(graph);
    clean_up(graph, types, mode);
    // A finding names the instruction that made the access, so `check` needs each access, with its own site.
    if !mode.checks {
        hoist::hoist_loads(graph);
        reuse::reuse_results(graph);
    }
    coalesce::coalesce(graph);
    delay::delay_steps(graph);
    simplify::merge_blocks(graph);
    simplify::copy_short_blocks(graph);
    clean_up(graph, types, mode);
    coalesce::coalesce(graph);
    simplify::merge_blocks(graph);
    if !mode.checks {
        null_checks::merge_into_accesses(graph);
    }
    layout::move_throws_last(graph);
    layout::move_loop_tests_first(graph);
}

/// Each of the other passes leaves copies and jumps behind.
fn clean_up(graph: &mut Graph, types: &Types, mode: Mode) {
    simplify::merge_blocks(graph);
    propagate::propagate(graph, types, mode);
    eliminate::remove_dead_code(graph);
}
