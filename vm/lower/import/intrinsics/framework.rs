//! What the installed .NET leaves to its compiler: questions about types, whose answers
//! rule out most of a generic method, and methods whose bodies only call themselves.

use crate::lower::import::state::{Imported, Importer, Value};
use crate::metadata::{Body, Operation, TypeSig};
use crate::types::{AssemblyId, ExceptionKind, KnownType, MethodId, Problem, Scalar, TypeId};
use crate::vectors::Family;

const INSTRUCTION_SETS: [&str; 3] = [
    "System.Runtime.Intrinsics.X86",
    "System.Runtime.Intrinsics.Arm",
    "System.Runtime.Intrinsics.Wasm",
];

impl Importer<'_> {
    /// Fails for a call by which a method of the library stands for code of .NET's compiler.
    pub fn require_no_placeholder(&self, callee: MethodId) -> Imported {
        let types = &self.runtime.types;
        let is_instruction = || self.vector_family(callee) == Some(Family::X86);
        if callee != self.method.id || !types.may_be_native(callee) || is_instruction() {
            return Ok(());
        }
        let method = types.method(callee);
        if types
            .namespace(method.owner)
            .is_some_and(|it| INSTRUCTION_SETS.contains(&it))
        {
            let message = "Operation is not supported on this platform.";
            return Err(Problem::throws(
                ExceptionKind::PlatformNotSupported,
                message,
            ));
        }
        if method.declaration.is_jit_intrinsic() {
            let name = types.method_path(callee);
            return Err(Problem::unsupported(format!(
                "`{name}` is an intrinsic that cilvm lacks"
            )));
        }
        Ok(())
    }

    /// Pushes the answer if the instructions after `typeof(ty)` only ask about that type. The
    /// cursor is at the call that gives the `Type`.
    pub fn try_answer_for_type(&mut self, body: &Body, ty: TypeId) -> Imported<bool> {
        let types = &self.runtime.types;
        if !types.library().is_installed() || types.is_open(ty) {
            return Ok(false);
        }
        let Some((answer, length)) = self.type_question(body, ty)? else {
            return Ok(false);
        };
        self.method.skip(length);
        self.push(Value::constant(answer.into(), Scalar::U1))?;
        Ok(true)
    }

    /// The answer, and how many instructions the question takes.
    fn type_question(&mut self, body: &Body, ty: TypeId) -> Imported<Option<(bool, u32)>> {
        if let Some(Operation::LoadTypeToken(other)) = self.peek(body, 1) {
            let (Some("GetTypeFromHandle"), Some(test @ ("op_Equality" | "op_Inequality"))) = (
                self.member_of_type_at(body, 2),
                self.member_of_type_at(body, 3),
            ) else {
                return Ok(None);
            };
            let other = self
                .runtime
                .types
                .load_type_token(other, &self.method.generics)?;
            return Ok(Some(((ty == other) == (test == "op_Equality"), 3)));
        }
        let member = self.member_of_type_at(body, 1);
        let types = &mut self.runtime.types;
        let answer = match member {
            Some("get_IsValueType") => types.is_value_type(ty)?,
            Some("get_IsEnum") if !types.is_generic_definition(ty) => types.underlying(ty)? != ty,
            Some("get_IsPrimitive") => ty.is_reflected_primitive(),
            _ => return Ok(None),
        };
        Ok(Some((answer, 1)))
    }

    /// The name of the method of `Type` that the instruction at `distance` calls.
    fn member_of_type_at<'b>(&self, body: &'b Body, distance: u32) -> Option<&'b str> {
        let (Operation::Call(method) | Operation::CallVirtual(method)) =
            self.peek(body, distance)?
        else {
            return None;
        };
        let Some(TypeSig::Named(class)) = &method.owner else {
            return None;
        };
        let home = || {
            self.runtime
                .types
                .module_named_by(class, self.method.generics.assembly)
        };
        let is_of_type =
            &*class.top == KnownType::Type.name() && home() == Some(AssemblyId::Library);
        is_of_type.then_some(&method.name)
    }
}
