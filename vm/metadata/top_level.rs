//! An assembly's top-level classes, whose names are known before their declarations are read.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::classes::ClassDecl;
use super::deferred::Deferred;
use super::signatures::Name;

/// It derefs to its declaration, which is read then.
#[derive(Debug)]
pub struct TopLevelClass {
    pub name: Name,
    pub declaration: Deferred<Arc<ClassDecl>>,
}

impl From<Arc<ClassDecl>> for TopLevelClass {
    fn from(declaration: Arc<ClassDecl>) -> Self {
        Self {
            name: declaration.name.clone(),
            declaration: declaration.into(),
        }
    }
}

impl Deref for TopLevelClass {
    type Target = ClassDecl;

    fn deref(&self) -> &ClassDecl {
        &self.declaration
    }
}

/// In the order declared, in which the first is [`GLOBAL_CLASS`](super::GLOBAL_CLASS).
#[derive(Debug, Default)]
pub struct TopLevelClasses {
    all: Vec<TopLevelClass>,
    /// Further names, each with the index of the class that it stands for.
    aliases: Vec<(Name, usize)>,
    indices: OnceLock<FxHashMap<Name, usize>>,
}

impl TopLevelClasses {
    pub fn with_aliases(all: Vec<TopLevelClass>, aliases: Vec<(Name, usize)>) -> Self {
        Self {
            all,
            aliases,
            indices: OnceLock::new(),
        }
    }

    /// Of several with one name, the first.
    pub fn named(&self, name: &str) -> Option<&TopLevelClass> {
        let indices = self.indices.get_or_init(|| {
            let names = self.all.iter().map(|class| class.name.clone());
            let own = names.zip(0..self.all.len()).rev();
            own.chain(self.aliases.iter().cloned()).collect()
        });
        Some(&self.all[*indices.get(name)?])
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|class| &*class.name)
    }
}

impl From<Vec<TopLevelClass>> for TopLevelClasses {
    fn from(all: Vec<TopLevelClass>) -> Self {
        Self::with_aliases(all, Vec::new())
    }
}

impl IntoIterator for TopLevelClasses {
    type Item = TopLevelClass;
    type IntoIter = std::vec::IntoIter<TopLevelClass>;

    fn into_iter(self) -> Self::IntoIter {
        self.all.into_iter()
    }
}

impl Deref for TopLevelClasses {
    type Target = [TopLevelClass];

    fn deref(&self) -> &[TopLevelClass] {
        &self.all
    }
}
