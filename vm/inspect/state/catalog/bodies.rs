//! A method's instructions and exception clauses, by IL offset.

use std::ops::Range;

use crate::exec::Machine;
use crate::inspect::{Location, Symbols};
use crate::metadata::{Body, ClauseKind, Position};
use crate::runtime::DeclaredSite;
use crate::types::MethodDefinition;

/// The IL of one of the program's methods.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MethodBody {
    /// In order of offset.
    pub instructions: Vec<InstructionInfo>,
    /// In the order in which they are tried.
    pub clauses: Vec<ClauseInfo>,
}

/// One instruction of a [`MethodBody`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InstructionInfo {
    /// Where it starts among the bytes of the encoded IL.
    pub offset: u32,
    /// Its opcode's name.
    pub mnemonic: &'static str,
    /// Those that stand before it.
    pub labels: Vec<String>,
    /// Its text, which for a compiled method is in a listing. `None` for one that the text only implies.
    pub location: Option<Location>,
}

/// A `.try` with one handler. Each range is of indices into [`MethodBody::instructions`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClauseInfo {
    /// The instructions that it guards.
    pub protected: Range<usize>,
    /// The instructions of its handler.
    pub handler: Range<usize>,
    /// When that runs.
    pub kind: Handler,
}

/// The sorts of [`ClauseInfo`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handler {
    /// With the type, as it is written.
    Catch(String),
    /// With the index of the filter's first instruction.
    Filter(usize),
    /// Runs however the protected instructions are left.
    Finally,
    /// Runs only if an exception leaves them.
    Fault,
}

/// `None` if the method has no IL, or is the library's.
pub(crate) fn body_of(machine: &Machine, method: MethodDefinition) -> Option<MethodBody> {
    let types = &machine.runtime.types;
    let symbols = Symbols::of(machine);
    let name = symbols.il_location(
        types,
        DeclaredSite {
            method,
            offset: None,
        },
    )?;
    let body = types.declaration_of(method).body()?;
    let mut instructions = Vec::new();
    for instruction in &body.instructions {
        let offset = Some(instruction.offset);
        let location = symbols.il_location(types, DeclaredSite { method, offset });
        instructions.push(InstructionInfo {
            offset: instruction.offset.0,
            mnemonic: instruction.opcode.mnemonic().unwrap_or("unused"),
            labels: Vec::new(),
            location: location.filter(|location| *location != name),
        });
    }
    for (label, offset) in symbols.labels_with_offsets(types, method) {
        if let Some(position) = body.position_of(offset) {
            instructions[position as usize]
                .labels
                .push(label.to_owned());
        }
    }
    Some(MethodBody {
        instructions,
        clauses: clauses_of(body),
    })
}

fn clauses_of(body: &Body) -> Vec<ClauseInfo> {
    let indices = |range: &Range<Position>| range.start as usize..range.end as usize;
    let mut clauses = Vec::new();
    for clause in &body.clauses {
        clauses.push(ClauseInfo {
            protected: indices(&clause.protected),
            handler: indices(&clause.handler),
            kind: match &clause.kind {
                ClauseKind::Catch(ty) => Handler::Catch(ty.to_string()),
                ClauseKind::Filter(start) => Handler::Filter(*start as usize),
                ClauseKind::Finally => Handler::Finally,
                ClauseKind::Fault => Handler::Fault,
            },
        });
    }
    clauses
}
