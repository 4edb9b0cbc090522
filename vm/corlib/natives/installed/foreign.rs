//! What the marshaller needs to know of imports, and the stubs that it hands out.

use super::members::bind_stub;
use super::subject::{Subject, invalid_handle, parameter};
use crate::check::collected_delegate;
use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, ObjectArgument, Out, StringArgument, natives};
use crate::memory::Address;
use crate::runtime::{Function, SiteId};
use crate::types::{MethodId, NativeLibraryId, Problem, TypeId};

pub const NATIVES: &[Native] = natives! {
    "System.Runtime.InteropServices.Foreign" {
        ImportedLibrary => imported_library,
        ImportedName => imported_name,
        Marshalling => marshalling,
        Library => library,
        Substitute => substitute,
        BindMarshalling => bind_marshalling,
        Callback => callback,
        Missing => missing,
        CurrentSite => current_site,
        RequireKept => require_kept,
    }
};

/// `flags` are those of ECMA-335 II.23.1.8.
fn imported_library(
    call: &mut NativeCall,
    method: MethodId,
    flags: Out<i32>,
) -> Result<Option<String>, Trap> {
    let declaration = call
        .machine
        .runtime
        .types
        .method(method)
        .declaration
        .clone();
    let Some(import) = &declaration.import else {
        return Ok(None);
    };
    flags.set(call, import.flags.bits().cast_signed())?;
    Ok(import.module.as_ref().map(ToString::to_string))
}

fn imported_name(call: &mut NativeCall, method: MethodId) -> String {
    let declaration = &call.machine.runtime.types.method(method).declaration;
    declaration.imported_name().to_string()
}

fn marshalling(call: &mut NativeCall, subject: Subject) -> Option<String> {
    let Subject::Parameter(method, index) = subject else {
        return None;
    };
    let parameter = parameter(&call.machine.runtime.types, method, index);
    parameter.marshalling.as_ref().map(ToString::to_string)
}

fn library(call: &mut NativeCall, name: StringArgument) -> Result<i32, Trap> {
    let name = name.text(call)?;
    let found = call.machine.runtime.types.native_library(&name);
    Ok(found.map_or(0, |library| library.0 as i32))
}

fn substitute(
    call: &mut NativeCall,
    library: i32,
    function: StringArgument,
    index: i32,
) -> Result<Option<MethodId>, Trap> {
    let function = function.text(call)?;
    let types = &call.machine.runtime.types;
    let methods = types.substitutes_for(NativeLibraryId(library as u32), &function);
    Ok(methods.get(index as usize).copied())
}

fn bind_marshalling(
    call: &mut NativeCall,
    object: ObjectArgument,
    function: ObjectArgument,
    invoke: MethodId,
) -> Result<(), Trap> {
    bind_stub(call, object, function, Function::Marshalling(invoke))
}

fn callback(call: &mut NativeCall, invoke: MethodId, number: i32) -> Result<Address, Trap> {
    let runtime = &mut call.machine.runtime;
    if !runtime.types.is_delegate_invoke(invoke) {
        return Err(invalid_handle());
    }
    let function = runtime.function(Function::Callback(invoke, number as u32))?;
    Ok(function.pointer())
}

/// The number of the program's place, for `require_kept`.
fn current_site(call: &mut NativeCall) -> i32 {
    let site = call.machine.tell_checker(|_, _, site| site);
    SiteId::encode(site.flatten()).cast_signed()
}

/// For a call through the pointer of the delegate that a weak handle has, or has had. Gives the
/// work that it took.
fn require_kept(
    call: &mut NativeCall,
    handle: Address,
    ty: TypeId,
    site: i32,
) -> Result<i32, Trap> {
    let machine = &*call.machine;
    let callee = Address(machine.runtime.memory.read(handle)?);
    let mut work = 0;
    machine.ask_checker(|checker, runtime| {
        let is_kept;
        (is_kept, work) = machine.reaches_any(&[callee]);
        (!is_kept).then(|| {
            collected_delegate(
                checker,
                runtime,
                ty,
                callee,
                SiteId::decode(site.cast_unsigned()),
            )
        })
    })?;
    Ok(work.try_into().unwrap_or(i32::MAX))
}

/// Ends the program. With no function, it is the library itself that was asked for.
fn missing(
    call: &mut NativeCall,
    library: StringArgument,
    function: StringArgument,
) -> Result<(), Trap> {
    let library = library.text(call)?;
    let mut what = format!("the native library `{library}`");
    if !function.address(call).is_null() {
        what = format!("`{}` of {what}", function.text(call)?);
    }
    let help = format!(
        "no native code is ever loaded: with `--native {library}=Type`, that class's static methods stand in for it"
    );
    Err(Problem::unsupported(format!("{what} is not supported"))
        .with_help(Some(help))
        .into())
}
