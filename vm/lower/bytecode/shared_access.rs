//! What the race detector must know of a load or store, packed into one operand.

use super::encoding::Encoding;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Manner: u8 {
        const WRITES = 1 << 0;
        /// It is a block, or all or part of a struct of over 8 bytes.
        const WIDE = 1 << 1;
        /// What it moves is a reference, or has one in it.
        const REFERENCE = 1 << 2;
        /// It is volatile or interlocked.
        const ATOMIC = 1 << 3;
        /// It is the store of an interlocked operation, so no thread may come before it.
        const COMPLETES = 1 << 4;
        /// A lock-free class of the framework makes it, and may signal by it although it is plain.
        const SIGNALS = 1 << 5;
    }
}

impl Manner {
    /// Whether it orders the thread that reads after the thread that wrote.
    #[inline]
    pub fn synchronizes(self) -> bool {
        self.intersects(Self::ATOMIC | Self::REFERENCE | Self::SIGNALS)
    }
}

/// On what terms an access can be part of a race. On any terms it can order others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    /// The program's own code makes it.
    Program,
    /// A collection that is not thread-safe makes it. It counts if the program has called that.
    Collection,
    /// A library makes it through a pointer or by index. It counts if the memory is the program's.
    Buffer,
    /// A library makes it on a field, where races are often on purpose.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharedAccess {
    /// From the base. A place's offset is below twice `NEAR`, which is 16 bits.
    pub offset: u16,
    /// Of a value of at most 8 bytes.
    pub size: u8,
    pub manner: Manner,
    pub party: Party,
}

impl Encoding for SharedAccess {
    fn encode(self) -> u64 {
        let [low, high] = self.offset.to_le_bytes();
        let size_and_party = self.size << 2 | self.party as u8;
        u32::from_le_bytes([low, high, size_and_party, self.manner.bits()]).into()
    }

    #[inline(always)]
    fn decode(bits: u64) -> Self {
        let [low, high, size_and_party, manner] = (bits as u32).to_le_bytes();
        Self {
            offset: u16::from_le_bytes([low, high]),
            size: size_and_party >> 2,
            manner: Manner::from_bits_retain(manner),
            party: match size_and_party & 3 {
                0 => Party::Program,
                1 => Party::Collection,
                2 => Party::Buffer,
                _ => Party::Nobody,
            },
        }
    }
}
