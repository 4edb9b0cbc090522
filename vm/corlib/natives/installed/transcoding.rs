//! UTF-16 to UTF-8, through which all text goes on its way out.

use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, Out, ReadOnlySpan, Span, natives, shared_enum};

pub const NATIVES: &[Native] = natives! {
    "System.Text.Unicode.Utf8Utility" {
        Encode => encode,
    }
};

shared_enum! {
    enum Status as "System.Buffers.OperationStatus" {
        Done,
        DestinationTooSmall,
        NeedMoreData,
        InvalidData,
    }
}

/// Writes whole characters, up to the first that is invalid or does not fit.
fn encode(
    call: &mut NativeCall,
    text: ReadOnlySpan<u16>,
    destination: Span<u8>,
    units_read: Out<i32>,
    bytes_written: Out<i32>,
) -> Result<Status, Trap> {
    let units = text.to_vec(call)?;
    let room = destination.bytes_mut(call)?;
    let (mut read, mut written, mut status) = (0, 0, Status::Done);
    for decoded in char::decode_utf16(units.iter().copied()) {
        match decoded {
            Ok(character) if character.len_utf8() <= room.len() - written => {
                written += character.encode_utf8(&mut room[written..]).len();
                read += character.len_utf16();
                continue;
            }
            Ok(_) => status = Status::DestinationTooSmall,
            Err(_) if matches!(units[read..], [0xD800..0xDC00]) => status = Status::NeedMoreData,
            Err(_) => status = Status::InvalidData,
        }
        break;
    }
    units_read.set(call, read as i32)?;
    bytes_written.set(call, written as i32)?;
    Ok(status)
}
