//! Rewrites each statement by the facts that hold before it on every path.
//!
//! A sweep takes the flow graph in order. At a node that an edge leads back to, it assumes that the
//! facts from the other edges hold there too, and it checks that when it comes to that edge.
//! Whatever fails the check is never assumed there again, and the sweep is thrown away. So the
//! sweep that counts is a fixed point, whatever the shape of the loops, and a method without any
//! needs only one.

use super::facts::{Fact, Facts, Invalidation};
use crate::lower::ir::{BlockId, Catches, FlowGraph, Graph, Node, Statement};

/// After this many sweeps nothing is assumed at the head of a loop, so the next one is the last.
const OPTIMISTIC_SWEEPS: usize = 6;

/// What is to become of a statement that has been rewritten.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Stays,
    Removed,
}

/// A pass that works from facts.
pub trait Rewriter {
    type Fact: Fact;

    /// Forgets what a sweep has shown, since the sweep is thrown away.
    fn restart(&mut self) {}

    /// Whether a fact may be taken to hold at the head of a loop.
    fn enters_loops(&self) -> bool {
        true
    }

    fn rewrite(&self, statement: &mut Statement, facts: &Facts<Self::Fact>) -> Fate;

    /// Turns the facts that hold before a rewritten statement into those that hold after it. It
    /// must call `forget_ended` once, which drops the facts that the statement ends.
    fn learn(
        &mut self,
        statement: &Statement,
        facts: &mut Facts<Self::Fact>,
        forget_ended: impl FnOnce(&mut Facts<Self::Fact>),
    );

    /// Drops the facts that no other block can have a use for.
    fn leave_block(&self, facts: &mut Facts<Self::Fact>);
}

/// The new statements of each block.
pub struct Rewritten(Vec<(BlockId, Vec<Statement>)>);

impl Rewritten {
    pub fn apply(self, graph: &mut Graph) {
        for (block, statements) in self.0 {
            graph.block_mut(block).statements = statements;
        }
    }
}

pub fn solve(invalidation: &Invalidation, rewriter: &mut impl Rewriter) -> Rewritten {
    let flow = FlowGraph::of(invalidation.graph);
    let mut refuted = vec![Vec::new(); flow.node_count()];
    let mut failed_sweeps = 0;
    loop {
        let mut sweep = Sweep {
            invalidation,
            flow: &flow,
            at_entry: vec![None; flow.node_count()],
            refuted: &mut refuted,
            is_optimistic: rewriter.enters_loops() && failed_sweeps < OPTIMISTIC_SWEEPS,
            is_sound: true,
        };
        let rewritten = sweep.run(rewriter);
        if sweep.is_sound {
            return rewritten;
        }
        rewriter.restart();
        failed_sweeps += 1;
    }
}

struct Sweep<'a, F> {
    invalidation: &'a Invalidation<'a>,
    flow: &'a FlowGraph,
    /// By node: what holds on all the edges to it so far. For a loop's head that has been passed,
    /// what was assumed there.
    at_entry: Vec<Option<Facts<F>>>,
    /// By node: what has turned out not to hold on an edge that leads back to it.
    refuted: &'a mut [Vec<F>],
    /// Whether facts are assumed at the heads of loops.
    is_optimistic: bool,
    /// No assumption of this sweep has been refuted so far.
    is_sound: bool,
}

impl<F: Fact> Sweep<'_, F> {
    fn run(&mut self, rewriter: &mut impl Rewriter<Fact = F>) -> Rewritten {
        let mut rewritten = Vec::new();
        for &node in self.flow.order() {
            let facts = self.enter(node);
            match node {
                Node::Block(block) => {
                    let statements = self.rewrite_block(block, facts, rewriter);
                    rewritten.push((block, statements));
                }
                Node::Clause(number) => self.pass_through_clause(number, &facts),
            }
        }
        Rewritten(rewritten)
    }

    /// The facts that hold, or are assumed to, at the start of a node.
    fn enter(&mut self, node: Node) -> Facts<F> {
        let index = self.flow.index(node);
        let mut facts = self.at_entry[index].take().unwrap_or_else(Facts::none);
        let mut predecessors = self.flow.predecessors(node).iter();
        let is_loop_head = predecessors.any(|&before| self.flow.closes_loop(before, node));
        if is_loop_head {
            facts.retain(|fact| self.is_optimistic && !self.refuted[index].contains(fact));
            self.at_entry[index] = Some(facts.clone());
        }
        facts
    }

    fn follow_edge(&mut self, from: Node, to: Node, facts: &Facts<F>) {
        let index = self.flow.index(to);
        match &mut self.at_entry[index] {
            Some(assumed) if self.flow.closes_loop(from, to) => {
                for fact in assumed.newest_first() {
                    if !facts.contains(fact) {
                        self.refuted[index].push(fact.clone());
                        self.is_sound = false;
                    }
                }
            }
            Some(on_other_edges) => on_other_edges.intersect(facts),
            None => self.at_entry[index] = Some(facts.clone()),
        }
    }

    fn rewrite_block(
        &mut self,
        id: BlockId,
        mut facts: Facts<F>,
        rewriter: &mut impl Rewriter<Fact = F>,
    ) -> Vec<Statement> {
        let invalidation = self.invalidation;
        let block = invalidation.graph.block(id);
        // Any statement may throw, so a handler gets only what holds all through the block.
        let mut for_handler = match block.clause {
            Some(_) => facts.clone(),
            None => Facts::none(),
        };
        for_handler.retain_spared(|dependencies| invalidation.spared_by_throw(dependencies));

        let mut statements = Vec::with_capacity(block.statements.len());
        for mut statement in block.statements.iter().cloned() {
            if rewriter.rewrite(&mut statement, &facts) == Fate::Removed {
                continue;
            }
            {
                let is_spared = invalidation.spared_by(&statement);
                rewriter.learn(&statement, &mut facts, |facts| {
                    facts.retain_spared(&is_spared)
                });
                for_handler.retain_spared(&is_spared);
            }
            statements.push(statement);
        }

        if let Some(clause) = block.clause {
            self.follow_edge(Node::Block(id), Node::Clause(clause), &for_handler);
        }
        rewriter.leave_block(&mut facts);
        for &next in &block.successors {
            self.follow_edge(Node::Block(id), Node::Block(next), &facts);
        }
        statements
    }

    fn pass_through_clause(&mut self, number: u32, facts: &Facts<F>) {
        let graph = self.invalidation.graph;
        let node = Node::Clause(number);
        let filter = match graph.clauses[number as usize].catches {
            Catches::Filter(entry) => Some(Node::Block(entry)),
            Catches::Type(_) | Catches::Finally | Catches::Nothing => None,
        };
        for next in graph.successors(node) {
            if Some(next) == filter {
                // A filter runs in a frame of its own, without the method's variables.
                self.follow_edge(node, next, &Facts::none());
            } else {
                self.follow_edge(node, next, facts);
            }
        }
    }
}
