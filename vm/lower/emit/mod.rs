//! Writes the intermediate form out as bytecode, with a root map at each instruction that can
//! collect.
//!
//! This file lays out the blocks. `operations` and `accesses` choose the instructions for one
//! statement, `roots` makes the maps, and `stops` finds where a thread can be switched out.

mod accesses;
mod joining;
mod operations;
mod roots;
mod stops;

use std::ops::Range;

use super::bytecode::{
    Distance, Encoding, Instruction, Keeps, MAX_STRAIGHT, Op, Role, Slot, operands,
};
use super::canonical::canonicalize;
use super::code::{Draft, FrameInfo, InlineScope, InlineSite, ProgramPoint, ScopeId, Variable};
use super::frame::{self, FrameLayout};
use super::ir::{Action, Block, BlockId, Graph, LiveSet, Liveness, Operand, Statement, Var};
use super::lowered::Lowered;
use super::mode::Mode;
use super::rejection::Rejection;
use crate::memory::USUAL_FRAME;
use crate::runtime::Runtime;
use crate::types::{MethodId, Problem};

/// The most instructions that one statement of the intermediate form becomes.
const MAX_EXPANSION: usize = 4;

/// Code that only reports why its method cannot run.
pub fn failure(runtime: &mut Runtime, method: MethodId, rejection: Rejection) -> Lowered {
    let problem = runtime.keep_problem(rejection.problem);
    let site = InlineSite {
        scope: ScopeId::OUTERMOST,
        offset: rejection.offset,
    };
    let draft = Draft {
        instructions: vec![operands::Fail { problem }.into()],
        points: vec![ProgramPoint {
            site,
            ..ProgramPoint::default()
        }],
        initializer_checks: Vec::new(),
        frame: FrameInfo {
            size: frame::ALIGNMENT,
            scopes: vec![InlineScope {
                method,
                caller: None,
            }],
            ..FrameInfo::default()
        },
    };
    Lowered::validated(draft, runtime)
}

pub fn emit(graph: Graph, runtime: &Runtime, mode: Mode) -> Result<Lowered, Problem> {
    let liveness = Liveness::of(&graph);
    let is_addressed = graph.addressed();
    let mut emitter = Emitter {
        graph: &graph,
        runtime,
        layout: frame::allocate(&graph, &liveness, &is_addressed)?,
        declared: roots::declared_places(&graph),
        is_addressed,
        code: Draft::default(),
        point: ProgramPoint::default(),
        used_up: None,
        scratch_used: 0,
        straight: 0,
        block_start: 0,
        block_starts: vec![0; graph.blocks.len()],
        jumps: Vec::new(),
    };
    emitter.code.frame.stacks = graph.stacks.clone();
    if u64::from(emitter.layout.size) > USUAL_FRAME {
        emitter.push(Instruction::new(Op::RequireRoom));
    }
    let mut live = LiveSet::default();
    for (index, &block) in graph.order.iter().enumerate() {
        let next = graph.order.get(index + 1).copied();
        liveness.start_at_exit(&graph, block, &mut live);
        emitter.block(block, next, &mut live)?;
    }
    emitter.aim_jumps();
    emitter.add_stops(&liveness)?;
    emitter.describe_frame();
    if mode.checks {
        emitter.code.frame.exposed = emitter.exposed_variables();
    }
    if mode.optimizes {
        canonicalize(&mut emitter.code.instructions);
    }
    Ok(Lowered::validated(emitter.code, runtime))
}

/// A jump or branch whose distance is not known yet.
struct PendingJump {
    instruction: usize,
    target: BlockId,
}

struct Emitter<'a> {
    graph: &'a Graph,
    runtime: &'a Runtime,
    layout: FrameLayout,
    /// For each variable, its place among those that the IL declares.
    declared: Vec<Option<u16>>,
    /// By variable.
    is_addressed: Vec<bool>,
    code: Draft,
    /// What holds at the instructions that are being written.
    point: ProgramPoint,
    /// The slot of the previous statement's result, if the current one is the last to need that.
    used_up: Option<Slot>,
    /// How many scratch slots the current statement's constants have taken.
    scratch_used: u32,
    /// How many instructions there have been since the last jump, call or return.
    straight: usize,
    /// The number of the current block's first instruction.
    block_start: usize,
    /// The number of each block's first instruction.
    block_starts: Vec<u32>,
    jumps: Vec<PendingJump>,
}

impl Emitter<'_> {
    /// `next` is the block that is laid out after this one, and `live` the set at this one's end.
    fn block(
        &mut self,
        id: BlockId,
        next: Option<BlockId>,
        live: &mut LiveSet,
    ) -> Result<(), Problem> {
        self.block_start = self.code.instructions.len();
        self.block_starts[id.index()] = self.block_start as u32;
        let block = self.graph.block(id);
        let points = self.points_in(block, live)?;
        let mut falls_to = block.successors.last().copied();
        for (statement, (point, used_up)) in block.statements.iter().zip(points) {
            self.point = point;
            self.used_up = used_up;
            self.scratch_used = 0;
            self.break_long_stretch();
            match statement.action {
                Action::Op(op, ref inputs, _) if op.is_branch() => {
                    falls_to = Some(self.branch(op, inputs, &block.successors, next));
                }
                Action::Op(Op::Switch, ref inputs, _) => {
                    self.switch(inputs[0], &block.successors);
                    falls_to = None;
                }
                _ => self.statement(statement),
            }
        }
        self.point = point_at_end(block);
        self.used_up = None;
        self.break_long_stretch();
        match falls_to {
            Some(target) if falls_to != next => self.jump(Instruction::new(Op::Jump), target),
            _ => self.close_initializer_check(),
        }
        Ok(())
    }

    /// What holds at each of the block's statements, in order, and the slot that it uses up.
    fn points_in(
        &mut self,
        block: &Block,
        live: &mut LiveSet,
    ) -> Result<Vec<(ProgramPoint, Option<Slot>)>, Problem> {
        let mut points = Vec::with_capacity(block.statements.len());
        for (index, statement) in block.statements.iter().enumerate().rev() {
            live.undo_write(statement);
            let previous_result = block.statements[..index].last().and_then(|last| last.dst);
            let used_up = previous_result
                .filter(|&var| !live.contains(var) && self.is_only_read_by_name(var, statement))
                .map(|var| self.layout.slot(var));
            let mut point = ProgramPoint {
                site: statement.site,
                ..point_at_end(block)
            };
            let effects = statement.effects();
            if effects.needs_roots() {
                point.roots = self.add_root_map(&self.root_variables(statement, live))?;
            }
            if effects.keeps == Keeps::LiveAndResult {
                point.result_roots = self.add_root_map(statement.dst.as_slice())?;
            }
            live.undo_reads(statement, self.graph);
            points.push((point, used_up));
        }
        points.reverse();
        Ok(points)
    }

    /// Whether nothing looks at the variable during the statement, except as an operand.
    fn is_only_read_by_name(&self, var: Var, statement: &Statement) -> bool {
        !self.graph.is_visible_after_throw(var)
            && !self.is_addressed[var.index()]
            && !statement.keep.contains(&var)
    }

    /// Returns the successor that it does not jump to, which is `next` if that can be arranged.
    fn branch(
        &mut self,
        op: Op,
        inputs: &[Operand],
        successors: &[BlockId],
        next: Option<BlockId>,
    ) -> BlockId {
        let &[if_true, if_false] = successors else {
            unreachable!("a branch has two successors")
        };
        let (op, target, other) = match op.opposite() {
            Some(opposite) if next == Some(if_true) => (opposite, if_false, if_true),
            _ => (op, if_true, if_false),
        };
        let branch = self.operation(op.into(), self.layout.outgoing, inputs);
        self.jump(branch, target);
        other
    }

    fn switch(&mut self, index: Operand, successors: &[BlockId]) {
        let index = self.input(index);
        let count = successors.len() as u32 - 1;
        self.push(operands::Switch { index, count }.into());
        for &case in successors {
            self.jump(Instruction::new(Op::Jump), case);
        }
    }

    fn push(&mut self, instruction: Instruction) {
        let previous_result = self.code.instructions.last().and_then(Instruction::result);
        let is_constant = |slot| self.scratch_used > 0 && slot == self.latest_scratch();
        self.code.points.push(ProgramPoint {
            uses_up_previous: previous_result
                .is_some_and(|slot| Some(slot) == self.used_up || is_constant(slot)),
            ..self.point.clone()
        });
        self.code.instructions.push(instruction);
        if instruction.op.effects().runs_straight_on() {
            self.straight += 1;
        } else {
            self.straight = 0;
        }
    }

    fn jump(&mut self, instruction: Instruction, target: BlockId) {
        self.jumps.push(PendingJump {
            instruction: self.code.instructions.len(),
            target,
        });
        self.push(instruction);
    }

    /// Jumps to the next instruction if one more statement could exceed `MAX_STRAIGHT`.
    fn break_long_stretch(&mut self) {
        if self.straight + MAX_EXPANSION > MAX_STRAIGHT {
            let target = Distance::between(0, 1);
            self.push(operands::Jump { target }.into());
        }
    }

    /// An initializer check stands in for the instruction after it, which no other check or block
    /// may share. This adds one if the latest check has none yet.
    fn close_initializer_check(&mut self) {
        if let Some(check) = self.code.initializer_checks.last()
            && check.instruction as usize == self.code.instructions.len()
        {
            self.push(Instruction::new(Op::Nop));
        }
    }

    /// The slot from which an instruction reads the operand. A constant is put in a scratch slot.
    fn input(&mut self, operand: Operand) -> Slot {
        match operand {
            Operand::Var(var) => self.layout.slot(var),
            Operand::Const(value) => {
                self.scratch_used += 1;
                let result = self.latest_scratch();
                self.push(operands::Const { result, value }.into());
                result
            }
        }
    }

    fn latest_scratch(&self) -> Slot {
        self.layout.scratch.plus(8 * (self.scratch_used - 1))
    }

    fn aim_jumps(&mut self) {
        for jump in &self.jumps {
            let start = self.block_starts[jump.target.index()] as usize;
            let distance = Distance::between(jump.instruction, start);
            self.code.instructions[jump.instruction].set_by_role(Role::Target, distance.encode());
        }
    }

    fn exposed_variables(&self) -> Vec<Range<u32>> {
        let exposed = self.graph.all_vars().filter_map(|var| {
            let info = self.graph.var(var);
            let is_exposed = info.is_pinned
                || info.is_in_memory
                || info.is_struct() && self.is_addressed[var.index()];
            let slot = self
                .layout
                .find(var)
                .filter(|_| info.is_tracked && is_exposed)?;
            Some(slot.0..slot.0 + info.size)
        });
        exposed.collect()
    }

    fn describe_frame(&mut self) {
        let graph = self.graph;
        let start_of = |block: BlockId| self.block_starts[block.index()];
        let placed = |(var, variable): &(Var, Variable)| Variable {
            offset: self.layout.find(*var).map(|slot| slot.0),
            ..variable.clone()
        };
        self.code.frame.held = self.held_roots();
        let info = &mut self.code.frame;
        info.size = self.layout.size;
        info.scopes = graph.scopes.clone();
        info.clauses = graph
            .clauses
            .iter()
            .map(|clause| clause.map(start_of))
            .collect();
        info.variables = graph.variables.iter().map(placed).collect();
    }
}

/// What holds at the jump that ends a block, which has no roots.
fn point_at_end(block: &Block) -> ProgramPoint {
    ProgramPoint {
        site: block.site,
        clause: block.clause,
        is_in_filter: block.is_in_filter,
        ..ProgramPoint::default()
    }
}
