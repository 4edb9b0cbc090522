//! The optimisations. Each is a small pass over the intermediate form, and none changes what a
//! program can observe.
//!
//! A pass learns what a statement does from its `Effects`, and what holds before it from
//! `dataflow` or `liveness`.

mod coalesce;
mod combine;
mod dataflow;
mod dead_ends;
mod delay;
mod eliminate;
mod facts;
mod hoist;
mod layout;
mod null_checks;
mod propagate;
mod reuse;
mod select;
mod simplify;
mod split;

use std::fmt::Debug;

use super::ir::{self, Graph};
use super::mode::Mode;
use crate::runtime::Runtime;

#[derive(Clone, Copy, Debug)]
enum Pass {
    CutDeadEnds,
    Select,
    Combine,
    MergeBlocks,
    CopyShortBlocks,
    Propagate,
    Eliminate,
    Split,
    Hoist,
    Reuse,
    Coalesce,
    Delay,
    MergeNullChecks,
    LayOut,
}

/// Most passes leave copies and jumps behind, so the three in the second row come back to clean up.
#[rustfmt::skip]
const SCHEDULE: &[Pass] = {
    use Pass::*;
    &[
        CutDeadEnds,
        MergeBlocks, Propagate, Eliminate,
        Split, Select, CopyShortBlocks,
        MergeBlocks, Propagate, Eliminate,
        Hoist, Reuse, Coalesce, Delay, MergeBlocks, CopyShortBlocks,
        MergeBlocks, Propagate, Eliminate,
        MergeBlocks, Combine, Coalesce, MergeNullChecks, LayOut,
    ]
};

pub fn optimize(graph: &mut Graph, runtime: &mut Runtime, mode: Mode) {
    // .NET's own loops read as volatile whatever they wait for.
    let mut methods = graph.scopes.iter().map(|scope| scope.method);
    let loops_read_anew =
        mode.shares_memory && methods.any(|method| runtime.types.is_user_method(method));
    for &pass in SCHEDULE {
        match pass {
            // A finding names the IL instruction that made the access, so `check` needs each
            // access, with its own site.
            Pass::Hoist | Pass::Reuse | Pass::MergeNullChecks if mode.checks => continue,
            // It also follows each calculation, and each branch, for the bits that decide it.
            Pass::Select | Pass::Combine if mode.checks => continue,
            Pass::CutDeadEnds => dead_ends::cut_after_throwing_calls(graph, runtime),
            Pass::Select => select::select_instead_of_branching(graph),
            Pass::Combine => combine::combine(graph),
            Pass::Hoist if loops_read_anew => continue,
            Pass::MergeBlocks => simplify::merge_blocks(graph),
            Pass::CopyShortBlocks => simplify::copy_short_blocks(graph),
            Pass::Propagate => propagate::propagate(graph, runtime, mode),
            Pass::Eliminate => eliminate::remove_dead_code(graph),
            Pass::Split => split::split_variables(graph, &mut runtime.types),
            Pass::Hoist => hoist::hoist_loads(graph),
            Pass::Reuse => reuse::reuse_results(graph, loops_read_anew),
            Pass::Coalesce => coalesce::coalesce(graph, &runtime.types, mode.checks),
            Pass::Delay => delay::delay_increments(graph),
            Pass::MergeNullChecks => null_checks::merge_into_accesses(graph),
            Pass::LayOut => layout::lay_out(graph),
        }
        debug_validate(graph, runtime, pass);
    }
}

/// In a build that checks itself, panics if the stage that has just run has left the graph invalid.
pub fn debug_validate(graph: &Graph, runtime: &Runtime, stage: impl Debug) {
    if cfg!(self_checks)
        && let Err(fault) = ir::validate(graph, &|storage| runtime.types.known_size(storage))
    {
        let method = runtime.types.method_path(graph.method());
        panic!("{method} is invalid after {stage:?}: {fault}");
    }
}
