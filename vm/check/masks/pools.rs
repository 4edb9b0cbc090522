//! Arrays that the program rents and returns.

use super::unwritten::Source;
use crate::check::checker::Checker;
use crate::check::hazard::Hazard;
use crate::check::provenance::Marks;
use crate::check::reports;
use crate::heap::HEADER;
use crate::memory::{Address, Extent};
use crate::runtime::{Runtime, SiteId};

/// An array's elements, and whether they hold references.
fn elements_of(runtime: &Runtime, array: Address) -> Option<(Extent, bool)> {
    let (shape, length) = runtime.heap.shapes.read(&runtime.memory, array).ok()?;
    let elements = Extent::new(
        array + shape.elements(),
        array - HEADER + shape.exact_size(length),
    );
    runtime
        .heap
        .is_object(array)
        .then_some((elements, !shape.references.is_empty()))
}

impl Checker {
    /// The collector zeroes an array that has references, and a pool leaves those as they were.
    pub fn array_unwritten(
        &mut self,
        runtime: &Runtime,
        array: Address,
        source: Source,
        site: Option<SiteId>,
    ) {
        match elements_of(runtime, array) {
            Some((elements, false)) => self.mark_unwritten(elements, source, site),
            Some((elements, true)) => self.unwritten.clear(elements),
            None => {}
        }
    }

    /// `site` is `None` if the libraries rent it for themselves.
    pub fn array_rented(&mut self, runtime: &Runtime, array: Address, site: Option<SiteId>) {
        let tag = match site {
            Some(_) => self.object_tag(runtime, array),
            None => self.known_object_tag(array).unwrap_or_default(),
        };
        if let Some(object) = self.table.object_mut(tag) {
            object.rented_at = site;
            self.table.mark(tag, Marks::LASTS);
        }
        if site.is_some() {
            self.array_unwritten(runtime, array, Source::RentedArray, site);
        } else if let Some((elements, _)) = elements_of(runtime, array) {
            self.unwritten.clear(elements);
        }
    }

    /// For an array that is about to go back.
    pub fn check_return(&self, runtime: &Runtime, array: Address) -> Option<Hazard> {
        let origin = self.returned_in(elements_of(runtime, array)?.0)?;
        Some(reports::returned_twice(runtime, origin))
    }

    pub fn array_returned(
        &mut self,
        runtime: &Runtime,
        array: Address,
        site: Option<SiteId>,
        is_by_program: bool,
    ) {
        let tag = self.known_object_tag(array).unwrap_or_default();
        let rented_at = self
            .table
            .object_mut(tag)
            .and_then(|object| object.rented_at.take());
        if let Some((elements, _)) = elements_of(runtime, array)
            && (is_by_program || rented_at.is_some())
        {
            self.mark_unwritten(elements, Source::ReturnedArray { rented_at }, site);
        }
    }

    pub fn check_not_returned(
        &self,
        runtime: &Runtime,
        bytes: Extent,
        is_write: bool,
    ) -> Option<Hazard> {
        Some(reports::returned_buffer(
            runtime,
            self.returned_in(bytes)?,
            is_write,
        ))
    }
}
