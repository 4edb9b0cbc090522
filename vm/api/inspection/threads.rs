//! Lists a paused program's threads, and chooses the one that is looked at and stepped.

use crate::api::{Error, Vm};
use crate::inspect::state::{self, ThreadInfo};
use crate::runtime::ThreadName;

impl Vm {
    /// The living threads, in order of id. The finalizer's is among them once it has had work.
    pub fn threads(&self) -> Vec<ThreadInfo> {
        state::threads(&self.machine)
    }

    /// The thread that the backtrace, the variables and the steps are about. It is the one that has
    /// paused, unless another has been selected since. `None` if it has ended.
    pub fn selected_thread(&self) -> Option<ThreadName> {
        self.machine.thread_name(self.machine.viewed_thread())
    }

    /// Selects the thread with this `ManagedThreadId`, until the program goes on. A
    /// [`call`](Self::call) is still made on the thread that has paused.
    pub fn select_thread(&mut self, id: u32) -> Result<(), Error> {
        let mut members = self.machine.scheduler.members();
        let Some((thread, _)) = members.find(|(_, member)| member.name.id == id) else {
            return Err(Error::usage(format!("there is no thread {id}"), None));
        };
        drop(members);
        self.machine.view_thread(thread);
        Ok(())
    }
}
