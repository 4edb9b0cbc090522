//! Backs a problem with what the evaluation stack held, and with where each value came from.

use std::sync::Arc;

use super::demands::Demand;
use super::stacks::Stacks;
use super::values::{Origin, StackValue, name_of};
use crate::metadata::Position;
use crate::types::{Evidence, Problem, Remark, Types};

/// Of a deeper stack, only this many values from its top are shown.
const MAX_SHOWN_VALUES: usize = 12;
/// Of the paths that meet at one instruction, only this many are shown.
const MAX_SHOWN_PATHS: usize = 4;

impl Stacks {
    /// For a problem of the instruction at `position`.
    pub fn explain(&self, types: &mut Types, position: Position, problem: Problem) -> Problem {
        let Some((stack, below)) = self.top_before(position, MAX_SHOWN_VALUES) else {
            return problem;
        };
        let demands = self.demands(types, position);
        let mut roles = Vec::new();
        if stack.len() + below >= demands.len() {
            roles = roles_of(types, &demands);
        }
        let mut evidence = Evidence::new(self.method);
        for value in stack.iter().rev() {
            let role = roles.pop().flatten();
            self.remark_on(types, value, role.as_deref(), &mut evidence);
        }
        evidence.remarks.sort_by_key(|remark| remark.offset);
        evidence.notes.push(stack_note(types, &stack, below));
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
        let paths = ends.filter_map(|end| Some((end, self.after(end)?)));
        for (end, stack) in paths.take(MAX_SHOWN_PATHS) {
            for value in stack.iter().rev().take(MAX_SHOWN_VALUES) {
                self.remark_on(types, value, None, &mut evidence);
            }
            let text = format!("this path brings {}", contents(types, &stack, 0));
            self.add_remark(end, text, &mut evidence);
            if end == from {
                evidence.notes.push(stack_note(types, &stack, 0));
            }
        }
        self.add_remark(target, "the paths meet here".into(), &mut evidence);
        evidence.remarks.sort_by_key(|remark| remark.offset);
        with_evidence(problem, evidence)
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
        let remark = Remark { offset, text };
        if !evidence.remarks.contains(&remark) {
            evidence.remarks.push(remark);
        }
    }
}

fn with_evidence(problem: Problem, evidence: Evidence) -> Problem {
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

/// `below` more values lie under those of `stack`.
fn stack_note(types: &Types, stack: &[StackValue], below: usize) -> String {
    let contents = contents(types, stack, below);
    match stack.len() {
        0 => "the evaluation stack is empty".into(),
        1 => format!("the evaluation stack holds {contents}"),
        _ => format!("the evaluation stack holds, from the bottom: {contents}"),
    }
}

fn contents(types: &Types, stack: &[StackValue], below: usize) -> String {
    if stack.is_empty() {
        return "nothing".into();
    }
    let hidden = stack.len().saturating_sub(MAX_SHOWN_VALUES);
    let mut parts = Vec::new();
    if hidden + below > 0 {
        parts.push(format!("{} more", hidden + below));
    }
    for value in &stack[hidden..] {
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
