//! Checks bytecode for all that the interpreter takes on trust, so that a fault in lowering cannot
//! reach host memory.
//!
//! It runs in every build, and a `Lowered` can be made only of code that has passed it.

use std::ops::Range;

use super::bytecode::{Distance, Encoding, Goes, Instruction, MAX_STRAIGHT, Op, Parameter, Role};
use super::code::{Catches, Draft, ProgramPoint};
use super::frame::ALIGNMENT;
use super::verdict::{Verdict, require};
use crate::heap::MIN_SIZE;
use crate::memory::{Address, MAX_FRAME, Map, NEAR};
use crate::runtime::Runtime;

/// What bytecode can refer to outside itself: the memory, and how many there are of each numbered
/// thing.
#[derive(Clone, Copy)]
pub struct Surroundings {
    map: Map,
    tables: usize,
    rows: usize,
    functions: usize,
    problems: usize,
}

impl Surroundings {
    pub fn of(runtime: &Runtime) -> Self {
        Self {
            map: runtime.memory.map,
            tables: runtime.method_table_count(),
            rows: runtime.selectors.count(),
            functions: runtime.functions.count(),
            problems: runtime.problems.count(),
        }
    }
}

pub fn validate(code: &Draft, surroundings: Surroundings) -> Verdict {
    let validator = Validator { code, surroundings };
    validator.frame()?;
    validator.flow()?;
    for (index, instruction) in code.instructions.iter().enumerate() {
        validator
            .instruction(index)
            .map_err(|fault| format!("instruction {index}, {:?}: {fault}", instruction.op))?;
    }
    for check in &code.initializer_checks {
        require(
            validator.is_in_code(check.instruction as usize),
            "an initializer check stands beyond the code",
        )?;
        validator.point(&check.point)?;
    }
    Ok(())
}

struct Validator<'a> {
    code: &'a Draft,
    surroundings: Surroundings,
}

impl Validator<'_> {
    fn frame(&self) -> Verdict {
        let frame = &self.code.frame;
        require(
            u64::from(frame.size) <= MAX_FRAME && frame.size.is_multiple_of(ALIGNMENT),
            "the frame has a bad size",
        )?;
        for root in frame.held.iter().chain(&frame.roots) {
            require(
                self.is_in_frame(root.offset.into(), 8),
                "a root lies outside the frame",
            )?;
        }
        for stop in &frame.stops {
            let roots = stop.roots.start as usize..stop.roots.end as usize;
            require(
                self.is_in_code(stop.instruction as usize) && frame.roots.get(roots).is_some(),
                "a place for a thread to stop is missing, or its root map is",
            )?;
        }
        for (number, clause) in frame.clauses.iter().enumerate() {
            let is_later =
                |outer: u32| (number + 1..frame.clauses.len()).contains(&(outer as usize));
            require(
                clause.outer.is_none_or(is_later),
                "a clause comes after the one around it",
            )?;
            let Some(handler) = clause.handler else {
                continue;
            };
            self.handler_entry(handler)?;
            if let Catches::Filter(filter) = clause.catches {
                self.handler_entry(filter)?;
            }
        }
        Ok(())
    }

    fn handler_entry(&self, index: u32) -> Verdict {
        require(
            self.is_in_code(index as usize),
            "a handler starts beyond the code",
        )
    }

    fn flow(&self) -> Verdict {
        let instructions = &self.code.instructions;
        require(
            self.code.points.len() == instructions.len(),
            "the instructions and their points differ in number",
        )?;
        let last = instructions.last().map(|last| last.op.effects().goes);
        let stops = matches!(
            last,
            Some(Goes::Jump | Goes::TailCall | Goes::Return | Goes::Away)
        );
        require(stops, "execution runs past the end")?;
        let mut stretches =
            instructions.split(|instruction| !instruction.op.effects().runs_straight_on());
        require(
            stretches.all(|stretch| stretch.len() <= MAX_STRAIGHT),
            "too many instructions run without a jump",
        )
    }

    fn instruction(&self, index: usize) -> Verdict {
        let instruction = &self.code.instructions[index];
        let is_the_machines = matches!(
            instruction.op,
            Op::LinkCallee | Op::Resume | Op::Initialize | Op::Declare | Op::Fence
        );
        require(!is_the_machines, "it has no place in lowered code")?;
        for parameter in instruction.op.parameters() {
            if !self.is_valid(index, parameter) {
                let bits = instruction.get(parameter);
                return Err(format!("its {} is {bits}", parameter.name));
            }
        }
        let point = &self.code.points[index];
        self.point(point)?;
        if let Some(callee_frame) = instruction.op.parameter(Role::CalleeFrame) {
            let start = instruction.get(callee_frame);
            let roots = self.code.frame.roots_in(&point.roots);
            require(
                roots.iter().all(|root| u64::from(root.offset) + 8 <= start),
                "a root lies in the callee's frame",
            )?;
        }
        Ok(())
    }

    fn is_valid(&self, index: usize, parameter: &Parameter) -> bool {
        let instructions = &self.code.instructions;
        let instruction = &instructions[index];
        let value = instruction.get(parameter);
        match parameter.role {
            Role::Input | Role::Output | Role::Pointer | Role::Returned => {
                self.is_in_frame(value, 8)
            }
            Role::Part => self.is_in_frame(value, instruction.op.part_size() as u64),
            Role::Bytes => self.is_in_frame(value, byte_count(instruction)),
            Role::CalleeFrame => {
                value >= ALIGNMENT.into() && self.is_in_frame(value, ALIGNMENT.into())
            }
            Role::Target => {
                let target = Distance::decode(value).target(index);
                target.is_some_and(|target| self.is_in_code(target))
            }
            Role::Cases => {
                let table = instructions.get(index + 1..index + 2 + value as usize);
                table.is_some_and(|table| table.iter().all(|case| case.op == Op::Jump))
            }
            Role::Offset => value + 8 <= 2 * NEAR,
            Role::FixedAddress => self.surroundings.map.is_fixed_word(Address(value)),
            Role::ObjectSize => value >= MIN_SIZE && value.is_multiple_of(8),
            Role::Table => value < self.surroundings.tables as u64,
            Role::Row => value < self.surroundings.rows as u64,
            Role::Function => value < self.surroundings.functions as u64,
            Role::Problem => value < self.surroundings.problems as u64,
            // The machine fills it in later.
            Role::Entry => true,
            Role::ByteCount | Role::Constant | Role::SmallConstant | Role::Number => true,
        }
    }

    fn point(&self, point: &ProgramPoint) -> Verdict {
        let frame = &self.code.frame;
        let exists = |range: &Range<u32>| {
            frame
                .roots
                .get(range.start as usize..range.end as usize)
                .is_some()
        };
        require(
            exists(&point.roots) && exists(&point.result_roots),
            "its root map is missing",
        )?;
        require(
            point
                .clause
                .is_none_or(|clause| (clause as usize) < frame.clauses.len()),
            "its clause is missing",
        )?;
        require(
            point.site.scope.index() < frame.scopes.len(),
            "its inlined method is missing",
        )
    }

    fn is_in_code(&self, index: usize) -> bool {
        index < self.code.instructions.len()
    }

    fn is_in_frame(&self, start: u64, size: u64) -> bool {
        start + size <= self.code.frame.size.into()
    }
}

/// How many bytes start at each of the instruction's `Bytes` operands.
fn byte_count(instruction: &Instruction) -> u64 {
    let count = instruction.op.parameter(Role::ByteCount);
    instruction.get(count.expect("an operation on bytes says how many"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heap::RootKind;
    use crate::lower::bytecode::INSTRUCTION_SIZE;
    use crate::lower::code::{FrameRoot, InlineScope};
    use crate::types::MethodId;

    fn method(body: &[Instruction]) -> Draft {
        let mut code = Draft {
            instructions: [body, &[Instruction::new(Op::ReturnVoid)]].concat(),
            ..Draft::default()
        };
        code.points = vec![ProgramPoint::default(); code.instructions.len()];
        code.frame.size = 64;
        code.frame.scopes = vec![InlineScope {
            method: MethodId(0),
            caller: None,
        }];
        code
    }

    fn verdict(code: &Draft) -> Verdict {
        validate(
            code,
            Surroundings {
                map: Map::new(1 << 20, 1 << 20),
                tables: 1,
                rows: 1,
                functions: 1,
                problems: 1,
            },
        )
    }

    /// The instruction with the operand of that name set to `bits`.
    fn with(mut instruction: Instruction, name: &str, bits: u64) -> Instruction {
        let mut parameters = instruction.op.parameters().iter();
        instruction.set(parameters.find(|own| own.name == name).unwrap(), bits);
        instruction
    }

    #[track_caller]
    fn assert_limit(instruction: Instruction, name: &str, allowed: u64, refused: u64) {
        let verdict_with = |bits| verdict(&method(&[with(instruction, name, bits)]));
        assert_eq!(verdict_with(allowed), Ok(()));
        assert!(verdict_with(refused).is_err());
    }

    #[test]
    fn slots_stay_in_the_frame() {
        let add = Instruction::new(Op::AddI32);
        assert_limit(add, "result", 56, 57);
        assert_limit(add, "right", 56, 64);
        assert_limit(Instruction::new(Op::LoadFrameI16), "place", 62, 63);
        let copy = with(Instruction::new(Op::CopyFrame), "value", 40);
        assert_limit(copy, "size", 24, 25);
        assert_limit(Instruction::new(Op::Call), "arguments", 16, 8);
    }

    #[test]
    fn a_jump_lands_on_an_instruction() {
        let jump = Instruction::new(Op::Jump);
        let one = u64::from(INSTRUCTION_SIZE);
        assert_limit(jump, "target", one, 2 * one);
        assert_limit(jump, "target", 0, one.wrapping_neg());
        assert_limit(jump, "target", 0, 8);
    }

    #[test]
    fn other_operands_stay_within_their_limits() {
        assert_limit(Instruction::new(Op::LoadI64), "offset", 65528, 65529);
        let call = with(Instruction::new(Op::Call), "arguments", 16);
        assert_limit(call, "function", 0, 1);
        assert_limit(Instruction::new(Op::New), "size", 24, 0);
        let map = Map::new(1 << 20, 1 << 20);
        let store = Instruction::new(Op::StoreStaticI64);
        assert_limit(store, "address", map.statics.start.0, map.small.start.0);
    }

    #[test]
    fn execution_stays_in_the_method() {
        let mut open_ended = method(&[]);
        open_ended.instructions[0].op = Op::Nop;
        assert!(verdict(&open_ended).is_err());

        let switch = with(Instruction::new(Op::Switch), "count", 1);
        let jump = Instruction::new(Op::Jump);
        assert_eq!(verdict(&method(&[switch, jump, jump])), Ok(()));
        assert!(verdict(&method(&[switch, jump])).is_err());

        assert_eq!(
            verdict(&method(&[Instruction::new(Op::Nop); MAX_STRAIGHT])),
            Ok(())
        );
        assert!(verdict(&method(&[Instruction::new(Op::Nop); MAX_STRAIGHT + 1])).is_err());
    }

    #[test]
    fn a_root_lies_in_its_own_frame() {
        let with_root = |offset| {
            let mut code = method(&[with(Instruction::new(Op::Call), "arguments", 32)]);
            code.frame.roots.push(FrameRoot {
                variable: None,
                offset,
                kind: RootKind::Reference,
                pins: false,
            });
            code.points[0].roots = 0..1;
            verdict(&code)
        };
        assert_eq!(with_root(24), Ok(()));
        assert!(with_root(32).unwrap_err().contains("callee's frame"));
        assert!(with_root(64).unwrap_err().contains("outside the frame"));
    }
}
