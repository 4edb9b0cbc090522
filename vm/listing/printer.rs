//! Lists an assembly, the selected parts of one, or a single method.

use std::io::{self, Write};
use std::ops::Range;

use super::data::UsedData;
use super::page::Page;
use super::selection::Selection;
use super::source::MethodSource;
use super::types::{DistinctNames, Scope};
use crate::metadata::{AssemblyDecl, Body, ClassDecl, Damage, IlOffset, MetadataToken, MethodDecl};

/// Gives the source of the method that has a token and a body.
pub type SourceOf<'a> = &'a mut dyn FnMut(MetadataToken, &Body) -> MethodSource;

pub struct Printer<'a> {
    pub(super) page: Page<'a>,
    pub(super) selection: Selection,
    pub(super) source_of: SourceOf<'a>,
    pub(super) entry_point: Option<MetadataToken>,
    pub(super) data: UsedData,
    /// Those of the method that was listed last.
    pub(super) places: ListedPlaces,
    damage: Vec<Damage>,
}

/// Where a method's parts are, in bytes from the start of the listing.
#[derive(Default)]
pub(super) struct ListedPlaces {
    pub name: Range<usize>,
    pub instructions: Vec<(IlOffset, Range<usize>)>,
}

impl<'a> Printer<'a> {
    pub fn new(out: &'a mut dyn Write, selection: Selection, source_of: SourceOf<'a>) -> Self {
        Self {
            page: Page::new(out),
            selection,
            source_of,
            entry_point: None,
            data: UsedData::default(),
            places: ListedPlaces::default(),
            damage: Vec::new(),
        }
    }

    /// Lists all that can be read, and gives what is wrong with the rest.
    ///
    /// Each top-level class is dropped once it is listed, since it keeps every body that was read.
    pub fn list(mut self, assembly: AssemblyDecl) -> io::Result<Vec<Damage>> {
        self.entry_point = assembly.entry_point;
        let is_whole = self.selection.is_everything();
        if is_whole {
            self.page.manifest(&assembly)?;
        }
        let mut classes = assembly.classes.into_iter();
        if let Some(global) = classes.next() {
            self.global_members(&global, is_whole)?;
        }
        for class in classes {
            if is_whole || self.selection.reaches(&class.name) {
                self.class(&class, is_whole)?;
            }
        }
        for data in &assembly.data {
            if is_whole || self.data.includes(data) {
                self.page.gap()?;
                self.page.data(data)?;
            }
        }
        self.image_data()?;
        self.page.flush()?;
        Ok(self.damage)
    }

    /// Says in the listing that something is missing from it, and why.
    pub(super) fn report(&mut self, damage: &Damage) -> io::Result<()> {
        self.damage.push(damage.clone());
        self.page.comment(&format!("error: {damage}"))
    }
}

/// The text of one method, and where in its bytes the method's parts are.
pub struct MethodListing {
    pub text: String,
    pub name: Range<usize>,
    /// In order of offset, each from its mnemonic to the end of its operand.
    pub instructions: Vec<(IlOffset, Range<usize>)>,
}

pub fn method_listing(class: &ClassDecl, method: &MethodDecl) -> MethodListing {
    let mut text = Vec::new();
    let mut no_source = |_, _: &Body| MethodSource::default();
    let mut printer = Printer::new(&mut text, Selection::default(), &mut no_source);
    let names = DistinctNames::of_type_parameters(&class.type_parameters);
    let written = printer.method(method, Scope::of_class(&names));
    written.expect("writing to memory does not fail");
    let ListedPlaces { name, instructions } = printer.places;
    MethodListing {
        text: String::from_utf8(text).expect("a listing is text"),
        name,
        instructions,
    }
}
