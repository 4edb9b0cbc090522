//! What is known at one point of a method, and the one rule by which a statement ends a fact.
//!
//! A pass says only what each of its facts depends on. Whether a statement changes any of that
//! follows from the statement's effects.

use smallvec::SmallVec;

use crate::lower::ir::{Access, Action, Graph, Statement, Var};

/// How many facts are remembered at once. The bound keeps the passes linear.
const MAX_FACTS: usize = 64;

pub trait Fact: Clone + PartialEq {
    fn dependencies(&self, graph: &Graph) -> Dependencies;
}

/// What must stay as it is for a fact to hold.
#[derive(Clone)]
pub struct Dependencies {
    /// The variable that the fact is about.
    pub subject: Option<Var>,
    /// The variables that a statement comes to read when the fact is used to rewrite it.
    pub sources: SmallVec<[Var; 4]>,
    pub memory: Access,
    /// The fact ends when the collector moves objects.
    pub on_object_addresses: bool,
}

impl Dependencies {
    pub fn none() -> Self {
        Self {
            subject: None,
            sources: SmallVec::new(),
            memory: Access::Nothing,
            on_object_addresses: false,
        }
    }

    pub fn on_subject(subject: Var) -> Self {
        Self {
            subject: Some(subject),
            ..Self::none()
        }
    }

    /// What must stay as it is for a load or a calculation to give the same result again, and for
    /// `result` still to hold that.
    pub fn of_computation(computation: &Action, result: Option<Var>, graph: &Graph) -> Self {
        let mut sources = SmallVec::new();
        computation.each_use(|var, _| sources.push(var));
        sources.extend(result);
        Self {
            subject: None,
            memory: computation.reads(),
            on_object_addresses: sources.iter().any(|&var| graph.var(var).is_tracked),
            sources,
        }
    }

    pub fn vars(&self) -> impl Iterator<Item = Var> {
        self.subject.into_iter().chain(self.sources.iter().copied())
    }

    fn include(&self, var: Var) -> bool {
        self.subject == Some(var) || self.sources.contains(&var)
    }

    /// A source must be a root at the collection: to read any other afterwards would keep its
    /// object alive for longer than the IL does.
    fn outlast_collection(&self, kept: &[Var], graph: &Graph) -> bool {
        let is_safe = |source: &Var| !graph.var(*source).needs_keeping() || kept.contains(source);
        !self.on_object_addresses && self.sources.iter().all(is_safe)
    }
}

/// Decides which facts outlast a statement of one method.
pub struct Invalidation<'g> {
    pub graph: &'g Graph,
    /// By variable.
    is_addressed: Vec<bool>,
}

impl<'g> Invalidation<'g> {
    pub fn of(graph: &'g Graph) -> Self {
        Self {
            graph,
            is_addressed: graph.addressed(),
        }
    }

    /// Whether every change to a fact's variables shows in the code. A variable that a pointer may
    /// lead to can change without being named.
    pub fn can_follow(&self, dependencies: &Dependencies) -> bool {
        dependencies
            .vars()
            .all(|var| !self.is_addressed[var.index()])
    }

    /// A test of whether a fact holds after the statement, if it did before.
    pub fn spared_by(&self, statement: &Statement) -> impl Fn(&Dependencies) -> bool {
        let written = statement.written();
        let memory = statement.writes(&self.is_addressed);
        let collects = statement.effects().collects();
        move |dependencies| {
            written.is_none_or(|var| !dependencies.include(var))
                && !dependencies.memory.may_overlap(memory)
                && (!collects || dependencies.outlast_collection(&statement.keep, self.graph))
        }
    }

    /// Whether a fact holds in a handler, if it did at the throw. Any code can run between the two:
    /// constructors, filters, and other frames' `finally` blocks.
    pub fn spared_by_throw(&self, dependencies: &Dependencies) -> bool {
        dependencies.memory == Access::Nothing && dependencies.outlast_collection(&[], self.graph)
    }
}

/// The facts that hold at one point, oldest first.
#[derive(Clone)]
pub struct Facts<F>(Vec<(F, Dependencies)>);

impl<F: Fact> Facts<F> {
    pub fn none() -> Self {
        Self(Vec::new())
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &F> {
        self.0.iter().rev().map(|(fact, _)| fact)
    }

    pub fn contains(&self, wanted: &F) -> bool {
        self.newest_first().any(|fact| fact == wanted)
    }

    /// Adds a fact if its end can be told, and forgets the oldest if there is no room.
    pub fn learn(&mut self, fact: F, invalidation: &Invalidation) {
        let dependencies = fact.dependencies(invalidation.graph);
        if !invalidation.can_follow(&dependencies) || self.contains(&fact) {
            return;
        }
        if self.0.len() == MAX_FACTS {
            self.0.remove(0);
        }
        self.0.push((fact, dependencies));
    }

    pub fn retain(&mut self, mut is_wanted: impl FnMut(&F) -> bool) {
        self.0.retain(|(fact, _)| is_wanted(fact));
    }

    pub fn retain_spared(&mut self, is_spared: impl Fn(&Dependencies) -> bool) {
        self.0.retain(|(_, dependencies)| is_spared(dependencies));
    }

    /// Leaves the facts that hold on another path too.
    pub fn intersect(&mut self, other: &Self) {
        self.retain(|fact| other.contains(fact));
    }
}
