//! What a machine is made of.

use std::any::Any;
use std::sync::Arc;

use crate::check::Checker;
use crate::exec::checking::Checking;
use crate::exec::debugging::DebugControls;
use crate::exec::findings::HazardPolicy;
use crate::exec::interpreter::Forecasts;
use crate::exec::limits::Limits;
use crate::exec::linker::Linker;
use crate::exec::meter::Meter;
use crate::exec::observers::Observers;
use crate::exec::process::Process;
use crate::exec::recent_stacks::RecentStacks;
use crate::exec::scheduler::Scheduler;
use crate::exec::thread::Thread;
use crate::exec::traces::Traces;
use crate::lower::Mode;
use crate::memory::ReserveError;
use crate::runtime::{Runtime, ThreadId};

pub struct MachineSettings {
    pub mode: Mode,
    pub hazards: HazardPolicy,
    pub max_instructions: Option<u64>,
    /// The whole heap is verified after each collection.
    pub verifies_heap: bool,
    /// What the schedule of the threads follows from.
    pub seed: u64,
}

pub struct Machine {
    pub runtime: Runtime,
    pub process: Process,
    /// The host's means to show a place in the program. The machine only carries it, for observers
    /// and natives.
    pub symbols: Arc<dyn Any + Send + Sync>,
    pub observers: Observers<Self>,
    pub debugging: DebugControls,
    pub limits: Limits,
    pub meter: Meter,
    pub(in crate::exec) forecasts: Box<Forecasts>,
    pub checking: Checking<Self>,
    pub scheduler: Scheduler,
    /// The one that is running.
    pub(in crate::exec) thread: Thread,
    pub(in crate::exec) linker: Linker,
    pub(in crate::exec) traces: Traces,
    pub(super) recent_stacks: RecentStacks,
    /// The threads of the host's calls that have not ended, innermost last.
    pub(in crate::exec) host_calls: Vec<ThreadId>,
    /// What all threads had allocated when the running one took over.
    pub(super) bytes_before_turn: u64,
    pub(super) verifies_heap: bool,
}

impl Machine {
    pub fn new(
        runtime: Runtime,
        process: Process,
        symbols: Arc<dyn Any + Send + Sync>,
        settings: MachineSettings,
    ) -> Result<Self, ReserveError> {
        let map = runtime.memory.map;
        let thread = Thread::main(map.stack)?;
        let checker = if settings.mode.checks {
            Some(Checker::new(map)?)
        } else {
            None
        };
        Ok(Self {
            runtime,
            process,
            symbols,
            observers: Observers::default(),
            debugging: DebugControls::default(),
            limits: Limits::new(),
            forecasts: Box::default(),
            meter: Meter::new(settings.max_instructions),
            checking: Checking::new(checker, settings.hazards),
            scheduler: Scheduler::new(&map, settings.seed, settings.mode.checks),
            thread,
            linker: Linker::new(settings.mode),
            traces: Traces::default(),
            recent_stacks: RecentStacks::default(),
            host_calls: Vec::new(),
            bytes_before_turn: 0,
            verifies_heap: settings.verifies_heap,
        })
    }
}
