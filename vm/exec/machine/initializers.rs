//! Runs static constructors when the program first needs them.

use super::parts::Machine;
use crate::exec::thread::{Purpose, Thread};
use crate::exec::trap::Trap;
use crate::memory::Address;
use crate::runtime::{Function, InitializerId, InitializerState};
use crate::types::{KnownMethod, OverlayMethod, TypeId};

/// Whether a type may be used.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    Ready,
    /// The machine has started a call, which either throws or comes back to the same instruction.
    CallStarted,
}

impl Machine {
    /// For a native that needs the type's static constructor to have run. If that has to be
    /// started, this fails with a trap that has the native called again afterwards.
    pub fn initialize(&mut self, ty: TypeId) -> Result<(), Trap> {
        let Some(initializer) = self.runtime.unfinished_initializer(ty) else {
            return Ok(());
        };
        match self.start_initializer(initializer)? {
            Readiness::Ready => Ok(()),
            Readiness::CallStarted => Err(Trap::Retry),
        }
    }

    /// Carries out the `Initialize` that stands in for the current instruction.
    pub(in crate::exec) fn pass_initializer_check(&mut self) -> Result<(), Trap> {
        let pc = self.thread.stack.pc();
        let initializer = self.linker.code.checked_initializer(pc);
        if self.start_initializer(initializer)? == Readiness::Ready {
            self.linker.code.lift_check(pc);
        }
        Ok(())
    }

    fn start_initializer(&mut self, id: InitializerId) -> Result<Readiness, Trap> {
        let initializer = self.runtime.initializer(id);
        match initializer.state {
            InitializerState::Running if self.must_await(id) => {
                self.scheduler.await_initializer(id);
                let types = &mut self.runtime.types;
                let wait = types.overlay_method(OverlayMethod::AwaitInitializer)?;
                let entry = self.entry_of(Function::Method(wait))?;
                self.call_code(Purpose::AwaitInitializer, entry, &[])?;
            }
            InitializerState::Running | InitializerState::Done => return Ok(Readiness::Ready),
            InitializerState::Failed(slot) => {
                let exception = self.runtime.memory.pointer(slot);
                self.call_library(Purpose::Throw, KnownMethod::ThrowAgain, &[exception.0])?;
            }
            InitializerState::Pending => {
                let constructor = Function::Method(initializer.method);
                let pointer = self.runtime.function(constructor)?.pointer();
                let method_table = self.runtime.method_table(initializer.owner)?;
                self.call_library(
                    Purpose::Initialize(id),
                    KnownMethod::RunInitializer,
                    &[pointer.0, method_table.0],
                )?;
                self.runtime.start_initializer(id);
            }
        }
        Ok(Readiness::CallStarted)
    }

    /// Whether another thread runs the constructor, and can end it. As on .NET, a thread that would
    /// wait for itself, through others or not, sees the type as it is.
    fn must_await(&self, id: InitializerId) -> bool {
        let mut awaited = id;
        loop {
            let mut others = self.scheduler.other_threads();
            let runs_it = |thread: &Thread| thread.running_initializers().any(|it| it == awaited);
            let Some((owner, _)) = others.find(|(_, thread)| runs_it(thread)) else {
                return false;
            };
            match self.scheduler.awaited_by(owner) {
                Some(next) => awaited = next,
                None => return true,
            }
        }
    }

    /// A static constructor has ended. `exception` is null unless it threw.
    pub(in crate::exec) fn finish_initializer(
        &mut self,
        id: InitializerId,
        exception: Address,
    ) -> Result<(), Trap> {
        self.scheduler.end_wait_for(id);
        if exception.is_null() {
            self.runtime.finish_initializer(id);
        } else {
            // The checks that were lifted while it ran must throw from now on.
            self.linker.code.raise_checks(id);
            self.runtime.fail_initializer(id, exception)?;
            let constructor = self
                .runtime
                .types
                .method(self.runtime.initializer(id).method);
            self.thread
                .exceptions
                .note_failed_initializer(constructor.declaration.token);
        }
        Ok(())
    }
}
