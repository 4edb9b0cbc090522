//! Gives each piece of a chosen variable a variable of its own, and makes the code use those.

use smallvec::{SmallVec, smallvec};

use super::pieces::{MAX_FIELDS, Piece, Pieces, pieces_of};
use crate::lower::InlineSite;
use crate::lower::bytecode::Op;
use crate::lower::ir::{Action, Graph, Home, Operand, Place, Statement, Var, VarInfo};
use crate::types::{Storage, Types};

/// `chosen` has the pieces of each variable that is to be split.
pub fn split(graph: &mut Graph, types: &mut Types, chosen: Vec<Option<Pieces>>) {
    let mut splitter = Splitter {
        graph,
        types,
        parts: Vec::new(),
        output: Vec::new(),
    };
    // What this adds to the output comes to stand at the start of the entry block.
    for (var, pieces) in splitter.graph.all_vars().zip(chosen) {
        let parts = pieces.map(|pieces| splitter.make_parts(var, &pieces));
        splitter.parts.push(parts);
    }
    for block in splitter.graph.order.clone() {
        for statement in std::mem::take(&mut splitter.graph.block_mut(block).statements) {
            splitter.rewrite(statement);
        }
        splitter.graph.block_mut(block).statements = std::mem::take(&mut splitter.output);
    }
}

/// The variable that stands for one piece of a split variable.
#[derive(Clone, Copy)]
struct Part {
    offset: u32,
    var: Var,
}

type Parts = SmallVec<[Part; MAX_FIELDS]>;

/// A statement that copies or zeroes a whole struct.
#[derive(Clone, Copy)]
struct StructCopy {
    storage: Storage,
    to: Place,
    /// `None` if the struct is zeroed.
    from: Option<Place>,
}

struct Splitter<'a> {
    graph: &'a mut Graph,
    types: &'a mut Types,
    /// By variable, for those that existed before the pass.
    parts: Vec<Option<Parts>>,
    /// The new statements of the block that is being rewritten.
    output: Vec<Statement>,
}

impl Splitter<'_> {
    /// A scalar becomes its own only part. The parts of an argument are loaded from where the
    /// caller has put it.
    fn make_parts(&mut self, var: Var, pieces: &Pieces) -> Parts {
        let whole = self.graph.var(var).clone();
        if !whole.is_struct() {
            self.graph.var_mut(var).is_in_memory = false;
            return smallvec![Part { offset: 0, var }];
        }
        self.graph.var_mut(var).is_held = false;
        let mut parts = Parts::new();
        for &Piece { offset, scalar } in pieces {
            let part = self.graph.add_var(VarInfo {
                is_held: whole.is_held && scalar.is_tracked(),
                is_named: whole.is_named,
                scope: whole.scope,
                ..VarInfo::scalar(scalar)
            });
            if let Home::Incoming(_) = whole.home {
                let load = Action::Load(Storage::Scalar(scalar), Place::Frame(var, offset));
                let prologue = InlineSite::default();
                self.output.push(Statement::new(Some(part), load, prologue));
            }
            parts.push(Part { offset, var: part });
        }
        parts
    }

    fn parts_of(&self, var: Var) -> Option<&Parts> {
        self.parts.get(var.index())?.as_ref()
    }

    fn is_split_struct(&self, var: Var) -> bool {
        self.graph.var(var).is_struct() && self.parts_of(var).is_some()
    }

    fn is_in_split_struct(&self, place: Place) -> bool {
        matches!(place, Place::Frame(var, _) if self.is_split_struct(var))
    }

    /// The part that stands for the scalar at a place, if that lies in a split variable.
    fn part_at(&self, place: Place) -> Option<Var> {
        let Place::Frame(var, offset) = place else {
            return None;
        };
        let mut parts = self.parts_of(var)?.iter();
        Some(parts.find(|part| part.offset == offset)?.var)
    }

    /// A list of roots, with each split variable replaced by its tracked parts.
    fn split_roots(&self, roots: &[Var]) -> SmallVec<[Var; 4]> {
        let mut split = SmallVec::new();
        for &root in roots {
            match self.parts_of(root) {
                Some(parts) => {
                    let parts = parts.iter().map(|part| part.var);
                    split.extend(parts.filter(|&part| self.graph.var(part).is_tracked));
                }
                None => split.push(root),
            }
        }
        split
    }

    fn rewrite(&mut self, mut statement: Statement) {
        statement.keep = self.split_roots(&statement.keep);
        statement.covered = self.split_roots(&statement.covered).into_vec();
        let Some(copy) = self.as_struct_copy(&statement) else {
            self.rewrite_scalar_access(&mut statement);
            self.pass_structs_whole(statement);
            return;
        };
        let mut sides = std::iter::once(copy.to).chain(copy.from);
        if sides.any(|place| self.is_in_split_struct(place)) {
            self.copy_by_piece(copy, &statement);
        } else {
            self.output.push(statement);
        }
    }

    fn as_struct_copy(&self, statement: &Statement) -> Option<StructCopy> {
        let whole = |var: Var| Place::Frame(var, 0);
        let copy = match statement.action {
            Action::Move(value) => StructCopy {
                storage: self.graph.var(statement.dst?).storage,
                to: whole(statement.dst?),
                from: value.var().map(whole),
            },
            Action::Load(storage, from) => StructCopy {
                storage,
                to: whole(statement.dst?),
                from: Some(from),
            },
            Action::Store(storage, to, value) => StructCopy {
                storage,
                to,
                from: value.var().map(whole),
            },
            Action::Retype(_) | Action::Address(..) | Action::Op(..) => return None,
        };
        matches!(copy.storage, Storage::Struct(_)).then_some(copy)
    }

    /// Turns a load or a store of one piece into a read or a write of its part.
    fn rewrite_scalar_access(&self, statement: &mut Statement) {
        match statement.action {
            Action::Load(_, place) if let Some(part) = self.part_at(place) => {
                statement.action = Action::Move(part.into());
            }
            Action::Store(Storage::Scalar(scalar), place, value)
                if let Some(part) = self.part_at(place) =>
            {
                statement.dst = Some(part);
                statement.action = match Op::narrowing(scalar) {
                    Some(narrowing) => Action::op(narrowing, &[value]),
                    None => Action::Move(value),
                };
            }
            _ => {}
        }
    }

    /// Adds a statement to the output. Where it takes or gives a split struct, as a call can, it
    /// gets a temporary that is in one piece.
    fn pass_structs_whole(&mut self, mut statement: Statement) {
        let site = statement.site;
        if let Action::Op(_, operands, _) = &mut statement.action {
            for operand in operands {
                if let Operand::Var(var) = *operand
                    && self.is_split_struct(var)
                {
                    let joined = self.graph.add_temporary_like(var);
                    self.copy_variable(joined, var, site);
                    *operand = joined.into();
                }
            }
        }
        match statement.dst {
            Some(dst) if self.is_split_struct(dst) => {
                let joined = self.graph.add_temporary_like(dst);
                statement.dst = Some(joined);
                self.output.push(statement);
                self.copy_variable(dst, joined, site);
            }
            _ => self.output.push(statement),
        }
    }

    fn copy_variable(&mut self, to: Var, from: Var, site: InlineSite) {
        let copy = StructCopy {
            storage: self.graph.var(to).storage,
            to: Place::Frame(to, 0),
            from: Some(Place::Frame(from, 0)),
        };
        let original = Statement::new(Some(to), Action::Move(from.into()), site);
        self.copy_by_piece(copy, &original);
    }

    /// Reads every piece before it writes any, since the two sides may be the same memory.
    fn copy_by_piece(&mut self, copy: StructCopy, original: &Statement) {
        let pieces = pieces_of(self.types, copy.storage)
            .expect("every access to a split variable falls on pieces");
        let first = self.output.len();
        let mut values: SmallVec<[Operand; MAX_FIELDS]> = SmallVec::new();
        for &piece in &pieces {
            values.push(match copy.from {
                Some(from) => self.read_piece(from, piece, original).into(),
                None => Operand::ZERO,
            });
        }
        // A variable that is only written in pieces would seem to be live from the method's start.
        if let Place::Frame(var, 0) = copy.to
            && self.graph.var(var).storage == copy.storage
            && !self.is_split_struct(var)
        {
            let declare = Action::op(Op::Declare, &[]);
            self.emit(Some(var), declare, original);
        }
        for (&piece, value) in pieces.iter().zip(values) {
            self.write_piece(copy.to, piece, value, original);
        }
        let is_wide = self.types.known_size(copy.storage) > 8;
        for statement in &mut self.output[first..] {
            statement.is_part_of_wide = is_wide;
        }
    }

    /// Returns a new temporary that holds one piece of the struct at `whole`.
    fn read_piece(&mut self, whole: Place, piece: Piece, original: &Statement) -> Var {
        let place = place_of(piece, whole);
        let value = self.graph.add_var(VarInfo::scalar(piece.scalar));
        let read = match self.part_at(place) {
            Some(part) => Action::Move(part.into()),
            None => Action::Load(Storage::Scalar(piece.scalar), place),
        };
        self.emit(Some(value), read, original);
        value
    }

    fn write_piece(&mut self, whole: Place, piece: Piece, value: Operand, original: &Statement) {
        let place = place_of(piece, whole);
        match self.part_at(place) {
            Some(part) => self.emit(Some(part), Action::Move(value), original),
            None => {
                let store = Action::Store(Storage::Scalar(piece.scalar), place, value);
                self.emit(None, store, original);
            }
        }
    }

    /// Adds a statement that does some of the work of `original`, with its site and roots.
    fn emit(&mut self, dst: Option<Var>, action: Action, original: &Statement) {
        let mut statement = Statement::new(dst, action, original.site);
        if statement.effects().needs_roots() {
            statement.keep_as(original);
        }
        self.output.push(statement);
    }
}

/// Where a piece lies, in the struct at `whole`.
fn place_of(piece: Piece, whole: Place) -> Place {
    match whole {
        Place::Frame(var, start) => Place::Frame(var, start + piece.offset),
        Place::Pointer(base, start) => Place::Pointer(base, start + piece.offset),
        Place::Element(..) => unreachable!("a struct element is reached through its address"),
    }
}
