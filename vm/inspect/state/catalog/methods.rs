//! Methods, and the addresses by which a debugger's user knows them.

use super::types::{assembly_name, token_bits};
use crate::exec::Machine;
use crate::inspect::{Location, Symbols};
use crate::memory::Address;
use crate::metadata::{MetadataToken, Table};
use crate::runtime::Runtime;
use crate::types::{AssemblyId, MethodDefinition, TypeId};

/// A descriptor is this, plus its assembly's number in the upper half, plus its token. So it lies
/// outside the program's memory, and is the same in every `Vm` of a program.
const FIRST_DESCRIPTOR: u64 = 0x7d00_0000_0000;

/// A method as it is declared, which stands for all its instantiations.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MethodInfo {
    /// Its own name.
    pub name: String,
    /// As `Type::Method`.
    pub path: String,
    /// As in a .NET stack trace: `Type.Method(Int32 count)`.
    pub signature: String,
    /// Its class, as `Type.ToString` gives it.
    pub type_name: String,
    /// `None` for the core library, whose methods have no token, descriptor or location either.
    pub assembly: Option<String>,
    /// Its metadata token.
    pub token: Option<u32>,
    /// What stands for the address of CoreCLR's `MethodDesc`. There is no memory behind it.
    pub descriptor: Option<Address>,
    /// Where its declaration names it.
    pub location: Option<Location>,
    /// The bits of `MethodAttributes`.
    pub attributes: u32,
}

/// `None` once the program has as many method instances as it may.
pub(crate) fn method_info(machine: &mut Machine, method: MethodDefinition) -> Option<MethodInfo> {
    let open = machine.runtime.types.open_method(method).ok()?;
    let types = &machine.runtime.types;
    let declaration = types.declaration_of(method);
    let assembly = types.class_assembly(method.class);
    let mut info = MethodInfo {
        name: declaration.name.to_string(),
        path: types.definition_path(method),
        signature: types.method_in_trace(open),
        type_name: types.display(types.method(open).owner),
        assembly: assembly_name(types, assembly),
        token: None,
        descriptor: None,
        location: Symbols::of(machine).method_location(types, method),
        attributes: declaration.flags.bits(),
    };
    if let AssemblyId::Program(number) = assembly
        && let Some(token) = token_bits(declaration.token, Table::Method)
    {
        let offset = u64::from(number) << u32::BITS | u64::from(token);
        info.token = Some(token);
        info.descriptor = Some(Address(FIRST_DESCRIPTOR + offset));
    }
    Some(info)
}

/// The type's own, in the order declared.
pub(crate) fn methods_of(machine: &mut Machine, ty: TypeId) -> Vec<MethodInfo> {
    let types = &machine.runtime.types;
    let Some(class) = types.class_of(ty) else {
        return Vec::new();
    };
    types
        .method_definitions(class)
        .filter_map(|method| method_info(machine, method))
        .collect()
}

/// The method with this descriptor or function pointer.
pub(crate) fn method_at(runtime: &mut Runtime, address: Address) -> Option<MethodDefinition> {
    if let Some((_, function)) = runtime.function_at(address) {
        return Some(runtime.types.method_definition(function.method()));
    }
    let offset = address.0.checked_sub(FIRST_DESCRIPTOR)?;
    let assembly = AssemblyId::Program((offset >> u32::BITS) as u32);
    let types = &mut runtime.types;
    if !types.program_assemblies().any(|known| known == assembly) {
        return None;
    }
    let first_token = token_bits(MetadataToken::new(Table::Method, 0), Table::Method)?;
    let index = (offset as u32).checked_sub(first_token)?;
    types.method_of_token(assembly, MetadataToken::new(Table::Method, index as usize))
}
