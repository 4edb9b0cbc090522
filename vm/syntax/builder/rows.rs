//! Gives declarations their tokens in the order of the text, and keeps a row for each.

use rustc_hash::FxHashMap;

use super::references::ReferenceCollector;
use crate::metadata::{Body, ClassRow, MetadataToken, MethodRow, Table};
use crate::syntax::places::{MethodPlaces, TextPlaces};
use crate::syntax::span::Span;

#[derive(Default)]
pub struct Rows {
    pub places: TextPlaces,
    pub classes: Vec<ClassRow>,
    pub methods: Vec<MethodRow>,
    pub references: ReferenceCollector,
    /// How many classes are directly inside each class so far, and under `None` at the top level.
    class_counts: FxHashMap<Option<MetadataToken>, u32>,
}

impl Rows {
    pub fn add_class(&mut self, name: Span, enclosing: Option<MetadataToken>) -> MetadataToken {
        let token = MetadataToken::new(Table::Class, self.classes.len());
        let count = self.class_counts.entry(enclosing).or_default();
        self.classes.push(ClassRow {
            enclosing,
            index: *count,
        });
        *count += 1;
        self.places.classes.push(name);
        token
    }

    pub fn add_field(&mut self, name: Span) -> MetadataToken {
        let token = MetadataToken::new(Table::Field, self.places.fields.len());
        self.places.fields.push(name);
        token
    }

    pub fn add_method(
        &mut self,
        row: MethodRow,
        places: MethodPlaces,
        body: Option<&Body>,
    ) -> MetadataToken {
        let token = MetadataToken::new(Table::Method, self.methods.len());
        self.methods.push(row);
        self.places.methods.push(places);
        if let Some(body) = body {
            self.references.add_body(token, body);
        }
        token
    }
}
