//! Which classes lie in which.

use crate::assembly::format::{Reading, Streams, TableId, Token, limits, rows};
use crate::metadata::Damage;

/// Classes are known by their rows. Each has at most one enclosing class, and no chain of those is
/// longer than the limit, so none is a circle.
pub struct Nesting {
    /// By row, that of the enclosing class, or 0.
    enclosing: Vec<u32>,
    /// In the order of their enclosing classes, and then as the file lists them.
    nested: Vec<u32>,
}

impl Nesting {
    pub fn of(streams: &Streams) -> Reading<Self> {
        let tables = &streams.tables;
        let classes = tables.all(TableId::TypeDef);
        let mut nesting = Self {
            enclosing: vec![0; classes.end as usize],
            nested: Vec::new(),
        };
        for number in tables.all(TableId::NestedClass) {
            let rows::NestedClass { class, enclosing } = tables.row(number)?;
            let are_classes = classes.contains(&class.row) && classes.contains(&enclosing.row);
            if !are_classes || nesting.enclosing(class.row).is_some() {
                let row = Token::new(TableId::NestedClass, number);
                return Err(Damage::new(format!("{row} names a wrong class")));
            }
            nesting.enclosing[class.row as usize] = enclosing.row;
            nesting.nested.push(class.row);
        }
        for &class in &nesting.nested {
            if nesting.outwards(class).nth(limits::NESTING).is_some() {
                let limit = limits::NESTING;
                return Err(Damage::new(format!("classes are nested over {limit} deep")));
            }
        }
        let Self { enclosing, nested } = &mut nesting;
        nested.sort_by_key(|&class| enclosing[class as usize]);
        Ok(nesting)
    }

    pub fn enclosing(&self, class: u32) -> Option<u32> {
        let enclosing = *self.enclosing.get(class as usize)?;
        (enclosing != 0).then_some(enclosing)
    }

    pub fn all_nested(&self) -> &[u32] {
        &self.nested
    }

    pub fn nested_in(&self, class: u32) -> &[u32] {
        let around = |&nested: &u32| self.enclosing[nested as usize];
        let start = self.nested.partition_point(|it| around(it) < class);
        let end = self.nested.partition_point(|it| around(it) <= class);
        &self.nested[start..end]
    }

    /// The class, and then those around it.
    pub fn outwards(&self, class: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(class), |&inner| self.enclosing(inner))
    }
}
