//! The number that travels with a value and says where the value came from.

/// An index in the table of provenances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tag(pub(super) u32);

impl Tag {
    pub const NONE: Self = Self(0);
    /// For a number that was worked out from two unrelated pointers. Added to a pointer it may lead
    /// anywhere, so the sum is mixed too, and is never complained about.
    pub const MIXED: Self = Self(1);
    /// How many tags have a fixed meaning.
    pub(super) const RESERVED: usize = 2;

    /// This bit puts a tag beyond the table, so its value is never complained about.
    const DORMANT: u32 = 1 << 31;

    /// The upper half of a frame slot that holds a tag. It tells tags from the program's own
    /// numbers when the stack is searched for the tags in use.
    const SLOT_MARK: u64 = 0xC4EC_7A65 << 32;

    /// For a number that was worked out from this one pointer, and may be made a pointer again.
    #[inline]
    pub(super) fn dormant(self) -> Self {
        if self.index() >= Self::RESERVED {
            Self(self.0 | Self::DORMANT)
        } else {
            self
        }
    }

    /// Undoes [`Self::dormant`].
    #[inline]
    pub(super) fn awake(self) -> Self {
        Self(self.0 & !Self::DORMANT)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn from_slot(bits: u64) -> Self {
        if bits & !0xFFFF_FFFF == Self::SLOT_MARK {
            Self(bits as u32)
        } else {
            Self::NONE
        }
    }

    #[inline]
    pub fn to_slot(self) -> u64 {
        Self::SLOT_MARK | u64::from(self.0)
    }
}
