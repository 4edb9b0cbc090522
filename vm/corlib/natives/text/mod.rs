//! The natives behind `Chars`, `UnicodeData` and `Transcoding`. They read their arguments here, and
//! the submodules do the work.

mod best_fit;
mod casing;
mod transcoding;
mod unicode;
mod units;

use self::casing::Case;
use self::transcoding::CodePage;
use self::units::Unit;
use super::direction::Direction;
use crate::exec::Trap;
use crate::exec::native::{
    Argument, Index, Native, NativeCall, NativeType, Out, ReadOnlySpan, Span, natives,
};
use crate::memory::Address;

pub const NATIVES: &[Native] = natives! {
    "System.Text.Chars" {
        ChangeCase => change_case,
        CompareIgnoringCase => compare_ignoring_case,
        Count => count,
        Fill => fill,
        FindAny => find_any,
        FindIgnoringCase => find_ignoring_case,
        IsInCase => is_in_case,
        Replace => replace,
    }
    "System.Text.Transcoding" {
        Decode => decode,
        Encode => encode,
        FindLoneSurrogate => find_lone_surrogate,
        FindUndecodable => find_undecodable,
    }
    "System.Text.UnicodeData" {
        Category => |code_point: i32| unicode::category(code_point as u32),
        ChangeCase => |code_point: i32, case: Case| case.apply(code_point as u32) as i32,
        KnownValue => |code_point: i32| unicode::numeric_value(code_point as u32),
    }
};

/// C# passes it as `bool upper`.
impl Argument for Case {
    const TYPE: NativeType = NativeType::Bool;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        let is_upper = bool::read(call, slot)?;
        Ok(if is_upper { Self::Upper } else { Self::Lower })
    }
}

fn units_of<'c>(call: &'c NativeCall, text: ReadOnlySpan<u16>) -> Result<&'c [Unit], Trap> {
    Ok(text.bytes(call)?.as_chunks().0)
}

fn units_of_mut<'c>(call: &'c mut NativeCall, text: Span<u16>) -> Result<&'c mut [Unit], Trap> {
    Ok(text.bytes_mut(call)?.as_chunks_mut().0)
}

fn change_case(call: &mut NativeCall, text: Span<u16>, case: Case) -> Result<(), Trap> {
    let deadline = call.deadline();
    casing::change(units_of_mut(call, text)?, case, deadline);
    Ok(())
}

fn is_in_case(call: &mut NativeCall, text: ReadOnlySpan<u16>, case: Case) -> Result<bool, Trap> {
    let deadline = call.deadline();
    Ok(casing::is_in(units_of(call, text)?, case, deadline))
}

fn compare_ignoring_case(
    call: &mut NativeCall,
    left: ReadOnlySpan<u16>,
    right: ReadOnlySpan<u16>,
) -> Result<i32, Trap> {
    let mut deadline = call.deadline();
    let left = units_of(call, left)?;
    let right = units_of(call, right)?;
    Ok(casing::compare(left, right, &mut deadline))
}

fn find_ignoring_case(
    call: &mut NativeCall,
    text: ReadOnlySpan<u16>,
    wanted: ReadOnlySpan<u16>,
    direction: Direction,
) -> Result<Option<Index>, Trap> {
    let deadline = call.deadline();
    let text = units_of(call, text)?;
    let wanted = units_of(call, wanted)?;
    Ok(casing::find(text, wanted, direction, deadline).map(Index))
}

fn find_any(
    call: &mut NativeCall,
    text: ReadOnlySpan<u16>,
    set: ReadOnlySpan<u16>,
    direction: Direction,
) -> Result<Option<Index>, Trap> {
    let text = units_of(call, text)?;
    let set = units_of(call, set)?;
    Ok(units::find_any(text, set, direction).map(Index))
}

fn count(call: &mut NativeCall, text: ReadOnlySpan<u16>, wanted: u16) -> Result<i32, Trap> {
    let wanted = wanted.to_le_bytes();
    let text = units_of(call, text)?;
    Ok(text.iter().filter(|&&unit| unit == wanted).count() as i32)
}

fn fill(call: &mut NativeCall, text: Span<u16>, value: u16) -> Result<(), Trap> {
    units_of_mut(call, text)?.fill(value.to_le_bytes());
    Ok(())
}

fn replace(call: &mut NativeCall, text: Span<u16>, old: u16, new: u16) -> Result<(), Trap> {
    let old = old.to_le_bytes();
    let new = new.to_le_bytes();
    for unit in units_of_mut(call, text)? {
        // Every unit is stored, so that the loop has no branch.
        *unit = if *unit == old { new } else { *unit };
    }
    Ok(())
}

/// Gives the number of bytes, whether or not they fitted.
fn encode(
    call: &mut NativeCall,
    page: CodePage,
    text: ReadOnlySpan<u16>,
    destination: Span<u8>,
) -> Result<i64, Trap> {
    let deadline = call.deadline();
    let bytes = page.encode(units_of(call, text)?, deadline);
    destination.write_if_fits(call, &bytes)?;
    Ok(bytes.len() as i64)
}

/// Gives the text's length, whether or not it fitted.
fn decode(
    call: &mut NativeCall,
    page: CodePage,
    bytes: ReadOnlySpan<u8>,
    destination: Span<u16>,
) -> Result<i32, Trap> {
    let deadline = call.deadline();
    let text = page.decode(bytes.bytes(call)?, deadline);
    destination.write_if_fits(call, &text)?;
    Ok(text.len() as i32)
}

fn find_lone_surrogate(
    call: &mut NativeCall,
    text: ReadOnlySpan<u16>,
) -> Result<Option<Index>, Trap> {
    let deadline = call.deadline();
    Ok(units::find_lone_surrogate(units_of(call, text)?, deadline).map(Index))
}

fn find_undecodable(
    call: &mut NativeCall,
    page: CodePage,
    bytes: ReadOnlySpan<u8>,
    length: Out<i32>,
) -> Result<Option<Index>, Trap> {
    let deadline = call.deadline();
    let invalid = page.find_invalid(bytes.bytes(call)?, deadline);
    length.set(call, invalid.as_ref().map_or(0, |range| range.len() as i32))?;
    Ok(invalid.map(|range| Index(range.start)))
}
