//! The lines of a profile.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;

use crate::exec::{Machine, Profiler};
use crate::inspect::location::Location;
use crate::inspect::symbols::Symbols;
use crate::metadata::IlOffset;
use crate::runtime::DeclaredSite;
use crate::types::MethodDefinition;

/// What one part of the program's code has executed.
///
/// With a PDB or `.line` directives, a part is one line of the source. Otherwise it is an instruction
/// that calls the library, or other consecutive instructions that all ran equally often.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HotCode {
    /// As `Type::Method`.
    pub method: String,
    /// Its first instruction.
    pub first: Location,
    /// Its last instruction.
    pub last: Location,
    /// How often the instruction of it that ran most often did.
    pub executions: u64,
    /// Its own, and those that the library executed for it.
    pub instructions: u64,
    /// How many of the `instructions` are the library's.
    pub in_library: u64,
}

/// One instruction's counts, over all the instantiations and inlined copies of its method.
#[derive(Default)]
struct InstructionCost {
    executions: u64,
    in_library: u64,
}

type MethodCosts = BTreeMap<Option<IlOffset>, InstructionCost>;

pub(super) fn hot_code(machine: &Machine, profiler: &Profiler) -> Vec<HotCode> {
    let mut all = Vec::new();
    for (method, costs) in costs_by_method(machine, profiler) {
        all.extend(joined(one_part_each(machine, method, costs)));
    }
    all.sort_by_key(|code| Reverse(code.instructions));
    all
}

fn costs_by_method(
    machine: &Machine,
    profiler: &Profiler,
) -> IndexMap<MethodDefinition, MethodCosts> {
    let types = &machine.runtime.types;
    let mut methods: IndexMap<MethodDefinition, MethodCosts> = IndexMap::new();
    for stretch in profiler.stretches().iter().filter(|stretch| stretch.is_own) {
        let method = types.method_definition(stretch.start.method);
        let costs = methods.entry(method).or_default();
        for distance in 0..stretch.length {
            let site = stretch.start.later_by(distance, types);
            let cost = costs.entry(site.offset).or_default();
            cost.executions += stretch.executions;
            if distance + 1 == stretch.length {
                cost.in_library += stretch.in_library;
            }
        }
    }
    methods
}

/// In the order of the method's instructions.
fn one_part_each(machine: &Machine, method: MethodDefinition, costs: MethodCosts) -> Vec<HotCode> {
    let types = &machine.runtime.types;
    let name = types.written_path(method);
    let mut parts = Vec::new();
    for (offset, cost) in costs {
        let site = DeclaredSite { method, offset };
        if let Some(location) = Symbols::of(machine).declared_site_location(types, site) {
            parts.push(HotCode {
                method: name.clone(),
                first: location.clone(),
                last: location,
                executions: cost.executions,
                instructions: cost.executions + cost.in_library,
                in_library: cost.in_library,
            });
        }
    }
    parts
}

/// Joins the instructions of one method that belong to one part.
fn joined(instructions: Vec<HotCode>) -> Vec<HotCode> {
    let mut source_lines: IndexMap<(String, u32), HotCode> = IndexMap::new();
    let mut runs: Vec<HotCode> = Vec::new();
    for instruction in instructions {
        if let Some((file, line)) = instruction.first.original() {
            source_lines
                .entry((file.to_owned(), line))
                .and_modify(|part| part.absorb(&instruction))
                .or_insert(instruction);
        } else if let Some(run) = runs.last_mut()
            && run.goes_on_with(&instruction)
        {
            run.absorb(&instruction);
        } else {
            runs.push(instruction);
        }
    }
    runs.extend(source_lines.into_values());
    runs
}

impl HotCode {
    fn goes_on_with(&self, next: &Self) -> bool {
        self.executions == next.executions
            && self.in_library == 0
            && next.in_library == 0
            && self.last.file() == next.first.file()
    }

    fn absorb(&mut self, later: &Self) {
        self.last = later.last.clone();
        self.executions = self.executions.max(later.executions);
        self.instructions += later.instructions;
        self.in_library += later.in_library;
    }
}
