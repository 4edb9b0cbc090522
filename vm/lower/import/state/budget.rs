//! How much IL may still be inlined in one method.

/// For one call in the method, with all that is inlined in the callee.
const PER_CALL: u32 = 300;
/// For all the calls in the method, including those that turn out too large.
const PER_METHOD: u32 = 3000;

/// Counts the IL instructions that are reached, so those that a constant rules out are free.
pub struct InliningBudget {
    left_for_call: u32,
    left_for_method: u32,
}

impl InliningBudget {
    pub fn new() -> Self {
        Self {
            left_for_call: PER_CALL,
            left_for_method: PER_METHOD,
        }
    }

    pub fn start_outermost_call(&mut self) {
        self.left_for_call = PER_CALL;
    }

    pub fn is_spent(&self) -> bool {
        self.left_for_method == 0
    }

    /// Pays for one instruction, from the callee's own allowance too. Returns whether it could.
    pub fn try_spend(&mut self, left_for_callee: &mut u32) -> bool {
        for left in [
            left_for_callee,
            &mut self.left_for_call,
            &mut self.left_for_method,
        ] {
            if *left == 0 {
                return false;
            }
            *left -= 1;
        }
        true
    }
}
