//! What lowering says about a method's code besides its instructions: the IL that each comes from,
//! the roots, the exception clauses and the variables.

use std::ops::Range;

use super::bytecode::{Instruction, Slot};
use crate::heap::RootKind;
use crate::metadata::{IlOffset, Name};
use crate::runtime::{CodeSite, InitializerId};
use crate::types::{MethodId, Storage, TypeId};

/// The number of an [`InlineScope`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ScopeId(pub u32);

impl ScopeId {
    /// The method that was lowered, in which the others are inlined.
    pub const OUTERMOST: Self = Self(0);

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// An IL instruction, of the method itself or of one that is inlined in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct InlineSite {
    pub scope: ScopeId,
    /// `None` before the first instruction.
    pub offset: Option<IlOffset>,
}

/// The method that was lowered, or one call that is inlined in it.
#[derive(Clone, Copy, Debug)]
pub struct InlineScope {
    pub method: MethodId,
    /// `None` for the method that was lowered.
    pub caller: Option<InlineSite>,
}

impl InlineSite {
    /// This site, and then that of each call through which it is inlined, innermost first.
    pub fn and_callers(self, scopes: &[InlineScope]) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |site| scopes[site.scope.index()].caller)
    }

    pub fn in_code(self, scopes: &[InlineScope]) -> CodeSite {
        CodeSite {
            method: scopes[self.scope.index()].method,
            offset: self.offset,
        }
    }
}

/// Which exceptions a clause's handler is entered for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Catches<Entry> {
    Type(TypeId),
    Filter(Entry),
    /// Also a fault clause, which differs only in what `leave` does.
    Finally,
    /// Its type is one that the library lacks, so nothing of that type can be thrown.
    Nothing,
}

/// An exception clause. An `Entry` says where its handler or filter starts.
#[derive(Clone, Copy, Debug)]
pub struct Clause<Entry> {
    pub catches: Catches<Entry>,
    /// `None` while the protected code is unreachable.
    pub handler: Option<Entry>,
    /// The next clause to try.
    pub outer: Option<u32>,
}

impl<Entry: Copy> Clause<Entry> {
    /// The same clause, with its filter's and its handler's entry given in another way.
    pub fn map<Other>(&self, convert: impl Fn(Entry) -> Other) -> Clause<Other> {
        Clause {
            catches: match self.catches {
                Catches::Type(ty) => Catches::Type(ty),
                Catches::Filter(filter) => Catches::Filter(convert(filter)),
                Catches::Finally => Catches::Finally,
                Catches::Nothing => Catches::Nothing,
            },
            handler: self.handler.map(convert),
            outer: self.outer,
        }
    }
}

/// A frame slot that the collector follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameRoot {
    pub offset: u32,
    pub kind: RootKind,
    pub pins: bool,
    /// Its place in [`FrameInfo::variables`], unless it is a temporary. The offset cannot tell,
    /// since values that are not alive together share a slot.
    pub variable: Option<u16>,
}

/// What holds at one instruction.
#[derive(Clone, Debug, Default)]
pub struct ProgramPoint {
    pub site: InlineSite,
    /// The first clause to try.
    pub clause: Option<u32>,
    pub is_in_filter: bool,
    /// The instruction is the last to need the result of the one before it. No handler, collection
    /// or pointer sees that either.
    #[cfg_attr(not(optimized), expect(dead_code, reason = "only fusion asks"))]
    pub uses_up_previous: bool,
    /// The roots besides the held ones, in [`FrameInfo::roots`].
    pub roots: Range<u32>,
    /// The roots in the instruction's result, which count once that has been written.
    pub result_roots: Range<u32>,
}

/// An instruction before which its thread can be switched out: the method's first, or one that a
/// loop comes back to. Only the variables that are read later are roots there.
#[derive(Clone, Debug)]
pub struct Stop {
    pub instruction: u32,
    /// In [`FrameInfo::roots`].
    pub roots: Range<u32>,
    /// The held locals have no values yet, and `roots` has the held arguments.
    pub is_entry: bool,
}

/// A static constructor that must have run before an instruction does.
#[derive(Clone, Debug)]
pub struct InitializerCheck {
    /// The number of the instruction.
    pub instruction: u32,
    pub initializer: InitializerId,
    /// What holds while the constructor runs.
    pub point: ProgramPoint,
}

/// An argument or a local, as the IL declares it.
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
    pub scope: ScopeId,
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
    pub location: StackLocation,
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
            location: StackLocation::Constant(0),
        }
    }
}

/// What the collector, exceptions and the debugger need to know of a method's frames.
#[derive(Debug, Default)]
pub struct FrameInfo {
    /// With the arguments of the calls that it makes.
    pub size: u32,
    /// The first is the method itself.
    pub scopes: Vec<InlineScope>,
    /// The code only adapts a call, and stack traces leave it out.
    pub is_stub: bool,
    /// Native code calls it, and no exception can pass through that.
    pub is_callback: bool,
    /// The slots that are roots from the method's start to its end.
    pub held: Vec<FrameRoot>,
    /// The bytes of the variables that may keep an object alive though no instruction reads them: the
    /// pinned ones, and those that a pointer can reach.
    pub exposed: Vec<Range<u32>>,
    /// The root maps of all instructions, one after another.
    pub roots: Vec<FrameRoot>,
    /// In order of instruction.
    pub stops: Vec<Stop>,
    /// Entries are instruction numbers.
    pub clauses: Vec<Clause<u32>>,
    pub variables: Vec<Variable>,
    /// For each `Step`, the evaluation stack.
    pub stacks: Vec<Vec<StackSlot>>,
}

impl FrameInfo {
    pub fn method(&self) -> MethodId {
        self.scopes[ScopeId::OUTERMOST.index()].method
    }

    /// The bytes that its tables take in the host.
    pub(super) fn table_bytes(&self) -> usize {
        let stack_slots: usize = self
            .stacks
            .iter()
            .map(|stack| size_of_val(&stack[..]))
            .sum();
        size_of_val(&self.scopes[..])
            + size_of_val(&self.held[..])
            + size_of_val(&self.exposed[..])
            + size_of_val(&self.roots[..])
            + size_of_val(&self.stops[..])
            + size_of_val(&self.clauses[..])
            + size_of_val(&self.variables[..])
            + size_of_val(&self.stacks[..])
            + stack_slots
    }

    pub fn stop_at(&self, instruction: u32) -> Option<&Stop> {
        let index = self
            .stops
            .binary_search_by_key(&instruction, |stop| stop.instruction);
        Some(&self.stops[index.ok()?])
    }

    pub fn roots_in(&self, range: &Range<u32>) -> &[FrameRoot] {
        &self.roots[range.start as usize..range.end as usize]
    }

    /// The methods that are running at a site, innermost first, each with its instruction.
    pub fn inline_chain(&self, site: InlineSite) -> impl Iterator<Item = CodeSite> {
        site.and_callers(&self.scopes)
            .filter(|site| site.scope != ScopeId::OUTERMOST || !self.is_stub)
            .map(|site| site.in_code(&self.scopes))
    }
}

/// A function's code as the emitter writes it, before the validator has seen it.
#[derive(Debug, Default)]
pub(super) struct Draft {
    pub instructions: Vec<Instruction>,
    /// One for each instruction.
    pub points: Vec<ProgramPoint>,
    pub initializer_checks: Vec<InitializerCheck>,
    pub frame: FrameInfo,
}
