//! The threads of a paused program.

use crate::exec::{Activity, Machine};
use crate::inspect::StackFrame;
use crate::runtime::ThreadName;

/// A thread that has been started and has not ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ThreadInfo {
    /// Its id and its name.
    pub name: ThreadName,
    /// Whether the program may end before it does.
    pub is_background: bool,
    /// What it is doing.
    pub state: ThreadState,
    /// How many objects' locks it holds.
    pub lock_count: u32,
    /// The innermost of the program's own methods that it is in.
    pub position: Option<StackFrame>,
}

/// What a thread is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ThreadState {
    /// It is the one that the program has paused in.
    Running,
    /// It could run.
    Ready,
    /// With what it waits for, as in "for thread 3 to end".
    Waiting(String),
}

/// In order of id.
pub(crate) fn threads(machine: &Machine) -> Vec<ThreadInfo> {
    let mut threads = Vec::new();
    for (id, member) in machine.scheduler.members() {
        threads.push(ThreadInfo {
            name: member.name.clone(),
            is_background: member.is_background(),
            state: match machine.activity_of(id) {
                Activity::Runs => ThreadState::Running,
                Activity::IsReady => ThreadState::Ready,
                Activity::Waits { reason, .. } => ThreadState::Waiting(reason),
            },
            lock_count: member.locks_held,
            position: machine
                .own_site_of(id)
                .map(|site| StackFrame::at(machine, site)),
        });
    }
    threads.sort_by_key(|thread| thread.name.id);
    threads
}
