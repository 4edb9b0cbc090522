//! Runs bytecode: the dispatch loop, and the machine around it that lowers, allocates, throws and
//! calls natives.
//!
//! It is handed its natives and knows no library, beyond the names in `System.RuntimeCalls`.

mod allocation;
mod checking;
mod code;
mod console;
mod debugging;
mod dispatch_table;
mod exceptions;
#[allow(
    unsafe_code,
    reason = "the loop reaches frames and bytecode through raw pointers"
)]
mod interpreter;
mod limits;
pub mod native;
mod observers;
mod pc;
mod slow;
mod stack;
mod stdin;
mod thread;
mod traces;
mod trap;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

pub use allocation::{MAX_ARRAY_LENGTH, too_many_elements};
pub use checking::Detection;
pub use code::CodeId;
pub use console::{Console, Sink, Stream};
pub use debugging::Stepping;
pub use interpreter::run_lengths;
pub use limits::TimeLimit;
pub use native::NativeTable;
pub use observers::HeapObserver;
pub use stack::Frame;
pub use stdin::Stdin;
pub use trap::{Fatal, FatalKind, Trap};

use crate::runtime::{CodeSite, DeclaredSite};

use crate::check::Checker;
use crate::lower::Mode;
use crate::lower::bytecode::Op;
use crate::memory::{Address, BASE, BadAddress, ReserveError};
use crate::runtime::{Function, Runtime};
use crate::syntax::SourceMap;
use crate::types::{ExceptionKind, MethodId, TypeId};
use code::{Code, Pc};
use interpreter::Exit;
use stack::{Errand, Stack};

/// How many jumps and calls the loop makes between looks at the clock.
const FUEL: i64 = 1 << 12;

/// Some slow instructions walk the whole stack, so only a few dozen may come between looks.
const SLOW_COST: i64 = FUEL / 64;

/// Why the machine has paused. It can go on after each but the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Before an IL instruction.
    Step,
    /// Before the search for a handler.
    Thrown(Address),
    /// The host's call has ended, and its result is here until the machine runs again.
    Returned(Address),
    Exited(i32),
}

/// What the program has of the world.
pub struct Process {
    pub console: Console,
    pub name: String,
    pub arguments: Vec<String>,
    pub exit_code: i32,
    pub started: Instant,
}

pub struct Machine {
    pub runtime: Runtime,
    pub process: Process,
    pub sources: Arc<SourceMap>,
    pub symbols: Arc<dyn std::any::Any + Send + Sync>,
    lowerer: crate::lower::Lowerer,
    pub observers: observers::Observers<Machine>,
    pub sees_allocations: bool,
    /// Check the whole heap after each collection.
    pub verifies_heap: bool,
    pub debugging: debugging::DebugControls,
    pub limits: limits::Limits,
    pub checking: checking::Checking,
    time_limit: Option<(Instant, Duration)>,
    /// Set from anywhere, it stops the program as soon as may be.
    pub interrupt_request: Arc<AtomicBool>,
    pub findings: checking::Findings,
    checker: Option<Box<Checker>>,
    fuel: i64,
    mode: Mode,
    code: Code,
    stack: Stack,
    natives: Arc<NativeTable>,
    /// What each virtual method has turned out to be for each type.
    implementations: FxHashMap<(MethodId, TypeId), MethodId>,
    exceptions: exceptions::State,
    /// What the next handler's `Receive`s get.
    received: [u64; 2],
    /// Paused at a `Step`, which must be passed before anything else.
    is_at_step: bool,
}

impl Machine {
    pub fn new(
        runtime: Runtime,
        mode: Mode,
        natives: Arc<NativeTable>,
        process: Process,
        sources: Arc<SourceMap>,
        symbols: Arc<dyn std::any::Any + Send + Sync>,
    ) -> Result<Self, ReserveError> {
        let limits = limits::Limits::default();
        Ok(Self {
            checking: Default::default(),
            fuel: 0,
            checker: mode
                .checks
                .then(|| Checker::new(runtime.memory.map).map(Box::new))
                .transpose()?,
            stack: Stack::new(runtime.memory.map.stack)?,
            findings: checking::Findings::default(),
            runtime,
            process,
            sources,
            symbols,
            lowerer: Default::default(),
            observers: Default::default(),
            sees_allocations: false,
            verifies_heap: false,
            debugging: Default::default(),
            time_limit: None,
            interrupt_request: limits.interrupter(),
            limits,
            mode,
            code: Code::new(),
            natives,
            implementations: FxHashMap::default(),
            exceptions: exceptions::State::default(),
            received: [0; 2],
            is_at_step: false,
        })
    }

    /// The code of the innermost frame, which must be a lowered function's.
    #[inline]
    pub(super) fn running_code(&self) -> CodeId {
        CodeId(self.code.point(self.stack.pc).expect("lowered code runs").0)
    }

    #[inline]
    pub(super) fn frame_info(&self, code: CodeId) -> &crate::lower::FrameInfo {
        &self.code.compiled[code.0 as usize].frame
    }

    /// Where a slot of the innermost frame is.
    #[inline]
    pub(super) fn frame_slot(&self, offset: u32) -> Address {
        self.stack.fp + offset.into()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn is_idle(&self) -> bool {
        self.stack.depth == 0
    }

    pub fn observer<T: HeapObserver>(&self) -> Option<&T> {
        self.observers.get()
    }

    pub fn observer_mut<T: HeapObserver>(&mut self) -> Option<&mut T> {
        self.observers.get_mut()
    }

    /// From now on the program's methods can pause and show their variables. The machine must be
    /// idle.
    pub fn observe(&mut self) {
        if !std::mem::replace(&mut self.mode.is_observed, true) {
            self.code.forget();
        }
    }

    pub fn set_breakpoints(&mut self, breakpoints: impl IntoIterator<Item = DeclaredSite>) {
        self.debugging.set_breakpoints(breakpoints);
        self.apply_breakpoints(Pc::NONE);
    }

    fn apply_breakpoints(&mut self, from: Pc) {
        for index in (from.index()..self.code.threaded.len()).filter(|_| self.mode.is_observed) {
            let pc = Pc::of(index);
            if let (Op::Step, Some((compiled, point))) =
                (self.code.unguarded(pc).op, self.code.point(pc))
            {
                let method = self.code.compiled[compiled as usize].frame.method();
                let site = CodeSite {
                    method,
                    offset: point.site.offset,
                }
                .as_declared(&self.runtime.types);
                self.code.update(pc, |step| {
                    step.instruction.c = self.debugging.has_breakpoint_at(site).into()
                });
            }
        }
    }

    /// The number of the evaluation stack that the frame at `depth` had at its latest IL
    /// instruction.
    pub fn stack_number(&self, depth: usize) -> Option<u32> {
        let instruction = self.code.at(self.stack.pc);
        (depth == self.stack.depth && instruction.op == Op::Step).then_some(instruction.d)
    }

    /// Prepares a call on top of whatever is paused. Each argument takes whole slots.
    pub fn begin_call(&mut self, function: Function, arguments: &[u64]) -> Result<(), Trap> {
        let function = self.runtime.function(function)?;
        let target = self.link(function)?;
        self.interrupt(
            Errand::Host {
                was_at_step: self.is_at_step,
            },
            target,
            arguments,
        )?;
        self.is_at_step = false;
        Ok(())
    }

    /// Runs until something is worth a pause. All output has then been written.
    pub fn run(&mut self) -> Result<Event, Fatal> {
        let mut result = self.proceed();
        let outcome = loop {
            result = match result {
                Ok(None) | Err(Trap::Diverted) => self.advance(),
                Err(Trap::Throw {
                    kind,
                    message,
                    help,
                }) => self.raise(kind, message, help).map(|()| None),
                Ok(Some(event)) => break Ok(event),
                Err(Trap::Exit(code)) => break Ok(Event::Exited(code)),
                Err(Trap::Fatal(fatal)) => break Err(*fatal),
            };
        };
        let outcome = match (outcome, self.process.console.flush().map_err(Trap::from)) {
            (Ok(_), Err(Trap::Fatal(fatal))) => Err(*fatal),
            (outcome, _) => outcome,
        };
        outcome.map_err(|fatal| self.located(fatal))
    }

    /// The bytes that further calls may take.
    pub fn stack_remaining(&self) -> u64 {
        self.stack.limit() - self.stack.fp
    }

    pub fn located(&self, mut fatal: Fatal) -> Fatal {
        if fatal.stack.is_empty() {
            fatal.stack = self.call_sites().collect();
        }
        fatal
    }

    /// Finishes what the last pause put off.
    fn proceed(&mut self) -> Result<Option<Event>, Trap> {
        if std::mem::take(&mut self.is_at_step) {
            self.stack.pc = self.stack.pc.plus(1);
        }
        self.resume_paused_throw()
    }

    fn advance(&mut self) -> Result<Option<Event>, Trap> {
        use ExceptionKind::*;
        loop {
            match interpreter::interpret(self) {
                Exit::Slow => self.limits.fuel -= SLOW_COST,
                Exit::OutOfFuel => return self.poll().map(|()| None),
                Exit::BadAddress(offset) => return Err(BadAddress(BASE + offset).into()),
                Exit::IndexOutOfRange => return Err(Trap::plain(IndexOutOfRange)),
                Exit::Overflow => return Err(Trap::plain(Overflow)),
                Exit::DivideByZero => return Err(Trap::plain(DivideByZero)),
                Exit::StackOverflow => return Err(Fatal::stack_overflow().into()),
            }
            // Only the tag of the usual outcome is read: copying all of it would double the cost of
            // calling a native.
            match self.slow_instruction() {
                Ok(None) if !self.runtime.types.allowance.is_spent() => {}
                outcome if self.runtime.types.allowance.is_spent() => {
                    return self.require_allowance().and(outcome);
                }
                outcome => return outcome,
            }
        }
    }
}

impl std::ops::Deref for Machine {
    type Target = debugging::DebugControls;

    fn deref(&self) -> &Self::Target {
        &self.debugging
    }
}

impl std::ops::DerefMut for Machine {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.debugging
    }
}
