//! Which variables hold a value that may still be read.
//!
//! Each variable is followed backwards through the flow graph from its uses until nothing changes,
//! so the cost is the total length of the live ranges and not blocks times variables. Held
//! variables are left out: they are live everywhere.

use std::iter::{self, repeat_with};

use smallvec::SmallVec;

use super::flow::{FlowGraph, Node};
use super::graph::{BlockId, Graph};
use super::statement::Statement;
use super::variable::Var;
use crate::lower::bytecode::Keeps;
use crate::lower::code::ScopeId;

type Vars = SmallVec<[Var; 4]>;

/// The most that variables times blocks may be, which bounds the total length of the live ranges.
pub const MAX_FOLLOWED: usize = 1_000_000;

/// Returns whether the method has too many variables to follow. If so, it makes those that hold
/// numbers held, as .NET's JIT does. The importer has settled how long the others live.
pub fn hold_if_too_many(graph: &mut Graph) -> bool {
    let own: Vec<Var> = graph
        .variables
        .iter()
        .filter(|(_, variable)| variable.scope == ScopeId::OUTERMOST)
        .map(|&(var, _)| var)
        .collect();
    if own.len() * graph.order.len() <= MAX_FOLLOWED {
        return false;
    }
    for var in own {
        let info = graph.var_mut(var);
        if !info.is_tracked {
            info.is_held = true;
        }
    }
    true
}

pub struct Liveness {
    flow: FlowGraph,
    /// By node. What is live at a clause is so at each statement that it protects.
    at_entry: Vec<Vars>,
    /// By block.
    at_exit: Vec<Vars>,
}

/// A set of variables that is cheap to fill, change and list.
#[derive(Default)]
pub struct LiveSet {
    members: Vec<Var>,
    /// By variable, its place among the members.
    places: Vec<Option<u32>>,
    /// How many of the first members a handler may read. They stay, whatever is written.
    for_handlers: usize,
}

impl LiveSet {
    pub fn contains(&self, var: Var) -> bool {
        self.places[var.index()].is_some()
    }

    pub fn members(&self) -> &[Var] {
        &self.members
    }

    /// The members that may be read after a collection at the statement, whose write has been
    /// undone.
    pub fn across(&self, statement: &Statement) -> &[Var] {
        match statement.effects().keeps {
            Keeps::Nothing => &[],
            Keeps::ForHandlers => &self.members[..self.for_handlers],
            Keeps::Live | Keeps::LiveAndResult => &self.members,
        }
    }

    fn insert(&mut self, var: Var) {
        if !self.contains(var) {
            self.places[var.index()] = Some(self.members.len() as u32);
            self.members.push(var);
        }
    }

    /// Steps back over the writing of a destination.
    pub fn undo_write(&mut self, statement: &Statement) {
        if let Some(var) = statement.dst
            && let Some(place) = self.places[var.index()]
            && place as usize >= self.for_handlers
        {
            self.places[var.index()] = None;
            self.members.swap_remove(place as usize);
            if let Some(moved) = self.members.get(place as usize) {
                self.places[moved.index()] = Some(place);
            }
        }
    }

    /// Steps back over the reading of operands.
    pub fn undo_reads(&mut self, statement: &Statement, graph: &Graph) {
        statement.each_use(|var, _| {
            if !graph.var(var).is_held {
                self.insert(var);
            }
        });
    }
}

/// A list of blocks for each variable. The lists are linked through one array.
struct BlockLists {
    /// By variable.
    first: Vec<Option<u32>>,
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    block: BlockId,
    next: Option<u32>,
}

impl BlockLists {
    fn new(graph: &Graph) -> Self {
        Self {
            first: vec![None; graph.vars.len()],
            links: Vec::new(),
        }
    }

    fn add(&mut self, var: Var, block: BlockId) {
        let next = self.first[var.index()].replace(self.links.len() as u32);
        self.links.push(Link { block, next });
    }

    fn of(&self, var: Var) -> impl Iterator<Item = BlockId> {
        let mut next = self.first[var.index()];
        iter::from_fn(move || {
            let link = self.links[next? as usize];
            next = link.next;
            Some(link.block)
        })
    }
}

struct Mentions {
    /// The blocks that read each variable before they write it.
    reads: BlockLists,
    writes: BlockLists,
}

impl Mentions {
    fn of(graph: &Graph) -> Self {
        let mut mentions = Self {
            reads: BlockLists::new(graph),
            writes: BlockLists::new(graph),
        };
        let mut last_written_in = vec![None; graph.vars.len()];
        for &block in &graph.order {
            for statement in &graph.block(block).statements {
                statement.each_use(|var, _| {
                    if last_written_in[var.index()] != Some(block) && !graph.var(var).is_held {
                        mentions.reads.add(var, block);
                    }
                });
                if let Some(var) = statement.dst
                    && last_written_in[var.index()] != Some(block)
                {
                    last_written_in[var.index()] = Some(block);
                    mentions.writes.add(var, block);
                }
            }
        }
        mentions
    }
}

/// Returns whether the variable is new to the list. Variables are followed one at a time, so only
/// the last can be the same.
fn add(vars: &mut Vars, var: Var) -> bool {
    let is_new = vars.last() != Some(&var);
    if is_new {
        vars.push(var);
    }
    is_new
}

impl Liveness {
    pub fn of(graph: &Graph) -> Self {
        let flow = FlowGraph::of(graph);
        let mut liveness = Self {
            at_entry: repeat_with(Vars::new).take(flow.node_count()).collect(),
            at_exit: repeat_with(Vars::new).take(graph.blocks.len()).collect(),
            flow,
        };
        let mentions = Mentions::of(graph);
        // By block, the latest variable to be followed that it writes.
        let mut written = vec![None; graph.blocks.len()];
        let mut pending = Vec::new();
        for (number, first_read) in (0..).zip(&mentions.reads.first) {
            if first_read.is_none() {
                continue;
            }
            let var = Var(number);
            for block in mentions.writes.of(var) {
                written[block.index()] = Some(var);
            }
            for block in mentions.reads.of(var) {
                pending.push(Node::Block(block));
            }
            liveness.follow_backwards(var, &mut pending, &written);
        }
        liveness
    }

    /// Makes the variable live on every way to the pending nodes, back to where it is written.
    fn follow_backwards(&mut self, var: Var, pending: &mut Vec<Node>, written: &[Option<Var>]) {
        while let Some(node) = pending.pop() {
            if !add(&mut self.at_entry[self.flow.index(node)], var) {
                continue;
            }
            for &before in self.flow.predecessors(node) {
                let goes_on = match (before, node) {
                    (Node::Block(block), Node::Block(_)) => {
                        let is_new = add(&mut self.at_exit[block.index()], var);
                        is_new && written[block.index()] != Some(var)
                    }
                    // An exception can come before any write.
                    (Node::Clause(_), _) | (_, Node::Clause(_)) => true,
                };
                if goes_on {
                    pending.push(before);
                }
            }
        }
    }

    /// In ascending order.
    pub fn at_entry(&self, block: BlockId) -> &[Var] {
        &self.at_entry[block.index()]
    }

    /// Makes `live` the set at the block's end, from where the caller steps backwards.
    pub fn start_at_exit(&self, graph: &Graph, block: BlockId, live: &mut LiveSet) {
        live.places.resize(graph.vars.len(), None);
        for var in live.members.drain(..) {
            live.places[var.index()] = None;
        }
        if let Some(clause) = graph.block(block).clause {
            for &var in &self.at_entry[self.flow.index(Node::Clause(clause))] {
                live.insert(var);
            }
        }
        live.for_handlers = live.members.len();
        for &var in &self.at_exit[block.index()] {
            live.insert(var);
        }
    }
}
