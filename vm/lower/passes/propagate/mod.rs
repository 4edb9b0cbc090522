//! Replaces variables by what they are known to hold: constants, copies, addresses and the answers
//! of comparisons.
//!
//! It also folds constants, decides branches, and drops null checks and static-constructor checks
//! that must pass. Nothing is read before it is written, so a fact about variables that are written
//! once holds wherever they are read. Such facts are kept apart, where no others can crowd them
//! out.

mod algebra;
mod claims;
mod rewriting;

use smallvec::smallvec;

use super::dataflow::{self, Rewriter};
use super::facts::{Changes, Fact, Facts};
use crate::lower::Mode;
use crate::lower::bytecode::{Op, Role, Throws};
use crate::lower::ir::{Block, BlockId, Graph, Home, Inst, Kind, Operand, Place, Var};
use crate::memory::Address;
use crate::runtime::Runtime;
use crate::types::Storage;
use claims::{Claim, Known};
use rewriting::View;

/// The largest constant that is taken from pointer arithmetic into an access. Beyond it, null plus
/// it is not null.
const MAX_FOLDED: u64 = 1024;

struct Propagator<'a> {
    changes: &'a Changes<'a>,
    runtime: &'a Runtime,
    checks: bool,
    is_written_once: Vec<bool>,
    /// No other block mentions it.
    is_local: Vec<bool>,
    everywhere: Vec<Option<Known>>,
}

pub fn propagate(graph: &mut Graph, runtime: &Runtime, mode: Mode) {
    let changes = Changes::of(graph);
    let mut propagator = Propagator {
        changes: &changes,
        runtime,
        checks: mode.checks,
        is_written_once: written_once(graph),
        is_local: local_to_a_block(graph),
        everywhere: vec![None; graph.vars.len()],
    };
    dataflow::solve(&changes, &mut propagator).apply(graph);
    for id in graph.order.clone() {
        let block = graph.block_mut(id);
        if let Some(only) = decided(block) {
            block.insts.pop();
            block.successors = smallvec![only];
        }
    }
    graph.remove_unreachable();
}

fn written_once(graph: &Graph) -> Vec<bool> {
    let mut writes: Vec<u32> = graph
        .vars
        .iter()
        .map(|info| matches!(info.home, Home::Incoming(_)).into())
        .collect();
    for var in graph.insts().filter_map(Inst::written) {
        writes[var.index()] += 1;
    }
    writes.into_iter().map(|count| count == 1).collect()
}

fn local_to_a_block(graph: &Graph) -> Vec<bool> {
    let mut first_blocks = vec![None; graph.vars.len()];
    let mut is_local = vec![true; graph.vars.len()];
    for &block in &graph.order {
        let mut note = |var: Var| {
            is_local[var.index()] &= *first_blocks[var.index()].get_or_insert(block) == block
        };
        for inst in &graph.block(block).insts {
            inst.each_use(|var, _| note(var));
            if let Some(dst) = inst.dst {
                note(dst);
            }
        }
    }
    is_local
}

/// Where a branch or switch on constants goes.
fn decided(block: &Block) -> Option<BlockId> {
    let Kind::Op(op, operands, _) = &block.insts.last()?.kind else {
        return None;
    };
    if *op == Op::Switch {
        let case = usize::try_from(operands[0].constant()?).unwrap_or(usize::MAX);
        return block
            .successors
            .get(case)
            .or(block.successors.last())
            .copied();
    }
    if !op.is_branch() {
        return None;
    }
    let answer = op.evaluate(&[operands[0].constant()?, operands[1].constant()?])?;
    Some(block.successors[usize::from(answer == 0)])
}

impl Rewriter for Propagator<'_> {
    type Fact = Claim;

    fn restart(&mut self) {
        self.everywhere.fill(None);
    }

    fn rewrite(&self, inst: &mut Inst, facts: &Facts<Claim>) -> bool {
        self.view(facts).rewrite(inst)
    }

    fn learn(
        &mut self,
        inst: &Inst,
        facts: &mut Facts<Claim>,
        forget: impl FnOnce(&mut Facts<Claim>),
    ) {
        if inst.effects().throws == Throws::OnNull
            && let Some(Operand::Var(pointer)) = inst.kind.first_operand()
        {
            facts.learn(Claim::Dereferenced(pointer), self.changes);
        }
        if let Kind::Op(Op::Initialize, _, number) = inst.kind {
            facts.learn(Claim::Initialized(number), self.changes);
        }
        let claims = self.claims_of_result(inst, facts);
        forget(facts);
        for claim in claims.into_iter().flatten() {
            self.add(claim, inst.dst, facts);
        }
    }

    fn leave_block(&self, facts: &mut Facts<Claim>) {
        facts.retain(
            |claim, _| !matches!(claim, Claim::Holds(var, _) if self.is_local[var.index()]),
        );
    }
}

impl Propagator<'_> {
    fn view<'v>(&'v self, facts: &'v Facts<Claim>) -> View<'v> {
        View {
            graph: self.changes.graph,
            types: &self.runtime.types,
            checks: self.checks,
            everywhere: &self.everywhere,
            facts,
        }
    }

    fn add(&mut self, claim: Claim, written: Option<Var>, facts: &mut Facts<Claim>) {
        if let Claim::Holds(var, known) = claim {
            let graph = self.changes.graph;
            let basis = claim.basis(graph);
            // It would be about the variable's last value.
            if basis.sources.contains(&var) {
                return;
            }
            let starts_with_variable = written == Some(var);
            let is_steady = !basis.needs_objects_still
                && basis.vars().all(|var| self.is_written_once[var.index()]);
            // Where the variable is a root, its sources then become roots in its place.
            let hands_on_keeping = graph.var(var).needs_keeping()
                || basis
                    .sources
                    .iter()
                    .all(|&var| !graph.var(var).needs_keeping());
            if starts_with_variable
                && is_steady
                && hands_on_keeping
                && self.changes.can_follow(&basis)
            {
                self.everywhere[var.index()] = Some(known);
                return;
            }
        }
        facts.learn(claim, self.changes);
    }

    /// What will hold once the instruction has written its destination.
    fn claims_of_result(&self, inst: &Inst, facts: &Facts<Claim>) -> [Option<Claim>; 2] {
        let Some(dst) = inst.dst else {
            return [None, None];
        };
        let info = self.changes.graph.var(dst);
        if info.is_in_memory && !info.is_struct() {
            return [None, None];
        }
        let view = self.view(facts);
        let is_valid = match inst.kind {
            Kind::Move(source) => view.is_valid_pointer(source),
            Kind::Address(place, _) => matches!(place, Place::Element(..)),
            Kind::Op(op, ..) => op
                .parameters()
                .first()
                .is_some_and(|result| result.role == Role::Pointer),
            Kind::Retype(_) | Kind::Load(..) | Kind::Store(..) => false,
        };
        [
            is_valid.then_some(Claim::Dereferenced(dst)),
            self.claim_of_value(dst, &inst.kind, &view),
        ]
    }

    fn claim_of_value(&self, dst: Var, kind: &Kind, view: &View) -> Option<Claim> {
        let graph = self.changes.graph;
        let info = graph.var(dst);
        let known = match *kind {
            Kind::Move(Operand::Var(source)) => return self.claim_of_copy(dst, source, view),
            // The collector would change it.
            Kind::Move(Operand::Const(bits))
                if info.is_tracked
                    && self.runtime.memory.map.collected().contains(Address(bits)) =>
            {
                return None;
            }
            Kind::Move(constant) => Known::Value(constant),
            Kind::Address(place @ (Place::Frame(..) | Place::Pointer(..)), size) => {
                Known::Address(place, size)
            }
            Kind::Op(Op::AddI64, ref operands, _) => match operands[..] {
                [Operand::Var(base), Operand::Const(bytes @ ..MAX_FOLDED)]
                    if graph.var(base).storage == info.storage
                        && matches!(info.storage, Storage::I8 | Storage::BYREF) =>
                {
                    Known::Address(Place::Pointer(base.into(), bytes as u32), 0)
                }
                _ => return None,
            },
            Kind::Op(op, ref operands, _) if op.test().is_some() => {
                Known::Test(op, operands[0], operands[1])
            }
            Kind::Retype(_)
            | Kind::Load(..)
            | Kind::Store(..)
            | Kind::Address(..)
            | Kind::Op(..) => return None,
        };
        Some(Claim::Holds(dst, known))
    }

    fn claim_of_copy(&self, dst: Var, source: Var, view: &View) -> Option<Claim> {
        let to = self.changes.graph.var(dst);
        let from = self.changes.graph.var(source);
        // The collector treats a reference and a byref differently.
        if to.is_tracked && to.storage != from.storage {
            return None;
        }
        Some(match view.known(source.into()) {
            Some(known @ (Known::Address(..) | Known::Test(..))) => Claim::Holds(dst, known),
            // Using the local from here on leaves the temporary a single use, which coalescing
            // removes.
            _ if to.is_named && !from.is_named => Claim::Holds(source, Known::Value(dst.into())),
            _ => Claim::Holds(dst, Known::Value(source.into())),
        })
    }
}
