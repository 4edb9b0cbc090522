//! Tells which calls are of vector operations, and what shapes they take and give.

use smallvec::SmallVec;

use super::processor::{INTRINSICS, NUMERICS_VECTOR, X86, supports};
use crate::lower::bytecode::immediates;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Action, Operand};
use crate::types::{MethodId, Problem, Storage, TypeId, TypeKind};
use crate::vectors::{Family, Shape, find_kernel};

/// What a parameter or a result is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Value(Shape),
    /// A pointer or a reference to such a value.
    Pointer(Option<Shape>),
    Other,
}

pub(super) struct VectorCall<'a> {
    pub method: MethodId,
    pub name: &'a str,
    pub arguments: &'a [Value],
    pub parameters: &'a [Form],
    pub returns: TypeId,
    pub result: Form,
}

impl Importer<'_> {
    /// Which operations the method may be among, on this processor.
    pub fn vector_family(&self, method: MethodId) -> Option<Family> {
        let types = &self.runtime.types;
        if !types.may_be_native(method) || types.cpu.width() == 0 {
            return None;
        }
        let method = types.method(method);
        let class = types.outermost_name(method.owner)?;
        if class.starts_with(X86) {
            let own_name = &*types.declaration(method.owner)?.name;
            let nested = (own_name != class).then_some(own_name);
            let is_instruction = !method.declaration.signature.has_this
                && &*method.declaration.name != "get_IsSupported";
            return (is_instruction && supports(types.cpu, class, nested)).then_some(Family::X86);
        }
        let is_of_vector = class.starts_with(INTRINSICS) || class.starts_with(NUMERICS_VECTOR);
        (is_of_vector && !method.declaration.signature.has_this).then_some(Family::Portable)
    }

    /// Returns whether the call has been carried out, and any result pushed.
    pub fn try_vector_call(&mut self, method: MethodId, arguments: &[Value]) -> Imported<bool> {
        let Some(family) = self.vector_family(method) else {
            return Ok(false);
        };
        let signature = self.runtime.types.signature(method)?;
        let name = self.declaration(method).name.clone();
        let parameters = signature.arguments.iter();
        let parameters: SmallVec<[Form; 5]> = parameters.map(|&ty| self.form_of(ty)).collect();
        let call = VectorCall {
            method,
            name: &name,
            arguments,
            parameters: &parameters,
            returns: signature.returns,
            result: self.form_of(signature.returns),
        };
        if family == Family::Portable {
            return self.try_portable(&call);
        }
        if !self.try_x86(&call)? {
            let name = self.runtime.types.method_path(method);
            return Err(Problem::unsupported(format!(
                "`{name}` is an intrinsic that cilvm lacks"
            )));
        }
        Ok(true)
    }

    /// Makes the operation the whole of its own method, so that a delegate gets what a call does.
    pub fn try_vector_body(&mut self) -> Imported<bool> {
        if self.vector_family(self.method.id).is_none() {
            return Ok(false);
        }
        let arguments = self.read_all_arguments()?;
        let is_carried_out = self.try_vector_call(self.method.id, &arguments)?;
        if is_carried_out {
            self.return_if_reached()?;
        }
        Ok(is_carried_out)
    }

    pub(super) fn form_of(&mut self, ty: TypeId) -> Form {
        let types = &mut self.runtime.types;
        match *types.kind(ty) {
            TypeKind::Pointer(target) | TypeKind::ByRef(target) => {
                Form::Pointer(types.shape_of(target))
            }
            _ => types.shape_of(ty).map_or(Form::Other, Form::Value),
        }
    }

    /// The result of the table's operation of this name, if it has one for these operands.
    pub(super) fn apply_kernel(
        &mut self,
        (family, name): (Family, &str),
        operands: &[(Form, Value)],
        returns: TypeId,
    ) -> Imported<Option<Value>> {
        let forms = [self.form_of(returns)]
            .into_iter()
            .chain(operands.iter().map(|&(form, _)| form));
        let shapes: Option<SmallVec<[Shape; 4]>> = forms.map(Form::shape).collect();
        let Some(kernel) = shapes.and_then(|shapes| find_kernel(family, name, &shapes)) else {
            return Ok(None);
        };
        let mut inputs = SmallVec::<[Operand; 3]>::new();
        for &(_, value) in operands {
            inputs.push(match value.storage {
                Storage::Struct(_) => self.variable_of(value)?.into(),
                Storage::Scalar(_) => value.operand,
            });
        }
        // A constant would be made again for each operand that is not read.
        let filler = inputs.iter().copied().find(|input| input.var().is_some());
        inputs.resize(3, filler.unwrap_or(inputs[0]));
        let storage = self.storage(returns)?;
        let result = self.define(storage, Action::op(immediates::Lanes { kernel }, &inputs))?;
        Ok(Some(result.typed(returns)))
    }

    /// Pushes the result of the operation that has the call's own name and operands.
    pub(super) fn try_kernel(&mut self, family: Family, call: &VectorCall) -> Imported<bool> {
        let result = self.apply_kernel((family, call.name), &call.operands(), call.returns)?;
        self.push_any(result)
    }

    pub(super) fn push_any(&mut self, result: Option<Value>) -> Imported<bool> {
        result.map_or(Ok(()), |result| self.push(result))?;
        Ok(result.is_some())
    }
}

impl VectorCall<'_> {
    pub fn operands(&self) -> SmallVec<[(Form, Value); 3]> {
        self.parameters
            .iter()
            .copied()
            .zip(self.arguments.iter().copied())
            .collect()
    }
}

impl Form {
    pub fn shape(self) -> Option<Shape> {
        match self {
            Self::Value(shape) => Some(shape),
            Self::Pointer(_) | Self::Other => None,
        }
    }

    pub fn vector(self) -> Option<Shape> {
        self.shape().filter(|shape| shape.width > 0)
    }
}
