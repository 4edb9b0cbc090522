//! Positions in the machine's one array of lowered code.

use bytemuck::{Pod, Zeroable};

use crate::lower::bytecode::{INSTRUCTION_SIZE, Op};

/// The machine's own instructions, which come before all lowered code.
pub const PRELUDE: [Op; 3] = [Op::Call, Op::Resume, Op::LinkCallee];

/// A byte position in the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Pc(pub u32);

impl Pc {
    /// The prelude's `Call`, from which the machine's own calls seem to be made. Their return
    /// therefore reaches the `Resume` after it, which stops the interpreter.
    pub const MACHINE_CALL: Self = Self::of(0);
    /// In the table of entries that the interpreter reads: the function is not lowered yet.
    pub const NO_CODE: Self = Self::of(0);
    /// The prelude's `LinkCallee`, where a `Call` goes until its function has been lowered.
    pub const LINK: Self = Self::of(2);

    pub const fn of(index: usize) -> Self {
        Self(index as u32 * INSTRUCTION_SIZE)
    }

    pub const fn index(self) -> usize {
        (self.0 / INSTRUCTION_SIZE) as usize
    }

    pub const fn plus(self, instructions: u32) -> Self {
        Self(self.0 + instructions * INSTRUCTION_SIZE)
    }
}
