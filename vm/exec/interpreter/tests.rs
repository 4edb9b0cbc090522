//! Runs every handler on made-up operands. Each must do what its operations do one by one, and end
//! in a jump.

use fastrand::Rng;

use super::environment::{Environment, drive};
use super::fusion::{self, Columns, FAST_OPERATIONS};
use super::registers::{Link, Registers, Stopped, link};
use super::sequences::SEQUENCES;
use super::threading::{Handler, Run, Threaded, handler};
use super::{Exit, Flow, host_stack};
use crate::check::Checker;
use crate::exec::code::{ACCEPTED, Pc};
use crate::exec::stack::Record;
use crate::heap::{Bump, Heap, LENGTH, Settings};
use crate::lower::bytecode::{Field, INSTRUCTION_SIZE, Instruction, Op, Role};
use crate::memory::{Address, BASE, Extent, FUNCTIONS, METHOD_TABLES, Map, Memory};
use crate::runtime::delegate;

const SLOTS: u32 = 8;
/// Of the frame and of the object that are filled in, and compared afterwards.
const WORDS: u64 = 32;
/// The code is a call to return to, an end, the instructions on trial, and two more ends.
const FIRST_END: usize = 1;
const START: usize = 2;
const CALL_ROW: u32 = 1;
const ACCEPTING_ROW: u32 = 2;

/// Stops the loop, and notes how deep the host's stack is.
struct End;

impl Run for End {
    fn execute(registers: &mut Registers) -> Result<Flow, Stopped> {
        registers.environment.received[1] =
            (host_stack::position() - registers.environment.host_stack_floor) as u64;
        Err(registers.stop(Exit::Slow))
    }
}

#[derive(Debug, PartialEq)]
struct Outcome {
    exit: String,
    stopped_at: usize,
    fuel: i64,
    frame: Vec<u8>,
    object: Vec<u8>,
}

struct World {
    memory: Memory,
    heap: Heap,
    checker: Checker,
}

fn map() -> Map {
    Map::new(1 << 20, 1 << 20)
}

fn object() -> Address {
    map().native.start + 64
}

fn any_value(random: &mut Rng) -> u64 {
    match random.u8(..10) {
        0..5 => object().0,
        5 => FUNCTIONS.address(0).0,
        6 => 1.5f64.to_bits(),
        small => u64::from(small - 7),
    }
}

impl World {
    fn new() -> Self {
        let settings = Settings {
            gen0_size: 1 << 16,
            max_heap: 1 << 20,
            stress: false,
        };
        let heap = Heap::new(map(), settings).unwrap();
        Self {
            memory: Memory::new(map()).unwrap(),
            heap,
            checker: Checker::new(map()).unwrap(),
        }
    }

    /// Also gives the room that was left on the host's stack, if an end was reached.
    fn run(&mut self, code: &[Threaded], seed: u64) -> (Outcome, Option<u64>) {
        let frame = map().stack.start;
        let mut random = Rng::with_seed(seed);
        for word in 0..WORDS {
            self.memory.set(frame + 8 * word, any_value(&mut random));
            self.memory.set(object() + 8 * word, any_value(&mut random));
        }
        self.memory.set(object(), METHOD_TABLES.address(0).0);
        self.memory.set(object() + LENGTH, 3u64);
        self.memory
            .set(object() + delegate::ENTRY, FUNCTIONS.address(0).0);

        let rows = [
            vec![ACCEPTING_ROW],
            vec![Pc::of(FIRST_END).0],
            vec![ACCEPTED],
        ];
        let mut records = [Record {
            pc: Pc::of(0),
            frame: (frame - BASE) as u32,
        }; 4];
        let (memory, size) = self.memory.host_range();
        let fp = memory.wrapping_add((frame - BASE) as usize);
        let heap = self.heap.fast_paths();
        let mut environment = Environment {
            size,
            fuel: 8,
            code: code.as_ptr().cast(),
            stack_limit: fp.wrapping_add(1024),
            host_stack_floor: 0,
            bump: Bump {
                next: map().small.start,
                limit: map().small.start + 1024,
            },
            starts: heap
                .starts
                .as_mut_ptr()
                .wrapping_sub(((map().small.start - BASE) >> 9) as usize),
            cards: heap.cards.as_mut_ptr(),
            clusters: heap.clusters.as_mut_ptr(),
            rows: &rows,
            entries: &[Pc::of(FIRST_END)],
            received: [0; 2],
            steps_below: 0,
            checker: Some(&mut self.checker),
            suspended: (
                code.as_ptr().wrapping_add(START),
                fp,
                records.as_mut_ptr().wrapping_add(1),
            ),
            exit: None,
        };
        let exit = format!("{:?}", drive(&mut environment, memory, code));
        let stopped_at =
            (environment.suspended.0.addr() - code.as_ptr().addr()) / size_of::<Threaded>();
        let bytes = |start| self.memory.slice(Extent::sized(start, 8 * WORDS)).to_vec();
        let outcome = Outcome {
            exit,
            stopped_at,
            fuel: environment.fuel,
            frame: bytes(frame),
            object: bytes(object()),
        };
        (
            outcome,
            Some(environment.received[1]).filter(|&room| room != 0),
        )
    }
}

fn any_instruction(
    op: Op,
    link: Link,
    before: &[Instruction],
    may_loop: bool,
    random: &mut Rng,
) -> Instruction {
    let mut instruction = Instruction::new(op);
    for parameter in op.parameters() {
        let value = match parameter.role {
            Role::Input if link & link::to(parameter.field) != 0 => {
                before[before.len() - 1].a.into()
            }
            Role::Input
            | Role::Output
            | Role::Pointer
            | Role::Returned
            | Role::Part(_)
            | Role::Block => 8 * random.u64(..u64::from(SLOTS)),
            Role::CalleeFrame => 8 * u64::from(SLOTS),
            Role::BlockSize => 1 + random.u64(..48),
            Role::Target => {
                let target = if may_loop && random.u8(..4) == 0 {
                    START
                } else {
                    FIRST_END
                };
                (target as u64)
                    .wrapping_sub(before.len() as u64)
                    .wrapping_mul(INSTRUCTION_SIZE.into())
            }
            Role::Offset => 8 * random.u64(1..4),
            Role::FixedAddress => object().0 + 16,
            Role::ObjectSize => 32,
            Role::Row => if op.is_call() {
                CALL_ROW
            } else {
                ACCEPTING_ROW
            }
            .into(),
            Role::Number if op == Op::Call => Pc::of(FIRST_END).0.into(),
            Role::Cases | Role::Table | Role::Function | Role::Problem => 0,
            Role::Integer | Role::SmallInteger | Role::Number => random.u64(..3),
            Role::Float(32) => 2.5f32.to_bits().into(),
            Role::Float(_) => 2.5f64.to_bits(),
        };
        match parameter.field {
            Field::A => instruction.a = value as u32,
            Field::B => instruction.b = value as u32,
            Field::C => instruction.c = value as u32,
            Field::D => instruction.d = value as u32,
            Field::E => instruction.e = value as u32,
            Field::DE => instruction = instruction.with_immediate(value),
        }
    }
    instruction
}

/// With a handler for each instruction by itself.
fn any_code(run: &[(Op, Link)], random: &mut Rng) -> Vec<Threaded> {
    let end = Instruction {
        a: INSTRUCTION_SIZE,
        ..Instruction::new(Op::Jump)
    };
    let is_carried_into = run.first().is_some_and(|&(_, link)| link != link::NONE);
    let mut instructions = vec![end; START];
    for &(op, link) in run {
        instructions.push(any_instruction(
            op,
            link,
            &instructions,
            !is_carried_into,
            random,
        ));
    }
    instructions.extend([end; 2]);
    instructions[START].is_carried_into = is_carried_into;
    let mut code: Vec<Threaded> = instructions.into_iter().map(fusion::alone).collect();
    for index in (0..START).chain(START + run.len()..code.len()) {
        code[index].handler = handler::<End>;
    }
    code
}

fn every_choice(columns: &Columns) -> Vec<Vec<(Op, Link)>> {
    let mut runs = vec![Vec::new()];
    for (members, link) in columns {
        runs = runs
            .iter()
            .flat_map(|run| {
                members
                    .iter()
                    .map(move |&op| [&run[..], &[(op, *link)]].concat())
            })
            .collect();
    }
    runs
}

fn every_handler() -> Vec<(Vec<(Op, Link)>, Handler)> {
    let mut handlers = Vec::new();
    for &op in FAST_OPERATIONS {
        handlers.push((
            vec![(op, link::NONE)],
            fusion::alone(Instruction::new(op)).handler,
        ));
    }
    for sequence in SEQUENCES {
        for run in every_choice(&(sequence.columns)()) {
            let handler = sequence.handler_for(&run);
            handlers.push((run, handler));
        }
    }
    handlers
}

#[test]
fn every_handler_does_what_its_operations_do_and_jumps_to_the_next() {
    const FEWEST_TRIALS: u64 = 24;
    const MOST_TRIALS: u64 = 20_000;
    let mut worlds = [World::new(), World::new()];
    let mut random = Rng::with_seed(0);
    let (_, room_at_start) = worlds[0].run(&any_code(&[], &mut random), 0);
    let mut faults = Vec::new();
    for (run, handler) in every_handler() {
        let mut has_run_through = false;
        let mut has_called = false;
        for seed in 0..MOST_TRIALS {
            if has_run_through && seed >= FEWEST_TRIALS {
                break;
            }
            let mut code = any_code(&run, &mut random);
            let (one_by_one, _) = worlds[0].run(&code, seed);
            code[START].handler = handler;
            let (together, room) = worlds[1].run(&code, seed);
            assert_eq!(together, one_by_one, "{run:?}");
            has_run_through |= room.is_some();
            has_called |= room.is_some() && room != room_at_start;
        }
        if !has_run_through {
            faults.push(format!("{run:?} always faults"));
        }
        if has_called && !cfg!(tail_calls = "forced") {
            faults.push(format!("{run:?} calls the next handler"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
