//! Calls: their receivers and arguments, and whether the instruction suits the method.

use super::method::{Fault, Step, Verdict, Verifier};
use crate::metadata::{MethodRef, Operation, TypeSig};
use crate::types::{MethodId, TypeId};
use crate::typing::{Demand, StackType, StackValue};

impl Verifier<'_> {
    /// `call` and `callvirt`
    pub fn check_call(&mut self, step: &Step, reference: &MethodRef) -> Verdict {
        let Some(callee) = self.callee(reference) else {
            // No class declares the methods of an array.
            self.note_read_only_element(step);
            return self.require_all(&step.operands, &step.demands);
        };
        if let Some(constraint) = self.constraint_on(step) {
            self.require_all(&step.operands, &step.demands)?;
            return self.require_method_of(constraint, callee);
        }
        let is_virtual = matches!(step.operation, Operation::CallVirtual(_));
        let owner = self.types.method(callee).owner;
        if is_virtual && self.types.is_value_type(owner) == Ok(true) {
            return Err(Fault::new(
                format!(
                    "`{}` is a value type, whose methods take an address",
                    self.spell(owner)
                ),
                "use `call` with the address of the value",
            ));
        }
        let mut demands = step.demands.clone();
        let Some(Demand::Receiver(named)) = demands.first_mut() else {
            return self.require_all(&step.operands, &demands);
        };
        *named = Some(self.receiver_type(*named, owner));
        self.require_for_member(&step.operands, &demands, &reference.name)?;
        if &*reference.name == ".ctor" {
            self.check_constructor_call(&step.operands[0], owner)
        } else if is_virtual {
            Ok(())
        } else {
            self.check_direct_use(&step.operands[0], callee, "`callvirt`")
        }
    }

    /// The method may be one that a base of the named class declares.
    fn receiver_type(&mut self, named: Option<TypeId>, declaring: TypeId) -> TypeId {
        match named {
            // A struct of .NET's may override what its stand-in inherits.
            Some(ty) if self.types.is_stand_in(ty) && self.types.is_value_type(ty) == Ok(true) => {
                ty
            }
            _ => declaring,
        }
    }

    /// The type that a `constrained.` before the instruction names.
    fn constraint_on(&mut self, step: &Step) -> Option<TypeId> {
        let body = self.body;
        body.prefixes_of(step.position)
            .find_map(|prefix| match prefix {
                Operation::Constrained(ty) => self.resolve(ty),
                _ => None,
            })
    }

    fn require_method_of(&mut self, constraint: TypeId, callee: MethodId) -> Verdict {
        let owner = self.types.method(callee).owner;
        if self.converts(constraint, owner) {
            return Ok(());
        }
        let name = self.spell(constraint);
        let owner = self.spell(owner);
        let help = if self.is_parameter(constraint) {
            format!("add `{owner}` to the constraints of `{name}`")
        } else {
            format!("call a method that `{name}` has, or name another type after `constrained.`")
        };
        Err(Fault::new(
            format!("`{name}` does not have the methods of `{owner}`"),
            help,
        ))
    }

    /// Only a class's own code may pass over the overrides of a virtual method, and only on `this`.
    /// `instead` is the instruction that would find the override.
    pub fn check_direct_use(
        &mut self,
        receiver: &StackValue,
        callee: MethodId,
        instead: &str,
    ) -> Verdict {
        let method = self.types.method(callee);
        let is_sealed = self
            .types
            .declaration(method.owner)
            .is_some_and(|class| class.is_sealed());
        // A method of a stand-in may be virtual where .NET's is not.
        let is_known = method.owner == TypeId::OBJECT || !self.types.is_stand_in(method.owner);
        if !method.declaration.is_virtual()
            || method.declaration.is_final()
            || is_sealed
            || !is_known
        {
            return Ok(());
        }
        let path = self.types.method_path(callee);
        let help = format!("use {instead}");
        if method.declaration.is_abstract() {
            return Err(Fault::new(
                format!("`{path}` is abstract, so it has no code"),
                help,
            ));
        }
        for &source in &receiver.sources {
            if matches!(source.ty, StackType::Of(_)) && !self.is_this(source) {
                let message = format!(
                    "it passes over any override of `{path}`, on an object other than `this`"
                );
                return Err(Fault::new(message, help));
            }
        }
        Ok(())
    }

    /// `newobj`
    pub fn check_new_object(&mut self, step: &Step, reference: &MethodRef) -> Verdict {
        if &*reference.name != ".ctor" {
            let message = format!("`{}` is not a constructor", reference.name);
            return Err(Fault::new(message, "name a `.ctor`, or use `call`"));
        }
        self.require_all(&step.operands, &step.demands)?;
        match (self.delegate_made_by(reference), &step.operands[..]) {
            (Some(delegate), [target, function]) => self.check_delegate(delegate, target, function),
            _ => Ok(()),
        }
    }

    /// `ldvirtftn`
    pub fn check_virtual_function(&mut self, step: &Step, reference: &MethodRef) -> Verdict {
        let object = &step.operands[0];
        match self.callee(reference) {
            Some(callee) => self.require_object_for(object, callee),
            None => self.require_value(object, TypeId::OBJECT),
        }
    }

    /// For an object that a method is looked up in or bound to. A value type's takes a box.
    pub fn require_object_for(&mut self, object: &StackValue, callee: MethodId) -> Verdict {
        let owner = self.types.method(callee).owner;
        if self.types.is_value_type(owner) != Ok(true) {
            return self.require_value(object, owner);
        }
        for &source in &object.sources {
            if ![StackType::Boxed(owner), StackType::Null, StackType::Unknown].contains(&source.ty)
            {
                let name = self.spell(owner);
                let help = format!("push the value, and box it with `box {name}`");
                return Err(self.mismatch(source, &format!("a boxed `{name}`"), help));
            }
        }
        Ok(())
    }

    /// `jmp` hands the method's own arguments on as they are, and its result back.
    pub fn check_jump(&mut self, reference: &MethodRef) -> Verdict {
        let Some(callee) = self.callee(reference) else {
            return Ok(());
        };
        let (Ok(own), Ok(target)) = (
            self.types.signature(self.code.method),
            self.types.signature(callee),
        ) else {
            return Ok(());
        };
        match self.first_difference(
            &own.arguments,
            own.returns,
            &target.arguments,
            target.returns,
        ) {
            None => Ok(()),
            Some(difference) => Err(Fault::new(
                format!("`{}` {difference}", self.types.method_path(callee)),
                "jump to a method with this one's signature, or convert the values and use `call`",
            )),
        }
    }

    pub fn callee(&mut self, reference: &MethodRef) -> Option<MethodId> {
        let is_of_array = matches!(&*reference.name, ".ctor" | "Get" | "Set" | "Address")
            && matches!(
                reference.owner,
                Some(TypeSig::Vector(_) | TypeSig::Array(..))
            );
        if is_of_array {
            return None;
        }
        self.types.resolve_method(reference, &self.code.scope).ok()
    }
}
