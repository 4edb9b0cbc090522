//! Runs every handler on made-up operands. Each must do what its operations do one by one, and end
//! in a jump.

use fastrand::Rng;

use super::entry::{Parts, Position, run};
use super::fusion::{self, HANDLED_OPERATIONS};
use super::host_stack;
use super::outcome::{Exit, Flow, Stopped};
use super::patterns::{Candidate, Columns, Ending};
use super::registers::{Forwarded, NONE_FORWARDED, Registers, SAME_BASE, USED_UP, forwarded};
use super::sequences::SEQUENCES;
use super::state::{Handler, Threaded};
use super::threading::{Copies, Run, handler};
use crate::check::Checker;
use crate::exec::debugging::Stepping;
use crate::exec::dispatch_table::ACCEPTED;
use crate::exec::meter::Meter;
use crate::exec::pc::Pc;
use crate::exec::thread::ReturnPoint;
use crate::heap::{Bump, Heap, LENGTH, Settings};
use crate::lower::bytecode::{Distance, Encoding, Instruction, Precision, Role, Slot, operands};
use crate::memory::{Address, Extent, FUNCTIONS, METHOD_TABLES, Map, Memory};
use crate::runtime::delegate;

/// How many slots the operands are chosen from.
const SLOTS: u64 = 8;
/// How many words of the frame and of the object are filled in, and compared afterwards.
const WORDS: u64 = 32;
/// The slot for results that are used up, which lies beyond those words.
const TEMPORARY: u64 = 8 * WORDS;
/// The slot for a base that stays the same, which no other operand names.
const STEADY: u64 = 8 * (WORDS - 1);
/// The code is a call to return to, an end, the instructions on trial, and two more ends.
const FIRST_END: usize = 1;
const START: usize = 2;
const CALL_ROW: u32 = 1;
const ACCEPTING_ROW: u32 = 2;

thread_local! {
    /// The room that was left on the host's stack when an end was last reached.
    static ROOM_AT_END: std::cell::Cell<Option<usize>> = const { std::cell::Cell::new(None) };
}

/// Stops the loop, and notes how deep the host's stack is.
struct End;

impl Run for End {
    const LENGTH: usize = 1;

    fn execute(
        registers: &mut Registers,
        _: Option<&Copies>,
        _: Forwarded,
    ) -> Result<Flow, Stopped> {
        let room = host_stack::position() - registers.environment.host_stack_floor;
        ROOM_AT_END.set(Some(room));
        Err(registers.stop(Exit::Slow))
    }
}

/// All that some code has done.
#[derive(Debug, PartialEq)]
struct Effects {
    exit: String,
    stopped_at: Pc,
    fuel: i64,
    frame: Vec<u8>,
    object: Vec<u8>,
    /// The used-up result, if the machine is to carry out the instruction that takes it.
    temporary: Option<u64>,
}

struct World {
    memory: Memory,
    heap: Heap,
    checker: Checker,
}

fn map() -> Map {
    Map::new(1 << 20, 1 << 20)
}

/// The one object, which also serves as an array and a delegate.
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
        Self {
            memory: Memory::new(map()).unwrap(),
            heap: Heap::new(map(), settings).unwrap(),
            checker: Checker::new(map()).unwrap(),
        }
    }

    fn fill(&mut self, frame: Address, seed: u64) {
        let mut random = Rng::with_seed(seed);
        for word in 0..WORDS {
            self.memory.set(frame + 8 * word, any_value(&mut random));
            self.memory.set(object() + 8 * word, any_value(&mut random));
        }
        self.memory.set(frame + TEMPORARY, u64::MAX);
        self.memory.set(object(), METHOD_TABLES.address(0).0);
        // Its base size, which any field fits.
        self.memory.set(METHOD_TABLES.address(0) + 4, u32::MAX);
        self.memory.set(object() + LENGTH, 3u64);
        self.memory
            .set(object() + delegate::ENTRY, FUNCTIONS.address(0).0);
        let next = map().small.start;
        *self.heap.fast_paths().bump = Bump {
            next,
            limit: next + 1024,
        };
    }

    fn run(&mut self, code: &[Threaded], seed: u64) -> Effects {
        let frame = map().stack.start;
        self.fill(frame, seed);
        let return_point = ReturnPoint {
            pc: Pc::of(0),
            frame: 0,
        };
        let mut pc = Pc::of(START);
        let mut fuel = 8;
        ROOM_AT_END.set(None);
        let exit = run(Parts {
            memory: &mut self.memory,
            heap: &mut self.heap,
            stops_at_allocations: false,
            code,
            calculations: &[|first, second, third| first ^ second ^ third],
            rows: &[
                vec![ACCEPTING_ROW],
                vec![Pc::of(FIRST_END).0],
                vec![ACCEPTED],
            ],
            entries: &[Pc::of(FIRST_END)],
            forecasts: &mut Default::default(),
            position: Position {
                pc: &mut pc,
                fp: &mut frame.clone(),
                depth: &mut 1,
            },
            return_points: &mut [return_point; 4],
            stack_start: frame,
            stack_limit: frame + 1024,
            received: [0; 2],
            stepping: Stepping::Off,
            checker: Some(&mut self.checker),
            meter: &mut Meter::new(None),
            fuel: &mut fuel,
        });
        let bytes = |start| self.memory.slice(Extent::sized(start, 8 * WORDS)).to_vec();
        let follows_temporary = pc.index().checked_sub(1).is_some_and(|previous| {
            code[previous].instruction.result() == Some(Slot::decode(TEMPORARY))
        });
        let needs_temporary = matches!(exit, Exit::Slow) && follows_temporary;
        Effects {
            temporary: needs_temporary.then(|| self.memory.get(frame + TEMPORARY)),
            exit: format!("{exit:?}"),
            stopped_at: pc,
            fuel,
            frame: bytes(frame),
            object: bytes(object()),
        }
    }
}

/// An instruction to follow those `before`, with operands that the validator would pass.
fn any_instruction(
    candidate: Candidate,
    before: &[Instruction],
    may_loop: bool,
    random: &mut Rng,
) -> Instruction {
    use Role::*;
    let op = candidate.op;
    let mut instruction = Instruction::new(op);
    for parameter in op.parameters() {
        let is_forwarded = candidate.forwarded & forwarded(parameter.position()) != 0;
        let bits = match parameter.role {
            Input if is_forwarded => before.last().unwrap().destination().encode(),
            Input if parameter.position() == 1 && candidate.forwarded & SAME_BASE != 0 => STEADY,
            Input | Output | Pointer | Returned | Part | Bytes => 8 * random.u64(..SLOTS),
            CalleeFrame => 8 * SLOTS,
            ByteCount => 1 + random.u64(..48),
            Target => {
                let loops = may_loop && random.u8(..4) == 0;
                let target = if loops { START } else { FIRST_END };
                Distance::between(before.len(), target).encode()
            }
            Entry => Pc::of(FIRST_END).0.into(),
            Offset => 8 * random.u64(1..4),
            FixedAddress => object().0 + 16,
            ObjectSize => 32,
            Row if op.is_call() => CALL_ROW.into(),
            Row => ACCEPTING_ROW.into(),
            Cases | Table | Function | Problem => 0,
            Constant | SmallConstant | Number => match op.constant_precision() {
                Some(Precision::Single) => 2.5f32.to_bits().into(),
                Some(Precision::Double) => 2.5f64.to_bits(),
                None => random.u64(..3),
            },
        };
        instruction.set(parameter, bits);
    }
    instruction
}

/// Code for the run, with a handler for each instruction by itself.
fn any_code(run: &[Candidate], ending: Ending, random: &mut Rng) -> Vec<Threaded> {
    // An end is a jump, so that it can also be the case of a `Switch`.
    let end = Instruction::from(operands::Jump {
        target: Distance::between(0, 1),
    });
    let is_carried_into = run
        .first()
        .is_some_and(|first| first.forwarded & !SAME_BASE != NONE_FORWARDED);
    let mut instructions = vec![end; START];
    let mut run = run.to_vec();
    if run.iter().any(|own| own.forwarded & SAME_BASE != 0) {
        run[0].forwarded |= SAME_BASE;
    }
    for &candidate in &run {
        if candidate.forwarded & USED_UP != 0 {
            let previous = instructions.last_mut().unwrap();
            previous.set(&previous.op.parameters()[0], TEMPORARY);
        }
        instructions.push(any_instruction(
            candidate,
            &instructions,
            !is_carried_into,
            random,
        ));
    }
    if ending == Ending::Repeat {
        let last = instructions.len() - 1;
        instructions[last].set_by_role(Role::Target, Distance::between(last, START).encode());
    }
    instructions.extend([end; 2]);
    instructions[START].is_carried_into = is_carried_into;
    let mut code: Vec<Threaded> = instructions.into_iter().map(fusion::alone).collect();
    for index in (0..START).chain(START + run.len()..code.len()) {
        code[index].handler = handler::<End>;
    }
    code
}

fn every_run(columns: &Columns) -> Vec<Vec<Candidate>> {
    let mut runs = vec![Vec::new()];
    for column in columns {
        let mut longer = Vec::new();
        for run in &runs {
            for &candidate in column {
                longer.push([&run[..], &[candidate]].concat());
            }
        }
        runs = longer;
    }
    runs
}

fn every_handler() -> Vec<(Vec<Candidate>, Ending, Handler)> {
    let mut handlers = Vec::new();
    for &op in HANDLED_OPERATIONS {
        let candidate = Candidate {
            op,
            forwarded: NONE_FORWARDED,
        };
        handlers.push((
            vec![candidate],
            Ending::Any,
            fusion::alone(Instruction::new(op)).handler,
        ));
    }
    for sequence in SEQUENCES {
        for run in every_run(&(sequence.columns)()) {
            let handler = (sequence.select)(&run).unwrap();
            handlers.push((run, sequence.ending, handler));
        }
    }
    handlers
}

#[test]
fn every_handler_does_what_its_operations_do_and_jumps_to_the_next() {
    const FEWEST_TRIALS: u64 = 24;
    const MOST_TRIALS: u64 = 20_000;
    let mut unfused = World::new();
    let mut fused = World::new();
    let mut random = Rng::with_seed(0);
    unfused.run(&any_code(&[], Ending::Any, &mut random), 0);
    let room_at_start = ROOM_AT_END.get().unwrap();
    let mut faults = Vec::new();
    for (run, ending, handler) in every_handler() {
        let mut has_run_through = false;
        let mut has_called = false;
        for seed in 0..MOST_TRIALS {
            if has_run_through && seed >= FEWEST_TRIALS {
                break;
            }
            let mut code = any_code(&run, ending, &mut random);
            let one_by_one = unfused.run(&code, seed);
            code[START].handler = handler;
            assert_eq!(fused.run(&code, seed), one_by_one, "{run:?}");
            if let Some(room) = ROOM_AT_END.get() {
                has_run_through = true;
                has_called |= room != room_at_start;
            }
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

/// Runs one instruction that the validator would have refused.
#[cfg(debug_assertions)]
fn run_invalid(instruction: impl Into<Instruction>) {
    let mut code = any_code(&[], Ending::Any, &mut Rng::with_seed(0));
    code[START] = fusion::alone(instruction.into());
    World::new().run(&code, 0);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "leaves its region"]
fn debug_builds_catch_a_slot_outside_the_stack() {
    let result = Slot(map().stack.size() as u32 - 7);
    run_invalid(operands::Const { result, value: 0 });
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "leaves its region"]
fn debug_builds_catch_a_jump_out_of_the_code() {
    run_invalid(operands::Jump {
        target: Distance::between(0, 2),
    });
}
