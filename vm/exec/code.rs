//! All lowered code, in one array, with the tables through which the loop finds it.

use rustc_hash::FxHashMap;

pub use super::dispatch_table::{ACCEPTED, REFUSED};
use super::interpreter::{self, Threaded};
use super::pc::PRELUDE;
pub use super::pc::Pc;
use super::{Machine, Trap};
use crate::lower::bytecode::{INSTRUCTION_SIZE, Instruction, Op};
use crate::lower::{FrameInfo, Lowered, Point};
use crate::runtime::FunctionId;
use crate::types::Problem;

/// Positions are 32 bits.
const MAX_INSTRUCTIONS: usize = (u32::MAX / INSTRUCTION_SIZE) as usize;

/// The number of one lowered function's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CodeId(pub(super) u32);

/// One lowered function.
pub struct Compiled {
    pub start: Pc,
    pub frame: FrameInfo,
}

/// An `Initialize` that stands in for an instruction until its static constructor has been started.
pub struct Guard {
    pub replaced: Threaded,
    pub initializer: u32,
    pub point: Point,
}

pub struct Code {
    pub threaded: Vec<Threaded>,
    /// For each instruction after the machine's own: its function, and what holds there.
    points: Vec<(u32, Point)>,
    pub compiled: Vec<Compiled>,
    /// By function.
    pub entries: Vec<Pc>,
    /// By selector, then by method table.
    pub rows: Vec<Vec<u32>>,
    pub guards: FxHashMap<Pc, Guard>,
}

impl Code {
    pub fn new() -> Self {
        Self {
            threaded: PRELUDE
                .map(|op| interpreter::alone(Instruction::new(op)))
                .into(),
            points: Vec::new(),
            compiled: Vec::new(),
            entries: Vec::new(),
            rows: Vec::new(),
            guards: FxHashMap::default(),
        }
    }

    pub fn at(&self, pc: Pc) -> Instruction {
        self.threaded[pc.index()].instruction
    }

    /// The instruction at `pc`, even while a guard stands in for it.
    pub fn unguarded(&self, pc: Pc) -> Instruction {
        self.guards
            .get(&pc)
            .map_or(self.at(pc), |guard| guard.replaced.instruction)
    }

    /// Changes an instruction for good, even while a guard stands in for it.
    pub fn update(&mut self, pc: Pc, change: impl Fn(&mut Threaded)) {
        change(&mut self.threaded[pc.index()]);
        self.guards
            .entry(pc)
            .and_modify(|guard| change(&mut guard.replaced));
    }

    pub fn raise_guard(&mut self, pc: Pc) {
        // The operands stay, since a call that is still running finds its destination there.
        self.threaded[pc.index()] = interpreter::alone(Instruction {
            op: Op::Initialize,
            ..self.at(pc)
        });
    }

    /// The number of the function at `pc`, and what holds there. `None` in the machine's own
    /// instructions.
    pub fn point(&self, pc: Pc) -> Option<(u32, &Point)> {
        self.points
            .get(pc.index().wrapping_sub(PRELUDE.len()))
            .map(|(number, point)| (*number, point))
    }

    pub fn entry(&self, function: FunctionId) -> Option<Pc> {
        self.entries
            .get(function.0 as usize)
            .copied()
            .filter(|&pc| pc != Pc::NONE)
    }

    pub fn answer(&self, row: u32, type_number: usize) -> Option<u32> {
        self.rows
            .get(row as usize)?
            .get(type_number)
            .copied()
            .filter(|&answer| answer != 0)
    }

    /// Returns by how many answers the row has grown.
    pub fn set_answer(&mut self, row: u32, type_number: usize, answer: u32) -> usize {
        let row = grown(&mut self.rows, row as usize, Vec::new());
        let before = row.len();
        *grown(row, type_number, 0) = answer;
        row.len() - before
    }

    fn install(&mut self, function: FunctionId, mut lowered: Lowered, fuses: bool) -> Pc {
        let start = Pc::of(self.threaded.len());
        let number = self.compiled.len() as u32;
        *grown(&mut self.entries, function.0 as usize, Pc::NONE) = start;
        for call in lowered
            .instructions
            .iter_mut()
            .filter(|instruction| instruction.op == Op::Call)
        {
            call.c = self.entry(FunctionId(call.d)).unwrap_or(Pc::LINK).0;
        }
        self.threaded.extend(interpreter::thread(&lowered, fuses));
        self.points
            .extend(lowered.points.into_iter().map(|point| (number, point)));
        for guard in lowered.guards {
            let pc = start.plus(guard.instruction);
            let replaced = self.threaded[pc.index()];
            self.raise_guard(pc);
            self.guards.insert(
                pc,
                Guard {
                    replaced,
                    initializer: guard.initializer,
                    point: guard.point,
                },
            );
        }
        self.compiled.push(Compiled {
            start,
            frame: lowered.frame,
        });
        start
    }

    /// Makes every function be lowered again when it is next called. No frame may be running.
    pub fn forget(&mut self) {
        self.entries.clear();
        self.rows.clear();
    }
}

fn grown<T: Clone>(items: &mut Vec<T>, index: usize, filler: T) -> &mut T {
    if items.len() <= index {
        items.resize(index + 1, filler);
    }
    &mut items[index]
}

impl Machine {
    /// The function's code, which is made now if this is its first call. That never collects.
    pub(super) fn link(&mut self, id: FunctionId) -> Result<Pc, Trap> {
        if let Some(entry) = self.code.entry(id) {
            return Ok(entry);
        }
        let function = self.runtime.functions[id.0 as usize];
        let mut lowered = self.lowerer.lower(&mut self.runtime, function, self.mode);
        self.runtime.types.allowance.charge::<u8>(lowered.size());
        self.require_allowance()?;
        if self.code.threaded.len() + lowered.instructions.len() > MAX_INSTRUCTIONS {
            return Err(Problem::unsupported(format!(
                "the program needs over {MAX_INSTRUCTIONS} instructions"
            ))
            .into());
        }
        for native in lowered
            .instructions
            .iter_mut()
            .filter(|instruction| instruction.op == Op::Native)
        {
            let found = self.natives.find(&self.runtime.types, function.method());
            native.d = found.map_or(u32::MAX, |id| id.0);
        }
        let start = self.code.install(id, lowered, self.mode.optimizes);
        self.apply_breakpoints(start);
        Ok(start)
    }
}
