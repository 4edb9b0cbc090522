//! A method's body: its locals, and its instructions among their blocks and lines of source.

use std::io::{self, Write};

use super::blocks::{Block, BlockKind, blocks_of};
use super::instructions::Code;
use super::literals::name;
use super::page::Page;
use super::printer::Printer;
use super::source::{Interleaving, MethodSource};
use super::types::{DistinctNames, Scope};
use crate::metadata::{Body, Clause, ClauseKind, MethodDecl, Operation, Position};

impl Printer<'_> {
    pub(super) fn body(
        &mut self,
        method: &MethodDecl,
        body: &Body,
        scope: Scope,
    ) -> io::Result<()> {
        if let Some(damage) = &body.damage {
            self.report(damage)?;
            // No instruction has this opcode. An empty body would be read as one that returns.
            return self.page.line(".emitbyte 0xFF");
        }
        let source = (self.source_of)(method.token, body);
        let local_names = local_names(body, &source);
        let code = Code {
            body,
            scope,
            arguments: argument_names(method),
            locals: DistinctNames::new(local_names.iter().map(|it| Some(&**it)).collect()),
        };
        if let Some(depth) = body.max_stack {
            self.page.line(format_args!(".maxstack {depth}"))?;
        }
        self.page.locals(body, &local_names, scope)?;

        let blocks = blocks_of(&body.clauses);
        self.instructions(&code, blocks.as_deref().unwrap_or_default(), &source)?;
        let end = body.instructions.len() as Position;
        let ends_clause = |clause: &Clause| names_position(clause, end);
        let mut operations = body.instructions.iter().map(|it| &it.operation);
        let is_end_named = operations.any(|operation| operation.targets().contains(&end))
            || (blocks.is_none() && body.clauses.iter().any(ends_clause));
        if is_end_named {
            self.page.line(format_args!("{}:", code.label(end)))?;
        }
        if blocks.is_none() {
            for clause in &body.clauses {
                self.page.clause_by_labels(clause, &code)?;
            }
        }
        Ok(())
    }

    fn instructions(
        &mut self,
        code: &Code,
        blocks: &[Block],
        source: &MethodSource,
    ) -> io::Result<()> {
        let mut blocks = blocks.iter().peekable();
        let mut open_ends = Vec::new();
        let mut interleaving = Interleaving::of(source);
        for (position, instruction) in (0..).zip(&code.body.instructions) {
            while let Some(block) = blocks.next_if(|block| block.code.start == position) {
                self.page.open_block(block, code.scope)?;
                open_ends.push(block.code.end);
            }
            interleaving.catch_up(instruction.offset, &mut self.page)?;
            let bytes = self.page.instruction(position, code)?;
            self.places.instructions.push((instruction.offset, bytes));
            while open_ends.pop_if(|end| *end == position + 1).is_some() {
                self.page.close()?;
            }
        }
        Ok(())
    }
}

/// A local that has no name goes by its slot, as in `V_0`.
fn local_names(body: &Body, source: &MethodSource) -> Vec<String> {
    let mut names = Vec::new();
    for (slot, local) in body.locals.iter().enumerate() {
        let in_source = source.local_names.get(slot).and_then(Option::as_ref);
        names.push(match local.name.as_ref().or(in_source) {
            Some(name) if !name.is_empty() => name.to_string(),
            _ => format!("V_{slot}"),
        });
    }
    names
}

fn argument_names(method: &MethodDecl) -> DistinctNames<'_> {
    let mut names = Vec::new();
    if method.signature.has_this && !method.signature.explicit_this {
        names.push(None);
    }
    names.extend(method.parameters.iter().map(|it| it.name.as_deref()));
    DistinctNames::new(names)
}

fn names_position(clause: &Clause, position: Position) -> bool {
    let Clause {
        protected, handler, ..
    } = clause;
    matches!(clause.kind, ClauseKind::Filter(start) if start == position)
        || [protected.start, protected.end, handler.start, handler.end].contains(&position)
}

impl Page<'_> {
    fn locals(&mut self, body: &Body, names: &[String], scope: Scope) -> io::Result<()> {
        if body.locals.is_empty() {
            let mut operations = body.instructions.iter().map(|it| &it.operation);
            if body.zeroes_locals && operations.any(|it| matches!(it, Operation::LocalAlloc)) {
                self.line(".zeroinit")?;
            }
            return Ok(());
        }
        let head = if body.zeroes_locals {
            ".locals init ("
        } else {
            ".locals ("
        };
        self.start(head)?;
        for (slot, local) in body.locals.iter().enumerate() {
            if slot > 0 {
                writeln!(self, ",")?;
                self.start(" ".repeat(head.len()))?;
            }
            write!(self, "[{slot}] {} ", scope.ty(&local.ty))?;
            if local.is_pinned {
                write!(self, "pinned ")?;
            }
            write!(self, "{}", name(&names[slot]))?;
        }
        writeln!(self, ")")
    }

    fn open_block(&mut self, block: &Block, scope: Scope) -> io::Result<()> {
        match block.kind {
            BlockKind::Try { .. } => self.line(".try")?,
            BlockKind::Filter => self.line("filter")?,
            BlockKind::Handler(ClauseKind::Filter(_)) => {}
            BlockKind::Handler(ClauseKind::Finally) => self.line("finally")?,
            BlockKind::Handler(ClauseKind::Fault) => self.line("fault")?,
            BlockKind::Handler(ClauseKind::Catch(ty)) => {
                self.line(format_args!("catch {}", scope.specification(ty)))?;
            }
        }
        self.open()
    }

    fn clause_by_labels(&mut self, clause: &Clause, code: &Code) -> io::Result<()> {
        self.start(format_args!(".try {} ", code.range(&clause.protected)))?;
        match &clause.kind {
            ClauseKind::Catch(ty) => write!(self, "catch {}", code.scope.specification(ty))?,
            ClauseKind::Filter(start) => write!(self, "filter {}", code.label(*start))?,
            ClauseKind::Finally => write!(self, "finally")?,
            ClauseKind::Fault => write!(self, "fault")?,
        }
        writeln!(self, " handler {}", code.range(&clause.handler))
    }
}
