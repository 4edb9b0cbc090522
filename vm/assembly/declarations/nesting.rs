//! Which classes lie in which.

use rustc_hash::FxHashMap;

use crate::assembly::format::{Reading, Streams, TableId, Token, limits, rows};
use crate::metadata::Damage;

/// Classes are known by their rows. Each has at most one enclosing class, and no chain of those is
/// longer than the limit, so none is a circle.
pub struct Nesting {
    enclosing: FxHashMap<u32, u32>,
    nested: FxHashMap<u32, Vec<u32>>,
}

impl Nesting {
    pub fn of(streams: &Streams) -> Reading<Self> {
        let tables = &streams.tables;
        let classes = tables.all(TableId::TypeDef);
        let mut nesting = Self {
            enclosing: FxHashMap::default(),
            nested: FxHashMap::default(),
        };
        for number in tables.all(TableId::NestedClass) {
            let rows::NestedClass { class, enclosing } = tables.row(number)?;
            let are_classes = classes.contains(&class.row) && classes.contains(&enclosing.row);
            if !are_classes || nesting.enclosing.insert(class.row, enclosing.row).is_some() {
                let row = Token::new(TableId::NestedClass, number);
                return Err(Damage::new(format!("{row} names a wrong class")));
            }
            let siblings = nesting.nested.entry(enclosing.row).or_default();
            siblings.push(class.row);
        }
        for &class in nesting.enclosing.keys() {
            if nesting.outwards(class).nth(limits::NESTING).is_some() {
                let limit = limits::NESTING;
                return Err(Damage::new(format!("classes are nested over {limit} deep")));
            }
        }
        Ok(nesting)
    }

    pub fn enclosing(&self, class: u32) -> Option<u32> {
        self.enclosing.get(&class).copied()
    }

    pub fn nested_in(&self, class: u32) -> &[u32] {
        self.nested.get(&class).map_or(&[], Vec::as_slice)
    }

    /// The class, and then those around it.
    pub fn outwards(&self, class: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(class), |&inner| self.enclosing(inner))
    }
}
