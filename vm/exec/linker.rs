//! Finds the code for a call, and has it lowered when it is first needed.
//!
//! Linking allocates nothing that the collector moves, so it never collects.

use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::code::{Code, MAX_INSTRUCTIONS};
use super::debugging::DebugControls;
use super::dispatch_table::DispatchTable;
use super::limits::Limits;
use super::pc::Pc;
use super::trap::Trap;
use crate::lower::bytecode::{Op, operands};
use crate::lower::{Lowerer, Mode};
use crate::runtime::{CodeSite, FunctionId, Runtime};
use crate::types::{ExceptionKind, MethodId, Problem, TypeId, Types};

pub struct Linker {
    pub code: Code,
    pub dispatch_table: DispatchTable,
    pub time_lowering: Duration,
    lowerer: Lowerer,
    mode: Mode,
    /// What each virtual method has turned out to be for each type.
    implementations: FxHashMap<(MethodId, TypeId), MethodId>,
}

impl Linker {
    pub fn new(mode: Mode) -> Self {
        Self {
            code: Code::new(),
            dispatch_table: DispatchTable::default(),
            time_lowering: Duration::ZERO,
            lowerer: Lowerer::default(),
            mode,
            implementations: FxHashMap::default(),
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Has every function lowered anew, so that it can pause. No frame may be running.
    pub fn observe(&mut self) {
        if !self.mode.is_observed {
            self.mode.is_observed = true;
            self.code.forget_entries();
            self.dispatch_table.clear();
        }
    }

    /// Where the function's code starts.
    pub fn link(
        &mut self,
        id: FunctionId,
        runtime: &mut Runtime,
        limits: &Limits,
        debugging: &DebugControls,
    ) -> Result<Pc, Trap> {
        if let Some(entry) = self.code.entry(id) {
            return Ok(entry);
        }
        let began = Instant::now();
        let function = runtime.functions[id];
        let lowered = self.lowerer.lower(runtime, function, self.mode);
        runtime.types.allowance.charge::<u8>(lowered.size());
        limits.require_allowance(runtime)?;
        if !self.code.has_room_for(&lowered) {
            let message = format!("the program needs over {MAX_INSTRUCTIONS} instructions");
            return Err(Problem::unsupported(message).into());
        }
        let start = self.code.install(id, lowered, self.mode.optimizes);
        self.mark_breakpoints(start, &runtime.types, debugging);
        self.time_lowering += began.elapsed();
        Ok(start)
    }

    /// Tells each `Step` from `first` on whether it has a breakpoint.
    pub fn mark_breakpoints(&mut self, first: Pc, types: &Types, debugging: &DebugControls) {
        if !self.mode.is_observed {
            return;
        }
        for pc in (first.index()..self.code.threaded().len()).map(Pc::of) {
            if self.code.original_at(pc).op == Op::Step
                && let Some((id, point)) = self.code.point(pc)
            {
                let site = CodeSite {
                    method: self.code.function(id).frame.method(),
                    offset: point.site.offset,
                };
                let has_breakpoint = debugging.has_breakpoint_at(site.as_declared(types));
                self.code.update(pc, |step| {
                    step.update(|step: &mut operands::Step| step.has_breakpoint = has_breakpoint);
                });
            }
        }
    }

    /// The method that a virtual call of `method` reaches on an object of type `ty`.
    pub fn implementation(
        &mut self,
        types: &mut Types,
        ty: TypeId,
        method: MethodId,
    ) -> Result<MethodId, Trap> {
        if let Some(&known) = self.implementations.get(&(method, ty)) {
            return Ok(known);
        }
        let owner = types.method(method).owner;
        match types.implementation(ty, method) {
            Ok(found) => {
                self.implementations.insert((method, ty), found);
                Ok(found)
            }
            Err(_) if types.is_interface(owner) && !types.is_assignable(ty, owner) => {
                Err(Trap::exception(ExceptionKind::EntryPointNotFound))
            }
            Err(problem) => Err(problem.into()),
        }
    }
}
