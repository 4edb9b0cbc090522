//! Adds the instructions by which `check` follows pointers. `run` never sees them.
//!
//! Each variable that may hold a pointer gets a companion that holds its tag. A pointer in memory,
//! which includes structs and arguments on their way to a callee, has its tag in the shadow of that
//! memory.

mod accesses;
mod arithmetic;
mod carriers;
mod forgeries;
mod frames;

pub use super::bytecode::Combination;
pub use accesses::flags;

use super::bytecode::Op;
use super::ir::{Graph, Inst, Kind, Operand, Place, Use, Var, VarInfo};
use super::{Mode, Site};
use crate::memory::Address;
use crate::runtime::{CodeSite, Runtime};
use crate::types::{Scalar, Storage};
use carriers::{is_pointer_sized, may_hold_pointers, tagged_variables};

/// Each adds instructions after every call and store.
const MOST_EXPOSED_PINS: usize = 8;

struct Instrumenter<'a> {
    graph: &'a mut Graph,
    runtime: &'a mut Runtime,
    tags: Vec<Option<Var>>,
    /// For each variable whose address is taken, the one that holds its tag in this call.
    stack_tags: Vec<Option<Var>>,
    /// For the same variables, their numbers among the runtime's stack origins.
    origins: Vec<Option<u32>>,
    takings: frames::Takings,
    /// The pinned locals whose address is taken.
    exposed_pins: Vec<Var>,
    has_something_to_end: bool,
    returns_pointer: bool,
    out: Vec<Inst>,
    site: Site,
    is_in_filter: bool,
}

pub fn instrument(graph: &mut Graph, runtime: &mut Runtime, mode: Mode) {
    // A held variable's companion is held too, so that it adds nothing to the work of following
    // variables.
    let companions = |graph: &mut Graph, wanted: Vec<bool>| -> Vec<Option<Var>> {
        let mut add = |var| {
            graph.add_var(VarInfo {
                is_held: graph.var(var).is_held,
                ..VarInfo::scalar(Scalar::I8)
            })
        };
        (0..)
            .zip(wanted)
            .map(|(var, is_wanted)| is_wanted.then(|| add(Var(var))))
            .collect()
    };
    let tagged = tagged_variables(graph);
    let addressed = graph.addressed();
    let has_something_to_end = addressed.contains(&true)
        || graph.vars.iter().any(|info| info.is_pinned)
        || graph.insts().any(|inst| inst.op() == Some(Op::LocalAlloc));
    let is_exposed_pin = |var: &Var| addressed[var.0 as usize] && graph.var(*var).is_pinned;
    let exposed_pins = (0..graph.vars.len() as u32)
        .map(Var)
        .filter(is_exposed_pin)
        .take(MOST_EXPOSED_PINS)
        .collect();
    let tags = companions(graph, tagged);
    let stack_tags = companions(graph, addressed);
    let site = Site {
        scope: 0,
        offset: None,
    };
    let returns = runtime
        .types
        .signature(graph.scopes[0].method)
        .and_then(|signature| runtime.types.storage(signature.returns));
    let returns_pointer =
        returns.is_ok_and(|storage| may_hold_pointers(&mut runtime.types, storage));
    let takings = frames::takings(&runtime.types, graph.scopes[0].method);
    let checks_forgeries = forgeries::are_possible(runtime);
    let mut this = Instrumenter {
        graph,
        runtime,
        tags,
        takings,
        origins: vec![None; stack_tags.len()],
        stack_tags,
        exposed_pins,
        has_something_to_end,
        returns_pointer,
        out: Vec::new(),
        site,
        is_in_filter: false,
    };
    this.prologue();
    for block in this.graph.order.clone() {
        this.is_in_filter = this.graph.block(block).is_in_filter;
        for inst in std::mem::take(&mut this.graph.block_mut(block).insts) {
            this.site = inst.site;
            if mode.ends_lifetimes_early {
                this.note_uses(&inst);
            }
            if checks_forgeries {
                this.check_forgery(&inst);
            }
            this.instruction(inst);
        }
        this.graph.block_mut(block).insts = std::mem::take(&mut this.out);
    }
}

impl Instrumenter<'_> {
    fn add(&mut self, dst: Option<Var>, kind: Kind) {
        self.out.push(Inst::new(dst, kind, self.site));
    }

    fn perform(&mut self, op: Op, operands: &[Operand], immediate: u64) {
        self.add(None, Kind::Op(op, operands.into(), immediate));
    }

    fn number(&mut self, kind: Kind) -> Operand {
        let var = self.graph.add_var(VarInfo::scalar(Scalar::I8));
        self.add(Some(var), kind);
        var.into()
    }

    fn produce(&mut self, op: Op, operands: &[Operand], immediate: u64) -> Operand {
        self.number(Kind::Op(op, operands.into(), immediate))
    }

    fn frame_address(&mut self, var: Var, offset: u32) -> Operand {
        self.number(Kind::Address(Place::Frame(var, offset), 0))
    }

    fn companion(&self, var: Var) -> Option<Var> {
        self.tags.get(var.0 as usize).copied().flatten()
    }

    fn is_object(&self, operand: Operand) -> bool {
        operand
            .var()
            .is_some_and(|var| self.graph.var(var).storage == Storage::REFERENCE)
    }

    fn tag_of(&mut self, operand: Operand) -> Operand {
        let is_literal = operand
            .constant()
            .is_some_and(|bits| self.runtime.heap.frozen.own().contains(Address(bits)));
        if self.is_object(operand) || is_literal {
            return self.produce(Op::ObjectTag, &[operand], 0);
        }
        operand
            .var()
            .and_then(|var| self.companion(var))
            .map_or(Operand::ZERO, Operand::Var)
    }

    fn carries(&mut self, storage: Storage) -> bool {
        may_hold_pointers(&mut self.runtime.types, storage)
    }

    /// Zero if only the library is running here.
    fn site_number(&mut self) -> u32 {
        let sites = std::iter::successors(Some(self.site), |site| {
            self.graph.scopes[site.scope as usize].caller
        });
        let mut sites = sites.map(|site| CodeSite {
            method: self.graph.scopes[site.scope as usize].method,
            offset: site.offset,
        });
        let own = sites.find(|site| !self.runtime.types.is_library_method(site.method));
        self.runtime.site_number(own)
    }

    /// So that a report can tell where an object that was finalized too early was last used.
    fn note_uses(&mut self, inst: &Inst) {
        let mut objects = Vec::new();
        inst.each_use(|var, how| {
            objects.extend((how == Use::Value && self.is_object(var.into())).then_some(var))
        });
        let site = if objects.is_empty() || inst.op() == Some(Op::Step) {
            0
        } else {
            self.site_number()
        };
        objects
            .into_iter()
            .filter(|_| site != 0)
            .for_each(|object| self.perform(Op::Touch, &[object.into()], site.into()));
    }

    fn instruction(&mut self, inst: Inst) {
        let pins = self.pins_changed_by(&inst);
        match inst.kind.clone() {
            Kind::Load(storage, place) => self.load(inst, storage, place),
            Kind::Store(storage, place, value) => self.store(inst, storage, place, value),
            Kind::Move(Operand::Var(source)) if self.graph.var(source).is_struct() => {
                self.load(
                    inst,
                    self.graph.var(source).storage,
                    Place::Frame(source, 0),
                );
            }
            Kind::Op(op, operands, _) if op.is_call() => self.call(inst, op, &operands),
            Kind::Op(op, operands, _) if op.is_return() => {
                self.leave(inst, operands.first().copied())
            }
            Kind::Op(op @ (Op::CopyBytes | Op::FillBytes), operands, _) => {
                self.bulk_write(inst, op, &operands)
            }
            Kind::Op(Op::LocalAlloc, operands, _) => {
                let size = self.number(Kind::Move(operands[0]));
                self.define_after(inst, |this, block| {
                    this.produce(Op::BlockTag, &[block.into(), size], 0)
                });
            }
            Kind::Op(Op::New | Op::NewArray, ..) if let Some(object) = inst.dst => {
                self.out.push(inst);
                let site = self.site_number();
                self.perform(Op::Born, &[object.into()], site.into());
            }
            Kind::Op(Op::Native, ..) => self.define_after(inst, |this, result| {
                let address = this.frame_address(result, 0);
                this.produce(Op::LoadTag, &[address, Operand::ZERO], 0)
            }),
            Kind::Op(op, operands, _) => self.operation(inst, op, &operands),
            Kind::Move(_) | Kind::Address(..) | Kind::Retype(_) => self.conversion(inst),
        }
        for var in pins {
            let address = self.frame_address(var, 0);
            self.perform(Op::Pin, &[address], 0);
        }
    }

    fn needs_tag(&self, var: Var) -> bool {
        self.companion(var).is_some()
            || self.graph.var(var).is_in_memory && is_pointer_sized(self.graph.var(var).storage)
    }

    /// Adds the instruction, and gives its destination a tag if it has a use for one.
    fn define_after(&mut self, inst: Inst, tag: impl FnOnce(&mut Self, Var) -> Operand) {
        let dst = inst.dst.filter(|&dst| self.needs_tag(dst));
        self.out.push(inst);
        let Some(dst) = dst else { return };
        let tag = tag(self, dst);
        match self.companion(dst) {
            Some(companion) if tag == companion.into() => {}
            Some(companion) => self.add(Some(companion), Kind::Move(tag)),
            None => self.store_frame_tag(dst, 0, tag),
        }
    }

    fn store_frame_tag(&mut self, var: Var, offset: u32, tag: Operand) {
        let address = self.frame_address(var, offset);
        self.perform(Op::StoreTag, &[address, tag, Operand::ZERO], 0);
    }
}
