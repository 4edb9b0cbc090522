//! Whether a delegate's method and target suit it (ECMA-335 II.14.6, III.1.8.1.5).
//!
//! A function pointer that does not come straight from `ldftn` or `ldvirtftn` is pointer code, and
//! passes.

use super::method::{Fault, Verdict, Verifier};
use crate::metadata::{MethodRef, Operation};
use crate::types::{MethodId, TypeId};
use crate::typing::{StackType, StackValue};
use crate::wording::counted;

impl Verifier<'_> {
    /// The class of the constructor, if that is a delegate's.
    pub fn delegate_made_by(&mut self, constructor: &MethodRef) -> Option<TypeId> {
        let class = self.resolve(constructor.owner.as_ref()?)?;
        self.types.is_delegate(class).then_some(class)
    }

    pub fn check_delegate(
        &mut self,
        delegate: TypeId,
        target: &StackValue,
        function: &StackValue,
    ) -> Verdict {
        // Where paths meet, nothing says which function goes with which target.
        let source = match function.sources[..] {
            [source] if source.ty != StackType::Unknown => source,
            _ => return Ok(()),
        };
        let Some(
            producer @ (Operation::LoadFunction(reference)
            | Operation::LoadVirtualFunction(reference)),
        ) = self.producer_of(source)
        else {
            return Ok(());
        };
        let invoke = self.types.methods_named(delegate, "Invoke", &[]);
        let (Some(callee), Some(&invoke)) = (self.callee(reference), invoke.first()) else {
            return Ok(());
        };
        self.check_binding(invoke, callee, target)?;
        if matches!(producer, Operation::LoadFunction(_)) && reference.signature.has_this {
            self.check_direct_use(target, callee, "`dup` and `ldvirtftn` in place of `ldftn`")?;
        }
        Ok(())
    }

    fn check_binding(
        &mut self,
        invoke: MethodId,
        callee: MethodId,
        target: &StackValue,
    ) -> Verdict {
        let (Ok(offered), Ok(taken)) = (self.types.signature(invoke), self.types.signature(callee))
        else {
            return Ok(());
        };
        let passed = offered.arguments.get(1..).unwrap_or_default();
        let has_this = self.types.method(callee).declaration.signature.has_this;
        // A delegate with no target passes only its own arguments, the first of them as any `this`.
        let has_room_for_target = taken.arguments.len() == passed.len() + 1;
        let is_closed = has_room_for_target || (has_this && target.ty() != StackType::Null);
        let parameters = taken
            .arguments
            .get(usize::from(is_closed)..)
            .unwrap_or_default();
        let path = self.types.method_path(callee);
        if let Some(difference) =
            self.first_difference(passed, offered.returns, parameters, taken.returns)
        {
            let delegate = self.spell(self.types.method(invoke).owner);
            return Err(Fault::new(
                format!("`{path}` does not suit `{delegate}`: it {difference}"),
                format!("name a method with the signature of `{delegate}::Invoke`"),
            ));
        }
        if !is_closed {
            return self.require_no_target(target, &path);
        }
        if has_this {
            return self.require_object_for(target, callee);
        }
        let first = taken.arguments[0];
        if !self.can_stand_for(first, TypeId::OBJECT) {
            let name = self.spell(first);
            return Err(Fault::new(
                format!("`{path}` would take the delegate's target as `{name}`"),
                "only a reference can be a target: use a delegate that passes every argument",
            ));
        }
        // The target is an object, where a parameter of the type `T` would take no box.
        if self.is_parameter(first) {
            return Ok(());
        }
        self.require_value(target, first)
    }

    fn require_no_target(&mut self, target: &StackValue, path: &str) -> Verdict {
        for &source in &target.sources {
            if !matches!(source.ty, StackType::Null | StackType::Unknown) {
                let help =
                    format!("`{path}` is static and has no parameter for a target: use `ldnull`");
                return Err(self.mismatch(source, "null", help));
            }
        }
        Ok(())
    }

    /// Why a method cannot be handed these arguments and have its result used, with no conversion.
    /// The text goes on from the method's name.
    pub fn first_difference(
        &mut self,
        passed: &[TypeId],
        expected: TypeId,
        parameters: &[TypeId],
        returns: TypeId,
    ) -> Option<String> {
        if passed.len() != parameters.len() {
            let count = counted(parameters.len(), "argument");
            return Some(format!("takes {count}, and is passed {}", passed.len()));
        }
        for (&argument, &parameter) in passed.iter().zip(parameters) {
            if !self.can_stand_for(argument, parameter) {
                let argument = self.spell(argument);
                return Some(format!(
                    "takes `{}` where it is passed `{argument}`",
                    self.spell(parameter)
                ));
            }
        }
        let suits = if returns == TypeId::VOID || expected == TypeId::VOID {
            returns == expected
        } else {
            self.can_stand_for(returns, expected)
        };
        let expected = self.spell(expected);
        (!suits).then(|| {
            format!(
                "returns `{}` where `{expected}` is expected",
                self.spell(returns)
            )
        })
    }
}
