//! What a call can go to: a method, or a stub around one. Each has a number, and so a pointer.

use std::ops::Index;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Runtime, out_of_room};
use crate::memory::{Address, FUNCTIONS};
use crate::types::{MethodId, Problem, TypeId, TypeKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Function {
    Method(MethodId),
    /// A value type's method, called with a box.
    Unboxing(MethodId),
    /// Takes its arguments from an array, for reflection.
    Invoker(MethodId),
    /// Has the parameters of this `Invoke`, and hands them in an array to the function that is its
    /// `this`, for the interpreter of expression trees.
    Packing(MethodId),
    /// Has the parameters of this `Invoke`, and marshals them for the native function that its
    /// `this` names.
    Marshalling(MethodId),
    /// For this method's `calli` of native code: takes the arguments and then the pointer, which has
    /// this type.
    Indirect(MethodId, TypeId),
    /// What native code calls for the delegate with this `Invoke` that has this number.
    Callback(MethodId, u32),
    /// Calls each entry of a delegate whose `Invoke` is this method.
    Multicast(MethodId),
    /// Starts the program at this method, and returns its exit code.
    Entry(MethodId),
    /// Calls the method for the host, with virtual dispatch.
    Host(MethodId),
    /// Makes an object or a value with this constructor, and returns it to the host.
    Constructing(MethodId),
}

impl Function {
    pub fn method(self) -> MethodId {
        match self {
            Self::Method(method)
            | Self::Unboxing(method)
            | Self::Invoker(method)
            | Self::Packing(method)
            | Self::Marshalling(method)
            | Self::Indirect(method, _)
            | Self::Callback(method, _)
            | Self::Multicast(method)
            | Self::Entry(method)
            | Self::Host(method)
            | Self::Constructing(method) => method,
        }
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

#[derive(Default)]
pub struct Functions(IndexSet<Function, FxBuildHasher>);

impl Functions {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Those that have been numbered since there were `count`.
    pub fn added_since(&self, count: usize) -> impl Iterator<Item = Function> {
        self.0[count..].iter().copied()
    }
}

impl Index<FunctionId> for Functions {
    type Output = Function;

    fn index(&self, id: FunctionId) -> &Function {
        &self.0[id.0 as usize]
    }
}

impl Runtime {
    pub fn function(&mut self, function: Function) -> Result<FunctionId, Problem> {
        let Functions(all) = &mut self.functions;
        if all.len() == FUNCTIONS.capacity() && !all.contains(&function) {
            return Err(out_of_room("methods"));
        }
        let (index, _) = all.insert_full(function);
        Ok(FunctionId(index as u32))
    }

    /// `None` if the program has made the pointer up.
    pub fn function_at(&self, pointer: Address) -> Option<(FunctionId, Function)> {
        let index = FUNCTIONS.index(pointer);
        let function = *self.functions.0.get_index(index)?;
        Some((FunctionId(index as u32), function))
    }

    /// Whether the host must keep a variable of this type on the stack, since no array can hold it:
    /// it is byref-like, or too large. The stubs for the host's calls work on a copy of such a one.
    pub fn needs_stack_variable(&mut self, ty: TypeId) -> Result<bool, Problem> {
        let array = self.types.intern(TypeKind::Vector(ty))?;
        Ok(self.types.check_array(array).is_err())
    }

    /// The function that runs `method` with an object as `this`.
    pub fn function_for_object(&mut self, method: MethodId) -> Result<FunctionId, Problem> {
        let owner = self.types.method(method).owner;
        let has_this = self.types.method(method).declaration.signature.has_this;
        if has_this && self.types.is_value_type(owner)? {
            self.function(Function::Unboxing(method))
        } else {
            self.function(Function::Method(method))
        }
    }
}
