//! The options of a run, their defaults and their bounds.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use super::error::Error;
use super::framework::Framework;
use super::suppressions::Suppressions;
use crate::check::HazardKind;
use crate::vectors::Cpu;

const GEN0_SIZES: RangeInclusive<u64> = 1 << 10..=4 << 30;
const HEAP_SIZES: RangeInclusive<u64> = 256 << 10..=16 << 30;
const STACK_SIZES: RangeInclusive<u64> = 16 << 10..=1 << 30;

/// Where the program's stdout and stderr lead.
#[derive(Clone, Copy, Debug)]
pub(super) enum Output {
    Captured,
    Inherited,
    Discarded,
}

/// How a [`Vm`](super::Vm) runs its program.
///
/// The same version, program, options and input give the same addresses, collections and output on
/// every run, unless the program looks at the host's clocks and not at a [virtual
/// one](Self::virtual_clock). For the same reason, a [`timeout`](Self::timeout) or an interruption
/// stops each run at a different point.
///
/// ```
/// let options = cilvm::Options::default().max_heap(64 << 20).gc_stress(true);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Options {
    pub(super) framework: Option<Framework>,
    pub(super) entry: Option<String>,
    pub(super) arguments: Vec<String>,
    pub(super) environment: Vec<(String, String)>,
    pub(super) seed: u64,
    pub(super) cpu: Cpu,
    /// Each is a library and a class.
    pub(super) substitutes: Vec<(String, String)>,
    pub(super) working_directory: Option<PathBuf>,
    pub(super) readable_folders: Vec<PathBuf>,
    pub(super) writable_folders: Vec<PathBuf>,
    /// `None` is the process's own stdin.
    pub(super) input: Option<String>,
    pub(super) output: Output,
    pub(super) gen0_size: u64,
    pub(super) max_heap: u64,
    pub(super) max_stack: u64,
    pub(super) timeout: Option<Duration>,
    pub(super) max_instructions: Option<u64>,
    pub(super) counts_instructions: bool,
    pub(super) has_virtual_clock: bool,
    pub(super) gc_stress: bool,
    pub(super) verifies_heap: bool,
    pub(super) optimizes: bool,
    pub(super) checks: bool,
    pub(super) keeps_going: bool,
    pub(super) reports_leaks: bool,
    pub(super) is_strict: bool,
    pub(super) allowed: Vec<HazardKind>,
    pub(super) suppressions: Suppressions,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            framework: None,
            entry: None,
            arguments: Vec::new(),
            environment: Vec::new(),
            seed: 0,
            cpu: Cpu::default(),
            substitutes: Vec::new(),
            working_directory: None,
            readable_folders: Vec::new(),
            writable_folders: Vec::new(),
            input: Some(String::new()),
            output: Output::Captured,
            gen0_size: 4 << 20,
            max_heap: 2 << 30,
            max_stack: 8 << 20,
            timeout: None,
            max_instructions: None,
            counts_instructions: false,
            has_virtual_clock: false,
            gc_stress: false,
            verifies_heap: false,
            optimizes: true,
            checks: false,
            keeps_going: false,
            reports_leaks: false,
            is_strict: false,
            allowed: Vec::new(),
            suppressions: Suppressions::default(),
        }
    }
}

impl Options {
    /// Chooses what .NET's own assemblies stand for, whatever the program was built with.
    pub fn framework(self, framework: Framework) -> Self {
        Self {
            framework: Some(framework),
            ..self
        }
    }

    /// Starts at this `Type::Method`, and not at the `.entrypoint`.
    pub fn entry(self, method: impl Into<String>) -> Self {
        Self {
            entry: Some(method.into()),
            ..self
        }
    }

    /// The program's command-line arguments.
    pub fn arguments(self, arguments: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            arguments: arguments.into_iter().map(Into::into).collect(),
            ..self
        }
    }

    /// Gives the program an environment variable. It has none but these.
    pub fn env(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.environment.push((name.into(), value.into()));
        self
    }

    /// What the schedule of the threads follows from, and on the installed .NET `Random`, `Guid`,
    /// hash codes and all other randomness too. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The processor that a program on the installed .NET sees. The default is [`Cpu::Avx2`].
    pub fn cpu(self, cpu: Cpu) -> Self {
        Self { cpu, ..self }
    }

    /// Lets the static methods of one of the program's classes stand in for the functions of a
    /// native library that have their names.
    pub fn native(mut self, library: impl Into<String>, class: impl Into<String>) -> Self {
        self.substitutes.push((library.into(), class.into()));
        self
    }

    /// The folder from which the program's paths start, and which it may read. By default it is this
    /// process's.
    pub fn working_directory(self, folder: impl Into<PathBuf>) -> Self {
        Self {
            working_directory: Some(folder.into()),
            ..self
        }
    }

    /// Lets a program on the installed .NET read all that is in this folder. It may always read its
    /// own folder and the working directory.
    pub fn allow_read(mut self, folder: impl Into<PathBuf>) -> Self {
        self.readable_folders.push(folder.into());
        self
    }

    /// Lets a program on the installed .NET read, make, change and delete all that is in this
    /// folder. It may always write a temporary folder, which goes when its machine is dropped.
    pub fn allow_write(mut self, folder: impl Into<PathBuf>) -> Self {
        self.writable_folders.push(folder.into());
        self
    }

    /// What the program reads from the console. By default that is nothing.
    pub fn input(self, text: impl Into<String>) -> Self {
        Self {
            input: Some(text.into()),
            ..self
        }
    }

    /// Gives the program this process's stdout and stderr, and its stdin unless
    /// [`input`](Self::input) follows.
    pub fn inherit_streams(self) -> Self {
        Self {
            input: None,
            output: Output::Inherited,
            ..self
        }
    }

    /// Keeps nothing of what the program writes.
    pub fn discard_output(self) -> Self {
        Self {
            output: Output::Discarded,
            ..self
        }
    }

    /// The bytes that may be allocated between collections. The default is 4 MiB.
    pub fn gen0_size(self, bytes: u64) -> Self {
        Self {
            gen0_size: bytes,
            ..self
        }
    }

    /// The limit on managed and native memory together. The default is 2 GiB.
    pub fn max_heap(self, bytes: u64) -> Self {
        Self {
            max_heap: bytes,
            ..self
        }
    }

    /// The limit on the stack. The default is 8 MiB.
    pub fn max_stack(self, bytes: u64) -> Self {
        Self {
            max_stack: bytes,
            ..self
        }
    }

    /// Stops the program once it has run for this long in all. Pauses do not count.
    pub fn timeout(self, limit: Duration) -> Self {
        Self {
            timeout: Some(limit),
            ..self
        }
    }

    /// Stops the program before it executes more than this many IL instructions, the library's
    /// included. That is at the same place on every run. It turns on
    /// [`count_instructions`](Self::count_instructions).
    pub fn max_instructions(self, limit: u64) -> Self {
        Self {
            max_instructions: Some(limit),
            ..self
        }
    }

    /// Counts the IL instructions that are executed, for [`Statistics`](crate::Statistics) and
    /// [`Profile`](crate::Profile). That slows the program down, and changes no object's address.
    pub fn count_instructions(self, is_on: bool) -> Self {
        Self {
            counts_instructions: is_on,
            ..self
        }
    }

    /// Gives the program a clock that reads the same on every run: it starts with the year 2026, an
    /// IL instruction takes a nanosecond, and sleeping takes no real time. It turns on
    /// [`count_instructions`](Self::count_instructions).
    pub fn virtual_clock(self, is_on: bool) -> Self {
        Self {
            has_virtual_clock: is_on,
            ..self
        }
    }

    /// Collects before every allocation, moves all that can move, and ends each local's lifetime at
    /// its last use.
    pub fn gc_stress(self, is_on: bool) -> Self {
        Self {
            gc_stress: is_on,
            ..self
        }
    }

    /// Checks the whole heap after every collection, and ends the run if it is corrupt.
    pub fn verify_heap(self, is_on: bool) -> Self {
        Self {
            verifies_heap: is_on,
            ..self
        }
    }

    /// Optimises the bytecode, which is on by default. Objects get the same addresses either way.
    /// Locals, statics and method tables may not, and since frames differ in size, so does the
    /// depth at which the stack overflows.
    pub fn optimize(self, is_on: bool) -> Self {
        Self {
            optimizes: is_on,
            ..self
        }
    }

    /// Looks for memory hazards, and ends the run at the first.
    /// [`Vm::findings`](super::Vm::findings) has them.
    pub fn check(self, is_on: bool) -> Self {
        Self {
            checks: is_on,
            ..self
        }
    }

    /// While checking, goes on after a hazard, and reports each place once. The run still ends in
    /// an error.
    pub fn keep_going(self, is_on: bool) -> Self {
        Self {
            keeps_going: is_on,
            ..self
        }
    }

    /// While checking, also reports the native blocks that are never freed.
    pub fn report_leaks(self, is_on: bool) -> Self {
        Self {
            reports_leaks: is_on,
            ..self
        }
    }

    /// While checking, also holds a pointer or `ref` that is taken from a span to that span.
    pub fn strict(self, is_on: bool) -> Self {
        Self {
            is_strict: is_on,
            ..self
        }
    }

    /// While checking, goes on after the findings that these entries match, and does not report
    /// them. It adds to those given before.
    pub fn suppress(mut self, suppressions: &Suppressions) -> Self {
        self.suppressions.extend(suppressions);
        self
    }

    /// While checking, does not report this kind of hazard.
    pub fn allow(mut self, kind: HazardKind) -> Self {
        self.allowed.push(kind);
        self
    }

    pub(super) fn needs_instruction_counts(&self) -> bool {
        self.counts_instructions || self.has_virtual_clock || self.max_instructions.is_some()
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        self.validate_sizes()?;
        self.validate_environment()?;
        require_folders("the working directory", self.working_directory.as_slice())?;
        require_folders("--allow-read", &self.readable_folders)?;
        require_folders("--allow-write", &self.writable_folders)
    }

    fn validate_environment(&self) -> Result<(), Error> {
        for (name, value) in &self.environment {
            if name.is_empty() || name.contains(['=', '\0']) || value.contains('\0') {
                let message = format!("--env cannot pass the variable {name:?}");
                let help = "a name is not empty and has no `=`, and no part has a null character";
                return Err(Error::usage(message, Some(help.to_owned())));
            }
        }
        Ok(())
    }

    fn validate_sizes(&self) -> Result<(), Error> {
        let sizes = [
            ("--gen0-size", self.gen0_size, GEN0_SIZES),
            ("--max-heap", self.max_heap, HEAP_SIZES),
            ("--max-stack", self.max_stack, STACK_SIZES),
        ];
        for (option, size, range) in sizes {
            if !range.contains(&size) {
                let least = range.start() >> 10;
                let most = range.end() >> 30;
                let message =
                    format!("{option} is {size} bytes, and must be from {least}K to {most}G");
                return Err(Error::usage(message, None));
            }
        }
        Ok(())
    }
}

fn require_folders(option: &str, folders: &[PathBuf]) -> Result<(), Error> {
    for folder in folders {
        if let Err(error) = folder.read_dir() {
            let message = format!("{option} cannot open {}: {error}", folder.display());
            let help = "it takes a folder that exists";
            return Err(Error::usage(message, Some(help.to_owned())));
        }
    }
    Ok(())
}
