//! The untyped numbers that some callers still use.

use std::ops::{Deref, DerefMut, Index, RangeFrom};

use super::functions::Functions;
use super::problems::Problems;
use super::selectors::Selectors;
use super::sites::StackOrigins;
use super::*;
use crate::types::Field;

macro_rules! as_before {
    ($table:ty, $inner:ty, $item:ty) => {
        impl Deref for $table {
            type Target = $inner;
            fn deref(&self) -> &$inner {
                &self.0
            }
        }
        impl DerefMut for $table {
            fn deref_mut(&mut self) -> &mut $inner {
                &mut self.0
            }
        }
        impl Index<usize> for $table {
            type Output = $item;
            fn index(&self, index: usize) -> &$item {
                &self.0[index]
            }
        }
    };
}

type Set<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
as_before!(Functions, Set<Function>, Function);
as_before!(Selectors, Set<Selector>, Selector);
as_before!(Problems, Vec<Problem>, Problem);
as_before!(StackOrigins, Vec<StackOrigin>, StackOrigin);

impl Index<RangeFrom<usize>> for Functions {
    type Output = indexmap::set::Slice<Function>;
    fn index(&self, range: RangeFrom<usize>) -> &Self::Output {
        &self.0[range]
    }
}

impl From<u32> for InitializerId {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl Runtime {
    pub fn row(&mut self, selector: Selector) -> u32 {
        self.selectors.add(selector).0
    }
    pub fn add_problem(&mut self, problem: Problem) -> u32 {
        self.keep_problem(problem).0
    }
    pub fn field_handle(&mut self, field: Field) -> u64 {
        self.handle_of_field(field).bits()
    }
    pub fn site_number(&mut self, site: Option<CodeSite>) -> u32 {
        SiteId::encode(site.map(|site| self.sites.add(site)))
    }
    pub fn site(&self, number: u32) -> Option<CodeSite> {
        self.sites.get(SiteId::decode(number))
    }
    pub fn pending_initializer(&mut self, ty: TypeId) -> Option<u32> {
        self.unfinished_initializer(ty).map(|id| id.0)
    }
}
