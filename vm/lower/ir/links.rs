//! Follows links from variable to variable, for the analyses that ignore the order of statements.

use super::graph::Graph;
use super::variable::Var;

/// By variable: whether it is one of the `starts`, or `links` lead to it from one. A variable that
/// is not admitted is neither reached nor passed through.
pub fn reached_variables(
    graph: &Graph,
    starts: Vec<Var>,
    mut links: Vec<(Var, Var)>,
    is_admitted: impl Fn(Var) -> bool,
) -> Vec<bool> {
    links.sort_unstable();
    let mut is_reached = vec![false; graph.vars.len()];
    let mut pending = starts;
    while let Some(var) = pending.pop() {
        if is_reached[var.index()] || !is_admitted(var) {
            continue;
        }
        is_reached[var.index()] = true;
        let first = links.partition_point(|&(from, _)| from < var);
        let onward = links[first..].iter().take_while(|&&(from, _)| from == var);
        pending.extend(onward.map(|&(_, to)| to));
    }
    is_reached
}
