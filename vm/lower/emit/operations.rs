//! Chooses the instructions for a statement that does not end its block with a branch or a switch.

use smallvec::SmallVec;

use super::Emitter;
use super::accesses::zero;
use crate::lower::bytecode::{Instruction, Op, Operator, Role, Slot, immediates, operands};
use crate::lower::code::{InitializerCheck, StackLocation};
use crate::lower::frame::arguments_of;
use crate::lower::ir::{Action, Operand, Statement};
use crate::runtime::InitializerId;
use crate::types::Storage;

impl Emitter<'_> {
    pub(super) fn statement(&mut self, statement: &Statement) {
        // A callee writes a result even if this method has no use for one.
        let result = statement
            .dst
            .map_or(self.layout.outgoing, |var| self.layout.slot(var));
        let instruction = match statement.action {
            Action::Move(value) | Action::Retype(value) => {
                let size = statement
                    .dst
                    .map_or(8, |var| self.graph.var(var).slot_size());
                match value {
                    Operand::Var(var) if self.layout.slot(var) == result => return,
                    Operand::Var(var) => {
                        let storage = self.graph.var(var).storage;
                        self.copy_value(result, self.layout.slot(var), storage, size)
                    }
                    Operand::Const(value) if size == 8 => operands::Const { result, value }.into(),
                    Operand::Const(_) => zero(result, size),
                }
            }
            Action::Load(Storage::Scalar(scalar), place) => self.load(result, scalar, place),
            Action::Load(storage, place) => self.load_struct(result, storage, place),
            Action::Store(Storage::Scalar(scalar), place, value) => {
                self.store(scalar, place, value)
            }
            Action::Store(storage, place, value) => self.store_struct(storage, place, value),
            Action::Address(place, size) => self.address(result, place, size),
            Action::Op(Op::Declare | Op::Fence, ..) => return,
            Action::Op(op, ref inputs, immediates) => {
                let operator = Operator { op, immediates };
                if let Some(immediates::Initialize { initializer }) = operator.named() {
                    self.add_initializer_check(initializer);
                    return;
                }
                if let Some(immediates::Step { stack }) = operator.named() {
                    self.step(stack, inputs)
                } else if op.is_call() {
                    self.call(operator, result, inputs)
                } else {
                    self.operation(operator, result, inputs)
                }
            }
        };
        if !self.try_join(statement, &instruction) {
            self.push(instruction);
        }
    }

    /// Chooses the operation's `Imm` form if it has one, and one of its two inputs is a constant.
    pub(super) fn operation(
        &mut self,
        operator: Operator,
        result: Slot,
        inputs: &[Operand],
    ) -> Instruction {
        let direct = operator.op.immediate_form();
        let mirrored = operator.op.mirrored().and_then(Op::immediate_form);
        match (inputs, direct, mirrored) {
            (&[other, Operand::Const(bits)], Some(op), _)
            | (&[Operand::Const(bits), other], _, Some(op)) => {
                let mut instruction = Operator::from(op).instruction(result, &[self.input(other)]);
                instruction.set_by_role(Role::Constant, bits);
                instruction
            }
            _ => {
                let slots: SmallVec<[Slot; 3]> =
                    inputs.iter().map(|&input| self.input(input)).collect();
                operator.instruction(result, &slots)
            }
        }
    }

    /// `frame::place_arguments` has already put the arguments where the callee's frame starts.
    fn call(&mut self, operator: Operator, result: Slot, inputs: &[Operand]) -> Instruction {
        let arguments = self.layout.outgoing;
        match operator.op {
            Op::TailCall => {
                let pointer = self.input(inputs[0]);
                let size = self.graph.slot_bytes(arguments_of(operator.op, inputs));
                operands::TailCall {
                    arguments,
                    pointer,
                    size,
                }
                .into()
            }
            Op::CallIndirect => {
                let pointer = self.input(inputs[0]);
                operands::CallIndirect {
                    result,
                    arguments,
                    pointer,
                }
                .into()
            }
            _ => {
                let mut call = operator.instruction(result, &[]);
                call.set_by_role(Role::CalleeFrame, arguments.0.into());
                call
            }
        }
    }

    /// Also notes where the debugger finds each value of the evaluation stack.
    fn step(&mut self, stack: u32, values: &[Operand]) -> Instruction {
        let stack_slots = &mut self.code.frame.stacks[stack as usize];
        for (stack_slot, value) in stack_slots.iter_mut().zip(values) {
            stack_slot.location = match *value {
                Operand::Var(var) => StackLocation::Slot(self.layout.slot(var)),
                Operand::Const(bits) => StackLocation::Constant(bits),
            };
        }
        operands::Step {
            has_breakpoint: false,
            stack,
        }
        .into()
    }

    /// The check is no instruction of its own: the machine puts it in the place of the next one.
    fn add_initializer_check(&mut self, initializer: InitializerId) {
        self.close_initializer_check();
        self.code.initializer_checks.push(InitializerCheck {
            instruction: self.code.instructions.len() as u32,
            initializer,
            point: self.point.clone(),
        });
    }
}
