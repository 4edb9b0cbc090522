//! Every form of the operations that come in families. What sets one member apart comes from its
//! row in `bytecode::families`.

use super::arrays::{FIRST_ELEMENT, element};
use super::definition::define_operations;
use crate::exec::interpreter::outcome::{Exit, NEXT};
use crate::lower::bytecode::{Bits, with_families};

/// An operation whose right operand is a slot, and its `Imm` form, where that is a constant.
macro_rules! define_both_forms {
    (
        $name:ident as $row:ident($registers:ident $(, $result:ident)?)
        with ($left:ident: $left_ty:ty, $right:ident: $right_ty:ty) $body:block
    ) => { pastey::paste! { define_operations! {
        $name as $row($registers, $($result,)? $left, $right) {
            let $left: $left_ty = $registers.read($left);
            let $right: $right_ty = $registers.read($right);
            $body
        }
        [<$name Imm>] as [<$row Imm>]($registers, $($result,)? $left, $right) {
            let $left: $left_ty = $registers.read($left);
            let $right: $right_ty = Bits::from_slot($right.get());
            $body
        }
    } } };
}

macro_rules! define_families {
    (
        binary { $($binary:ident $binary_inputs:tt $binary_result:expr;)* }
        checked_binary { $(
            $checked:ident($left:ident: $left_ty:ty, $right:ident: $right_ty:ty)
            $checked_result:expr;
        )* }
        unary { $($unary:ident($unary_input:ident: $unary_ty:ty) $unary_result:expr;)* }
        checked_unary { $($narrow:ident($narrow_input:ident: $narrow_ty:ty) $narrow_result:expr;)* }
        comparison { $($test:ident $_opposite:ident $_mirror:ident $test_inputs:tt $holds:expr;)* }
        load { $($load:ident $loaded:ty: $($_load_scalars:ident)+;)* }
        store { $($store:ident $stored:ty: $($_store_scalars:ident)+;)* }
    ) => { pastey::paste! {
        $(define_both_forms!($binary as Binary(registers, result) with $binary_inputs {
            registers.give(result, $binary_result)
        });)*
        $(define_both_forms!(
            $checked as CheckedBinary(registers, result) with ($left: $left_ty, $right: $right_ty) {
                match $checked_result {
                    Some(value) => registers.give(result, value),
                    None => Err(arithmetic_fault($right == 0)),
                }
            }
        );)*
        $(define_both_forms!([<Is $test>] as Binary(registers, result) with $test_inputs {
            registers.give(result, $holds)
        });)*
        $(define_both_forms!([<If $test>] as Branch(registers) with $test_inputs {
            registers.jump_if($holds)
        });)*

        define_operations! {
            $($unary as Unary(registers, result, $unary_input) {
                let $unary_input: $unary_ty = registers.read($unary_input);
                registers.give(result, $unary_result)
            })*
            $($narrow as CheckedUnary(registers, result, $narrow_input) {
                let $narrow_input: $narrow_ty = registers.read($narrow_input);
                registers.give(result, $narrow_result.ok_or(Exit::Overflow)?)
            })*
            $(
                [<Load $load>] as Load(registers, result, base, offset) {
                    let value: $loaded = registers.locate_base(base)?.read(offset.get());
                    registers.give(result, i64::from(value))
                }
                [<LoadFrame $load>] as LoadFrame(registers, result, place) {
                    let value: $loaded = registers.part(place).read(0);
                    registers.give(result, i64::from(value))
                }
                [<LoadStatic $load>] as LoadStatic(registers, result, address) {
                    let value: $loaded = registers.fixed(address).read(0);
                    registers.give(result, i64::from(value))
                }
                [<LoadElement $load>] as LoadElement(registers, result, array, index) {
                    let shifted = element::<$loaded>(registers, array, index)?;
                    registers.give(result, i64::from(shifted.read::<$loaded>(FIRST_ELEMENT)))
                }
            )*
            $(
                [<Store $store>] as Store(registers, base, value, offset) {
                    let base = registers.locate_base(base)?;
                    base.write(offset.get(), registers.read::<u64>(value) as $stored);
                    NEXT
                }
                [<Store $store Imm>] as StoreImm(registers, base, offset, value) {
                    let base = registers.locate_base(base)?;
                    base.write(offset.get(), value.get() as $stored);
                    NEXT
                }
                [<StoreFrame $store>] as StoreFrame(registers, place, value) {
                    registers.part(place).write(0, registers.read::<u64>(value) as $stored);
                    NEXT
                }
                [<StoreStatic $store>] as StoreStatic(registers, value, address) {
                    registers.fixed(address).write(0, registers.read::<u64>(value) as $stored);
                    NEXT
                }
                [<StoreElement $store>] as StoreElement(registers, array, index, value) {
                    let shifted = element::<$stored>(registers, array, index)?;
                    shifted.write(FIRST_ELEMENT, registers.read::<u64>(value) as $stored);
                    NEXT
                }
                [<StoreElement $store Imm>] as StoreElementImm(registers, array, index, value) {
                    let shifted = element::<$stored>(registers, array, index)?;
                    shifted.write(FIRST_ELEMENT, value.get() as $stored);
                    NEXT
                }
            )*
        }
    } };
}

with_families!(define_families {});

/// Nothing but a division fails with zero as its right operand.
#[inline(always)]
fn arithmetic_fault(is_by_zero: bool) -> Exit {
    if is_by_zero {
        Exit::DivideByZero
    } else {
        Exit::Overflow
    }
}
