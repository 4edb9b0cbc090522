//! Tells the checker what the program does, asks it what is wrong with that, and reports the
//! answer.
//!
//! When checking is off, none of this does anything.

use super::parts::Machine;
use crate::check::{Access, Checker, Hazard, HazardKind, Tag};
use crate::exec::findings::{Detection, Identity};
use crate::exec::pc::Pc;
use crate::exec::trap::{Fatal, FatalKind, Trap};
use crate::lower::bytecode::Decision;
use crate::memory::{Address, Extent};
use crate::runtime::{CodeSite, Runtime, SiteId, StackId};

impl Machine {
    /// Calls `tell` with the checker and with the program's current site. `None` if checking is
    /// off.
    pub fn tell_checker<T>(
        &mut self,
        tell: impl FnOnce(&mut Checker, &Runtime, Option<SiteId>) -> T,
    ) -> Option<T> {
        if self.checking.checker()?.needs_sweep() {
            self.sweep_checker();
        }
        let site = self.current_site();
        Some(tell(self.checking.checker_mut()?, &self.runtime, site))
    }

    /// Has the checker forget what no tag names. Every tag in use must be in a frame or in the
    /// shadow, which holds between instructions and at the start of one.
    pub(in crate::exec) fn sweep_checker(&mut self) {
        let stacks = || self.stacks().map(|(_, stack)| stack);
        let frames: Vec<_> = stacks()
            .map(|it| Extent::new(it.start(), self.top_of(it)))
            .collect();
        let local_blocks: Vec<_> = stacks().map(|it| it.local_blocks()).collect();
        if let Some(checker) = self.checking.checker_mut() {
            checker.sweep(&self.runtime, &frames, &local_blocks);
        }
    }

    /// The innermost instruction of the user's own code that is running.
    fn current_site(&mut self) -> Option<SiteId> {
        let pc = self.thread.stack.pc();
        if let Some(known) = self.checking.known_site(pc) {
            return Some(known);
        }
        let site = self.program_site()?;
        let site = self.runtime.sites.add(site);
        // In a frame that has none of the user's code, the site depends on the caller.
        let types = &self.runtime.types;
        let has_user_code = self.innermost_frame().is_some_and(|frame| {
            let mut methods = frame.call_sites().map(|site| site.method);
            methods.any(|method| types.is_user_method(method))
        });
        if has_user_code {
            self.checking.remember_site(pc, site);
        }
        Some(site)
    }

    /// Calls `ask` with the checker, and reports the hazard that it gives. Returns whether there
    /// was none.
    pub fn ask_checker(
        &self,
        ask: impl FnOnce(&Checker, &Runtime) -> Option<Hazard>,
    ) -> Result<bool, Trap> {
        let checker = self.checking.checker();
        let Some(hazard) = checker.and_then(|checker| ask(checker, &self.runtime)) else {
            return Ok(true);
        };
        self.report(hazard)?;
        Ok(false)
    }

    pub fn tell_and_report(
        &mut self,
        tell: impl FnOnce(&mut Checker, &Runtime, Option<SiteId>) -> Option<Hazard>,
    ) -> Result<(), Trap> {
        match self.tell_checker(tell).flatten() {
            Some(hazard) => self.report(hazard),
            None => Ok(()),
        }
    }

    /// For a number that was never written, and decides something.
    pub(in crate::exec) fn report_unwritten(&self, decision: Decision) -> Result<(), Trap> {
        let types = &self.runtime.types;
        self.ask_checker(|checker, runtime| {
            let code = &self.linker.code;
            let load = checker
                .last_unwritten_load()
                .and_then(|position| code.point(Pc(position)));
            let loaded_at = load.and_then(|(id, point)| {
                let mut sites = code.function(id).frame.inline_chain(point.site);
                sites.find(|site| types.is_user_method(site.method))
            });
            let elsewhere = loaded_at.filter(|&site| Some(site) != self.program_site());
            Some(checker.unwritten_decision(runtime, decision, elsewhere))
        })?;
        Ok(())
    }

    /// If masks are kept, the name of the library's method that the program has called.
    pub fn method_asked_of_library(&self) -> Option<&str> {
        if !self.mode().tracks_bits {
            return None;
        }
        let types = &self.runtime.types;
        let callee = types.library_callee(self.call_sites().map(|site| site.method))?;
        Some(&types.method(callee).declaration.name)
    }

    /// The running methods, for what they allocate and may be reported as this kind of leak.
    pub fn stack_for_leak(&mut self, kind: HazardKind) -> Option<StackId> {
        let is_sought = self.checking.checker().is_some() && !self.checking.findings().allows(kind);
        is_sought.then(|| self.stack_facts().id)
    }

    /// Keeps the hazard, and fails unless the program is to go on after it.
    #[cold]
    pub(in crate::exec) fn report(&self, hazard: Hazard) -> Result<(), Trap> {
        if !self.keep_hazard(hazard) || self.checking.findings().lets_program_go_on() {
            Ok(())
        } else {
            Err(Fatal::new(FatalKind::Hazard, "a hazard was found").into())
        }
    }

    /// Returns false if it is allowed or suppressed.
    fn keep_hazard(&self, mut hazard: Hazard) -> bool {
        if self.checking.findings().ignores(&hazard) {
            return false;
        }
        let types = &self.runtime.types;
        let earlier_stack = hazard.stack.take();
        let is_own = |site: &CodeSite| types.is_user_method(site.method);
        let mut place: Vec<CodeSite> = match &earlier_stack {
            Some(stack) => stack.iter().copied().filter(is_own).collect(),
            None => self.program_site().into_iter().collect(),
        };
        if !hazard.kind.is_leak() {
            place.truncate(1);
        }
        let place = place.into_iter().map(|site| site.as_declared(types));
        let key = (hazard.kind, place.collect(), hazard.episode);
        if let Some(counts) = self.checking.findings().verdict_on(&key) {
            return counts;
        }
        let detection = Detection {
            hazard,
            thread: self
                .name_among_several()
                .filter(|_| earlier_stack.is_none()),
            stack: earlier_stack.unwrap_or_else(|| self.call_sites().collect()),
        };
        self.keep_detection(key, detection)
    }

    /// Returns false if it is suppressed.
    pub(super) fn keep_detection(&self, identity: Identity, detection: Detection) -> bool {
        let is_suppressed = self
            .checking
            .screen
            .as_ref()
            .is_some_and(|screen| screen(self, &detection));
        self.checking
            .findings()
            .add(identity, detection, is_suppressed);
        !is_suppressed
    }

    /// Keeps a hazard for all that is still allocated, once the program has ended.
    pub fn report_leaks(&self) {
        let Some(checker) = self.checking.checker() else {
            return;
        };
        let mut leaks = checker.leaked_pins(&self.runtime);
        if !self.checking.findings().allows(HazardKind::LeakedMemory) {
            leaks.extend(checker.leaked_blocks(&self.runtime));
        }
        for (mut leak, stack) in leaks {
            let mut sites = stack.map_or(Vec::new(), |id| {
                self.recent_stacks.sites(id, &self.linker.code)
            });
            let first_own = sites
                .iter()
                .position(|site| self.runtime.types.is_user_method(site.method));
            sites.drain(..first_own.unwrap_or(0));
            leak.stack = Some(sites);
            self.keep_hazard(leak);
        }
    }

    /// The tag of the value at `address`, which must be mapped.
    pub fn tag_at(&self, address: Address) -> Tag {
        match self.checking.checker() {
            Some(checker) => checker.tag_at(address, self.runtime.memory.get(address)),
            None => Tag::NONE,
        }
    }

    /// Gives a tag to `value`, which has been written at `address`.
    #[inline]
    pub(in crate::exec) fn set_tag(&mut self, address: Address, value: u64, tag: Tag) {
        if let Some(checker) = self.checking.checker_mut() {
            checker.set_tag(address, value, tag);
        }
    }

    /// For an access through a pointer with this tag.
    pub fn check_access(&self, tag: Tag, access: Access) -> Result<(), Trap> {
        self.ask_checker(|checker, runtime| checker.check_access(runtime, tag, access))?;
        Ok(())
    }

    /// For bytes that a native acts on.
    pub fn check_written(&self, bytes: Extent) -> Result<(), Trap> {
        self.ask_checker(|checker, runtime| checker.check_written(runtime, bytes))?;
        Ok(())
    }

    pub fn check_not_returned(&self, bytes: Extent, is_write: bool) -> Result<(), Trap> {
        self.ask_checker(|checker, runtime| checker.check_not_returned(runtime, bytes, is_write))?;
        Ok(())
    }

    /// For an access to an object, which is bounded by its native block if it is a forged one.
    pub fn check_object(&self, object: Address, access: Access) -> Result<(), Trap> {
        self.ask_checker(|checker, runtime| {
            checker.check_access(runtime, checker.block_around(object), access)
        })?;
        Ok(())
    }
}
