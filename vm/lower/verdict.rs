//! What the validators of the intermediate form and of bytecode answer.

/// The error says what is wrong.
pub type Verdict = Result<(), String>;

pub fn require(holds: bool, otherwise: &str) -> Verdict {
    if holds {
        Ok(())
    } else {
        Err(otherwise.to_owned())
    }
}
