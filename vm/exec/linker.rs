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
use crate::lower::{Lowered, Lowerer, Mode};
use crate::runtime::{CodeSite, FunctionId, Runtime};
use crate::types::{ExceptionKind, MethodId, Problem, TypeId, Types};

/// Optimising a method costs about as much as this many calls of its draft.
const CALLS_OF_DRAFT: u32 = 500;
/// Calls through pointers are not seen one by one. A draft is lent to them until the fuel next runs
/// out, and that counts as this many.
const CALLS_OF_LOAN: u32 = 25;

/// A function's first code. No call is aimed at it, so that each comes here and is counted.
struct Draft {
    entry: Pc,
    calls: u32,
    /// It was made while none of the user's code was running, and would otherwise be better.
    is_makeshift: bool,
}

pub struct Linker {
    pub code: Code,
    pub dispatch_table: DispatchTable,
    pub time_lowering: Duration,
    lowerer: Lowerer,
    mode: Mode,
    drafts: FxHashMap<FunctionId, Draft>,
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
            drafts: FxHashMap::default(),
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
            self.drafts.clear();
            self.dispatch_table.clear();
        }
    }

    /// Where the function's final code starts.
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
        let method = runtime.functions[id].method();
        let runs_once = runtime
            .types
            .method(method)
            .declaration
            .is_static_constructor();
        let mode = match self.mode.of_draft(&runtime.types, method, false) {
            Some(cheaper) if runs_once => cheaper,
            _ => self.mode,
        };
        let lowered = self.lower(id, mode, runtime, limits)?;
        let start = self.code.install(id, lowered, mode.optimizes);
        self.mark_breakpoints(start, &runtime.types, debugging);
        self.time_lowering += began.elapsed();
        Ok(start)
    }

    /// Whether the function's next calls go to a draft.
    pub fn has_use_for_draft(&self, id: FunctionId, runtime: &Runtime) -> bool {
        let method = runtime.functions[id].method();
        self.code.entry(id).is_none()
            && (self.drafts.contains_key(&id)
                || self.mode.of_draft(&runtime.types, method, true).is_some())
    }

    /// Counts a call of a function that has use for a draft, and returns that. `None` if it needs
    /// its final code now.
    pub fn draft_for_call(
        &mut self,
        id: FunctionId,
        serves_user: bool,
        runtime: &mut Runtime,
        limits: &Limits,
    ) -> Result<Option<Pc>, Trap> {
        if let Some(draft) = self.drafts.get_mut(&id)
            && !(draft.is_makeshift && serves_user)
        {
            draft.calls += 1;
            return Ok((draft.calls <= CALLS_OF_DRAFT).then_some(draft.entry));
        }
        let method = runtime.functions[id].method();
        let Some(mode) = self.mode.of_draft(&runtime.types, method, serves_user) else {
            return Ok(None);
        };
        let began = Instant::now();
        let lowered = self.lower(id, mode, runtime, limits)?;
        let entry = self.code.add(lowered, mode.optimizes);
        let is_makeshift = Some(mode) != self.mode.of_draft(&runtime.types, method, true);
        self.drafts.insert(
            id,
            Draft {
                entry,
                calls: 1,
                is_makeshift,
            },
        );
        self.time_lowering += began.elapsed();
        Ok(Some(entry))
    }

    /// Whether it matters to the function's next draft if the user's code is waiting for it.
    pub fn asks_whom_it_serves(&self, id: FunctionId) -> bool {
        self.drafts.get(&id).is_none_or(|draft| draft.is_makeshift)
    }

    /// Has calls through pointers enter the function's draft for a while.
    pub fn lend_draft(&mut self, id: FunctionId, entry: Pc) {
        self.drafts
            .entry(id)
            .and_modify(|draft| draft.calls += CALLS_OF_LOAN);
        self.code.lend_draft(id, entry);
    }

    fn lower(
        &mut self,
        id: FunctionId,
        mode: Mode,
        runtime: &mut Runtime,
        limits: &Limits,
    ) -> Result<Lowered, Trap> {
        let function = runtime.functions[id];
        let lowered = self.lowerer.lower(runtime, function, mode);
        runtime.types.allowance.charge::<u8>(lowered.size());
        limits.require_allowance(runtime)?;
        if !self.code.has_room_for(&lowered) {
            let message = format!("the program needs over {MAX_INSTRUCTIONS} instructions");
            return Err(Problem::unsupported(message).into());
        }
        Ok(lowered)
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
