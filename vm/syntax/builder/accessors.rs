//! Writes the body that the runtime gives to an `extern` method with `UnsafeAccessorAttribute`.

use crate::metadata::{
    Body, FieldRef, IlOffset, Instruction, MethodDecl, MethodRef, Operation, Primitive, Signature,
    TypeSig,
};
use crate::syntax::grammar::Accessor;

/// `None` if the signature does not suit the kind of accessor.
pub fn body(method: &MethodDecl, accessor: &Accessor) -> Option<Body> {
    let Signature {
        returns,
        parameters,
        ..
    } = &method.signature;
    let name = accessor.name.as_ref().unwrap_or(&method.name);
    let first = parameters.first();
    let owner = first.map(|ty| referent(ty).unwrap_or(ty).clone());
    let arity = method.type_parameters.len() as u32;
    let target = |has_this| {
        let signature = Signature {
            has_this,
            parameters: parameters.get(1..)?.to_vec(),
            ..method.signature.clone()
        };
        let type_arguments = (0..arity).map(TypeSig::MethodParameter).collect();
        let owner = Some(owner.clone()?);
        let name = name.clone();
        Some(Box::new(MethodRef {
            owner,
            name,
            signature,
            arity,
            type_arguments,
        }))
    };
    let field = || {
        Some(Box::new(FieldRef {
            owner: Some(owner.clone()?),
            name: name.clone(),
            ty: referent(returns)?.clone(),
        }))
    };

    // In the order of `UnsafeAccessorKind`. For a static member, the first argument is there only
    // for its type.
    let (skipped, access) = match accessor.kind {
        0 => (0, Operation::NewObject(Box::new(constructor(method)))),
        1 if referent(first?).is_some() => (0, Operation::Call(target(true)?)),
        1 => (0, Operation::CallVirtual(target(true)?)),
        2 => (1, Operation::Call(target(false)?)),
        3 => (0, Operation::LoadFieldAddress(field()?)),
        4 => (1, Operation::LoadStaticFieldAddress(field()?)),
        _ => return None,
    };
    let operations = (skipped..parameters.len() as u32)
        .map(Operation::LoadArgument)
        .chain([access, Operation::Return]);
    let instructions = (0..)
        .zip(operations)
        .map(|(offset, operation)| Instruction {
            operation,
            opcode: crate::metadata::Opcode(0),
            offset: IlOffset(offset),
            span: method.span,
        })
        .collect();
    Some(Body {
        instructions,
        ..Body::default()
    })
}

fn constructor(method: &MethodDecl) -> MethodRef {
    let returns = TypeSig::Primitive(Primitive::Void);
    let owner = Some(method.signature.returns.clone());
    let signature = Signature {
        has_this: true,
        returns,
        ..method.signature.clone()
    };
    MethodRef {
        owner,
        name: ".ctor".into(),
        signature,
        arity: 0,
        type_arguments: Vec::new(),
    }
}

fn referent(ty: &TypeSig) -> Option<&TypeSig> {
    match ty {
        TypeSig::ByRef(target) => Some(target),
        TypeSig::Modified(inner, _) => referent(inner),
        _ => None,
    }
}
