//! A type crosses to and from C# as an `nint`: the address of its method table.

use crate::exec::Trap;
use crate::exec::native::{Argument, NativeCall, NativeType, Nullable, Returned};
use crate::memory::Address;
use crate::types::{ExceptionKind, TypeId};

/// An address that has been found to be a method table's.
#[derive(Clone, Copy)]
pub struct MethodTable(pub Address);

impl Argument for MethodTable {
    const TYPE: NativeType = NativeType::NativeInt;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        TypeId::read(call, slot)?;
        Address::read(call, slot).map(Self)
    }
}

impl Argument for TypeId {
    const TYPE: NativeType = NativeType::NativeInt;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        let table = Address::read(call, slot)?;
        call.machine.runtime.type_of_table(table).ok_or_else(|| {
            let message = format!("{table} is not a type's handle.");
            Trap::throw(ExceptionKind::Argument, message)
        })
    }
}

impl Returned for TypeId {
    const TYPE: NativeType = NativeType::NativeInt;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        call.machine.runtime.method_table(self)?.give(call)
    }
}

impl Nullable for TypeId {}
