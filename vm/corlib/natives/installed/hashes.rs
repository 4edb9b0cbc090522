//! Hashes, HMACs and PBKDF2.

use super::contexts::{find, keep};
use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, ReadOnlySpan, Span, natives, shared_enum};
use crate::exec::world::{Algorithm, Hasher};

pub const NATIVES: &[Native] = natives! {
    "Imports.Hashes" {
        Start => start,
        StartKeyed => start_keyed,
        Copy => copy,
        Append => append,
        Digest => digest,
        Reset => reset,
        End => end,
        Stretch => stretch,
    }
};

shared_enum! {
    impl Algorithm as "Imports.HashKind" {
        Md5 = 1,
        Sha1 = 2,
        Sha256 = 3,
        Sha384 = 4,
        Sha512 = 5,
    }
}

/// Between two looks at the clock.
const PIECE_SIZE: usize = 1 << 20;
const ROUNDS_BETWEEN_LOOKS: i32 = 1 << 12;

fn hasher<'c>(call: &'c mut NativeCall, number: isize) -> Result<&'c mut Hasher, Trap> {
    find(&mut call.machine.process.world.hashers, number)
}

fn keep_hasher(call: &mut NativeCall, hasher: Hasher) -> Result<isize, Trap> {
    keep(call, |world| &mut world.hashers, hasher, Hasher::HOST_BYTES)
}

fn start(call: &mut NativeCall, algorithm: Algorithm) -> Result<isize, Trap> {
    keep_hasher(call, Hasher::new(algorithm, None))
}

fn start_keyed(
    call: &mut NativeCall,
    algorithm: Algorithm,
    key: ReadOnlySpan<u8>,
) -> Result<isize, Trap> {
    let hasher = Hasher::new(algorithm, Some(key.bytes(call)?));
    keep_hasher(call, hasher)
}

fn copy(call: &mut NativeCall, number: isize) -> Result<isize, Trap> {
    let copy = hasher(call, number)?.clone();
    keep_hasher(call, copy)
}

/// A long input is taken in part. Gives how many bytes it has taken.
fn append(call: &mut NativeCall, number: isize, bytes: ReadOnlySpan<u8>) -> Result<i32, Trap> {
    let piece = bytes.bytes(call)?[..bytes.length.min(PIECE_SIZE)].to_vec();
    hasher(call, number)?.append(&piece);
    Ok(piece.len() as i32)
}

/// Gives the digest's size, and writes it if there is room.
fn digest(call: &mut NativeCall, number: isize, destination: Span<u8>) -> Result<i32, Trap> {
    let digest = hasher(call, number)?.digest();
    destination.write_if_fits(call, &digest)?;
    Ok(digest.len() as i32)
}

fn reset(call: &mut NativeCall, number: isize) -> Result<(), Trap> {
    hasher(call, number).map(Hasher::reset)
}

fn end(call: &mut NativeCall, number: isize) {
    call.machine.process.world.hashers.remove(number);
}

/// One block of PBKDF2 (RFC 8018), from an HMAC that has been given the salt and the block's number.
/// The `pbkdf2` crate could not be stopped between rounds, of which there may be two billion.
fn stretch(
    call: &mut NativeCall,
    number: isize,
    rounds: i32,
    destination: Span<u8>,
) -> Result<(), Trap> {
    let mut keyed = hasher(call, number)?.clone();
    let mut latest = keyed.digest();
    let mut block = latest.clone();
    for round in 1..rounds {
        keyed.reset();
        keyed.append(&latest);
        latest = keyed.digest();
        for (sum, byte) in block.iter_mut().zip(&latest) {
            *sum ^= byte;
        }
        if round % ROUNDS_BETWEEN_LOOKS == 0 {
            call.machine.poll()?;
        }
    }
    block.truncate(destination.checked_length(call)?);
    destination.write_if_fits(call, &block)
}
