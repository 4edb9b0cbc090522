//! Rewrites each instruction by the facts that hold before it on every path.
//!
//! A sweep takes the flow graph in order. At a node that an edge leads back to, it assumes that the
//! facts from the other edges hold there too, and it checks that when it comes to that edge.
//! Whatever fails the check is never assumed there again, and the sweep is thrown away. So the
//! sweep that counts is a fixed point, whatever the shape of the loops, and a method without any
//! needs only one.

use super::facts::{Changes, Fact, Facts};
use crate::lower::ir::{BlockId, Catches, FlowGraph, Graph, Inst, Node};

/// After this many sweeps nothing more is assumed, so the next one is the last.
const HOPEFUL_SWEEPS: usize = 6;

pub trait Rewriter {
    type Fact: Fact;

    /// Forgets what the last sweep has shown.
    fn restart(&mut self) {}

    /// Returns whether the instruction is still needed.
    fn rewrite(&self, inst: &mut Inst, facts: &Facts<Self::Fact>) -> bool;

    /// Adds what holds after a rewritten instruction. `forget` drops what it ends, and must be
    /// called once.
    fn learn(
        &mut self,
        inst: &Inst,
        facts: &mut Facts<Self::Fact>,
        forget: impl FnOnce(&mut Facts<Self::Fact>),
    );

    /// Drops the facts that no other block can have a use for.
    fn leave_block(&self, _facts: &mut Facts<Self::Fact>) {}
}

/// The new instructions of each block.
pub struct Rewritten(Vec<(BlockId, Vec<Inst>)>);

impl Rewritten {
    pub fn apply(self, graph: &mut Graph) {
        for (block, insts) in self.0 {
            graph.block_mut(block).insts = insts;
        }
    }
}

pub fn solve<R: Rewriter>(changes: &Changes, rewriter: &mut R) -> Rewritten {
    let flow = FlowGraph::of(changes.graph);
    let mut refuted = vec![Vec::new(); flow.node_count()];
    let mut count = 0;
    loop {
        let mut sweep = Sweep {
            changes,
            flow: &flow,
            at_entry: vec![None; flow.node_count()],
            refuted: &mut refuted,
            is_hopeful: count < HOPEFUL_SWEEPS,
            is_sound: true,
        };
        let rewritten = sweep.run(rewriter);
        if sweep.is_sound {
            return rewritten;
        }
        rewriter.restart();
        count += 1;
    }
}

struct Sweep<'a, F> {
    changes: &'a Changes<'a>,
    flow: &'a FlowGraph,
    /// By node: what holds on all the edges to it so far. Once a loop's head is reached, what is
    /// assumed there.
    at_entry: Vec<Option<Facts<F>>>,
    /// By node: what has turned out not to hold on an edge that leads back to it.
    refuted: &'a mut [Vec<F>],
    is_hopeful: bool,
    is_sound: bool,
}

impl<F: Fact> Sweep<'_, F> {
    fn run(&mut self, rewriter: &mut impl Rewriter<Fact = F>) -> Rewritten {
        let mut rewritten = Vec::new();
        for &node in self.flow.order() {
            let facts = self.enter(node);
            match node {
                Node::Block(block) => rewritten.push((block, self.block(block, facts, rewriter))),
                Node::Clause(number) => self.clause(number, &facts),
            }
        }
        Rewritten(rewritten)
    }

    fn enter(&mut self, node: Node) -> Facts<F> {
        let index = self.flow.index(node);
        let mut facts = self.at_entry[index].take().unwrap_or_else(Facts::none);
        if self
            .flow
            .predecessors(node)
            .iter()
            .any(|&before| self.flow.closes_loop(before, node))
        {
            facts.retain(|fact, _| self.is_hopeful && !self.refuted[index].contains(fact));
            self.at_entry[index] = Some(facts.clone());
        }
        facts
    }

    fn follow_edge(&mut self, from: Node, to: Node, facts: &Facts<F>) {
        let index = self.flow.index(to);
        match &mut self.at_entry[index] {
            Some(assumed) if self.flow.closes_loop(from, to) => {
                for fact in assumed.iter().filter(|fact| !facts.contains(fact)) {
                    self.refuted[index].push(fact.clone());
                    self.is_sound = false;
                }
            }
            Some(others) => others.meet(facts),
            None => self.at_entry[index] = Some(facts.clone()),
        }
    }

    fn block(
        &mut self,
        id: BlockId,
        mut facts: Facts<F>,
        rewriter: &mut impl Rewriter<Fact = F>,
    ) -> Vec<Inst> {
        let changes = self.changes;
        let block = changes.graph.block(id);
        // A handler gets what holds all through the block.
        let mut throughout = if block.clause.is_some() {
            facts.clone()
        } else {
            Facts::none()
        };
        throughout.retain(|_, basis| changes.spared_by_throw(basis));

        let mut insts = block.insts.clone();
        insts.retain_mut(|inst| {
            if !rewriter.rewrite(inst, &facts) {
                return false;
            }
            let is_spared = changes.spared_by(inst);
            rewriter.learn(inst, &mut facts, |facts| {
                facts.retain(|_, basis| is_spared(basis))
            });
            throughout.retain(|_, basis| is_spared(basis));
            true
        });

        if let Some(clause) = block.clause {
            self.follow_edge(Node::Block(id), Node::Clause(clause), &throughout);
        }
        rewriter.leave_block(&mut facts);
        for &next in &block.successors {
            self.follow_edge(Node::Block(id), Node::Block(next), &facts);
        }
        insts
    }

    fn clause(&mut self, number: u32, facts: &Facts<F>) {
        let graph = self.changes.graph;
        for next in graph.successors(Node::Clause(number)) {
            // A filter has a frame of its own, in which the method's variables are not.
            let is_filter =
                next.block().map(Catches::Filter) == Some(graph.clauses[number as usize].catches);
            let none = Facts::none();
            self.follow_edge(
                Node::Clause(number),
                next,
                if is_filter { &none } else { facts },
            );
        }
    }
}
