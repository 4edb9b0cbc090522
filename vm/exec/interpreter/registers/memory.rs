//! Guest memory outside the frame: finding an address in the host, the write barrier, and
//! allocation.

use super::Registers;
use super::host_memory::{HostBytes, HostPointer};
use crate::exec::interpreter::outcome::Exit;
use crate::heap::{Bump, CARD_SHIFT, CLUSTER_SHIFT, DIRTY, HEADER};
use crate::lower::bytecode::{Encoded, TableNumber};
use crate::memory::{Address, BASE, METHOD_TABLES};

/// The bitmap of object starts has a bit for each 8 bytes of the heap.
pub const BYTES_PER_STARTS_WORD: usize = 8 * u64::BITS as usize;

/// Made anew for each use. The compiler would keep it in a register, and save another on the stack
/// to free one.
#[inline(always)]
fn minus_base() -> u64 {
    const MINUS_BASE: u64 = BASE.0.wrapping_neg();
    #[cfg(all(optimized, target_arch = "x86_64"))]
    {
        let value;
        // SAFETY: the instruction only loads a constant into a register.
        unsafe {
            std::arch::asm!(
                "movabs {}, {}",
                out(reg) value,
                const MINUS_BASE as i64,
                options(nomem, nostack, preserves_flags),
            );
        }
        value
    }
    #[cfg(not(all(optimized, target_arch = "x86_64")))]
    MINUS_BASE
}

impl<'m> Registers<'_, 'm> {
    /// `offset` must be that of a place in guest memory, from `BASE`.
    #[inline(always)]
    fn at(&self, offset: u64) -> HostPointer<'m> {
        #[cfg(self_checks)]
        assert!(offset < self.environment.size);
        let host = self.memory.wrapping_add(offset as usize);
        HostPointer::new(host, self.environment.regions.memory)
    }

    #[inline(always)]
    pub fn address_of(&self, pointer: HostPointer) -> Address {
        BASE + (pointer.host.addr() - self.memory.addr()) as u64
    }

    /// The validator has found the address to be inside the statics or the frozen heap.
    #[inline(always)]
    pub fn fixed(&self, address: Encoded<Address>) -> HostPointer<'m> {
        self.at(address.get().0 - BASE.0)
    }

    /// The one test that is both the null check and the confinement.
    #[inline(always)]
    pub fn locate(&self, address: u64) -> Result<HostPointer<'m>, Exit> {
        self.locate_offset(minus_base().wrapping_add(address))
    }

    /// `locate` for the address that is `distance` bytes further on.
    #[inline(always)]
    pub fn locate_further(
        &self,
        start: HostPointer,
        distance: u64,
    ) -> Result<HostPointer<'m>, Exit> {
        let offset = (start.host.addr() - self.memory.addr()) as u64;
        self.locate_offset(offset.wrapping_add(distance))
    }

    #[inline(always)]
    fn locate_offset(&self, offset: u64) -> Result<HostPointer<'m>, Exit> {
        if offset < self.environment.size {
            Ok(self.at(offset))
        } else {
            std::hint::cold_path();
            Err(Exit::BadAddress(offset))
        }
    }

    /// The `size` bytes that start `offset` beyond `base`, if all of them are in guest memory.
    #[inline(always)]
    pub fn locate_bytes(&self, base: u64, offset: u32, size: u64) -> Result<HostBytes<'m>, Exit> {
        let start = self.locate(base)?.plus(offset as usize);
        if size.saturating_add(u64::from(offset)) > self.environment.size - (base - BASE.0) {
            std::hint::cold_path();
            return Err(Exit::BadAddress(self.environment.size));
        }
        Ok(start.bytes(size as usize))
    }

    /// The number of the object's method table. It is huge if that is none.
    #[inline(always)]
    pub fn type_number(&self, object: u64) -> Result<usize, Exit> {
        Ok(METHOD_TABLES.index(Address(self.locate(object)?.read(0))))
    }

    #[inline(always)]
    pub fn quick_hash(&mut self, header: u32) -> Option<(u32, u32)> {
        self.environment.headers.quick_hash(header)
    }

    /// The write barrier, for a store at `offset` from `base`.
    #[inline(always)]
    pub fn mark_card(&mut self, base: HostPointer, offset: u32) {
        let position = base.host.addr() - self.memory.addr() + offset as usize;
        let environment = &*self.environment;
        let card = position >> CARD_SHIFT;
        let cluster = position >> CLUSTER_SHIFT;
        environment
            .regions
            .cards
            .assert_item(environment.cards.wrapping_add(card));
        environment
            .regions
            .clusters
            .assert_item(environment.clusters.wrapping_add(cluster));
        // SAFETY: the heap makes both tables cover the whole address space and a spare cluster,
        // which is further than a `HostPointer` reaches beyond it.
        unsafe {
            environment.cards.add(card).write(DIRTY);
            environment.clusters.add(cluster).write(DIRTY);
        }
    }

    /// The write barrier, for references that may have been stored anywhere in the bytes.
    #[inline(always)]
    pub fn mark_cards(&mut self, bytes: HostBytes) {
        let mut left = bytes.size;
        while left >= 8 {
            self.mark_card(bytes.start.plus(left - 8), 0);
            left = left.saturating_sub(1 << CARD_SHIFT);
        }
        self.mark_card(bytes.start, 0);
    }

    /// Whether the small object heap has an object with exactly this reference.
    #[inline(always)]
    pub fn is_small_object(&self, address: Address) -> bool {
        if !self.environment.small.contains(address) || !address.is_aligned(8) {
            return false;
        }
        let position = (address - BASE) as usize;
        let word = self
            .environment
            .starts
            .wrapping_add(position / BYTES_PER_STARTS_WORD);
        self.environment.regions.object_starts.assert_item(word);
        // SAFETY: the bitmap covers all of the small object heap, in which the address lies.
        unsafe { *word >> (position >> 3 & 63) & 1 != 0 }
    }

    /// Takes zeroed memory from the current chunk, if there is enough, and makes it an object.
    #[inline(always)]
    pub fn allocate(&mut self, class: TableNumber, size: u64) -> Option<HostPointer<'m>> {
        let Bump { next, limit } = self.environment.bump;
        if size > limit - next {
            return None;
        }
        self.environment.bump.next = next + size;
        let position = (next + HEADER - BASE) as usize;
        let word = self
            .environment
            .starts
            .wrapping_add(position / BYTES_PER_STARTS_WORD);
        self.environment.regions.object_starts.assert_item(word);
        // SAFETY: the heap hands out chunks only inside the small object heap, all of which its
        // bitmap covers.
        unsafe { *word |= 1 << (position >> 3 & 63) };
        let object = self.at(position as u64);
        object.write(0, class.address().0);
        Some(object)
    }
}
