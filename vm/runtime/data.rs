//! Places initialised data among the statics, for the fields that lie in it.
//!
//! All the `.data` of IL text is placed at once, when the first such field is used. A compiled
//! assembly's is placed a field at a time.

use rustc_hash::FxHashMap;

use super::Runtime;
use crate::memory::{Address, Extent};
use crate::metadata::{DataDecl, FieldData, ImageData, Name};
use crate::types::{AssemblyId, ExceptionKind, Field, Problem};

/// The class in which a compiler puts the data behind UTF-8 literals and constant spans.
const CONSTANTS_CLASS: &str = "<PrivateImplementationDetails>";
/// The zero bytes behind the last item, for programs that read a little past it.
const PADDING: u64 = 64;

#[derive(Default)]
pub(super) struct PlacedData {
    labels: FxHashMap<(AssemblyId, Name), Address>,
    /// By the address in a compiled assembly's image.
    from_images: FxHashMap<(AssemblyId, u32), Extent>,
    /// The fields of [`CONSTANTS_CLASS`] that have been used, in order of address.
    constants: Vec<Extent>,
}

impl PlacedData {
    fn find(&self, assembly: AssemblyId, label: &Name) -> Option<Address> {
        self.labels.get(&(assembly, label.clone())).copied()
    }

    fn require(&self, assembly: AssemblyId, label: &Name) -> Result<Address, Problem> {
        self.find(assembly, label).ok_or_else(|| {
            let message = format!("No `.data` has the label `{label}`.");
            Problem::throws(ExceptionKind::BadImageFormat, message)
        })
    }

    fn add_constant(&mut self, extent: Extent) {
        let place = self
            .constants
            .partition_point(|other| other.start < extent.start);
        self.constants.insert(place, extent);
    }

    fn is_constant(&self, address: Address) -> bool {
        let earlier = self.constants.partition_point(|data| data.start <= address);
        self.constants[..earlier]
            .last()
            .is_some_and(|data| data.contains(address))
    }
}

impl Runtime {
    /// Whether the address is in a frozen object of the runtime's, or in data that a compiler made
    /// for a constant.
    pub fn is_constant(&self, address: Address) -> bool {
        self.heap.frozen.own().contains(address) || self.data.is_constant(address)
    }

    /// Copies bytes that the program may only read to a place where they stay.
    pub fn place_constant(&mut self, bytes: &[u8]) -> Result<Address, Problem> {
        let extent = self.statics.allocate(bytes.len() as u64)?;
        self.memory.slice_mut(extent).copy_from_slice(bytes);
        self.data.add_constant(extent);
        Ok(extent.start)
    }

    /// Where a field of this size lies that has the data.
    pub(super) fn field_in_data(
        &mut self,
        field: Field,
        data: &FieldData,
        size: u64,
    ) -> Result<Extent, Problem> {
        let assembly = self.types.assembly_of(field.owner);
        let start = match data {
            FieldData::Labelled(label) => self.labelled_data(assembly, label)?,
            FieldData::InImage(data) => self.image_data(assembly, data, size)?,
        };
        let extent = Extent::sized(start, size);
        // A field may be longer than its data, and then nothing else may lie behind that.
        let overhang = extent.end.0.saturating_sub(self.statics.end().0);
        self.statics.allocate(overhang)?;
        if self.types.display(field.owner).starts_with(CONSTANTS_CLASS) {
            self.data.add_constant(extent);
        }
        Ok(extent)
    }

    fn labelled_data(&mut self, assembly: AssemblyId, label: &Name) -> Result<Address, Problem> {
        if self.data.find(assembly, label).is_none()
            && let AssemblyId::Program(number) = assembly
        {
            let program = self.types.assemblies().clone();
            let items = &program[number as usize].data;
            if items.iter().any(|item| item.label.as_ref() == Some(label)) {
                self.place_data(assembly, items)?;
            }
        }
        self.data.require(assembly, label)
    }

    fn image_data(
        &mut self,
        assembly: AssemblyId,
        data: &ImageData,
        size: u64,
    ) -> Result<Address, Problem> {
        let key = (assembly, data.address);
        if let Some(placed) = self.data.from_images.get(&key)
            && placed.size() >= size
        {
            return Ok(placed.start);
        }
        let bytes = data.bytes.as_deref().map_err(Problem::damaged)?;
        let Some(bytes) = bytes.get(..size as usize) else {
            let message = format!("The assembly has no {size} bytes of data for a static field.");
            return Err(Problem::throws(ExceptionKind::BadImageFormat, message));
        };
        let extent = Extent::sized(self.statics.allocate(size + PADDING)?.start, size);
        self.memory.slice_mut(extent).copy_from_slice(bytes);
        self.data.from_images.insert(key, extent);
        Ok(extent.start)
    }

    /// Lays the items end to end, as `ilasm` does, since programs read from one into the next.
    fn place_data(&mut self, assembly: AssemblyId, items: &[DataDecl]) -> Result<(), Problem> {
        let size: u64 = items.iter().map(|item| item.bytes.len() as u64).sum();
        let mut next = self.statics.allocate(size + PADDING)?.start;
        let mut starts = Vec::new();
        for item in items {
            let extent = Extent::sized(next, item.bytes.len() as u64);
            self.memory.slice_mut(extent).copy_from_slice(&item.bytes);
            if let Some(label) = &item.label {
                self.data.labels.insert((assembly, label.clone()), next);
            }
            starts.push(next);
            next = extent.end;
        }
        for (item, start) in items.iter().zip(starts) {
            for (offset, label) in &item.addresses {
                let target = self.data.require(assembly, label)?;
                self.memory.set_pointer(start + u64::from(*offset), target);
            }
        }
        Ok(())
    }
}
