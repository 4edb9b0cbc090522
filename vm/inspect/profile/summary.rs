//! A whole profile, with its methods and stacks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::code::{HotCode, hot_code};
use crate::exec::{Machine, Profiler};
use crate::types::MethodId;
use crate::wording::escaped;

/// Where IL instructions were executed. They are counted, not sampled, so it is the same on every
/// run. What the library does in natives, and the collector's work, are no instructions.
///
/// ```
/// use cilvm::{Options, Program, Vm};
///
/// let text = ".method static void Main() { .entrypoint call int32 Three() pop ret }
///             .method static int32 Three() { ldc.i4.1 ldc.i4.2 add ret }";
/// let options = Options::default().count_instructions(true);
/// let mut vm = Vm::new(&Program::from_text("three.il", text)?, options)?;
/// vm.record_profile()?;
/// vm.run()?;
/// assert!(vm.profile().unwrap().folded().contains("Main;Three 4\n"));
/// # Ok::<(), cilvm::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Profile {
    /// Every method that ran, the one with the most instructions first.
    pub methods: Vec<HotMethod>,
    /// All of the program's own code that ran, the part with the most instructions first.
    pub code: Vec<HotCode>,
    /// In the order of their methods' names. A method that calls itself stands there once.
    pub stacks: Vec<HotStack>,
}

/// What one method has executed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HotMethod {
    /// As `Type::Method`.
    pub name: String,
    /// Whether it is the program's, and not the library's.
    pub is_own: bool,
    /// Those of its own body.
    pub instructions: u64,
    /// Those of its body and of all that it called.
    pub with_callees: u64,
}

/// What one method has executed for one chain of callers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HotStack {
    /// Outermost first.
    pub methods: Vec<String>,
    /// Those of the last method's body.
    pub instructions: u64,
}

impl Profile {
    pub(crate) fn of(machine: &Machine, profiler: &Profiler) -> Self {
        let mut methods = methods_by_id(machine, profiler);
        let stacks = hot_stacks(profiler, &methods);
        methods.sort_by_key(|_, method| Reverse(method.instructions));
        Self {
            methods: methods.into_values().collect(),
            code: hot_code(machine, profiler),
            stacks,
        }
    }

    /// The stacks as the tools for flame graphs read them: one a line, with `;` between its methods
    /// and its instructions at the end.
    pub fn folded(&self) -> String {
        let mut text = String::new();
        for stack in &self.stacks {
            let names: Vec<String> = stack.methods.iter().map(|name| as_frame(name)).collect();
            text += &format!("{} {}\n", names.join(";"), stack.instructions);
        }
        text
    }
}

/// A name that can start neither another frame nor another line.
fn as_frame(name: &str) -> String {
    escaped(name, &[]).replace(';', "\\u{3b}")
}

fn methods_by_id(machine: &Machine, profiler: &Profiler) -> IndexMap<MethodId, HotMethod> {
    let mut methods = IndexMap::new();
    for stretch in profiler.stretches() {
        let id = stretch.start.method;
        let method = methods.entry(id).or_insert_with(|| HotMethod {
            name: machine.runtime.types.method_path(id),
            is_own: stretch.is_own,
            instructions: 0,
            with_callees: profiler.with_callees(id),
        });
        method.instructions += stretch.executions * u64::from(stretch.length);
    }
    methods
}

/// Overloads have one name, so their stacks are added up.
fn hot_stacks(profiler: &Profiler, methods: &IndexMap<MethodId, HotMethod>) -> Vec<HotStack> {
    let mut by_names: BTreeMap<Vec<String>, u64> = BTreeMap::new();
    for (ids, instructions) in profiler.call_tree().stacks() {
        let names = ids.iter().map(|id| methods[id].name.clone()).collect();
        *by_names.entry(names).or_default() += instructions;
    }
    by_names
        .into_iter()
        .map(|(methods, instructions)| HotStack {
            methods,
            instructions,
        })
        .collect()
}
