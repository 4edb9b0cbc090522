//! The methods of .NET's vector classes and instruction sets that the processor carries out.
//!
//! Most become one `Lanes` operation. Whatever touches memory becomes ordinary loads and stores of
//! just the bytes that the instruction touches, so that `check` sees those.

mod building;
mod calls;
mod portable;
mod processor;
mod x86;
