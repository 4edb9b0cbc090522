//! All lowered code, in one array, with what the machine must know about each instruction.
//!
//! Code is only ever added, so a `Pc` and a `CodeId` stay good for the machine's whole life.

use rustc_hash::{FxHashMap, FxHashSet};

use super::interpreter::{self, Calculator, Threaded};
use super::pc::{PRELUDE, Pc};
use crate::lower::bytecode::{INSTRUCTION_SIZE, Instruction, Op, Slot, operands};
use crate::lower::{FrameInfo, Lowered, ProgramPoint, Stop};
use crate::runtime::{FunctionId, InitializerId};

/// A `Pc` has 32 bits.
pub const MAX_INSTRUCTIONS: usize = (u32::MAX / INSTRUCTION_SIZE) as usize;

/// The number of one lowered function's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CodeId(pub(super) u32);

pub struct FunctionCode {
    pub start: Pc,
    pub frame: FrameInfo,
}

impl FunctionCode {
    /// `pc` must be in this function.
    pub fn stop_at(&self, pc: Pc) -> Option<&Stop> {
        self.frame.stop_at((pc.index() - self.start.index()) as u32)
    }
}

/// An instruction that needs a static constructor to have been started. While the check is raised,
/// an `Initialize` stands in the instruction's place; once it is lifted, it costs nothing.
struct CheckedInstruction {
    original: Threaded,
    initializer: InitializerId,
    /// What holds while the constructor runs.
    point: ProgramPoint,
}

pub struct Code {
    threaded: Vec<Threaded>,
    /// For each instruction after the prelude: its function, and what holds there.
    points: Vec<(CodeId, ProgramPoint)>,
    functions: Vec<FunctionCode>,
    /// By `FunctionId`, with `Pc::NO_CODE` for a function that is not lowered.
    entries: Vec<Pc>,
    /// The functions whose entries are those of their drafts for now.
    lent: FxHashSet<FunctionId>,
    initializer_checks: FxHashMap<Pc, CheckedInstruction>,
    /// The checks that only the running thread may pass, since their constructors have not ended.
    lifted_early: Vec<Pc>,
    calculations: Vec<Calculator>,
}

impl Code {
    pub fn new() -> Self {
        let prelude = PRELUDE.map(|op| interpreter::alone(Instruction::new(op)));
        Self {
            threaded: prelude.into(),
            points: Vec::new(),
            functions: Vec::new(),
            entries: Vec::new(),
            lent: FxHashSet::default(),
            initializer_checks: FxHashMap::default(),
            lifted_early: Vec::new(),
            calculations: Vec::new(),
        }
    }

    #[inline]
    pub fn threaded(&self) -> &[Threaded] {
        &self.threaded
    }

    #[inline]
    pub fn entries(&self) -> &[Pc] {
        &self.entries
    }

    pub fn entry(&self, function: FunctionId) -> Option<Pc> {
        let entry = *self.entries.get(function.0 as usize)?;
        (entry != Pc::NO_CODE && !self.lent.contains(&function)).then_some(entry)
    }

    #[inline]
    pub fn function(&self, id: CodeId) -> &FunctionCode {
        &self.functions[id.0 as usize]
    }

    /// The function at `pc`, and what holds there. `None` in the prelude.
    #[inline]
    pub fn point(&self, pc: Pc) -> Option<(CodeId, &ProgramPoint)> {
        let (id, point) = self.points.get(pc.index().wrapping_sub(PRELUDE.len()))?;
        Some((*id, point))
    }

    /// The instruction that would run at `pc`.
    #[inline]
    pub fn at(&self, pc: Pc) -> Instruction {
        self.threaded[pc.index()].instruction
    }

    /// The instruction that belongs at `pc`, even while an `Initialize` stands in for it.
    pub fn original_at(&self, pc: Pc) -> Instruction {
        match self.initializer_checks.get(&pc) {
            Some(check) => check.original.instruction,
            None => self.at(pc),
        }
    }

    /// Changes the operands of the instruction that belongs at `pc`, which keeps its handler.
    pub fn update(&mut self, pc: Pc, change: impl FnOnce(&mut Instruction)) {
        self.change_original(pc, |threaded| change(&mut threaded.instruction));
    }

    /// Puts another instruction in the place of one for which the interpreter stops.
    pub fn replace(&mut self, pc: Pc, instruction: Instruction) {
        self.change_original(pc, |threaded| *threaded = interpreter::alone(instruction));
    }

    /// For the `Native` of a stub, whose frame starts with the arguments and three scratch slots.
    pub fn replace_by_calculation(&mut self, pc: Pc, result: Slot, calculation: Calculator) {
        let calculate = operands::Calculate {
            result,
            first: Slot::FIRST,
            second: Slot::FIRST.plus(8),
            third: Slot::FIRST.plus(16),
            native: self.calculations.len() as u32,
        };
        self.calculations.push(calculation);
        let fused = interpreter::followed_by(calculate.into(), self.at(pc.plus(1)).op);
        self.change_original(pc, |threaded| *threaded = fused);
    }

    #[inline]
    pub fn calculations(&self) -> &[Calculator] {
        &self.calculations
    }

    fn change_original(&mut self, pc: Pc, change: impl FnOnce(&mut Threaded)) {
        let is_raised = self.has_raised_check(pc);
        let in_place = &mut self.threaded[pc.index()];
        match self.initializer_checks.get_mut(&pc) {
            None => change(in_place),
            Some(check) => {
                change(&mut check.original);
                *in_place = if is_raised {
                    stand_in_for(check.original)
                } else {
                    check.original
                };
            }
        }
    }

    /// Whether an `Initialize` stands in for the instruction at `pc`.
    pub fn has_raised_check(&self, pc: Pc) -> bool {
        self.at(pc).op == Op::Initialize
    }

    /// The static constructor that the check at `pc` waits for.
    pub fn checked_initializer(&self, pc: Pc) -> InitializerId {
        self.initializer_checks[&pc].initializer
    }

    /// What holds at `pc` while the static constructor that it waits for is running.
    pub fn point_of_check(&self, pc: Pc) -> Option<&ProgramPoint> {
        Some(&self.initializer_checks.get(&pc)?.point)
    }

    pub fn lift_check(&mut self, pc: Pc) {
        self.threaded[pc.index()] = self.initializer_checks[&pc].original;
    }

    /// Lifts the check until [`raise_early_checks`](Self::raise_early_checks).
    pub fn lift_check_early(&mut self, pc: Pc) {
        self.lift_check(pc);
        self.lifted_early.push(pc);
    }

    pub fn raise_early_checks(&mut self) {
        for pc in self.lifted_early.drain(..) {
            self.threaded[pc.index()] = stand_in_for(self.initializer_checks[&pc].original);
        }
    }

    /// Whether a thread can be switched out before the instruction.
    pub fn is_stop(&self, pc: Pc) -> bool {
        self.point(pc)
            .is_some_and(|(id, _)| self.function(id).stop_at(pc).is_some())
    }

    pub fn has_room_for(&self, lowered: &Lowered) -> bool {
        self.threaded.len() + lowered.instructions.len() <= MAX_INSTRUCTIONS
    }

    /// Adds a function's final code, and returns where it starts.
    pub fn install(&mut self, function: FunctionId, lowered: Lowered, fuses: bool) -> Pc {
        self.lent.remove(&function);
        self.set_entry(function, Pc::of(self.threaded.len()));
        self.add(lowered, fuses)
    }

    /// Lets calls through pointers enter a draft, until `recall_drafts`.
    pub fn lend_draft(&mut self, function: FunctionId, draft: Pc) {
        self.lent.insert(function);
        self.set_entry(function, draft);
    }

    pub fn recall_drafts(&mut self) {
        if !self.lent.is_empty() {
            for function in std::mem::take(&mut self.lent) {
                self.set_entry(function, Pc::NO_CODE);
            }
        }
    }

    fn set_entry(&mut self, function: FunctionId, entry: Pc) {
        let index = function.0 as usize;
        if self.entries.len() <= index {
            self.entries.resize(index + 1, Pc::NO_CODE);
        }
        self.entries[index] = entry;
    }

    /// Adds code that no call is aimed at, and returns where it starts.
    pub fn add(&mut self, mut lowered: Lowered, fuses: bool) -> Pc {
        let start = Pc::of(self.threaded.len());
        let id = CodeId(self.functions.len() as u32);
        lowered.set_entries(|callee| self.entry(callee).unwrap_or(Pc::LINK).0);
        self.threaded.extend(interpreter::thread(&lowered, fuses));
        self.points
            .extend(lowered.points.into_iter().map(|point| (id, point)));
        for check in lowered.initializer_checks {
            let pc = start.plus(check.instruction);
            let original = self.threaded[pc.index()];
            self.threaded[pc.index()] = stand_in_for(original);
            let checked = CheckedInstruction {
                original,
                initializer: check.initializer,
                point: check.point,
            };
            self.initializer_checks.insert(pc, checked);
        }
        self.functions.push(FunctionCode {
            start,
            frame: lowered.frame,
        });
        start
    }

    /// Makes the `Call` at `pc` go straight to `entry` from now on.
    pub fn aim_call(&mut self, pc: Pc, entry: Pc) {
        self.update(pc, |call| {
            call.update(|call: &mut operands::Call| call.entry = entry.0);
        });
    }

    /// Makes every function be lowered again when it is next called.
    pub fn forget_entries(&mut self) {
        self.lent.clear();
        self.entries.clear();
    }
}

/// The `Initialize` that stands in for an instruction. It keeps that instruction's operands, since
/// a call that is still running looks there for the slot that takes its result.
fn stand_in_for(original: Threaded) -> Threaded {
    let mut instruction = original.instruction;
    instruction.op = Op::Initialize;
    interpreter::alone(instruction)
}
