//! Adds the statements by which `check` follows pointers. `run` never sees them.
//!
//! Each variable that may hold a pointer gets a companion that holds its tag. A pointer in memory,
//! which includes structs and arguments on their way to a callee, has its tag in the shadow of that
//! memory. Where a tag is an operand, `NO_TAG` stands for none.

mod accesses;
mod arithmetic;
mod calls;
mod carriers;
mod forgeries;
mod mask_carriers;
mod masks;
mod mistyping;
mod sharing;
mod variables;

use super::bytecode::{Op, Operator, immediates};
use super::code::InlineSite;
use super::ir::{Action, Graph, Operand, Place, Statement, Use, Var, VarInfo};
use super::mode::Mode;
use crate::memory::Address;
use crate::runtime::{Runtime, SiteId};
use crate::types::{Scalar, Storage};
use carriers::{is_pointer_sized, may_hold_pointers, tagged_variables};
use mask_carriers::MaskCarriers;
use variables::AddressedVariables;

const NO_TAG: Operand = Operand::ZERO;

struct Instrumenter<'a> {
    graph: &'a mut Graph,
    runtime: &'a mut Runtime,
    /// By variable, the companion that holds the tag of its value.
    companions: Vec<Option<Var>>,
    /// By variable, for those that the method had before.
    is_addressed: Vec<bool>,
    addressed: AddressedVariables,
    /// The frame has pins, variables or blocks that end with it.
    needs_end_frame: bool,
    returns_pointer: bool,
    /// The statements of the current block so far.
    output: Vec<Statement>,
    site: InlineSite,
    is_in_filter: bool,
    masks: MaskCarriers,
}

pub fn instrument(graph: &mut Graph, runtime: &mut Runtime, mode: Mode) {
    let mut instrumenter = Instrumenter::new(graph, runtime);
    let checks_forgeries = forgeries::are_possible(&instrumenter.runtime.types);
    instrumenter.prologue();
    if mode.tracks_bits {
        instrumenter.start_masks();
    }
    for id in instrumenter.graph.order.clone() {
        let block = instrumenter.graph.block_mut(id);
        instrumenter.is_in_filter = block.is_in_filter;
        instrumenter.masks.start_block();
        for statement in std::mem::take(&mut block.statements) {
            instrumenter.site = statement.site;
            if mode.seeks_races {
                instrumenter.watch(&statement);
            }
            if mode.ends_lifetimes_early {
                instrumenter.note_uses(&statement);
            }
            if checks_forgeries {
                instrumenter.check_forgery(&statement);
            }
            instrumenter.check_real_size(&statement);
            if mode.tracks_bits {
                instrumenter.statement_with_masks(statement);
            } else {
                instrumenter.statement(statement);
            }
        }
        instrumenter.graph.block_mut(id).statements = std::mem::take(&mut instrumenter.output);
    }
}

/// Adds a variable for a tag beside each one that is wanted.
fn add_companions(graph: &mut Graph, is_wanted: &[bool]) -> Vec<Option<Var>> {
    let mut companions = vec![None; is_wanted.len()];
    for (var, &is_wanted) in graph.all_vars().zip(is_wanted) {
        if is_wanted {
            // A held variable's companion is held too, so that liveness need not follow either.
            let is_held = graph.var(var).is_held;
            let companion = graph.add_var(VarInfo {
                is_held,
                ..VarInfo::scalar(Scalar::I8)
            });
            companions[var.index()] = Some(companion);
        }
    }
    companions
}

impl<'a> Instrumenter<'a> {
    fn new(graph: &'a mut Graph, runtime: &'a mut Runtime) -> Self {
        let is_tagged = tagged_variables(graph);
        let is_addressed = graph.addressed();
        let needs_end_frame = is_addressed.contains(&true)
            || graph.vars.iter().any(|info| info.is_pinned)
            || graph
                .statements()
                .any(|statement| statement.op() == Some(Op::LocalAlloc));
        let companions = add_companions(graph, &is_tagged);
        let types = &mut runtime.types;
        let returns_pointer = types
            .signature(graph.method())
            .and_then(|signature| types.storage(signature.returns))
            .is_ok_and(|storage| may_hold_pointers(types, storage));
        let addressed = AddressedVariables::new(graph, &is_addressed, types);
        Self {
            graph,
            runtime,
            companions,
            is_addressed,
            addressed,
            needs_end_frame,
            returns_pointer,
            output: Vec::new(),
            site: InlineSite::default(),
            is_in_filter: false,
            masks: MaskCarriers::default(),
        }
    }

    /// Adds one of the method's own statements, with all that `check` needs around it.
    fn statement(&mut self, statement: Statement) {
        let changed_pins = self.pins_changed_by(&statement);
        match statement.action.clone() {
            Action::Load(storage, place) => self.load(statement, storage, place),
            Action::Store(storage, place, value) => self.store(statement, storage, place, value),
            Action::Move(Operand::Var(source)) if self.graph.var(source).is_struct() => {
                let storage = self.graph.var(source).storage;
                self.load(statement, storage, Place::Frame(source, 0));
            }
            Action::Move(_) | Action::Address(..) | Action::Retype(_) => self.conversion(statement),
            Action::Op(op, operands, _) => self.operation(statement, op, &operands),
        }
        for var in changed_pins {
            let address = self.frame_address(var, 0);
            let site = self.user_site();
            let tag = self.tag_of(var.into());
            self.perform(immediates::Pin { site }, &[address, tag]);
        }
    }

    fn operation(&mut self, statement: Statement, op: Op, operands: &[Operand]) {
        match op {
            _ if op.is_call() => self.call(statement, op, operands),
            _ if op.is_return() => self.leave(statement, operands.first().copied()),
            Op::CopyBytes | Op::FillBytes => self.bulk_write(statement, op, operands),
            Op::Bound => self.bound(statement, operands),
            Op::CheckRef => {
                let tag = self.tag_of(operands[0]);
                self.perform(Op::CheckRef, &[operands[0], tag]);
            }
            Op::RequireAligned => {
                if let Some(immediates::RequireAligned { alignment }) =
                    statement.action.immediates()
                {
                    self.check_alignment(operands[0], alignment, false);
                }
                self.output.push(statement);
            }
            Op::LocalAlloc => {
                // The result may take the size's variable.
                let size = self.temporary(Action::Move(operands[0]));
                if let Some(block) = self.keep_for_tagging(statement) {
                    let tag = self.produce(Op::BlockTag, &[block.into(), size]);
                    self.set_tag(block, tag);
                }
            }
            Op::New | Op::NewArray if let Some(object) = statement.dst => {
                let is_own = self.allocates_own(&statement.action);
                self.output.push(statement);
                let site = self.user_site();
                self.perform(immediates::Born { site, is_own }, &[object.into()]);
            }
            Op::Native => {
                if let Some(result) = self.keep_for_tagging(statement) {
                    let tag = self.load_frame_tag(result);
                    let tag = self.temporary(tag);
                    self.set_tag(result, tag);
                }
            }
            _ => self.arithmetic(statement, op, operands),
        }
    }

    /// So that a report can tell where an object that was finalized too early was last used.
    fn note_uses(&mut self, statement: &Statement) {
        let mut objects = Vec::new();
        statement.each_use(|var, how| {
            if how == Use::Value && self.is_object(var.into()) {
                objects.push(var);
            }
        });
        if objects.is_empty() || statement.op() == Some(Op::Step) {
            return;
        }
        let site = self.user_site();
        if site.is_some() {
            for object in objects {
                self.perform(immediates::Touch { site }, &[object.into()]);
            }
        }
    }

    /// The innermost site in the user's code, among the current one and those where it is inlined.
    fn user_site(&mut self) -> Option<SiteId> {
        let scopes = &self.graph.scopes;
        let site = self
            .site
            .and_callers(scopes)
            .map(|site| site.in_code(scopes))
            .find(|site| self.runtime.types.is_user_method(site.method))?;
        Some(self.runtime.sites.add(site))
    }

    fn add(&mut self, dst: Option<Var>, action: Action) {
        self.output.push(Statement::new(dst, action, self.site));
    }

    /// Adds a statement whose result is a new variable that holds a number.
    fn temporary(&mut self, action: Action) -> Operand {
        let var = self.graph.add_var(VarInfo::scalar(Scalar::I8));
        self.add(Some(var), action);
        var.into()
    }

    fn perform(&mut self, operator: impl Into<Operator>, operands: &[Operand]) {
        self.add(None, Action::op(operator, operands));
    }

    fn produce(&mut self, operator: impl Into<Operator>, operands: &[Operand]) -> Operand {
        self.temporary(Action::op(operator, operands))
    }

    fn frame_address(&mut self, var: Var, offset: u32) -> Operand {
        self.temporary(Action::Address(Place::Frame(var, offset), 0))
    }

    fn is_object(&self, operand: Operand) -> bool {
        self.storage_of(operand) == Some(Storage::REFERENCE)
    }

    /// `None` for a constant.
    fn storage_of(&self, operand: Operand) -> Option<Storage> {
        operand.var().map(|var| self.graph.var(var).storage)
    }

    fn size_of(&mut self, storage: Storage) -> u32 {
        self.runtime.types.size_of(storage).unwrap_or(0)
    }

    fn may_hold_pointers(&mut self, storage: Storage) -> bool {
        may_hold_pointers(&mut self.runtime.types, storage)
    }

    /// The variables that instrumenting adds have none.
    fn companion(&self, var: Var) -> Option<Var> {
        self.companions.get(var.index()).copied().flatten()
    }

    fn tag_of(&mut self, operand: Operand) -> Operand {
        self.tag_covering(operand, false)
    }

    /// If the operand is a reference, the tag is for the whole object or for just its elements.
    fn tag_covering(&mut self, operand: Operand, is_whole: bool) -> Operand {
        let is_object = match operand {
            Operand::Var(_) => self.is_object(operand),
            Operand::Const(bits) => self.runtime.heap.frozen.own().contains(Address(bits)),
        };
        if is_object {
            return self.produce(immediates::ObjectTag { is_whole }, &[operand]);
        }
        match operand.var().and_then(|var| self.companion(var)) {
            Some(companion) => companion.into(),
            None => NO_TAG,
        }
    }

    fn needs_tag(&self, var: Var) -> bool {
        let info = self.graph.var(var);
        self.companion(var).is_some() || (info.is_in_memory && is_pointer_sized(info.storage))
    }

    /// Adds one of the method's own statements. Returns its destination if that needs a tag.
    fn keep_for_tagging(&mut self, statement: Statement) -> Option<Var> {
        let dst = statement.dst;
        self.output.push(statement);
        dst.filter(|&dst| self.needs_tag(dst))
    }

    /// Adds one of the method's own statements, whose result has the tag.
    fn keep_with_tag(&mut self, statement: Statement, tag: Operand) {
        if let Some(dst) = self.keep_for_tagging(statement) {
            self.set_tag(dst, tag);
        }
    }

    fn set_tag(&mut self, var: Var, tag: Operand) {
        match self.companion(var) {
            Some(companion) if tag == companion.into() => {}
            Some(companion) => self.add(Some(companion), Action::Move(tag)),
            None => self.store_frame_tag(var, tag),
        }
    }

    /// Puts the tag in the shadow of the variable's slot.
    fn store_frame_tag(&mut self, var: Var, tag: Operand) {
        let address = self.frame_address(var, 0);
        self.perform(immediates::StoreTag { offset: 0 }, &[address, tag, NO_TAG]);
    }

    /// What reads the tag in the shadow of the variable's slot, for the caller to add.
    fn load_frame_tag(&mut self, var: Var) -> Action {
        let address = self.frame_address(var, 0);
        Action::op(
            immediates::LoadTag {
                offset: 0,
                is_as_number: false,
            },
            &[address, NO_TAG],
        )
    }
}
