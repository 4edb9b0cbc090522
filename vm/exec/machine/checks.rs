//! Tells the checker what the program does, asks it what is wrong with that, and reports the
//! answer.
//!
//! When checking is off, none of this does anything.

use super::parts::Machine;
use crate::check::{Access, Checker, Hazard, Tag};
use crate::exec::findings::Detection;
use crate::exec::trap::{Fatal, FatalKind, Trap};
use crate::memory::{Address, Extent};
use crate::runtime::{Runtime, SiteId};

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

    /// Keeps the hazard, and fails unless the program is to go on after it.
    #[cold]
    pub(in crate::exec) fn report(&self, hazard: Hazard) -> Result<(), Trap> {
        if self.checking.findings().allows(hazard.kind) {
            return Ok(());
        }
        self.keep_hazard(hazard);
        if self.checking.findings().lets_program_go_on() {
            Ok(())
        } else {
            Err(Fatal::new(FatalKind::Hazard, "a hazard was found").into())
        }
    }

    fn keep_hazard(&self, hazard: Hazard) {
        let own_site = hazard.site;
        let site = own_site.or_else(|| self.program_site());
        let place = site.map(|site| site.as_declared(&self.runtime.types));
        let mut findings = self.checking.findings();
        if findings.is_first(&hazard, place) {
            let (stack, thread) = match own_site {
                Some(site) => (vec![site], None),
                None => (self.call_sites().collect(), self.name_among_several()),
            };
            findings.add(Detection {
                hazard,
                stack,
                thread,
            });
        }
    }

    /// Keeps a hazard for all that is still allocated, once the program has ended.
    pub fn report_leaks(&self) {
        let Some(checker) = self.checking.checker() else {
            return;
        };
        let pins = checker.leaked_pins(&self.runtime);
        let blocks = checker.leaked_blocks(&self.runtime);
        for leak in pins.into_iter().chain(blocks) {
            if !self.checking.findings().allows(leak.kind) {
                self.keep_hazard(leak);
            }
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

    /// For an access to an object, which is bounded by its native block if it is a forged one.
    pub fn check_object(&self, object: Address, access: Access) -> Result<(), Trap> {
        self.ask_checker(|checker, runtime| {
            checker.check_access(runtime, checker.block_around(object), access)
        })?;
        Ok(())
    }
}
