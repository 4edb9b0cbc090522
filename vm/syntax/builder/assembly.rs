//! Builds an assembly from the statements outside methods, keeping track of the open namespaces and
//! classes.

use super::classes::{ClassId, Classes};
use super::{Shared, method, recovery};
use crate::metadata::{AssemblyDecl, Name};
use crate::syntax::errors::Quoted;
use crate::syntax::grammar::{
    ClassHeader, Context, Declaration, Failure, KnownAttribute, MethodHeader, ParameterNames,
    Tokens, class_bases, declaration, method_header, starts_declaration,
};
use crate::syntax::{FileId, ParsedFile, Span, SyntaxError, limits};

pub struct AssemblyBuilder<'c> {
    pub shared: Shared,
    context: &'c Context,
    assembly: AssemblyDecl,
    classes: Classes,
    /// Outermost first.
    open: Vec<Scope>,
    has_declarations: bool,
}

struct Scope {
    kind: ScopeKind,
    /// Of its name.
    span: Span,
    errors_before: usize,
}

enum ScopeKind {
    /// With the names of the namespaces around it.
    Namespace(Name),
    Class(ClassId),
    /// The braces of a declaration that did not parse. What they hold is checked and dropped.
    Broken,
}

impl<'c> AssemblyBuilder<'c> {
    pub fn new(context: &'c Context, file: FileId) -> Self {
        Self {
            shared: Shared::default(),
            context,
            assembly: AssemblyDecl::default(),
            classes: Classes::new(
                context,
                Span {
                    file,
                    start: 0,
                    end: 0,
                },
            ),
            open: Vec::new(),
            has_declarations: false,
        }
    }

    pub fn add_batch(&mut self, mut input: Tokens) {
        while !input.is_exhausted() && !self.shared.errors.is_closed() {
            input = match declaration(input) {
                Ok((rest, declaration)) => self.add(declaration, input, rest),
                Err(failure) => self.recover(failure, input),
            };
            self.has_declarations = true;
        }
    }

    pub fn finish(mut self) -> ParsedFile {
        // After another error inside it, a missing brace is likelier that error's doing.
        if let Some(scope) = self
            .open
            .first()
            .filter(|scope| scope.errors_before == self.shared.errors.count())
        {
            let what = if matches!(scope.kind, ScopeKind::Namespace(_)) {
                "namespace"
            } else {
                "class"
            };
            self.shared.errors.report(SyntaxError::new(
                scope.span,
                format!("this {what} has no closing `}}`"),
            ));
        }
        let places = std::mem::take(&mut self.classes.places);
        let assembly = AssemblyDecl {
            entry_point: self.classes.entry_point,
            method_rows: std::mem::take(&mut self.classes.method_rows),
            references: std::mem::take(&mut self.classes.references)
                .finish(self.context.take_type_names()),
            classes: self.classes.finish(),
            data: self.shared.data,
            ..self.assembly
        };
        ParsedFile {
            assembly,
            places,
            errors: self.shared.errors.into_sorted(),
        }
    }

    /// Takes in the declaration from `start` to `rest`, and returns where the next one starts.
    fn add<'a>(
        &mut self,
        declaration: Declaration,
        start: Tokens<'a>,
        rest: Tokens<'a>,
    ) -> Tokens<'a> {
        match (declaration, self.owner()) {
            (Declaration::Method, _) => return self.add_method(start),
            (Declaration::Class(header), _) => return self.open_class(*header, start, rest),
            (Declaration::Namespace(name), _) => self.open_namespace(&name, start.second().span),
            (Declaration::Close, _) => self.close(start.span()),
            (
                Declaration::Assembly {
                    name,
                    wraps_thrown_objects,
                },
                _,
            ) => {
                self.assembly.wraps_thrown_objects |= wraps_thrown_objects;
                self.context
                    .assembly_name
                    .replace(Some(self.assembly.name.get_or_insert(name).clone()));
            }
            (Declaration::Data(data), _) => self.shared.data.push(data),
            (Declaration::Line(line), _) => {
                self.shared.source_file = line.file.or(self.shared.source_file.take())
            }
            (Declaration::Ignored, _) | (_, None) => {}
            (Declaration::Field(field), Some(class)) => {
                self.classes
                    .add_field(class, field)
                    .unwrap_or_else(|error| self.shared.errors.report(error));
            }
            (Declaration::Attribute(KnownAttribute::RefSafetyRules), _) => {
                self.assembly.is_ref_safe = true
            }
            (Declaration::Attribute(_), Some(ClassId::GLOBAL)) => {}
            (_, Some(ClassId::GLOBAL)) => {
                let message = format!("{} is outside any `.class`", Quoted(start.text()));
                self.shared
                    .errors
                    .report(SyntaxError::new(start.span(), message));
            }
            (Declaration::Attribute(attribute), Some(class)) => {
                self.classes.apply(class, attribute)
            }
            (Declaration::Pack(pack), Some(class)) => self.classes.get_mut(class).pack = Some(pack),
            (Declaration::Size(size), Some(class)) => self.classes.get_mut(class).size = Some(size),
            (Declaration::Override(pair), Some(class)) => {
                self.classes.get_mut(class).overrides.push(*pair)
            }
        }
        rest
    }

    /// The class that members now belong to, or `None` if they are to be dropped.
    fn owner(&self) -> Option<ClassId> {
        match self.open.last().map(|scope| &scope.kind) {
            None | Some(ScopeKind::Namespace(_)) => Some(ClassId::GLOBAL),
            Some(ScopeKind::Class(class)) => Some(*class),
            Some(ScopeKind::Broken) => None,
        }
    }

    fn add_method<'a>(&mut self, start: Tokens<'a>) -> Tokens<'a> {
        let (body, mut header, is_whole) = match method_header(start.advance()) {
            Ok((rest, header)) if rest.text() == "{" => (Some(rest.advance()), header, true),
            Ok((rest, header)) => {
                self.report(nom::Err::Error(Failure::expected_token(rest, "{")), start);
                (recovery::method_body(rest), header, false)
            }
            Err(failure) => {
                let failed = self.report(failure, start);
                self.context.is_lenient.set(true);
                (
                    recovery::method_body(failed),
                    MethodHeader::placeholder(start),
                    false,
                )
            }
        };
        if self.owner() == Some(ClassId::GLOBAL) {
            header.method.signature.has_this = false;
            header.method.signature.explicit_this = false;
        }
        let is_in_interface = self
            .owner()
            .is_some_and(|class| self.classes.get_mut(class).is_interface);
        let rest = match body {
            Some(body) => method::build(
                body,
                &mut header,
                is_whole,
                is_in_interface,
                &mut self.shared,
            ),
            None => recovery::next_declaration(start, start).0,
        };
        self.context
            .method_parameters
            .replace(ParameterNames::default());
        self.context.is_lenient.set(self.owner().is_none());
        if let Some(class) = self.owner().filter(|_| !header.is_placeholder) {
            self.classes
                .add_method(class, header)
                .unwrap_or_else(|error| self.shared.errors.report(error));
        }
        rest
    }

    fn open_class<'a>(
        &mut self,
        mut header: ClassHeader,
        start: Tokens<'a>,
        after_header: Tokens<'a>,
    ) -> Tokens<'a> {
        let span = header.class.span;
        let parent = match self.open.last().map(|scope| &scope.kind) {
            Some(ScopeKind::Class(parent)) => {
                Some(*parent).filter(|&parent| parent != ClassId::GLOBAL)
            }
            Some(ScopeKind::Namespace(namespace)) if !namespace.is_empty() => {
                header.class.name = self
                    .context
                    .intern(&format!("{namespace}.{}", header.class.name));
                None
            }
            _ => None,
        };
        let class = self
            .owner()
            .map(|_| self.classes.open(header, parent, self.context));
        self.enter(class.map_or(ScopeKind::Broken, ScopeKind::Class), span);
        let (rest, (extends, implements)) = class_bases(after_header).unwrap_or_else(|failure| {
            let mut rest = self.report(failure, start);
            while !(rest.is_exhausted()
                || starts_declaration(rest)
                || matches!(rest.text(), "{" | "}"))
            {
                rest = rest.advance();
            }
            (rest.after("{").unwrap_or(rest), (None, Vec::new()))
        });
        if let Some(class) = class {
            self.classes
                .set_bases(class, extends, implements, self.context);
            self.update_context();
        }
        rest
    }

    fn open_namespace(&mut self, name: &str, span: Span) {
        let name = match self.open.last().map(|scope| &scope.kind) {
            Some(ScopeKind::Namespace(outer)) if !outer.is_empty() => format!("{outer}.{name}"),
            None | Some(ScopeKind::Namespace(_)) => name.to_owned(),
            Some(ScopeKind::Class(_) | ScopeKind::Broken) => {
                if self.shared.errors.count() == 0 {
                    let error = SyntaxError::new(span, "a namespace cannot be inside a class");
                    self.shared.errors.report(
                        error.with_help("see whether the class before it has its closing `}`"),
                    );
                }
                return self.enter(ScopeKind::Broken, span);
            }
        };
        if name.len() > limits::NAME_LENGTH {
            let message = format!(
                "this namespace's full name is longer than {} bytes",
                limits::NAME_LENGTH
            );
            self.shared
                .errors
                .report_last(SyntaxError::new(span, message));
        }
        self.enter(ScopeKind::Namespace(name.into()), span);
    }

    fn enter(&mut self, kind: ScopeKind, span: Span) {
        let is_namespace = |kind: &ScopeKind| matches!(kind, ScopeKind::Namespace(_));
        let (what, limit) = if is_namespace(&kind) {
            ("namespaces", limits::NAMESPACE_DEPTH)
        } else {
            ("classes", limits::CLASS_DEPTH)
        };
        if self
            .open
            .iter()
            .filter(|scope| is_namespace(&scope.kind) == is_namespace(&kind))
            .count()
            == limit
        {
            self.shared.errors.report_last(SyntaxError::new(
                span,
                format!("{what} are nested more than {limit} deep"),
            ));
        }
        let errors_before = if matches!(kind, ScopeKind::Broken) {
            0
        } else {
            self.shared.errors.count()
        };
        self.open.push(Scope {
            kind,
            span,
            errors_before,
        });
        self.update_context();
    }

    fn close(&mut self, span: Span) {
        // After another error, a spare brace is likelier that error's doing.
        if self.open.pop().is_none() && self.shared.errors.count() == 0 {
            self.shared
                .errors
                .report(SyntaxError::new(span, "this `}` has nothing to close"));
        }
        self.update_context();
    }

    fn update_context(&self) {
        let owner = self.owner();
        self.context
            .class
            .replace(self.classes.scope(owner.unwrap_or(ClassId::GLOBAL)));
        self.context.is_lenient.set(owner.is_none());
    }

    fn recover<'a>(&mut self, failure: nom::Err<Failure<'a>>, start: Tokens<'a>) -> Tokens<'a> {
        if !self.has_declarations
            && let Some(error) = recovery::foreign_language(start)
        {
            self.shared.errors.report_last(error);
            return start;
        }
        let failed = self.report(failure, start);
        let (rest, is_inside_braces) = recovery::next_declaration(start, failed);
        if is_inside_braces {
            self.enter(ScopeKind::Broken, start.span());
        }
        rest
    }

    /// Returns where the statement from `start` went wrong.
    fn report<'a>(&mut self, failure: nom::Err<Failure<'a>>, start: Tokens<'a>) -> Tokens<'a> {
        let (failed, error) = Failure::describe(failure, start);
        self.shared.report(error, self.context);
        failed
    }
}
