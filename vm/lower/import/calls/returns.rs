//! Returns. Those of an inlined or a synchronized method are set aside, and joined at its end.

use crate::lower::bytecode::{Op, immediates};
use crate::lower::import::state::{Imported, Importer, PendingReturn, Value};
use crate::types::{Problem, Scalar, TypeId};

/// A result of up to this many bytes is returned as one slot.
const SLOT_SIZE: u32 = Scalar::I8.size();

impl Importer<'_> {
    /// Returns what a call has left on the stack, unless that call has ended the block.
    pub fn return_if_reached(&mut self) -> Imported {
        if self.block.is_some() {
            self.return_from_stack()?;
        }
        Ok(())
    }

    /// `ret`
    pub fn return_from_stack(&mut self) -> Imported {
        let result = self.pop_result()?;
        let left_over = self.method.stack.len();
        if left_over > 0 {
            let message =
                format!("it leaves {left_over} more on the stack than the method returns");
            let help = "`pop` each value that is not needed, such as the result of a call";
            return Err(Problem::invalid(message).with_help(Some(help)));
        }
        if !self.method.is_inlined() && !self.method.is_synchronized {
            return self.return_to_caller(result);
        }
        if let Some(block) = self.block.take() {
            self.method.returns.push(PendingReturn { block, result });
        }
        Ok(())
    }

    fn pop_result(&mut self) -> Imported<Option<Value>> {
        let ty = self.method.signature.returns;
        if ty == TypeId::VOID {
            return Ok(None);
        }
        let storage = self.storage(ty)?;
        let value = self.pop()?;
        self.coerce_to_declared(value, ty, storage).map(Some)
    }

    /// Ends the frame.
    pub fn return_to_caller(&mut self, result: Option<Value>) -> Imported {
        if self.method.outline.has_localloc {
            self.perform(Op::LocalFree, &[]);
        }
        let Some(result) = result else {
            self.end_with(Op::ReturnVoid, &[]);
            return Ok(());
        };
        let size = self.runtime.types.size_of(result.storage)?;
        match size.next_multiple_of(SLOT_SIZE) {
            SLOT_SIZE => self.end_with(Op::Return, &[result.operand]),
            size => self.end_with(immediates::ReturnBlock { size }, &[result.operand]),
        }
        Ok(())
    }

    /// Leads one or more returns to a new block, and goes on there with the result on the stack.
    pub fn join_returns(&mut self, returns: &[PendingReturn]) -> Imported {
        let first = returns[0].result;
        let shared = match first {
            Some(result) if returns.len() > 1 => Some(self.temporary(result.storage)?),
            _ => None,
        };
        let after = self.add_block();
        for pending in returns {
            self.block = Some(pending.block);
            if let (Some(shared), Some(result)) = (shared, pending.result) {
                self.assign(shared, result.operand);
            }
            self.end_block(&[after]);
        }
        self.start_block(after);

        let Some(mut joined) = first else {
            return Ok(());
        };
        if let Some(shared) = shared {
            joined.operand = shared.into();
        }
        let mut results = returns.iter().filter_map(|pending| pending.result);
        if results.any(|result| result.ty != joined.ty) {
            joined.ty = None;
        }
        self.push(joined)
    }
}
