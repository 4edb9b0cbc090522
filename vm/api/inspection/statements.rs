//! Where a step by statement may end, and where a method's first statement starts.

use crate::metadata::{IlOffset, MethodDebugInfo};
use crate::runtime::DeclaredSite;
use crate::types::{MethodDefinition, Types};

/// What an instruction is to someone who reads the source.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    /// It is the first of a statement, or is in IL text, where each is a statement.
    StartsStatement,
    InsideStatement,
    /// The compiler made it up, or its whole method.
    Hidden,
    /// It is in a compiled assembly that has no PDB.
    WithoutSource,
}

impl Standing {
    pub fn of(types: &Types, site: DeclaredSite) -> Self {
        if types.debug_info_around(site.method).is_none() {
            return Self::StartsStatement;
        }
        let Some(info) = types.debug_info_of(site.method) else {
            return Self::WithoutSource;
        };
        let point = site.offset.and_then(|offset| info.point_around(offset));
        match point.filter(|point| point.source.is_some()) {
            Some(point) if Some(point.offset) == site.offset => Self::StartsStatement,
            Some(_) => Self::InsideStatement,
            None => Self::Hidden,
        }
    }
}

/// Where a breakpoint on the method goes. An iterator or `async` method only makes a state machine,
/// which has the code that was written.
pub(super) fn entry_of(types: &mut Types, method: MethodDefinition) -> Option<DeclaredSite> {
    let assembly = types.class_assembly(method.class);
    let move_next = types.debug_info_of(method).and_then(|info| info.move_next);
    let body = move_next.and_then(|token| types.method_of_token(assembly, token));
    let method = body.unwrap_or(method);
    let offset = Some(start_of(types, method)?);
    Some(DeclaredSite { method, offset })
}

/// Past the code that copies captured arguments or resumes a state machine, unless a call could
/// pass the first statement by, as it can the body of a loop.
fn start_of(types: &Types, method: MethodDefinition) -> Option<IlOffset> {
    let instructions = &types.declaration_of(method).body()?.instructions;
    let first = instructions.first()?.offset;
    let Some(info) = types.debug_info_of(method) else {
        return Some(first);
    };
    let statement = first_statement(&info).unwrap_or(first);
    let mut prologue = instructions.iter().take_while(|it| it.offset < statement);
    let is_straight = prologue.all(|instruction| instruction.operation.targets().is_empty());
    if is_straight || info.kickoff.is_some() {
        Some(statement)
    } else {
        Some(first)
    }
}

fn first_statement(info: &MethodDebugInfo) -> Option<IlOffset> {
    let point = info.points.iter().find(|point| point.source.is_some())?;
    Some(point.offset)
}
