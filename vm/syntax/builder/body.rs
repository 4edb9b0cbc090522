//! Gathers a method's instructions with their places, and completes those that name a label or a
//! variable.

use rustc_hash::FxHashSet;

use super::targets::{Positions, Targets};
use super::variables::Variables;
use crate::metadata::{Body, Clause, Instruction, MethodDecl, Name, Operation, Position};
use crate::syntax::grammar::{Operand, Variable, WrittenInstruction};
use crate::syntax::places::{Label, MethodPlaces, OriginalLine, OriginalRange};
use crate::syntax::span::Span;

#[derive(Default)]
pub struct BodyBuilder {
    pub targets: Targets,
    pub variables: Variables,
    pub zeroes_locals: bool,
    pub max_stack: Option<u16>,
    /// Until the end, a branch holds a [`TargetNumber`](super::targets::TargetNumber) in place of
    /// each position.
    instructions: Vec<Instruction>,
    /// One for each instruction.
    spans: Vec<Span>,
    /// In order of position.
    lines: Vec<PendingLine>,
    /// Names that meant nothing where they were used. A `.locals` further down may yet declare
    /// them.
    unresolved: Vec<(Position, Variable)>,
}

/// A `.line` directive, before it is known whether an instruction follows it.
struct PendingLine {
    position: Position,
    file: Option<Name>,
    range: Option<OriginalRange>,
}

pub struct PlacedBody {
    pub body: Body,
    pub places: MethodPlaces,
}

impl BodyBuilder {
    pub fn add_instruction(&mut self, written: WrittenInstruction, method: &MethodDecl) {
        let position = self.targets.next_position();
        let offset = self.targets.next_offset();
        self.targets.add_instruction(written.size);
        let operation = match written.operand {
            Operand::Complete(operation) => operation,
            Operand::Branch(target, make) => make(self.targets.of_branch(target)),
            Operand::Switch(targets) => {
                let numbers = targets
                    .into_iter()
                    .map(|target| self.targets.of_branch(target));
                Operation::Switch(numbers.collect())
            }
            Operand::Variable(variable) => {
                match self.variables.find(variable.kind, &variable.name, method) {
                    Some(number) => (variable.operation)(number),
                    None => {
                        self.unresolved.push((position, variable));
                        Operation::Invalid
                    }
                }
            }
        };
        self.instructions.push(Instruction {
            operation,
            opcode: written.opcode,
            offset,
        });
        self.spans.push(written.span);
    }

    /// Replaces any earlier line that no instruction has followed.
    pub fn add_line(&mut self, file: Option<Name>, range: Option<OriginalRange>) {
        let position = self.targets.next_position();
        self.lines.pop_if(|earlier| earlier.position == position);
        self.lines.push(PendingLine {
            position,
            file,
            range,
        });
    }

    /// Completes the instructions that name a local before its declaration. Returns the first use
    /// of each name that still means nothing.
    pub fn resolve_variables(&mut self, method: &MethodDecl) -> Vec<Variable> {
        let mut unknown = Vec::new();
        let mut unknown_names = FxHashSet::default();
        for (position, variable) in self.unresolved.drain(..) {
            if let Some(number) = self.variables.find(variable.kind, &variable.name, method) {
                self.instructions[position as usize].operation = (variable.operation)(number);
            } else if unknown_names.insert(variable.name.clone()) {
                unknown.push(variable);
            }
        }
        unknown
    }

    /// `name` is the span of the method's name.
    pub fn finish(mut self, name: Span, clauses: Vec<Clause>, positions: &Positions) -> PlacedBody {
        for instruction in &mut self.instructions {
            resolve_branch(&mut instruction.operation, positions);
        }
        self.instructions.shrink_to_fit();
        let body = Body {
            is_of_runtime: false,
            damage: None,
            instructions: self.instructions,
            locals: self.variables.into_locals(),
            zeroes_locals: self.zeroes_locals,
            max_stack: self.max_stack,
            clauses,
        };
        let offsets = body
            .instructions
            .iter()
            .map(|instruction| instruction.offset);
        let labels = self.targets.labels().map(|(label, position)| Label {
            name: label.clone(),
            offset: body.offset_of(position),
        });
        let lines = self.lines.into_iter().map(|pending| OriginalLine {
            offset: body.offset_of(pending.position),
            file: pending.file,
            range: pending.range,
        });
        let places = MethodPlaces {
            name,
            instructions: offsets.zip(self.spans).collect(),
            labels: labels.collect(),
            lines: lines.collect(),
        };
        PlacedBody { body, places }
    }
}

/// ilasm assembles a branch to a byte that starts no instruction, and .NET refuses to run it.
fn resolve_branch(operation: &mut Operation, positions: &Positions) {
    for target in operation.targets_mut() {
        match positions.get(*target) {
            Some(position) => *target = position,
            None => {
                *operation = Operation::Invalid;
                return;
            }
        }
    }
}
