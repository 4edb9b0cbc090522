//! The rules for how execution may enter and leave protected blocks, filters and handlers.

use super::state::{Imported, Importer};
use crate::metadata::{Body, Clause, ClauseKind, Position};
use crate::types::Problem;

impl Importer<'_> {
    /// A handler's exception may stay on the stack into a protected block that the handler starts
    /// with. No other value may enter one.
    pub fn require_empty_stack_at_try(&self, body: &Body) -> Imported {
        let position = self.method.position();
        let regions = self.method.regions();
        let starts_try = clause(body, regions.protected_by)
            .is_some_and(|clause| clause.protected.start == position);
        let starts_handler =
            clause(body, regions.handler_of).is_some_and(|clause| clause.handler.start == position);
        if starts_try && !starts_handler && !self.method.stack.is_empty() {
            return Err(Problem::invalid(
                "the stack must be empty where a protected block starts",
            ));
        }
        Ok(())
    }

    /// A plain branch may not cross the edge of a handler or a filter, nor leave a protected block,
    /// nor enter one but at its start.
    pub fn require_same_region(&self, body: &Body, target: Position) -> Imported {
        let position = self.method.position();
        for number in self.method.outline.clauses_around(target) {
            let protected = &body.clauses[number as usize].protected;
            if protected.contains(&position) {
                break;
            }
            if protected.start != target {
                return Err(Problem::invalid(
                    "it goes into the middle of a protected block",
                ));
            }
        }
        let here = self.method.regions();
        let there = self.method.outline.regions(target);
        let leaves_try = clause(body, here.protected_by)
            .is_some_and(|clause| !clause.protected.contains(&target));
        if leaves_try
            || here.handler_of != there.handler_of
            || here.is_in_filter != there.is_in_filter
        {
            return Err(crosses_edge());
        }
        Ok(())
    }

    /// `ret` and `jmp` may not stand in a protected block, a filter or a handler.
    pub fn require_outside_regions(&self) -> Imported {
        if self.method.regions().is_inside_any() {
            return Err(crosses_edge());
        }
        Ok(())
    }

    /// A `leave` may not get out of a filter, a `finally` or a fault handler, nor into a handler or
    /// a filter.
    pub fn require_valid_leave(&self, body: &Body, target: Position) -> Imported {
        let here = self.method.regions();
        if let Some(own) = clause(body, here.handler_of)
            && matches!(own.kind, ClauseKind::Finally | ClauseKind::Fault)
            && !own.handler.contains(&target)
        {
            return Err(Problem::invalid("it leaves a finally or fault handler")
                .with_help(Some("use `endfinally`")));
        }
        let there = self.method.outline.regions(target);
        if here.is_in_filter && !there.is_in_filter {
            return Err(Problem::invalid("it crosses the edge of a filter")
                .with_help(Some("end a filter with `endfilter`")));
        }
        let enters_handler = clause(body, there.handler_of)
            .is_some_and(|clause| !clause.handler.contains(&self.method.position()));
        let enters_filter = there.is_in_filter && !here.is_in_filter;
        if enters_handler || enters_filter {
            return Err(Problem::invalid("it goes into a handler or a filter"));
        }
        Ok(())
    }
}

fn clause(body: &Body, number: Option<u32>) -> Option<&Clause> {
    number.map(|number| &body.clauses[number as usize])
}

fn crosses_edge() -> Problem {
    Problem::invalid("it crosses the edge of a protected block or handler")
        .with_help(Some("use `leave`"))
}
