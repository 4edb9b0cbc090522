//! Which variables hold a value that may still be read.
//!
//! Each variable is followed backwards from its uses, so the cost is the total length of the live ranges and not
//! blocks times variables. Held variables are left out: they are live everywhere.

use smallvec::SmallVec;

use super::ir::{BlockId, Graph, Inst, Var};

type Vars = SmallVec<[Var; 4]>;

/// Live ranges can be as long in all as variables times blocks, which is let grow this far.
const MAX_FOLLOWED: usize = 1_000_000;

/// Holds the variables of a method that has too many to follow, as .NET's JIT does, and returns whether it had.
pub fn hold_if_too_many(graph: &mut Graph) -> bool {
    let is_rooted_where_live = |&(var, _): &(Var, _)| graph.var(var).is_tracked && !graph.var(var).is_held;
    let own = || graph.variables.iter().filter(|(_, variable)| variable.scope == 0);
    let root_maps = own().filter(|variable| is_rooted_where_live(variable)).count() * graph.insts().count();
    let own: Vec<Var> = own().map(|&(var, _)| var).collect();
    let has_too_many = (own.len() * graph.order.len()).max(root_maps) > MAX_FOLLOWED;
    own.into_iter().for_each(|var| graph.var_mut(var).is_held |= has_too_many);
    has_too_many
}

pub struct Liveness {
    at_entry: Vec<Vars>,
    at_exit: Vec<Vars>,
    /// Live into a handler that protects the block, and so at each of its instructions.
    throughout: Vec<Vars>,
}

/// A set of variables that is cheap to fill, change and list.
#[derive(Default)]
pub struct LiveSet {
    members: Vec<Var>,
    /// One more than each member's place.
    places: Vec<u32>,
    /// The first members stay whatever is written.
    fixed: usize,
}

impl LiveSet {
    pub fn contains(&self, var: Var) -> bool {
        self.places[var.0 as usize] != 0
    }

    pub fn members(&self) -> &[Var] {
        &self.members
    }

    /// The members that a handler may read.
    pub fn for_handlers(&self) -> &[Var] {
        &self.members[..self.fixed]
    }

    fn insert(&mut self, var: Var) {
        if !self.contains(var) {
            self.members.push(var);
            self.places[var.0 as usize] = self.members.len() as u32;
        }
    }

    /// Steps back over the writing of a destination.
    pub fn undo_write(&mut self, inst: &Inst) {
        let Some(var) = inst.dst.filter(|var| self.places[var.0 as usize] as usize > self.fixed) else { return };
        let place = std::mem::take(&mut self.places[var.0 as usize]);
        self.members.swap_remove(place as usize - 1);
        if let Some(moved) = self.members.get(place as usize - 1) {
            self.places[moved.0 as usize] = place;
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

impl Liveness {
    pub fn of(graph: &Graph) -> Self {
        let blocks = graph.blocks.len();
        let empty = || vec![Vars::new(); blocks];
        let mut liveness = Self { at_entry: empty(), at_exit: empty(), throughout: empty() };

        // Where each variable is read before it is written, and where it is written.
        let (mut reads, mut writes) = (Vec::new(), Vec::new());
        let mut written_in = vec![None; graph.vars.len()];
        let mut protected = vec![Vec::new(); graph.clauses.len()];
        for &block in &graph.order {
            graph.clauses_around(block).for_each(|clause| protected[clause as usize].push(block));
            for inst in &graph.block(block).insts {
                inst.each_use(|var, _| {
                    if written_in[var.0 as usize] != Some(block) && !graph.var(var).is_held {
                        reads.push((var, block));
                    }
                });
                if let Some(var) = inst.dst.filter(|var| written_in[var.0 as usize].replace(block) != Some(block)) {
                    writes.push((var, block));
                }
            }
        }
        reads.sort_unstable();
        writes.sort_unstable();
        let mut clause_entered_at = vec![None; blocks];
        for clause in 0..graph.clauses.len() {
            graph.entries_of(clause as u32).for_each(|entry| clause_entered_at[entry.0 as usize] = Some(clause));
        }

        let predecessors = graph.predecessors();
        // The variable that is being followed, in each block that writes it.
        let mut written_here = vec![None; blocks];
        let mut pending = Vec::new();
        for uses in reads.chunk_by(|left, right| left.0 == right.0) {
            let var = uses[0].0;
            let own = writes[writes.partition_point(|&(other, _)| other < var)..].iter();
            own.take_while(|&&(other, _)| other == var)
                .for_each(|&(_, block)| written_here[block.0 as usize] = Some(var));
            let add = |vars: &mut Vars| {
                let is_new = vars.last() != Some(&var);
                vars.extend(is_new.then_some(var));
                is_new
            };
            pending.extend(uses.iter().map(|&(_, block)| block));
            while let Some(block) = pending.pop() {
                if !add(&mut liveness.at_entry[block.0 as usize]) {
                    continue;
                }
                for &before in &predecessors[block.0 as usize] {
                    if add(&mut liveness.at_exit[before.0 as usize]) && written_here[before.0 as usize] != Some(var) {
                        pending.push(before);
                    }
                }
                for &inside in clause_entered_at[block.0 as usize].map_or(&[][..], |clause| &protected[clause]) {
                    if add(&mut liveness.throughout[inside.0 as usize]) {
                        pending.push(inside);
                    }
                }
            }
        }
        liveness
    }

    pub fn at_entry(&self, block: BlockId) -> &[Var] {
        &self.at_entry[block.0 as usize]
    }

    /// Makes `live` the set at the block's end, from where the caller steps backwards.
    pub fn start_at_exit(&self, graph: &Graph, block: BlockId, live: &mut LiveSet) {
        live.places.resize(graph.vars.len(), 0);
        live.members.drain(..).for_each(|var| live.places[var.0 as usize] = 0);
        self.throughout[block.0 as usize].iter().for_each(|&var| live.insert(var));
        live.fixed = live.members.len();
        self.at_exit[block.0 as usize].iter().for_each(|&var| live.insert(var));
    }
}
