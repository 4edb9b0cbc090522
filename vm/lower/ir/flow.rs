//! Every way that execution can take through a method, those of exceptions included.
//!
//! Each clause is a node too. The blocks that it protects lead to it, and it leads to its filter,
//! its handler and the clause around it, so that deep nesting adds no more edges than there are
//! clauses. Loops may have several entries.

use std::iter::repeat_with;

use smallvec::SmallVec;

use super::graph::{BlockId, Graph};
use crate::lower::code::Catches;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    Block(BlockId),
    /// An exception is on its way, and has come to this clause.
    Clause(u32),
}

type Nodes = SmallVec<[Node; 3]>;

pub struct FlowGraph {
    block_count: usize,
    /// By node, and only those that are reachable.
    predecessors: Vec<Nodes>,
    order: Vec<Node>,
    /// Each reachable node's place in the order.
    ranks: Vec<Option<u32>>,
}

impl Graph {
    /// Drops the blocks that nothing leads to, and the handlers that protect no other.
    pub fn remove_unreachable(&mut self) {
        let flow = FlowGraph::of(self);
        self.order
            .retain(|&block| flow.is_reachable(Node::Block(block)));
        for (number, clause) in (0..).zip(&mut self.clauses) {
            if !flow.is_reachable(Node::Clause(number)) {
                clause.handler = None;
            }
        }
    }

    pub fn successors(&self, node: Node) -> Nodes {
        let mut successors = Nodes::new();
        match node {
            Node::Block(block) => {
                let block = self.block(block);
                if let Some(clause) = block.clause {
                    successors.push(Node::Clause(clause));
                }
                for &next in &block.successors {
                    successors.push(Node::Block(next));
                }
            }
            Node::Clause(number) => {
                let clause = self.clauses[number as usize];
                successors.extend(clause.outer.map(Node::Clause));
                successors.extend(clause.handler.map(Node::Block));
                if let Catches::Filter(filter) = clause.catches {
                    successors.push(Node::Block(filter));
                }
            }
        }
        successors
    }
}

impl FlowGraph {
    pub fn of(graph: &Graph) -> Self {
        let count = graph.blocks.len() + graph.clauses.len();
        let mut flow = Self {
            block_count: graph.blocks.len(),
            predecessors: repeat_with(Nodes::new).take(count).collect(),
            order: Vec::with_capacity(graph.order.len()),
            ranks: vec![None; count],
        };
        // A depth-first search, whose postorder is then reversed.
        let entry = Node::Block(graph.order[0]);
        let mut is_seen = vec![false; count];
        is_seen[flow.index(entry)] = true;
        let mut path = vec![(entry, graph.successors(entry).into_iter())];
        while let Some((node, successors)) = path.last_mut() {
            let Some(next) = successors.next() else {
                flow.order.push(*node);
                path.pop();
                continue;
            };
            let index = flow.index(next);
            flow.predecessors[index].push(*node);
            if !is_seen[index] {
                is_seen[index] = true;
                path.push((next, graph.successors(next).into_iter()));
            }
        }
        flow.order.reverse();
        for (rank, &node) in (0..).zip(&flow.order) {
            let index = flow.index(node);
            flow.ranks[index] = Some(rank);
        }
        flow
    }

    /// For tables with an entry for each node.
    pub fn node_count(&self) -> usize {
        self.ranks.len()
    }

    pub fn index(&self, node: Node) -> usize {
        match node {
            Node::Block(block) => block.index(),
            Node::Clause(number) => self.block_count + number as usize,
        }
    }

    /// The reachable nodes, each before its successors except along the edges that close loops.
    pub fn order(&self) -> &[Node] {
        &self.order
    }

    /// The reachable blocks, in the order of `order`.
    pub fn blocks(&self) -> impl Iterator<Item = BlockId> {
        self.order.iter().filter_map(|node| node.block())
    }

    pub fn is_reachable(&self, node: Node) -> bool {
        self.ranks[self.index(node)].is_some()
    }

    /// The reachable nodes that lead to it, once for each edge.
    pub fn predecessors(&self, node: Node) -> &[Node] {
        &self.predecessors[self.index(node)]
    }

    /// Whether the edge leads back in the order. Every cycle has such an edge.
    pub fn closes_loop(&self, from: Node, to: Node) -> bool {
        self.ranks[self.index(to)] <= self.ranks[self.index(from)]
    }
}

impl Node {
    pub fn block(self) -> Option<BlockId> {
        match self {
            Self::Block(block) => Some(block),
            Self::Clause(_) => None,
        }
    }
}
