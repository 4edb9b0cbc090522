//! Turns one method's IL into register bytecode and root maps, once for each instantiation.
//!
//! `Lowerer` takes a method through the stages. `import` infers the types on the evaluation stack
//! and builds the intermediate form of `ir`, `passes` improve it, `instrument` adds what `check`
//! needs, `frame` gives the variables slots, `emit` writes the bytecode, and `validate` checks it.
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
mod lowered;
mod lowerer;
mod mode;
mod passes;
mod rejection;
mod validate;
mod verdict;

pub use code::{
    Catches, FrameInfo, FrameRoot, InlineScope, InlineSite, ProgramPoint, ScopeId, StackLocation,
    StackSlot, Stop, Variable,
};
pub use listing::listing;
pub use lowered::Lowered;
pub use lowerer::Lowerer;
pub use mode::Mode;
pub use rejection::Rejection;
