//! Makes a native of a Rust function: its types give both the code that reads its arguments and
//! its signature.

use super::arguments::Argument;
use super::call::NativeCall;
use super::results::Returned;
use super::signature::NativeSignature;
use crate::exec::Trap;
use crate::exec::interpreter::Calculator;
use crate::lower::bytecode::Bits;

/// A row of a [`natives`] table.
#[derive(Clone, Copy)]
pub struct Native {
    /// `Type::Method`
    pub path: &'static str,
    pub entry: fn(&mut NativeCall) -> Result<(), Trap>,
    /// For one that the interpreter can call without stopping.
    pub calculation: Option<Calculator>,
    #[cfg(test)]
    pub signature: fn() -> NativeSignature,
}

/// A function whose parameters are [`Argument`]s, perhaps after a `&mut NativeCall`, and whose
/// result is [`Returned`]. `Shape` only keeps the implementations apart, and is inferred.
pub trait NativeFunction<Shape>: Sized {
    const SIGNATURE: NativeSignature;

    /// Reads the arguments in order, calls the function, and gives its result.
    fn run(self, call: &mut NativeCall) -> Result<(), Trap>;

    /// For a function whose type has no name.
    #[cfg(test)]
    fn signature(self) -> NativeSignature {
        Self::SIGNATURE
    }
}

/// The shape of a function that takes the call before its arguments.
pub struct WithCall<Parameters>(Parameters);

/// The shape of a function that takes only its arguments.
pub struct WithoutCall<Parameters>(Parameters);

/// Implements [`NativeFunction`] for both shapes of function with these parameters.
macro_rules! native_function {
    ($($position:tt $parameter:ident),*) => {
        impl<Function, Output: Returned, $($parameter: Argument),*>
            NativeFunction<WithCall<($($parameter,)*)>> for Function
        where
            Function: Fn(&mut NativeCall, $($parameter),*) -> Output,
        {
            const SIGNATURE: NativeSignature = NativeSignature {
                parameters: &[$($parameter::TYPE),*],
                result: Output::TYPE,
            };

            #[inline]
            fn run(self, call: &mut NativeCall) -> Result<(), Trap> {
                let _signature = <Self as NativeFunction<WithCall<($($parameter,)*)>>>::SIGNATURE;
                let _arguments = ($($parameter::read(call, call.argument_slot(_signature, $position))?,)*);
                self(call, $(_arguments.$position),*).give(call)
            }
        }

        impl<Function, Output: Returned, $($parameter: Argument),*>
            NativeFunction<WithoutCall<($($parameter,)*)>> for Function
        where
            Function: Fn($($parameter),*) -> Output,
        {
            const SIGNATURE: NativeSignature = NativeSignature {
                parameters: &[$($parameter::TYPE),*],
                result: Output::TYPE,
            };

            #[inline]
            fn run(self, call: &mut NativeCall) -> Result<(), Trap> {
                let _signature = <Self as NativeFunction<WithoutCall<($($parameter,)*)>>>::SIGNATURE;
                self($($parameter::read(call, call.argument_slot(_signature, $position))?),*).give(call)
            }
        }
    };
}

native_function!();
native_function!(0 A);
native_function!(0 A, 1 B);
native_function!(0 A, 1 B, 2 C);
native_function!(0 A, 1 B, 2 C, 3 D);
native_function!(0 A, 1 B, 2 C, 3 D, 4 E);
native_function!(0 A, 1 B, 2 C, 3 D, 4 E, 5 F);
native_function!(0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G);
native_function!(0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G, 7 H);

/// A function from up to three numbers to a number.
pub trait NumberFunction<Parameters> {
    fn calculate(self, arguments: [u64; 3]) -> u64;
}

macro_rules! number_function {
    ($($position:tt $parameter:ident),*) => {
        impl<Function, Output: Bits, $($parameter: Bits),*> NumberFunction<($($parameter,)*)> for Function
        where
            Function: Fn($($parameter),*) -> Output,
        {
            #[inline]
            fn calculate(self, arguments: [u64; 3]) -> u64 {
                self($($parameter::from_slot(arguments[$position])),*).to_slot()
            }
        }
    };
}

number_function!(0 A);
number_function!(0 A, 1 B);
number_function!(0 A, 1 B, 2 C);

/// A table of [`Native`]s: for each of the library's classes, its `extern` methods and the
/// functions that implement them. After `calculations:`, each is a [`NumberFunction`].
macro_rules! natives {
    ($($class:literal { $($method:ident => $function:expr,)* })*) => {
        &[$($(natives!(@row $class, $method, $function, None),)*)*]
    };
    (calculations: $($class:literal { $($method:ident => $function:expr,)* })*) => {
        &[$($(natives!(@row $class, $method, $function, Some(|first, second, third| {
            $crate::exec::native::NumberFunction::calculate($function, [first, second, third])
        })),)*)*]
    };
    (@row $class:literal, $method:ident, $function:expr, $calculation:expr) => {
        $crate::exec::native::Native {
            path: concat!($class, "::", stringify!($method)),
            entry: |call| $crate::exec::native::NativeFunction::run($function, call),
            calculation: $calculation,
            #[cfg(test)]
            signature: || $crate::exec::native::NativeFunction::signature($function),
        }
    };
}

pub(crate) use natives;
