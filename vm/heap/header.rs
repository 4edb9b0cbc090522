//! The word before an object's method-table pointer: its hash code, its lock, and whether it is to
//! be finalized.
//!
//! The bits are CoreCLR's. An object that needs both a hash code and a lock gets a sync block for
//! as long as it is locked.

use crate::memory::{Address, BadAddress, Memory};

/// How far before the object the word is.
pub const HEADER_WORD: u64 = 4;

/// The object's finalizer is not to run.
const SUPPRESSED: u32 = 0x4000_0000;
/// Alone, this bit says that the payload is the index of a sync block.
const HASH_OR_SYNC_BLOCK: u32 = 0x0800_0000;
/// Together, these bits say that the payload is the hash code.
const HASH: u32 = 0x0C00_0000;
/// With neither of those bits set, a payload that is not zero is a thin lock.
const PAYLOAD: u32 = 0x03FF_FFFF;
/// A thin lock has its owner's id in the low bits, and above them how often it was entered again.
const OWNER: u32 = 0xFFFF;
const RECURSION_SHIFT: u32 = 16;
const MAX_THIN_LOCKS: u32 = 64;

#[derive(Clone, Copy, Default)]
pub struct State {
    /// Zero until a hash code is asked for, as on CoreCLR.
    hash: u32,
    pub locks: u32,
    /// The id of the thread that holds the lock, if any does.
    pub owner: u32,
    /// The index of the sync block that it was read from.
    pub sync_block: Option<u32>,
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
            state.hash = self.next_hash();
        }
        self.put(memory, object, state);
        Ok(state.hash)
    }

    /// The hash code of an object with this header, and its header from then on. `None` leaves the
    /// case to `identity_hash`, as for an object that is locked.
    #[inline(always)]
    pub fn quick_hash(&mut self, header: u32) -> Option<(u32, u32)> {
        let (hash, header) = if header & HASH == HASH {
            (header & PAYLOAD, header)
        } else if header & !SUPPRESSED == 0 {
            let hash = self.next_hash();
            (hash, header | HASH | hash)
        } else {
            return None;
        };
        (hash != 0).then_some((hash, header))
    }

    #[inline(always)]
    fn next_hash(&mut self) -> u32 {
        self.hashes_given = self.hashes_given.wrapping_add(1);
        // An odd multiplier visits every value before it repeats one.
        self.hashes_given.wrapping_mul(0x9E37_79B1) & PAYLOAD
    }

    /// Adds to the lock count unless the sum is negative, and returns the sum. That is -1 if a
    /// thread other than this one holds the lock.
    pub fn add_locks(
        &mut self,
        memory: &mut Memory,
        object: Address,
        count: i32,
        thread: u32,
    ) -> Result<i32, BadAddress> {
        let mut state = self.take(memory, object)?;
        let mut sum = -1;
        if state.locks == 0 || state.owner == thread {
            sum = (state.locks as i32).saturating_add(count);
            state.locks = u32::try_from(sum).unwrap_or(state.locks);
            state.owner = thread;
        }
        self.put(memory, object, state);
        Ok(sum)
    }

    pub fn suppress_finalizer(
        &self,
        memory: &mut Memory,
        object: Address,
    ) -> Result<(), BadAddress> {
        let bits: u32 = memory.read(word(object))?;
        memory.write(word(object), bits | SUPPRESSED)
    }

    /// Undoes a suppression, and returns whether there was one.
    pub fn restore_finalizer(&self, memory: &mut Memory, object: Address) -> bool {
        take_suppression(memory, object)
    }

    pub fn is_suppressed(&self, memory: &Memory, object: Address) -> bool {
        memory.read::<u32>(word(object)).unwrap_or(0) & SUPPRESSED != 0
    }

    /// A header that lies outside memory counts as empty.
    pub fn state_of(&self, memory: &Memory, object: Address) -> State {
        self.decode(memory.read(word(object)).unwrap_or(0))
    }

    /// Reads the state and frees its sync block, so `put` must follow.
    fn take(&mut self, memory: &Memory, object: Address) -> Result<State, BadAddress> {
        let bits = memory
            .read::<u32>(word(object))
            .map_err(|_| BadAddress(object))?;
        let state = self.decode(bits);
        if let Some(index) = state.sync_block {
            self.vacant.push(index);
            self.sync_blocks[index as usize] = State::default();
        }
        Ok(state)
    }

    #[inline]
    fn decode(&self, bits: u32) -> State {
        let payload = bits & PAYLOAD;
        match bits & HASH {
            HASH => State {
                hash: payload,
                ..State::default()
            },
            // A block in use is locked, which tells it from one that a forged header names.
            HASH_OR_SYNC_BLOCK => match self.sync_blocks.get(payload as usize) {
                Some(&block) if block.locks > 0 => State {
                    sync_block: Some(payload),
                    ..block
                },
                _ => State::default(),
            },
            _ if payload == 0 => State::default(),
            _ => State {
                locks: (payload >> RECURSION_SHIFT) + 1,
                owner: payload & OWNER,
                ..State::default()
            },
        }
    }

    fn put(&mut self, memory: &mut Memory, object: Address, state: State) {
        let bits = match state {
            State {
                hash: 0, locks: 0, ..
            } => 0,
            State { hash, locks: 0, .. } => HASH | hash,
            State {
                hash: 0,
                locks: locks @ ..=MAX_THIN_LOCKS,
                owner: owner @ ..=OWNER,
                ..
            } => owner | (locks - 1) << RECURSION_SHIFT,
            _ => {
                let index = self.add_sync_block(state);
                HASH_OR_SYNC_BLOCK | (index & PAYLOAD)
            }
        };
        let suppression = memory.get::<u32>(word(object)) & SUPPRESSED;
        memory.set(word(object), suppression | bits);
    }

    fn add_sync_block(&mut self, state: State) -> u32 {
        if let Some(index) = self.vacant.pop() {
            self.sync_blocks[index as usize] = state;
            return index;
        }
        self.sync_blocks.push(state);
        self.sync_blocks.len() as u32 - 1
    }
}

/// One `SuppressFinalize` cancels one run, so reading the flag clears it.
pub(super) fn take_suppression(memory: &mut Memory, object: Address) -> bool {
    let bits = memory.read::<u32>(word(object)).unwrap_or(0);
    let is_suppressed = bits & SUPPRESSED != 0;
    if is_suppressed {
        memory.set(word(object), bits & !SUPPRESSED);
    }
    is_suppressed
}

fn word(object: Address) -> Address {
    object - HEADER_WORD
}
