//! What earlier statements mean for later ones: the names in scope, and the tables that let repeats
//! share memory.
//!
//! Parsers reach it through their input, which is `Copy`, so what changes is in cells.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::KnownAttribute;
use super::tokens::name_part;
use super::types::MeasuredType;
use crate::metadata::{FieldRef, MethodRef, Name, TypeName, TypeParameter};
use crate::syntax::lexer::Token;
use crate::syntax::{Span, SyntaxError, limits};

#[derive(Default)]
pub struct Context {
    pub class: RefCell<ClassScope>,
    pub method_parameters: RefCell<ParameterNames>,
    /// Set where the type parameters in scope are not known, or do not matter: any name is then
    /// taken.
    pub is_lenient: Cell<bool>,
    pub assembly_name: RefCell<Option<Name>>,
    /// From `.assembly extern Name as Alias`.
    pub(super) assembly_aliases: RefCell<FxHashMap<Name, Name>>,
    pub(super) typedefs: RefCell<FxHashMap<Name, Typedef>>,
    pub(super) data_size: Cell<usize>,
    shorthand_size: Cell<usize>,
    names: RefCell<FxHashSet<Name>>,
    type_names: RefCell<IndexSet<Arc<TypeName>, FxBuildHasher>>,
}

/// What `.this`, `.base`, `.nester` and `!T` stand for.
#[derive(Clone, Default)]
pub struct ClassScope {
    pub this: Option<Arc<TypeName>>,
    pub base: Option<MeasuredType>,
    pub nester: Option<Arc<TypeName>>,
    pub parameters: Rc<ParameterNames>,
}

#[derive(Default)]
pub struct ParameterNames(FxHashMap<Name, u32>);

impl ParameterNames {
    pub fn of(parameters: &[TypeParameter]) -> Self {
        // In reverse, so that the first of two with one name is the one kept.
        Self(
            parameters
                .iter()
                .enumerate()
                .rev()
                .map(|(index, it)| (it.name.clone(), index as u32))
                .collect(),
        )
    }

    pub(super) fn index_of(&self, name: &str) -> Option<u32> {
        self.0.get(name).copied()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(|name| &**name)
    }
}

pub(super) enum Typedef {
    Type(MeasuredType),
    Method(MethodRef),
    Field(FieldRef),
    Attribute(Option<KnownAttribute>),
}

impl Context {
    pub fn intern(&self, text: &str) -> Name {
        let mut names = self.names.borrow_mut();
        names.get(text).cloned().unwrap_or_else(|| {
            let name = Name::from(text);
            names.insert(name.clone());
            name
        })
    }

    pub fn intern_type(&self, name: TypeName) -> Arc<TypeName> {
        let mut names = self.type_names.borrow_mut();
        names.get(&name).cloned().unwrap_or_else(|| {
            let name = Arc::new(name);
            names.insert(name.clone());
            name
        })
    }

    /// Every class name so far, in order of first use.
    pub fn take_type_names(&self) -> Vec<Arc<TypeName>> {
        self.type_names.take().into_iter().collect()
    }

    /// What `.typedef` has made this token stand for.
    pub(super) fn typedef(&self, token: &Token) -> Option<Ref<'_, Typedef>> {
        let typedefs = self.typedefs.borrow();
        if typedefs.is_empty() || !token.is_name() {
            return None;
        }
        Ref::filter_map(typedefs, |typedefs| typedefs.get(&*name_part(token))).ok()
    }

    /// Counts memory that a few words of text stand for, which could otherwise grow with the square
    /// of the file.
    pub fn count_shorthand(&self, bytes: usize, span: Span) -> Result<(), SyntaxError> {
        self.shorthand_size
            .set(self.shorthand_size.get().saturating_add(bytes));
        if self.shorthand_size.get() <= limits::SHORTHAND_SIZE {
            return Ok(());
        }
        let size = limits::SHORTHAND_SIZE >> 20;
        Err(SyntaxError::new(
            span,
            format!("shorthands such as this one stand for more than {size} MiB in all"),
        ))
    }

    pub fn has_too_much_shorthand(&self) -> bool {
        self.shorthand_size.get() > limits::SHORTHAND_SIZE
    }

    pub(super) fn leniently<T>(&self, parse: impl FnOnce() -> T) -> T {
        let was_lenient = self.is_lenient.replace(true);
        let parsed = parse();
        self.is_lenient.set(was_lenient);
        parsed
    }
}
