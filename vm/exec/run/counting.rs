//! What the machine does for a `Count` that the meter has not taken.

use crate::exec::machine::Machine;
use crate::exec::profiler::Stretch;
use crate::exec::trap::{Fatal, FatalKind, Trap};
use crate::lower::bytecode::operands;
use crate::metadata::Operation;
use crate::runtime::CodeSite;
use crate::wording::counted;

impl Machine {
    /// Ends the program if the stretch goes beyond the limit, and else tells the profiler of it.
    pub(super) fn admit_stretch(&mut self, count: operands::Count) -> Result<(), Trap> {
        if u64::from(count.length) > self.meter.left() {
            return Err(self.reach_instruction_limit(count.is_own).into());
        }
        let frame = self.innermost_frame().expect("a `Count` is in a method");
        let mut sites = frame.call_sites();
        let start = sites.next().expect("a `Count` is in a method");
        let last = start.later_by(count.length - 1, &self.runtime.types);
        let stretch = Stretch {
            start,
            ends_in_return: self.is_return(last),
            length: count.length,
            is_own: count.is_own,
            inlining_depth: sites.count(),
            executions: 0,
            in_library: 0,
        };
        if let Some(profiler) = &mut self.meter.profiler {
            profiler.add_stretch(self.thread.stack.pc(), stretch);
        }
        Ok(())
    }

    fn is_return(&self, site: CodeSite) -> bool {
        let body = self.runtime.types.method(site.method).declaration.body();
        let instruction = body.and_then(|body| body.instruction_at(site.offset?));
        instruction.is_some_and(|instruction| matches!(instruction.operation, Operation::Return))
    }

    /// Nothing could notice the instructions of the stretch that are still allowed, so they are
    /// only counted. The error is at the one after them.
    fn reach_instruction_limit(&mut self, is_own: bool) -> Fatal {
        let allowed = self.meter.left();
        self.meter.spend(allowed, is_own);
        let instructions = counted(self.meter.limit(), "IL instruction");
        let message = format!("the program was still running after {instructions}");
        let mut fatal = self.located(Fatal::new(FatalKind::InstructionLimit, message));
        fatal.stack[0] = fatal.stack[0].later_by(allowed as u32, &self.runtime.types);
        fatal.with_help("if it does end, raise --max-instructions")
    }
}
