//! The stub that a multicast delegate runs.

use crate::lower::bytecode::Op;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Action, Operand, Place};
use crate::types::{KnownField, MethodId, Scalar, Storage};

const ONE: Operand = Operand::Const(1);

impl Importer<'_> {
    /// Calls every delegate of the list but the last in a loop, and then the last for its result.
    pub fn call_each_delegate(&mut self, invoke: MethodId, mut arguments: Vec<Value>) -> Imported {
        let place = self.place_at(arguments[0], KnownField::DelegateInvocationList.offset())?;
        let list = self.load(Storage::REFERENCE, place)?;
        self.keep_until_return(&[list]);
        self.keep_until_return(&arguments[1..]);
        let length = self.read_length(list)?;
        let last = self.compute(Scalar::I4, Op::SubI32, &[length.operand, ONE])?;
        let index = self.temporary(Storage::I4)?;
        self.assign(index, Operand::ZERO);
        let fetch = self.add_block();
        let call_earlier = self.add_block();
        let call_last = self.add_block();
        self.end_block(&[fetch]);

        self.start_block(fetch);
        let element = Place::Element(list.operand, index.into());
        arguments[0] = self.load(Storage::REFERENCE, element)?;
        self.end_with_branch(
            Op::IfGe,
            [index.into(), last.operand],
            call_last,
            call_earlier,
        );

        self.start_block(call_earlier);
        self.call(invoke, arguments.clone())?;
        self.method.stack.clear();
        self.emit(Some(index), Action::op(Op::AddI32, &[index.into(), ONE]));
        self.end_block(&[fetch]);

        self.start_block(call_last);
        self.call(invoke, arguments)
    }
}
