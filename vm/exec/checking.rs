//! The machine's part for `check`: the checker, if checking is on, and what it has found.

use std::cell::{Ref, RefCell, RefMut};

use rustc_hash::FxHashMap;

use super::findings::{Detection, Findings, HazardPolicy};
use super::pc::Pc;
use crate::check::{Checker, Races};
use crate::memory::Address;
use crate::runtime::SiteId;

/// Says whether a hazard is suppressed.
pub type Screen<M> = Box<dyn Fn(&M, &Detection) -> bool + Send>;

/// `M` is the machine that it is a part of.
pub struct Checking<M> {
    pub screen: Option<Screen<M>>,
    checker: Option<Box<Checker>>,
    /// A native that only reads its arguments has a shared view of the machine, and may still meet
    /// a hazard.
    findings: RefCell<Findings>,
    /// The sites of those instructions of the program that have told the checker something.
    sites: FxHashMap<Pc, SiteId>,
}

impl<M> Checking<M> {
    pub(super) fn new(checker: Option<Checker>, policy: HazardPolicy) -> Self {
        Self {
            screen: None,
            checker: checker.map(Box::new),
            findings: RefCell::new(Findings::new(policy)),
            sites: FxHashMap::default(),
        }
    }

    /// The hazards that have been found so far, in order.
    pub fn detections(&self) -> Ref<'_, [Detection]> {
        Ref::map(self.findings.borrow(), Findings::detections)
    }

    /// The objects that a later hazard is likely to be about. There are none if checking is off.
    pub fn objects_with_raw_pointers(&self) -> impl Iterator<Item = Address> {
        let checker = self.checker().into_iter();
        checker.flat_map(Checker::objects_with_raw_pointers)
    }

    #[inline]
    pub fn checker(&self) -> Option<&Checker> {
        self.checker.as_deref()
    }

    #[inline]
    pub fn checker_mut(&mut self) -> Option<&mut Checker> {
        self.checker.as_deref_mut()
    }

    /// `None` until a program that is checked for races has started a thread.
    #[inline]
    pub(super) fn races_mut(&mut self) -> Option<&mut Races> {
        self.checker_mut()?.races_mut()
    }

    #[inline]
    pub(super) fn seeks_races(&self) -> bool {
        self.checker()
            .is_some_and(|checker| checker.races().is_some())
    }

    pub fn begin_episode(&mut self) -> u32 {
        self.checker_mut().map_or(0, Checker::begin_episode)
    }

    pub fn episode_may_leak(&self) -> bool {
        let is_sought = |kind| !self.findings().allows(kind);
        let checker = self.checker();
        checker.is_some_and(|checker| checker.open_in_episode().any(is_sought))
    }

    pub(super) fn findings(&self) -> RefMut<'_, Findings> {
        self.findings.borrow_mut()
    }

    pub(super) fn known_site(&self, pc: Pc) -> Option<SiteId> {
        self.sites.get(&pc).copied()
    }

    pub(super) fn remember_site(&mut self, pc: Pc, site: SiteId) {
        self.sites.insert(pc, site);
    }
}
