//! The collector's roots, each with the name that the program knows it by.

use std::fmt;

use super::objects::{is_object, object_containing};
use super::variables::{name_of, static_name};
use crate::exec::{Frame, Machine};
use crate::heap::{self, HandleKind, RootKind};
use crate::inspect::StackFrame;
use crate::memory::{Address, Extent};
use crate::runtime::CodeSite;

/// Something outside the heap that keeps an object alive.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Root {
    /// What it is.
    pub holder: Holder,
    /// The object's reference, even if the root points inside it.
    pub object: Address,
    /// Whether it also keeps the object still.
    pub pins: bool,
}

/// The sorts of [`Root`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Holder {
    /// A local or an argument.
    Local {
        /// As [`Variable::name`](super::Variable::name).
        name: String,
        /// Its method, and where that is now.
        frame: StackFrame,
    },
    /// A value on a method's evaluation stack.
    Temporary(StackFrame),
    /// The static field `Type::name`.
    Static(String),
    /// A GC handle.
    Handle(HandleInfo),
    /// The object's finalizer is waiting to run.
    FinalizerQueue,
    /// A value that `Vm::call` returned, and that Rust still has.
    Host,
}

/// A GC handle that has not been freed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HandleInfo {
    /// What `GCHandle.ToIntPtr` gives.
    pub value: Address,
    /// What it does for its object.
    pub kind: HandleKind,
    /// Its object, or null.
    pub target: Address,
}

impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Local { name, frame } => write!(f, "local `{name}` of {frame}"),
            Self::Temporary(frame) => write!(f, "the evaluation stack of {frame}"),
            Self::Static(name) => write!(f, "static `{name}`"),
            Self::Handle(handle) => write!(f, "{:?} handle {}", handle.kind, handle.value),
            Self::FinalizerQueue => f.write_str("the finalizer queue"),
            Self::Host => f.write_str("a value held in Rust"),
        }
    }
}

pub(super) fn handles(machine: &Machine) -> impl Iterator<Item = HandleInfo> {
    machine
        .runtime
        .heap
        .handles
        .iter()
        .map(|handle| HandleInfo {
            value: handle.value(),
            kind: handle.kind,
            target: machine.runtime.memory.pointer(handle.slot),
        })
}

/// The locals and handles that hold `object` still.
pub(crate) fn pins_of(machine: &Machine, object: Address) -> Vec<Root> {
    roots(machine, true, |found| found == object)
}

/// Those whose object `is_wanted`: of the frames from the innermost, then statics, handles,
/// finalizers and the host.
pub(crate) fn roots(
    machine: &Machine,
    only_pins: bool,
    is_wanted: impl Fn(Address) -> bool,
) -> Vec<Root> {
    let runtime = &machine.runtime;
    let mut found = Vec::new();
    let mut add = |pointer: Address, kind: RootKind, pins: bool, holder: &dyn Fn() -> Holder| {
        let object = match kind {
            _ if only_pins && !pins => None,
            RootKind::Interior => object_containing(machine, pointer),
            RootKind::Reference => is_object(machine, pointer).then_some(pointer),
        };
        found.extend(
            object
                .filter(|&object| is_wanted(object))
                .map(|object| Root {
                    holder: holder(),
                    object,
                    pins,
                }),
        );
    };
    for frame in machine.frames() {
        for root in frame.roots() {
            add(
                runtime.memory.pointer(root.slot),
                root.kind,
                root.pins,
                &|| frame_holder(machine, &frame, root),
            );
        }
    }
    for root in &runtime.statics.roots {
        add(runtime.memory.pointer(root.slot), root.kind, false, &|| {
            let field = runtime
                .statics
                .fields
                .iter()
                .find(|(_, extent)| extent.contains(root.slot));
            Holder::Static(
                field
                    .map(|(&field, _)| static_name(&runtime.types, field))
                    .unwrap_or_default(),
            )
        });
    }
    let is_strong = |handle: &HandleInfo| {
        !matches!(
            handle.kind,
            HandleKind::Weak | HandleKind::WeakTrackResurrection | HandleKind::Dependent
        )
    };
    for handle in handles(machine).filter(is_strong) {
        add(
            handle.target,
            RootKind::Reference,
            handle.kind == HandleKind::Pinned,
            &|| Holder::Handle(handle),
        );
    }
    for object in runtime.heap.finalization.queued() {
        add(object, RootKind::Reference, false, &|| {
            Holder::FinalizerQueue
        });
    }
    for object in runtime.heap.held.roots(heap::OLDEST) {
        add(object, RootKind::Reference, false, &|| Holder::Host);
    }
    found
}

fn frame_holder(machine: &Machine, frame: &Frame, root: heap::Root) -> Holder {
    let mut scopes = std::iter::successors(Some(frame.point.site), |site| {
        frame.info.scopes[site.scope as usize].caller
    });
    let place = |site: crate::lower::Site| {
        let method = frame.info.scopes[site.scope as usize].method;
        StackFrame::at(
            machine,
            CodeSite {
                method,
                offset: site.offset,
            },
        )
    };
    let named = scopes.find_map(|site| {
        let mut variables = frame
            .info
            .variables
            .iter()
            .filter(|variable| variable.scope == site.scope);
        let variable = variables.find(|variable| {
            variable.offset.is_some_and(|at| {
                Extent::sized(frame.fp + at.into(), variable.size.into()).contains(root.slot)
            })
        })?;
        Some(Holder::Local {
            name: name_of(variable),
            frame: place(site),
        })
    });
    named.unwrap_or_else(|| Holder::Temporary(place(frame.point.site)))
}
