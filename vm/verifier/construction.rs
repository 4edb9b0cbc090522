//! A class's constructor must call another, of its own class or its base, before it uses `this` or
//! returns (ECMA-335 III.1.8.1.4).

use rustc_hash::{FxHashMap, FxHashSet};

use super::method::{Fault, Step, Verdict, Verifier};
use crate::metadata::{ClauseKind, Operation, Position};
use crate::types::TypeId;
use crate::typing::{Source, StackValue};

impl Verifier<'_> {
    /// The instructions that some path reaches without a call of a class's constructor.
    pub fn before_base_constructor(&mut self) -> FxHashSet<Position> {
        let mut reached = FxHashSet::default();
        if self.base_to_construct().is_none() {
            return reached;
        }
        let mut handlers: FxHashMap<Position, Vec<Position>> = FxHashMap::default();
        for clause in &self.body.clauses {
            let starts = handlers.entry(clause.protected.start).or_default();
            starts.push(clause.handler.start);
            if let ClauseKind::Filter(filter) = clause.kind {
                starts.push(filter);
            }
        }
        let mut pending = vec![0];
        while let Some(position) = pending.pop() {
            let Some(instruction) = self.body.instructions.get(position as usize) else {
                continue;
            };
            if !reached.insert(position) {
                continue;
            }
            pending.extend(handlers.get(&position).into_iter().flatten());
            if !self.calls_class_constructor(&instruction.operation) {
                pending.extend(instruction.operation.successors(position));
            }
        }
        reached
    }

    /// The base class, if the method is a constructor that has to see to it.
    fn base_to_construct(&mut self) -> Option<TypeId> {
        let class = self.own_class();
        let method = &self.types.method(self.code.method).declaration;
        let is_constructor = &*method.name == ".ctor" && method.signature.has_this;
        if !is_constructor || self.types.is_value_type(class).ok()? {
            return None;
        }
        self.types.base(class).ok()?
    }

    fn calls_class_constructor(&mut self, operation: &Operation) -> bool {
        let (Operation::Call(callee) | Operation::CallVirtual(callee)) = operation else {
            return false;
        };
        if &*callee.name != ".ctor" {
            return false;
        }
        let owner = callee.owner.as_ref().and_then(|owner| self.resolve(owner));
        owner.is_none_or(|owner| self.types.is_value_type(owner) != Ok(true))
    }

    /// For a constructor of `owner` that is called with no `newobj`.
    pub fn check_constructor_call(&mut self, receiver: &StackValue, owner: TypeId) -> Verdict {
        if self.types.is_value_type(owner) != Ok(false) {
            return Ok(());
        }
        let is_on_this = receiver.sources.iter().all(|&source| self.is_this(source));
        let class = self.own_class();
        match self.base_to_construct() {
            Some(base) if is_on_this && (owner == base || owner == class) => Ok(()),
            Some(base) if is_on_this => Err(Fault::new(
                format!("it passes over the constructors of `{}`", self.spell(base)),
                format!(
                    "call a `.ctor` of `{}` or of `{}`",
                    self.spell(base),
                    self.spell(class)
                ),
            )),
            _ => Err(Fault::new(
                "it runs a constructor on an object that has been constructed",
                "make a new object with `newobj`",
            )),
        }
    }

    pub fn check_use_of_this(&mut self, step: &Step) -> Verdict {
        if !self.unconstructed.contains(&step.position) {
            return Ok(());
        }
        let message = match step.operation {
            Operation::Return => "the constructor returns, and no base constructor has run",
            _ if self.needs_whole_object(step) => {
                "it uses `this` before a base constructor has run"
            }
            _ => return Ok(()),
        };
        // One missing call is one fault.
        self.unconstructed.clear();
        let base = self.base_to_construct().unwrap_or(TypeId::OBJECT);
        let help = format!(
            "first `ldarg.0`, and `call` a `.ctor` of `{}`",
            self.spell(base)
        );
        Err(Fault::new(message, help))
    }

    /// Whether the instruction takes `this` for something that its own fields are not enough for.
    fn needs_whole_object(&mut self, step: &Step) -> bool {
        use Operation::*;
        let operands = match step.operation {
            Dup | Pop | BranchIfTrue(_) | BranchIfFalse(_) | BranchIf(..) | Compare(_) => {
                return false;
            }
            LoadField(_) | LoadFieldAddress(_) | StoreField(_) => return false,
            NewObject(constructor) if self.delegate_made_by(constructor).is_some() => return false,
            operation if self.calls_class_constructor(operation) => {
                step.operands.get(1..).unwrap_or_default()
            }
            _ => &step.operands,
        };
        let mut sources = operands.iter().flat_map(|value| &value.sources);
        sources.any(|&source| self.is_this(source))
    }

    pub fn is_this(&self, source: Source) -> bool {
        let method = &self.types.method(self.code.method).declaration;
        method.signature.has_this
            && matches!(self.producer_of(source), Some(Operation::LoadArgument(0)))
    }
}
