//! Builds an assembly from the statements outside methods, keeping track of the open namespaces and
//! classes.

use super::attributes::Recipient;
use super::classes::{ClassIndex, Classes};
use super::file_state::FileState;
use super::manifest::ManifestBuilder;
use super::method::{BuiltMethod, HeaderState, MethodBuilder};
use super::recovery;
use crate::metadata::{
    AssemblyDecl, AttributeScope, ClassDecl, MetadataToken, MethodFlags, Name, Rows, TopLevelClass,
};
use crate::syntax::errors::{ErrorLog, Quoted, SyntaxError};
use crate::syntax::grammar::{
    ClassBases, ClassHeader, Context, Declaration, Failure, Field, ManifestEntry, MethodHeader,
    Tokens, TypeParameterNames, WrittenAttribute, class_bases, declaration, method_header,
};
use crate::syntax::limits;
use crate::syntax::places::TextPlaces;
use crate::syntax::span::{FileId, Span};

/// One assembly, and what its text says beside it.
///
/// If there are errors, the assembly holds what did parse, and a method with an error has no
/// implementation.
#[derive(Debug, Default)]
pub struct ParsedFile {
    pub assembly: AssemblyDecl,
    pub places: TextPlaces,
    /// In the order of the text.
    pub errors: Vec<SyntaxError>,
}

pub struct AssemblyBuilder<'c> {
    context: &'c Context,
    file: FileState,
    manifest: ManifestBuilder,
    classes: Classes,
    entry_point: Option<MetadataToken>,
    /// Outermost first.
    open: Vec<Scope>,
    /// The part of the innermost class that attributes now go to.
    recipient: Recipient,
    has_declarations: bool,
}

struct Scope {
    kind: ScopeKind,
    /// Of its name.
    span: Span,
    /// How many errors there were when it was opened.
    errors_before: usize,
}

enum ScopeKind {
    /// With the names of the namespaces around it.
    Namespace(Name),
    Class(ClassIndex),
    /// The braces of a declaration that did not parse. What they hold is checked and dropped.
    Broken,
}

impl ScopeKind {
    fn is_namespace(&self) -> bool {
        matches!(self, Self::Namespace(_))
    }
}

impl<'c> AssemblyBuilder<'c> {
    pub fn new(context: &'c Context, file: FileId) -> Self {
        Self {
            context,
            file: FileState::default(),
            manifest: ManifestBuilder::default(),
            classes: Classes::new(context, Span::start_of(file)),
            entry_point: None,
            open: Vec::new(),
            recipient: Recipient::Whole,
            has_declarations: false,
        }
    }

    pub fn errors(&mut self) -> &mut ErrorLog {
        &mut self.file.errors
    }

    pub fn add_batch(&mut self, mut input: Tokens) {
        while !input.is_exhausted() && !self.file.errors.is_closed() {
            input = match declaration(input) {
                Ok((rest, declaration)) => self.add(declaration, input, rest),
                Err(failure) => self.recover(failure, input),
            };
            self.has_declarations = true;
        }
    }

    pub fn finish(mut self) -> ParsedFile {
        self.report_unclosed_scope();
        let (classes, rows) = self.classes.finish();
        let classes: Vec<_> = classes.into_iter().map(TopLevelClass::from).collect();
        let references = rows.references.finish(self.context.take_type_names());
        let declared = Rows {
            classes: rows.classes,
            methods: rows.methods,
        };
        let assembly = AssemblyDecl {
            classes: classes.into(),
            data: self.file.data,
            entry_point: self.entry_point,
            references: references.into(),
            rows: declared.into(),
            reference_attributes: self.context.take_reference_attributes(),
            ..self.manifest.into_assembly()
        };
        ParsedFile {
            assembly,
            places: TextPlaces {
                class_mentions: self.context.class_mentions.take(),
                ..rows.places
            },
            errors: self.file.errors.into_sorted(),
        }
    }

    fn report_unclosed_scope(&mut self) {
        let Some(scope) = self.open.first() else {
            return;
        };
        let what = match scope.kind {
            ScopeKind::Namespace(_) => "namespace",
            ScopeKind::Class(_) => "class",
            ScopeKind::Broken => return,
        };
        // After another error inside it, a missing brace is likelier that error's doing.
        if scope.errors_before == self.file.errors.count() {
            let message = format!("this {what} has no closing `}}`");
            self.file
                .errors
                .report(SyntaxError::new(scope.span, message));
        }
    }

    /// Takes in the declaration from `start` to `rest`, and returns where the next one starts.
    fn add<'a>(
        &mut self,
        declaration: Declaration,
        start: Tokens<'a>,
        rest: Tokens<'a>,
    ) -> Tokens<'a> {
        match declaration {
            Declaration::Method => return self.add_method(start),
            Declaration::Class(header) => return self.open_class(header, start, rest),
            Declaration::Namespace(name) => self.open_namespace(&name, start.second().span),
            Declaration::Close => self.close(start.span()),
            Declaration::Manifest(entry) => self.add_to_manifest(entry),
            Declaration::Data(data) => self.file.data.push(data),
            Declaration::Line(line) => self.file.note_line(line),
            Declaration::Field(field) => self.add_field(field),
            Declaration::Attribute(written) => self.add_attribute(written),
            Declaration::AttributeSubject(subject) => {
                if let Some(class) = self.owner_mut() {
                    self.recipient = Recipient::in_class(subject, class);
                }
            }
            Declaration::Property(property) => {
                self.recipient = Recipient::Whole;
                if let Some(class) = self.owner_mut() {
                    class.properties.to_mut().push(property);
                }
            }
            Declaration::Event(event) => {
                self.recipient = Recipient::Whole;
                if let Some(class) = self.owner_mut() {
                    class.events.to_mut().push(event);
                }
            }
            Declaration::Pack(pack) => {
                if let Some(class) = self.require_class(start) {
                    class.pack = Some(pack);
                }
            }
            Declaration::Size(size) => {
                if let Some(class) = self.require_class(start) {
                    class.size = Some(size);
                }
            }
            Declaration::Override(pair) => {
                if let Some(class) = self.require_class(start) {
                    class.overrides.push(*pair);
                }
            }
            Declaration::Ignored => {}
        }
        rest
    }

    /// The class that members now belong to, or `None` if they are to be dropped.
    fn owner(&self) -> Option<ClassIndex> {
        match self.innermost() {
            None | Some(ScopeKind::Namespace(_)) => Some(ClassIndex::GLOBAL),
            Some(ScopeKind::Class(class)) => Some(*class),
            Some(ScopeKind::Broken) => None,
        }
    }

    fn owner_mut(&mut self) -> Option<&mut ClassDecl> {
        Some(self.classes.get_mut(self.owner()?))
    }

    /// The owner of `directive`, which is an error outside a class.
    fn require_class(&mut self, directive: Tokens) -> Option<&mut ClassDecl> {
        if self.owner() == Some(ClassIndex::GLOBAL) {
            let message = format!("{} is outside any `.class`", Quoted(directive.text()));
            self.file
                .errors
                .report(SyntaxError::new(directive.span(), message));
            return None;
        }
        self.owner_mut()
    }

    fn innermost(&self) -> Option<&ScopeKind> {
        self.open.last().map(|scope| &scope.kind)
    }

    fn add_to_manifest(&mut self, entry: ManifestEntry) {
        self.manifest.add(entry);
        let name = self.manifest.assembly_name.clone();
        self.context.assembly_name.replace(name);
        self.recipient = Recipient::Whole;
    }

    fn add_field(&mut self, field: Field) {
        let Some(class) = self.owner() else {
            return;
        };
        match self.classes.add_field(class, field) {
            Ok(()) => self.recipient = Recipient::LastField,
            Err(error) => self.file.errors.report(error),
        }
    }

    /// Outside any class, an attribute that belongs to nothing else is the module's.
    fn add_attribute(&mut self, WrittenAttribute { owner, attribute }: WrittenAttribute) {
        let Some(class) = self.owner() else {
            return;
        };
        if let Some(owner) = owner {
            self.context.attach_to_reference(owner, attribute);
            return;
        }
        let recipient = self.recipient.of(&attribute);
        let is_of_module = attribute.scope() == Some(AttributeScope::Module)
            || (class == ClassIndex::GLOBAL && matches!(recipient, Recipient::Whole));
        if is_of_module {
            self.manifest.module_attributes.push(attribute);
        } else if let Some(attributes) = recipient.attributes_in_class(self.classes.get_mut(class))
        {
            attributes.push(attribute);
        }
    }

    fn add_method<'a>(&mut self, start: Tokens<'a>) -> Tokens<'a> {
        let (mut header, state, body) = self.read_method_header(start);
        if self.owner() == Some(ClassIndex::GLOBAL) {
            header.method.flags |= MethodFlags::STATIC;
            header.method.signature.has_this = false;
            header.method.signature.explicit_this = false;
        }
        let is_in_interface = self.owner_mut().is_some_and(|class| class.is_interface());
        let mut builder = MethodBuilder::new(header, state, &mut self.file, self.context);
        let rest = match body {
            Some(body) => builder.read(body),
            None => recovery::next_declaration(start, start).input,
        };
        let built = builder.finish(is_in_interface);

        self.context
            .method_parameters
            .replace(TypeParameterNames::default());
        self.context.is_lenient.set(self.owner().is_none());
        self.recipient = Recipient::Whole;
        if state != HeaderState::Placeholder {
            self.keep_method(built);
        }
        rest
    }

    /// The header after the `.method` at `start`, and the body's first statement if there is one.
    fn read_method_header<'a>(
        &mut self,
        start: Tokens<'a>,
    ) -> (MethodHeader, HeaderState, Option<Tokens<'a>>) {
        match method_header(start.advance()) {
            Ok((rest, header)) if rest.text() == "{" => {
                (header, HeaderState::Whole, Some(rest.advance()))
            }
            Ok((rest, header)) => {
                self.report(nom::Err::Error(Failure::expected_token(rest, "{")), start);
                (header, HeaderState::LacksBrace, recovery::method_body(rest))
            }
            Err(failure) => {
                let failed = self.report(failure, start);
                self.context.is_lenient.set(true);
                let header = MethodHeader::placeholder(start);
                (
                    header,
                    HeaderState::Placeholder,
                    recovery::method_body(failed),
                )
            }
        }
    }

    fn keep_method(&mut self, built: BuiltMethod) {
        let Some(class) = self.owner() else {
            return;
        };
        if let Some(import) = &built.method.import
            && let Some(module) = &import.module
        {
            self.manifest.add_module_ref(module.clone());
        }
        let is_entry_point = built.is_entry_point;
        match self.classes.add_method(class, built) {
            Ok(token) if is_entry_point => self.entry_point = Some(token),
            Ok(_) => {}
            Err(error) => self.file.errors.report(error),
        }
    }

    fn open_class<'a>(
        &mut self,
        header: ClassHeader,
        start: Tokens<'a>,
        after_header: Tokens<'a>,
    ) -> Tokens<'a> {
        let span = header.span;
        let class = self.declare_class(header);
        self.enter(class.map_or(ScopeKind::Broken, ScopeKind::Class), span);
        let (rest, bases) = match class_bases(after_header) {
            Ok(parsed) => parsed,
            Err(failure) => {
                let failed = self.report(failure, start);
                (recovery::class_body(failed), ClassBases::default())
            }
        };
        if let Some(class) = class {
            self.classes.add_bases(class, bases, self.context);
            self.follow_scope();
        }
        rest
    }

    /// `None` if the class is to be dropped.
    fn declare_class(&mut self, mut header: ClassHeader) -> Option<ClassIndex> {
        let owner = self.owner()?;
        if let Some(ScopeKind::Namespace(namespace)) = self.innermost()
            && !namespace.is_empty()
        {
            header.name = self.context.intern(&format!("{namespace}.{}", header.name));
        }
        let enclosing = (owner != ClassIndex::GLOBAL).then_some(owner);
        Some(self.classes.open(header, enclosing, self.context))
    }

    fn open_namespace(&mut self, name: &str, span: Span) {
        let full_name = match self.innermost() {
            Some(ScopeKind::Namespace(outer)) if !outer.is_empty() => format!("{outer}.{name}"),
            None | Some(ScopeKind::Namespace(_)) => name.to_owned(),
            Some(ScopeKind::Class(_) | ScopeKind::Broken) => {
                let error = SyntaxError::new(span, "a namespace cannot be inside a class");
                let help = "see whether the class before it has its closing `}`";
                self.file.errors.report_if_first(error.with_help(help));
                self.enter(ScopeKind::Broken, span);
                return;
            }
        };
        if full_name.len() > limits::NAME_LENGTH {
            let limit = limits::NAME_LENGTH;
            let message = format!("this namespace's full name is longer than {limit} bytes");
            self.file
                .errors
                .report_last(SyntaxError::new(span, message));
        }
        self.enter(ScopeKind::Namespace(full_name.into()), span);
    }

    fn enter(&mut self, kind: ScopeKind, span: Span) {
        let (what, limit) = if kind.is_namespace() {
            ("namespaces", limits::NAMESPACE_DEPTH)
        } else {
            ("classes", limits::CLASS_DEPTH)
        };
        let is_alike = |scope: &&Scope| scope.kind.is_namespace() == kind.is_namespace();
        if self.open.iter().filter(is_alike).count() == limit {
            let message = format!("{what} are nested more than {limit} deep");
            self.file
                .errors
                .report_last(SyntaxError::new(span, message));
        }
        let errors_before = self.file.errors.count();
        self.open.push(Scope {
            kind,
            span,
            errors_before,
        });
        self.follow_scope();
    }

    fn close(&mut self, span: Span) {
        if self.open.pop().is_none() {
            let error = SyntaxError::new(span, "this `}` has nothing to close");
            self.file.errors.report_if_first(error);
        }
        self.follow_scope();
    }

    /// Makes names and attributes belong to the scope that is now the innermost.
    fn follow_scope(&mut self) {
        let owner = self.owner();
        let scope = self.classes.scope(owner.unwrap_or(ClassIndex::GLOBAL));
        self.context.class.replace(scope);
        self.context.is_lenient.set(owner.is_none());
        self.recipient = Recipient::Whole;
    }

    fn recover<'a>(&mut self, failure: nom::Err<Failure<'a>>, start: Tokens<'a>) -> Tokens<'a> {
        if !self.has_declarations
            && let Some(error) = recovery::foreign_language(start)
        {
            self.file.errors.report_last(error);
            return start;
        }
        let failed = self.report(failure, start);
        let resumption = recovery::next_declaration(start, failed);
        if resumption.is_inside_braces {
            self.enter(ScopeKind::Broken, start.span());
        }
        resumption.input
    }

    /// Returns where the statement from `start` went wrong.
    fn report<'a>(&mut self, failure: nom::Err<Failure<'a>>, start: Tokens<'a>) -> Tokens<'a> {
        let (failed, error) = Failure::describe(failure, start);
        self.file.report(error, self.context);
        failed
    }
}
