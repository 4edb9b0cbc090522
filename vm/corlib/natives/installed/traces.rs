//! The frames of stack traces, and who is calling.

use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, Out, Span, natives};
use crate::metadata::IlOffset;
use crate::runtime::Function;
use crate::types::{AssemblyId, MethodId};

pub const NATIVES: &[Native] = natives! {
    "System.Diagnostics.Frames" {
        Read => read,
        Source => source,
        Caller => caller,
    }
};

/// Gives how many numbers the trace takes, and writes them if they fit: for each frame that is
/// shown, innermost first, its method and then its IL offset.
fn read(call: &mut NativeCall, trace: i32, destination: Span<i64>) -> Result<i32, Trap> {
    let mut numbers = Vec::new();
    for site in call.machine.trace_sites(trace) {
        if call.machine.is_shown(site) {
            let function = call
                .machine
                .runtime
                .function(Function::Method(site.method))?;
            numbers.push(function.pointer().0 as i64);
            numbers.push(site.offset.unwrap_or_default().0.into());
        }
    }
    destination.write_if_fits(call, &numbers)?;
    Ok(numbers.len() as i32)
}

/// Gives the name of the source file, if there is a PDB.
fn source(
    call: &mut NativeCall,
    method: MethodId,
    offset: i32,
    line: Out<i32>,
    column: Out<i32>,
) -> Result<Option<String>, Trap> {
    let types = &call.machine.runtime.types;
    let info = types.debug_info_of(types.method_definition(method));
    let source = info
        .as_ref()
        .and_then(|it| it.source_before(IlOffset(offset as u32)));
    line.set(call, source.map_or(0, |it| it.line as i32))?;
    column.set(call, source.map_or(0, |it| it.column as i32))?;
    Ok(source.map(|it| it.document.name.to_string()))
}

/// The innermost running method that is outside the core library, after `skipped` such.
fn caller(call: &mut NativeCall, skipped: i32) -> Option<MethodId> {
    let types = &call.machine.runtime.types;
    let methods = call.machine.call_sites().map(|site| site.method);
    let mut outside =
        methods.filter(|&it| types.assembly_of(types.method(it).owner) != AssemblyId::Library);
    outside.nth(skipped as usize)
}
