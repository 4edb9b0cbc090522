//! Places `.data` among the statics, for the fields that are declared `at` a label.
//!
//! All the data of an assembly is placed at once, when the first such field is used. The library's
//! is placed a class at a time.

use rustc_hash::FxHashMap;

use super::Runtime;
use crate::memory::{Address, Extent};
use crate::metadata::{DataDecl, Name};
use crate::types::{AssemblyId, ExceptionKind, Field, Problem};

/// The class in which a compiler puts the data behind UTF-8 literals and constant spans.
const CONSTANTS_CLASS: &str = "<PrivateImplementationDetails>";
/// The zero bytes behind the last item, for programs that read a little past it.
const PADDING: u64 = 64;

#[derive(Default)]
pub(super) struct PlacedData {
    labels: FxHashMap<(AssemblyId, Name), Address>,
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

    /// Where a field of this size lies that is declared `at` the label.
    pub(super) fn field_in_data(
        &mut self,
        field: Field,
        label: Name,
        size: u64,
    ) -> Result<Extent, Problem> {
        let assembly = self.types.assembly_of(field.owner);
        if self.data.find(assembly, &label).is_none() {
            self.place_data_with(field, &label)?;
        }
        let extent = Extent::sized(self.data.require(assembly, &label)?, size);
        // A field may be longer than its data, and then nothing else may lie behind that.
        let overhang = extent.end.0.saturating_sub(self.statics.end().0);
        self.statics.allocate(overhang)?;
        if self.types.display(field.owner).starts_with(CONSTANTS_CLASS) {
            self.data.add_constant(extent);
        }
        Ok(extent)
    }

    /// Places the data among which the field's label is declared, if it is declared at all.
    fn place_data_with(&mut self, field: Field, label: &Name) -> Result<(), Problem> {
        let assembly = self.types.assembly_of(field.owner);
        let program = self.types.assemblies().clone();
        let of_library_class;
        let items: &[DataDecl] = match assembly {
            AssemblyId::Program(number) => &program[number as usize].data,
            AssemblyId::Library => {
                of_library_class = self.types.library_data(self.types.field_class(field));
                &of_library_class
            }
        };
        if items.iter().any(|item| item.label.as_ref() == Some(label)) {
            self.place_data(assembly, items)?;
        }
        Ok(())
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
