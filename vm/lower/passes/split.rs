//! Turns variables that no pointer leads to any more into plain slots: a scalar into one, a small
//! struct into one for each field. The other passes can then see through them.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::lower::Site;
use crate::lower::bytecode::Op;
use crate::lower::ir::{Graph, Home, Inst, Kind, Operand, Place, Var, VarInfo};
use crate::types::{Scalar, Storage, Types};

const MAX_FIELDS: usize = 4;

/// The scalars that make up a value, each with its offset.
type Leaves = SmallVec<[(u32, Scalar); MAX_FIELDS]>;

/// They cover every byte: a program can read a struct's padding, and expects it to be zeroed and
/// copied with the rest.
fn leaves_of(types: &mut Types, storage: Storage) -> Option<Leaves> {
    let mut leaves = Leaves::new();
    add_leaves(types, storage, 0, &mut leaves, &mut 0)?;
    Some(leaves)
}

fn add_leaves(
    types: &mut Types,
    storage: Storage,
    start: u32,
    leaves: &mut Leaves,
    count: &mut usize,
) -> Option<()> {
    let ty = match storage {
        Storage::Scalar(scalar) => {
            leaves.push((start, scalar));
            *count += 1;
            return (*count <= MAX_FIELDS).then_some(());
        }
        Storage::Struct(ty) => ty,
    };
    let layout = types.layout(ty).ok()?;
    let fields = types.instance_fields(ty);
    if !layout.is_plain || !(1..=MAX_FIELDS).contains(&fields.len()) {
        return None;
    }
    let mut placed = Vec::new();
    for field in fields {
        placed.push((
            types.field_offset(field).ok()?,
            types.field_storage(field).ok()?,
        ));
    }
    placed.sort_unstable_by_key(|&(offset, _)| offset);
    let mut end = 0;
    for (offset, storage) in placed {
        add_padding(start, end..offset, leaves);
        add_leaves(types, storage, start + offset, leaves, count)?;
        end = offset + types.size_of(storage).ok()?;
    }
    add_padding(start, end..layout.size, leaves);
    Some(())
}

fn add_padding(start: u32, mut gap: Range<u32>, leaves: &mut Leaves) {
    for scalar in [Scalar::I8, Scalar::I4, Scalar::U2, Scalar::U1] {
        while gap.start + scalar.size() <= gap.end {
            leaves.push((start + gap.start, scalar));
            gap.start += scalar.size();
        }
    }
}

pub fn split_variables(graph: &mut Graph, types: &mut Types) {
    let chosen = choose(graph, types);
    if chosen.iter().all(Option::is_none) {
        return;
    }
    let mut splitter = Splitter {
        graph,
        types,
        parts: Vec::new(),
        out: Vec::new(),
    };
    let mut entry_code = Vec::new();
    for (var, leaves) in (0..).map(Var).zip(chosen) {
        let parts = leaves.map(|leaves| splitter.make_parts(var, &leaves, &mut entry_code));
        splitter.parts.push(parts);
    }
    for block in splitter.graph.order.clone() {
        splitter.out = std::mem::take(&mut entry_code);
        for inst in std::mem::take(&mut splitter.graph.block_mut(block).insts) {
            splitter.rewrite(inst);
        }
        splitter.graph.block_mut(block).insts = std::mem::take(&mut splitter.out);
    }
}

/// A variable is split if every access fits its fields, and it or a copy of it is ever taken apart.
fn choose(graph: &Graph, types: &mut Types) -> Vec<Option<Leaves>> {
    let addressed = graph.addressed();
    let candidate = |(info, addressed): (&VarInfo, bool)| {
        let is_candidate = !addressed && (info.is_struct() || info.is_in_memory);
        is_candidate
            .then(|| leaves_of(types, info.storage))
            .flatten()
    };
    let mut chosen: Vec<Option<Leaves>> = graph.vars.iter().zip(addressed).map(candidate).collect();
    let mut taken_apart: Vec<Var> = Vec::new();
    let mut copies: Vec<(Var, Var)> = Vec::new();
    for inst in graph.insts() {
        match inst.kind {
            Kind::Load(storage, Place::Frame(var, start))
            | Kind::Store(storage, Place::Frame(var, start), _) => {
                let own = &mut chosen[var.index()];
                let fits = |own: &Leaves, wanted: Leaves| {
                    wanted
                        .iter()
                        .all(|&(at, scalar)| own.contains(&(start + at, scalar)))
                };
                *own = own.take().filter(|own| {
                    leaves_of(types, storage).is_some_and(|wanted| fits(own, wanted))
                });
                let whole = if let Kind::Store(_, _, value) = inst.kind {
                    value.var()
                } else {
                    inst.dst
                };
                taken_apart.extend([var].into_iter().chain(whole));
            }
            Kind::Move(Operand::Var(source)) if graph.var(source).is_struct() => {
                copies.extend(
                    inst.dst
                        .into_iter()
                        .flat_map(|dst| [(dst, source), (source, dst)]),
                );
            }
            _ => {}
        }
    }
    copies.sort_unstable();
    let mut is_worth_it: Vec<bool> = graph.vars.iter().map(|info| !info.is_struct()).collect();
    while let Some(var) = taken_apart.pop() {
        if chosen[var.index()].is_some() && !std::mem::replace(&mut is_worth_it[var.index()], true)
        {
            let linked = copies[copies.partition_point(|&(from, _)| from < var)..].iter();
            taken_apart.extend(
                linked
                    .take_while(|&&(from, _)| from == var)
                    .map(|&(_, to)| to),
            );
        }
    }
    chosen
        .into_iter()
        .zip(is_worth_it)
        .map(|(leaves, is_worth_it)| leaves.filter(|_| is_worth_it))
        .collect()
}

type Parts = SmallVec<[(u32, Var); MAX_FIELDS]>;

struct Splitter<'a> {
    graph: &'a mut Graph,
    types: &'a mut Types,
    parts: Vec<Option<Parts>>,
    out: Vec<Inst>,
}

/// One side of a copy.
#[derive(Clone, Copy)]
enum Side {
    At(Place),
    Zero,
}

impl Splitter<'_> {
    fn make_parts(&mut self, var: Var, leaves: &Leaves, entry_code: &mut Vec<Inst>) -> Parts {
        let whole = self.graph.var(var).clone();
        if !whole.is_struct() {
            self.graph.var_mut(var).is_in_memory = false;
            return smallvec![(0, var)];
        }
        self.graph.var_mut(var).is_held = false;
        let part = |&(offset, scalar): &(u32, Scalar)| {
            let is_held = whole.is_held && scalar.is_tracked();
            let part = self.graph.add_var(VarInfo {
                is_held,
                is_named: whole.is_named,
                scope: whole.scope,
                ..VarInfo::scalar(scalar)
            });
            if let Home::Incoming(_) = whole.home {
                let load = Kind::Load(Storage::Scalar(scalar), Place::Frame(var, offset));
                entry_code.push(Inst::new(
                    Some(part),
                    load,
                    Site {
                        scope: 0,
                        offset: None,
                    },
                ));
            }
            (offset, part)
        };
        leaves.iter().map(part).collect()
    }

    fn parts_of(&self, var: Var) -> Option<&Parts> {
        self.parts.get(var.index())?.as_ref()
    }

    /// A variable that is not split is its own only part.
    fn tracked_parts(&self, var: Var) -> SmallVec<[Var; MAX_FIELDS]> {
        match self.parts_of(var) {
            Some(parts) => parts
                .iter()
                .map(|&(_, part)| part)
                .filter(|&part| self.graph.var(part).is_tracked)
                .collect(),
            None => smallvec![var],
        }
    }

    fn is_split_struct(&self, var: Var) -> bool {
        self.graph.var(var).is_struct() && self.parts_of(var).is_some()
    }

    /// The slot that now stands for a scalar place.
    fn part_at(&self, place: Place) -> Option<Var> {
        let Place::Frame(var, offset) = place else {
            return None;
        };
        self.parts_of(var)?
            .iter()
            .find(|&&(at, _)| at == offset)
            .map(|&(_, part)| part)
    }

    fn rewrite(&mut self, mut inst: Inst) {
        inst.keep = inst
            .keep
            .iter()
            .flat_map(|&var| self.tracked_parts(var))
            .collect();
        inst.covered = inst
            .covered
            .iter()
            .flat_map(|&var| self.tracked_parts(var))
            .collect();
        let whole = |var: Var| Place::Frame(var, 0);
        let side = |value: Operand| value.var().map_or(Side::Zero, |var| Side::At(whole(var)));
        let copy = match (inst.dst, &inst.kind) {
            (Some(dst), &Kind::Move(value)) if self.graph.var(dst).is_struct() => {
                Some((self.graph.var(dst).storage, whole(dst), side(value)))
            }
            (Some(dst), &Kind::Load(storage @ Storage::Struct(_), from)) => {
                Some((storage, whole(dst), Side::At(from)))
            }
            (_, &Kind::Store(storage @ Storage::Struct(_), to, value)) => {
                Some((storage, to, side(value)))
            }
            _ => None,
        };
        let is_split =
            |place: Place| matches!(place, Place::Frame(var, _) if self.is_split_struct(var));
        match copy {
            Some((storage, to, from))
                if is_split(to) || matches!(from, Side::At(from) if is_split(from)) =>
            {
                self.copy_by_field(storage, to, from, &inst);
            }
            Some(_) => self.out.push(inst),
            None => self.rewrite_scalar(inst),
        }
    }

    fn rewrite_scalar(&mut self, mut inst: Inst) {
        match inst.kind {
            Kind::Load(_, place) if let Some(part) = self.part_at(place) => {
                inst.kind = Kind::Move(part.into())
            }
            Kind::Store(Storage::Scalar(scalar), place, value)
                if let Some(part) = self.part_at(place) =>
            {
                inst.dst = Some(part);
                inst.kind = Op::narrowing(scalar)
                    .map_or(Kind::Move(value), |op| Kind::Op(op, smallvec![value], 0));
            }
            _ => {}
        }
        // What takes or gives a whole struct gets a copy that is in one piece.
        let plain = Inst::new(None, Kind::Move(Operand::ZERO), inst.site);
        if let Kind::Op(_, operands, _) = &mut inst.kind {
            for operand in operands {
                if let Some(var) = operand.var().filter(|&var| self.is_split_struct(var)) {
                    let joined = self.graph.add_temporary_like(var);
                    self.copy_by_field(
                        self.graph.var(var).storage,
                        Place::Frame(joined, 0),
                        Side::At(Place::Frame(var, 0)),
                        &plain,
                    );
                    *operand = joined.into();
                }
            }
        }
        let Some(dst) = inst.dst.filter(|&dst| self.is_split_struct(dst)) else {
            return self.out.push(inst);
        };
        let joined = self.graph.add_temporary_like(dst);
        self.out.push(Inst {
            dst: Some(joined),
            ..inst
        });
        self.copy_by_field(
            self.graph.var(dst).storage,
            Place::Frame(dst, 0),
            Side::At(Place::Frame(joined, 0)),
            &plain,
        );
    }

    /// Reads every field before it writes any, since the two sides may be the same memory.
    fn copy_by_field(&mut self, storage: Storage, to: Place, from: Side, model: &Inst) {
        let leaves =
            leaves_of(self.types, storage).expect("a split variable's accesses have fields");
        let shifted = |place: Place, by: u32| match place {
            Place::Frame(var, offset) => Place::Frame(var, offset + by),
            Place::Pointer(base, offset) => Place::Pointer(base, offset + by),
            Place::Element(..) => unreachable!("a struct element is reached through its address"),
        };
        let emit = |splitter: &mut Self, dst: Option<Var>, kind: Kind| {
            let mut inst = Inst::new(dst, kind, model.site);
            if inst.effects().needs_roots() {
                inst.keep_as(model);
            }
            splitter.out.push(inst);
        };
        let mut values: SmallVec<[Operand; MAX_FIELDS]> = SmallVec::new();
        for &(offset, scalar) in &leaves {
            let Side::At(place) = from else {
                values.push(Operand::ZERO);
                continue;
            };
            let place = shifted(place, offset);
            let value = self.graph.add_var(VarInfo::scalar(scalar));
            let kind = self
                .part_at(place)
                .map_or(Kind::Load(Storage::Scalar(scalar), place), |part| {
                    Kind::Move(part.into())
                });
            emit(self, Some(value), kind);
            values.push(value.into());
        }
        // Otherwise a variable that is written in pieces would seem to be live from the method's
        // start.
        if let Place::Frame(var, 0) = to
            && self.graph.var(var).storage == storage
            && !self.is_split_struct(var)
        {
            emit(self, Some(var), Kind::Op(Op::Declare, SmallVec::new(), 0));
        }
        for (&(offset, scalar), value) in leaves.iter().zip(values) {
            match self.part_at(shifted(to, offset)) {
                Some(part) => emit(self, Some(part), Kind::Move(value)),
                None => emit(
                    self,
                    None,
                    Kind::Store(Storage::Scalar(scalar), shifted(to, offset), value),
                ),
            }
        }
    }
}
