//! The dispatch loop. It never recurses, and sees no name, hash map or tagged value: for anything rare it stops,
//! and the machine takes over.

mod handlers;
mod registers;
mod tag_handlers;

use super::Machine;
use crate::lower::bytecode::{Op, with_operations, with_sequences};
use crate::memory::Address;
use registers::Registers;

/// Why the loop stopped. Except for lack of fuel, the current instruction is the cause and has not been carried out.
#[derive(Clone, Copy, Debug)]
pub enum Exit {
    Slow,
    OutOfFuel,
    BadAddress(Address),
    IndexOutOfRange,
    Overflow,
    DivideByZero,
    StackOverflow,
}

pub enum Flow {
    Next,
    Jumped,
    Stop(Exit),
}

impl Flow {
    #[inline(always)]
    fn stop(exit: Exit) -> Self {
        std::hint::cold_path();
        Self::Stop(exit)
    }
}

type Outcome = Result<Flow, Exit>;

const NEXT: Outcome = Ok(Flow::Next);

macro_rules! define_handlers {
    ($($name:ident($registers:ident, $instruction:pat) $body:block)*) => {$(
        #[inline(always)]
        pub fn $name($registers: &mut Registers, $instruction: &Instruction) -> Outcome $body
    )*};
}

use define_handlers;

macro_rules! dispatch {
    (
        sequences { $($($part:ident)+;)* }
        binary { $($binary:ident $_b:tt $_be:expr;)* }
        checked_binary { $($checked:ident $_c:tt $_ce:expr;)* }
        unary { $($unary:ident $_u:tt $_ue:expr;)* }
        checked_unary { $($narrow:ident $_n:tt $_ne:expr;)* }
        comparison { $($test:ident $_opposite:ident $_mirror:ident $_t:tt $_te:expr;)* }
        load { $($load:ident $_loaded:ty: $($_loads:ident)+;)* }
        store { $($store:ident $_stored:ty: $($_stores:ident)+;)* }
        handled { $($(#[$_handled_doc:meta])* $handled:ident $_handled_effect:ident;)* }
        slow { $($(#[$_slow_doc:meta])* $slow:ident $_slow_effect:ident;)* }
    ) => { pastey::paste! {
        dispatch! {
            alone {
                $($binary [<$binary Imm>])* $($checked [<$checked Imm>])* $($unary)* $($narrow)*
                $([<Is $test>] [<Is $test Imm>] [<If $test>] [<If $test Imm>])*
                $([<Load $load>] [<LoadFrame $load>] [<LoadStatic $load>] [<LoadElement $load>])*
                $([<Store $store>] [<StoreFrame $store>] [<StoreStatic $store>] [<StoreElement $store>])*
                $([<Store $store Imm>] [<StoreElement $store Imm>])*
                $($handled)*
            }
            together { $([<Run $(_ $part)+>] = $($part)+;)* }
            slow { $($slow)* }
        }
    } };
    (alone { $($alone:ident)* } together { $($run:ident = $($part:ident)+;)* } slow { $($slow:ident)* }) => {
        #[inline(always)]
        fn dispatch(registers: &mut Registers) -> Exit {
            loop {
                macro_rules! execute {
                    ($op:ident) => {
                        match handlers::$op(registers, registers.instruction()) {
                            Ok(Flow::Next) => registers.advance(1),
                            Ok(Flow::Jumped) => continue,
                            Ok(Flow::Stop(exit)) | Err(exit) => return exit,
                        }
                    };
                }
                match registers.instruction().op {
                    $(Op::$alone => execute!($alone),)*
                    $(Op::$run => { $(execute!($part);)+ })*
                    $(Op::$slow)|* => return Exit::Slow,
                }
            }
        }
    };
}

with_sequences!(with_operations dispatch);

#[inline(never)]
pub fn interpret(machine: &mut Machine) -> Exit {
    registers::with_registers(machine, dispatch)
}
