//! Backs a problem with what the evaluation stack held, and with where each value came from.

use std::sync::Arc;

use super::demands::Demand;
use super::stacks::{Stacks, Top};
use super::values::{Origin, StackType, StackValue, name_of};
use crate::metadata::Position;
use crate::types::{Evidence, Problem, Remark, TypeKind, Types};

/// Of a deeper stack, only this many values from its top are shown.
const MAX_SHOWN_VALUES: usize = 12;
/// Of the paths that meet at one instruction, only this many are shown.
const MAX_SHOWN_PATHS: usize = 4;

impl Stacks {
    /// For a problem of the instruction at `position`.
    pub fn explain(&self, types: &mut Types, position: Position, problem: Problem) -> Problem {
        let Some(stack) = self.top_before(position, MAX_SHOWN_VALUES) else {
            return problem;
        };
        let demands = self.demands(types, position);
        let mut roles = Vec::new();
        if stack.values.len() + stack.below >= demands.len() {
            roles = roles_of(types, &demands);
        }
        let mut evidence = Evidence::new(self.method);
        for value in stack.values.iter().rev() {
            let role = roles.pop().flatten();
            self.remark_on(types, value, role.as_deref(), &mut evidence);
        }
        evidence.notes.push(stack_note(types, &stack));
        evidence.notes.extend(self.instance_note(types));
        let slip = || self.likely_slip(types, position).map(Arc::from);
        let help = problem.help.clone().or_else(slip);
        with_evidence(problem.with_help(help), evidence)
    }

    /// For a problem that the instruction's operands have no part in. `target` is where it leads,
    /// if that has.
    pub fn explain_flow(
        &self,
        types: &Types,
        position: Position,
        target: Option<Position>,
        problem: Problem,
    ) -> Problem {
        let mut evidence = Evidence::new(self.method);
        let stack = match target {
            Some(_) => self.top_after(position, MAX_SHOWN_VALUES),
            None => self.top_before(position, MAX_SHOWN_VALUES),
        };
        if let Some(stack) = stack {
            for value in stack.values.iter().rev() {
                self.remark_on(types, value, None, &mut evidence);
            }
            evidence.notes.push(stack_note(types, &stack));
        } else {
            let note = "this rule holds whether or not a path gets here";
            evidence.notes.push(note.into());
        }
        if let Some(target) = target {
            self.add_remark(target, "it leads here".into(), &mut evidence);
        }
        with_evidence(problem, evidence)
    }

    /// For a problem of the stack that the instruction at `from` leaves, at the one that it leads
    /// to.
    pub fn explain_meeting(
        &self,
        types: &Types,
        from: Position,
        target: Position,
        problem: Problem,
    ) -> Problem {
        let mut evidence = Evidence::new(self.method);
        let others = (0..).zip(&self.body().instructions).filter(|(at, other)| {
            *at != from && other.operation.successors(*at).any(|next| next == target)
        });
        let ends = std::iter::once(from).chain(others.map(|(at, _)| at));
        let paths = ends.filter_map(|end| Some((end, self.top_after(end, MAX_SHOWN_VALUES)?)));
        for (end, stack) in paths.take(MAX_SHOWN_PATHS) {
            for value in stack.values.iter().rev() {
                self.remark_on(types, value, None, &mut evidence);
            }
            let text = format!("this path brings {}", contents(types, &stack));
            self.add_remark(end, text, &mut evidence);
            if end == from {
                evidence.notes.push(stack_note(types, &stack));
            }
        }
        self.add_remark(target, "the paths meet here".into(), &mut evidence);
        with_evidence(problem, evidence)
    }

    /// For a generic method, whose types are shown with its type arguments put in.
    fn instance_note(&self, types: &Types) -> Option<String> {
        let scope = self.scope();
        let mut meanings = Vec::new();
        for (sign, arguments) in [
            ("!", &scope.class_arguments),
            ("!!", &scope.method_arguments),
        ] {
            for (index, &ty) in arguments.iter().flat_map(|list| list.iter()).enumerate() {
                if !matches!(
                    types.kind(ty),
                    TypeKind::ClassParameter(_) | TypeKind::MethodParameter(_)
                ) {
                    let name = name_of(types, StackType::Of(ty));
                    meanings.push(format!("`{sign}{index}` is {name}"));
                }
            }
        }
        (!meanings.is_empty()).then(|| format!("here {}", meanings.join(", and ")))
    }

    fn remark_on(
        &self,
        types: &Types,
        value: &StackValue,
        role: Option<&str>,
        evidence: &mut Evidence,
    ) {
        for source in &value.sources {
            let name = name_of(types, source.ty);
            let (position, mut text) = match source.origin {
                Origin::Instruction(position) => (position, format!("pushes {name}")),
                Origin::Caught(start) => (start, format!("starts with the caught {name}")),
            };
            if let Some(role) = role {
                text += &format!(", taken as {role}");
            }
            self.add_remark(position, text, evidence);
        }
    }

    fn add_remark(&self, position: Position, text: String, evidence: &mut Evidence) {
        let Some(offset) = self.body().offset_of(position) else {
            return;
        };
        let says_it = |remark: &Remark| remark.offset == offset && remark.text.starts_with(&text);
        if !evidence.remarks.iter().any(says_it) {
            evidence.remarks.push(Remark { offset, text });
        }
    }
}

fn with_evidence(problem: Problem, mut evidence: Evidence) -> Problem {
    evidence.remarks.sort_by_key(|remark| remark.offset);
    Problem {
        evidence: Some(Arc::new(evidence)),
        ..problem
    }
}

/// What each operand is for, where an instruction has several that could be mistaken.
fn roles_of(types: &Types, demands: &[Demand]) -> Vec<Option<String>> {
    let mut argument_count = 0;
    let mut roles = Vec::new();
    for demand in demands {
        roles.push(match demand {
            Demand::Receiver(_) => Some("`this`".into()),
            Demand::Argument(ty) => {
                argument_count += 1;
                let mut role = format!("argument {argument_count}");
                if ty.is_some() {
                    role += &format!(" ({})", name_of(types, (*ty).into()));
                }
                Some(role)
            }
            _ if demands.len() == 1 => None,
            Demand::Value(_) => Some("the value".into()),
            Demand::Owner(_) => Some("the field's owner".into()),
            Demand::Address(_) => Some("an address".into()),
            Demand::Array => Some("the array".into()),
            Demand::Integer if demands[0] == Demand::Array => Some("the index".into()),
            Demand::Integer | Demand::Object | Demand::Number | Demand::Anything => None,
        });
    }
    roles
}

fn stack_note(types: &Types, stack: &Top) -> String {
    let contents = contents(types, stack);
    match stack.values.len() {
        0 => "the evaluation stack is empty".into(),
        1 => format!("the evaluation stack holds {contents}"),
        _ => format!("the evaluation stack holds, from the bottom: {contents}"),
    }
}

fn contents(types: &Types, stack: &Top) -> String {
    if stack.values.is_empty() {
        return "nothing".into();
    }
    let mut parts = Vec::new();
    if stack.below > 0 {
        parts.push(format!("{} more", stack.below));
    }
    for value in &stack.values {
        let mut names: Vec<String> = Vec::new();
        for source in &value.sources {
            let name = name_of(types, source.ty);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        parts.push(names.join(" or "));
    }
    parts.join(", ")
}
