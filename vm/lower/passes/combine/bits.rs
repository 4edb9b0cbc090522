//! Drops the conversions and masks that change no bit which matters.

use super::Stretch;
use crate::lower::bytecode::Op;
use crate::lower::ir::{Action, Operand, Statement};
use crate::types::{Scalar, Storage};

/// How many statements are followed back.
const MAX_DEPTH: u32 = 4;

pub fn drop_conversions(statement: &mut Statement, stretch: &mut Stretch) {
    if let Some((value, kept)) = conversion(&statement.action)
        && let Some(bits) = unsigned_bits(value, stretch.end(), stretch, MAX_DEPTH)
        && bits + u32::from(extends_sign(&statement.action)) <= kept
    {
        statement.action = Action::Move(value);
    }
    stretch.earlier.push(statement.clone());
    narrow_inputs(stretch.end() - 1, u64::BITS, stretch, MAX_DEPTH);
    *statement = stretch
        .earlier
        .pop()
        .expect("only conversions before it have gone");
}

/// Its input, and how many of that's low bits it leaves as they are.
fn conversion(action: &Action) -> Option<(Operand, u32)> {
    let Action::Op(op, operands, _) = action else {
        return None;
    };
    match (op, &operands[..]) {
        (Op::ToI8 | Op::ToU8, &[value]) => Some((value, 8)),
        (Op::ToI16 | Op::ToU16, &[value]) => Some((value, 16)),
        (Op::ToI32 | Op::ToU32, &[value]) => Some((value, 32)),
        (Op::And, &[value, Operand::Const(mask)]) => Some((value, mask.trailing_ones())),
        _ => None,
    }
}

fn extends_sign(action: &Action) -> bool {
    matches!(action, Action::Op(Op::ToI8 | Op::ToI16 | Op::ToI32, ..))
}

/// A number of low bits above which the whole slot is known to be zero.
fn unsigned_bits(value: Operand, at: usize, stretch: &Stretch, depth: u32) -> Option<u32> {
    if let Operand::Const(bits) = value {
        return Some(u64::BITS - bits.leading_zeros());
    }
    let writer = stretch.writer(value, at)?;
    let deeper = depth.checked_sub(1)?;
    let of = |operand| unsigned_bits(operand, writer, stretch, deeper);
    match &stretch.earlier[writer].action {
        Action::Load(Storage::Scalar(Scalar::U1), _) => Some(8),
        Action::Load(Storage::Scalar(Scalar::U2), _) => Some(16),
        &Action::Move(source) => of(source),
        Action::Op(op, operands, _) => match (op, &operands[..]) {
            (Op::ToU8, _) => Some(8),
            (Op::ToU16 | Op::LoadChar, _) => Some(16),
            (Op::ToU32, _) => Some(32),
            (Op::And, &[left, right]) => of(left).into_iter().chain(of(right)).min(),
            (Op::Or | Op::Xor, &[left, right]) => Some(of(left)?.max(of(right)?)),
            (Op::ShrI32 | Op::ShrU32, &[left, _]) if let Some(bits @ ..32) = of(left) => Some(bits),
            (Op::ShrU32, &[_, Operand::Const(count @ 1..32)]) => Some(32 - count as u32),
            (Op::ShrU64, &[_, Operand::Const(count @ 1..64)]) => Some(64 - count as u32),
            _ => op.test().map(|_| 1),
        },
        _ => None,
    }
}

/// Has the statement at `reader`, of whose result only `wanted` low bits matter, read past the
/// conversions that leave those alone. Returns where that statement is afterwards.
fn narrow_inputs(mut reader: usize, wanted: u32, stretch: &mut Stretch, depth: u32) -> usize {
    for position in 0..2 {
        let Some((input, needed)) =
            input_and_bits(&mut stretch.earlier[reader].action, position, wanted)
        else {
            continue;
        };
        let input = *input;
        let Some(writer) = stretch
            .private_writer(input, reader)
            .filter(|_| needed < u64::BITS)
        else {
            continue;
        };
        match conversion(&stretch.earlier[writer].action) {
            Some((source, kept))
                if kept >= needed && stretch.is_unchanged(source, writer, reader) =>
            {
                if let Some((input, _)) =
                    input_and_bits(&mut stretch.earlier[reader].action, position, wanted)
                {
                    *input = source;
                }
                stretch.earlier.remove(writer);
                reader -= 1;
            }
            _ if depth > 0 => reader -= writer - narrow_inputs(writer, needed, stretch, depth - 1),
            _ => {}
        }
    }
    reader
}

/// An input, and how many of its low bits decide the `wanted` low bits of the outcome.
fn input_and_bits(
    action: &mut Action,
    position: usize,
    wanted: u32,
) -> Option<(&mut Operand, u32)> {
    use Op::*;
    let kept = conversion(action).map(|(_, kept)| kept);
    match action {
        Action::Store(Storage::Scalar(scalar), _, value) if position == 0 => {
            Some((value, 8 * scalar.size()))
        }
        Action::Op(op, operands, _) => {
            let needed = match (*op, position) {
                (ShlI32 | ShrI32 | ShrU32, 1) => 5,
                (ShlI64 | ShrI64 | ShrU64, 1) => 6,
                (ShrI32 | ShrU32, 0) => 32,
                (AddI32 | SubI32 | MulI32 | ShlI32, _) => wanted.min(32),
                (AddI64 | SubI64 | MulI64 | ShlI64 | And | Or | Xor, _) => wanted,
                (ToI8 | ToU8 | ToI16 | ToU16 | ToI32 | ToU32, _) => wanted.min(kept?),
                _ => return None,
            };
            Some((operands.get_mut(position)?, needed))
        }
        _ => None,
    }
}
