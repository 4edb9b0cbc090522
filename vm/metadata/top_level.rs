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

/// The own name of a nested class.
#[derive(Debug)]
pub struct NestedName {
    pub name: Name,
    /// The index of the top-level class that it is in, at any depth.
    pub top_level: usize,
}

/// In the order declared, in which the first is [`GLOBAL_CLASS`](super::GLOBAL_CLASS).
#[derive(Debug, Default)]
pub struct TopLevelClasses {
    all: Vec<TopLevelClass>,
    /// Further names, each with the index of the class that it stands for.
    aliases: Vec<(Name, usize)>,
    indices: OnceLock<FxHashMap<Name, usize>>,
    /// `None` if all the classes have been read anyway.
    nested_names: Option<Deferred<Vec<NestedName>>>,
}

impl TopLevelClasses {
    pub fn with_aliases(all: Vec<TopLevelClass>, aliases: Vec<(Name, usize)>) -> Self {
        Self {
            aliases,
            ..all.into()
        }
    }

    pub fn unread(all: Vec<TopLevelClass>, nested_names: Deferred<Vec<NestedName>>) -> Self {
        Self {
            nested_names: Some(nested_names),
            ..all.into()
        }
    }

    /// Those that a search has to read: for a `clue`, at least each that is or holds a class whose
    /// name ends in that word, with or without an arity. With none it is all.
    pub fn to_search(&self, clue: Option<&str>) -> Vec<&TopLevelClass> {
        let (Some(word), Some(nested_names)) = (clue, &self.nested_names) else {
            return self.all.iter().collect();
        };
        let mut holds_it = vec![false; self.all.len()];
        for nested in nested_names.iter() {
            holds_it[nested.top_level] |= ends_in_word(&nested.name, word);
        }
        let classes = self.all.iter().zip(holds_it);
        let likely =
            classes.filter(|(class, holds_it)| *holds_it || ends_in_word(&class.name, word));
        likely.map(|(class, _)| class).collect()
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

fn ends_in_word(class: &str, word: &str) -> bool {
    let mut befores = class.split('`').filter_map(|part| part.strip_suffix(word));
    befores.any(|before| !before.ends_with(char::is_alphanumeric))
}

impl From<Vec<TopLevelClass>> for TopLevelClasses {
    fn from(all: Vec<TopLevelClass>) -> Self {
        Self {
            all,
            aliases: Vec::new(),
            indices: OnceLock::new(),
            nested_names: None,
        }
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
