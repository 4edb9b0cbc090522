//! One opened PE file, and the bound on what is made of it.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::names::Mention;
use super::nesting::Nesting;
use crate::assembly::format::rows::Row;
use crate::assembly::format::{
    Allowance, BlobIndex, Container, FileBytes, Reading, Refusal, Slice, Streams, StringIndex,
    TableId, limits,
};
use crate::metadata::{Damage, Name, TypeName};

/// Through these, a debugger's edits put the members of a class in another order.
const INDIRECT_TABLES: [TableId; 5] = [
    TableId::FieldPtr,
    TableId::MethodPtr,
    TableId::ParamPtr,
    TableId::EventPtr,
    TableId::PropertyPtr,
];

pub struct Module {
    /// What messages call the file.
    pub(in crate::assembly) file_name: Name,
    pub(in crate::assembly) container: Container,
    pub(super) streams: Streams,
    pub(super) nesting: Nesting,
    class_names: Mutex<FxHashMap<Mention, Arc<TypeName>>>,
    allowance: Allowance,
}

impl Module {
    /// The bytes must start as a PE file does.
    pub fn open(file_name: &str, bytes: FileBytes) -> Result<Arc<Self>, Refusal> {
        let file = Slice::whole(bytes);
        let container = Container::open(&file)?;
        let streams = Streams::open(&container.metadata()?)?;
        for table in INDIRECT_TABLES {
            if streams.tables.count(table) > 0 {
                let fault = format!("it has a {table:?} table, which no compiler writes");
                return Err(Damage::new(fault).into());
            }
        }
        Ok(Arc::new(Self {
            file_name: file_name.into(),
            nesting: Nesting::of(&streams)?,
            container,
            streams,
            class_names: Mutex::default(),
            allowance: Allowance::for_file(file.length(), limits::EXPANSION),
        }))
    }

    /// Names the file and the part of it, for damage that is found after it has been opened.
    pub(super) fn damage_in(&self, part: impl std::fmt::Display, damage: &Damage) -> Damage {
        damage.within(format_args!("{} is damaged, in {part}", self.file_name))
    }

    /// Must be called before so many items are made.
    pub(super) fn charge<T>(&self, count: usize) -> Reading<()> {
        self.allowance.charge::<T>(count)
    }

    pub(super) fn row<R: Row>(&self, number: u32) -> Reading<R> {
        self.charge::<R>(1)?;
        self.streams.tables.row(number)
    }

    pub(super) fn name(&self, index: StringIndex) -> Reading<Name> {
        let text = self.streams.heaps.string(index)?;
        self.charge::<u8>(text.len())?;
        Ok(Name::from(&*text))
    }

    /// `None` if it is empty.
    pub(super) fn optional_name(&self, index: StringIndex) -> Reading<Option<Name>> {
        let name = self.name(index)?;
        Ok((!name.is_empty()).then_some(name))
    }

    pub(super) fn blob(&self, index: BlobIndex) -> Reading<Cow<'_, [u8]>> {
        let bytes = self.streams.heaps.blob(index)?;
        self.charge::<u8>(bytes.len())?;
        Ok(bytes)
    }

    /// `None` if it is empty.
    pub(super) fn optional_blob(&self, index: BlobIndex) -> Reading<Option<Vec<u8>>> {
        let bytes = self.blob(index)?;
        Ok((!bytes.is_empty()).then(|| bytes.into_owned()))
    }

    /// The names that have been made for rows of the TypeDef and TypeRef tables.
    pub(super) fn class_names(&self) -> MutexGuard<'_, FxHashMap<Mention, Arc<TypeName>>> {
        let names = self.class_names.lock();
        names.unwrap_or_else(PoisonError::into_inner)
    }
}
