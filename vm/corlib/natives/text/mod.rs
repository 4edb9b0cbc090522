//! The natives behind `Chars`, `UnicodeData` and `Transcoding`. The submodules know nothing of the
//! machine.

mod best_fit;
mod casing;
mod transcoding;
mod unicode;
mod units;

use self::casing::Case;
use self::transcoding::CodePage;
use self::units::Unit;
use crate::exec::{NativeCall, NativeResult, Natives};

pub(super) const NATIVES: Natives = &[
    ("System.Text.Chars::ChangeCase", change_case),
    (
        "System.Text.Chars::CompareIgnoringCase",
        compare_ignoring_case,
    ),
    ("System.Text.Chars::Count", count),
    ("System.Text.Chars::Fill", fill),
    ("System.Text.Chars::FindAny", find_any),
    ("System.Text.Chars::FindIgnoringCase", find_ignoring_case),
    ("System.Text.Chars::IsInCase", is_in_case),
    ("System.Text.Chars::Replace", replace),
    ("System.Text.Transcoding::Decode", decode),
    ("System.Text.Transcoding::Encode", encode),
    (
        "System.Text.Transcoding::FindLoneSurrogate",
        find_lone_surrogate,
    ),
    ("System.Text.Transcoding::FindUndecodable", find_undecodable),
    ("System.Text.UnicodeData::Category", |call| {
        call.ret(unicode::category(code_point(call, 0)))
    }),
    ("System.Text.UnicodeData::ChangeCase", |call| {
        call.ret(case(call, 1).apply(code_point(call, 0)) as i32)
    }),
    ("System.Text.UnicodeData::KnownValue", |call| {
        call.ret(unicode::numeric_value(code_point(call, 0)))
    }),
];

const CHAR_SIZE: usize = 2;

fn text(bytes: &[u8]) -> &[Unit] {
    bytes.as_chunks().0
}

fn text_mut(bytes: &mut [u8]) -> &mut [Unit] {
    bytes.as_chunks_mut().0
}

fn unit(call: &NativeCall, argument: usize) -> Unit {
    (call.i32(argument) as u16).to_le_bytes()
}

fn code_point(call: &NativeCall, argument: usize) -> u32 {
    call.i32(argument) as u32
}

fn case(call: &NativeCall, argument: usize) -> Case {
    if call.bool(argument) {
        Case::Upper
    } else {
        Case::Lower
    }
}

fn index_or_none(found: Option<usize>) -> i32 {
    found.map_or(-1, |index| index as i32)
}

fn change_case(call: &mut NativeCall) -> NativeResult {
    let case = case(call, 1);
    let deadline = call.deadline();
    casing::change(text_mut(call.span_mut(0, CHAR_SIZE)?), case, deadline);
    Ok(())
}

fn is_in_case(call: &mut NativeCall) -> NativeResult {
    let deadline = call.deadline();
    let unchanged = casing::is_in(text(call.span(0, CHAR_SIZE)?), case(call, 1), deadline);
    call.ret(unchanged)
}

fn compare_ignoring_case(call: &mut NativeCall) -> NativeResult {
    let mut deadline = call.deadline();
    let order = casing::compare(
        text(call.span(0, CHAR_SIZE)?),
        text(call.span(1, CHAR_SIZE)?),
        &mut deadline,
    );
    call.ret(order)
}

fn find_ignoring_case(call: &mut NativeCall) -> NativeResult {
    let deadline = call.deadline();
    let found = casing::find(
        text(call.span(0, CHAR_SIZE)?),
        text(call.span(1, CHAR_SIZE)?),
        call.bool(2),
        deadline,
    );
    call.ret(index_or_none(found))
}

fn find_any(call: &mut NativeCall) -> NativeResult {
    let found = units::find_any(
        text(call.span(0, CHAR_SIZE)?),
        text(call.span(1, CHAR_SIZE)?),
        call.bool(2),
    );
    call.ret(index_or_none(found))
}

fn count(call: &mut NativeCall) -> NativeResult {
    let wanted = unit(call, 1);
    let count = text(call.span(0, CHAR_SIZE)?)
        .iter()
        .filter(|&&unit| unit == wanted)
        .count();
    call.ret(count as i32)
}

fn fill(call: &mut NativeCall) -> NativeResult {
    let value = unit(call, 1);
    text_mut(call.span_mut(0, CHAR_SIZE)?).fill(value);
    Ok(())
}

fn replace(call: &mut NativeCall) -> NativeResult {
    let old = unit(call, 1);
    let new = unit(call, 2);
    for unit in text_mut(call.span_mut(0, CHAR_SIZE)?) {
        *unit = if *unit == old { new } else { *unit };
    }
    Ok(())
}

fn encode(call: &mut NativeCall) -> NativeResult {
    let deadline = call.deadline();
    let bytes = CodePage::from_number(call.i32(0)).encode(text(call.span(1, CHAR_SIZE)?), deadline);
    call.write_bytes(2, &bytes)?;
    call.ret(bytes.len() as i64)
}

fn decode(call: &mut NativeCall) -> NativeResult {
    let deadline = call.deadline();
    let chars = CodePage::from_number(call.i32(0)).decode(call.span(1, 1)?, deadline);
    call.write_chars(2, &chars)?;
    call.ret(chars.len() as i32)
}

fn find_lone_surrogate(call: &mut NativeCall) -> NativeResult {
    let deadline = call.deadline();
    let found = units::find_lone_surrogate(text(call.span(0, CHAR_SIZE)?), deadline);
    call.ret(index_or_none(found))
}

fn find_undecodable(call: &mut NativeCall) -> NativeResult {
    let deadline = call.deadline();
    let found = CodePage::from_number(call.i32(0)).find_invalid(call.span(1, 1)?, deadline);
    call.set_out(2, found.as_ref().map_or(0, |bytes| bytes.len() as i32))?;
    call.ret(index_or_none(found.map(|bytes| bytes.start)))
}
