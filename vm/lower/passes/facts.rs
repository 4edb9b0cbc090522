//! What is known at one point of a method, and the one rule by which an instruction ends a piece of
//! that.
//!
//! A pass says only what each of its facts depends on. Whether that has changed follows from the
//! instruction's effects.

use smallvec::SmallVec;

use crate::lower::ir::{Access, Graph, Inst, Var};

/// The facts that are remembered at once. The bound keeps the passes linear.
const MAX_FACTS: usize = 64;

pub trait Fact: Clone + PartialEq {
    fn basis(&self, graph: &Graph) -> Basis;
}

/// What must stay as it is for a fact to hold.
#[derive(Clone)]
pub struct Basis {
    /// The variable that the fact is about.
    pub subject: Option<Var>,
    /// The variables that an instruction comes to read when the fact is used.
    pub sources: SmallVec<[Var; 4]>,
    pub memory: Access,
    /// It depends on where objects lie.
    pub needs_objects_still: bool,
}

impl Basis {
    pub fn about(subject: Option<Var>) -> Self {
        Self {
            subject,
            sources: SmallVec::new(),
            memory: Access::Nothing,
            needs_objects_still: false,
        }
    }

    pub fn vars(&self) -> impl Iterator<Item = Var> {
        self.subject.into_iter().chain(self.sources.iter().copied())
    }

    /// To use a source that is no root would keep its object alive for longer.
    fn outlasts_collection(&self, kept: &[Var], graph: &Graph) -> bool {
        let is_safe = |source: &Var| !graph.var(*source).needs_keeping() || kept.contains(source);
        !self.needs_objects_still && self.sources.iter().all(is_safe)
    }
}

/// Decides which facts last.
pub struct Changes<'g> {
    pub graph: &'g Graph,
    pub is_addressed: Vec<bool>,
}

impl<'g> Changes<'g> {
    pub fn of(graph: &'g Graph) -> Self {
        Self {
            graph,
            is_addressed: graph.addressed(),
        }
    }

    /// A variable that a pointer may lead to can change without being named.
    pub fn can_follow(&self, basis: &Basis) -> bool {
        basis.vars().all(|var| !self.is_addressed[var.index()])
    }

    /// A test of whether a fact holds after the instruction, if it did before.
    pub fn spared_by(&self, inst: &Inst) -> impl Fn(&Basis) -> bool {
        let written = inst.written();
        let memory = inst.writes(&self.is_addressed);
        let collects = inst.effects().collects();
        move |basis| {
            written.is_none_or(|var| basis.subject != Some(var) && !basis.sources.contains(&var))
                && !basis.memory.may_overlap(memory)
                && (!collects || basis.outlasts_collection(&inst.keep, self.graph))
        }
    }

    /// Any code can run between a throw and its handler: constructors, filters, other frames'
    /// `finally` blocks.
    pub fn spared_by_throw(&self, basis: &Basis) -> bool {
        basis.memory == Access::Nothing && basis.outlasts_collection(&[], self.graph)
    }
}

/// Oldest first.
#[derive(Clone)]
pub struct Facts<F>(Vec<(F, Basis)>);

impl<F: Fact> Facts<F> {
    pub fn none() -> Self {
        Self(Vec::new())
    }

    /// Newest first.
    pub fn iter(&self) -> impl Iterator<Item = &F> {
        self.0.iter().rev().map(|(fact, _)| fact)
    }

    pub fn contains(&self, wanted: &F) -> bool {
        self.iter().any(|fact| fact == wanted)
    }

    pub fn learn(&mut self, fact: F, changes: &Changes) {
        let basis = fact.basis(changes.graph);
        if !changes.can_follow(&basis) || self.contains(&fact) {
            return;
        }
        if self.0.len() == MAX_FACTS {
            self.0.remove(0);
        }
        self.0.push((fact, basis));
    }

    pub fn retain(&mut self, mut is_wanted: impl FnMut(&F, &Basis) -> bool) {
        self.0.retain(|(fact, basis)| is_wanted(fact, basis));
    }

    /// Leaves what holds on both paths.
    pub fn meet(&mut self, other: &Self) {
        self.retain(|fact, _| other.contains(fact));
    }
}
