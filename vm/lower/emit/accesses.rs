//! Chooses the instruction that loads from a place, stores to it, or takes its address.

use super::Emitter;
use crate::lower::bytecode::{Instruction, Op, Slot, operands};
use crate::lower::ir::{Operand, Place, Var};
use crate::memory::Address;
use crate::types::{Scalar, Storage};

/// Copies bytes within the frame.
fn copy(result: Slot, value: Slot, size: u32) -> Instruction {
    if size == 8 {
        operands::Move { result, value }.into()
    } else {
        operands::CopyFrame {
            result,
            value,
            size,
        }
        .into()
    }
}

pub const MAX_ZEROED_SLOTS: u32 = 64;

/// Zeroes bytes of the frame.
pub fn zero(result: Slot, size: u32) -> Instruction {
    match size {
        16..=MAX_ZEROED_SLOTS => operands::ZeroSlots { result, size }.into(),
        _ => operands::ZeroFrame { result, size }.into(),
    }
}

/// How a scalar is stored through a pointer or in an element.
enum StoreForm {
    Plain,
    WithBarrier,
    /// The value stands in the instruction, which is the `Imm` form of the plain one.
    Constant(Op, i32),
}

impl StoreForm {
    fn of(plain: Op, scalar: Scalar, value: Operand) -> Self {
        if scalar == Scalar::Reference && value != Operand::ZERO {
            return Self::WithBarrier;
        }
        let fits = |bits: u64| scalar.size() < 8 || i32::try_from(bits as i64).is_ok();
        match (value, plain.immediate_form()) {
            (Operand::Const(bits), Some(op)) if fits(bits) => Self::Constant(op, bits as i32),
            _ => Self::Plain,
        }
    }
}

impl Emitter<'_> {
    pub(super) fn copy_value(
        &self,
        result: Slot,
        value: Slot,
        storage: Storage,
        size: u32,
    ) -> Instruction {
        if self.runtime.types.is_vector(storage) {
            operands::CopyVector {
                result,
                value,
                size,
            }
            .into()
        } else {
            copy(result, value, size)
        }
    }

    fn part_of(&self, var: Var, offset: u32) -> Slot {
        self.layout.slot(var).plus(offset)
    }

    /// The address, if it is a constant that needs neither a check nor a barrier.
    fn fixed_address(&self, base: Operand, offset: u32) -> Option<Address> {
        let address = Address(base.constant()?) + u64::from(offset);
        self.runtime
            .memory
            .map
            .is_fixed_word(address)
            .then_some(address)
    }

    /// `size` is that of what lies at the place.
    pub(super) fn address(&mut self, result: Slot, place: Place, size: u32) -> Instruction {
        match place {
            Place::Frame(var, offset) => {
                let place = self.part_of(var, offset);
                operands::FrameAddress { result, place }.into()
            }
            Place::Pointer(Operand::Const(base), offset) => {
                let value = base.wrapping_add(offset.into());
                operands::Const { result, value }.into()
            }
            Place::Pointer(base, offset) => {
                let inputs = [base, Operand::Const(offset.into())];
                self.operation(Op::AddI64.into(), result, &inputs)
            }
            Place::Element(array, index) => {
                let array = self.input(array);
                let index = self.input(index);
                operands::ElementAddress {
                    result,
                    array,
                    index,
                    size,
                }
                .into()
            }
        }
    }

    pub(super) fn load(&mut self, result: Slot, scalar: Scalar, place: Place) -> Instruction {
        let loads = Op::loads(scalar);
        match place {
            Place::Frame(var, offset) if scalar.size() == 8 => {
                copy(result, self.part_of(var, offset), 8)
            }
            Place::Frame(var, offset) => {
                let place = self.part_of(var, offset);
                Instruction::with_operands(loads.frame, operands::LoadFrame { result, place })
            }
            Place::Pointer(base, offset)
                if let Some(address) = self.fixed_address(base, offset) =>
            {
                Instruction::with_operands(loads.fixed, operands::LoadStatic { result, address })
            }
            Place::Pointer(base, offset) => {
                let base = self.input(base);
                Instruction::with_operands(
                    loads.pointer,
                    operands::Load {
                        result,
                        base,
                        offset,
                    },
                )
            }
            Place::Element(array, index) => {
                self.operation(loads.element.into(), result, &[array, index])
            }
        }
    }

    pub(super) fn load_struct(
        &mut self,
        result: Slot,
        storage: Storage,
        place: Place,
    ) -> Instruction {
        let size = self.runtime.types.known_size(storage);
        match place {
            Place::Frame(var, offset) => {
                self.copy_value(result, self.part_of(var, offset), storage, size)
            }
            Place::Pointer(base, offset) => {
                let base = self.input(base);
                if size == 8 {
                    Instruction::with_operands(
                        Op::LoadI64,
                        operands::Load {
                            result,
                            base,
                            offset,
                        },
                    )
                } else if self.runtime.types.is_vector(storage) {
                    operands::LoadVector {
                        result,
                        base,
                        offset,
                        size,
                    }
                    .into()
                } else {
                    operands::LoadBlock {
                        result,
                        base,
                        offset,
                        size,
                    }
                    .into()
                }
            }
            Place::Element(..) => unreachable!("a struct element is reached through its address"),
        }
    }

    pub(super) fn store(&mut self, scalar: Scalar, place: Place, value: Operand) -> Instruction {
        match place {
            Place::Frame(var, offset) => {
                self.store_in_frame(scalar, self.part_of(var, offset), value)
            }
            Place::Pointer(base, offset)
                if let Some(address) = self.fixed_address(base, offset) =>
            {
                let value = self.input(value);
                let op = Op::stores(scalar).fixed;
                Instruction::with_operands(op, operands::StoreStatic { value, address })
            }
            Place::Pointer(base, offset) => self.store_through(scalar, base, offset, value),
            Place::Element(array, index) => self.store_element(scalar, array, index, value),
        }
    }

    fn store_in_frame(&mut self, scalar: Scalar, place: Slot, value: Operand) -> Instruction {
        match (scalar.size(), value) {
            (8, Operand::Const(value)) => operands::Const {
                result: place,
                value,
            }
            .into(),
            (8, Operand::Var(var)) => copy(place, self.layout.slot(var), 8),
            _ => {
                let value = self.input(value);
                let op = Op::stores(scalar).frame;
                Instruction::with_operands(op, operands::StoreFrame { place, value })
            }
        }
    }

    fn store_through(
        &mut self,
        scalar: Scalar,
        base: Operand,
        offset: u32,
        value: Operand,
    ) -> Instruction {
        let plain = Op::stores(scalar).pointer;
        let base = self.input(base);
        match StoreForm::of(plain, scalar, value) {
            StoreForm::Plain => {
                let value = self.input(value);
                Instruction::with_operands(
                    plain,
                    operands::Store {
                        base,
                        value,
                        offset,
                    },
                )
            }
            StoreForm::WithBarrier => {
                let value = self.input(value);
                operands::StoreReference {
                    base,
                    value,
                    offset,
                }
                .into()
            }
            StoreForm::Constant(op, value) => Instruction::with_operands(
                op,
                operands::StoreImm {
                    base,
                    offset,
                    value,
                },
            ),
        }
    }

    fn store_element(
        &mut self,
        scalar: Scalar,
        array: Operand,
        index: Operand,
        value: Operand,
    ) -> Instruction {
        let plain = Op::stores(scalar).element;
        let array = self.input(array);
        let index = self.input(index);
        match StoreForm::of(plain, scalar, value) {
            StoreForm::Plain => {
                let value = self.input(value);
                Instruction::with_operands(
                    plain,
                    operands::StoreElement {
                        array,
                        index,
                        value,
                    },
                )
            }
            StoreForm::WithBarrier => {
                let value = self.input(value);
                operands::StoreElementReference {
                    array,
                    index,
                    value,
                }
                .into()
            }
            StoreForm::Constant(op, value) => Instruction::with_operands(
                op,
                operands::StoreElementImm {
                    array,
                    index,
                    value,
                },
            ),
        }
    }

    /// A constant `value` is the struct whose bytes are all zero.
    pub(super) fn store_struct(
        &mut self,
        storage: Storage,
        place: Place,
        value: Operand,
    ) -> Instruction {
        let size = self.runtime.types.known_size(storage);
        match (place, value) {
            (Place::Frame(var, offset), Operand::Var(source)) => self.copy_value(
                self.part_of(var, offset),
                self.layout.slot(source),
                storage,
                size,
            ),
            (Place::Frame(var, offset), Operand::Const(_)) => zero(self.part_of(var, offset), size),
            (Place::Pointer(base, offset), Operand::Var(source)) => {
                let base = self.input(base);
                let value = self.layout.slot(source);
                if self.graph.var(source).is_tracked {
                    operands::StoreBlockReferences {
                        base,
                        value,
                        offset,
                        size,
                    }
                    .into()
                } else if self.runtime.types.is_vector(storage) {
                    operands::StoreVector {
                        base,
                        value,
                        offset,
                        size,
                    }
                    .into()
                } else {
                    operands::StoreBlock {
                        base,
                        value,
                        offset,
                        size,
                    }
                    .into()
                }
            }
            (Place::Pointer(base, offset), Operand::Const(_)) => {
                let base = self.input(base);
                operands::ZeroBlock { base, offset, size }.into()
            }
            (Place::Element(..), _) => {
                unreachable!("a struct element is reached through its address")
            }
        }
    }
}
