//! Puts a machine together as the options say.

use std::io::{self, BufRead, BufReader, Cursor};
use std::time::Instant;

use super::{Options, Program};
use crate::check::HazardKind;
use crate::corlib;
use crate::exec::{Console, Machine, NativeTable, Process, Sink, Stdin};
use crate::heap::{Heap, Settings};
use crate::lower::Mode;
use crate::memory::{Map, Memory, ReserveError, require_spare_room};
use crate::runtime::Runtime;

pub fn build_machine(program: &Program, options: &Options) -> Result<Machine, ReserveError> {
    let map = Map::new(options.max_heap, options.max_stack);
    let settings = Settings {
        gen0_size: options.gen0_size,
        max_heap: options.max_heap,
        stress: options.gc_stress,
    };
    let runtime = Runtime::new(
        program.types(options.max_heap),
        Memory::new(map)?,
        Heap::new(map, settings)?,
    );
    let input: Box<dyn BufRead + Send> = match options.input.clone() {
        Some(text) => Box::new(Cursor::new(text)),
        None => Box::new(BufReader::with_capacity(64 << 10, Stdin::default())),
    };
    let console = if options.captures_output {
        Console::new(
            Sink::Captured(String::new()),
            Sink::Captured(String::new()),
            input,
        )
    } else {
        Console::new(
            Sink::Writer(Box::new(io::stdout())),
            Sink::Writer(Box::new(io::stderr())),
            input,
        )
    };
    let name = program.name().to_owned();
    let arguments = options.arguments.clone();
    let process = Process {
        console,
        name,
        arguments,
        exit_code: 0,
        started: Instant::now(),
    };
    let mode = Mode {
        optimizes: options.optimizes,
        ends_lifetimes_early: options.gc_stress,
        checks: options.checks,
        is_observed: false,
    };
    let mut machine = Machine::new(
        runtime,
        mode,
        NativeTable::new(&[&corlib::natives(), crate::inspect::testing::NATIVES]).into(),
        process,
        program.sources.clone(),
        program.symbols.clone(),
    )?;
    require_spare_room()?;
    machine.verifies_heap = options.verifies_heap;
    crate::inspect::testing::count_moves_if_needed(&mut machine);
    machine.findings.keeps_going = options.keeps_going;
    machine.findings.allowed.extend(&options.allowed);
    machine
        .findings
        .allowed
        .extend((!options.reports_leaks).then_some(HazardKind::LeakedMemory));
    Ok(machine)
}
