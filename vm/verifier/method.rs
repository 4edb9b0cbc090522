//! Goes through the instructions of one method, and keeps what their rules share.

use rustc_hash::{FxHashMap, FxHashSet};

use super::pointers::ReadOnly;
use crate::lower::Rejection;
use crate::metadata::{Body, IlOffset, Operation, Position, Primitive, TypeSig};
use crate::types::{MethodDefinition, OpenCode, Problem, TypeId, Types};
use crate::typing::{Demand, Kind, Origin, Source, StackType, StackValue, Stacks};

/// The faults of the method, at most one for each instruction. `known` has the instructions that
/// have had an error already.
pub fn unverifiable_instructions(
    types: &mut Types,
    method: MethodDefinition,
    known: &FxHashSet<IlOffset>,
) -> Vec<Rejection> {
    let declaration = types.declaration_of(method).clone();
    let (Some(body), Ok(code)) = (declaration.body(), types.open_code(method)) else {
        return Vec::new();
    };
    let stacks = Stacks::of(types, code.method, &code.scope);
    if !stacks.is_complete() {
        let problem =
            Problem::unsupported("the method has too many paths for `--strict` to follow");
        return vec![Rejection {
            offset: None,
            problem,
        }];
    }
    let mut verifier = Verifier {
        types,
        code: &code,
        body,
        stacks: &stacks,
        known,
        excused: FxHashSet::default(),
        read_only: FxHashMap::default(),
        unconstructed: FxHashSet::default(),
        named_types: FxHashSet::default(),
        conversions: FxHashMap::default(),
    };
    verifier.unconstructed = verifier.before_base_constructor();
    (0..body.instructions.len() as Position)
        .filter_map(|position| verifier.examine(position))
        .collect()
}

pub struct Verifier<'a> {
    pub types: &'a mut Types,
    pub code: &'a OpenCode,
    pub body: &'a Body,
    pub stacks: &'a Stacks,
    known: &'a FxHashSet<IlOffset>,
    /// Where the values come from whose types are not held against them.
    excused: FxHashSet<Origin>,
    /// Where the pointers come from that may not be written through.
    pub read_only: FxHashMap<Origin, ReadOnly>,
    /// The instructions that can run before the base constructor has.
    pub unconstructed: FxHashSet<Position>,
    /// The types whose arguments have been held to their constraints.
    pub named_types: FxHashSet<TypeId>,
    /// Whether the first type converts to the second. Variance can make that slow to find out.
    pub conversions: FxHashMap<[TypeId; 2], bool>,
}

/// One instruction, with what it takes from the stack.
pub struct Step<'a> {
    pub position: Position,
    pub operation: &'a Operation,
    /// In the order in which they were pushed.
    pub operands: Vec<StackValue>,
    /// One for each operand.
    pub demands: Vec<Demand>,
}

pub type Verdict = Result<(), Fault>;

pub struct Fault {
    pub message: String,
    pub help: String,
    /// Where the value that does not fit comes from.
    pub blamed: Option<Origin>,
}

impl Fault {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            help: help.into(),
            blamed: None,
        }
    }

    pub fn blaming(self, source: Source) -> Self {
        Self {
            blamed: Some(source.origin),
            ..self
        }
    }
}

impl<'a> Verifier<'a> {
    fn examine(&mut self, position: Position) -> Option<Rejection> {
        let offset = self.body.offset_of(position)?;
        let result = Origin::Instruction(position);
        if self.known.contains(&offset) {
            self.excused.insert(result);
            return None;
        }
        let step = self.step_at(position)?;
        if self.has_doubtful_result(&step) {
            self.excused.insert(result);
        }
        let fault = self.check(&step).err()?;
        self.excused.insert(result);
        self.excused.extend(fault.blamed);
        let problem = Problem::invalid(fault.message).with_help(Some(fault.help));
        Some(Rejection {
            offset: Some(offset),
            problem: self.stacks.explain(self.types, position, problem),
        })
    }

    /// `None` if no path gets there with enough on the stack.
    fn step_at(&mut self, position: Position) -> Option<Step<'a>> {
        let mut operands = self.stacks.operands(position)?;
        for value in &mut operands {
            // Paths that bring different kinds of value have had their error where they meet.
            let is_bad_meeting = !self.known.is_empty() && self.kinds_of(value).len() > 1;
            for source in &mut value.sources {
                if is_bad_meeting || self.excused.contains(&source.origin) {
                    source.ty = StackType::Unknown;
                }
            }
        }
        Some(Step {
            position,
            operation: &self.body.instructions[position as usize].operation,
            operands,
            demands: self.stacks.demands(self.types, position),
        })
    }

    /// Whether the type of the result says too little of what it really is.
    fn has_doubtful_result(&mut self, step: &Step) -> bool {
        use Operation::{Arithmetic, LoadElement, LoadIndirect, LoadLocal, Negate, Not};
        let mut sources = step.operands.iter().flat_map(|value| &value.sources);
        match step.operation {
            Arithmetic(_) | Negate | Not => sources
                .any(|source| matches!(self.kind(source.ty), None | Some(Kind::ManagedPointer))),
            LoadElement(_) | LoadIndirect(_) if step.names_no_class() => {
                // C# casts one unmanaged pointer to another with no instruction.
                let mut holders = step.operands[0].sources.iter();
                holders.any(|source| matches!(self.kind(source.ty), None | Some(Kind::NativeInt)))
            }
            // Older compilers use the `ref` of a `fixed` statement as the pointer itself.
            &LoadLocal(index) => self
                .body
                .locals
                .get(index as usize)
                .is_some_and(|local| local.is_pinned && matches!(local.ty, TypeSig::ByRef(_))),
            _ => false,
        }
    }

    /// The instruction that pushed the value, unless it is a caught exception.
    pub fn producer_of(&self, source: Source) -> Option<&'a Operation> {
        match source.origin {
            Origin::Instruction(at) => Some(&self.body.instructions[at as usize].operation),
            Origin::Caught(_) => None,
        }
    }

    /// The class of the method that is being verified.
    pub fn own_class(&self) -> TypeId {
        self.types.method(self.code.method).owner
    }
}

impl Step<'_> {
    /// Whether it is one of the `.ref` instructions, which work on references of any class.
    pub fn names_no_class(&self) -> bool {
        use Operation::{LoadElement, LoadIndirect, StoreElement, StoreIndirect};
        use Primitive::Object;
        matches!(
            self.operation,
            LoadIndirect(Object)
                | StoreIndirect(Object)
                | LoadElement(TypeSig::Primitive(Object))
                | StoreElement(TypeSig::Primitive(Object))
        )
    }
}
