//! One opened PE file, and the bound on what is made of it.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::names::Mention;
use super::nesting::Nesting;
use crate::assembly::format::rows::Row;
use crate::assembly::format::{
    Allowance, BlobIndex, Container, FileBytes, Memo, Reading, Refusal, Slice, Streams,
    StringIndex, TableId, Token, limits,
};
use crate::metadata::{CustomAttribute, Damage, Name, TypeName};

/// Through these, a debugger's edits put the members of a class in another order.
const INDIRECT_TABLES: [TableId; 5] = [
    TableId::FieldPtr,
    TableId::MethodPtr,
    TableId::ParamPtr,
    TableId::EventPtr,
    TableId::PropertyPtr,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Author {
    Program,
    Framework,
    Runtime,
}

pub struct Module {
    /// What messages call the file.
    pub(in crate::assembly) file_name: Name,
    pub(in crate::assembly) container: Container,
    pub(super) streams: Streams,
    pub(super) nesting: Nesting,
    pub(super) author: Author,
    pub(super) class_names: Memo<Mention, Arc<TypeName>>,
    /// By the row of the reference.
    pub(super) assembly_names: Memo<u32, Name>,
    /// By constructor and arguments, which most share with many others.
    pub(super) attributes: Memo<(Token, BlobIndex), Arc<CustomAttribute>>,
    pub(super) twins: OnceLock<FxHashSet<Token>>,
    allowance: Allowance,
}

impl Module {
    /// The bytes must start as a PE file does.
    pub fn open(file_name: &str, bytes: FileBytes) -> Result<Arc<Self>, Refusal> {
        Self::open_as(file_name, bytes, Author::Program)
    }

    /// For one of the class libraries, whose classes are large and little used. Each method is read
    /// only when it is needed, and any damage in it shows only when it is called.
    pub fn open_library(file_name: &str, bytes: FileBytes) -> Result<Arc<Self>, Refusal> {
        Self::open_as(file_name, bytes, Author::Framework)
    }

    /// As [`open_library`](Self::open_library), for one that is part of cilvm.
    pub fn open_own_library(file_name: &str, bytes: FileBytes) -> Result<Arc<Self>, Refusal> {
        Self::open_as(file_name, bytes, Author::Runtime)
    }

    pub(super) fn is_library(&self) -> bool {
        self.author != Author::Program
    }

    fn open_as(file_name: &str, bytes: FileBytes, author: Author) -> Result<Arc<Self>, Refusal> {
        let file = Slice::whole(bytes);
        let mut container = Container::open(&file)?;
        // With a copy, building the file again does not disturb a run. A ReadyToRun image is
        // installed rather than built, and is mostly machine code that would be copied for nothing.
        if !container.is_ready_to_run()
            && let Some(copy) = file.copy_of_small_file()?
        {
            container = Container::open(&copy)?;
        }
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
            author,
            container,
            streams,
            class_names: Memo::default(),
            assembly_names: Memo::default(),
            attributes: Memo::default(),
            twins: OnceLock::new(),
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

    /// Searches for a row that `flag` announces. A library is trusted to have none without it.
    pub(super) fn flagged<T>(
        &self,
        flag: u32,
        search: impl FnOnce() -> Reading<Option<T>>,
    ) -> Reading<Option<T>> {
        if self.is_library() && flag == 0 {
            return Ok(None);
        }
        search()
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
}
