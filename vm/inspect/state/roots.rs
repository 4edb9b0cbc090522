//! The collector's roots, each with the name that the program knows it by.

use std::fmt;

use super::objects::{is_object, object_containing};
use super::variables::{static_name, variable_name};
use super::view::HeapView;
use crate::exec::{Frame, Machine};
use crate::heap::{self, HandleKind, RootKind};
use crate::inspect::{Location, LocationKind, StackFrame};
use crate::lower::InlineSite;
use crate::memory::Address;
use crate::runtime::{ThreadId, ThreadName};
use crate::types::TypeId;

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
    /// For a root in a frame, or in a thread's own copy of a static field, that thread.
    pub thread: Option<ThreadName>,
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
    /// For a dependent handle, the object that keeps the target alive, or null.
    pub key: Option<Address>,
}

/// A [`Root`] in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StackRoot {
    /// Where on the stack the reference or the managed pointer lies.
    pub slot: Address,
    /// Its object, and the variable that it is.
    pub root: Root,
}

impl Holder {
    /// Whether it is a local that its method's source does not have. One that pins is the work of
    /// `fixed`.
    pub(crate) fn is_compilers_local(&self) -> bool {
        let Self::Local { name, frame } = self else {
            return false;
        };
        let number = name.strip_prefix("V_");
        let is_numbered = number.is_some_and(|number| number.parse::<u32>().is_ok());
        let kind = frame.location.as_ref().map(Location::kind);
        kind == Some(LocationKind::Source) && (is_numbered || name.contains(['<', '$']))
    }
}

impl Root {
    /// As in ", on thread 3". It is empty for the main thread, and for no thread.
    pub(crate) fn thread_in_words(&self) -> String {
        let other = self.thread.as_ref().filter(|thread| !thread.is_main());
        other
            .map(|thread| format!(", on {thread}"))
            .unwrap_or_default()
    }
}

/// Its holder, unless that is the local that `fixed` has made, and any thread but the main one.
impl fmt::Display for Root {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.holder {
            Holder::Local { frame, .. } if self.pins && self.holder.is_compilers_local() => {
                write!(f, "`fixed` in {frame}")?;
            }
            holder => holder.fmt(f)?,
        }
        f.write_str(&self.thread_in_words())
    }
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
    let runtime = &machine.runtime;
    runtime.heap.handles.iter().map(|handle| HandleInfo {
        value: handle.value(),
        kind: handle.kind,
        target: runtime.memory.pointer(handle.slot),
        key: (handle.kind == HandleKind::Dependent).then_some(handle.owner),
    })
}

/// The roots whose object `is_wanted`: those of the frames from the innermost, then of statics,
/// handles, finalizers and the host.
pub(crate) fn roots(machine: &Machine, is_wanted: &dyn Fn(Address) -> bool) -> Vec<Root> {
    roots_with_statics_of(machine, is_wanted, &|_| true)
}

/// The [`roots`], but of static fields only those of the classes that are `is_wanted_class`.
pub(crate) fn roots_with_statics_of(
    machine: &Machine,
    is_wanted: &dyn Fn(Address) -> bool,
    is_wanted_class: &dyn Fn(TypeId) -> bool,
) -> Vec<Root> {
    let mut search = RootSearch::new(machine, is_wanted);
    for (thread, frame) in machine.frames_of_all_threads() {
        for root in frame.roots() {
            search.add_frame_root(thread, &frame, root);
        }
    }
    let runtime = &machine.runtime;
    let shared = runtime.statics.roots_by_field();
    let of_main = shared.map(|(field, roots)| (ThreadId::MAIN, field, roots));
    for (thread, field, roots) in of_main.chain(runtime.roots_of_thread_statics()) {
        for &root in roots {
            if let Some(object) = search.wanted_object_in(root)
                && is_wanted_class(field.owner)
            {
                let is_own_copy = runtime.types.field_declaration(field).is_thread_static();
                search.found.push(Root {
                    holder: Holder::Static(static_name(&runtime.types, field)),
                    object,
                    pins: false,
                    thread: machine.thread_name(thread).filter(|_| is_own_copy),
                });
            }
        }
    }
    for handle in handles(machine) {
        if is_strong(handle.kind) {
            search.add_handle(handle);
        }
    }
    for object in runtime.heap.finalization.queued() {
        if search.is_wanted_object(object) {
            search.add(Holder::FinalizerQueue, object);
        }
    }
    for object in runtime.heap.held.roots(heap::OLDEST) {
        if search.is_wanted_object(object) {
            search.add(Holder::Host, object);
        }
    }
    search.found
}

/// Those of the [`roots`] that hold their object still, which only locals and handles can.
pub(crate) fn pins(machine: &Machine, is_wanted: &dyn Fn(Address) -> bool) -> Vec<Root> {
    let mut search = RootSearch::new(machine, is_wanted);
    for (thread, frame) in machine.frames_of_all_threads() {
        for root in frame.roots().filter(|root| root.pins) {
            search.add_frame_root(thread, &frame, root);
        }
    }
    for handle in handles(machine) {
        if handle.kind == HandleKind::Pinned {
            search.add_handle(handle);
        }
    }
    search.found
}

impl HeapView<'_> {
    /// The [`roots`](Self::roots) in the selected thread's frames, from the innermost.
    pub fn stack_roots(self) -> Vec<StackRoot> {
        let mut search = RootSearch::new(self.0, &|_| true);
        let mut roots = Vec::new();
        for frame in self.0.frames() {
            for root in frame.roots() {
                let slot = root.slot;
                search.add_frame_root(self.0.viewed_thread(), &frame, root);
                roots.extend(search.found.pop().map(|root| StackRoot { slot, root }));
            }
        }
        roots
    }
}

pub(super) fn pins_of(machine: &Machine, object: Address) -> Vec<Root> {
    pins(machine, &|pinned| pinned == object)
}

/// Naming a root costs far more than finding it, so only those of wanted objects are named.
struct RootSearch<'a> {
    machine: &'a Machine,
    is_wanted: &'a dyn Fn(Address) -> bool,
    found: Vec<Root>,
}

impl<'a> RootSearch<'a> {
    fn new(machine: &'a Machine, is_wanted: &'a dyn Fn(Address) -> bool) -> Self {
        Self {
            machine,
            is_wanted,
            found: Vec::new(),
        }
    }

    fn is_wanted_object(&self, address: Address) -> bool {
        is_object(self.machine, address) && (self.is_wanted)(address)
    }

    /// The object that the root's slot refers to or points into, if there is one and it is wanted.
    fn wanted_object_in(&self, root: heap::Root) -> Option<Address> {
        let pointer = self.machine.runtime.memory.pointer(root.slot);
        let object = match root.kind {
            RootKind::Interior => object_containing(self.machine, pointer)?,
            RootKind::Reference => pointer,
        };
        self.is_wanted_object(object).then_some(object)
    }

    fn add_frame_root(&mut self, thread: ThreadId, frame: &Frame, root: heap::Root) {
        if let Some(object) = self.wanted_object_in(root) {
            self.found.push(Root {
                holder: holder_in_frame(self.machine, frame, root.slot),
                object,
                pins: root.pins,
                thread: self.machine.thread_name(thread),
            });
        }
    }

    fn add_handle(&mut self, handle: HandleInfo) {
        if self.is_wanted_object(handle.target) {
            self.found.push(Root {
                holder: Holder::Handle(handle),
                object: handle.target,
                pins: handle.kind == HandleKind::Pinned,
                thread: None,
            });
        }
    }

    /// For a holder that cannot pin.
    fn add(&mut self, holder: Holder, object: Address) {
        self.found.push(Root {
            holder,
            object,
            pins: false,
            thread: None,
        });
    }
}

fn is_strong(kind: HandleKind) -> bool {
    use HandleKind::{Dependent, Weak, WeakTrackResurrection};
    !matches!(kind, Weak | WeakTrackResurrection | Dependent)
}

/// The variable whose root is in this slot, if its method is one of those running in the frame.
fn holder_in_frame(machine: &Machine, frame: &Frame, slot: Address) -> Holder {
    let scopes = &frame.info.scopes;
    let stack_frame = |site: InlineSite| StackFrame::at(machine, site.in_code(scopes));
    let mut running = frame.point.site.and_callers(scopes);
    if let Some(variable) = frame.variable_with_root(slot)
        && let Some(site) = running.find(|site| site.scope == variable.scope)
    {
        return Holder::Local {
            name: variable_name(&machine.runtime.types, variable, site.in_code(scopes)),
            frame: stack_frame(site),
        };
    }
    Holder::Temporary(stack_frame(frame.point.site))
}
