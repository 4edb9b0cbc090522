//! What each method's code has to do with threads.

use super::{KnownMethod, KnownType, MethodId, TypeId, Types};

/// The namespace's classes, and these others, may be used by only one thread at a time.
const UNSAFE_NAMESPACE: &str = "System.Collections.Generic";
const UNSAFE_CLASSES: [&str; 7] = [
    "System.Text.StringBuilder",
    "System.IO.MemoryStream",
    "System.Collections.ArrayList",
    "System.Collections.BitArray",
    "System.Collections.Queue",
    "System.Collections.SortedList",
    "System.Collections.Stack",
];

/// These hand values from thread to thread through plain fields too.
const LOCK_FREE_NAMESPACES: [&str; 3] = [
    "System.Collections.Concurrent",
    "System.Threading.Channels",
    "System.Threading.Tasks.Sources",
];

/// Whose code a method is, as far as switching threads goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Program,
    /// .NET's own IL, which is written for real threads.
    Framework,
    /// A lock, an atomic operation or a native, which acts for its caller.
    Primitive,
    /// cilvm's C#, which takes no locks: no other thread may come between its steps, or between
    /// those of what it calls in the framework.
    Runtime,
}

impl Types {
    pub fn layer_of(&self, id: MethodId) -> Layer {
        use KnownType::{Interlocked, Lock, Monitor, Scheduler, Volatile};
        if self.is_user_method(id) {
            return Layer::Program;
        }
        let method = self.method(id);
        if let Some(Interlocked | Lock | Monitor | Scheduler | Volatile) =
            self.known_as(method.owner)
        {
            return Layer::Primitive;
        }
        match method.declaration.body() {
            None => Layer::Primitive,
            Some(body) if body.is_of_runtime => Layer::Runtime,
            Some(_) => Layer::Framework,
        }
    }

    /// Of some running methods, innermost first: the library's that the program has called.
    pub fn library_callee(&self, methods: impl Iterator<Item = MethodId>) -> Option<MethodId> {
        let mut callee = None;
        for method in methods {
            if self.is_user_method(method) {
                return callee;
            }
            callee = Some(method);
        }
        None
    }

    /// Whether every load and store in the method is volatile or interlocked.
    pub fn is_atomic_operation(&self, method: MethodId) -> bool {
        let class = self.known_as(self.method(method).owner);
        matches!(class, Some(KnownType::Interlocked | KnownType::Volatile))
    }

    /// Whether the method belongs to a class of the libraries that is not thread-safe.
    pub fn is_of_unsafe_collection(&self, method: MethodId) -> bool {
        let owner = self.method(method).owner;
        let is_listed = self
            .declaration(owner)
            .is_some_and(|class| UNSAFE_CLASSES.contains(&&*class.name));
        !self.is_user_type(owner) && (is_listed || self.namespace(owner) == Some(UNSAFE_NAMESPACE))
    }

    pub fn is_of_lock_free_class(&self, method: MethodId) -> bool {
        let namespace = self.namespace(self.method(method).owner);
        namespace.is_some_and(|namespace| LOCK_FREE_NAMESPACES.contains(&namespace))
    }

    /// Whether a compiler has made the class up, to hold the variables of a lambda or an async method.
    pub fn is_made_up_type(&self, ty: TypeId) -> bool {
        self.class_of(ty)
            .and_then(|class| self.made_class(class))
            .is_some()
    }

    /// Whether two threads may run the program's code by turns. On the embedded library the second
    /// can only be the finalizer's, which is over before the program goes on unless it waits.
    pub fn can_share_memory(&self) -> bool {
        let waits = [KnownType::Thread, KnownType::Monitor, KnownType::Lock];
        self.library().is_installed()
            || self.assemblies().iter().any(|assembly| {
                let references = &assembly.references;
                let mut methods = references.methods.iter();
                waits
                    .iter()
                    .any(|class| references.names_class(class.name()))
                    || methods.any(|method| &*method.name == KnownMethod::ObjectFinalize.name())
            })
    }
}
