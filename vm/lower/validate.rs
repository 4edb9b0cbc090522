//! Checks bytecode for all that the interpreter takes on trust, so that a fault in lowering cannot
//! reach host memory.
//!
//! It runs in every build, and nothing leaves lowering without passing it.

use std::ops::Range;

use super::bytecode::{Goes, INSTRUCTION_SIZE, Instruction, MAX_STRAIGHT, Op, Parameter, Role};
use super::{Catches, FrameRoot, Lowered, Point};
use crate::heap::MIN_SIZE;
use crate::memory::{Address, MAX_FRAME, Map, NEAR};
use crate::runtime::Runtime;

/// What is wrong.
type Verdict = Result<(), String>;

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
            rows: runtime.selectors.len(),
            functions: runtime.functions.len(),
            problems: runtime.problems.len(),
        }
    }
}

pub fn validate(code: &Lowered, surroundings: Surroundings) -> Verdict {
    let validator = Validator { code, surroundings };
    validator.frame()?;
    validator.flow()?;
    for (index, instruction) in code.instructions.iter().enumerate() {
        validator
            .instruction(index)
            .map_err(|fault| format!("instruction {index}, {:?}: {fault}", instruction.op))?;
    }
    for guard in &code.guards {
        require(
            (guard.instruction as usize) < code.instructions.len(),
            "a guard stands beyond the code",
        )?;
        validator.point(&guard.point)?;
    }
    Ok(())
}

fn require(holds: bool, otherwise: &str) -> Verdict {
    if holds {
        Ok(())
    } else {
        Err(otherwise.to_owned())
    }
}

struct Validator<'a> {
    code: &'a Lowered,
    surroundings: Surroundings,
}

impl Validator<'_> {
    fn frame(&self) -> Verdict {
        let frame = &self.code.frame;
        require(
            u64::from(frame.size) <= MAX_FRAME && frame.size.is_multiple_of(16),
            "the frame has a bad size",
        )?;
        for root in frame.held.iter().chain(&frame.roots) {
            require(
                self.is_in_frame(root.offset.into(), 8),
                "a root lies outside the frame",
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
            (index as usize) < self.code.instructions.len(),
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
            Op::Link | Op::Resume | Op::Initialize | Op::Declare
        );
        require(!is_the_machines, "it has no place in lowered code")?;
        for parameter in instruction.op.parameters() {
            if !self.is_valid(index, parameter) {
                return Err(format!(
                    "its {} is {}",
                    parameter.name,
                    instruction.field(parameter.field)
                ));
            }
        }
        let point = &self.code.points[index];
        self.point(point)?;
        if instruction.op.effects().goes == Goes::Call {
            let is_the_callers = |root: &FrameRoot| root.offset + 8 <= instruction.b;
            let roots = self.code.frame.roots_in(&point.roots);
            require(
                roots.iter().all(is_the_callers),
                "a root lies in the callee's frame",
            )?;
        }
        Ok(())
    }

    fn is_valid(&self, index: usize, parameter: &Parameter) -> bool {
        let instructions = &self.code.instructions;
        let instruction = &instructions[index];
        let value = instruction.field(parameter.field);
        match parameter.role {
            Role::Input | Role::Output | Role::Pointer | Role::Returned => {
                self.is_in_frame(value, 8)
            }
            Role::Part(size) => self.is_in_frame(value, size.into()),
            Role::Block => self.is_in_frame(value, block_size(instruction)),
            Role::CalleeFrame => value >= 16 && self.is_in_frame(value, 16),
            Role::Target => {
                let target = instruction
                    .distance()
                    .and_then(|distance| index.checked_add_signed(distance));
                value.is_multiple_of(INSTRUCTION_SIZE.into())
                    && target.is_some_and(|to| to < instructions.len())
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
            Role::BlockSize
            | Role::Integer
            | Role::Float(_)
            | Role::SmallInteger
            | Role::Number => true,
        }
    }

    fn point(&self, point: &Point) -> Verdict {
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
            (point.site.scope as usize) < frame.scopes.len(),
            "its inlined method is missing",
        )
    }

    fn is_in_frame(&self, start: u64, size: u64) -> bool {
        start + size <= self.code.frame.size.into()
    }
}

fn block_size(instruction: &Instruction) -> u64 {
    let size = instruction
        .op
        .parameters()
        .iter()
        .find(|parameter| parameter.role == Role::BlockSize);
    instruction.field(size.expect("an operation with a block has its size").field)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heap::RootKind;
    use crate::lower::InlineScope;
    use crate::types::MethodId;

    fn method(body: &[Instruction]) -> Lowered {
        let mut code = Lowered {
            instructions: [body, &[Instruction::new(Op::ReturnVoid)]].concat(),
            ..Lowered::default()
        };
        code.points = vec![Point::default(); code.instructions.len()];
        code.frame.size = 64;
        code.frame.scopes = vec![InlineScope {
            method: MethodId(0),
            caller: None,
        }];
        code
    }

    fn verdict(code: &Lowered) -> Verdict {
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

    #[track_caller]
    fn assert_limit(allowed: Instruction, refused: Instruction) {
        assert_eq!(verdict(&method(&[allowed])), Ok(()));
        assert!(verdict(&method(&[refused])).is_err());
    }

    #[test]
    fn operands_stay_within_their_limits() {
        let [add, copy, jump, load, call, new] = [
            Op::AddI32,
            Op::CopyFrame,
            Op::Jump,
            Op::LoadI64,
            Op::Call,
            Op::New,
        ]
        .map(Instruction::new);
        assert_limit(Instruction { a: 56, ..add }, Instruction { a: 57, ..add });
        assert_limit(Instruction { c: 56, ..add }, Instruction { c: 64, ..add });
        assert_limit(
            Instruction {
                b: 40,
                e: 24,
                ..copy
            },
            Instruction {
                b: 40,
                e: 25,
                ..copy
            },
        );
        assert_limit(
            Instruction {
                a: INSTRUCTION_SIZE,
                ..jump
            },
            Instruction {
                a: 2 * INSTRUCTION_SIZE,
                ..jump
            },
        );
        assert_limit(
            jump,
            Instruction {
                a: INSTRUCTION_SIZE.wrapping_neg(),
                ..jump
            },
        );
        assert_limit(jump, Instruction { a: 8, ..jump });
        assert_limit(
            Instruction { d: 65528, ..load },
            Instruction { d: 65529, ..load },
        );
        assert_limit(Instruction { b: 16, ..call }, Instruction { b: 8, ..call });
        assert_limit(
            Instruction { b: 16, ..call },
            Instruction {
                b: 16,
                d: 1,
                ..call
            },
        );
        assert_limit(Instruction { e: 24, ..new }, Instruction { e: 0, ..new });
        let map = Map::new(1 << 20, 1 << 20);
        let store =
            |address: Address| Instruction::new(Op::StoreStaticI64).with_immediate(address.0);
        assert_limit(store(map.statics.start), store(map.small.start));
    }

    #[test]
    fn execution_stays_in_the_method() {
        let mut open_ended = method(&[]);
        open_ended.instructions[0].op = Op::Nop;
        assert!(verdict(&open_ended).is_err());

        let switch = Instruction {
            d: 1,
            ..Instruction::new(Op::Switch)
        };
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
            let mut code = method(&[Instruction {
                b: 32,
                ..Instruction::new(Op::Call)
            }]);
            code.frame.roots.push(FrameRoot {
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
