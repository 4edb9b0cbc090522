//! Operations on the elements of arrays, strings and spans.

use super::definition::define_operations;
use super::objects::{look_up, require};
use crate::exec::interpreter::outcome::{Exit, NEXT};
use crate::exec::interpreter::registers::{HostPointer, Registers};
use crate::heap::{ELEMENTS, HEADER, LENGTH, STRING_CHARS};
use crate::lower::bytecode::{ArrayDimension, Encoded, Slot};
use crate::runtime::SelectorId;

/// The offset of a vector's first element. Any other array has its bounds there.
pub(super) const FIRST_ELEMENT: u32 = ELEMENTS as u32;

/// The bytes that a matrix's two lengths and two lower bounds take.
const MATRIX_BOUNDS: u64 = 16;

define_operations! {
    StoreElementReference(registers, array, index, value) {
        let shifted = element::<u64>(registers, array, index)?;
        shifted.write(FIRST_ELEMENT, registers.read::<u64>(value));
        registers.mark_card(shifted, FIRST_ELEMENT);
        NEXT
    }
    CheckElement(registers, array, index, value) {
        indexed(registers, array, index)?;
        let value: u64 = registers.read(value);
        if value == 0 {
            return NEXT;
        }
        let row = look_up(registers, SelectorId::ELEMENT_ROWS, registers.read(array))?;
        require(registers, SelectorId(row), value)
    }
    ElementAddress(registers, result, array, index, size) {
        let size = u64::from(size.get());
        let index = indexed(registers, array, index)?.index;
        let shifted = registers.read::<u64>(array).wrapping_add(index.wrapping_mul(size));
        registers.give(result, shifted.wrapping_add(ELEMENTS))
    }
    MatrixAddress(registers, result, array, row, column, size) {
        let matrix = registers.locate(registers.read(array))?;
        let row = index_in(matrix, registers.read(row), ArrayDimension { dimension: 0, rank: 2 })?;
        let second = ArrayDimension { dimension: 1, rank: 2 };
        let column = index_in(matrix, registers.read(column), second)?;
        let offset = (row.index * column.length + column.index).wrapping_mul(u64::from(size.get()));
        let first = registers.read::<u64>(array) + ELEMENTS + MATRIX_BOUNDS;
        registers.give(result, first.wrapping_add(offset))
    }
    Dimension(registers, result, array, index, outer, which) {
        let array = registers.locate(registers.read(array))?;
        let inner = index_in(array, registers.read(index), which.get())?;
        let outer: u64 = registers.read(outer);
        registers.give(result, outer.wrapping_mul(inner.length).wrapping_add(inner.index))
    }
    SpanAddress(registers, result, base, index, length, size) {
        let base: u64 = registers.read(base);
        let index = below(registers.read(index), registers.read(length))?;
        registers.give(result, base.wrapping_add(index * u64::from(size.get())))
    }
    LoadChar(registers, result, string, index) {
        let unit: u16 = element::<u16>(registers, string, index)?.read(STRING_CHARS as u32);
        registers.give(result, u64::from(unit))
    }
    NewArray(registers, result, length, class, element_size) {
        let length = u32::try_from(registers.read::<u64>(length)).map_err(|_| Exit::Slow)?;
        let elements = u64::from(length) * u64::from(element_size.get());
        let size = (HEADER + ELEMENTS + elements + 7) & !7;
        let array = registers.allocate(class.get(), size).ok_or(Exit::Slow)?;
        array.write(LENGTH as u32, length);
        registers.give(result, registers.address_of(array).0)
    }
    NewMatrix(registers, result, rows, columns, class, element_size) {
        let (rows, columns): (u64, u64) = (registers.read(rows), registers.read(columns));
        if rows | columns > u64::from(u16::MAX) {
            return Err(Exit::Slow);
        }
        let elements = rows * columns * u64::from(element_size.get());
        let size = (HEADER + ELEMENTS + MATRIX_BOUNDS + elements + 7) & !7;
        let matrix = registers.allocate(class.get(), size).ok_or(Exit::Slow)?;
        matrix.write(LENGTH as u32, (rows * columns) as u32);
        matrix.write(FIRST_ELEMENT, [rows as u32, columns as u32]);
        registers.give(result, registers.address_of(matrix).0)
    }
}

#[inline(always)]
fn below(index: u64, length: u32) -> Result<u64, Exit> {
    if index < u64::from(length) {
        Ok(index)
    } else {
        std::hint::cold_path();
        Err(Exit::IndexOutOfRange)
    }
}

/// An array or string, and an index at which it has an element.
struct Indexed<'m> {
    array: HostPointer<'m>,
    index: u64,
}

// These two match where `?` would do, since that is a call in an unoptimised build.

#[inline(always)]
fn indexed<'m>(
    registers: &mut Registers<'_, 'm>,
    array: Encoded<Slot>,
    index: Encoded<Slot>,
) -> Result<Indexed<'m>, Exit> {
    let index: u64 = registers.read(index);
    match registers.locate_base(array) {
        Ok(array) if index < u64::from(array.read::<u32>(LENGTH as u32)) => {
            Ok(Indexed { array, index })
        }
        Ok(_) => {
            std::hint::cold_path();
            Err(Exit::IndexOutOfRange)
        }
        Err(exit) => Err(exit),
    }
}

/// The array's address shifted by `index` elements, so that the element lies at the offset of the
/// first. The length may be forged, so this address is located too.
#[inline(always)]
pub(super) fn element<'m, T>(
    registers: &mut Registers<'_, 'm>,
    array: Encoded<Slot>,
    index: Encoded<Slot>,
) -> Result<HostPointer<'m>, Exit> {
    match indexed(registers, array, index) {
        Ok(Indexed { array, index }) => {
            registers.locate_further(array, index.wrapping_mul(size_of::<T>() as u64))
        }
        Err(exit) => Err(exit),
    }
}

/// An index within one dimension of an array, counted from that dimension's lower bound.
struct IndexInDimension {
    index: u64,
    length: u64,
}

/// An array has the lengths of all its dimensions first, and then their lower bounds.
#[inline(always)]
fn index_in(
    array: HostPointer,
    index: u32,
    which: ArrayDimension,
) -> Result<IndexInDimension, Exit> {
    let dimension = u32::from(which.dimension);
    let length: u32 = array.read(FIRST_ELEMENT + 4 * dimension);
    let lower_bound: u32 = array.read(FIRST_ELEMENT + 4 * (u32::from(which.rank) + dimension));
    Ok(IndexInDimension {
        index: below(u64::from(index.wrapping_sub(lower_bound)), length)?,
        length: u64::from(length),
    })
}
