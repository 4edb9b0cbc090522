//! Builds one method's body from its statements, keeping track of the open blocks and exception
//! clauses.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::places::{self, Places, Ticket};
use super::variables::Variables;
use super::{Shared, accessors, recovery};
use crate::metadata::{
    Body, Clause, ClauseKind, IlOffset, Implementation, Instruction, MethodDecl, MethodRef, Name,
    Opcode, Operation, Position, SourceLine, TypeSig,
};
use crate::syntax::errors::Quoted;
use crate::syntax::grammar::{
    CodeKind, Context, Failure, Handler, KnownAttribute, LineDirective, MethodHeader, Operand,
    Parsed, Place, Region, Statement, Tokens, Variable, filter_handler, handler, statement,
};
use crate::syntax::{Span, SyntaxError, limits};

/// Reads a body from after its `{` into `header`'s method, and returns what follows its `}`.
pub fn build<'a>(
    input: Tokens<'a>,
    header: &mut MethodHeader,
    is_header_whole: bool,
    is_in_interface: bool,
    shared: &mut Shared,
) -> Tokens<'a> {
    let mut builder = MethodBuilder {
        method: &mut header.method,
        shared,
        context: input.context,
        body: Body::default(),
        places: Places::default(),
        variables: Variables::default(),
        attributes: Vec::new(),
        blocks: Vec::new(),
        unresolved: Vec::new(),
        knows_all_variables: !header.is_placeholder,
        has_clauses_by_place: false,
        has_errors: !is_header_whole,
    };
    let rest = builder.read(input);
    let attributes = std::mem::take(&mut builder.attributes);
    let body = builder.finish();
    let method = &mut header.method;
    method.is_hidden_in_traces = attributes.contains(&KnownAttribute::StackTraceHidden);
    method.preserves_base_overrides = attributes.contains(&KnownAttribute::PreserveBaseOverrides);
    method.implementation = match (body, header.code) {
        (None, _) => Implementation::None,
        (Some(_), CodeKind::Foreign) => Implementation::Foreign,
        (Some(_), CodeKind::Runtime) => Implementation::Runtime,
        (Some(body), CodeKind::Il) if body.instructions.is_empty() || method.is_abstract => {
            without_instructions(method, &attributes, is_in_interface)
        }
        (Some(body), CodeKind::Il) => body.into(),
    };
    rest
}

fn without_instructions(
    method: &mut MethodDecl,
    attributes: &[KnownAttribute],
    is_in_interface: bool,
) -> Implementation {
    for attribute in attributes {
        if let KnownAttribute::Accessor(accessor) = attribute {
            method.ignores_access = true;
            // One that names a type in a string is left to be reported as unsupported.
            if attributes.contains(&KnownAttribute::AccessorType) {
                return Implementation::Runtime;
            }
            return accessors::body(method, accessor)
                .map_or(Implementation::Runtime, Implementation::from);
        }
    }
    // Before interfaces could hold code, ilasm made all their instance methods so.
    if is_in_interface && method.signature.has_this {
        method.is_virtual = true;
        method.is_abstract = true;
        return Implementation::None;
    }
    if method.is_abstract {
        return Implementation::None;
    }
    // ilasm gives any other method a `ret`.
    let instructions = vec![Instruction {
        operation: Operation::Return,
        opcode: Opcode(0x2A),
        offset: IlOffset(0),
        span: method.span,
    }];
    Body {
        instructions,
        ..Body::default()
    }
    .into()
}

struct MethodBuilder<'b> {
    method: &'b mut MethodDecl,
    shared: &'b mut Shared,
    context: &'b Context,
    body: Body,
    places: Places,
    variables: Variables,
    attributes: Vec<KnownAttribute>,
    /// Outermost first, without the method's own braces.
    blocks: Vec<Block>,
    /// Names that meant nothing where they were used. A `.locals` further down may yet declare
    /// them.
    unresolved: Vec<(Position, Variable, MakeOperation)>,
    /// False once a list of parameters or locals has failed to parse.
    knows_all_variables: bool,
    /// Clauses made of blocks alone end inner first, and need no sorting.
    has_clauses_by_place: bool,
    has_errors: bool,
}

type MakeOperation = fn(u32) -> Operation;

enum Block {
    Scope,
    Try {
        start: Ticket,
    },
    Filter {
        protected: Range<Ticket>,
        start: Ticket,
    },
    Handler {
        protected: Range<Ticket>,
        kind: ClauseKind,
        start: Ticket,
    },
}

impl MethodBuilder<'_> {
    fn read<'a>(&mut self, mut input: Tokens<'a>) -> Tokens<'a> {
        loop {
            if let Some(rest) = input.after("}").filter(|_| self.blocks.is_empty()) {
                if !recovery::is_at_code(rest) {
                    return rest;
                }
                if !self.has_errors {
                    let error = SyntaxError::new(
                        input.span(),
                        "this `}` ends the `.method`, but more code follows",
                    );
                    self.report(
                        error.with_help("remove it, or add the `{` that it was meant to close"),
                    );
                }
            }
            if recovery::is_at_member(input) || self.shared.errors.is_closed() {
                // After another error, a missing brace is likelier that error's doing.
                if !self.has_errors {
                    let message = format!(
                        "the method {} has no closing `}}`",
                        Quoted(&self.method.name)
                    );
                    self.report(SyntaxError::new(self.method.span, message));
                }
                return input;
            }
            input = match statement(input)
                .and_then(|(rest, statement)| self.add(statement, input, rest))
            {
                Ok((rest, ())) => rest,
                Err(failure) => self.recover(failure, input),
            };
        }
    }

    /// Takes in the statement from `start` to `rest`, and any handlers that follow it.
    fn add<'a>(
        &mut self,
        statement: Statement,
        start: Tokens<'a>,
        rest: Tokens<'a>,
    ) -> Parsed<'a, ()> {
        match statement {
            Statement::Label(name, span) => self.places.add_label(name, span),
            Statement::Instruction {
                opcode,
                operand,
                size,
                span,
            } => self.add_instruction(opcode, operand, size, span),
            Statement::Locals { zeroes, slots } => {
                self.body.zeroes_locals |= zeroes;
                for slot in slots {
                    let outcome = self
                        .variables
                        .declare(slot, self.blocks.len(), self.context);
                    outcome.unwrap_or_else(|error| self.report(error));
                }
            }
            Statement::MaxStack(depth) => self.body.max_stack = Some(depth),
            Statement::EntryPoint => self.mark_entry_point(start.span()),
            Statement::Override(declaration) => self.method.overrides.push(*declaration),
            Statement::OverrideByName(owner, name) => {
                self.add_override(owner, name, start.advance().span_until(rest))
            }
            Statement::Line(line) => self.add_line(line),
            Statement::Data(data) => self.shared.data.push(*data),
            Statement::Open => self.open(Block::Scope, start.span()),
            Statement::Close => return self.close(rest),
            Statement::Try(Region::Block) => {
                let block = Block::Try {
                    start: self.places.here(),
                };
                self.open(block, start.span());
            }
            Statement::Try(Region::Between(first, end)) => {
                let protected = self.range_between(first, end);
                return self.first_handler(rest, protected);
            }
            Statement::Attribute(known) => self.attributes.extend(known),
            Statement::Ignored => {}
        }
        Ok((rest, ()))
    }

    fn add_instruction(&mut self, opcode: Opcode, operand: Operand, size: u32, span: Span) {
        let position = self.places.position();
        let offset = IlOffset(self.places.code_size());
        self.places.add_instruction(size);
        let operation = match operand {
            Operand::Complete(operation) => operation,
            Operand::Branch(place, make) => make(self.places.branch_target(place)),
            Operand::Switch(places) => Operation::Switch(
                places
                    .into_iter()
                    .map(|place| self.places.branch_target(place))
                    .collect(),
            ),
            Operand::Variable(variable, make) => {
                match self
                    .variables
                    .find(variable.kind, &variable.name, self.method)
                {
                    Some(number) => make(number),
                    None => {
                        self.unresolved.push((position, variable, make));
                        Operation::Nop
                    }
                }
            }
        };
        self.body.instructions.push(Instruction {
            operation,
            opcode,
            offset,
            span,
        });
    }

    fn mark_entry_point(&mut self, span: Span) {
        match &self.shared.entry_point {
            _ if self.method.is_entry_point => {}
            Some(first) => {
                let error = SyntaxError::new(
                    span,
                    format!("there is already an `.entrypoint`, in {}", Quoted(first)),
                );
                self.report(
                    error.with_help("keep one; `--entry Type::Method` starts at any other method"),
                );
            }
            None => {
                self.method.is_entry_point = true;
                self.shared.entry_point = Some(self.method.name.clone());
            }
        }
    }

    fn add_override(&mut self, owner: TypeSig, name: Name, span: Span) {
        if let Err(error) = self
            .context
            .count_shorthand(size_of_val(&self.method.signature.parameters[..]), span)
        {
            return self.report(error);
        }
        let signature = self.method.signature.clone();
        let arity = self.method.type_parameters.len() as u32;
        let declaration = MethodRef {
            owner: Some(owner),
            name,
            signature,
            arity,
            type_arguments: Vec::new(),
        };
        self.method.overrides.push(declaration);
    }

    fn add_line(&mut self, LineDirective { line, file }: LineDirective) {
        self.shared.source_file = file.or(self.shared.source_file.take());
        let position = self.places.position();
        self.body
            .lines
            .pop_if(|earlier| earlier.position == position);
        self.body.lines.push(SourceLine {
            position,
            file: self.shared.source_file.clone(),
            line,
        });
    }

    fn open(&mut self, block: Block, span: Span) {
        if self.blocks.len() == limits::BLOCK_DEPTH {
            let message = format!("blocks are nested more than {} deep", limits::BLOCK_DEPTH);
            self.shared
                .errors
                .report_last(SyntaxError::new(span, message));
        }
        self.blocks.push(block);
    }

    fn close<'a>(&mut self, rest: Tokens<'a>) -> Parsed<'a, ()> {
        let block = self.blocks.pop();
        self.variables.leave_blocks_below(self.blocks.len());
        match block {
            None | Some(Block::Scope) => Ok((rest, ())),
            Some(Block::Try { start }) => {
                let protected = start..self.places.here();
                self.first_handler(rest, protected)
            }
            Some(Block::Filter { protected, start }) => {
                let (after, region) = filter_handler(rest)?;
                match self.add_handler(
                    protected.clone(),
                    ClauseKind::Filter(start),
                    region,
                    rest.span(),
                ) {
                    HandlerState::Open => Ok((after, ())),
                    HandlerState::Done => self.further_handlers(after, protected),
                }
            }
            Some(Block::Handler {
                protected,
                kind,
                start,
            }) => {
                self.body.clauses.push(Clause {
                    protected: protected.clone(),
                    handler: start..self.places.here(),
                    kind,
                });
                self.further_handlers(rest, protected)
            }
        }
    }

    fn first_handler<'a>(&mut self, input: Tokens<'a>, protected: Range<Ticket>) -> Parsed<'a, ()> {
        match self.further_handlers(input, protected)? {
            (rest, ()) if input.until(rest).is_empty() => {
                input.expected("`catch`, `finally`, `fault` or `filter`")
            }
            parsed => Ok(parsed),
        }
    }

    /// Reads handlers until there are no more, or until one opens a block.
    fn further_handlers<'a>(
        &mut self,
        mut input: Tokens<'a>,
        protected: Range<Ticket>,
    ) -> Parsed<'a, ()> {
        while let (rest, Some(handler)) = handler(input)? {
            let (kind, region) = match handler {
                Handler::Plain(kind, region) => (kind, region),
                Handler::FilterAt(start, region) => {
                    self.has_clauses_by_place = true;
                    (
                        ClauseKind::Filter(self.places.clause_boundary(start)),
                        region,
                    )
                }
                Handler::FilterBlock => {
                    let block = Block::Filter {
                        protected,
                        start: self.places.here(),
                    };
                    self.open(block, input.span());
                    return Ok((rest, ()));
                }
            };
            match self.add_handler(protected.clone(), kind, region, input.span()) {
                HandlerState::Open => return Ok((rest, ())),
                HandlerState::Done => input = rest,
            }
        }
        Ok((input, ()))
    }

    fn add_handler(
        &mut self,
        protected: Range<Ticket>,
        kind: ClauseKind,
        region: Region,
        span: Span,
    ) -> HandlerState {
        match region {
            Region::Block => {
                let block = Block::Handler {
                    protected,
                    kind,
                    start: self.places.here(),
                };
                self.open(block, span);
                HandlerState::Open
            }
            Region::Between(first, end) => {
                let handler = self.range_between(first, end);
                self.body.clauses.push(Clause {
                    protected,
                    handler,
                    kind,
                });
                HandlerState::Done
            }
        }
    }

    fn range_between(&mut self, first: Place, end: Place) -> Range<Ticket> {
        self.has_clauses_by_place = true;
        self.places.clause_boundary(first)..self.places.clause_boundary(end)
    }

    fn recover<'a>(&mut self, failure: nom::Err<Failure<'a>>, start: Tokens<'a>) -> Tokens<'a> {
        let (failed, error) = Failure::describe(failure, start);
        // A handler whose `.try` was lost to an earlier error is no error of its own.
        if !(self.has_errors && recovery::is_at_handler(start)) {
            self.report(error);
        }
        self.places
            .add_stray_word(self.context.intern(start.text()));
        let rest = recovery::next_statement(start, failed);
        let may_have_been_locals = start.text() == ".locals"
            || start.second().text == "init"
            || start.second().text == "(";
        self.knows_all_variables &= !may_have_been_locals;
        rest
    }

    fn report(&mut self, error: SyntaxError) {
        self.has_errors = true;
        self.shared.report(error, self.context);
    }

    /// The body, unless it has errors.
    fn finish(mut self) -> Option<Body> {
        for error in std::mem::take(&mut self.places).resolve(&mut self.body, !self.has_errors) {
            self.report(error);
        }
        self.resolve_variables();
        if self.has_errors || self.shared.errors.is_closed() {
            return None;
        }
        if self.has_clauses_by_place {
            places::put_inner_clauses_first(&mut self.body.clauses);
        }
        self.body.instructions.shrink_to_fit();
        Some(Body {
            locals: self.variables.into_locals(),
            ..self.body
        })
    }

    fn resolve_variables(&mut self) {
        let mut reported = FxHashSet::default();
        for (position, variable, make) in std::mem::take(&mut self.unresolved) {
            if let Some(number) = self
                .variables
                .find(variable.kind, &variable.name, self.method)
            {
                self.body.instructions[position as usize].operation = make(number);
            } else if self.knows_all_variables
                && !self.shared.errors.is_closed()
                && reported.insert(variable.name.clone())
            {
                let error = self.variables.unknown(&variable, self.method);
                self.report(error);
            }
        }
    }
}

/// Whether a handler's code is still to come, in a block.
enum HandlerState {
    Open,
    Done,
}
