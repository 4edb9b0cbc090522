//! Builds one method from the statements between its braces, and gives it the implementation that
//! ilasm would.

use super::attributes::Recipient;
use super::body::{BodyBuilder, PlacedBody};
use super::clauses::ClauseBuilder;
use super::file_state::FileState;
use super::recovery;
use crate::metadata::{
    Body, CodeKind, Implementation, MethodDecl, MethodFlags, MethodRef, Name, Opcode, Operation,
    TypeSig,
};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::grammar::{
    Context, Failure, LineDirective, LocalSlot, MethodHeader, Parsed, Statement, Tokens,
    WrittenAttribute, is_handler_keyword, statement,
};
use crate::syntax::limits;
use crate::syntax::places::MethodPlaces;
use crate::syntax::span::Span;

/// How well a method's header parsed. What was wrong with it has been reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeaderState {
    Whole,
    LacksBrace,
    /// It did not parse, and a [`MethodHeader::placeholder`] stands in for it.
    Placeholder,
}

pub struct BuiltMethod {
    /// With no token yet.
    pub method: MethodDecl,
    pub places: MethodPlaces,
    pub array_bounds: u64,
    pub is_entry_point: bool,
}

pub struct MethodBuilder<'b> {
    header: MethodHeader,
    file: &'b mut FileState,
    context: &'b Context,
    body: BodyBuilder,
    clauses: ClauseBuilder,
    recipient: Recipient,
    is_entry_point: bool,
    /// False once a list of parameters or locals has failed to parse.
    knows_all_variables: bool,
    has_errors: bool,
}

impl<'b> MethodBuilder<'b> {
    pub fn new(
        header: MethodHeader,
        state: HeaderState,
        file: &'b mut FileState,
        context: &'b Context,
    ) -> Self {
        Self {
            header,
            file,
            context,
            body: BodyBuilder::default(),
            clauses: ClauseBuilder::default(),
            recipient: Recipient::Whole,
            is_entry_point: false,
            knows_all_variables: state != HeaderState::Placeholder,
            has_errors: state != HeaderState::Whole,
        }
    }

    /// Reads the statements from after the method's `{`, and returns what follows its `}`.
    pub fn read<'a>(&mut self, mut input: Tokens<'a>) -> Tokens<'a> {
        loop {
            if input.text() == "}" && self.clauses.depth() == 0 {
                if !recovery::is_at_code(input.advance()) {
                    return input.advance();
                }
                let message = "this `}` ends the `.method`, but more code follows";
                let help = "remove it, or add the `{` that it was meant to close";
                self.report_if_first(SyntaxError::new(input.span(), message).with_help(help));
            }
            if recovery::is_at_member(input) || self.file.errors.is_closed() {
                let name = Quoted(&self.header.method.name);
                let message = format!("the method {name} has no closing `}}`");
                self.report_if_first(SyntaxError::new(self.header.span, message));
                return input;
            }
            input = match self.read_statement(input) {
                Ok((rest, ())) => rest,
                Err(failure) => self.recover(failure, input),
            };
        }
    }

    /// Takes in one statement, and any handlers that follow it.
    fn read_statement<'a>(&mut self, start: Tokens<'a>) -> Parsed<'a, ()> {
        let (rest, statement) = statement(start)?;
        let method = &mut self.header.method;
        match statement {
            Statement::Label(name) => self.body.targets.add_label(name, start.span()),
            Statement::Instruction(instruction) => self.body.add_instruction(instruction, method),
            Statement::Locals { zeroes, slots } => {
                self.body.zeroes_locals |= zeroes;
                self.declare_locals(slots);
            }
            Statement::ZeroLocals => self.body.zeroes_locals = true,
            Statement::MaxStack(depth) => self.body.max_stack = Some(depth),
            Statement::EntryPoint => self.mark_entry_point(start.span()),
            Statement::Override(declaration) => method.overrides.push(*declaration),
            Statement::OverrideByName(owner, name) => {
                self.add_override(owner, name, start.advance().span_until(rest));
            }
            Statement::Line(line) => self.add_line(line),
            Statement::Data(data) => self.file.data.push(*data),
            Statement::Attribute(written) => self.add_attribute(written),
            Statement::AttributeSubject(subject) => {
                self.recipient = Recipient::in_method(*subject, method)
            }
            Statement::Open => {
                self.clauses.open_scope(start.span());
                self.check_depth();
            }
            Statement::Try(region) => {
                let parsed =
                    self.clauses
                        .open_try(region, start.span(), rest, &mut self.body.targets);
                self.check_depth();
                return parsed;
            }
            Statement::Close => {
                let depth = self.clauses.depth().saturating_sub(1);
                self.body.variables.forget_deeper_than(depth);
                return self.clauses.close(rest, &mut self.body.targets);
            }
            Statement::Ignored => {}
        }
        Ok((rest, ()))
    }

    fn check_depth(&mut self) {
        if let Some(opening) = self.clauses.opening_at_depth(limits::BLOCK_DEPTH) {
            let message = format!("blocks are nested more than {} deep", limits::BLOCK_DEPTH);
            self.file
                .errors
                .report_last(SyntaxError::new(opening, message));
        }
    }

    fn declare_locals(&mut self, slots: Vec<LocalSlot>) {
        let depth = self.clauses.depth();
        for slot in slots {
            if let Err(error) = self.body.variables.declare(slot, depth, self.context) {
                self.report(error);
            }
        }
    }

    fn mark_entry_point(&mut self, span: Span) {
        match &self.file.entry_point {
            None => {
                self.is_entry_point = true;
                self.file.entry_point = Some(self.header.method.name.clone());
            }
            Some(_) if self.is_entry_point => {}
            Some(first) => {
                let message = format!("there is already an `.entrypoint`, in {}", Quoted(first));
                let help = "keep one; `--entry Type::Method` starts at any other method";
                self.report(SyntaxError::new(span, message).with_help(help));
            }
        }
    }

    /// An `.override` that gives no signature takes this method's own.
    fn add_override(&mut self, owner: TypeSig, name: Name, span: Span) {
        let method = &mut self.header.method;
        let size = size_of_val(&method.signature.parameters[..]);
        if let Err(error) = self.context.count_shorthand(size, span) {
            self.report(error);
            return;
        }
        method.overrides.push(MethodRef {
            owner: Some(owner),
            name,
            signature: method.signature.clone(),
            arity: method.type_parameters.len() as u32,
            type_arguments: Vec::new(),
        });
    }

    fn add_line(&mut self, directive: LineDirective) {
        let range = directive.range;
        self.file.note_line(directive);
        self.body.add_line(self.file.original_file.clone(), range);
    }

    fn add_attribute(&mut self, WrittenAttribute { owner, attribute }: WrittenAttribute) {
        let recipient = self.recipient.of(&attribute);
        if let Some(owner) = owner {
            self.context.attach_to_reference(owner, attribute);
        } else if let Some(attributes) = recipient.attributes_in_method(&mut self.header.method) {
            attributes.push(attribute);
        }
    }

    fn recover<'a>(&mut self, failure: nom::Err<Failure<'a>>, start: Tokens<'a>) -> Tokens<'a> {
        let (failed, error) = Failure::describe(failure, start);
        // A handler whose `.try` was lost to an earlier error is no error of its own.
        if is_handler_keyword(start.text()) {
            self.report_if_first(error);
        } else {
            self.report(error);
        }
        self.body
            .targets
            .add_stray_word(self.context.intern(start.text()));
        if start.text() == ".locals" || matches!(start.second().text, "init" | "(") {
            self.knows_all_variables = false;
        }
        recovery::next_statement(start, failed)
    }

    fn report(&mut self, error: SyntaxError) {
        self.has_errors = true;
        self.file.report(error, self.context);
    }

    /// Reports an error that, after another in this method, is likelier that error's doing.
    fn report_if_first(&mut self, error: SyntaxError) {
        if !self.has_errors {
            self.report(error);
        }
    }

    pub fn finish(mut self, is_in_interface: bool) -> BuiltMethod {
        let body = self.finish_body();
        let MethodHeader {
            mut method,
            span,
            array_bounds,
        } = self.header;
        let mut places = MethodPlaces {
            name: span,
            ..MethodPlaces::default()
        };
        match (body, method.code_kind()) {
            (None, _) => {}
            (Some(_), CodeKind::Foreign) => method.implementation = Implementation::Foreign,
            (Some(_), CodeKind::Runtime) => method.implementation = Implementation::Runtime,
            (Some(placed), CodeKind::Il)
                if placed.body.instructions.is_empty() || method.is_abstract() =>
            {
                implement_without_instructions(&mut method, is_in_interface);
                let implied = method.body().map_or(&[][..], |body| &body.instructions);
                places.instructions = implied
                    .iter()
                    .map(|implied| (implied.offset, span))
                    .collect();
            }
            (Some(placed), CodeKind::Il) => {
                method.implementation = placed.body.into();
                places = placed.places;
            }
        }
        BuiltMethod {
            method,
            places,
            array_bounds,
            is_entry_point: self.is_entry_point,
        }
    }

    /// The body, unless the method has errors.
    fn finish_body(&mut self) -> Option<PlacedBody> {
        let mut body = std::mem::take(&mut self.body);
        let (positions, errors) = body.targets.resolve(!self.has_errors);
        for error in errors {
            self.report(error);
        }
        for variable in body.resolve_variables(&self.header.method) {
            if self.knows_all_variables && !self.file.errors.is_closed() {
                let error = body.variables.unknown(&variable, &self.header.method);
                self.report(error);
            }
        }
        if self.has_errors || self.file.errors.is_closed() {
            return None;
        }
        let clauses = std::mem::take(&mut self.clauses).finish(&positions);
        Some(body.finish(self.header.span, clauses, &positions))
    }
}

fn implement_without_instructions(method: &mut MethodDecl, is_in_interface: bool) {
    if method.implement_as_accessor() {
        return;
    }
    // Before interfaces could hold code, ilasm made all their instance methods abstract.
    if is_in_interface && method.signature.has_this {
        method.flags |= MethodFlags::VIRTUAL | MethodFlags::ABSTRACT;
    }
    // ilasm gives any other method a `ret`.
    if !method.is_abstract() {
        method.implementation = Body::made_up([(Opcode::RET, Operation::Return)]).into();
    }
}
