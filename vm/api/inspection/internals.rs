//! The questions that a debugger asks about frames, references, exceptions and delegates.

use crate::api::Vm;
use crate::inspect::state::catalog::{self, DelegateTarget};
use crate::inspect::state::{self, CallInfo, ExceptionInfo, Link, Root, RootPath};
use crate::memory::Address;

impl Vm {
    /// Every running method with its variables, innermost first.
    pub fn call_stack(&mut self) -> impl Iterator<Item = CallInfo> {
        state::call_stack(&mut self.machine)
    }

    /// [`describe_object`](Self::describe_object) for each. For many, it is far quicker.
    pub fn describe_objects(&mut self, objects: &[Address]) -> Vec<String> {
        state::describe_objects(&mut self.machine, objects)
    }

    /// Each object that this one refers to, with the field or element that does.
    pub fn references_of(&mut self, object: Address) -> impl Iterator<Item = Link> {
        state::references_of(&mut self.machine, object)
    }

    /// A shortest chain of references from one object to another, with both.
    pub fn path_between(&mut self, start: Address, end: Address) -> Option<Vec<Link>> {
        state::path_between(&mut self.machine, start, end)
    }

    /// The [`root_paths`](Self::root_paths) of only some roots. The others cost next to nothing.
    pub fn root_paths_from(
        &mut self,
        object: Address,
        is_wanted: impl Fn(&Root) -> bool,
    ) -> impl Iterator<Item = RootPath> {
        state::root_paths_from(&mut self.machine, object, is_wanted)
    }

    /// `None` if the object is no exception.
    pub fn exception(&mut self, object: Address) -> Option<ExceptionInfo> {
        state::exception_at(&mut self.machine, object)
    }

    /// The object that was last thrown while a breakpoint on throws was set, whether or not it met
    /// that breakpoint. `None` once it has been collected.
    pub fn last_thrown(&self) -> Option<Address> {
        state::last_thrown(&self.machine)
    }

    /// What invoking the delegate calls, in order. `None` if the object is no delegate.
    pub fn delegate_targets(&mut self, object: Address) -> Option<Vec<DelegateTarget>> {
        catalog::delegate_targets(&mut self.machine, object)
    }
}
