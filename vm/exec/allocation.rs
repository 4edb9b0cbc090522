//! Allocation that may need a collection first, and the collection itself, with the machine's roots.

use super::{Machine, Trap, Witness};
use crate::check::{Access, Checker};
use crate::heap::{Collection, LENGTH, OLDEST, Observer, Placement, Plan, Reason, Request, STRING_CHARS, Shortage};
use crate::memory::{Address, Extent};
use crate::types::{ExceptionKind, TypeId};

/// `Array.MaxLength`
pub const MAX_ARRAY_LENGTH: u64 = 0x7FFF_FFC7;
const MAX_STRING_LENGTH: usize = 0x3FFF_FFDF;

struct Audience<'a>(&'a mut [Box<dyn Witness>], Option<&'a mut Checker>);

impl Observer for Audience<'_> {
    fn planned(&mut self, plan: &Plan) {
        self.0.iter_mut().for_each(|witness| witness.planned(plan));
        self.1.iter_mut().for_each(|checker| checker.planned(plan));
    }
}

impl Machine {
    /// Any reference that is not in a root is stale afterwards.
    pub fn allocate(&mut self, method_table: Address, length: u32, placement: Placement) -> Result<Address, Trap> {
        let request = Request { method_table, length, placement };
        let mut collected = None;
        let object = loop {
            match self.image.heap.allocate(&mut self.image.memory, request, collected.is_some()) {
                Ok(object) => break object,
                Err(Shortage::Budget(generation)) => {
                    let reason = if self.image.heap.settings().stress { Reason::Stress } else { Reason::Allocation };
                    collected = Some(self.collect(generation, reason)?.generation);
                }
                Err(Shortage::Limit) if collected != Some(OLDEST) => {
                    let generation = match collected {
                        None => self.image.heap.generation_at_limit(request),
                        Some(_) => OLDEST,
                    };
                    collected = Some(self.collect(generation, Reason::Limit)?.generation);
                }
                Err(Shortage::Limit) => return Err(self.out_of_memory()),
            }
        };
        self.tell_checker(|checker, _, site| checker.born(object, site));
        if self.sees_allocations {
            let mut witnesses = std::mem::take(&mut self.witnesses);
            witnesses.iter_mut().for_each(|witness| witness.allocated(self, object));
            self.witnesses = witnesses;
        }
        Ok(object)
    }

    pub fn out_of_memory(&mut self) -> Trap {
        let limit = self.image.heap.settings().max_heap;
        let help = format!("the heap is limited to {limit} bytes; raise --max-heap if the program needs more");
        Trap::Throw { kind: ExceptionKind::OutOfMemory, message: None, help: Some(help.into()) }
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
            self.image.literal(&[].into())?;
            return self.image.interned_string(&[]).ok_or_else(|| self.out_of_memory());
        }
        if length > MAX_STRING_LENGTH {
            return Err(Trap::plain(ExceptionKind::OutOfMemory));
        }
        let table = self.image.method_table(TypeId::STRING)?;
        self.allocate(table, length as u32, Placement::BySize)
    }

    pub fn allocate_string(&mut self, text: &[u16]) -> Result<Address, Trap> {
        let string = self.allocate_blank_string(text.len())?;
        self.image.fill_string(string, text);
        Ok(string)
    }

    /// Copies bytes that may hold references.
    pub fn copy(&mut self, from: Address, to: Address, size: u64) -> Result<(), Trap> {
        self.image.memory.copy(from, to, size)?;
        self.image.heap.record_stores(Extent::sized(to, size));
        self.checker.iter_mut().for_each(|checker| checker.copy_tags(from, to, size));
        self.fuel -= (size / 64) as i64;
        Ok(())
    }

    /// The characters of what the program says is a string.
    pub fn read_string(&self, string: Address) -> Result<Vec<u16>, Trap> {
        self.image.memory.read::<u64>(string)?;
        let length: u32 = self.image.memory.read(string + LENGTH)?;
        let size = 2 * u64::from(length.min(MAX_STRING_LENGTH as u32));
        self.check_object(string, Access::read(string, STRING_CHARS + size))?;
        Ok(bytemuck::pod_collect_to_vec(self.image.memory.bytes(string + STRING_CHARS, size)?))
    }

    /// A literal that is too long to freeze is an ordinary string, interned when it is first loaded.
    pub(super) fn long_literal(&mut self, number: u32) -> Result<Address, Trap> {
        let text = self.image.literals.long[number as usize].clone();
        if let Some(string) = self.image.interned_string(&text) {
            return Ok(string);
        }
        let string = self.allocate_string(&text)?;
        self.image.intern(text, string)?;
        Ok(string)
    }

    /// The current instruction must have a root map, or the machine be idle.
    pub fn collect(&mut self, generation: u8, reason: Reason) -> Result<Collection, Trap> {
        self.poll()?;
        let (roots, mut witnesses) = (self.roots(), std::mem::take(&mut self.witnesses));
        witnesses.iter_mut().for_each(|witness| witness.collecting(self, generation));
        self.tell_checker(|checker, image, site| checker.collecting(&image.memory, &roots, site));
        let mut audience = Audience(&mut witnesses, self.checker.as_deref_mut());
        let result = self.image.heap.collect(&mut self.image.memory, generation, reason, &roots, &mut audience);
        if let Ok(collection) = &result {
            self.checker.iter_mut().for_each(|checker| checker.collected(&self.image.memory));
            witnesses.iter_mut().for_each(|witness| witness.collected(self, collection));
        }
        self.witnesses = witnesses;
        let collection = result?;
        if self.verifies_heap {
            self.image.heap.verify(&self.image.memory, &roots)?;
        }
        Ok(collection)
    }
}

pub fn too_many_elements() -> Trap {
    Trap::throw(ExceptionKind::OutOfMemory, "Array dimensions exceeded supported range.")
}
