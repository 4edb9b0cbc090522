//! The word before an object's method-table pointer: its hash code, its lock, and whether it is to
//! be finalized.
//!
//! The bits are CoreCLR's. An object that needs both a hash code and a lock gets a sync block for
//! as long as it is locked.

use crate::memory::{Address, BadAddress, Memory};

const SUPPRESSED: u32 = 0x4000_0000;
const HASH_OR_SYNC_BLOCK: u32 = 0x0800_0000;
const HASH: u32 = 0x0C00_0000;
const PAYLOAD: u32 = 0x03FF_FFFF;
const THREAD: u32 = 1;
const RECURSION_SHIFT: u32 = 16;
const MAX_THIN_LOCKS: u32 = 64;

#[derive(Clone, Copy, Default)]
struct State {
    hash: u32,
    locks: u32,
}

#[derive(Default)]
pub struct Headers {
    hashes_given: u32,
    sync_blocks: Vec<State>,
    vacant: Vec<u32>,
}

impl Headers {
    pub(super) fn host_bytes(&self) -> usize {
        size_of_val(&self.sync_blocks[..])
    }

    pub fn identity_hash(
        &mut self,
        memory: &mut Memory,
        object: Address,
    ) -> Result<u32, BadAddress> {
        let mut state = self.take(memory, object)?;
        while state.hash == 0 {
            self.hashes_given = self.hashes_given.wrapping_add(1);
            // An odd multiplier visits every value before it repeats one.
            state.hash = self.hashes_given.wrapping_mul(0x9E37_79B1) & PAYLOAD;
        }
        self.put(memory, object, state);
        Ok(state.hash)
    }

    /// Adds to the lock count unless the sum is negative, and returns the sum.
    pub fn add_locks(
        &mut self,
        memory: &mut Memory,
        object: Address,
        count: i32,
    ) -> Result<i32, BadAddress> {
        let mut state = self.take(memory, object)?;
        let sum = (state.locks as i32).saturating_add(count);
        state.locks = u32::try_from(sum).unwrap_or(state.locks);
        self.put(memory, object, state);
        Ok(sum)
    }

    pub fn suppress_finalizer(
        &self,
        memory: &mut Memory,
        object: Address,
    ) -> Result<(), BadAddress> {
        memory.write(word(object), memory.read::<u32>(word(object))? | SUPPRESSED)
    }

    /// Undoes a suppression, and returns whether there was one.
    pub fn restore_finalizer(&self, memory: &mut Memory, object: Address) -> bool {
        take_suppression(memory, object)
    }

    fn take(&mut self, memory: &Memory, object: Address) -> Result<State, BadAddress> {
        let bits = memory
            .read::<u32>(word(object))
            .map_err(|_| BadAddress(object))?;
        let payload = bits & PAYLOAD;
        Ok(match bits & HASH {
            HASH => State {
                hash: payload,
                locks: 0,
            },
            // A block in use is locked, which tells it from one that a forged header names.
            HASH_OR_SYNC_BLOCK => match self.sync_blocks.get_mut(payload as usize) {
                Some(block) if block.locks > 0 => {
                    self.vacant.push(payload);
                    std::mem::take(block)
                }
                _ => State::default(),
            },
            _ if payload == 0 => State::default(),
            _ => State {
                hash: 0,
                locks: (payload >> RECURSION_SHIFT) + 1,
            },
        })
    }

    fn put(&mut self, memory: &mut Memory, object: Address, state: State) {
        let bits = match state {
            State { hash: 0, locks: 0 } => 0,
            State { hash, locks: 0 } => HASH | hash,
            State {
                hash: 0,
                locks: locks @ ..=MAX_THIN_LOCKS,
            } => THREAD | (locks - 1) << RECURSION_SHIFT,
            _ => {
                let index = self.vacant.pop().unwrap_or(self.sync_blocks.len() as u32) as usize;
                self.sync_blocks
                    .resize(self.sync_blocks.len().max(index + 1), State::default());
                self.sync_blocks[index] = state;
                HASH_OR_SYNC_BLOCK | index as u32 & PAYLOAD
            }
        };
        memory.set(
            word(object),
            memory.get::<u32>(word(object)) & SUPPRESSED | bits,
        );
    }
}

/// One `SuppressFinalize` cancels one run, so reading the flag clears it.
pub(super) fn take_suppression(memory: &mut Memory, object: Address) -> bool {
    let bits = memory.read::<u32>(word(object)).unwrap_or(0);
    bits & SUPPRESSED != 0 && memory.write(word(object), bits & !SUPPRESSED).is_ok()
}

fn word(object: Address) -> Address {
    object - 4
}
