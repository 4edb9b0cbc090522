//! Loads and stores, each checked against the reserved range.

use std::ops::Range;

use bytemuck::Pod;

use super::pages::HUGE_PAGE;
use super::prefetch::prefetch;
use super::{Address, BASE, Extent, Map, NEAR, ReserveError, Table};

/// An access that would have left the guest's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadAddress(pub Address);

/// `read`, `write` and `bytes` are for addresses that the guest chose. `get`, `set` and the methods
/// that take an [`Extent`] are for addresses that the machine chose or has validated; they treat a
/// bad one as a bug.
pub struct Memory {
    bytes: Table<u8>,
    pub map: Map,
}

impl Memory {
    pub fn new(map: Map) -> Result<Self, ReserveError> {
        // Linux starts a mapping of whole huge pages on one, so that no region straddles two.
        let size = (map.all().size() + 2 * NEAR).next_multiple_of(HUGE_PAGE);
        let bytes = Table::new(size)?;
        Ok(Self { bytes, map }.with_huge_pages())
    }

    /// They spare a growing heap most of its page faults, and a large array most of its misses in
    /// the processor's cache of pages. The first small objects do without, since they would cost a
    /// short program more time and memory than they save. So does most of the large object heap,
    /// where scattered writes would make a huge array cost its whole size.
    #[cfg(target_os = "linux")]
    fn with_huge_pages(mut self) -> Self {
        const ON_SMALL_PAGES: u64 = 6 << 20;
        const LARGE_ON_HUGE_PAGES: u64 = 8 << 20;
        let Map { small, large, .. } = self.map;
        let rest = Extent::new(
            small.start + ON_SMALL_PAGES,
            large.start + LARGE_ON_HUGE_PAGES,
        );
        self.bytes.prefer_huge_pages(offsets(rest));
        self
    }

    #[cfg(not(target_os = "linux"))]
    fn with_huge_pages(self) -> Self {
        self
    }

    /// Where [`BASE`] is in the host, and how many bytes a pointer may lie above it. `2 * NEAR`
    /// more can be accessed.
    pub fn host_range(&mut self) -> (*mut u8, u64) {
        (self.bytes.as_mut_ptr(), self.map.all().size())
    }

    #[inline]
    pub fn extent(&self, start: Address, size: u64) -> Result<Extent, BadAddress> {
        let extent = Extent::sized(start, size);
        if self.map.all().encloses(extent) {
            Ok(extent)
        } else {
            Err(BadAddress(start))
        }
    }

    /// An empty range is valid at any address, null included.
    pub fn bytes(&self, start: Address, size: u64) -> Result<&[u8], BadAddress> {
        if size == 0 {
            Ok(&[])
        } else {
            Ok(self.slice(self.extent(start, size)?))
        }
    }

    #[inline]
    pub fn read<T: Pod>(&self, address: Address) -> Result<T, BadAddress> {
        if !self.holds::<T>(address) {
            return Err(BadAddress(address));
        }
        Ok(self.get(address))
    }

    #[inline]
    pub fn write<T: Pod>(&mut self, address: Address, value: T) -> Result<(), BadAddress> {
        if !self.holds::<T>(address) {
            return Err(BadAddress(address));
        }
        self.set(address, value);
        Ok(())
    }

    /// Whether all of a `T` at the address is in guest memory.
    #[inline(always)]
    pub fn holds<T>(&self, address: Address) -> bool {
        address - BASE <= self.map.all().size() - size_of::<T>() as u64
    }

    /// The ranges may overlap.
    pub fn copy(&mut self, from: Address, to: Address, size: u64) -> Result<(), BadAddress> {
        if size > 0 {
            let source = self.extent(from, size)?;
            self.slide(source, self.extent(to, size)?.start);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn get<T: Pod>(&self, address: Address) -> T {
        self.bytes.load((address - BASE) as usize)
    }

    #[inline(always)]
    pub fn set<T: Pod>(&mut self, address: Address, value: T) {
        self.bytes.store((address - BASE) as usize, value);
    }

    #[inline(always)]
    pub fn pointer(&self, slot: Address) -> Address {
        Address(self.get(slot))
    }

    #[inline(always)]
    pub fn set_pointer(&mut self, slot: Address, value: Address) {
        self.set(slot, value.0);
    }

    pub fn slice(&self, extent: Extent) -> &[u8] {
        &self.bytes[offsets(extent)]
    }

    pub fn slice_mut(&mut self, extent: Extent) -> &mut [u8] {
        &mut self.bytes[offsets(extent)]
    }

    #[inline]
    pub fn slide(&mut self, from: Extent, to: Address) {
        self.bytes.copy_within(offsets(from), (to - BASE) as usize);
    }

    pub fn clear(&mut self, extent: Extent) {
        self.bytes.clear(offsets(extent));
    }

    #[inline(always)]
    pub fn prefetch(&self, address: Address) {
        prefetch(self.bytes.as_ptr().wrapping_add((address - BASE) as usize));
    }
}

#[inline(always)]
fn offsets(extent: Extent) -> Range<usize> {
    (extent.start - BASE) as usize..(extent.end - BASE) as usize
}
