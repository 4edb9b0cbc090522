//! Allocation that may need a collection first, and the collection itself, with the machine's
//! roots.

use super::observers::Observers;
use super::{Machine, Trap};
use crate::check::{Access, Checker};
use crate::heap::{
    Collection, LENGTH, OLDEST, Observer, Placement, Plan, Reason, Request, STRING_CHARS, Shortage,
};
use crate::memory::{Address, Extent};
use crate::types::{ExceptionKind, TypeId};

/// `Array.MaxLength`
pub const MAX_ARRAY_LENGTH: u64 = 0x7FFF_FFC7;
const MAX_STRING_LENGTH: usize = 0x3FFF_FFDF;

struct Audience<'a>(&'a mut Observers<Machine>, Option<&'a mut Checker>);

impl Observer for Audience<'_> {
    fn planned(&mut self, plan: &Plan) {
        self.0.planned(plan);
        self.1.iter_mut().for_each(|checker| checker.planned(plan));
    }
}

impl Machine {
    /// Any reference that is not in a root is stale afterwards.
    pub fn allocate(
        &mut self,
        method_table: Address,
        length: u32,
        placement: Placement,
    ) -> Result<Address, Trap> {
        let request = Request {
            method_table,
            length,
            placement,
        };
        let mut collected = None;
        let object = loop {
            match self
                .runtime
                .heap
                .allocate(&mut self.runtime.memory, request, collected.is_some())
            {
                Ok(object) => break object,
                Err(Shortage::Budget(generation)) => {
                    let reason = if self.runtime.heap.settings().stress {
                        Reason::Stress
                    } else {
                        Reason::Allocation
                    };
                    collected = Some(self.collect(generation, reason)?.generation);
                }
                Err(Shortage::Limit) if collected != Some(OLDEST) => {
                    let generation = match collected {
                        None => self.runtime.heap.generation_at_limit(request),
                        Some(_) => OLDEST,
                    };
                    collected = Some(self.collect(generation, Reason::Limit)?.generation);
                }
                Err(Shortage::Limit) => return Err(self.out_of_memory()),
            }
        };
        self.tell_checker(|checker, _, site| checker.born(object, site));
        if self.sees_allocations || self.observers.watches_allocations() {
            let mut observers = std::mem::take(&mut self.observers);
            observers.allocated(self, object);
            self.observers = observers;
        }
        Ok(object)
    }

    pub fn out_of_memory(&mut self) -> Trap {
        let limit = self.runtime.heap.settings().max_heap;
        let help = format!(
            "the heap is limited to {limit} bytes; raise --max-heap if the program needs more"
        );
        Trap::Throw {
            kind: ExceptionKind::OutOfMemory,
            message: None,
            help: Some(help.into()),
        }
    }

    pub fn allocate_vector(
        &mut self,
        method_table: Address,
        length: i64,
        placement: Placement,
    ) -> Result<Address, Trap> {
        match length {
            ..0 | 0x8000_0000.. => Err(Trap::plain(ExceptionKind::Overflow)),
            _ if length as u64 > MAX_ARRAY_LENGTH => Err(too_many_elements()),
            _ => self.allocate(method_table, length as u32, placement),
        }
    }

    pub fn allocate_blank_string(&mut self, length: usize) -> Result<Address, Trap> {
        if length == 0 {
            self.runtime.literal(&[].into())?;
            return self
                .runtime
                .interned_string(&[])
                .ok_or_else(|| self.out_of_memory());
        }
        if length > MAX_STRING_LENGTH {
            return Err(Trap::plain(ExceptionKind::OutOfMemory));
        }
        let table = self.runtime.method_table(TypeId::STRING)?;
        self.allocate(table, length as u32, Placement::BySize)
    }

    pub fn allocate_string(&mut self, text: &[u16]) -> Result<Address, Trap> {
        let string = self.allocate_blank_string(text.len())?;
        self.runtime.fill_string(string, text);
        Ok(string)
    }

    /// Copies bytes that may hold references.
    pub fn copy(&mut self, from: Address, to: Address, size: u64) -> Result<(), Trap> {
        self.runtime.memory.copy(from, to, size)?;
        self.runtime.heap.record_stores(Extent::sized(to, size));
        self.checker
            .iter_mut()
            .for_each(|checker| checker.copy_tags(from, to, size));
        self.limits.fuel -= (size / 64) as i64;
        Ok(())
    }

    /// The characters of what the program says is a string.
    pub fn read_string(&self, string: Address) -> Result<Vec<u16>, Trap> {
        self.runtime.memory.read::<u64>(string)?;
        let length: u32 = self.runtime.memory.read(string + LENGTH)?;
        let size = 2 * u64::from(length.min(MAX_STRING_LENGTH as u32));
        self.check_object(string, Access::read(string, STRING_CHARS + size))?;
        Ok(bytemuck::pod_collect_to_vec(
            self.runtime.memory.bytes(string + STRING_CHARS, size)?,
        ))
    }

    /// A literal that is too long to freeze is an ordinary string, interned when it is first
    /// loaded.
    pub(super) fn long_literal(&mut self, number: u32) -> Result<Address, Trap> {
        let text = self.runtime.literals.long[number as usize].clone();
        if let Some(string) = self.runtime.interned_string(&text) {
            return Ok(string);
        }
        let string = self.allocate_string(&text)?;
        self.runtime.intern(text, string)?;
        Ok(string)
    }

    /// The current instruction must have a root map, or the machine be idle.
    pub fn collect(&mut self, generation: u8, reason: Reason) -> Result<Collection, Trap> {
        self.poll()?;
        let roots = self.roots();
        let mut observers = std::mem::take(&mut self.observers);
        observers.collecting(self, generation);
        self.tell_checker(|checker, runtime, site| {
            checker.collecting(&runtime.memory, &roots, site)
        });
        let mut audience = Audience(&mut observers, self.checker.as_deref_mut());
        let result = self.runtime.heap.collect(
            &mut self.runtime.memory,
            generation,
            reason,
            &roots,
            &mut audience,
        );
        if let Ok(collection) = &result {
            self.checker
                .iter_mut()
                .for_each(|checker| checker.collected(&self.runtime.memory));
            observers.collected(self, collection);
        }
        self.observers = observers;
        let collection = result?;
        if self.verifies_heap {
            self.runtime.heap.verify(&self.runtime.memory, &roots)?;
        }
        Ok(collection)
    }
}

pub fn too_many_elements() -> Trap {
    Trap::throw(
        ExceptionKind::OutOfMemory,
        "Array dimensions exceeded supported range.",
    )
}
