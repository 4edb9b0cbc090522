//! What lowering gives for a method that cannot run.

use crate::metadata::IlOffset;
use crate::types::Problem;

/// Why a method cannot run at all, and which instruction is to blame.
#[derive(Clone, Debug)]
pub struct Rejection {
    /// `None` if no one instruction is.
    pub offset: Option<IlOffset>,
    pub problem: Problem,
}

impl Rejection {
    pub(super) fn of_whole_method(problem: Problem) -> Self {
        Self {
            offset: None,
            problem,
        }
    }
}
