//! Where a delegate has its fields, and how it is bound to its method.

use super::{Function, FunctionId, Runtime};
use crate::memory::Address;
use crate::types::{ExceptionKind, KnownField, Problem};

pub const TARGET: u64 = KnownField::DelegateTarget.offset();
/// What is passed as the first argument.
pub const RECEIVER: u64 = KnownField::DelegateReceiver.offset();
pub const METHOD: u64 = KnownField::DelegateMethod.offset();
/// The function pointer that is called.
pub const ENTRY: u64 = KnownField::DelegateEntry.offset();
/// 8 if the callee takes no receiver, so that its frame starts one slot later; else 0.
pub const SKIP: u64 = KnownField::DelegateSkip.offset();

/// How a delegate calls its method.
pub struct Binding {
    pub entry: FunctionId,
    pub takes_receiver: bool,
}

impl Runtime {
    /// `argument_count` is that of the delegate's `Invoke`, with `this`.
    pub fn binding(
        &mut self,
        function: Function,
        target: Address,
        argument_count: usize,
    ) -> Result<Binding, Problem> {
        let method = function.method();
        let takes_receiver = self.types.signature(method)?.arguments.len() == argument_count;
        let has_this = self.types.method(method).declaration.signature.has_this;
        if takes_receiver && has_this && target.is_null() {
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
