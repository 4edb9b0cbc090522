//! Static fields, `.data`, and the state of static constructors. Nothing here ever moves.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Runtime, out_of_room};
use crate::heap::{HandleKind, Root, RootKind};
use crate::memory::{Address, Extent};
use crate::metadata::{DataDecl, Name};
use crate::types::{AssemblyId, ExceptionKind, Field, MethodId, Problem, Storage, TypeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InitializerState {
    Pending,
    Running,
    Done,
    /// Its exception is in this slot.
    Failed(Address),
}

#[derive(Clone, Copy, Debug)]
pub struct Initializer {
    pub method: MethodId,
    pub state: InitializerState,
}

pub struct Statics {
    free: Extent,
    pub fields: IndexMap<Field, Extent, FxBuildHasher>,
    pub roots: Vec<Root>,
    pub initializers: IndexMap<TypeId, Initializer, FxBuildHasher>,
    /// The data that a compiler put behind UTF-8 literals and constant spans, in order.
    pub constants: Vec<Extent>,
    labels: FxHashMap<(AssemblyId, Name), Address>,
}

impl Statics {
    pub fn new(region: Extent) -> Self {
        Self {
            free: region,
            fields: IndexMap::default(),
            roots: Vec::new(),
            initializers: IndexMap::default(),
            constants: Vec::new(),
            labels: FxHashMap::default(),
        }
    }

    /// Where the last static ends.
    #[expect(
        clippy::misnamed_getters,
        reason = "the statics end where the free memory starts"
    )]
    pub fn end(&self) -> Address {
        self.free.start
    }

    /// Whether a static reference lies there. Roots are added in order of address.
    pub fn is_root(&self, slot: Address) -> bool {
        self.roots
            .binary_search_by_key(&slot, |root| root.slot)
            .is_ok()
    }

    fn take(&mut self, size: u64) -> Result<Extent, Problem> {
        // Small fields lie side by side, as on .NET.
        let alignment = match size {
            1 | 2 | 4 => size,
            ..16 => 8,
            16.. => 16,
        };
        let piece = Extent::sized(self.free.start.align_up(alignment), size);
        if piece.end > self.free.end {
            return Err(out_of_room("static fields"));
        }
        self.free.start = piece.end;
        Ok(piece)
    }
}

impl Runtime {
    pub fn static_field(&mut self, field: Field) -> Result<Extent, Problem> {
        if let Some(&known) = self.statics.fields.get(&field) {
            return Ok(known);
        }
        let storage = self.types.field_storage(field)?;
        let size = u64::from(self.types.size_of(storage)?);
        let declaration = self.types.field_declaration(field);
        if declaration.is_literal {
            let message = format!(
                "The literal field '{}' has no storage; use its value.",
                declaration.name
            );
            return Err(Problem::throws(ExceptionKind::MissingField, message));
        }
        let extent = match declaration.data_label.clone() {
            Some(label) => self.data_field(field, label, size)?,
            None => self.statics.take(size)?,
        };
        let offsets = match storage {
            Storage::Struct(ty) => self.types.layout(ty)?.references.clone(),
            _ => (storage == Storage::REFERENCE)
                .then_some(0)
                .into_iter()
                .collect(),
        };
        self.types.allowance.charge::<Root>(offsets.len());
        self.types.allowance.step()?;
        let root = |offset| Root {
            slot: extent.start + u64::from(offset),
            kind: RootKind::Reference,
            pins: false,
        };
        self.statics.roots.extend(offsets.into_iter().map(root));
        self.statics.fields.insert(field, extent);
        Ok(extent)
    }

    fn data_field(&mut self, field: Field, label: Name, size: u64) -> Result<Extent, Problem> {
        let key = (self.types.assembly_of(field.owner), label);
        if !self.statics.labels.contains_key(&key) {
            let assemblies = self.types.assemblies().clone();
            match match key.0 {
                AssemblyId::Program(number) => assemblies.get(number as usize),
                AssemblyId::Library => None,
            } {
                Some(assembly)
                    if assembly
                        .data
                        .iter()
                        .any(|item| item.label.as_ref() == Some(&key.1)) =>
                {
                    self.place_data(key.0, &assembly.data)?;
                }
                Some(_) => {}
                None => self.place_data(key.0, &self.types.library_data(field.owner))?,
            }
        }
        let start = self
            .statics
            .labels
            .get(&key)
            .ok_or_else(|| missing_label(&key.1))?;
        let extent = Extent::sized(*start, size);
        // A field may be longer than its data, and then nothing else may lie behind that.
        self.statics
            .take(extent.end.0.saturating_sub(self.statics.free.start.0))?;
        if self
            .types
            .display(field.owner)
            .starts_with("<PrivateImplementationDetails>")
        {
            let constants = &mut self.statics.constants;
            constants.insert(
                constants.partition_point(|other| other.start < extent.start),
                extent,
            );
        }
        Ok(extent)
    }

    /// Lays the items end to end, as `ilasm` does, since programs read from one into the next.
    fn place_data(&mut self, assembly: AssemblyId, items: &[DataDecl]) -> Result<(), Problem> {
        let mut next = self
            .statics
            .take(
                items
                    .iter()
                    .map(|item| item.bytes.len() as u64)
                    .sum::<u64>()
                    + 64,
            )?
            .start;
        let mut starts = Vec::new();
        for item in items {
            self.memory
                .slice_mut(Extent::sized(next, item.bytes.len() as u64))
                .copy_from_slice(&item.bytes);
            self.statics
                .labels
                .extend(item.label.clone().map(|label| ((assembly, label), next)));
            starts.push(next);
            next += item.bytes.len() as u64;
        }
        for (item, start) in items.iter().zip(starts) {
            for (offset, label) in &item.addresses {
                let target = self
                    .statics
                    .labels
                    .get(&(assembly, label.clone()))
                    .ok_or_else(|| missing_label(label))?;
                self.memory.set_pointer(start + u64::from(*offset), *target);
            }
        }
        Ok(())
    }

    /// Whether the address is in a frozen object of the runtime's, or in data that a compiler made
    /// for a constant.
    pub fn is_constant(&self, address: Address) -> bool {
        let constants = &self.statics.constants;
        let data = constants[..constants.partition_point(|data| data.start <= address)].last();
        self.heap.frozen.own().contains(address) || data.is_some_and(|data| data.contains(address))
    }

    /// The number of the type's static constructor, unless it has none or that has finished.
    pub fn pending_initializer(&mut self, ty: TypeId) -> Option<u32> {
        if !self.statics.initializers.contains_key(&ty) {
            let method = *self.types.methods_named(ty, ".cctor", &[]).first()?;
            self.statics.initializers.insert(
                ty,
                Initializer {
                    method,
                    state: InitializerState::Pending,
                },
            );
        }
        let (number, _, initializer) = self.statics.initializers.get_full(&ty)?;
        (initializer.state != InitializerState::Done).then_some(number as u32)
    }

    /// Keeps a static constructor's exception for every later use of its type.
    pub fn fail_initializer(&mut self, number: u32, exception: Address) -> Result<(), Problem> {
        let handle = self.heap.handles.add(
            &mut self.memory,
            HandleKind::Runtime,
            exception,
            Address::NULL,
        );
        let slot = handle.ok_or_else(|| out_of_room("handles"))?.slot;
        self.statics.initializers[number as usize].state = InitializerState::Failed(slot);
        Ok(())
    }
}

fn missing_label(label: &str) -> Problem {
    let message: Arc<str> = format!("No `.data` has the label `{label}`.").into();
    Problem::throws(ExceptionKind::BadImageFormat, message)
}
