//! Where the mask of each variable is kept.
//!
//! A struct's, and that of a number which is reached as memory, is in the shadow of its slot. Any other
//! number has a companion, unless it cannot come from memory or a call. What the collector follows has none.

use rustc_hash::FxHashSet;

use super::{Instrumenter, add_companions};
use crate::lower::bytecode::{Calculation, Op, Route, Width, immediates};
use crate::lower::ir::{Action, Graph, Home, Operand, Place, Statement, Var, reached_variables};
use crate::metadata::Operation;
use crate::types::{Storage, Types};

/// More than a frame has beside its variables.
const FRAME_SLACK: u32 = 128;

pub(super) const IN_FRAME: Route = Route {
    is_in_frame: true,
    offset: 0,
};

#[derive(Default)]
pub(super) struct MaskCarriers {
    companions: Vec<Option<Var>>,
    is_in_shadow: Vec<bool>,
    /// A variable that is always zero, since a constant takes an instruction each time.
    zero: Option<Var>,
    /// Those whose masks are known to be zero, at this point of the block.
    written: FxHashSet<Var>,
    /// No less than the size of the frame's variables that can have masks in its shadow.
    pub extent: u32,
}

impl MaskCarriers {
    pub fn start_block(&mut self) {
        self.written.clear();
    }

    pub fn note_written(&mut self, var: Var, is_written: bool) {
        if is_written {
            self.written.insert(var);
        } else {
            self.written.remove(&var);
        }
    }

    pub fn companion(&self, var: Var) -> Option<Var> {
        self.companions.get(var.index()).copied().flatten()
    }

    pub fn is_in_shadow(&self, var: Var) -> bool {
        self.is_in_shadow.get(var.index()) == Some(&true)
    }
}

pub(super) fn is_number(storage: Storage) -> bool {
    matches!(storage, Storage::Scalar(scalar) if !scalar.is_tracked())
}

impl Instrumenter<'_> {
    /// Adds the companions, and gives the arguments theirs.
    pub(super) fn start_masks(&mut self) {
        let graph = &mut *self.graph;
        let mut is_in_shadow: Vec<bool> = graph.vars.iter().map(|info| info.is_struct()).collect();
        let mut is_used = vec![false; graph.vars.len()];
        for statement in graph.statements() {
            if let Some(Place::Frame(var, _)) = statement.action.place() {
                is_in_shadow[var.index()] = true;
            }
            statement.each_use(|var, _| is_used[var.index()] = true);
        }
        let is_masked = masked_variables(graph, &is_in_shadow, &self.runtime.types);
        let sizes = graph.vars.iter().map(|info| info.slot_size());
        let own_size = sizes.fold(FRAME_SLACK, u32::saturating_add);
        self.masks = MaskCarriers {
            companions: add_companions(graph, &is_masked),
            is_in_shadow,
            zero: self.temporary(Action::Move(Operand::ZERO)).var(),
            written: FxHashSet::default(),
            // Tags, masks and addresses take slots between them.
            extent: own_size.saturating_mul(4),
        };
        for var in (0..is_used.len() as u32).map(Var) {
            if let Some(mask) = self.masks.companion(var)
                && is_used[var.index()]
                && let Home::Incoming(_) = self.graph.var(var).home
            {
                let load = immediates::LoadMask {
                    route: IN_FRAME,
                    width: Width::SLOT,
                };
                self.add(Some(mask), Action::op(load, &[var.into()]));
            }
        }
    }

    /// A filter runs in a frame of its own, which has no such variable.
    pub(super) fn no_mask(&self) -> Operand {
        let zero = self.masks.zero.filter(|_| !self.is_in_filter);
        zero.map_or(Operand::ZERO, Operand::from)
    }

    /// `None` if it is known to be zero.
    pub(super) fn mask_of(&mut self, operand: Operand) -> Option<Operand> {
        let var = operand.var()?;
        match self.graph.var(var).storage {
            Storage::Scalar(scalar) if self.masks.is_in_shadow(var) && !scalar.is_tracked() => {
                let (route, width) = (IN_FRAME, Width::of(scalar));
                Some(self.produce(immediates::LoadMask { route, width }, &[operand]))
            }
            _ if self.masks.written.contains(&var) => None,
            _ => self.masks.companion(var).map(Operand::from),
        }
    }
}

/// For each variable, whether it needs a companion.
fn masked_variables(graph: &Graph, is_in_shadow: &[bool], types: &Types) -> Vec<bool> {
    let is_source = |&var: &Var| matches!(graph.var(var).home, Home::Incoming(_));
    let mut sources: Vec<Var> = graph.all_vars().filter(is_source).collect();
    let mut flows = Vec::new();
    for statement in graph.statements() {
        let Some(to) = statement.dst else { continue };
        if brings_in_mask(graph, statement, types) {
            sources.push(to);
        } else if passes_masks_on(&statement.action) {
            statement.each_use(|from, _| {
                flows.push((from, to));
                if is_in_shadow[from.index()] {
                    sources.push(to);
                }
            });
        }
    }
    let can_be_masked = |var: Var| !is_in_shadow[var.index()] && is_number(graph.var(var).storage);
    reached_variables(graph, sources, flows, can_be_masked)
}

fn brings_in_mask(graph: &Graph, statement: &Statement, types: &Types) -> bool {
    match statement.action {
        Action::Load(..) => !is_array_length(graph, statement, types),
        Action::Op(op, ..) => op.is_call() || matches!(op, Op::LoadChar | Op::Lanes),
        _ => false,
    }
}

fn passes_masks_on(action: &Action) -> bool {
    match *action {
        Action::Move(_) | Action::Retype(_) => true,
        Action::Op(op, ..) => Calculation::of(op).is_some(),
        _ => false,
    }
}

pub(super) fn is_array_length(graph: &Graph, statement: &Statement, types: &Types) -> bool {
    let site = statement.site.in_code(&graph.scopes);
    let body = types.method(site.method).declaration.body();
    let instruction = body
        .zip(site.offset)
        .and_then(|(body, offset)| body.instructions.get(body.position_of(offset)? as usize));
    instruction.is_some_and(|it| matches!(it.operation, Operation::LoadLength))
}
