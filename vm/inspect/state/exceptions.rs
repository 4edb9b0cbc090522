//! Reads an exception's fields. It runs none of the program's code, which could change the heap.

use super::fields::fields_of;
use super::objects::{is_object, type_at};
use super::reference::Reference;
use super::value::{Field, Value};
use super::view::HeapView;
use crate::exec::{HeapObserver, Machine};
use crate::heap::Strength;
use crate::inspect::StackFrame;
use crate::memory::Address;
use crate::types::KnownField;

/// What an object of `System.Exception`, or of a class derived from it, holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExceptionInfo {
    /// What its constructor was given. An override of `Message` may say something else.
    pub message: Option<String>,
    /// The reference of its `InnerException`.
    pub inner: Option<Address>,
    /// Its `HResult`.
    pub code: i32,
    /// The text of the trace that it had before `ExceptionDispatchInfo` threw it again.
    pub earlier_trace: Option<String>,
    /// From its latest throw to its handler. Empty until the search for that handler has ended.
    pub trace: Vec<StackFrame>,
}

/// `None` if the object is no exception.
pub(crate) fn exception_at(machine: &mut Machine, object: Address) -> Option<ExceptionInfo> {
    let ty = type_at(machine, object)?;
    if !machine.runtime.types.is_exception(ty) {
        return None;
    }
    let fields = fields_of(machine, object)?;
    let heap = HeapView(machine);
    let string_in = |name: &str| {
        let string = base_field(&fields, name)?
            .address()
            .filter(|address| !address.is_null())?;
        let text = heap.is_whole(string).then(|| heap.string(string));
        Some(text.flatten().unwrap_or("<corrupt>".to_owned()))
    };
    let number_in = |name: &str| Some(base_field(&fields, name)?.integer()? as i32);

    let mut trace = Vec::new();
    for site in machine.trace_sites(number_in(KnownField::ExceptionTrace.name())?) {
        if machine.is_shown(site) {
            trace.push(StackFrame::at(machine, site));
        }
    }
    let inner = base_field(&fields, "_innerException")?.address();
    Some(ExceptionInfo {
        message: string_in("_message"),
        inner: inner.filter(|&inner| is_object(machine, inner)),
        // The embedded library's names come first, and then those of the installed .NET.
        code: number_in("<HResult>k__BackingField").or_else(|| number_in("_HResult"))?,
        earlier_trace: string_in("_earlierTrace").or_else(|| string_in("_remoteStackTraceString")),
        trace,
    })
}

/// A derived class may have a field of the same name, which comes later.
fn base_field<'a>(fields: &'a [Field], name: &str) -> Option<&'a Value> {
    let field = fields.iter().find(|field| field.name == name)?;
    Some(&field.value)
}

/// The reference follows its object by itself. This is an observer so that the machine keeps it.
#[derive(Default)]
struct LastThrown(Option<Reference>);

impl HeapObserver<Machine> for LastThrown {}

pub(crate) fn note_throw(machine: &mut Machine, thrown: Address) {
    let reference = Reference::to_object(&machine.runtime.heap, thrown, Strength::Follows);
    *machine.observers.get_or_default() = LastThrown(Some(reference));
}

/// `None` once it has been collected.
pub(crate) fn last_thrown(machine: &Machine) -> Option<Address> {
    let LastThrown(reference) = machine.observers.get()?;
    reference.as_ref()?.address()
}
