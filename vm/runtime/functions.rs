//! What a call can go to, and the questions that the dispatch table answers by type.

use super::{Runtime, out_of_room};
use crate::memory::{Address, FUNCTIONS};
use crate::types::{ExceptionKind, MethodId, Problem, TypeId};

/// Where `System.Delegate` has its fields.
pub mod delegate {
    use crate::types::KnownField;

    pub const TARGET: u64 = KnownField::DelegateTarget.offset();
    /// What is passed as the first argument.
    pub const RECEIVER: u64 = KnownField::DelegateReceiver.offset();
    pub const INVOCATION_LIST: u64 = KnownField::DelegateInvocationList.offset();
    pub const METHOD: u64 = KnownField::DelegateMethod.offset();
    /// The function pointer that is called.
    pub const ENTRY: u64 = KnownField::DelegateEntry.offset();
    /// 8 if the callee takes no receiver, so that its frame starts one slot later; else 0.
    pub const SKIP: u64 = KnownField::DelegateSkip.offset();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    Method(MethodId),
    /// A value type's method, called with a box.
    Unboxing(MethodId),
    /// Takes its arguments from an array, for reflection.
    Invoker(MethodId),
    /// Calls each entry of a delegate whose `Invoke` is this method.
    Multicast(MethodId),
    /// Starts the program at this method, and returns its exit code.
    Entry(MethodId),
}

impl Function {
    pub fn method(self) -> MethodId {
        use Function::*;
        let (Method(method) | Unboxing(method) | Invoker(method) | Multicast(method)
        | Entry(method)) = self;
        method
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FunctionId(pub u32);

impl FunctionId {
    /// What `ldftn` gives.
    pub fn pointer(self) -> Address {
        FUNCTIONS.address(self.0 as usize)
    }
}

/// A question about an object's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selector {
    /// Which row tests the values that may be stored in this array? It is row 0.
    ElementRows,
    /// Where does a virtual call of the method go?
    Virtual(MethodId),
    Cast(TypeId),
    Unbox(TypeId),
    /// Is it an array of exactly these elements?
    ArrayOf(TypeId),
    /// One more than the fact, for what the library asks about arrays.
    Rank,
    IsVector,
    ElementSize,
    /// How far from `BASE` is its `Type`? The frozen heap is within the first 4 GiB.
    TypeObject,
}

/// How a delegate calls its method.
pub struct Binding {
    pub entry: FunctionId,
    pub takes_receiver: bool,
}

impl Runtime {
    pub fn function(&mut self, function: Function) -> Result<FunctionId, Problem> {
        if self.functions.len() == FUNCTIONS.capacity() && !self.functions.contains(&function) {
            return Err(out_of_room("methods"));
        }
        Ok(FunctionId(self.functions.insert_full(function).0 as u32))
    }

    pub fn function_at(&self, pointer: Address) -> Option<(FunctionId, Function)> {
        let index = FUNCTIONS.index(pointer);
        self.functions
            .get_index(index)
            .map(|&function| (FunctionId(index as u32), function))
    }

    pub fn row(&mut self, selector: Selector) -> u32 {
        self.selectors.insert_full(selector).0 as u32
    }

    /// The function that runs `method` with an object as `this`.
    pub fn function_for_object(&mut self, method: MethodId) -> Result<FunctionId, Problem> {
        let owner = self.types.method(method).owner;
        let has_this = self.types.method(method).declaration.signature.has_this;
        let is_boxed = has_this && self.types.is_value_type(owner)?;
        self.function(if is_boxed {
            Function::Unboxing(method)
        } else {
            Function::Method(method)
        })
    }

    /// `argument_count` is that of the delegate's `Invoke`, with `this`.
    pub fn binding(
        &mut self,
        function: Function,
        target: Address,
        argument_count: usize,
    ) -> Result<Binding, Problem> {
        let method = function.method();
        let takes_receiver = self.types.signature(method)?.arguments.len() == argument_count;
        if takes_receiver
            && target.is_null()
            && self.types.method(method).declaration.signature.has_this
        {
            let message = "Delegate to an instance method cannot have null 'this'.";
            return Err(Problem::throws(ExceptionKind::Argument, message));
        }
        let entry = if takes_receiver {
            self.function_for_object(method)?
        } else {
            self.function(function)?
        };
        Ok(Binding {
            entry,
            takes_receiver,
        })
    }
}
