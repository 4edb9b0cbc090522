//! The machine's part in `check`: the cases that the loop could not settle, and what is done about
//! a hazard.

use std::cell::{Cell, RefCell};

use rustc_hash::{FxHashMap, FxHashSet};

use super::code::Pc;
use super::{Fatal, FatalKind, Frame, Machine, Trap};
use crate::check::{Access, Checker, Hazard, HazardKind, Tag};
use crate::heap::LENGTH;
use crate::lower::bytecode::{Instruction, Op};
use crate::memory::{Address, Extent};
use crate::runtime::CodeSite;
use crate::runtime::Runtime;
use crate::types::MethodId;

/// A run stops going on after hazards once their stacks have this many frames in all.
const MAX_KEPT_FRAMES: usize = 4_000_000;

#[derive(Default)]
pub struct Findings {
    pub allowed: Vec<HazardKind>,
    pub keeps_going: bool,
    /// Each with the stack at the fault. A native reports while it has only a shared view of the
    /// machine.
    pub found: RefCell<Vec<(Hazard, Vec<CodeSite>)>>,
    frames_kept: Cell<usize>,
    /// A generic method counts once.
    reported: RefCell<FxHashSet<(HazardKind, Option<crate::runtime::DeclaredSite>)>>,
    /// Of those instructions of the program that have told the checker something.
    site_numbers: FxHashMap<Pc, u32>,
}

/// A hazard that was found, with the stack at the fault.
#[derive(Clone, Debug)]
pub struct Detection {
    pub hazard: Hazard,
    pub stack: Vec<CodeSite>,
}

#[derive(Default)]
pub struct Checking {
    pub(super) findings: RefCell<Vec<Detection>>,
}

impl Checking {
    pub fn detections(&self) -> std::cell::Ref<'_, [Detection]> {
        std::cell::Ref::map(self.findings.borrow(), Vec::as_slice)
    }
}

impl Machine {
    #[inline]
    pub(super) fn set_tag(&mut self, address: Address, value: u64, tag: Tag) {
        if let Some(checker) = &mut self.checker {
            checker.set_tag(address, value, tag);
        }
    }
}

impl Machine {
    /// Lets `check` know something, if it is on. `tell` also gets the number of the program's
    /// current site.
    pub fn tell_checker<T>(
        &mut self,
        tell: impl FnOnce(&mut Checker, &Runtime, u32) -> T,
    ) -> Option<T> {
        if self.checker.as_ref()?.needs_sweep() {
            // Here every tag in use is in a frame or in the shadow.
            let stack = [
                Extent::new(self.runtime.memory.map.stack.start, self.stack_top()),
                self.stack.blocks_extent(),
            ];
            self.checker.as_mut()?.sweep(&self.runtime, stack);
        }
        let site = self.site_number();
        Some(tell(self.checker.as_mut()?, &self.runtime, site))
    }

    fn site_number(&mut self) -> u32 {
        if let Some(&number) = self.findings.site_numbers.get(&self.stack.pc) {
            return number;
        }
        let site = self.program_site();
        let number = self.runtime.site_number(site);
        // In the library's own code, the site depends on the caller.
        let is_own = |frame: Frame| {
            frame
                .call_sites()
                .any(|site| !self.runtime.types.is_library_method(site.method))
        };
        if self.frame(self.stack.depth).is_some_and(is_own) {
            self.findings.site_numbers.insert(self.stack.pc, number);
        }
        number
    }

    /// Records the hazard, unless it is allowed or its site has been reported, and stops if the
    /// first one is to.
    fn report(&self, hazard: Option<Hazard>) -> Result<(), Trap> {
        let Some(hazard) = hazard.filter(|hazard| !self.findings.allowed.contains(&hazard.kind))
        else {
            return Ok(());
        };
        let place = hazard
            .site
            .or_else(|| self.program_site())
            .map(|site| site.as_declared(&self.runtime.types));
        if self
            .findings
            .reported
            .borrow_mut()
            .insert((hazard.kind, place))
        {
            let stack = hazard
                .site
                .map_or_else(|| self.call_sites().collect(), |site| vec![site]);
            self.findings
                .frames_kept
                .update(|count| count + stack.len());
            self.checking.findings.borrow_mut().push(Detection {
                hazard: hazard.clone(),
                stack: stack.clone(),
            });
            self.findings.found.borrow_mut().push((hazard, stack));
        }
        if self.findings.keeps_going && self.findings.frames_kept.get() <= MAX_KEPT_FRAMES {
            Ok(())
        } else {
            Err(Fatal::new(FatalKind::Hazard, "a hazard was found").into())
        }
    }

    /// Asks `check`, if it is on, and reports what it finds. Returns whether all is well.
    pub fn ask_checker(
        &self,
        ask: impl FnOnce(&Checker, &Runtime) -> Option<Hazard>,
    ) -> Result<bool, Trap> {
        let hazard = self
            .checker
            .as_ref()
            .and_then(|checker| ask(checker, &self.runtime));
        let is_sound = hazard.is_none();
        self.report(hazard).map(|()| is_sound)
    }

    /// For when the program has ended.
    pub fn report_leaks(&self) {
        self.checker
            .iter()
            .flat_map(|checker| checker.leaks(&self.runtime))
            .for_each(|leak| drop(self.report(Some(leak))));
    }

    /// The tag of the value at an address of the machine's choosing.
    pub fn tag_at(&self, address: Address) -> Tag {
        self.checker.as_ref().map_or(Tag::NONE, |checker| {
            checker.tag_at(address, self.runtime.memory.get(address))
        })
    }

    pub fn check_access(&self, tag: Tag, access: Access) -> Result<(), Trap> {
        self.ask_checker(|checker, runtime| checker.check_access(runtime, tag, access))
            .map(drop)
    }

    /// For a native that reads these bytes of an object, which may be a forged one.
    pub fn check_object(&self, object: Address, access: Access) -> Result<(), Trap> {
        self.ask_checker(|checker, runtime| {
            checker.check_access(runtime, checker.block_around(object), access)
        })
        .map(drop)
    }

    /// Carries out one of `check`'s instructions.
    pub(super) fn tag_instruction(&mut self, i: &Instruction) -> Result<(), Trap> {
        let b = self.slot(i.b);
        let frame = self.stack.fp;
        let [tag_b, tag_c] = [i.b, i.c].map(|slot| Tag::from_slot(self.slot(slot).0));
        let result = match i.op {
            Op::ObjectTag => {
                self.tell_checker(|checker, runtime, _| checker.object_tag(runtime, b))
            }
            // The loop lacked room, which telling makes. It then tries again.
            Op::StackTag => {
                self.tell_checker(|_, _, _| ());
                return Ok(());
            }
            Op::BlockTag => {
                let block = Extent::sized(b, self.slot(i.c).0);
                self.tell_checker(|checker, _, site| {
                    if b.is_null() {
                        Tag::NONE
                    } else {
                        checker.stack_tag(frame, block, None, false, site)
                    }
                })
            }
            Op::LoadTag => self.tell_checker(|checker, runtime, site| {
                checker.number_tag_at(runtime, b + i.d.into(), tag_c, site)
            }),
            Op::PointerTag => {
                self.tell_checker(|checker, _, site| checker.pointer_tag(tag_b, site))
            }
            Op::ByRefTag => {
                let pointer = self.slot(i.c);
                let callee = self.library_callee();
                self.ask_checker(|checker, runtime| match i.d {
                    0 => checker.unpinned_byref(runtime, tag_b, pointer, callee),
                    _ => Some(checker.hidden_reference(runtime, tag_b)),
                })?;
                Some(Tag::NONE)
            }
            _ => self.check_instruction(i, b, tag_c).map(|()| None)?,
        };
        if let Some(tag) = result {
            self.runtime.memory.set(frame + i.a.into(), tag.to_slot());
        }
        self.stack.pc = self.stack.pc.plus(1);
        Ok(())
    }

    /// One that has no result.
    fn check_instruction(&mut self, i: &Instruction, b: Address, tag_c: Tag) -> Result<(), Trap> {
        let frame = self.stack.fp;
        let size = u64::from(i.e >> 1);
        let access = |start, size| Access {
            bytes: Extent::sized(start, size),
            is_write: i.e & 1 != 0,
        };
        let hazard = match i.op {
            Op::CheckAccess | Op::CheckNarrowWrite => {
                return self.check_access(tag_c, access(b + i.d.into(), size));
            }
            Op::CheckBytes => return self.check_access(tag_c, access(b, self.slot(i.d).0)),
            Op::CheckForged => return self.check_object(b, access(b + i.d.into(), size)),
            // A bad index throws, and only the length is read.
            Op::CheckForgedElement => {
                let index = self.slot(i.c).0;
                let length = self.runtime.memory.read::<u32>(b + LENGTH).unwrap_or(0);
                let element =
                    (index < length.into()).then(|| access(b + i.d.into() + index * size, size));
                return self.check_object(b, element.unwrap_or(Access::read(b + LENGTH, 4)));
            }
            Op::Pin => self
                .tell_checker(|checker, runtime, site| {
                    checker.pinned_local_written(runtime, frame, b, site)
                })
                .and(None),
            Op::Born => self
                .tell_checker(|checker, _, site| checker.born(b, site))
                .and(None),
            Op::StoreTag => {
                let base = Tag::from_slot(self.slot(i.d).0);
                self.tell_checker(|checker, runtime, _| {
                    checker.store_tag(runtime, b + i.e.into(), tag_c, base)
                })
            }
            Op::CopyTags => {
                let from = self.slot(i.c);
                let to = Extent::sized(b, self.slot(i.d).0);
                self.tell_checker(|checker, runtime, site| {
                    checker.check_copy(runtime, from, to, site)
                })
            }
            Op::CheckReference => self.tell_checker(|checker, runtime, site| {
                checker.check_reference(runtime, b + i.d.into(), tag_c, i.e, site)
            }),
            other => unreachable!("the loop carries out every {other:?} itself"),
        };
        self.report(hazard.flatten())
    }

    /// The library's method that the program has called, if that is where the machine is.
    fn library_callee(&self) -> Option<MethodId> {
        let methods = self.call_sites().map(|site| site.method);
        methods
            .take_while(|&method| self.runtime.types.is_library_method(method))
            .last()
    }

    /// Drops the frames above the one at `depth`, and with them their pins and variables.
    pub(super) fn unwind_to(&mut self, depth: usize) {
        let lowest = self.stack.at(depth).1 + 1;
        if self
            .checker
            .as_ref()
            .is_some_and(|checker| checker.has_frames_from(lowest))
        {
            self.tell_checker(|checker, _, site| checker.unwind_frames(lowest, site));
        }
        self.stack.unwind_to(depth);
    }
}
