//! How an operation's behaviour is written.

use crate::exec::interpreter::outcome::Outcome;
use crate::exec::interpreter::registers::Registers;
#[cfg(optimized)]
use crate::lower::bytecode::Op;
use crate::lower::bytecode::{Instruction, with_every_op};

/// An operation as a type, so that handlers can be put together from several.
pub trait Operation {
    #[cfg(optimized)]
    const OP: Op;

    fn execute(registers: &mut Registers, instruction: &Instruction) -> Outcome;
}

macro_rules! declare_types {
    (handled { $($(#[$_doc:meta])* $name:ident: $_row:ident;)* } slow $_slow:tt) => {
        /// A type for every operation that the loop carries out, with the name of its `Op`.
        pub mod all {
            $(pub struct $name;)*
        }
    };
}

with_every_op!(declare_types);

/// Defines operations, each as `Name(registers, operand, ..) { body }`. The operands have the names
/// in the operation's row of the table, and are `Encoded`. A member of a family says which row it
/// shares, as in `AddI32 as Binary(..)`.
///
/// An operand that is needed on both sides of a store is read once, into a variable. The compiler
/// cannot tell that the store leaves the instruction alone, and would load it again.
macro_rules! define_operations {
    ($($name:ident $(as $row:ident)? ($($parameter:ident),+) $body:block)*) => {$(
        $crate::exec::interpreter::operations::definition::define_operations! {
            @one $name [$($row)? $name] ($($parameter),+) $body
        }
    )*};
    (
        @one $name:ident [$row:ident $($_name:ident)?]
        ($registers:ident $(, $operand:ident)*) $body:block
    ) => { const _: () = {
        use $crate::exec::interpreter::operations::definition::{Operation, all};
        use $crate::exec::interpreter::outcome::Outcome;
        use $crate::exec::interpreter::registers::Registers;
        use $crate::lower::bytecode::Instruction;
        #[cfg(optimized)]
        use $crate::lower::bytecode::Op;

        impl Operation for all::$name {
            #[cfg(optimized)]
            const OP: Op = Op::$name;

            #[inline(always)]
            fn execute($registers: &mut Registers, _instruction: &Instruction) -> Outcome {
                $(let $operand = $crate::lower::bytecode::operands::$row::$operand(_instruction);)*
                $body
            }
        }
    }; };
}

pub(super) use define_operations;
