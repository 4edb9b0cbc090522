//! Writes the body that the runtime gives to an `extern` method with `UnsafeAccessorAttribute`.
//!
//! The first parameter's type is the class whose member is reached, except for a constructor,
//! whose class is the return type.

use super::attributes::{AccessorKind, KnownAttribute, UnsafeAccessor};
use super::body::Body;
use super::methods::{Implementation, MethodDecl};
use super::opcodes::Opcode;
use super::operations::Operation;
use super::signatures::{FieldRef, MethodRef, Name, Primitive, Signature, TypeSig};

impl MethodDecl {
    /// Implements a method that has no code of its own if it is an unsafe accessor, and says
    /// whether it is one.
    ///
    /// One that cannot be written is left to the runtime, which reports it when it is called.
    pub fn implement_as_accessor(&mut self) -> bool {
        let Some(accessor) = accessor_of(self) else {
            return false;
        };
        self.implementation = match body(self, accessor) {
            Some(body) => body.into(),
            None => Implementation::Runtime,
        };
        self.is_unsafe_accessor = true;
        true
    }
}

fn accessor_of(method: &MethodDecl) -> Option<&UnsafeAccessor> {
    method
        .attributes
        .known()
        .iter()
        .find_map(|known| match known {
            KnownAttribute::UnsafeAccessor(accessor) => Some(accessor),
            _ => None,
        })
}

/// `None` if the signature does not suit the kind of accessor.
fn body(declared: &MethodDecl, accessor: &UnsafeAccessor) -> Option<Body> {
    let method = with_real_types(declared)?;
    let kind = accessor.kind?;
    let name = accessor.name.as_ref().unwrap_or(&method.name);
    let access = access(&method, kind, name)?;

    // For a static member, the first argument is there only for its type.
    let is_static = matches!(kind, AccessorKind::StaticMethod | AccessorKind::StaticField);
    let mut code = Vec::new();
    let parameters = (0..).zip(&method.signature.parameters);
    for (number, ty) in parameters.skip(is_static.into()) {
        code.push((Opcode::LDARG, Operation::LoadArgument(number)));
        if *ty != declared.signature.parameters[number as usize] && referent(ty).is_none() {
            code.push((Opcode::CASTCLASS, Operation::CastClass(ty.clone())));
        }
    }
    code.extend([access, (Opcode::RET, Operation::Return)]);
    Some(Body::made_up(code))
}

/// The accessor with the types that attributes name in place of the `object`s that stand for them.
fn with_real_types(declared: &MethodDecl) -> Option<MethodDecl> {
    let mut method = MethodDecl::new(declared.name.clone(), declared.signature.clone());
    method.type_parameters = declared.type_parameters.clone();
    let signature = &mut method.signature;
    let types = signature.parameters.iter_mut().zip(&declared.parameters);
    for (ty, parameter) in types.chain([(&mut signature.returns, &declared.result)]) {
        for known in parameter.attributes.known() {
            if let KnownAttribute::UnsafeAccessorType(real) = known {
                *ty = real.clone()?;
            }
        }
    }
    Some(method)
}

/// The one instruction that reaches the member.
fn access(method: &MethodDecl, kind: AccessorKind, name: &Name) -> Option<(Opcode, Operation)> {
    Some(match kind {
        AccessorKind::Constructor => (Opcode::NEWOBJ, Operation::NewObject(constructor(method))),
        AccessorKind::Method => {
            let mut target = static_method(method, name)?;
            target.signature.has_this = true;
            let is_on_struct = referent(&method.signature.parameters[0]).is_some();
            if is_on_struct {
                (Opcode::CALL, Operation::Call(target))
            } else {
                (Opcode::CALLVIRT, Operation::CallVirtual(target))
            }
        }
        AccessorKind::StaticMethod => (Opcode::CALL, Operation::Call(static_method(method, name)?)),
        AccessorKind::Field => (
            Opcode::LDFLDA,
            Operation::LoadFieldAddress(field(method, name)?),
        ),
        AccessorKind::StaticField => {
            let field = field(method, name)?;
            (Opcode::LDSFLDA, Operation::LoadStaticFieldAddress(field))
        }
    })
}

fn constructor(accessor: &MethodDecl) -> Box<MethodRef> {
    let signature = Signature {
        has_this: true,
        returns: TypeSig::Primitive(Primitive::Void),
        ..accessor.signature.clone()
    };
    Box::new(MethodRef {
        owner: Some(accessor.signature.returns.clone()),
        name: ".ctor".into(),
        signature,
        arity: 0,
        type_arguments: Vec::new(),
    })
}

/// The method that has the accessor's signature without the first parameter.
fn static_method(accessor: &MethodDecl, name: &Name) -> Option<Box<MethodRef>> {
    let owner = owner(accessor)?;
    let mut signature = accessor.signature.clone();
    signature.has_this = false;
    signature.parameters.remove(0);
    let arity = accessor.type_parameters.len() as u32;
    Some(Box::new(MethodRef {
        owner: Some(owner),
        name: name.clone(),
        signature,
        arity,
        type_arguments: (0..arity).map(TypeSig::MethodParameter).collect(),
    }))
}

fn field(accessor: &MethodDecl, name: &Name) -> Option<Box<FieldRef>> {
    Some(Box::new(FieldRef {
        owner: Some(owner(accessor)?),
        name: name.clone(),
        ty: referent(&accessor.signature.returns)?.clone(),
    }))
}

fn owner(accessor: &MethodDecl) -> Option<TypeSig> {
    let first = accessor.signature.parameters.first()?;
    Some(referent(first).unwrap_or(first).clone())
}

/// What a managed pointer points to.
fn referent(ty: &TypeSig) -> Option<&TypeSig> {
    match ty {
        TypeSig::ByRef(target) => Some(target),
        TypeSig::Modified(inner, _) => referent(inner),
        _ => None,
    }
}
