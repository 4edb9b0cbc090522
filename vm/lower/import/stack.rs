//! The evaluation stack, on which too few or too many values make the IL invalid.

use super::state::{Imported, Importer, Value};
use crate::metadata::Body;
use crate::types::Problem;
use crate::wording::counted;

/// `.maxstack` is a 16-bit number.
const MAX_DEPTH: usize = u16::MAX as usize;
/// CoreCLR has room for this many values whatever `.maxstack` says.
const ALWAYS_ALLOWED_DEPTH: usize = 16;

impl Importer<'_> {
    pub fn push(&mut self, value: Value) -> Imported {
        if self.method.stack.len() == MAX_DEPTH {
            return Err(Problem::invalid(format!(
                "the evaluation stack grows beyond {MAX_DEPTH} values"
            )));
        }
        self.method.stack.push(value);
        Ok(())
    }

    pub fn pop(&mut self) -> Imported<Value> {
        let [value] = self.pop_array()?;
        Ok(value)
    }

    /// The values are in the order in which they were pushed.
    pub fn pop_array<const N: usize>(&mut self) -> Imported<[Value; N]> {
        self.require_depth(N)?;
        let stack = &mut self.method.stack;
        let start = stack.len() - N;
        let values = std::array::from_fn(|index| stack[start + index]);
        stack.truncate(start);
        Ok(values)
    }

    /// The values are in the order in which they were pushed.
    pub fn pop_many(&mut self, count: usize) -> Imported<Vec<Value>> {
        self.require_depth(count)?;
        let stack = &mut self.method.stack;
        Ok(stack.split_off(stack.len() - count))
    }

    /// `dup`
    pub fn duplicate(&mut self) -> Imported {
        let value = self.pop()?;
        self.push(value)?;
        self.push(value)
    }

    /// `pop`
    pub fn discard(&mut self) -> Imported {
        self.pop()?;
        Ok(())
    }

    pub fn require_depth(&self, count: usize) -> Imported {
        let depth = self.method.stack.len();
        if depth < count {
            let values = counted(count, "value");
            return Err(Problem::invalid(format!(
                "it takes {values} from the stack, which holds {depth}"
            )));
        }
        Ok(())
    }

    pub fn require_within_max_stack(&self, body: &Body) -> Imported {
        let depth = self.method.stack.len();
        if let Some(declared) = body.max_stack
            && depth > ALWAYS_ALLOWED_DEPTH.max(declared.into())
        {
            let message =
                format!("the stack holds {depth} values, and `.maxstack` allows {declared}");
            let help = "raise `.maxstack` to the greatest depth that the method reaches";
            return Err(Problem::invalid(message).with_help(Some(help)));
        }
        Ok(())
    }

    pub fn require_empty_stack_at_try(&self, body: &Body) -> Imported {
        let starts_try = self.method.regions().protected_by.is_some_and(|clause| {
            body.clauses[clause as usize].protected.start == self.method.position()
        });
        if starts_try {
            self.require_empty_stack("where a protected block starts")?;
        }
        Ok(())
    }

    /// `when` ends the sentence.
    pub fn require_empty_stack(&self, when: &str) -> Imported {
        if !self.method.stack.is_empty() {
            let help = "keep the values in locals meanwhile, or `pop` them";
            return Err(
                Problem::invalid(format!("the stack must be empty {when}")).with_help(Some(help))
            );
        }
        Ok(())
    }
}
