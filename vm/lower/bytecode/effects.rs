//! What an operation can do besides reading its operands and writing its result.
//!
//! Every row of `table` states all of it. The passes, the root maps and the validators ask here.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effects {
    pub reads: Reads,
    pub writes: Writes,
    pub throws: Throws,
    pub keeps: Keeps,
    pub goes: Goes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reads {
    /// Its outcome follows from its operands alone.
    Nothing,
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writes {
    Nothing,
    /// Something of the machine's own, which no load of the program can see.
    Machine,
    /// Any of the program's memory.
    Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throws {
    Never,
    Sometimes,
    /// Whenever its first operand cannot be dereferenced, and perhaps for other reasons too.
    OnNull,
}

/// Which of the frame's variables keep their objects alive if there is a collection while the frame
/// is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeps {
    /// There can be no collection.
    Nothing,
    /// There can be a collection only once it has thrown, so only what handlers read counts.
    ForHandlers,
    /// It can go on after a collection.
    Live,
    /// As `Live`, and finalizers can run when it has written its result.
    LiveAndResult,
}

/// Where execution goes on if it does not throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goes {
    Next,
    /// To its target, or to the next instruction.
    Branch,
    Jump,
    Switch,
    /// Into a callee, and then to the next instruction.
    Call,
    TailCall,
    Return,
    /// Wherever the machine says.
    Away,
}

impl Effects {
    /// It can only be noticed by its result.
    pub fn is_pure(self) -> bool {
        self.writes == Writes::Nothing && !self.can_throw() && self.goes == Goes::Next
    }

    /// With the same operands and memory, doing it again gives the same result and nothing else.
    pub fn is_repeatable(self) -> bool {
        self.writes == Writes::Nothing && self.goes == Goes::Next
    }

    pub fn can_throw(self) -> bool {
        self.throws != Throws::Never
    }

    pub fn needs_roots(self) -> bool {
        self.keeps != Keeps::Nothing
    }

    /// Whether objects may have moved or died by the time that the next instruction starts.
    pub fn collects(self) -> bool {
        matches!(self.keeps, Keeps::Live | Keeps::LiveAndResult)
    }

    pub fn ends_block(self) -> bool {
        !matches!(self.goes, Goes::Next | Goes::Call)
    }

    /// Whether the next instruction can follow with no jump, call or return in between.
    pub fn runs_straight_on(self) -> bool {
        matches!(self.goes, Goes::Next | Goes::Branch)
    }
}
