//! Finding, describing and invoking methods. A method crosses to and from C# as an `nint`: its
//! function pointer.

use bitflags::bitflags;

use crate::exec::Trap;
use crate::exec::native::{
    Argument, Native, NativeCall, NativeType, Nullable, ObjectArgument, Returned, StringArgument,
    natives, shared_flags,
};
use crate::memory::Address;
use crate::metadata::Access;
use crate::runtime::{Function, FunctionId};
use crate::types::{ExceptionKind, MethodId, TypeId};

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        FindMethod => find_method,
        MethodName => method_name,
        MethodOwner => method_owner,
        TraitsOfMethod => method_traits,
        ParameterType => parameter_type,
        Invoker => invoker,
        BindInvocationList => bind_invocation_list,
    }
};

impl Argument for MethodId {
    const TYPE: NativeType = NativeType::NativeInt;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        let pointer = Address::read(call, slot)?;
        match call.machine.runtime.function_at(pointer) {
            Some((_, function)) => Ok(function.method()),
            None => Err(Trap::throw(
                ExceptionKind::Argument,
                "The handle is invalid.",
            )),
        }
    }
}

impl Returned for MethodId {
    const TYPE: NativeType = NativeType::NativeInt;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        call.machine
            .runtime
            .function(Function::Method(self))?
            .give(call)
    }
}

impl Nullable for MethodId {}

impl Returned for FunctionId {
    const TYPE: NativeType = NativeType::FunctionPointer;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        self.pointer().give(call)
    }
}

fn find_method(
    call: &mut NativeCall,
    ty: TypeId,
    name: StringArgument,
    index: i32,
) -> Result<Option<MethodId>, Trap> {
    let name = name.text(call)?;
    let overloads = call.machine.runtime.types.methods_named(ty, &name, &[]);
    Ok(overloads.get(index as usize).copied())
}

fn method_name(call: &mut NativeCall, method: MethodId) -> String {
    let types = &call.machine.runtime.types;
    types.method(method).declaration.name.to_string()
}

fn method_owner(call: &mut NativeCall, method: MethodId) -> TypeId {
    call.machine.runtime.types.method(method).owner
}

bitflags! {
    #[derive(Clone, Copy)]
    struct MethodTraits: i32 {
        const STATIC = 1 << 0;
        const PUBLIC = 1 << 1;
        const VIRTUAL = 1 << 2;
    }
}

shared_flags!(MethodTraits as "System.MethodTraits");

fn method_traits(call: &mut NativeCall, method: MethodId) -> MethodTraits {
    let declaration = &call.machine.runtime.types.method(method).declaration;
    let mut traits = MethodTraits::empty();
    traits.set(MethodTraits::STATIC, !declaration.signature.has_this);
    traits.set(MethodTraits::PUBLIC, declaration.access() == Access::Public);
    traits.set(MethodTraits::VIRTUAL, declaration.is_virtual());
    traits
}

/// A negative index stands for the result. `this` is not counted.
fn parameter_type(
    call: &mut NativeCall,
    method: MethodId,
    index: i32,
) -> Result<Option<TypeId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let signature = types.signature(method)?;
    let Ok(index) = usize::try_from(index) else {
        return Ok(Some(signature.returns));
    };
    let has_this = types.method(method).declaration.signature.has_this;
    Ok(signature
        .arguments
        .get(usize::from(has_this) + index)
        .copied())
}

fn invoker(call: &mut NativeCall, method: MethodId) -> Result<FunctionId, Trap> {
    Ok(call.machine.runtime.function(Function::Invoker(method))?)
}

fn bind_invocation_list(call: &mut NativeCall, multicast: ObjectArgument) -> Result<(), Trap> {
    let multicast = multicast.address(call);
    let ty = call.machine.type_of(multicast)?;
    let runtime = &mut call.machine.runtime;
    let invoke = match runtime.types.methods_named(ty, "Invoke", &[]).first() {
        Some(&invoke) if runtime.types.is_delegate_invoke(invoke) => invoke,
        _ => return Err(Trap::exception(ExceptionKind::InvalidCast)),
    };
    let entry = runtime.function(Function::Multicast(invoke))?;
    call.machine.aim_delegate(multicast, multicast, entry, true)
}
