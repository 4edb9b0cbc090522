//! The object model: what lies where around a reference, and what a method-table pointer says about
//! its object.

use crate::memory::{Address, METHOD_TABLES, Memory};
use crate::types::TypeId;

/// The bytes before a reference. They count in the object's size.
pub const HEADER: u64 = 8;
/// Where a string or array keeps its length, and any other object its first field.
pub const LENGTH: u64 = 8;
pub const STRING_CHARS: u64 = 12;
/// Where a vector's elements start, and any other array's lengths.
pub const ELEMENTS: u64 = 16;
pub const MIN_SIZE: u64 = 24;

/// What the collector needs to know of a type. The guest sees a copy of the sizes in the method
/// table.
#[derive(Debug)]
pub struct Shape {
    pub ty: TypeId,
    /// The size with no elements.
    pub base_size: u32,
    /// Zero unless the object is a string or an array.
    pub element_size: u32,
    /// Ascending offsets of references: from the start of each element if there are elements, else
    /// from the reference.
    pub references: Box<[u32]>,
    pub finalizer: Finalizer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finalizer {
    None,
    Ordinary,
    Critical,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Corruption {
    #[error("the object at {object} has {found} where its method-table pointer should be")]
    MethodTable { object: Address, found: Address },
    #[error("the object at {object} claims {size} bytes, which is more than it was given")]
    Size { object: Address, size: u64 },
    #[error("a reference to {0} was found, where no object starts")]
    Reference(Address),
    #[error("the reference at {0} leads to a younger object, but no write barrier recorded it")]
    Unrecorded(Address),
}

impl Shape {
    /// The size before it is rounded up to 8.
    #[inline]
    pub fn exact_size(&self, length: u32) -> u64 {
        u64::from(self.base_size) + u64::from(self.element_size) * u64::from(length)
    }

    #[inline]
    pub fn size(&self, length: u32) -> u64 {
        (self.exact_size(length) + 7) & !7
    }

    /// The offset of an array's first element.
    pub fn elements(&self) -> u64 {
        u64::from(self.base_size) - HEADER
    }

    /// Calls `visit` with the address of each of the object's reference slots.
    #[inline(always)]
    pub fn each_slot(&self, object: Address, length: u32, mut visit: impl FnMut(Address)) {
        if self.element_size == 0 {
            for &offset in &self.references {
                visit(object + u64::from(offset));
            }
        } else if !self.references.is_empty() {
            self.each_element_slot(object, length, visit);
        }
    }

    /// Whether an object of this length keeps a reference `offset` bytes from its own.
    #[inline]
    pub fn has_slot_at(&self, offset: u64, length: u32) -> bool {
        let stride = u64::from(self.element_size);
        let offset = if stride == 0 {
            offset
        } else {
            let within = offset.wrapping_sub(self.elements());
            if within >= stride * u64::from(length) {
                return false;
            }
            // An array of references is spared the division.
            if stride == 8 {
                within % 8
            } else {
                within % stride
            }
        };
        self.references.binary_search(&(offset as u32)).is_ok()
    }

    #[inline(always)]
    fn each_element_slot(&self, object: Address, length: u32, mut visit: impl FnMut(Address)) {
        let elements = object + self.elements();
        let stride = u64::from(self.element_size);
        let starts = (0..u64::from(length)).map(|index| elements + index * stride);
        if stride == 8 {
            for element in starts {
                visit(element);
            }
            return;
        }
        for element in starts {
            for &offset in &self.references {
                visit(element + u64::from(offset));
            }
        }
    }
}

#[derive(Default)]
pub struct Shapes(Vec<Shape>);

impl Shapes {
    /// Returns the new method table, or `None` if there is no room for another.
    pub fn add(&mut self, memory: &mut Memory, shape: Shape) -> Option<Address> {
        const HAS_ELEMENTS: u32 = 1 << 31;
        const HAS_REFERENCES: u32 = 1 << 24;
        const HAS_FINALIZER: u32 = 1 << 20;
        if self.0.len() == METHOD_TABLES.capacity() {
            return None;
        }
        let mut flags = 0;
        if shape.element_size != 0 {
            flags |= HAS_ELEMENTS | (shape.element_size & 0xFFFF);
        }
        if !shape.references.is_empty() {
            flags |= HAS_REFERENCES;
        }
        if shape.finalizer != Finalizer::None {
            flags |= HAS_FINALIZER;
        }
        let table = METHOD_TABLES.address(self.0.len());
        memory.set(table, [flags, shape.base_size]);
        self.0.push(shape);
        Some(table)
    }

    #[inline(always)]
    pub fn get(&self, method_table: Address) -> Option<&Shape> {
        self.0.get(METHOD_TABLES.index(method_table))
    }

    /// The shape of the object at any address, and its length if the shape has elements.
    #[inline(always)]
    pub fn read(&self, memory: &Memory, object: Address) -> Result<(&Shape, u32), Corruption> {
        if !memory.holds::<[u64; 2]>(object) {
            return Err(Corruption::Reference(object));
        }
        let [table, length]: [u64; 2] = memory.get(object);
        let found = Address(table);
        let Some(shape) = self.get(found) else {
            return Err(Corruption::MethodTable { object, found });
        };
        let length = if shape.element_size == 0 {
            0
        } else {
            length as u32
        };
        Ok((shape, length))
    }

    #[inline]
    pub fn size_of(&self, memory: &Memory, object: Address) -> Result<u64, Corruption> {
        self.read(memory, object)
            .map(|(shape, length)| shape.size(length))
    }
}
