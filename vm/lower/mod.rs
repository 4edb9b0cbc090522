//! Turns one method's IL into register bytecode and root maps, once for each instantiation.
//!
//! `import` infers the types on the evaluation stack and builds the intermediate form, `passes`
//! improve it, `frame` gives its variables slots, `emit` writes the bytecode, and `validate` checks
//! it.
#![forbid(unsafe_code)]

pub mod bytecode;
mod canonical;
mod code;
mod constants;
mod emit;
mod frame;
mod import;
mod instrument;
mod ir;
mod listing;
mod liveness;
mod lowerer;
mod mode;
mod passes;
mod rejection;
mod validate;

pub use code::{
    FrameInfo, FrameRoot, InitializerCheck, InlineScope, Lowered, Point, Site, StackLocation,
    StackSlot, Variable,
};
pub use instrument::{Combination, flags};
pub use ir::Catches;
pub use listing::listing;
pub use lowerer::Lowerer;
pub use mode::Mode;
pub use rejection::Rejection;

use crate::runtime::{Function, Runtime};

pub fn lower(runtime: &mut Runtime, function: Function, mode: Mode) -> Lowered {
    Lowerer::default().lower(runtime, function, mode)
}

pub fn try_lower(
    runtime: &mut Runtime,
    function: Function,
    mode: Mode,
) -> Result<Lowered, Rejection> {
    Lowerer::default().try_lower(runtime, function, mode)
}
