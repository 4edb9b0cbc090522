//! Reads little-endian and compressed numbers from the front of some bytes.

use super::file::Reading;
use crate::metadata::Damage;

pub struct Cursor<'a> {
    rest: &'a [u8],
    /// What messages call the bytes, such as "a signature".
    name: &'static str,
}

impl<'a> Cursor<'a> {
    pub fn new(name: &'static str, bytes: &'a [u8]) -> Self {
        Self { rest: bytes, name }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    /// Says what is wrong with the bytes, in words that follow their name.
    #[cold]
    pub fn damage(&self, fault: impl std::fmt::Display) -> Damage {
        Damage::new(format!("{} {fault}", self.name))
    }

    pub fn bytes(&mut self, count: usize) -> Reading<&'a [u8]> {
        let Some((taken, rest)) = self.rest.split_at_checked(count) else {
            return Err(self.damage("ends too soon"));
        };
        self.rest = rest;
        Ok(taken)
    }

    pub fn array<const COUNT: usize>(&mut self) -> Reading<[u8; COUNT]> {
        let mut array = [0; COUNT];
        array.copy_from_slice(self.bytes(COUNT)?);
        Ok(array)
    }

    /// Takes the next byte only if it is this one.
    pub fn accept(&mut self, byte: u8) -> bool {
        let is_next = self.rest.first() == Some(&byte);
        if is_next {
            self.rest = &self.rest[1..];
        }
        is_next
    }

    pub fn u8(&mut self) -> Reading<u8> {
        Ok(self.bytes(1)?[0])
    }

    pub fn u16(&mut self) -> Reading<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Reading<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Reading<u64> {
        self.array().map(u64::from_le_bytes)
    }

    /// A number of one, two or four bytes, whose first bits say which (ECMA-335 II.23.2).
    pub fn compressed(&mut self) -> Reading<u32> {
        let first = self.u8()?;
        match first {
            0x00..=0x7F => Ok(first.into()),
            0x80..=0xBF => Ok(u16::from_be_bytes([first & 0x3F, self.u8()?]).into()),
            0xC0..=0xDF => {
                let [second, third, fourth] = self.array()?;
                Ok(u32::from_be_bytes([first & 0x1F, second, third, fourth]))
            }
            _ => Err(self.damage(format_args!("has 0x{first:02X} where a number belongs"))),
        }
    }

    /// As [`compressed`](Self::compressed), with the sign rotated into the lowest bit.
    pub fn compressed_signed(&mut self) -> Reading<i32> {
        let length_before = self.rest.len();
        let rotated = self.compressed()?.cast_signed();
        let sign_weight = match length_before - self.rest.len() {
            1 => 1 << 6,
            2 => 1 << 13,
            _ => 1 << 28,
        };
        Ok((rotated >> 1) - (rotated & 1) * sign_weight)
    }

    /// How many items follow, each of which takes a byte at least.
    pub fn count(&mut self) -> Reading<usize> {
        let count = self.compressed()? as usize;
        if count > self.rest.len() {
            return Err(self.damage(format_args!("is too short for its {count} items")));
        }
        Ok(count)
    }
}
