//! The streams that rows and instructions point into: names, blobs, GUIDs and string literals
//! (ECMA-335 II.24.2.3 to II.24.2.5).

use std::borrow::Cow;
use std::ops::Range;

use super::columns::{BlobIndex, StringIndex};
use super::cursor::Cursor;
use super::file::{Reading, Slice};
use super::limits::NAME_BYTES;
use crate::metadata::Damage;

/// Nearly every name ends within so many bytes, so it is looked for there first.
const USUAL_NAME_BYTES: usize = 128;
const LONGEST_LENGTH: usize = 4;
const GUID_SIZE: usize = 16;

/// A stream that the file lacks is empty.
pub struct Heaps {
    pub(super) strings: Slice,
    pub(super) blobs: Slice,
    pub(super) literals: Slice,
    pub(super) guids: Slice,
}

impl Heaps {
    pub fn string(&self, index: StringIndex) -> Reading<Cow<'_, str>> {
        if index.0 == 0 {
            return Ok(Cow::Borrowed(""));
        }
        let start = index.0 as usize;
        let damage = |fault: &str| Damage::new(format!("the name at byte {start} {fault}"));
        for limit in [USUAL_NAME_BYTES, NAME_BYTES + 1] {
            let bytes = self.strings.read_up_to("a name", start, limit)?;
            if let Some(length) = memchr::memchr(0, &bytes) {
                let text = match bytes {
                    Cow::Borrowed(bytes) => str::from_utf8(&bytes[..length]).map(Cow::Borrowed),
                    Cow::Owned(bytes) => {
                        str::from_utf8(&bytes[..length]).map(|text| text.to_owned().into())
                    }
                };
                return text.map_err(|_| damage("is not UTF-8"));
            }
        }
        Err(damage(&format!("does not end within {NAME_BYTES} bytes")))
    }

    pub fn blob(&self, index: BlobIndex) -> Reading<Cow<'_, [u8]>> {
        counted_bytes(&self.blobs, "a blob", index.0)
    }

    /// With its digits in the order in which it is written. They count from 1, and 0 gives 0.
    pub fn guid(&self, number: u32) -> Reading<u128> {
        let Some(index) = number.checked_sub(1) else {
            return Ok(0);
        };
        let start = (index as usize).saturating_mul(GUID_SIZE);
        let bytes = self.guids.read("a GUID", start, GUID_SIZE)?;
        let mut guid: [u8; GUID_SIZE] = Cursor::new("a GUID", &bytes).array()?;
        for little_endian_part in [0..4, 4..6, 6..8] {
            guid[little_endian_part].reverse();
        }
        Ok(u128::from_be_bytes(guid))
    }

    /// The UTF-16 units of the literal at an offset, and the offset of the next.
    pub fn literal(&self, offset: u32) -> Reading<(Vec<u16>, u32)> {
        let what = "a string literal";
        let place = counted_place(&self.literals, what, offset)?;
        let bytes = self.literals.read(what, place.start, place.len())?;
        // An odd last byte only says whether the text is plain ASCII.
        let (units, _) = bytes.as_chunks();
        let units = units.iter().map(|&unit| u16::from_le_bytes(unit));
        Ok((units.collect(), place.end as u32))
    }

    /// The offset at which the literals end.
    pub fn literals_end(&self) -> u32 {
        self.literals.length() as u32
    }
}

fn counted_bytes<'a>(heap: &'a Slice, what: &'static str, at: u32) -> Reading<Cow<'a, [u8]>> {
    let place = counted_place(heap, what, at)?;
    heap.read(what, place.start, place.len())
}

/// Where the bytes lie that follow their length. Offset 0 is empty even in a missing stream.
fn counted_place(heap: &Slice, what: &'static str, at: u32) -> Reading<Range<usize>> {
    if at == 0 {
        return Ok(0..0);
    }
    let prefix = heap.read_up_to(what, at as usize, LONGEST_LENGTH)?;
    let mut cursor = Cursor::new(what, &prefix);
    let length = cursor.compressed()? as usize;
    let start = at as usize + prefix.len() - cursor.rest().len();
    Ok(start..start + length)
}
