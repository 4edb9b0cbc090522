//! Puts a machine together as the options say.

use std::io::{self, BufRead, BufReader, Cursor};
use std::sync::LazyLock;

use super::options::Output;
use super::{Options, Program};
use crate::check::HazardKind;
use crate::corlib;
#[cfg(feature = "installed")]
use crate::exec::world::{Files, Folders, Right, World};
use crate::exec::{
    Clock, ClockKind, Console, HazardPolicy, Machine, MachineSettings, NativeTable, Process, Sink,
    Stdin,
};
use crate::heap::{Heap, Settings};
use crate::inspect::testing;
use crate::lower::Mode;
use crate::memory::{Map, Memory, ReserveError, require_spare_room};
use crate::runtime::Runtime;
use crate::types::Types;

const INPUT_BUFFER_SIZE: usize = 64 << 10;

/// The natives of the library and of `Cilvm.*`, which every machine runs with.
pub fn natives() -> &'static NativeTable {
    static NATIVES: LazyLock<NativeTable> = LazyLock::new(|| {
        NativeTable::new(&[
            &corlib::natives(),
            &corlib::overlay_natives(),
            testing::NATIVES,
        ])
    });
    &NATIVES
}

pub fn build_machine(
    program: &Program,
    types: Types,
    options: &Options,
) -> Result<Machine, ReserveError> {
    let process = Process {
        console: build_console(options),
        name: program.name().to_owned(),
        arguments: options.arguments.clone(),
        environment: options.environment.iter().cloned().collect(),
        exit_code: 0,
        clock: Clock::new(clock_kind(&types, options)),
        #[cfg(feature = "installed")]
        world: build_world(program, &types, options),
    };
    let settings = machine_settings(&types, options);
    let runtime = build_runtime(types, options)?;
    let symbols = program.symbols.clone();
    let mut machine = Machine::new(runtime, process, symbols, settings)?;
    machine.checking.screen = options.suppressions.screen();
    require_spare_room()?;
    testing::count_moves_if_needed(&mut machine);
    Ok(machine)
}

#[cfg(feature = "installed")]
fn build_world(program: &Program, types: &Types, options: &Options) -> World {
    let working_directory = match &options.working_directory {
        Some(folder) => folder.canonicalize(),
        None => std::env::current_dir(),
    };
    let working_directory = working_directory.unwrap_or_default();
    let mut folders = Folders::new(&working_directory);
    // The embedded library has no files.
    if types.library().is_installed() {
        folders.grant(&working_directory, Right::Read);
        for folder in program.folders.iter().chain(&options.readable_folders) {
            folders.grant(folder, Right::Read);
        }
        for folder in &options.writable_folders {
            folders.grant(folder, Right::Write);
        }
    }
    World::new(options.seed, Files::new(folders))
}

fn clock_kind(types: &Types, options: &Options) -> ClockKind {
    let is_installed = types.library().is_installed();
    if options.has_virtual_clock || (is_installed && options.checks) {
        ClockKind::Virtual
    } else if is_installed {
        ClockKind::Skipping
    } else {
        ClockKind::Host
    }
}

fn build_runtime(types: Types, options: &Options) -> Result<Runtime, ReserveError> {
    let map = if types.library().is_installed() {
        Map::with_threads(options.max_heap, options.max_stack)
    } else {
        Map::new(options.max_heap, options.max_stack)
    };
    let settings = Settings {
        gen0_size: options.gen0_size,
        max_heap: options.max_heap,
        stress: options.gc_stress,
    };
    let memory = Memory::new(map)?;
    let heap = Heap::new(map, settings)?;
    Ok(Runtime::new(types, memory, heap))
}

fn build_console(options: &Options) -> Console {
    let input: Box<dyn BufRead + Send> = match options.input.clone() {
        Some(text) => Box::new(Cursor::new(text)),
        None => {
            let stdin = Stdin::default();
            Box::new(BufReader::with_capacity(INPUT_BUFFER_SIZE, stdin))
        }
    };
    match options.output {
        Output::Captured => {
            let out = Sink::Captured(String::new());
            let error = Sink::Captured(String::new());
            Console::new(out, error, input)
        }
        Output::Inherited => {
            let out = Sink::Writer(Box::new(io::stdout()));
            let error = Sink::Writer(Box::new(io::stderr()));
            Console::new(out, error, input)
        }
        Output::Discarded => {
            let out = Sink::Writer(Box::new(io::sink()));
            let error = Sink::Writer(Box::new(io::sink()));
            Console::new(out, error, input)
        }
    }
}

fn machine_settings(types: &Types, options: &Options) -> MachineSettings {
    let mut allowed = options.allowed.clone();
    if !options.reports_leaks {
        allowed.push(HazardKind::LeakedMemory);
    }
    let needs_masks = [HazardKind::UninitializedRead, HazardKind::ReturnedBuffer];
    let seeks_bits = options.checks && needs_masks.iter().any(|kind| !allowed.contains(kind));
    MachineSettings {
        mode: Mode {
            inlines_only_in_loops: false,
            optimizes: options.optimizes,
            ends_lifetimes_early: options.gc_stress,
            checks: options.checks,
            tracks_bits: seeks_bits && types.may_use_unwritten_memory(),
            is_strict: options.checks && options.is_strict,
            shares_memory: types.can_share_memory(),
            seeks_races: options.checks && types.library().is_installed(),
            counts: options.needs_instruction_counts(),
            is_observed: false,
        },
        hazards: HazardPolicy {
            allowed,
            keeps_going: options.keeps_going,
        },
        max_instructions: options.max_instructions,
        verifies_heap: options.verifies_heap,
        seed: options.seed,
    }
}
