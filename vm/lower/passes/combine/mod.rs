//! Makes one statement of two neighbours, where the first only prepares a value for the second.
//!
//! A temporary may then hold bits above its width, which its one reader ignores. So no pass that
//! works out values may come after this one.

mod bits;
mod patterns;

use crate::lower::ir::{Graph, Operand, Statement};

/// How far back the statement that writes an operand is looked for.
const REACH: usize = 12;

pub fn combine(graph: &mut Graph) {
    let mut uses = vec![0_u32; graph.vars.len()];
    for statement in graph.statements() {
        statement.each_use(|var, _| uses[var.index()] += 1);
    }
    for id in graph.order.clone() {
        let statements = std::mem::take(&mut graph.block_mut(id).statements);
        let mut stretch = Stretch {
            graph,
            uses: &mut uses,
            earlier: Vec::with_capacity(statements.len()),
        };
        for mut statement in statements {
            bits::drop_conversions(&mut statement, &mut stretch);
            patterns::merge(&mut statement, &mut stretch);
            stretch.earlier.push(statement);
        }
        graph.block_mut(id).statements = stretch.earlier;
    }
}

/// The statements of a block that come before the one that is being looked at.
struct Stretch<'a> {
    graph: &'a Graph,
    /// By variable, in the whole method.
    uses: &'a mut [u32],
    earlier: Vec<Statement>,
}

impl Stretch<'_> {
    /// The index of the statement that has given the operand the value which it has at `before`.
    fn writer(&self, operand: Operand, before: usize) -> Option<usize> {
        let var = operand
            .var()
            .filter(|&var| self.graph.var(var).is_plain())?;
        (before.saturating_sub(REACH)..before).rfind(|&index| self.earlier[index].dst == Some(var))
    }

    /// The same, if the statement at `reader` is all that reads the operand.
    fn private_writer(&self, operand: Operand, reader: usize) -> Option<usize> {
        let var = operand.var()?;
        let is_private = self.uses[var.index()] == 1 && !self.graph.var(var).is_held;
        self.writer(operand, reader).filter(|_| is_private)
    }

    /// Whether the statement at `reader` would find the value that the one at `first` has read.
    fn is_unchanged(&self, operand: Operand, first: usize, reader: usize) -> bool {
        operand.var().is_none_or(|var| {
            self.graph.var(var).is_plain()
                && self.earlier[first..reader]
                    .iter()
                    .all(|between| between.dst != Some(var))
        })
    }

    fn end(&self) -> usize {
        self.earlier.len()
    }
}
