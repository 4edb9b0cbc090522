//! What earlier statements mean for later ones: the names in scope, and the tables that let repeats
//! share memory.
//!
//! Parsers reach the context through their input, which is `Copy`, so what changes is in cells.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::measured::MeasuredType;
use crate::metadata::{
    CustomAttribute, FieldRef, MethodRef, Name, ReferenceAttribute, TypeName, TypeOrMember,
    TypeParameter,
};
use crate::syntax::errors::SyntaxError;
use crate::syntax::lexer::Token;
use crate::syntax::limits;
use crate::syntax::mentions::ClassMentions;
use crate::syntax::span::Span;

#[derive(Default)]
pub struct Context {
    pub class: RefCell<ClassScope>,
    pub method_parameters: RefCell<TypeParameterNames>,
    /// Set where the type parameters in scope are not known, or do not matter: any name is then
    /// taken.
    pub is_lenient: Cell<bool>,
    pub class_mentions: RefCell<ClassMentions>,
    pub assembly_name: RefCell<Option<Name>>,
    /// The name for each alias, from `.assembly extern Name as Alias`.
    pub(super) assembly_aliases: RefCell<FxHashMap<Name, Name>>,
    pub(super) typedefs: RefCell<FxHashMap<Name, Typedef>>,
    /// The bytes of all `.data` so far.
    pub(super) data_size: Cell<usize>,
    shorthand_size: Cell<usize>,
    /// The attributes that name their own owner, which may stand among any declaration's items.
    reference_attributes: RefCell<Vec<ReferenceAttribute>>,
    names: RefCell<FxHashSet<Name>>,
    type_names: RefCell<IndexSet<Arc<TypeName>, FxBuildHasher>>,
    /// Those of `type_names` that have stood after `valuetype`, as they are there.
    value_type_names: RefCell<FxHashSet<Arc<TypeName>>>,
}

/// What `.this`, `.base`, `.nester` and `!T` stand for.
#[derive(Clone, Default)]
pub struct ClassScope {
    pub this: Option<Arc<TypeName>>,
    pub base: Option<MeasuredType>,
    pub nester: Option<Arc<TypeName>>,
    pub parameters: Rc<TypeParameterNames>,
}

/// The index of each type parameter of a class or a method, by its name.
#[derive(Default)]
pub struct TypeParameterNames(FxHashMap<Name, u32>);

impl TypeParameterNames {
    /// Of two parameters with one name, the first is meant.
    pub fn of(parameters: &[TypeParameter]) -> Self {
        let mut indices = FxHashMap::default();
        for (index, parameter) in (0..).zip(parameters) {
            indices.entry(parameter.name.clone()).or_insert(index);
        }
        Self(indices)
    }

    pub(super) fn index_of(&self, name: &str) -> Option<u32> {
        self.0.get(name).copied()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(|name| &**name)
    }
}

/// Whose type parameters are meant.
#[derive(Clone, Copy)]
pub(super) enum GenericOwner {
    Class,
    Method,
}

/// What `.typedef` has given a name to.
pub(super) enum Typedef {
    Type(MeasuredType),
    Method(MethodRef),
    Field(FieldRef),
    Attribute(WrittenAttribute),
}

/// A `.custom` directive.
#[derive(Clone)]
pub struct WrittenAttribute {
    /// What it is attached to, if it says so itself in parentheses.
    pub owner: Option<Arc<TypeOrMember>>,
    pub attribute: Arc<CustomAttribute>,
}

impl Context {
    /// The one copy of this name.
    pub fn intern(&self, text: &str) -> Name {
        let mut names = self.names.borrow_mut();
        if let Some(name) = names.get(text) {
            return name.clone();
        }
        let name = Name::from(text);
        names.insert(name.clone());
        name
    }

    /// The one copy of this class name.
    pub fn intern_type(&self, name: TypeName) -> Arc<TypeName> {
        let mut names = self.type_names.borrow_mut();
        if let Some(name) = names.get(&name) {
            return name.clone();
        }
        let name = Arc::new(name);
        names.insert(name.clone());
        name
    }

    pub(super) fn intern_value_type(&self, name: &TypeName) -> Arc<TypeName> {
        let mut names = self.value_type_names.borrow_mut();
        if let Some(name) = names.get(name) {
            return name.clone();
        }
        let name = Arc::new(name.as_value_type());
        names.insert(name.clone());
        name
    }

    /// Every class name so far, in order of first use.
    pub fn take_type_names(&self) -> Vec<Arc<TypeName>> {
        self.type_names.take().into_iter().collect()
    }

    pub fn attach_to_reference(&self, owner: Arc<TypeOrMember>, attribute: Arc<CustomAttribute>) {
        let attached = ReferenceAttribute { owner, attribute };
        self.reference_attributes.borrow_mut().push(attached);
    }

    pub fn take_reference_attributes(&self) -> Vec<ReferenceAttribute> {
        self.reference_attributes.take()
    }

    /// The name of the assembly that is written `written`, which may be an alias.
    pub(super) fn assembly_called(&self, written: Name) -> Name {
        let aliased = self.assembly_aliases.borrow().get(&written).cloned();
        aliased.unwrap_or(written)
    }

    /// Those of the class or the method that is being read.
    pub(super) fn type_parameters(&self, owner: GenericOwner) -> Ref<'_, TypeParameterNames> {
        match owner {
            GenericOwner::Class => Ref::map(self.class.borrow(), |class| &*class.parameters),
            GenericOwner::Method => self.method_parameters.borrow(),
        }
    }

    /// What `.typedef` has made this token stand for.
    pub(super) fn typedef(&self, token: &Token) -> Option<Ref<'_, Typedef>> {
        let typedefs = self.typedefs.borrow();
        if typedefs.is_empty() || !token.is_name() {
            return None;
        }
        Ref::filter_map(typedefs, |typedefs| typedefs.get(&*token.unquoted())).ok()
    }

    /// Counts memory that a few words of text stand for, which could otherwise grow with the square
    /// of the file.
    pub fn count_shorthand(&self, bytes: usize, span: Span) -> Result<(), SyntaxError> {
        self.shorthand_size
            .update(|size| size.saturating_add(bytes));
        if !self.has_too_much_shorthand() {
            return Ok(());
        }
        let size = limits::SHORTHAND_SIZE >> 20;
        let message = format!("shorthands such as this one stand for more than {size} MiB in all");
        Err(SyntaxError::new(span, message))
    }

    pub fn has_too_much_shorthand(&self) -> bool {
        self.shorthand_size.get() > limits::SHORTHAND_SIZE
    }

    /// Runs `parse` with [`is_lenient`](Self::is_lenient) set.
    pub(super) fn leniently<T>(&self, parse: impl FnOnce() -> T) -> T {
        let was_lenient = self.is_lenient.replace(true);
        let parsed = parse();
        self.is_lenient.set(was_lenient);
        parsed
    }
}
