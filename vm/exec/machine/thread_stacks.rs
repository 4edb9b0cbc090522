//! What each thread is doing, for the messages that show them all.

use indexmap::IndexMap;

use super::parts::Machine;
use crate::exec::scheduler::Awaited;
use crate::exec::trap::{Fatal, FatalKind};
use crate::memory::Address;
use crate::runtime::{CodeSite, InitializerState, OtherStack, ThreadId};
use crate::wording::counted;

/// How many different stacks a message shows beside its own.
const MAX_STACKS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Activity {
    Runs,
    IsReady,
    Waits {
        /// As in "for thread 3 to end".
        reason: String,
        /// The thread that must act first, if only one can.
        blocker: Option<ThreadId>,
    },
}

impl Activity {
    /// As in "is ready to run".
    pub fn predicate(&self) -> String {
        match self {
            Self::Runs => "is running".to_owned(),
            Self::IsReady => "is ready to run".to_owned(),
            Self::Waits { reason, .. } => format!("waits {reason}"),
        }
    }
}

impl Machine {
    pub fn activity_of(&self, id: ThreadId) -> Activity {
        let Some(wait) = self.scheduler.wait_of(id) else {
            let is_current = id == self.scheduler.current();
            return if is_current {
                Activity::Runs
            } else {
                Activity::IsReady
            };
        };
        let blocker = self.blocker_of(wait.awaited);
        let other = self.mention(blocker);
        let reason = match wait.awaited {
            Awaited::Lock(object) => format!("for {}, which {other} holds", self.lock_on(object)),
            Awaited::Pulse(_) | Awaited::Signal(_) => "for a signal".to_owned(),
            Awaited::End(_) => format!("for {other} to end"),
            Awaited::Initializer(id) => {
                let class = self
                    .runtime
                    .types
                    .display(self.runtime.initializer(id).owner);
                format!("for the static constructor of `{class}`, which {other} runs")
            }
            Awaited::Time if wait.until.is_some() => "until its sleep is over".to_owned(),
            Awaited::Time => "in a sleep with no end".to_owned(),
            Awaited::ForegroundThreads => "for the foreground threads to end".to_owned(),
            Awaited::Finalizers => "for the pending finalizers".to_owned(),
            Awaited::Collection => "for something to finalize".to_owned(),
            Awaited::HostCall => "for a call on another thread to end".to_owned(),
        };
        Activity::Waits { reason, blocker }
    }

    fn blocker_of(&self, awaited: Awaited) -> Option<ThreadId> {
        let runtime = &self.runtime;
        match awaited {
            Awaited::Lock(object) => Some(ThreadId(
                runtime.heap.headers.state_of(&runtime.memory, object).owner,
            )),
            Awaited::End(thread) => Some(thread),
            Awaited::Finalizers => Some(ThreadId::FINALIZER),
            Awaited::Initializer(id) => match runtime.initializer(id).state {
                InitializerState::Running(owner) => Some(owner),
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn mention(&self, thread: Option<ThreadId>) -> String {
        match thread.and_then(|id| self.thread_name(id)) {
            Some(name) => name.to_string(),
            None => "a thread that has ended".to_owned(),
        }
    }

    /// The object's class is named only if it is the program's.
    pub(super) fn lock_on(&self, object: Address) -> String {
        let types = &self.runtime.types;
        match self.type_of(object) {
            Ok(class) if types.is_user_type(class) => {
                format!("the lock on a `{}`", types.display(class))
            }
            _ => "a lock".to_owned(),
        }
    }

    /// The thread's innermost running method that is the user's.
    pub fn own_site_of(&self, id: ThreadId) -> Option<CodeSite> {
        let mut sites = self.frames_of(id).flat_map(|frame| frame.call_sites());
        sites.find(|site| self.runtime.types.is_user_method(site.method))
    }

    pub(super) fn sites_of(&self, thread: ThreadId) -> Vec<CodeSite> {
        let frames = self.frames_of(thread);
        frames.flat_map(|frame| frame.call_sites()).collect()
    }

    /// Threads that do the same at the same place are shown once.
    pub(super) fn stacks_of(&self, threads: impl Iterator<Item = ThreadId>) -> Vec<OtherStack> {
        let mut groups: IndexMap<_, Vec<ThreadId>> = IndexMap::new();
        for id in threads {
            let likeness = (self.activity_of(id), self.sites_of(id));
            groups.entry(likeness).or_default().push(id);
        }
        let left_out: usize = groups.values().skip(MAX_STACKS).map(Vec::len).sum();
        let mut stacks = Vec::new();
        for ((activity, sites), alike) in groups.into_iter().take(MAX_STACKS) {
            let mut heading = format!("{} {}", self.mention(Some(alike[0])), activity.predicate());
            if alike.len() > 1 {
                heading += &format!(", like {}", counted(alike.len() - 1, "other thread"));
            }
            stacks.push(OtherStack { heading, sites });
        }
        if left_out > 0 {
            stacks.push(OtherStack {
                heading: format!("left out: {}", counted(left_out, "more thread")),
                sites: Vec::new(),
            });
        }
        stacks
    }

    /// Gives the error the running methods as its stack, unless it has one. One that came from
    /// outside could have met any thread, and gets the others' stacks too.
    pub fn located(&self, mut fatal: Fatal) -> Fatal {
        use FatalKind::{InstructionLimit, Interrupted, Timeout};
        if fatal.stack.is_empty() {
            fatal.stack = self.call_sites().collect();
        }
        if fatal.thread.is_none() {
            fatal.thread = self.name_among_several();
        }
        if let Timeout | Interrupted | InstructionLimit = fatal.kind {
            let is_idle = |id| id == ThreadId::FINALIZER && self.scheduler.is_finalizer_idle();
            let others = self.stacks().skip(1).map(|(id, _)| id);
            fatal.other_stacks = self.stacks_of(others.filter(|&id| !is_idle(id)));
        }
        fatal
    }
}
