//! Writes the intermediate form out as bytecode, with a root map at each instruction that can
//! collect.

use std::ops::Range;

use super::bytecode::{INSTRUCTION_SIZE, Instruction, Keeps, MAX_STRAIGHT, Op};
use super::frame::{self, Frame};
use super::ir::{BlockId, Catches, Clause, Graph, Inst, Kind, Operand, Place, Var, fields};
use super::liveness::{LiveSet, Liveness};
use super::{FrameInfo, FrameRoot, Guard, InlineScope, Lowered, Point, Rejection, Site, Variable};
use crate::heap::RootKind;
use crate::memory::Address;
use crate::runtime::Runtime;
use crate::types::{MethodId, Problem, Scalar, Storage};

/// The entries that all of one method's root maps may have.
const MAX_ROOTS: usize = 20_000_000;

/// The most instructions that one of the intermediate form becomes.
const MAX_EXPANSION: usize = 4;

/// Code that only reports why its method cannot run.
pub fn failure(runtime: &mut Runtime, method: MethodId, rejection: Rejection) -> Lowered {
    Lowered {
        instructions: vec![Instruction {
            d: runtime.add_problem(rejection.problem),
            ..Instruction::new(Op::Fail)
        }],
        points: vec![Point {
            site: Site {
                scope: 0,
                offset: rejection.offset,
            },
            ..Point::default()
        }],
        guards: Vec::new(),
        frame: FrameInfo {
            size: 16,
            scopes: vec![InlineScope {
                method,
                caller: None,
            }],
            ..FrameInfo::default()
        },
    }
}

pub fn emit(graph: Graph, runtime: &Runtime) -> Result<Lowered, Problem> {
    let liveness = Liveness::of(&graph);
    let frame = frame::allocate(&graph, &liveness, !graph.stacks.is_empty())?;
    let mut emitter = Emitter {
        graph: &graph,
        runtime,
        frame,
        code: Lowered::default(),
        point: Point::default(),
        scratch_used: 0,
        straight: 0,
        jumps: Vec::new(),
    };
    emitter.code.frame.stacks = graph.stacks.clone();
    let (mut starts, mut live) = (vec![0; graph.blocks.len()], LiveSet::default());
    for (index, &block) in graph.order.iter().enumerate() {
        starts[block.0 as usize] = emitter.code.instructions.len() as u32;
        liveness.start_at_exit(&graph, block, &mut live);
        emitter.block(block, graph.order.get(index + 1).copied(), &mut live)?;
    }
    Ok(emitter.finish(&starts))
}

struct Emitter<'a> {
    graph: &'a Graph,
    runtime: &'a Runtime,
    frame: Frame,
    code: Lowered,
    /// For the instructions being written.
    point: Point,
    scratch_used: u32,
    /// How many instructions there have been since the last jump, call or return.
    straight: usize,
    jumps: Vec<(usize, BlockId)>,
}

impl Emitter<'_> {
    fn block(
        &mut self,
        id: BlockId,
        next: Option<BlockId>,
        live: &mut LiveSet,
    ) -> Result<(), Problem> {
        let block = self.graph.block(id);
        let plain = Point {
            site: block.site,
            clause: block.clause,
            is_in_filter: block.is_in_filter,
            ..Point::default()
        };
        let mut points = Vec::with_capacity(block.insts.len());
        for inst in block.insts.iter().rev() {
            live.undo_write(inst);
            let mut point = Point {
                site: inst.site,
                ..plain.clone()
            };
            if inst.effects().needs_roots() {
                point.roots = self.add_roots(&self.root_variables(inst, live))?;
            }
            if inst.effects().keeps == Keeps::LiveAndResult {
                point.result_roots = self.add_roots(inst.dst.as_slice())?;
            }
            live.undo_reads(inst, self.graph);
            points.push(point);
        }
        let mut falls_to = block.successors.last().copied();
        for (inst, point) in block.insts.iter().zip(points.into_iter().rev()) {
            self.point = point;
            self.scratch_used = 0;
            self.break_long_stretch();
            match &inst.kind {
                Kind::Op(op, operands, _) if op.is_branch() => {
                    let is_inverted = next == Some(block.successors[0]);
                    let op = if is_inverted {
                        op.opposite().unwrap_or(*op)
                    } else {
                        *op
                    };
                    let branch = self.operation(op, 0, operands, 0);
                    self.jump(branch, block.successors[usize::from(is_inverted)]);
                    falls_to = Some(block.successors[usize::from(!is_inverted)]);
                }
                Kind::Op(Op::Switch, operands, _) => {
                    let switch =
                        self.operation(Op::Switch, 0, operands, block.successors.len() as u64 - 1);
                    self.push(switch);
                    block
                        .successors
                        .iter()
                        .for_each(|&case| self.jump(Instruction::new(Op::Jump), case));
                    falls_to = None;
                }
                _ => self.inst(inst),
            }
        }
        self.point = plain;
        self.break_long_stretch();
        match falls_to {
            Some(target) if falls_to != next => self.jump(Instruction::new(Op::Jump), target),
            _ => self.carry_guard(),
        }
        Ok(())
    }

    /// A copy of a root that is read later must be a root too, so that it moves with its object.
    fn root_variables(&self, inst: &Inst, live: &LiveSet) -> Vec<Var> {
        let mut vars: Vec<Var> = live
            .across(inst)
            .iter()
            .chain(&inst.keep)
            .copied()
            .collect();
        vars.retain(|&var| self.graph.var(var).needs_keeping());
        vars.sort_unstable();
        vars.dedup();
        vars
    }

    fn add_roots(&mut self, vars: &[Var]) -> Result<Range<u32>, Problem> {
        let start = self.code.frame.roots.len();
        for &var in vars {
            roots_of(
                self.graph,
                self.runtime,
                var,
                self.frame.offset(var),
                &mut self.code.frame.roots,
            );
        }
        if self.code.frame.roots.len() > MAX_ROOTS {
            return Err(Problem::unsupported(format!(
                "the method's root maps have more than {MAX_ROOTS} entries"
            )));
        }
        Ok(start as u32..self.code.frame.roots.len() as u32)
    }

    fn finish(mut self, starts: &[u32]) -> Lowered {
        for (from, to) in self.jumps {
            let distance = starts[to.0 as usize].wrapping_sub(from as u32);
            self.code.instructions[from].a = distance.wrapping_mul(INSTRUCTION_SIZE);
        }
        let start = |block: BlockId| starts[block.0 as usize];
        let clause = |clause: &Clause<BlockId>| Clause {
            catches: match clause.catches {
                Catches::Filter(filter) => Catches::Filter(start(filter)),
                Catches::Type(ty) => Catches::Type(ty),
                Catches::Finally => Catches::Finally,
                Catches::Nothing => Catches::Nothing,
            },
            handler: clause.handler.map(start),
            outer: clause.outer,
        };
        let info = &mut self.code.frame;
        info.size = self.frame.size;
        info.scopes = self.graph.scopes.clone();
        info.clauses = self.graph.clauses.iter().map(clause).collect();
        let placed = |(var, variable): &(Var, Variable)| Variable {
            offset: self.frame.find(*var),
            ..variable.clone()
        };
        info.variables = self.graph.variables.iter().map(placed).collect();
        for var in (0..self.graph.vars.len() as u32)
            .map(Var)
            .filter(|&var| self.graph.var(var).is_held)
        {
            self.frame
                .find(var)
                .inspect(|&offset| roots_of(self.graph, self.runtime, var, offset, &mut info.held));
        }
        self.code
    }

    fn push(&mut self, instruction: Instruction) {
        self.code.instructions.push(instruction);
        self.code.points.push(self.point.clone());
        self.straight = if instruction.op.effects().runs_straight_on() {
            self.straight + 1
        } else {
            0
        };
    }

    /// With a jump to the next instruction.
    fn break_long_stretch(&mut self) {
        if self.straight + MAX_EXPANSION > MAX_STRAIGHT {
            self.push(Instruction {
                a: INSTRUCTION_SIZE,
                ..Instruction::new(Op::Jump)
            });
        }
    }

    fn jump(&mut self, instruction: Instruction, target: BlockId) {
        self.jumps.push((self.code.instructions.len(), target));
        self.push(instruction);
    }

    /// A guard stands in for the instruction after it, so there must be one that is its alone.
    fn carry_guard(&mut self) {
        if self
            .code
            .guards
            .last()
            .is_some_and(|guard| guard.instruction as usize == self.code.instructions.len())
        {
            self.push(Instruction::new(Op::Nop));
        }
    }

    /// A constant is put in a scratch slot first.
    fn slot(&mut self, operand: Operand) -> u32 {
        match operand {
            Operand::Var(var) => self.frame.offset(var),
            Operand::Const(bits) => {
                let a = self.frame.scratch + 8 * self.scratch_used;
                self.scratch_used += 1;
                self.push(Instruction {
                    a,
                    ..Instruction::new(Op::Const).with_immediate(bits)
                });
                a
            }
        }
    }

    /// Chooses the form with an immediate operand where there is one.
    fn operation(&mut self, op: Op, a: u32, operands: &[Operand], immediate: u64) -> Instruction {
        match (
            operands,
            op.immediate_form(),
            op.mirrored().and_then(Op::immediate_form),
        ) {
            (&[other, Operand::Const(bits)], Some(op), _)
            | (&[Operand::Const(bits), other], _, Some(op)) => self.encode(op, a, &[other], bits),
            _ => self.encode(op, a, operands, immediate),
        }
    }

    fn encode(&mut self, op: Op, a: u32, operands: &[Operand], immediate: u64) -> Instruction {
        let mut instruction = Instruction {
            a,
            ..Instruction::new(op).with_immediate(immediate)
        };
        for (field, &operand) in [&mut instruction.b, &mut instruction.c, &mut instruction.d]
            .into_iter()
            .zip(operands)
        {
            *field = self.slot(operand);
        }
        instruction
    }

    fn inst(&mut self, inst: &Inst) {
        let a = inst
            .dst
            .map_or(self.frame.outgoing, |var| self.frame.offset(var));
        let instruction = match inst.kind {
            Kind::Move(value) | Kind::Retype(value) => {
                let size = inst.dst.map_or(8, |var| self.graph.var(var).slot_size());
                match value.var().map(|var| self.frame.offset(var)) {
                    Some(b) if b == a => return,
                    Some(b) => copy(a, b, size),
                    None if size == 8 => Instruction {
                        a,
                        ..Instruction::new(Op::Const)
                    }
                    .with_immediate(bits(value)),
                    None => Instruction {
                        a,
                        e: size,
                        ..Instruction::new(Op::ZeroFrame)
                    },
                }
            }
            Kind::Load(storage, place) => self.load(a, storage, place),
            Kind::Store(Storage::Scalar(scalar), place, value) => self.store(scalar, place, value),
            Kind::Store(storage, place, value) => self.store_struct(storage, place, value),
            Kind::Address(Place::Frame(var, offset), _) => Instruction {
                a,
                b: self.frame.offset(var) + offset,
                ..Instruction::new(Op::FrameAddress)
            },
            Kind::Address(Place::Pointer(base, offset), _) => match base {
                Operand::Const(base) => {
                    self.operation(Op::Const, a, &[], base.wrapping_add(offset.into()))
                }
                Operand::Var(_) => self.operation(Op::AddI64Imm, a, &[base], offset.into()),
            },
            Kind::Address(Place::Element(array, index), size) => Instruction {
                e: size,
                ..self.operation(Op::ElementAddress, a, &[array, index], 0)
            },
            Kind::Op(Op::Initialize, _, initializer) => {
                self.carry_guard();
                let instruction = self.code.instructions.len() as u32;
                let point = self.point.clone();
                return self.code.guards.push(Guard {
                    instruction,
                    initializer: initializer as u32,
                    point,
                });
            }
            Kind::Op(Op::Declare, ..) => return,
            Kind::Op(Op::Step, ref operands, stack) => {
                for (slot, operand) in self.code.frame.stacks[stack as usize]
                    .iter_mut()
                    .zip(operands)
                {
                    slot.location = operand
                        .var()
                        .map(|var| self.frame.offset(var))
                        .ok_or(bits(*operand));
                }
                self.operation(Op::Step, 0, &[], stack)
            }
            Kind::Op(op, ref operands, target) if op.is_call() => {
                self.call(op, a, operands, target)
            }
            Kind::Op(op, ref operands, immediate) => self.operation(op, a, operands, immediate),
        };
        self.push(instruction);
    }

    fn call(&mut self, op: Op, a: u32, operands: &[Operand], target: u64) -> Instruction {
        let arguments = frame::arguments_of(op, operands);
        let c = if arguments.len() < operands.len() {
            self.slot(operands[0])
        } else {
            0
        };
        let sizes = arguments
            .iter()
            .filter_map(|argument| argument.var())
            .map(|var| self.graph.var(var).slot_size());
        let d = if op == Op::TailCall {
            sizes.sum()
        } else {
            target as u32
        };
        Instruction {
            a,
            b: self.frame.outgoing,
            c,
            d,
            ..Instruction::new(op)
        }
    }

    fn fixed_address(&self, base: Operand, offset: u32) -> Option<u64> {
        let address = Address(base.constant()?) + offset.into();
        self.runtime
            .memory
            .map
            .is_fixed_word(address)
            .then_some(address.0)
    }

    fn load(&mut self, a: u32, storage: Storage, place: Place) -> Instruction {
        let size = self.runtime.types.known_size(storage);
        let ops = if let Storage::Scalar(scalar) = storage {
            Some(Op::loads(scalar))
        } else {
            None
        };
        match (place, ops) {
            (Place::Frame(var, offset), Some(ops)) if size < 8 => Instruction {
                a,
                b: self.frame.offset(var) + offset,
                ..Instruction::new(ops.frame)
            },
            (Place::Frame(var, offset), _) => copy(a, self.frame.offset(var) + offset, size),
            (Place::Pointer(base, offset), Some(ops)) => match self.fixed_address(base, offset) {
                Some(address) => self.operation(ops.fixed, a, &[], address),
                None => self.operation(ops.pointer, a, &[base], offset.into()),
            },
            (Place::Element(array, index), Some(ops)) => {
                self.operation(ops.element, a, &[array, index], 0)
            }
            (Place::Pointer(base, offset), None) if size == 8 => {
                self.operation(Op::LoadI64, a, &[base], offset.into())
            }
            (Place::Pointer(base, offset), None) => Instruction {
                e: size,
                ..self.operation(Op::LoadBlock, a, &[base], offset.into())
            },
            (Place::Element(..), None) => {
                unreachable!("a struct element is reached through its address")
            }
        }
    }

    fn store(&mut self, scalar: Scalar, place: Place, value: Operand) -> Instruction {
        let ops = Op::stores(scalar);
        let needs_barrier = scalar == Scalar::Reference && value != Operand::ZERO;
        let small = value
            .constant()
            .filter(|&bits| scalar.size() < 8 || i32::try_from(bits as i64).is_ok());
        let with_value =
            |emitter: &mut Self, op: Op, barrier: Op, operands: &[Operand], offset: u32| {
                let without_value = &operands[..operands.len() - 1];
                match (small.filter(|_| !needs_barrier), op.immediate_form()) {
                    (Some(bits), Some(op)) => {
                        emitter.encode(op, 0, without_value, fields(offset, bits as u32))
                    }
                    _ => emitter.encode(
                        if needs_barrier { barrier } else { op },
                        0,
                        operands,
                        offset.into(),
                    ),
                }
            };
        match place {
            Place::Frame(var, offset) => {
                let a = self.frame.offset(var) + offset;
                match value {
                    Operand::Const(bits) if scalar.size() == 8 => {
                        self.operation(Op::Const, a, &[], bits)
                    }
                    _ => self.operation(
                        if scalar.size() == 8 {
                            Op::Move
                        } else {
                            ops.frame
                        },
                        a,
                        &[value],
                        0,
                    ),
                }
            }
            Place::Pointer(base, offset) => match self.fixed_address(base, offset) {
                Some(address) => self.operation(ops.fixed, 0, &[value], address),
                None => with_value(
                    self,
                    ops.pointer,
                    Op::StoreReference,
                    &[base, value],
                    offset,
                ),
            },
            Place::Element(array, index) => with_value(
                self,
                ops.element,
                Op::StoreElementReference,
                &[array, index, value],
                0,
            ),
        }
    }

    fn store_struct(&mut self, storage: Storage, place: Place, value: Operand) -> Instruction {
        let size = self.runtime.types.known_size(storage);
        match (place, value) {
            (Place::Frame(var, offset), Operand::Var(source)) => copy(
                self.frame.offset(var) + offset,
                self.frame.offset(source),
                size,
            ),
            (Place::Frame(var, offset), Operand::Const(_)) => Instruction {
                a: self.frame.offset(var) + offset,
                e: size,
                ..Instruction::new(Op::ZeroFrame)
            },
            (Place::Pointer(base, offset), Operand::Var(source)) => {
                let op = if self.graph.var(source).is_tracked {
                    Op::StoreBlockReferences
                } else {
                    Op::StoreBlock
                };
                Instruction {
                    e: size,
                    ..self.operation(op, 0, &[base, value], offset.into())
                }
            }
            (Place::Pointer(base, offset), Operand::Const(_)) => Instruction {
                e: size,
                ..self.operation(Op::ZeroBlock, 0, &[base], offset.into())
            },
            (Place::Element(..), _) => {
                unreachable!("a struct element is reached through its address")
            }
        }
    }
}

fn bits(operand: Operand) -> u64 {
    operand.constant().unwrap_or(0)
}

fn copy(a: u32, b: u32, size: u32) -> Instruction {
    Instruction {
        a,
        b,
        e: size,
        ..Instruction::new(if size == 8 { Op::Move } else { Op::CopyFrame })
    }
}

fn roots_of(graph: &Graph, runtime: &Runtime, var: Var, offset: u32, roots: &mut Vec<FrameRoot>) {
    let info = graph.var(var);
    match info.storage {
        Storage::REFERENCE => roots.push(FrameRoot {
            offset,
            kind: RootKind::Reference,
            pins: info.is_pinned,
        }),
        Storage::BYREF => roots.push(FrameRoot {
            offset,
            kind: RootKind::Interior,
            pins: info.is_pinned,
        }),
        Storage::Struct(ty) if info.is_tracked => {
            let layout = runtime
                .types
                .known_layout(ty)
                .expect("a variable's size came from its layout");
            for (offsets, kind) in [
                (&layout.references, RootKind::Reference),
                (&layout.byrefs, RootKind::Interior),
            ] {
                roots.extend(offsets.iter().map(|inner| FrameRoot {
                    offset: offset + inner,
                    kind,
                    pins: false,
                }));
            }
        }
        _ => {}
    }
}
