//! What is known of one object, as a value that outlasts the next collection.

use super::objects::{shape_at, type_name_at};
use super::roots::{Root, pins_of};
use crate::exec::Machine;
use crate::heap::Region;
use crate::memory::Address;

/// An object as it was at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectInfo {
    /// Its reference: the address of its method-table pointer, 8 bytes after its header.
    pub address: Address,
    /// With the header, and rounded up to 8. Zero if the program has overwritten the method-table
    /// pointer.
    pub size: u64,
    /// As `Type.ToString` gives it.
    pub type_name: String,
    /// What its first word holds.
    pub method_table: Address,
    /// Of an array or a string.
    pub length: Option<u32>,
    /// Where it lives.
    pub region: Region,
    /// `None` for an object that is never collected.
    pub generation: Option<u8>,
    /// The locals and handles that hold it still.
    pub pins: Vec<Root>,
}

impl ObjectInfo {
    /// Whether a local or a handle holds it still, or it is in the pinned object heap.
    pub fn is_pinned(&self) -> bool {
        !self.pins.is_empty() || self.region == Region::Pinned
    }

    /// Its generation or heap in words, such as `generation 0` or `frozen heap`.
    pub fn place(&self) -> String {
        match self.region {
            Region::Small => format!("generation {}", self.generation.unwrap_or_default()),
            Region::Large => "large object heap".to_owned(),
            Region::Pinned => "pinned object heap".to_owned(),
            Region::Frozen => "frozen heap".to_owned(),
            Region::Native => "outside every heap".to_owned(),
        }
    }

    /// The caller must have found an object at `address`.
    pub(super) fn at(machine: &Machine, address: Address, pins: Vec<Root>) -> Self {
        let runtime = &machine.runtime;
        let shape = shape_at(machine, address);
        let length = match shape {
            Some((shape, length)) if shape.element_size != 0 => Some(length),
            _ => None,
        };
        Self {
            address,
            size: shape.map_or(0, |(shape, length)| shape.size(length)),
            type_name: type_name_at(machine, address),
            method_table: Address(runtime.memory.read(address).unwrap_or(0)),
            length,
            region: runtime.heap.region_of(address),
            generation: runtime.heap.generation_of(address),
            pins,
        }
    }
}

/// With its pins. The caller must have found an object at `address`.
pub(crate) fn object_info(machine: &Machine, address: Address) -> ObjectInfo {
    ObjectInfo::at(machine, address, pins_of(machine, address))
}
