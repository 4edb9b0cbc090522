//! Runs static constructors when the program first needs them.

use super::parts::Machine;
use crate::exec::scheduler::{Awaited, Wait};
use crate::exec::thread::Purpose;
use crate::exec::trap::Trap;
use crate::memory::Address;
use crate::runtime::{Function, InitializerId, InitializerState, ThreadId};
use crate::types::{KnownMethod, TypeId};

/// Whether a type may be used.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    Ready,
    /// Its constructor has not ended, and this thread is to go on all the same.
    ReadyForThread,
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
            Readiness::Ready | Readiness::ReadyForThread => Ok(()),
            Readiness::CallStarted => Err(Trap::Retry),
        }
    }

    /// Carries out the `Initialize` that stands in for the current instruction.
    pub(in crate::exec) fn pass_initializer_check(&mut self) -> Result<(), Trap> {
        let pc = self.thread.stack.pc();
        let initializer = self.linker.code.checked_initializer(pc);
        match self.start_initializer(initializer)? {
            Readiness::Ready => self.linker.code.lift_check(pc),
            Readiness::ReadyForThread => self.linker.code.lift_check_early(pc),
            Readiness::CallStarted => {}
        }
        Ok(())
    }

    fn start_initializer(&mut self, id: InitializerId) -> Result<Readiness, Trap> {
        let initializer = self.runtime.initializer(id);
        match initializer.state {
            InitializerState::Done => return Ok(Readiness::Ready),
            InitializerState::Running(owner) => {
                if self.can_end_without_us(owner) {
                    self.begin_wait(Wait::for_ever(Awaited::Initializer(id)), false)?;
                }
                return Ok(Readiness::ReadyForThread);
            }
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
                self.runtime.start_initializer(id, self.scheduler.current());
            }
        }
        Ok(Readiness::CallStarted)
    }

    /// Whether the thread can end the constructor that it runs while the running one waits. As on
    /// .NET, a thread that would wait for itself, through others or not, sees the type as it is.
    fn can_end_without_us(&self, mut owner: ThreadId) -> bool {
        while owner != self.scheduler.current() {
            let awaited = self.scheduler.wait_of(owner).map(|wait| wait.awaited);
            if let Some(Awaited::Initializer(next)) = awaited
                && let InitializerState::Running(its_owner) = self.runtime.initializer(next).state
            {
                owner = its_owner;
            } else {
                return true;
            }
        }
        false
    }

    /// A static constructor has ended. `exception` is null unless it threw.
    pub(in crate::exec) fn finish_initializer(
        &mut self,
        id: InitializerId,
        exception: Address,
    ) -> Result<(), Trap> {
        self.scheduler.wake_all(Awaited::Initializer(id));
        // The checks that were lifted while it ran now either go for good, or throw.
        self.linker.code.raise_early_checks();
        if exception.is_null() {
            self.runtime.finish_initializer(id);
        } else {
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
