//! Gathers the parts that each class is declared in, and fills in what ilasm implies.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::method::BuiltMethod;
use super::rows::Rows;
use crate::metadata::{
    Access, ClassDecl, ClassFlags, FieldFlags, GLOBAL_CLASS, MetadataToken, MethodDecl, MethodRow,
    Name, TypeName, TypeSig,
};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::grammar::{
    ClassBases, ClassHeader, ClassKind, ClassScope, Context, Field, MeasuredType,
    TypeParameterNames, with_nested_visibility, with_top_level_visibility,
};
use crate::syntax::span::Span;

/// A class's place among those that have been declared so far.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClassIndex(usize);

impl ClassIndex {
    pub const GLOBAL: Self = Self(0);
}

pub struct Classes {
    /// A nested class comes after the one around it.
    entries: Vec<Entry>,
    /// By the class around it, and its own name.
    by_name: FxHashMap<(Option<ClassIndex>, Name), ClassIndex>,
    interfaces: FxHashSet<(ClassIndex, TypeSig)>,
    fields: FxHashSet<(ClassIndex, Name, TypeSig)>,
    /// Each method's index in its class, by a hash of all that makes it distinct.
    methods: FxHashMap<(ClassIndex, u64), usize>,
    rows: Rows,
}

struct Entry {
    /// Its `extends` is only a base that some part has named. A later part may replace an implied
    /// base, so until the end that is only in `scope`.
    class: ClassDecl,
    kind: ClassKind,
    enclosing: Option<ClassIndex>,
    scope: ClassScope,
}

impl Classes {
    /// `start` stands for the name of the global class, which the text does not declare.
    pub fn new(context: &Context, start: Span) -> Self {
        let mut rows = Rows::default();
        let name = context.intern(GLOBAL_CLASS);
        let global = Entry {
            class: ClassDecl {
                token: rows.add_class(start, None),
                name: name.clone(),
                ..ClassDecl::default()
            },
            kind: ClassKind::Plain,
            enclosing: None,
            scope: ClassScope::default(),
        };
        Self {
            entries: vec![global],
            by_name: FxHashMap::from_iter([((None, name), ClassIndex::GLOBAL)]),
            interfaces: FxHashSet::default(),
            fields: FxHashSet::default(),
            methods: FxHashMap::default(),
            rows,
        }
    }

    pub fn get_mut(&mut self, index: ClassIndex) -> &mut ClassDecl {
        &mut self.entries[index.0].class
    }

    pub fn scope(&self, index: ClassIndex) -> ClassScope {
        self.entries[index.0].scope.clone()
    }

    /// Declares a class, or goes on with one that was declared before.
    pub fn open(
        &mut self,
        mut header: ClassHeader,
        enclosing: Option<ClassIndex>,
        context: &Context,
    ) -> ClassIndex {
        header.flags = match enclosing {
            Some(_) => with_nested_visibility(header.flags),
            None => with_top_level_visibility(header.flags),
        };
        let new_index = ClassIndex(self.entries.len());
        let key = (enclosing, header.name.clone());
        let index = *self.by_name.entry(key).or_insert(new_index);
        if index == new_index {
            self.declare(header, enclosing, context);
        } else {
            self.entries[index.0].merge(header);
        }
        index
    }

    fn declare(&mut self, header: ClassHeader, enclosing: Option<ClassIndex>, context: &Context) {
        let outer = enclosing.map(|enclosing| &self.entries[enclosing.0]);
        let enclosing_token = outer.map(|outer| outer.class.token);
        let nester = outer.and_then(|outer| outer.scope.this.clone());
        let this = match nester.as_deref() {
            Some(nester) => {
                let mut inner = nester.clone();
                inner.nested.push(header.name.clone());
                inner
            }
            None => TypeName::top_level(None, header.name.clone()),
        };
        let scope = ClassScope {
            this: Some(context.intern_type(this)),
            base: None,
            nester,
            parameters: Rc::new(TypeParameterNames::of(&header.type_parameters)),
        };
        let class = ClassDecl {
            token: self.rows.add_class(header.span, enclosing_token),
            name: header.name,
            flags: header.flags,
            type_parameters: header.type_parameters,
            ..ClassDecl::default()
        };
        self.entries.push(Entry {
            class,
            kind: header.kind,
            enclosing,
            scope,
        });
    }

    pub fn add_bases(&mut self, index: ClassIndex, bases: ClassBases, context: &Context) {
        let entry = &mut self.entries[index.0];
        for interface in bases.implements {
            if self.interfaces.insert((index, interface.clone())) {
                entry.class.implements.push(interface);
            }
        }
        if index == ClassIndex::GLOBAL || entry.class.is_interface() {
            return;
        }
        if let Some(extends) = bases.extends {
            entry.class.extends = Some(extends.ty.clone());
            entry.scope.base = Some(extends);
        } else if entry.class.extends.is_none() {
            entry.scope.base = entry.implied_base(context);
        }
    }

    pub fn add_field(&mut self, index: ClassIndex, field: Field) -> Result<(), SyntaxError> {
        let Field {
            mut declaration,
            span,
        } = field;
        let key = (index, declaration.name.clone(), declaration.ty.clone());
        if !self.fields.insert(key) {
            let message = format!("the field {} is declared twice", Quoted(&declaration.name));
            return Err(SyntaxError::new(span, message));
        }
        if index == ClassIndex::GLOBAL {
            declaration.flags |= FieldFlags::STATIC;
        }
        declaration.token = self.rows.add_field(span);
        self.rows.references.add_field(&declaration);
        self.get_mut(index).fields.push(declaration);
        Ok(())
    }

    pub fn add_method(
        &mut self,
        index: ClassIndex,
        built: BuiltMethod,
    ) -> Result<MetadataToken, SyntaxError> {
        let BuiltMethod {
            mut method,
            places,
            array_bounds,
            ..
        } = built;
        let class = &mut self.entries[index.0].class;
        let hash = FxBuildHasher.hash_one((identity(&method), array_bounds));
        let first = *self
            .methods
            .entry((index, hash))
            .or_insert(class.methods.len());
        if let Some(earlier) = class.methods.get(first)
            && identity(earlier) == identity(&method)
        {
            let name = Quoted(&method.name);
            let message = format!("the method {name} is declared twice with the same signature");
            return Err(SyntaxError::new(places.name, message));
        }
        let row = MethodRow {
            class: class.token,
            index: class.methods.len() as u32,
        };
        let token = self.rows.add_method(row, places, method.body());
        method.token = token;
        class.methods.push(method.into());
        Ok(token)
    }

    /// The top-level classes in the order of their first parts, and the tables of all declarations.
    pub fn finish(mut self) -> (Vec<Arc<ClassDecl>>, Rows) {
        // Going backwards, each class is complete before the one around it takes it.
        let mut top_level = Vec::new();
        while let Some(entry) = self.entries.pop() {
            let mut class = entry.class;
            class.extends = entry.scope.base.map(|base| base.ty);
            if is_value_type(&class) {
                class.flags |= ClassFlags::SEALED;
            }
            class.nested.reverse();
            let siblings = match entry.enclosing {
                Some(enclosing) => &mut self.entries[enclosing.0].class.nested,
                None => &mut top_level,
            };
            siblings.push(Arc::new(class));
        }
        top_level.reverse();
        (top_level, self.rows)
    }
}

impl Entry {
    fn merge(&mut self, part: ClassHeader) {
        self.class.flags = merged_flags(self.class.flags, part.flags);
        if !part.type_parameters.is_empty() {
            self.scope.parameters = Rc::new(TypeParameterNames::of(&part.type_parameters));
            self.class.type_parameters = part.type_parameters;
        }
        if part.kind != ClassKind::Plain {
            self.kind = part.kind;
        }
        if self.class.is_interface() {
            self.scope.base = None;
        }
    }

    fn implied_base(&self, context: &Context) -> Option<MeasuredType> {
        let is_object = self.enclosing.is_none() && &*self.class.name == "System.Object";
        let base = match self.kind {
            ClassKind::Plain if is_object => return None,
            ClassKind::Plain => "System.Object",
            ClassKind::Value => "System.ValueType",
            ClassKind::Enum => "System.Enum",
        };
        let name = TypeName::top_level(Some(context.intern("mscorlib")), context.intern(base));
        Some(MeasuredType::named(context.intern_type(name)))
    }
}

/// A later part of a class adds its flags, and replaces each choice for which it has more than the
/// default. `beforefieldinit` and `import` count only on the first part.
fn merged_flags(earlier: ClassFlags, part: ClassFlags) -> ClassFlags {
    let mut added = part - ClassFlags::BEFORE_FIELD_INIT - ClassFlags::COM_IMPORT;
    if part.nested_access() == Access::Private {
        added -= ClassFlags::VISIBILITY_MASK;
    }
    let mut kept = earlier;
    for mask in [
        ClassFlags::VISIBILITY_MASK,
        ClassFlags::LAYOUT_MASK,
        ClassFlags::STRING_FORMAT_MASK,
    ] {
        if added.intersects(mask) {
            kept -= mask;
        }
    }
    kept | added
}

/// What two methods of a class may not share.
fn identity(method: &MethodDecl) -> impl Eq + Hash {
    (
        &method.name,
        method.type_parameters.len(),
        &method.signature,
    )
}

fn is_value_type(class: &ClassDecl) -> bool {
    let Some(TypeSig::Named(base)) = &class.extends else {
        return false;
    };
    matches!(&*base.top, "System.ValueType" | "System.Enum")
        && base.nested.is_empty()
        && &*class.name != "System.Enum"
}
