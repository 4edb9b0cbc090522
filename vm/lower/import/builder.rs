//! The evaluation stack, and the primitives that add instructions and blocks.

use smallvec::SmallVec;

use super::{Imported, Importer, Value};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Block, BlockId, Inst, Kind, Operand, PROLOGUE, Place, Var, VarInfo};
use crate::memory::{Address, NEAR};
use crate::metadata::{Position, TypeSig};
use crate::types::{Problem, Scalar, Storage, TypeId};

/// `.maxstack` is a 16-bit number.
const MAX_STACK: usize = 0xFFFF;

impl Value {
    pub fn new(operand: impl Into<Operand>, storage: Storage) -> Self {
        let (storage, fits) = match storage {
            Storage::Scalar(small @ (Scalar::I1 | Scalar::U1 | Scalar::I2 | Scalar::U2)) => {
                (Storage::I4, Some(small))
            }
            other => (other, None),
        };
        Self {
            operand: operand.into(),
            storage,
            fits,
            ty: None,
        }
    }

    pub fn constant(bits: u64, scalar: Scalar) -> Self {
        Self::new(Operand::Const(bits), Storage::Scalar(scalar))
    }

    pub fn int32(value: i32) -> Self {
        Self::constant(i64::from(value) as u64, Scalar::I4)
    }

    pub fn pointer(address: Address) -> Self {
        Self::constant(address.0, Scalar::I8)
    }

    pub fn typed(self, ty: TypeId) -> Self {
        Self {
            ty: Some(ty),
            ..self
        }
    }

    pub fn scalar(self) -> Option<Scalar> {
        if let Storage::Scalar(scalar) = self.storage {
            Some(scalar)
        } else {
            None
        }
    }
}

impl Importer<'_> {
    pub fn push(&mut self, value: Value) -> Imported {
        if self.frame.stack.len() == MAX_STACK {
            return Err(Problem::invalid(format!(
                "the evaluation stack grows beyond {MAX_STACK} values"
            )));
        }
        self.frame.stack.push(value);
        Ok(())
    }

    pub fn require_depth(&self, count: usize) -> Imported {
        let depth = self.frame.stack.len();
        if depth < count {
            let plural = if count == 1 { "" } else { "s" };
            return Err(Problem::invalid(format!(
                "it takes {count} value{plural} from the stack, which holds {depth}"
            )));
        }
        Ok(())
    }

    /// In the order in which they were pushed.
    pub fn pop_many(&mut self, count: usize) -> Imported<Vec<Value>> {
        self.require_depth(count)?;
        Ok(self.frame.stack.split_off(self.frame.stack.len() - count))
    }

    pub fn pop_array<const N: usize>(&mut self) -> Imported<[Value; N]> {
        self.require_depth(N)?;
        let start = self.frame.stack.len() - N;
        let values = std::array::from_fn(|index| self.frame.stack[start + index]);
        self.frame.stack.truncate(start);
        Ok(values)
    }

    pub fn pop(&mut self) -> Imported<Value> {
        self.pop_array().map(|[value]| value)
    }

    pub fn resolve(&mut self, ty: &TypeSig) -> Imported<TypeId> {
        self.runtime.types.load_type(ty, &self.frame.generics)
    }

    pub fn storage(&mut self, ty: TypeId) -> Imported<Storage> {
        self.runtime.types.storage(ty)
    }

    pub fn var_info(&mut self, storage: Storage) -> Imported<VarInfo> {
        let size = self.runtime.types.size_of(storage)?;
        let is_tracked = self.runtime.types.is_tracked(storage)?;
        Ok(VarInfo {
            scope: self.frame.scope,
            ..VarInfo::temporary(storage, size, is_tracked)
        })
    }

    pub fn temporary(&mut self, storage: Storage) -> Imported<Var> {
        self.var_info(storage).map(|info| self.graph.add_var(info))
    }

    /// A zeroed temporary whose address may be taken.
    pub fn memory_temporary(&mut self, storage: Storage) -> Imported<Var> {
        let var = self.temporary(storage)?;
        self.graph.var_mut(var).is_in_memory = true;
        self.emit(Some(var), Kind::Move(Operand::ZERO));
        Ok(var)
    }

    pub fn add_block(&mut self, position: Position) -> BlockId {
        let regions = self.frame.outline.regions(position);
        let (clause, is_in_filter) = if self.is_root() {
            (regions.protected_by, regions.is_in_filter)
        } else {
            self.inlining.surroundings
        };
        let site = self.site();
        self.graph.blocks.push(Block {
            insts: Vec::new(),
            successors: SmallVec::new(),
            clause,
            is_in_filter,
            site,
        });
        BlockId(self.graph.blocks.len() as u32 - 1)
    }

    /// Makes the block current, and lays it out here.
    pub fn start(&mut self, block: BlockId) {
        self.frame.layout.push((self.position, block));
        self.current = Some(block);
    }

    /// Ends the current block.
    pub fn finish(&mut self, successors: &[BlockId]) {
        if let Some(current) = self.current.take() {
            let site = self.site();
            let block = self.graph.block_mut(current);
            (block.successors, block.site) = (successors.into(), site);
        }
    }

    /// The tracked variables among some values.
    pub fn tracked(&self, values: &[Value]) -> impl Iterator<Item = Var> {
        values
            .iter()
            .filter_map(|value| value.operand.var())
            .filter(|&var| self.graph.var(var).is_tracked)
    }

    /// What this method, and those that it is inlined in, keep alive besides its evaluation stack.
    pub fn roots(&self) -> SmallVec<[Var; 4]> {
        let mut roots = self.frame.keep.clone();
        let position = if self.position == PROLOGUE {
            0
        } else {
            self.position
        };
        // A filter has a frame of its own.
        if !self.frame.outline.regions(self.position).is_in_filter {
            roots.extend_from_slice(self.frame.lifetimes.at(position));
        }
        let handlers = self.frame.outline.handlers_around(self.position);
        roots.extend(handlers.map(|clause| self.handlers[clause as usize].exception));
        roots
    }

    pub fn emit(&mut self, dst: Option<Var>, kind: Kind) {
        // After a fault, this method's stack is never used again.
        let keeps_stack = kind.effects().collects();
        self.add_instruction(dst, kind, keeps_stack);
    }

    pub fn add_instruction(&mut self, dst: Option<Var>, kind: Kind, keeps_stack: bool) {
        let mut inst = Inst::new(dst, kind, self.site());
        if inst.effects().needs_roots() {
            inst.keep = self.roots();
        }
        if keeps_stack {
            inst.keep.extend(self.tracked(&self.frame.stack));
        }
        self.inlining.kept += inst.keep.len();
        if let Some(block) = self.current {
            self.graph.block_mut(block).insts.push(inst);
        }
    }

    pub fn define(&mut self, storage: Storage, kind: Kind) -> Imported<Value> {
        let var = self.temporary(Value::new(Operand::ZERO, storage).storage)?;
        self.emit(Some(var), kind);
        Ok(Value::new(var, storage))
    }

    /// An operation that gives nothing.
    pub fn perform(&mut self, op: Op, operands: &[Operand], immediate: u64) {
        self.emit(None, Kind::Op(op, operands.into(), immediate));
    }

    /// An operation after which nothing runs.
    pub fn leave_by(&mut self, op: Op, operands: &[Operand], immediate: u64) {
        self.perform(op, operands, immediate);
        self.finish(&[]);
    }

    pub fn produce(
        &mut self,
        result: Scalar,
        op: Op,
        operands: &[Operand],
        immediate: u64,
    ) -> Imported<Value> {
        self.define(
            Storage::Scalar(result),
            Kind::Op(op, operands.into(), immediate),
        )
    }

    /// Arithmetic, which is done at once if the operands are constants.
    pub fn compute(&mut self, result: Scalar, op: Op, operands: &[Operand]) -> Imported<Value> {
        let constants: Option<SmallVec<[u64; 2]>> =
            operands.iter().map(|operand| operand.constant()).collect();
        match constants.and_then(|constants| op.evaluate(&constants)) {
            Some(bits) => Ok(Value::constant(bits, result)),
            None => self.produce(result, op, operands, 0),
        }
    }

    pub fn fail(&mut self, problem: Problem) {
        let number = self.runtime.add_problem(problem);
        self.leave_by(Op::Fail, &[], number.into());
    }

    /// Ends the block with a two-way branch.
    pub fn branch(&mut self, op: Op, operands: [Operand; 2], taken: BlockId, not_taken: BlockId) {
        self.perform(op, &operands, 0);
        self.finish(&[taken, not_taken]);
    }

    /// The place that lies `offset` bytes from a pointer or reference.
    pub fn place_at(&mut self, base: Value, offset: u64) -> Imported<Place> {
        let pointer = self.as_pointer(base)?;
        if offset < NEAR {
            return Ok(Place::Pointer(pointer, offset as u32));
        }
        self.perform(Op::NullCheck, &[pointer], 0);
        Ok(Place::Pointer(
            self.offset_from(base, offset, 0)?.operand,
            0,
        ))
    }

    /// The address of `size` bytes beyond a base, which is not checked. It is tracked if the base
    /// is.
    pub fn offset_from(&mut self, base: Value, offset: u64, size: u32) -> Imported<Value> {
        let pointer = self.as_pointer(base)?;
        let storage = if base.scalar().is_some_and(Scalar::is_tracked) {
            Storage::BYREF
        } else {
            Storage::I8
        };
        self.define(
            storage,
            Kind::Address(Place::Pointer(pointer, offset as u32), size),
        )
    }

    pub fn address_of(&mut self, var: Var) -> Imported<Value> {
        let size = self.graph.var(var).size;
        self.define(Storage::BYREF, Kind::Address(Place::Frame(var, 0), size))
    }

    pub fn load(&mut self, storage: Storage, place: Place) -> Imported<Value> {
        self.define(storage, Kind::Load(storage, place))
    }

    pub fn load_typed(&mut self, ty: TypeId, place: Place) -> Imported<Value> {
        let storage = self.storage(ty)?;
        Ok(self.load(storage, place)?.typed(ty))
    }

    pub fn store(&mut self, storage: Storage, place: Place, value: Value) -> Imported {
        // The store itself cuts a small integer down.
        let operand = self.coerce(value, Value::new(Operand::ZERO, storage).storage)?;
        self.emit(None, Kind::Store(storage, place, operand));
        Ok(())
    }
}
