//! Tells who waits for whom, once no thread can run and no time is awaited.

use indexmap::IndexSet;
use smallvec::SmallVec;

use super::parts::Machine;
use super::thread_stacks::Activity;
use crate::check::{Hazard, HazardKind, StoryEvent};
use crate::exec::findings::Detection;
use crate::exec::scheduler::Awaited;
use crate::exec::trap::{Fatal, FatalKind, Trap};
use crate::memory::Address;
use crate::runtime::ThreadId;

/// How many threads the message and the story name. The rest are among the stacks.
const MAX_TOLD: usize = 6;

const AWAIT_THE_TASK: &str = "`await` the task in place of blocking on it: its continuation may \
                              need the very thread, or synchronization context, that now waits";
const LOOK_FOR_SIGNAL: &str = "make sure that some thread gives the signal on every path, and \
                               holds nothing meanwhile that this one needs";

impl Machine {
    /// A hazard under `check`, and otherwise the end of the program.
    pub(super) fn deadlock(&self) -> Trap {
        let blamed = self.thread_to_blame();
        let chain = self.chain_from(blamed);
        let is_of_interest = |&id: &ThreadId| chain.contains(&id) || self.own_site_of(id).is_some();
        let all = self.scheduler.members().map(|(id, _)| id);
        let others: IndexSet<ThreadId> = (chain.iter().copied().chain(all))
            .filter(|&id| id != blamed && is_of_interest(&id))
            .collect();

        let mut hazard = Hazard::new(
            HazardKind::Deadlock,
            self.summary(&chain),
            self.plight(blamed),
        );
        let told = || others.iter().copied().take(MAX_TOLD - 1);
        let takings = told()
            .chain([blamed])
            .filter_map(|id| self.taking_of_lock(id));
        hazard.story.extend(takings);
        hazard.story.extend(told().map(|id| StoryEvent {
            site: self.own_site_of(id),
            text: self.plight(id),
        }));
        hazard.other_stacks = self.stacks_of(others.into_iter());
        let last = chain[chain.len() - 1];
        if self.blocker(last).is_none() {
            let blocks_on_task = self
                .callee_of(last)
                .is_some_and(|name| name.contains("Task"));
            hazard.help = if blocks_on_task {
                AWAIT_THE_TASK
            } else {
                LOOK_FOR_SIGNAL
            }
            .to_owned();
        }
        self.end_with(Detection {
            hazard,
            stack: self.sites_of(blamed),
            thread: self.thread_name(blamed),
        })
    }

    fn end_with(&self, detection: Detection) -> Trap {
        let is_sought =
            self.mode().checks && !self.checking.findings().allows(HazardKind::Deadlock);
        let identity = (HazardKind::Deadlock, SmallVec::new(), None);
        if is_sought && self.keep_detection(identity, detection.clone()) {
            return Fatal::new(FatalKind::Hazard, "a hazard was found").into();
        }
        let hazard = detection.hazard;
        Fatal {
            stack: detection.stack,
            thread: detection.thread,
            other_stacks: hazard.other_stacks,
            ..Fatal::new(FatalKind::Aborted, format!("deadlock: {}", hazard.message))
                .with_help(hazard.help)
        }
        .into()
    }

    /// Among those that are in the program's code: one that waits for a lock, or else the first.
    fn thread_to_blame(&self) -> ThreadId {
        let ids = self.scheduler.members().map(|(id, _)| id);
        let in_program: Vec<ThreadId> = ids.filter(|&id| self.own_site_of(id).is_some()).collect();
        let for_lock = in_program
            .iter()
            .find(|&&id| self.awaited_lock(id).is_some());
        for_lock
            .or(in_program.first())
            .copied()
            .unwrap_or(ThreadId::MAIN)
    }

    /// The thread, the living one that it waits for, and so on until one repeats.
    fn chain_from(&self, first: ThreadId) -> IndexSet<ThreadId> {
        let mut chain = IndexSet::from([first]);
        let mut last = first;
        while let Some(next) = self.blocker(last)
            && self.scheduler.member(next).is_some()
            && chain.insert(next)
        {
            last = next;
        }
        chain
    }

    fn summary(&self, chain: &IndexSet<ThreadId>) -> String {
        let blockers = chain.iter().filter_map(|&id| self.blocker(id));
        let names: Vec<String> = blockers
            .take(MAX_TOLD)
            .map(|id| self.mention(Some(id)))
            .collect();
        if names.is_empty() {
            return "every thread waits, and nothing is left that could wake one".to_owned();
        }
        let first = self.mention(Some(chain[0]));
        let rest = if chain.len() > MAX_TOLD {
            ", and so on"
        } else {
            ""
        };
        format!(
            "{first} waits for {}{rest}",
            names.join(", which waits for ")
        )
    }

    /// What is said at the place where the thread waits.
    fn plight(&self, id: ThreadId) -> String {
        let name = self.mention(Some(id));
        match (self.activity_of(id), self.callee_of(id)) {
            (Activity::Waits { blocker: None, .. }, Some(callee)) => {
                format!("{name} waits here, in `{callee}`")
            }
            (Activity::Waits { reason, .. }, _) => format!("{name} waits here {reason}"),
            (activity, _) => format!("{name} {}", activity.predicate()),
        }
    }

    fn taking_of_lock(&self, waiter: ThreadId) -> Option<StoryEvent> {
        let object = self.awaited_lock(waiter)?;
        let taken_at = self.checking.checker()?.where_locked(object);
        let owner = self.mention(self.blocker(waiter));
        Some(StoryEvent {
            site: Some(self.runtime.sites.get(taken_at)?),
            text: format!("{owner} took {} here", self.lock_on(object)),
        })
    }

    fn awaited_lock(&self, id: ThreadId) -> Option<Address> {
        match self.scheduler.wait_of(id)?.awaited {
            Awaited::Lock(object) => Some(object),
            _ => None,
        }
    }

    fn blocker(&self, id: ThreadId) -> Option<ThreadId> {
        match self.activity_of(id) {
            Activity::Waits { blocker, .. } => blocker,
            Activity::Runs | Activity::IsReady => None,
        }
    }

    fn callee_of(&self, id: ThreadId) -> Option<String> {
        let types = &self.runtime.types;
        let methods = self.sites_of(id).into_iter().map(|site| site.method);
        types
            .library_callee(methods)
            .map(|callee| types.method_path(callee))
    }
}
