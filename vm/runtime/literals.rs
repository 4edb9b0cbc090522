//! Interned strings. A literal is interned when its method is lowered, if the frozen heap takes it,
//! and otherwise when it is first loaded.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Runtime;
use crate::heap::STRING_CHARS;
use crate::memory::{Address, Extent};
use crate::types::{Problem, TypeId};

#[derive(Clone, Copy, Debug)]
pub enum Literal {
    Frozen(Address),
    /// An ordinary string, whose reference is in this slot.
    Movable(Address),
}

/// A literal that the frozen heap does not take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LongLiteralId(pub u32);

#[derive(Default)]
pub struct Literals {
    interned: FxHashMap<Arc<[u16]>, Literal>,
    long: Vec<Arc<[u16]>>,
}

impl Literals {
    /// Keeps the text for the instruction that is to allocate its string.
    pub fn add_long(&mut self, text: Arc<[u16]>) -> LongLiteralId {
        let id = LongLiteralId(self.long.len() as u32);
        self.long.push(text);
        id
    }

    pub fn long_text(&self, id: LongLiteralId) -> &Arc<[u16]> {
        &self.long[id.0 as usize]
    }
}

impl Runtime {
    pub fn interned(&self, text: &[u16]) -> Option<Literal> {
        self.literals.interned.get(text).copied()
    }

    /// Where the interned string with this text is now.
    pub fn interned_string(&self, text: &[u16]) -> Option<Address> {
        Some(match self.interned(text)? {
            Literal::Frozen(string) => string,
            Literal::Movable(slot) => self.memory.pointer(slot),
        })
    }

    /// Interns the text without collecting. `None` if it is new and does not fit the frozen heap.
    pub fn literal(&mut self, text: &Arc<[u16]>) -> Result<Option<Literal>, Problem> {
        if let Some(known) = self.interned(text) {
            return Ok(Some(known));
        }
        let Some(string) = self.allocate_frozen(TypeId::STRING, text.len() as u32)? else {
            return Ok(None);
        };
        self.fill_string(string, text);
        let literal = Literal::Frozen(string);
        self.literals.interned.insert(text.clone(), literal);
        Ok(Some(literal))
    }

    /// Interns a string whose text is not yet interned, and keeps it alive from now on.
    pub fn intern(&mut self, text: Arc<[u16]>, string: Address) -> Result<(), Problem> {
        let slot = self.keep_alive(string)?;
        let size = size_of_val(&*text) + size_of::<(Arc<[u16]>, Literal)>();
        self.types.allowance.charge::<u8>(size);
        self.literals.interned.insert(text, Literal::Movable(slot));
        Ok(())
    }

    /// The string must have just been allocated with this length.
    pub fn fill_string(&mut self, string: Address, text: &[u16]) {
        let bytes: &[u8] = bytemuck::cast_slice(text);
        let characters = Extent::sized(string + STRING_CHARS, bytes.len() as u64);
        self.memory.slice_mut(characters).copy_from_slice(bytes);
    }
}
