//! Which variables hold a value that may still be read.
//!
//! Each variable is followed backwards through the flow graph from its uses until nothing changes,
//! so the cost is the total length of the live ranges and not blocks times variables. Held
//! variables are left out: they are live everywhere.

use smallvec::SmallVec;

use super::bytecode::Keeps;
use super::ir::{BlockId, FlowGraph, Graph, Inst, Node, Var};

type Vars = SmallVec<[Var; 4]>;

/// Live ranges can be as long in all as variables times blocks, which is let grow this far.
pub const MAX_FOLLOWED: usize = 1_000_000;

/// Holds the numbers of a method that has too many variables to follow, as .NET's JIT does, and
/// returns whether it had. The importer has settled how long the others live.
pub fn hold_if_too_many(graph: &mut Graph) -> bool {
    let own = graph
        .variables
        .iter()
        .filter(|(_, variable)| variable.scope == 0);
    let own: Vec<Var> = own.map(|&(var, _)| var).collect();
    if own.len() * graph.order.len() <= MAX_FOLLOWED {
        return false;
    }
    for var in own {
        let info = graph.var_mut(var);
        info.is_held |= !info.is_tracked;
    }
    true
}

pub struct Liveness {
    flow: FlowGraph,
    /// By node. What is live at a clause is so at each instruction that it protects.
    at_entry: Vec<Vars>,
    /// By block.
    at_exit: Vec<Vars>,
}

/// A set of variables that is cheap to fill, change and list.
#[derive(Default)]
pub struct LiveSet {
    members: Vec<Var>,
    /// One more than each member's place.
    places: Vec<u32>,
    /// The first members are those that a handler may read, which stay whatever is written.
    fixed: usize,
}

impl LiveSet {
    pub fn contains(&self, var: Var) -> bool {
        self.places[var.index()] != 0
    }

    pub fn members(&self) -> &[Var] {
        &self.members
    }

    /// The members that may be read after a collection at the instruction, whose write has been
    /// undone.
    pub fn across(&self, inst: &Inst) -> &[Var] {
        match inst.effects().keeps {
            Keeps::Nothing => &[],
            Keeps::ForHandlers => &self.members[..self.fixed],
            Keeps::Live | Keeps::LiveAndResult => &self.members,
        }
    }

    fn insert(&mut self, var: Var) {
        if !self.contains(var) {
            self.members.push(var);
            self.places[var.index()] = self.members.len() as u32;
        }
    }

    /// Steps back over the writing of a destination.
    pub fn undo_write(&mut self, inst: &Inst) {
        let Some(var) = inst.dst else { return };
        let place = self.places[var.index()] as usize;
        if place <= self.fixed {
            return;
        }
        self.places[var.index()] = 0;
        self.members.swap_remove(place - 1);
        if let Some(moved) = self.members.get(place - 1) {
            self.places[moved.index()] = place as u32;
        }
    }

    /// Steps back over the reading of operands.
    pub fn undo_reads(&mut self, inst: &Inst, graph: &Graph) {
        inst.each_use(|var, _| {
            if !graph.var(var).is_held {
                self.insert(var);
            }
        });
    }
}

/// Variables, each with a block, in order of variable.
type Mentions = Vec<(Var, BlockId)>;

/// Where each variable is read before it is written, and where it is written.
fn reads_and_writes(graph: &Graph) -> (Mentions, Mentions) {
    let mut reads = Vec::new();
    let mut writes = Vec::new();
    let mut written_in = vec![None; graph.vars.len()];
    for &block in &graph.order {
        for inst in &graph.block(block).insts {
            inst.each_use(|var, _| {
                if written_in[var.index()] != Some(block) && !graph.var(var).is_held {
                    reads.push((var, block));
                }
            });
            if let Some(var) = inst.dst
                && written_in[var.index()].replace(block) != Some(block)
            {
                writes.push((var, block));
            }
        }
    }
    reads.sort_unstable();
    writes.sort_unstable();
    (reads, writes)
}

/// Returns whether it is new. Variables are followed one at a time, so only the last can be the
/// same.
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
        let mut at_entry = vec![Vars::new(); flow.node_count()];
        let mut at_exit = vec![Vars::new(); graph.blocks.len()];
        let (reads, writes) = reads_and_writes(graph);
        // The variable that is being followed, in each block that writes it.
        let mut written_here = vec![None; graph.blocks.len()];
        let mut pending = Vec::new();
        for uses in reads.chunk_by(|left, right| left.0 == right.0) {
            let var = uses[0].0;
            let first_write = writes.partition_point(|&(other, _)| other < var);
            for (_, block) in writes[first_write..]
                .iter()
                .take_while(|&&(other, _)| other == var)
            {
                written_here[block.index()] = Some(var);
            }
            pending.extend(uses.iter().map(|&(_, block)| Node::Block(block)));
            while let Some(node) = pending.pop() {
                if !add(&mut at_entry[flow.index(node)], var) {
                    continue;
                }
                for &before in flow.predecessors(node) {
                    // An exception can come before any write.
                    let goes_on = match (before, node) {
                        (Node::Block(block), Node::Block(_)) => {
                            add(&mut at_exit[block.index()], var)
                                && written_here[block.index()] != Some(var)
                        }
                        (Node::Clause(_), _) | (_, Node::Clause(_)) => true,
                    };
                    if goes_on {
                        pending.push(before);
                    }
                }
            }
        }
        Self {
            flow,
            at_entry,
            at_exit,
        }
    }

    pub fn at_entry(&self, block: BlockId) -> &[Var] {
        &self.at_entry[block.index()]
    }

    /// Makes `live` the set at the block's end, from where the caller steps backwards.
    pub fn start_at_exit(&self, graph: &Graph, block: BlockId, live: &mut LiveSet) {
        live.places.resize(graph.vars.len(), 0);
        for var in live.members.drain(..) {
            live.places[var.index()] = 0;
        }
        if let Some(clause) = graph.block(block).clause {
            for &var in &self.at_entry[self.flow.index(Node::Clause(clause))] {
                live.insert(var);
            }
        }
        live.fixed = live.members.len();
        for &var in &self.at_exit[block.index()] {
            live.insert(var);
        }
    }
}
