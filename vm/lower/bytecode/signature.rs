//! Each operation's operands and effects, as data. The listing, fusion and the validators follow
//! from it.

use super::{Effects, Goes, Keeps, Op, Reads, Throws, Writes, with_operations};

/// Where an instruction has an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    A,
    B,
    C,
    D,
    E,
    /// The last two, as one number.
    DE,
}

/// What an operand means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A slot that is read.
    Input,
    /// A slot that is written.
    Output,
    /// An output that can be dereferenced.
    Pointer,
    /// Where a callee or a native puts its result, whose size only that knows.
    Returned,
    /// Where this many bytes of the frame start.
    Part(u32),
    /// Where as many bytes of the frame start as the `BlockSize` says.
    Block,
    BlockSize,
    /// Where the callee's frame starts in this one.
    CalleeFrame,
    /// The distance to another instruction, in bytes.
    Target,
    /// How many jumps follow, besides the last.
    Cases,
    /// Bytes beyond a pointer. Only the pointer is checked.
    Offset,
    /// An address that is not checked at all.
    FixedAddress,
    ObjectSize,
    /// The number of a method table.
    Table,
    /// Of the dispatch table.
    Row,
    Function,
    Problem,
    /// Constants, as a slot would hold them.
    Integer,
    Float(u32),
    /// An `int32` constant.
    SmallInteger,
    /// Any value is safe.
    Number,
}

impl Role {
    const fn constant<T: super::Bits>() -> Self {
        if T::FLOAT_BITS == 0 {
            Self::Integer
        } else {
            Self::Float(T::FLOAT_BITS)
        }
    }

    const fn part<T>() -> Self {
        Self::Part(size_of::<T>() as u32)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    pub field: Field,
    pub name: &'static str,
    pub role: Role,
}

struct Signature {
    parameters: &'static [Parameter],
    form: &'static str,
    effects: Effects,
}

impl Op {
    pub const fn parameters(self) -> &'static [Parameter] {
        signature(self).parameters
    }

    /// How a listing shows its operands, with each one's name in braces.
    pub const fn form(self) -> &'static str {
        signature(self).form
    }

    pub const fn effects(self) -> Effects {
        signature(self).effects
    }
}

macro_rules! signature {
    (
        ($($field:ident $name:ident: $role:expr),*) $form:literal
        [reads $reads:ident, writes $writes:ident, throws $throws:ident, keeps $keeps:ident, goes $goes:ident]
    ) => { pastey::paste! {
        &const { Signature {
            parameters: &const {
                [$(Parameter { field: Field::[<$field:upper>], name: stringify!($name), role: $role }),*]
            },
            form: $form,
            effects: Effects {
                reads: Reads::$reads,
                writes: Writes::$writes,
                throws: Throws::$throws,
                keeps: Keeps::$keeps,
                goes: Goes::$goes,
            },
        } }
    } };
}

macro_rules! define_signatures {
    (
        binary { $($binary:ident($_bb:ident: $_bbt:ty, $_bc:ident: $binary_right:ty) $_be:expr;)* }
        checked_binary { $($checked:ident $_c:tt $_ce:expr;)* }
        unary { $($unary:ident $_u:tt $_ue:expr;)* }
        checked_unary { $($narrow:ident $_n:tt $_ne:expr;)* }
        comparison { $($test:ident $_o:ident $_m:ident($_tb:ident: $_tbt:ty, $_tc:ident: $test_right:ty) $_te:expr;)* }
        load { $($load:ident $loaded:ty: $($_loads:ident)+;)* }
        store { $($store:ident $stored:ty: $($_stores:ident)+;)* }
        handled { $($(#[$_hd:meta])* $handled:ident $handled_parameters:tt $handled_form:literal $handled_effects:tt;)* }
        slow { $($(#[$_sd:meta])* $slow:ident $slow_parameters:tt $slow_form:literal $slow_effects:tt;)* }
    ) => { pastey::paste! {
        const fn signature(op: Op) -> &'static Signature {
            use Role::*;
            match op {
                $(Op::$binary)|* $(| Op::[<Is $test>])* => signature!(
                    (a result: Output, b left: Input, c right: Input) "{result} = {left}, {right}"
                    [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next]
                ),
                $(Op::[<$binary Imm>] => signature!(
                    (a result: Output, b left: Input, de right: Role::constant::<$binary_right>())
                    "{result} = {left}, {right}"
                    [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next]
                ),)*
                $(Op::$checked)|* => signature!(
                    (a result: Output, b left: Input, c right: Input) "{result} = {left}, {right}"
                    [reads Nothing, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next]
                ),
                $(Op::[<$checked Imm>])|* => signature!(
                    (a result: Output, b left: Input, de right: Integer) "{result} = {left}, {right}"
                    [reads Nothing, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next]
                ),
                $(Op::$unary)|* => signature!(
                    (a result: Output, b value: Input) "{result} = {value}"
                    [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next]
                ),
                $(Op::$narrow)|* => signature!(
                    (a result: Output, b value: Input) "{result} = {value}"
                    [reads Nothing, writes Nothing, throws Sometimes, keeps ForHandlers, goes Next]
                ),

                $(Op::[<Is $test Imm>] => signature!(
                    (a result: Output, b left: Input, de right: Role::constant::<$test_right>())
                    "{result} = {left}, {right}"
                    [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next]
                ),)*
                $(Op::[<If $test>])|* => signature!(
                    (a target: Target, b left: Input, c right: Input) "{left}, {right} {target}"
                    [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Branch]
                ),
                $(Op::[<If $test Imm>] => signature!(
                    (a target: Target, b left: Input, de right: Role::constant::<$test_right>())
                    "{left}, {right} {target}"
                    [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Branch]
                ),)*

                $(Op::[<Load $load>])|* => signature!(
                    (a result: Output, b base: Input, d offset: Offset) "{result} = [{base} + {offset}]"
                    [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next]
                ),
                $(Op::[<LoadFrame $load>] => signature!(
                    (a result: Output, b place: Role::part::<$loaded>()) "{result} = {place}"
                    [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next]
                ),)*
                $(Op::[<LoadStatic $load>])|* => signature!(
                    (a result: Output, de address: FixedAddress) "{result} = [{address}]"
                    [reads Memory, writes Nothing, throws Never, keeps Nothing, goes Next]
                ),
                $(Op::[<LoadElement $load>])|* => signature!(
                    (a result: Output, b array: Input, c index: Input) "{result} = {array}[{index}]"
                    [reads Memory, writes Nothing, throws OnNull, keeps ForHandlers, goes Next]
                ),

                $(Op::[<Store $store>])|* => signature!(
                    (b base: Input, c value: Input, d offset: Offset) "[{base} + {offset}] = {value}"
                    [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next]
                ),
                $(Op::[<Store $store Imm>])|* => signature!(
                    (b base: Input, d offset: Offset, e value: SmallInteger) "[{base} + {offset}] = {value}"
                    [reads Nothing, writes Memory, throws OnNull, keeps ForHandlers, goes Next]
                ),
                $(Op::[<StoreFrame $store>] => signature!(
                    (a place: Role::part::<$stored>(), b value: Input) "{place} = {value}"
                    [reads Nothing, writes Nothing, throws Never, keeps Nothing, goes Next]
                ),)*
                $(Op::[<StoreStatic $store>])|* => signature!(
                    (b value: Input, de address: FixedAddress) "[{address}] = {value}"
                    [reads Nothing, writes Memory, throws Never, keeps Nothing, goes Next]
                ),
                $(Op::[<StoreElement $store>])|* => signature!(
                    (b array: Input, c index: Input, d value: Input) "{array}[{index}] = {value}"
                    [reads Memory, writes Memory, throws OnNull, keeps ForHandlers, goes Next]
                ),
                $(Op::[<StoreElement $store Imm>])|* => signature!(
                    (b array: Input, c index: Input, e value: SmallInteger) "{array}[{index}] = {value}"
                    [reads Memory, writes Memory, throws OnNull, keeps ForHandlers, goes Next]
                ),

                $(Op::$handled => signature!($handled_parameters $handled_form $handled_effects),)*
                $(Op::$slow => signature!($slow_parameters $slow_form $slow_effects),)*
            }
        }
    } };
}

with_operations!(define_signatures);
