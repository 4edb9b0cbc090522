//! Allocation that may need a collection first.
//!
//! After any of these, a reference that is not in a root is stale.

use std::sync::Arc;

use super::parts::Machine;
use crate::exec::trap::{Advice, Trap};
use crate::heap::{ELEMENTS, HEADER, OLDEST, Placement, Reason, Request, Shortage};
use crate::memory::{Address, Extent};
use crate::runtime::LongLiteralId;
use crate::types::{ExceptionKind, TypeId};

/// `Array.MaxLength`
pub const MAX_ARRAY_LENGTH: u64 = 0x7FFF_FFC7;
pub const MAX_STRING_LENGTH: u32 = 0x3FFF_FFDF;

pub fn too_many_elements() -> Trap {
    let message = "Array dimensions exceeded supported range.";
    Trap::throw(ExceptionKind::OutOfMemory, message)
}

impl Machine {
    pub fn allocate(
        &mut self,
        method_table: Address,
        length: u32,
        placement: Placement,
    ) -> Result<Address, Trap> {
        let object = self.allocate_or_collect(Request {
            method_table,
            length,
            placement,
        })?;
        self.tell_checker(|checker, runtime, site| {
            checker.born(object, site, false);
            checker.note_finalizable(runtime, object);
            let size = runtime.heap.shapes.size_of(&runtime.memory, object);
            checker.forget_accesses(Extent::sized(object - HEADER, size.unwrap_or(0)));
        });
        if self.observers.watches_allocations() {
            let mut observers = std::mem::take(&mut self.observers);
            observers.allocated(self, object);
            self.observers = observers;
        }
        Ok(object)
    }

    /// Collects until the request fits, and at the heap's limit gives up after a full collection.
    #[inline]
    fn allocate_or_collect(&mut self, request: Request) -> Result<Address, Trap> {
        let mut last_collected = None;
        loop {
            let heap = &mut self.runtime.heap;
            let has_collected = last_collected.is_some();
            let shortage = match heap.allocate(&mut self.runtime.memory, request, has_collected) {
                Ok(object) => return Ok(object),
                Err(shortage) => shortage,
            };
            let (generation, reason) = match (shortage, last_collected) {
                (Shortage::Budget(due), _) if heap.settings().stress => (due, Reason::Stress),
                (Shortage::Budget(due), _) => (due, Reason::Allocation),
                (Shortage::Limit, None) => (heap.generation_at_limit(request), Reason::Limit),
                (Shortage::Limit, Some(OLDEST)) => return Err(self.out_of_memory()),
                (Shortage::Limit, Some(_)) => (OLDEST, Reason::Limit),
            };
            last_collected = Some(self.collect(generation, reason)?.generation);
        }
    }

    pub fn out_of_memory(&self) -> Trap {
        let limit = self.runtime.heap.settings().max_heap;
        let help = format!(
            "the heap is limited to {limit} bytes; raise --max-heap if the program needs more"
        );
        Trap::Throw {
            kind: ExceptionKind::OutOfMemory,
            message: None,
            advice: Some(Box::new(Advice {
                help: Some(help.into()),
                evidence: None,
                mention: None,
            })),
        }
    }

    pub fn allocate_vector(
        &mut self,
        method_table: Address,
        length: i64,
        placement: Placement,
    ) -> Result<Address, Trap> {
        if length < 0 || length > i32::MAX.into() {
            return Err(Trap::exception(ExceptionKind::Overflow));
        }
        if length as u64 > MAX_ARRAY_LENGTH {
            return Err(too_many_elements());
        }
        self.allocate(method_table, length as u32, placement)
    }

    /// A string of zeros. With no length it is the one empty string, which is a literal.
    pub fn allocate_blank_string(&mut self, length: usize) -> Result<Address, Trap> {
        if length == 0 {
            self.runtime.literal(&[].into())?;
            let empty = self.runtime.interned_string(&[]);
            return empty.ok_or_else(|| self.out_of_memory());
        }
        if length > MAX_STRING_LENGTH as usize {
            return Err(Trap::exception(ExceptionKind::OutOfMemory));
        }
        let table = self.runtime.method_table(TypeId::STRING)?;
        self.allocate(table, length as u32, Placement::BySize)
    }

    pub fn allocate_string(&mut self, text: &[u16]) -> Result<Address, Trap> {
        let string = self.allocate_blank_string(text.len())?;
        self.runtime.fill_string(string, text);
        Ok(string)
    }

    /// A literal that is too long to freeze is an ordinary string, interned when it is first
    /// loaded.
    pub(in crate::exec) fn long_literal(&mut self, id: LongLiteralId) -> Result<Address, Trap> {
        let text = self.runtime.literals.long_text(id).clone();
        self.interned_string(&text)
    }

    /// The interned string with this text. If there is none yet, a new ordinary string becomes it.
    pub fn interned_string(&mut self, text: &Arc<[u16]>) -> Result<Address, Trap> {
        if let Some(string) = self.runtime.interned_string(text) {
            return Ok(string);
        }
        let string = self.allocate_string(text)?;
        self.runtime.intern(text.clone(), string)?;
        Ok(string)
    }

    pub(in crate::exec) fn allocate_matrix(
        &mut self,
        table: Address,
        lengths: [i32; 2],
    ) -> Result<Address, Trap> {
        let [Ok(rows), Ok(columns)] = lengths.map(u64::try_from) else {
            return Err(Trap::exception(ExceptionKind::Overflow));
        };
        if rows * columns > MAX_ARRAY_LENGTH {
            return Err(too_many_elements());
        }
        let matrix = self.allocate(table, (rows * columns) as u32, Placement::BySize)?;
        self.runtime.memory.set(matrix + ELEMENTS, lengths);
        Ok(matrix)
    }
}
