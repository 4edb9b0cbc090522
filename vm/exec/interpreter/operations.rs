//! What each operation does. Each is inlined in every handler that it is part of.
//!
//! One that stops the loop has changed nothing, so the machine can finish the instruction or try it
//! again.

use super::registers::Registers;
use super::spot::Spot;
pub use super::tag_operations::*;
use super::{Exit, Flow, NEXT, Outcome, define_operations};
use crate::exec::code::{ACCEPTED, Pc, REFUSED};
use crate::heap::{ELEMENTS, HEADER, LENGTH, STRING_CHARS};
use crate::lower::bytecode::{Bits, Instruction, Op, with_operations};
use crate::memory::{Address, BASE, FUNCTIONS};
use crate::runtime::delegate;

/// Copying this many bytes costs as much fuel as a jump.
const BYTES_PER_FUEL: u64 = 64;

macro_rules! table_operations {
    (
        binary { $($binary:ident($bb:ident: $bbt:ty, $bc:ident: $bct:ty) $be:expr;)* }
        checked_binary { $($checked:ident($cb:ident: $cbt:ty, $cc:ident: $cct:ty) $ce:expr;)* }
        unary { $($unary:ident($ub:ident: $ubt:ty) $ue:expr;)* }
        checked_unary { $($narrow:ident($nb:ident: $nbt:ty) $ne:expr;)* }
        comparison { $($test:ident $_opposite:ident $_mirror:ident($tb:ident: $tbt:ty, $tc:ident: $tct:ty) $te:expr;)* }
        load { $($load:ident $loaded:ty: $($_loads:ident)+;)* }
        store { $($store:ident $stored:ty: $($_stores:ident)+;)* }
        $($_rest:tt)*
    ) => { pastey::paste! {
        $(two_forms!($binary, r, i, $bb: $bbt, $bc: $bct, { r.give(i, $be) });)*
        $(two_forms!($checked, r, i, $cb: $cbt, $cc: $cct, { r.give(i, $ce.ok_or(arithmetic_fault($cc == 0))?) });)*
        $(two_forms!([<Is $test>], r, i, $tb: $tbt, $tc: $tct, { r.give(i, $te) });)*
        $(two_forms!([<If $test>], r, i, $tb: $tbt, $tc: $tct, { r.jump_if($te) });)*
        define_operations! {
            $($unary(r, i) { let $ub: $ubt = r.b(i); r.give(i, $ue) })*
            $($narrow(r, i) { let $nb: $nbt = r.b(i); r.give(i, $ne.ok_or(Exit::Overflow)?) })*
            $(
                [<Load $load>](r, i) { r.give(i, i64::from(r.locate(r.b(i))?.read::<$loaded>(i.d))) }
                [<LoadFrame $load>](r, i) { r.give(i, i64::from(r.slot(i.b).read::<$loaded>(0))) }
                [<LoadStatic $load>](r, i) { r.give(i, i64::from(r.fixed(i.immediate()).read::<$loaded>(0))) }
                [<LoadElement $load>](r, i) { r.give(i, i64::from(element::<$loaded>(r, i)?.read::<$loaded>(DATA))) }
            )*
            $(
                [<Store $store>](r, i) { r.locate(r.b(i))?.write(i.d, r.c::<u64>(i) as $stored); NEXT }
                [<Store $store Imm>](r, i) { r.locate(r.b(i))?.write(i.d, i.e as i32 as $stored); NEXT }
                [<StoreFrame $store>](r, i) { r.slot(i.a).write(0, r.b::<u64>(i) as $stored); NEXT }
                [<StoreStatic $store>](r, i) { r.fixed(i.immediate()).write(0, r.b::<u64>(i) as $stored); NEXT }
                [<StoreElement $store>](r, i) { element::<$stored>(r, i)?.write(DATA, r.d::<u64>(i) as $stored); NEXT }
                [<StoreElement $store Imm>](r, i) { element::<$stored>(r, i)?.write(DATA, i.e as i32 as $stored); NEXT }
            )*
        }
    } };
}

/// An operation whose second operand is a slot, and one for which it is the immediate.
macro_rules! two_forms {
    ($name:ident, $r:ident, $i:ident, $b:ident: $bt:ty, $c:ident: $ct:ty, $body:block) => {
        pastey::paste! {
            define_operations! {
                $name($r, $i) { let ($b, $c): ($bt, $ct) = ($r.b($i), $r.c($i)); $body }
                [<$name Imm>]($r, $i) { let ($b, $c): ($bt, $ct) = ($r.b($i), Bits::from_slot($i.immediate())); $body }
            }
        }
    };
}

with_operations!(table_operations);

const DATA: u32 = ELEMENTS as u32;

/// Before a large copy, so that the clock is looked at even between copies with no jump among them.
#[inline(always)]
fn pay_for(r: &mut Registers, bytes: u64) -> Result<(), Exit> {
    if bytes > 4 * BYTES_PER_FUEL {
        if !r.spend(0) {
            return Err(Exit::OutOfFuel);
        }
        r.spend(bytes / BYTES_PER_FUEL);
    }
    Ok(())
}

/// Nothing but a division fails with zero as its second operand.
#[inline(always)]
fn arithmetic_fault(by_zero: bool) -> Exit {
    if by_zero {
        Exit::DivideByZero
    } else {
        Exit::Overflow
    }
}

#[inline(always)]
fn below(index: u64, length: u32) -> Result<u64, Exit> {
    if index < length.into() {
        Ok(index)
    } else {
        std::hint::cold_path();
        Err(Exit::IndexOutOfRange)
    }
}

/// The reference `b` moved on by `c` items, if it has more than that many.
#[inline(always)]
fn indexed(r: &Registers, i: &Instruction, size: u64) -> Result<u64, Exit> {
    let object: u64 = r.b(i);
    Ok(object
        .wrapping_add(below(r.c(i), r.locate(object)?.read(LENGTH as u32))?.wrapping_mul(size)))
}

/// The length may be forged, so the element's address is located too.
#[inline(always)]
fn element<'m, T>(r: &Registers<'_, 'm>, i: &Instruction) -> Result<Spot<'m>, Exit> {
    let array = r.b(i);
    r.locate_further(
        array,
        below(r.c(i), r.locate(array)?.read(LENGTH as u32))? * size_of::<T>() as u64,
    )
}

/// The index within one dimension, counted from its lower bound, and that dimension's length.
#[inline(always)]
fn in_dimension(array: Spot, index: u32, dimension: u32, rank: u32) -> Result<(u64, u64), Exit> {
    let (length, lower): (u32, u32) = (
        array.read(DATA + 4 * dimension),
        array.read(DATA + 4 * (rank + dimension)),
    );
    Ok((
        below(index.wrapping_sub(lower).into(), length)?,
        length.into(),
    ))
}

/// What a row of the dispatch table has for the object's type. The machine fills in what is
/// missing.
#[inline(always)]
fn look_up(r: &Registers, row: u32, object: u64) -> Result<u32, Exit> {
    let number = r.type_number(object)?;
    match r
        .environment
        .rows
        .get(row as usize)
        .and_then(|row| row.get(number))
    {
        Some(&answer @ 1..) => Ok(answer),
        _ => {
            std::hint::cold_path();
            Err(Exit::Slow)
        }
    }
}

#[inline(always)]
fn require(r: &Registers, row: u32, object: u64) -> Outcome {
    if look_up(r, row, object)? == ACCEPTED {
        NEXT
    } else {
        Err(Exit::Slow)
    }
}

#[inline(always)]
fn entry_of(r: &Registers, pointer: u64) -> Result<Pc, Exit> {
    r.environment
        .entries
        .get(FUNCTIONS.index(Address(pointer)))
        .copied()
        .filter(|&pc| pc != Pc::NONE)
        .ok_or(Exit::Slow)
}

define_operations! {
    Nop(_r, _) { NEXT }
    Move(r, i) { r.give(i, r.b::<u64>(i)) }
    Const(r, i) { r.give(i, i.immediate()) }
    AddScaled(r, i) { r.give(i, r.b::<u64>(i).wrapping_add(r.c::<u64>(i).wrapping_mul(i.e.into()))) }
    FrameAddress(r, i) { r.give(i, r.frame_address(i.b).0) }
    Receive(r, i) { r.give(i, r.environment.received[i.d as usize & 1]) }
    Step(r, i) { if i.c != 0 || r.is_stepping() { Err(Exit::Slow) } else { NEXT } }

    Jump(r, _) { r.jump_if(true) }
    Switch(r, i) {
        r.advance(1 + r.b::<u64>(i).min(i.d.into()) as usize);
        r.jump_if(true)
    }

    NullCheck(r, i) { r.locate(r.b(i)).and(NEXT) }
    StoreReference(r, i) {
        let base = r.locate(r.b(i))?;
        base.write(i.d, r.c::<u64>(i));
        r.mark_card(base, i.d);
        NEXT
    }
    StoreElementReference(r, i) {
        let base = element::<u64>(r, i)?;
        base.write(DATA, r.d::<u64>(i));
        r.mark_card(base, DATA);
        NEXT
    }
    CheckElement(r, i) {
        indexed(r, i, 0)?;
        match r.d(i) {
            0 => NEXT,
            value => require(r, look_up(r, 0, r.b(i))?, value),
        }
    }
    ElementAddress(r, i) { r.give(i, indexed(r, i, i.e.into())?.wrapping_add(ELEMENTS)) }
    MatrixAddress(r, i) {
        let array = r.locate(r.b(i))?;
        let (row, _) = in_dimension(array, r.c(i), 0, 2)?;
        let (column, width) = in_dimension(array, r.d(i), 1, 2)?;
        let offset = (row * width + column).wrapping_mul(i.e.into());
        r.give(i, (r.b::<u64>(i) + ELEMENTS + 16).wrapping_add(offset))
    }
    Dimension(r, i) {
        let (index, length) = in_dimension(r.locate(r.b(i))?, r.c(i), i.e & 0xFF, i.e >> 8 & 0xFF)?;
        r.give(i, r.d::<u64>(i).wrapping_mul(length).wrapping_add(index))
    }
    SpanAddress(r, i) { r.give(i, r.b::<u64>(i).wrapping_add(below(r.c(i), r.d(i))? * u64::from(i.e))) }
    LoadChar(r, i) { r.give(i, u64::from(element::<u16>(r, i)?.read::<u16>(STRING_CHARS as u32))) }

    CopyFrame(r, i) {
        pay_for(r, i.e.into())?;
        r.frame_block(i.a, i.e).copy_from(r.frame_block(i.b, i.e));
        NEXT
    }
    ZeroFrame(r, i) {
        pay_for(r, i.e.into())?;
        r.frame_block(i.a, i.e).fill(0);
        NEXT
    }
    LoadBlock(r, i) {
        pay_for(r, i.e.into())?;
        r.frame_block(i.a, i.e).copy_from(r.block(r.b(i), i.d, i.e.into())?);
        NEXT
    }
    StoreBlock(r, i) {
        pay_for(r, i.e.into())?;
        r.block(r.b(i), i.d, i.e.into())?.copy_from(r.frame_block(i.c, i.e));
        NEXT
    }
    StoreBlockReferences(r, i) {
        pay_for(r, i.e.into())?;
        let block = r.block(r.b(i), i.d, i.e.into())?;
        block.copy_from(r.frame_block(i.c, i.e));
        r.mark_cards(block);
        NEXT
    }
    ZeroBlock(r, i) {
        pay_for(r, i.e.into())?;
        r.block(r.b(i), i.d, i.e.into())?.fill(0);
        NEXT
    }
    CopyBytes(r, i) {
        if let size @ 1.. = r.d(i) {
            pay_for(r, size)?;
            let destination = r.block(r.b(i), 0, size)?;
            let source = r.block(r.c(i), 0, size)?;
            destination.copy_from(source);
            r.mark_cards(destination);
        }
        NEXT
    }
    FillBytes(r, i) {
        if let size @ 1.. = r.d(i) {
            pay_for(r, size)?;
            r.block(r.b(i), 0, size)?.fill(r.c::<u64>(i) as u8);
        }
        NEXT
    }

    New(r, i) {
        let object = r.allocate(i.d, i.e.into()).ok_or(Exit::Slow)?;
        r.give(i, r.address_of(object).0)
    }
    NewArray(r, i) {
        let length = u32::try_from(r.b::<u64>(i)).map_err(|_| Exit::Slow)?;
        let size = (HEADER + ELEMENTS + u64::from(length) * u64::from(i.e) + 7) & !7;
        let array = r.allocate(i.d, size).ok_or(Exit::Slow)?;
        array.write(LENGTH as u32, length);
        r.give(i, r.address_of(array).0)
    }
    IsInstance(r, i) {
        let object: u64 = r.b(i);
        r.give(i, if object == 0 || look_up(r, i.d, object)? == REFUSED { 0 } else { object })
    }
    Cast(r, i) {
        match r.b(i) {
            0 => NEXT,
            object => require(r, i.d, object),
        }
    }
    TypeFact(r, i) { r.give(i, look_up(r, i.d, r.b(i))? - 1) }
    TypeOf(r, i) { r.give(i, BASE.0 + u64::from(look_up(r, i.d, r.b(i))?)) }
    Require(r, i) { require(r, i.d, r.b(i)) }

    Call(r, i) { r.call(i.b, Pc(i.c)) }
    CallVirtual(r, i) {
        let target = Pc(look_up(r, i.d, r.b(i))?);
        r.call(i.b, target)
    }
    CallIndirect(r, i) {
        let target = entry_of(r, r.c(i))?;
        r.call(i.b, target)
    }
    CallDelegate(r, i) {
        let callee = r.locate(r.b(i))?;
        let target = entry_of(r, callee.read(delegate::ENTRY as u32))?;
        r.set(i.b, callee.read::<u64>(delegate::RECEIVER as u32));
        r.call(i.b + (callee.read::<u32>(delegate::SKIP as u32) & 8), target)
    }
    TailCall(r, i) {
        let target = entry_of(r, r.c(i))?;
        r.frame_block(0, i.d).copy_from(r.frame_block(i.b, i.d));
        r.replace(target)
    }
    Return(r, i) {
        let value: u64 = r.b(i);
        let slot = r.leave();
        r.set(slot, value);
        Ok(Flow::Jumped)
    }
    ReturnVoid(r, _) {
        r.leave();
        Ok(Flow::Jumped)
    }
    ReturnBlock(r, i) {
        let value = r.frame_block(i.b, i.e);
        let slot = r.leave();
        r.frame_block(slot, i.e).copy_from(value);
        Ok(Flow::Jumped)
    }
}
