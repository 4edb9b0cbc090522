//! Adds the instructions by which `check` follows pointers. `run` never sees them.
//!
//! Each variable that may hold a pointer gets a companion that holds its tag. A pointer in memory, which includes
//! structs and arguments on their way to a callee, has its tag in the shadow of that memory.

use super::bytecode::Op;
use super::frame::arguments_of;
use super::ir::{Graph, Home, Inst, Kind, Operand, PROLOGUE, Place, Var, VarInfo, fields};
use super::{CallSite, Image, Mode, Site};
use crate::heap::ELEMENTS;
use crate::memory::Address;
use crate::types::{Scalar, Storage, Types};

pub mod flags {
    /// `LoadTag`: the value is read as a number, so a reference becomes a raw pointer.
    pub const AS_NUMBER: u32 = 1;
    /// `CheckReference`: the base is an object reference, and has no tag.
    pub const OF_OBJECT: u32 = 1;
    /// `CheckReference`: the reference has just been stored, and is not about to be loaded.
    pub const STORED: u32 = 2;
}

/// The references of a struct that are checked one by one when it is copied through a pointer.
const CHECKED_REFERENCES: usize = 8;

/// A variable whose address is taken.
#[derive(Clone, Debug)]
pub struct StackOrigin {
    /// As a message names it, such as "local `count`".
    pub name: String,
    /// The number of the site that takes the address.
    pub site: u32,
    pub storage: Storage,
}

struct Instrumenter<'a> {
    graph: &'a mut Graph,
    image: &'a mut Image,
    tags: Vec<Option<Var>>,
    /// For each variable whose address is taken, the one that holds its tag in this call.
    stack_tags: Vec<Option<Var>>,
    has_something_to_end: bool,
    returns_pointer: bool,
    out: Vec<Inst>,
    site: Site,
    is_in_filter: bool,
}

pub fn instrument(graph: &mut Graph, image: &mut Image, mode: Mode) {
    // A held variable's companion is held too, so that it adds nothing to the work of following variables.
    let companions = |graph: &mut Graph, wanted: Vec<bool>| -> Vec<Option<Var>> {
        let mut add = |var| graph.add_var(VarInfo { is_held: graph.var(var).is_held, ..VarInfo::scalar(Scalar::I8) });
        (0..).zip(wanted).map(|(var, is_wanted)| is_wanted.then(|| add(Var(var)))).collect()
    };
    let (tagged, addressed) = (tagged_variables(graph), graph.addressed());
    let has_something_to_end = addressed.contains(&true)
        || graph.vars.iter().any(|info| info.is_pinned)
        || graph.insts().any(|inst| inst.op() == Some(Op::LocalAlloc));
    let (tags, stack_tags) = (companions(graph, tagged), companions(graph, addressed));
    let site = Site { scope: 0, position: PROLOGUE };
    let returns =
        image.types.signature(graph.scopes[0].method).and_then(|signature| image.types.storage(signature.returns));
    let returns_pointer = returns.is_ok_and(|storage| may_hold_pointers(&mut image.types, storage));
    let mut this = Instrumenter {
        graph,
        image,
        tags,
        stack_tags,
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
            this.instruction(inst);
        }
        this.graph.block_mut(block).insts = std::mem::take(&mut this.out);
    }
}

fn is_pointer_sized(storage: Storage) -> bool {
    matches!(storage, Storage::I8 | Storage::BYREF)
}

/// What an operation does to the tags of its operands.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    First,
    Sum,
    Difference,
    Scaled,
    Mask {
        is_or: bool,
    },
    /// The result depends on a pointer, in a way that cannot be followed.
    Blur,
}

fn rule(op: Op) -> Option<Rule> {
    use Op::*;
    Some(match op {
        SpanAddress | MatrixAddress | RankOneAddress | CheckedSign => Rule::First,
        AddI64 | CheckedAddI64 | CheckedAddU64 => Rule::Sum,
        SubI64 | CheckedSubI64 | CheckedSubU64 => Rule::Difference,
        AddScaled => Rule::Scaled,
        And | Or => Rule::Mask { is_or: op == Or },
        MulI64 | DivI64 | DivU64 | ShlI64 | ShrI64 | ShrU64 | NegI64 | CheckedMulI64 | CheckedMulU64 => Rule::Blur,
        _ => return None,
    })
}

/// The slot variables that may hold a pointer. Arithmetic on plain numbers thus costs nothing more.
fn tagged_variables(graph: &Graph) -> Vec<bool> {
    let can_hold = |var: Var| is_pointer_sized(graph.var(var).storage) && !graph.var(var).is_in_memory;
    let mut pending: Vec<Var> =
        (0..graph.vars.len() as u32).map(Var).filter(|&var| matches!(graph.var(var).home, Home::Incoming(_))).collect();
    let mut flows: Vec<(Var, Var)> = Vec::new();
    for (inst, dst) in graph.insts().filter_map(|inst| Some((inst, inst.dst?))) {
        let is_source = match inst.kind {
            Kind::Load(storage, _) => is_pointer_sized(storage),
            Kind::Op(op, ..) => op.is_call() || matches!(op, Op::Native | Op::LocalAlloc),
            _ => false,
        };
        pending.extend((is_source || graph.var(dst).storage == Storage::BYREF).then_some(dst));
        if !matches!(inst.kind, Kind::Load(..)) && inst.op().is_none_or(|op| rule(op).is_some()) {
            inst.each_use(|var, _| {
                pending.extend((graph.var(var).storage == Storage::REFERENCE).then_some(dst));
                flows.push((var, dst));
            });
        }
    }
    flows.sort_unstable();
    let mut tagged = vec![false; graph.vars.len()];
    while let Some(var) = pending.pop() {
        if can_hold(var) && !std::mem::replace(&mut tagged[var.0 as usize], true) {
            let onward = flows[flows.partition_point(|&(from, _)| from < var)..].iter();
            pending.extend(onward.take_while(|&&(from, _)| from == var).map(|&(_, to)| to));
        }
    }
    tagged
}

/// Whether a value can have a pointer somewhere in it. One with very many fields is taken to.
fn may_hold_pointers(types: &mut Types, storage: Storage) -> bool {
    const MOST_FIELDS: usize = 64;
    let mut pending = vec![storage];
    for index in 0..MOST_FIELDS {
        match pending.get(index) {
            None => return false,
            Some(&Storage::Struct(ty)) => {
                let fields = types.instance_fields(ty).into_iter().take(MOST_FIELDS);
                pending.extend(fields.filter_map(|field| types.field_storage(field).ok()));
            }
            Some(&scalar) if is_pointer_sized(scalar) => return true,
            Some(_) => {}
        }
    }
    true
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
        operand.var().is_some_and(|var| self.graph.var(var).storage == Storage::REFERENCE)
    }

    fn tag_of(&mut self, operand: Operand) -> Operand {
        let is_literal = operand.constant().is_some_and(|bits| self.image.heap.frozen.own().contains(Address(bits)));
        if self.is_object(operand) || is_literal {
            return self.produce(Op::ObjectTag, &[operand], 0);
        }
        operand.var().and_then(|var| self.companion(var)).map_or(Operand::ZERO, Operand::Var)
    }

    fn carries(&mut self, storage: Storage) -> bool {
        may_hold_pointers(&mut self.image.types, storage)
    }

    /// Zero if only the library is running here.
    fn site_number(&mut self) -> u32 {
        let sites = std::iter::successors(Some(self.site), |site| self.graph.scopes[site.scope as usize].caller);
        let mut sites = sites
            .map(|site| CallSite { method: self.graph.scopes[site.scope as usize].method, position: site.position });
        let own = sites.find(|site| !self.image.types.is_library_method(site.method));
        self.image.site_number(own)
    }

    fn prologue(&mut self) {
        for var in (0..self.tags.len() as u32).map(Var) {
            if let (Some(tag), Home::Incoming(_)) = (self.companion(var), self.graph.var(var).home) {
                let address = self.frame_address(var, 0);
                self.add(Some(tag), Kind::Op(Op::LoadTag, [address, Operand::ZERO].as_slice().into(), 0));
            }
            if let Some(tag) = self.stack_tags[var.0 as usize] {
                self.add(Some(tag), Kind::Move(Operand::ZERO));
            }
        }
    }

    /// So that a report can tell where an object that was finalized too early was last used.
    fn note_uses(&mut self, inst: &Inst) {
        let mut objects = Vec::new();
        inst.each_use(|var, how| {
            objects.extend((how == super::ir::Use::Value && self.is_object(var.into())).then_some(var))
        });
        let site = if objects.is_empty() || inst.op() == Some(Op::Step) { 0 } else { self.site_number() };
        objects
            .into_iter()
            .filter(|_| site != 0)
            .for_each(|object| self.perform(Op::Touch, &[object.into()], site.into()));
    }

    fn instruction(&mut self, inst: Inst) {
        let written = inst.written();
        match inst.kind.clone() {
            Kind::Load(storage, place) => self.load(inst, storage, place),
            Kind::Store(storage, place, value) => self.store(inst, storage, place, value),
            Kind::Move(Operand::Var(source)) if self.graph.var(source).is_struct() => {
                self.load(inst, self.graph.var(source).storage, Place::Frame(source, 0));
            }
            Kind::Op(op, operands, _) if op.is_call() => self.call(inst, op, &operands),
            Kind::Op(op, operands, _) if op.is_return() => self.leave(inst, operands.first().copied()),
            Kind::Op(op @ (Op::CopyBytes | Op::FillBytes), operands, _) => {
                for (index, is_write) in [(1, 0), (0, 1)].into_iter().skip(usize::from(op == Op::FillBytes)) {
                    let tag = self.tag_of(operands[index]);
                    self.perform(Op::CheckBytes, &[operands[index], tag, operands[2]], fields(0, is_write));
                }
                self.out.push(inst);
                if op == Op::CopyBytes {
                    self.perform(Op::CopyTags, &operands, 0);
                }
            }
            Kind::Op(Op::LocalAlloc, operands, _) => {
                let size = self.number(Kind::Move(operands[0]));
                self.define_after(inst, |this, block| this.produce(Op::BlockTag, &[block.into(), size], 0));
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
            _ => {
                // First, since the instruction may overwrite an operand.
                let needs_tag = inst.dst.is_some_and(|dst| self.needs_tag(dst) || matches!(inst.kind, Kind::Retype(_)));
                let tag = if needs_tag { self.tag_of_result(&inst) } else { Operand::ZERO };
                self.define_after(inst, |_, _| tag);
            }
        }
        if let Some(var) = written.filter(|&var| self.graph.var(var).is_pinned && self.site.position != PROLOGUE) {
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

    fn tag_of_result(&mut self, inst: &Inst) -> Operand {
        match inst.kind {
            Kind::Move(value) | Kind::Address(Place::Pointer(value, _) | Place::Element(value, _), _) => {
                self.tag_of(value)
            }
            Kind::Address(Place::Frame(var, _), _) => self.stack_tag(var),
            Kind::Retype(value) => match (self.tag_of(value), inst.dst.map(|dst| self.graph.var(dst).storage)) {
                (Operand::ZERO, _) => Operand::ZERO,
                (tag, Some(Storage::I8)) => self.produce(Op::PointerTag, &[tag], 0),
                (tag, Some(storage @ (Storage::BYREF | Storage::REFERENCE))) => {
                    self.produce(Op::ByRefTag, &[tag], (storage == Storage::REFERENCE).into())
                }
                _ => Operand::ZERO,
            },
            Kind::Op(op, ref operands, _) => rule(op).map_or(Operand::ZERO, |rule| self.apply(rule, operands)),
            Kind::Load(..) | Kind::Store(..) => Operand::ZERO,
        }
    }

    fn apply(&mut self, rule: Rule, operands: &[Operand]) -> Operand {
        let other = operands.get(1).copied().filter(|_| rule != Rule::First).unwrap_or(Operand::ZERO);
        let (mut left, mut right) = (self.tag_of(operands[0]), self.tag_of(other));
        let changed = |this: &mut Self, op: Op, operands: &[Operand], immediate: bool| match operands[0] {
            Operand::ZERO => Operand::ZERO,
            _ => this.produce(op, operands, immediate.into()),
        };
        if let Rule::Mask { is_or } = rule {
            left = changed(self, Op::MaskTag, &[left, other], is_or);
            right = changed(self, Op::MaskTag, &[right, operands[0]], is_or);
        }
        if rule == Rule::Scaled {
            right = changed(self, Op::BlurTag, &[right], false);
        }
        let both = match (left, right) {
            (only, Operand::ZERO) => only,
            (Operand::ZERO, only) if rule != Rule::Difference => only,
            _ => self.produce(Op::CombineTags, &[left, right], (rule == Rule::Difference).into()),
        };
        if rule == Rule::Blur { changed(self, Op::BlurTag, &[both], false) } else { both }
    }

    /// A filter reaches the variable in another frame, whose tags it does not have.
    fn stack_tag(&mut self, var: Var) -> Operand {
        let Some(tag) = self.stack_tags[var.0 as usize].filter(|_| !self.is_in_filter) else { return Operand::ZERO };
        let declared = self.graph.variables.binary_search_by_key(&var, |&(own, _)| own).ok();
        let name = declared.map(|index| &self.graph.variables[index].1).map_or("a temporary".to_owned(), |variable| {
            let sort = if variable.is_argument { "argument" } else { "local" };
            variable.name.as_ref().map_or(format!("{sort} {}", variable.index), |name| format!("{sort} `{name}`"))
        });
        let (site, info) = (self.site_number(), self.graph.var(var));
        self.image.stack_origins.push(StackOrigin { name, site, storage: info.storage });
        let immediate = fields(self.image.stack_origins.len() as u32 - 1, info.size << 1 | u32::from(info.is_tracked));
        let address = self.frame_address(var, 0);
        self.add(Some(tag), Kind::Op(Op::StackTag, [address, tag.into()].as_slice().into(), immediate));
        tag.into()
    }

    /// The address of a place, as a base and an offset that no later write changes.
    fn locate(&mut self, storage: Storage, place: Place) -> (Operand, u32) {
        match place {
            Place::Frame(var, offset) => (self.frame_address(var, offset), 0),
            Place::Pointer(base, offset) => (base, offset),
            Place::Element(array, index) => {
                debug_assert_eq!(self.image.types.size_of(storage), Ok(8));
                (self.produce(Op::AddScaled, &[array, index], fields(0, 8)), ELEMENTS as u32)
            }
        }
    }

    /// Checks an access, unless an instruction's own checks make it safe. Returns the tag of the pointer.
    fn check_access(&mut self, storage: Storage, place: Place, is_write: bool) -> Operand {
        let Place::Pointer(base, offset) = place else { return Operand::ZERO };
        let is_plain_static = |bits| !self.image.is_constant(Address(bits) + offset.into());
        if self.is_object(base) || base.constant().is_some_and(|bits| !is_write || is_plain_static(bits)) {
            return Operand::ZERO;
        }
        let (tag, size) = (self.tag_of(base), self.image.types.size_of(storage).unwrap_or(0));
        self.perform(Op::CheckAccess, &[base, tag], fields(offset, size << 1 | u32::from(is_write)));
        tag
    }

    fn check_references(&mut self, storage: Storage, place: Place, tag: Operand, stored: u32) {
        let offsets = match storage {
            Storage::Struct(ty) => {
                self.image.types.layout(ty).map(|layout| layout.references.clone()).unwrap_or_default()
            }
            _ => Vec::from_iter((storage == Storage::REFERENCE).then_some(0)),
        };
        let of_object = match place {
            Place::Frame(..) | Place::Pointer(Operand::Const(_), _) => return,
            Place::Pointer(base, _) => self.is_object(base),
            Place::Element(..) => true,
        };
        for inner in offsets.into_iter().take(CHECKED_REFERENCES) {
            let (base, offset) = self.locate(storage, place);
            let flags = stored | if of_object { flags::OF_OBJECT } else { 0 };
            self.perform(Op::CheckReference, &[base, tag], fields(offset + inner, flags));
        }
    }

    fn whole_address(&mut self, storage: Storage, place: Place) -> Operand {
        let (base, offset) = self.locate(storage, place);
        self.number(Kind::Address(Place::Pointer(base, offset), 0))
    }

    fn copy_tags(&mut self, storage: Storage, to: Operand, from: Operand) {
        let size = self.image.types.size_of(storage).unwrap_or(0);
        self.perform(Op::CopyTags, &[to, from, Operand::Const(size.into())], 0);
    }

    fn load(&mut self, inst: Inst, storage: Storage, place: Place) {
        let base_tag = self.check_access(storage, place, false);
        self.check_references(storage, place, base_tag, 0);
        match (storage, inst.dst.filter(|_| self.carries(storage))) {
            (Storage::Struct(_), Some(dst)) => {
                let from = self.whole_address(storage, place);
                self.out.push(inst);
                let to = self.frame_address(dst, 0);
                self.copy_tags(storage, to, from);
            }
            (_, Some(_)) => {
                let (base, offset) = self.locate(storage, place);
                let flags = if storage == Storage::I8 { flags::AS_NUMBER } else { 0 };
                let tag = self.produce(Op::LoadTag, &[base, base_tag], fields(offset, flags));
                self.define_after(inst, |_, _| tag);
            }
            (_, None) => self.define_after(inst, |_, _| Operand::ZERO),
        }
    }

    fn store(&mut self, inst: Inst, storage: Storage, place: Place, value: Operand) {
        let base_tag = self.check_access(storage, place, true);
        self.out.push(inst);
        match (storage, value.var().filter(|_| self.carries(storage))) {
            (Storage::Struct(_), Some(source)) => {
                let (to, from) = (self.whole_address(storage, place), self.frame_address(source, 0));
                self.copy_tags(storage, to, from);
            }
            (_, Some(_)) => {
                let ((base, offset), tag) = (self.locate(storage, place), self.tag_of(value));
                self.perform(Op::StoreTag, &[base, tag, base_tag], fields(0, offset));
            }
            (_, None) => {}
        }
        if value.var().is_some() {
            self.check_references(storage, place, base_tag, flags::STORED);
        }
    }

    fn call(&mut self, inst: Inst, op: Op, operands: &[Operand]) {
        for argument in arguments_of(op, operands).iter().filter_map(|argument| argument.var()) {
            // An untagged value could only meet a stale tag by being the very same pointer.
            if let Some(tag) = self.companion(argument) {
                self.store_frame_tag(argument, 0, tag.into());
            }
        }
        if op == Op::TailCall {
            self.end_frame();
        }
        let whole = inst.dst.filter(|&dst| self.graph.var(dst).is_struct());
        self.define_after(inst, |this, _| this.produce(Op::TakeTag, &[], 0));
        if let Some(dst) = whole.filter(|&dst| self.carries(self.graph.var(dst).storage)) {
            let (from, to) = (self.produce(Op::TakeTag, &[], 0), self.frame_address(dst, 0));
            self.copy_tags(self.graph.var(dst).storage, to, from);
        }
    }

    /// A struct's tags stay where they are, and the caller is told where that is.
    fn leave(&mut self, inst: Inst, result: Option<Operand>) {
        if let Some(value) = result.filter(|_| self.returns_pointer) {
            let whole = value.var().filter(|&var| self.graph.var(var).is_struct());
            let passed = if let Some(var) = whole { self.frame_address(var, 0) } else { self.tag_of(value) };
            self.perform(Op::PassTag, &[passed], 0);
        }
        self.end_frame();
        self.out.push(inst);
    }

    fn end_frame(&mut self) {
        if self.has_something_to_end {
            let site = self.site_number();
            self.perform(Op::EndFrame, &[], site.into());
        }
    }
}
