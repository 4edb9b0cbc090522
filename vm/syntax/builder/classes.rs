//! Gathers the parts that each class is declared in, and fills in what ilasm implies.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::references::ReferenceCollector;
use crate::metadata::{
    Access, ClassDecl, FieldDecl, GLOBAL_CLASS, LayoutKind, MetadataToken, MethodDecl, MethodRow,
    Name, Table, TypeName, TypeSig,
};
use crate::syntax::errors::Quoted;
use crate::syntax::grammar::{
    ClassHeader, ClassKind, ClassScope, Context, KnownAttribute, MeasuredType, MethodHeader,
    ParameterNames,
};
use crate::syntax::{Label, MethodPlaces, OriginalLine, Span, SyntaxError, TextPlaces};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClassId(usize);

impl ClassId {
    pub const GLOBAL: Self = Self(0);
}

/// Every class so far. A nested class comes after the one around it.
pub struct Classes {
    entries: Vec<Entry>,
    by_name: FxHashMap<(Option<ClassId>, Name), ClassId>,
    interfaces: FxHashSet<(ClassId, TypeSig)>,
    fields: FxHashSet<(ClassId, Name, TypeSig)>,
    /// Each method's index in its class, by a hash of all that makes it distinct.
    methods: FxHashMap<(ClassId, u64), usize>,
    pub places: TextPlaces,
    pub method_rows: Vec<MethodRow>,
    pub entry_point: Option<MetadataToken>,
    pub references: ReferenceCollector,
}

struct Entry {
    class: ClassDecl,
    kind: ClassKind,
    parent: Option<ClassId>,
    scope: ClassScope,
}

impl Classes {
    pub fn new(context: &Context, start: Span) -> Self {
        let name = context.intern(GLOBAL_CLASS);
        let class = ClassDecl {
            name: name.clone(),
            span: start,
            ..ClassDecl::default()
        };
        Self {
            entries: vec![Entry {
                class,
                kind: ClassKind::Plain,
                parent: None,
                scope: ClassScope::default(),
            }],
            by_name: [((None, name), ClassId::GLOBAL)].into_iter().collect(),
            interfaces: FxHashSet::default(),
            fields: FxHashSet::default(),
            methods: FxHashMap::default(),
            places: TextPlaces {
                classes: vec![start],
                ..TextPlaces::default()
            },
            method_rows: Vec::new(),
            entry_point: None,
            references: ReferenceCollector::default(),
        }
    }

    pub fn get_mut(&mut self, id: ClassId) -> &mut ClassDecl {
        &mut self.entries[id.0].class
    }

    pub fn scope(&self, id: ClassId) -> ClassScope {
        self.entries[id.0].scope.clone()
    }

    /// Declares a class, or goes on with one that was declared before.
    pub fn open(
        &mut self,
        header: ClassHeader,
        parent: Option<ClassId>,
        context: &Context,
    ) -> ClassId {
        let ClassHeader { mut class, kind } = header;
        let new_id = ClassId(self.entries.len());
        let id = *self
            .by_name
            .entry((parent, class.name.clone()))
            .or_insert(new_id);
        if id != new_id {
            self.entries[id.0].merge(class, kind);
            return id;
        }
        class.token = MetadataToken::new(Table::Class, id.0);
        self.places.classes.push(class.span);
        let nester = parent.and_then(|parent| self.entries[parent.0].scope.this.clone());
        let this = match nester.as_deref() {
            Some(outer) => TypeName {
                nested: [&outer.nested[..], std::slice::from_ref(&class.name)].concat(),
                ..outer.clone()
            },
            None => TypeName {
                assembly: None,
                top: class.name.clone(),
                nested: Vec::new(),
            },
        };
        let parameters = Rc::new(ParameterNames::of(&class.type_parameters));
        let scope = ClassScope {
            this: Some(context.intern_type(this)),
            base: None,
            nester,
            parameters,
        };
        self.entries.push(Entry {
            class,
            kind,
            parent,
            scope,
        });
        id
    }

    pub fn set_bases(
        &mut self,
        id: ClassId,
        extends: Option<MeasuredType>,
        implements: Vec<TypeSig>,
        context: &Context,
    ) {
        let entry = &mut self.entries[id.0];
        entry.class.implements.extend(
            implements
                .into_iter()
                .filter(|ty| self.interfaces.insert((id, ty.clone()))),
        );
        if id == ClassId::GLOBAL || entry.class.is_interface {
            return;
        }
        // A base that some part wrote is kept apart from an implied one, which a later part may
        // replace.
        if let Some(extends) = extends {
            entry.class.extends = Some(extends.ty.clone());
            entry.scope.base = Some(extends);
        } else if entry.class.extends.is_none() {
            entry.scope.base = entry.implied_base(context).map(MeasuredType::leaf);
        }
    }

    pub fn apply(&mut self, id: ClassId, attribute: KnownAttribute) {
        let class = self.get_mut(id);
        match attribute {
            KnownAttribute::ByRefLike => class.is_by_ref_like = true,
            KnownAttribute::Flags => class.is_flags = true,
            KnownAttribute::InlineArray(length) => class.inline_array_length = Some(length),
            KnownAttribute::StackTraceHidden => class.is_hidden_in_traces = true,
            _ => {}
        }
    }

    pub fn add_field(&mut self, id: ClassId, mut field: FieldDecl) -> Result<(), SyntaxError> {
        if !self
            .fields
            .insert((id, field.name.clone(), field.ty.clone()))
        {
            return Err(SyntaxError::new(
                field.span,
                format!("the field {} is declared twice", Quoted(&field.name)),
            ));
        }
        field.token = MetadataToken::new(Table::Field, self.places.fields.len());
        self.places.fields.push(field.span);
        field.is_static |= id == ClassId::GLOBAL;
        self.get_mut(id).fields.push(field);
        Ok(())
    }

    pub fn add_method(&mut self, id: ClassId, header: MethodHeader) -> Result<(), SyntaxError> {
        let MethodHeader {
            mut method,
            array_bounds,
            ..
        } = header;
        let class = &mut self.entries[id.0].class;
        let key = (
            id,
            FxBuildHasher.hash_one((identity(&method), array_bounds)),
        );
        let index = *self.methods.entry(key).or_insert(class.methods.len());
        if class
            .methods
            .get(index)
            .is_some_and(|earlier| identity(earlier) == identity(&method))
        {
            let message = format!(
                "the method {} is declared twice with the same signature",
                Quoted(&method.name)
            );
            return Err(SyntaxError::new(method.span, message));
        }
        method.token = MetadataToken::new(Table::Method, self.method_rows.len());
        self.method_rows.push(MethodRow {
            class: class.token,
            index: class.methods.len() as u32,
        });
        if method.is_entry_point {
            self.entry_point = Some(method.token);
        }
        let mut places = MethodPlaces {
            name: method.span,
            ..MethodPlaces::default()
        };
        if let Some(body) = method.body() {
            self.references.add_body(method.token, body);
            places.instructions = body
                .instructions
                .iter()
                .map(|it| (it.offset, it.span))
                .collect();
            places.labels = body
                .labels
                .iter()
                .map(|(name, position)| Label {
                    name: name.clone(),
                    offset: body.offset_of(*position),
                })
                .collect();
            places.lines = body
                .lines
                .iter()
                .map(|it| OriginalLine {
                    offset: body.offset_of(it.position),
                    file: it.file.clone(),
                    line: it.line,
                })
                .collect();
        }
        self.places.methods.push(places);
        class.methods.push(Arc::new(method));
        Ok(())
    }

    /// The top-level classes, in the order of their first parts.
    pub fn finish(mut self) -> Vec<Arc<ClassDecl>> {
        let mut top_level = Vec::new();
        while let Some(Entry {
            mut class,
            parent,
            scope,
            ..
        }) = self.entries.pop()
        {
            class.extends = scope.base.map(|base| base.ty);
            class.is_sealed |= is_value_type(&class);
            class.nested.reverse();
            parent
                .map_or(&mut top_level, |parent| {
                    &mut self.entries[parent.0].class.nested
                })
                .push(Arc::new(class));
        }
        top_level.reverse();
        top_level
    }
}

impl Entry {
    fn merge(&mut self, part: ClassDecl, kind: ClassKind) {
        let class = &mut self.class;
        class.is_public |= part.is_public;
        if part.nested_access != Access::Private {
            class.nested_access = part.nested_access;
        }
        class.is_interface |= part.is_interface;
        class.is_abstract |= part.is_abstract;
        class.is_sealed |= part.is_sealed;
        class.is_unicode |= part.is_unicode;
        // `beforefieldinit` counts only on the first part, as in ilasm.
        if part.layout != LayoutKind::Auto {
            class.layout = part.layout;
        }
        if !part.type_parameters.is_empty() {
            self.scope.parameters = Rc::new(ParameterNames::of(&part.type_parameters));
            class.type_parameters = part.type_parameters;
        }
        if kind != ClassKind::Plain {
            self.kind = kind;
        }
        if class.is_interface {
            self.scope.base = None;
        }
    }

    fn implied_base(&self, context: &Context) -> Option<TypeSig> {
        let name = match self.kind {
            ClassKind::Plain if self.parent.is_none() && &*self.class.name == "System.Object" => {
                return None;
            }
            ClassKind::Plain => "System.Object",
            ClassKind::Value => "System.ValueType",
            ClassKind::Enum => "System.Enum",
        };
        let name = TypeName {
            assembly: Some(context.intern("mscorlib")),
            top: context.intern(name),
            nested: Vec::new(),
        };
        Some(TypeSig::Named(context.intern_type(name)))
    }
}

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
