//! Turns variables that no pointer leads to any more into plain slots: a scalar into one, and a
//! small struct into one for each field. The other passes can then see through them.

mod pieces;
mod rewriting;
mod selection;

use crate::lower::ir::Graph;
use crate::types::Types;

pub fn split_variables(graph: &mut Graph, types: &mut Types) {
    let chosen = selection::choose(graph, types);
    if chosen.iter().any(Option::is_some) {
        rewriting::split(graph, types, chosen);
    }
}
