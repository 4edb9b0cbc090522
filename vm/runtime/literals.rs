//! The objects that stand for constants: interned strings, which literals enter when their method
//! is lowered, and the handles of fields and methods.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Runtime, out_of_room};
use crate::heap::{HandleKind, LENGTH, STRING_CHARS};
use crate::memory::{Address, Extent};
use crate::types::{Problem, TypeId};

#[derive(Clone, Copy, Debug)]
pub enum Literal {
    Frozen(Address),
    /// An ordinary string, in this slot.
    Movable(Address),
}

#[derive(Default)]
pub struct Literals {
    interned: FxHashMap<Arc<[u16]>, Literal>,
    /// Those that cannot be frozen, and are allocated when they are first loaded.
    pub long: Vec<Arc<[u16]>>,
    member_handles: FxHashMap<u64, Address>,
}

impl Runtime {
    pub fn interned(&self, text: &[u16]) -> Option<Literal> {
        self.literals.interned.get(text).copied()
    }

    pub fn interned_string(&self, text: &[u16]) -> Option<Address> {
        self.interned(text).map(|literal| match literal {
            Literal::Frozen(string) => string,
            Literal::Movable(slot) => self.memory.pointer(slot),
        })
    }

    /// `None` if the text is new and does not fit the frozen heap.
    pub fn literal(&mut self, text: &Arc<[u16]>) -> Result<Option<Literal>, Problem> {
        if let Some(known) = self.interned(text) {
            return Ok(Some(known));
        }
        let table = self.method_table(TypeId::STRING)?;
        let string = self.heap.frozen.allocate(
            &mut self.memory,
            &self.heap.shapes,
            table,
            text.len() as u32,
        );
        Ok(string.map(|string| {
            self.fill_string(string, text);
            self.literals
                .interned
                .insert(text.clone(), Literal::Frozen(string));
            Literal::Frozen(string)
        }))
    }

    /// Interns a string that is not in the table, and keeps it alive from now on.
    pub fn intern(&mut self, text: Arc<[u16]>, string: Address) -> Result<(), Problem> {
        let handle =
            self.heap
                .handles
                .add(&mut self.memory, HandleKind::Runtime, string, Address::NULL);
        let slot = handle.ok_or_else(|| out_of_room("handles"))?.slot;
        self.types
            .allowance
            .charge::<u8>(size_of_val(&*text) + size_of::<(Arc<[u16]>, Literal)>());
        self.literals.interned.insert(text, Literal::Movable(slot));
        Ok(())
    }

    /// The frozen `MemberHandle` for a field's number or a function pointer, so that `ldtoken`
    /// allocates nothing.
    pub fn member_handle(&mut self, value: u64) -> Result<Address, Problem> {
        if let Some(&known) = self.literals.member_handles.get(&value) {
            return Ok(known);
        }
        let class = self.types.library_type("System.MemberHandle");
        let table = self.method_table(class)?;
        let object = self
            .heap
            .frozen
            .allocate(&mut self.memory, &self.heap.shapes, table, 0);
        let object = object.ok_or_else(|| out_of_room("frozen objects"))?;
        self.memory.set(object + LENGTH, value);
        self.literals.member_handles.insert(value, object);
        Ok(object)
    }

    /// The string must have just been allocated with this length.
    pub fn fill_string(&mut self, string: Address, text: &[u16]) {
        let bytes: &[u8] = bytemuck::cast_slice(text);
        self.memory
            .slice_mut(Extent::sized(string + STRING_CHARS, bytes.len() as u64))
            .copy_from_slice(bytes);
    }
}
