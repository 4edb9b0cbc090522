//! Runs the machine: enters the interpreter, and carries out whatever that stops for.
//!
//! Nothing here recurses into managed code. Where the library or a filter must run, the machine
//! starts a call and goes back to the interpreter; see `thread::MachineCall`.

mod calls;
mod counting;
mod exceptions;
mod instructions;
mod interpreting;
mod invalid_programs;
mod main_loop;
mod mask_instructions;
mod tag_instructions;
mod type_questions;
