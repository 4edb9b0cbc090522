//! `TypedReference`, a pair of a byref and the method table of what it points to.

use crate::lower::bytecode::Op;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Operand, Place};
use crate::types::{ExceptionKind, KnownField, KnownMethod, Problem, Storage, TypeId};

const PAIR: Storage = Storage::Struct(TypeId::TYPED_REFERENCE);
const ADDRESS_OFFSET: u32 = KnownField::TypedReferenceValue.offset() as u32;
const TABLE_OFFSET: u32 = KnownField::TypedReferenceType.offset() as u32;

impl Importer<'_> {
    /// `mkrefany`
    pub fn make_typed_reference(&mut self, ty: TypeId) -> Imported {
        let address = self.pop()?;
        let table = Value::pointer(self.runtime.method_table(ty)?);
        let pair = self.memory_temporary(PAIR)?;
        self.store(Storage::BYREF, Place::Frame(pair, ADDRESS_OFFSET), address)?;
        self.store(Storage::I8, Place::Frame(pair, TABLE_OFFSET), table)?;
        self.push(Value::new(pair, PAIR))
    }

    /// `refanytype`
    pub fn typed_reference_type(&mut self) -> Imported {
        let pair = self.pop()?;
        let table = self.load_half(pair, Storage::I8, TABLE_OFFSET)?;
        self.call_known(KnownMethod::TypeHandleFromToken, &[], vec![table])
    }

    /// `refanyval`
    pub fn typed_reference_value(&mut self, ty: TypeId) -> Imported {
        let pair = self.pop()?;
        let wanted = Operand::Const(self.runtime.method_table(ty)?.0);
        let found = self.load_half(pair, Storage::I8, TABLE_OFFSET)?;
        let other_type = self.add_block();
        let same_type = self.add_block();
        self.end_with_branch(Op::IfEq, [found.operand, wanted], same_type, other_type);

        self.start_block(other_type);
        let message = "Specified cast is not valid.";
        self.end_with_failure(Problem::throws(ExceptionKind::InvalidCast, message));

        self.start_block(same_type);
        let address = self.load_half(pair, Storage::BYREF, ADDRESS_OFFSET)?;
        self.push(address)
    }

    fn load_half(&mut self, pair: Value, storage: Storage, offset: u32) -> Imported<Value> {
        let pair = self.coerce(pair, PAIR)?;
        let var = pair.var().expect("a struct on the stack is a variable");
        self.load(storage, Place::Frame(var, offset))
    }
}
