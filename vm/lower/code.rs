//! What lowering makes of a method: bytecode, and what the machine needs to know about its frames.

use std::ops::Range;

use super::bytecode::{Instruction, Op, Slot, operands};
use super::ir::Clause;
use crate::heap::RootKind;
use crate::metadata::{IlOffset, Name};
use crate::runtime::{CodeSite, FunctionId, InitializerId};
use crate::types::{MethodId, Storage, TypeId};

/// An IL instruction: of the method itself if `scope` is zero, else of one inlined in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Site {
    pub scope: u32,
    /// `None` before the first instruction.
    pub offset: Option<IlOffset>,
}

#[derive(Clone, Copy, Debug)]
pub struct InlineScope {
    pub method: MethodId,
    pub caller: Option<Site>,
}

/// A frame slot that the collector follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameRoot {
    pub offset: u32,
    pub kind: RootKind,
    pub pins: bool,
}

/// What holds at one instruction.
#[derive(Clone, Debug, Default)]
pub struct Point {
    pub site: Site,
    /// The first clause to try.
    pub clause: Option<u32>,
    pub is_in_filter: bool,
    /// The roots besides the held ones, in [`FrameInfo::roots`].
    pub roots: Range<u32>,
    /// Those in the instruction's result.
    pub result_roots: Range<u32>,
}

/// A static constructor that must have run before an instruction does.
#[derive(Clone, Debug)]
pub struct InitializerCheck {
    /// The number of the instruction.
    pub instruction: u32,
    pub initializer: u32,
    /// What holds while the constructor runs.
    pub point: Point,
}

pub type Guard = InitializerCheck;

impl InitializerCheck {
    pub fn initializer(&self) -> InitializerId {
        InitializerId(self.initializer)
    }
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Option<Name>,
    pub is_argument: bool,
    /// Among the arguments or the locals.
    pub index: u32,
    pub ty: TypeId,
    pub storage: Storage,
    pub size: u32,
    pub is_pinned: bool,
    pub scope: u32,
    /// `None` if it was optimised away.
    pub offset: Option<u32>,
}

impl Variable {
    /// What messages call it.
    pub fn noun(&self) -> &'static str {
        if self.is_argument {
            "argument"
        } else {
            "local"
        }
    }
}

/// A value on the evaluation stack, for the debugger.
#[derive(Clone, Copy, Debug)]
pub struct StackSlot {
    pub storage: Storage,
    pub ty: Option<TypeId>,
    /// Its offset in the frame, or else its bits.
    pub location: Result<u32, u64>,
}

/// Where a value on the evaluation stack is.
#[derive(Clone, Copy, Debug)]
pub enum StackLocation {
    Slot(Slot),
    /// The value has no slot, and these are its bits.
    Constant(u64),
}

impl StackSlot {
    /// The emitter fills in its location.
    pub fn new(storage: Storage, ty: Option<TypeId>) -> Self {
        Self {
            storage,
            ty,
            location: Err(0),
        }
    }

    pub fn location(&self) -> StackLocation {
        match self.location {
            Ok(offset) => StackLocation::Slot(Slot(offset)),
            Err(bits) => StackLocation::Constant(bits),
        }
    }
}

#[derive(Debug, Default)]
pub struct FrameInfo {
    /// With the arguments of the calls that it makes.
    pub size: u32,
    /// The first is the method itself.
    pub scopes: Vec<InlineScope>,
    /// The code only adapts a call, and stack traces leave it out.
    pub is_stub: bool,
    /// The slots that are roots from the method's start to its end.
    pub held: Vec<FrameRoot>,
    pub roots: Vec<FrameRoot>,
    /// Entries are instruction numbers.
    pub clauses: Vec<Clause<u32>>,
    pub variables: Vec<Variable>,
    pub stacks: Vec<Vec<StackSlot>>,
}

impl FrameInfo {
    pub fn method(&self) -> MethodId {
        self.scopes[0].method
    }

    pub fn roots_in(&self, range: &Range<u32>) -> &[FrameRoot] {
        &self.roots[range.start as usize..range.end as usize]
    }

    /// The methods that are running at a site, innermost first, each with its instruction.
    pub fn inline_chain(&self, site: Site) -> impl Iterator<Item = CodeSite> {
        let sites =
            std::iter::successors(Some(site), |site| self.scopes[site.scope as usize].caller);
        let shown = sites.filter(|site| site.scope != 0 || !self.is_stub);
        shown.map(|site| CodeSite {
            method: self.scopes[site.scope as usize].method,
            offset: site.offset,
        })
    }
}

#[derive(Debug, Default)]
pub struct Lowered {
    pub instructions: Vec<Instruction>,
    /// One for each instruction.
    pub points: Vec<Point>,
    pub guards: Vec<InitializerCheck>,
    pub frame: FrameInfo,
}

impl Lowered {
    /// Gives each direct call the position of the code that it enters.
    pub fn set_entries(&mut self, entry_of: impl Fn(FunctionId) -> u32) {
        for instruction in &mut self.instructions {
            if instruction.op == Op::Call {
                instruction
                    .update(|call: &mut operands::Call| call.entry = entry_of(call.function));
            }
        }
    }

    /// Gives the stub of a native that native's number. Other code is left as it is.
    pub fn set_native(&mut self, number: u32) {
        for instruction in &mut self.instructions {
            if instruction.op == Op::Native {
                instruction.update(|call: &mut operands::Native| call.native = number);
            }
        }
    }

    /// Roughly the bytes that it takes in the host.
    pub fn size(&self) -> usize {
        let FrameInfo {
            scopes,
            held,
            roots,
            clauses,
            variables,
            stacks,
            ..
        } = &self.frame;
        let code = size_of_val(&self.instructions[..])
            + size_of_val(&self.points[..])
            + size_of_val(&self.guards[..]);
        let maps = size_of_val(&held[..]) + size_of_val(&roots[..]) + size_of_val(&clauses[..]);
        let stacks: usize = stacks
            .iter()
            .map(|stack| size_of_val(stack) + size_of_val(&stack[..]))
            .sum();
        size_of::<Self>()
            + code
            + maps
            + size_of_val(&scopes[..])
            + size_of_val(&variables[..])
            + stacks
    }
}
