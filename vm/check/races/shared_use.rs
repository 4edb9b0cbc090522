//! One access, as the race detector is told of it.

use crate::check::tag::Tag;
use crate::heap::{ELEMENTS, LENGTH};
use crate::lower::bytecode::{Manner, Party, SharedAccess};
use crate::memory::{Address, Extent};

/// What an access's memory can be found from.
#[derive(Clone, Copy)]
pub enum Owner {
    Array(Address),
    Pointee(Tag),
    Unknown,
}

/// What a write does to the value that is there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Keeps,
    /// It was 0 or -1, which is how a cache says that it is empty.
    Fills,
    /// Also for a read, and for a block.
    Replaces,
    Frees,
}

#[derive(Clone, Copy)]
pub struct SharedUse {
    pub bytes: Extent,
    pub manner: Manner,
    pub party: Party,
    pub owner: Owner,
    pub change: Change,
}

impl SharedUse {
    /// `read` gives the 8 bytes at an address. `value` counts only for a store.
    #[inline(always)]
    pub fn of_value(
        access: SharedAccess,
        base: Address,
        tag: Tag,
        value: u64,
        read: impl Fn(Address) -> u64,
    ) -> Self {
        let owner = match access.party {
            Party::Buffer => Owner::Pointee(tag),
            _ => Owner::Unknown,
        };
        Self::at(base + u64::from(access.offset), access, owner, value, read)
    }

    /// `None` if the array has no such element.
    #[inline(always)]
    pub fn of_element(
        access: SharedAccess,
        array: Address,
        index: u64,
        value: u64,
        read: impl Fn(Address) -> u64,
    ) -> Option<Self> {
        if index >= u64::from(read(array + LENGTH) as u32) {
            return None;
        }
        let start = array + ELEMENTS + index * u64::from(access.size);
        Some(Self::at(start, access, Owner::Array(array), value, read))
    }

    #[inline(always)]
    fn at(
        start: Address,
        access: SharedAccess,
        owner: Owner,
        value: u64,
        read: impl Fn(Address) -> u64,
    ) -> Self {
        let size = u64::from(access.size.clamp(1, 8));
        let mut manner = access.manner;
        // The processor makes it in two parts.
        if start.0 % 8 + size > 8 {
            manner |= Manner::WIDE;
        }
        let mut change = Change::Replaces;
        // A collection has no cache: two threads that store the same count have lost an item.
        if manner.contains(Manner::WRITES) && access.party != Party::Collection {
            let all_ones = u64::MAX >> (64 - 8 * size);
            let old = read(start) & all_ones;
            if old == value & all_ones {
                change = Change::Keeps;
            } else if old == 0 || old == all_ones {
                change = Change::Fills;
            }
        }
        Self {
            bytes: Extent::sized(start, size),
            manner,
            party: access.party,
            owner,
            change,
        }
    }

    #[inline(always)]
    pub fn of_bytes(access: SharedAccess, base: Address, tag: Tag, size: u64) -> Self {
        Self {
            bytes: Extent::sized(base + u64::from(access.offset), size),
            manner: access.manner,
            party: access.party,
            owner: Owner::Pointee(tag),
            change: Change::Replaces,
        }
    }

    /// What a native does to a span or through a pointer. A single number is not a block.
    pub fn of_native(bytes: Extent, tag: Tag, is_write: bool) -> Self {
        let mut manner = Manner::empty();
        manner.set(Manner::WRITES, is_write);
        manner.set(Manner::WIDE, bytes.start.0 % 8 + bytes.size() > 8);
        Self {
            bytes,
            manner,
            party: Party::Buffer,
            owner: Owner::Pointee(tag),
            change: Change::Replaces,
        }
    }

    pub fn of_free(block: Extent) -> Self {
        Self {
            bytes: block,
            manner: Manner::WRITES | Manner::WIDE,
            party: Party::Buffer,
            owner: Owner::Unknown,
            change: Change::Frees,
        }
    }
}
