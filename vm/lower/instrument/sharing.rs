//! Tells the race detector of each access that can race, or that can order others.
//!
//! Another thread may run at such a statement and collect, so it comes before all else that `check`
//! adds for the access, and takes the access's own operands.

use super::Instrumenter;
use crate::lower::bytecode::{Manner, Op, Party, SharedAccess, immediates};
use crate::lower::ir::{Action, Operand, Place, Statement};
use crate::metadata::Operation;
use crate::types::{KnownType, Storage};

/// What the IL says of the instruction that a statement comes from.
struct Origin {
    party: Party,
    ordering: Manner,
}

impl Instrumenter<'_> {
    pub(super) fn watch(&mut self, statement: &Statement) {
        match statement.action {
            Action::Load(storage, place) => self.watch_value(statement, storage, place, None),
            Action::Store(storage, place, value) => {
                self.watch_value(statement, storage, place, Some(value));
            }
            Action::Op(op @ (Op::CopyBytes | Op::FillBytes), ref operands, _) => {
                let party = self.party(Party::Buffer);
                let access = |manner| SharedAccess {
                    offset: 0,
                    size: 0,
                    manner,
                    party,
                };
                if op == Op::CopyBytes {
                    self.watch_bytes(operands[1], operands[2], access(Manner::WIDE));
                }
                let write = access(Manner::WIDE | Manner::WRITES);
                self.watch_bytes(operands[0], operands[2], write);
            }
            _ => {}
        }
    }

    fn watch_value(
        &mut self,
        statement: &Statement,
        storage: Storage,
        place: Place,
        stored: Option<Operand>,
    ) {
        if matches!(place, Place::Frame(var, _) if !self.is_addressed[var.index()]) {
            return;
        }
        let Some(Origin { party, ordering }) = self.origin(stored.is_some()) else {
            return;
        };
        let size = self.size_of(storage);
        let references = self.runtime.types.reference_offsets(storage);
        let mut manner = ordering;
        manner.set(Manner::WRITES, stored.is_some());
        manner.set(Manner::WIDE, size > 8 || statement.is_part_of_wide);
        manner.set(Manner::REFERENCE, references.is_ok_and(|it| !it.is_empty()));
        if party == Party::Nobody && !manner.synchronizes() {
            return;
        }
        let mut access = SharedAccess {
            offset: 0,
            size: size.min(8) as u8,
            manner,
            party,
        };
        let base = match place {
            // A frame's own thread is trusted to use it in order.
            Place::Frame(..) if !manner.contains(Manner::ATOMIC) => return,
            Place::Frame(var, offset) => self.frame_address(var, offset),
            Place::Pointer(base, offset) => {
                access.offset = offset as u16;
                base
            }
            Place::Element(array, index) => {
                let operands = [array, index, stored.unwrap_or(array)];
                return self.perform(immediates::WatchElement { access }, &operands);
            }
        };
        if size > 8 {
            return self.watch_bytes(base, Operand::Const(size.into()), access);
        }
        let base = self.in_variable(base);
        // Where the tag is not looked at, any operand will do.
        let tag = match party {
            Party::Buffer => self.tag_of(base),
            _ => base,
        };
        let operands = [base, stored.unwrap_or(base), tag];
        self.perform(immediates::Watch { access }, &operands);
    }

    fn watch_bytes(&mut self, start: Operand, size: Operand, access: SharedAccess) {
        let tag = self.tag_of(start);
        self.perform(immediates::WatchBytes { access }, &[start, size, tag]);
    }

    /// A constant takes an instruction each time that it is an operand.
    fn in_variable(&mut self, operand: Operand) -> Operand {
        match operand {
            Operand::Var(_) => operand,
            Operand::Const(_) => self.temporary(Action::Move(operand)),
        }
    }

    /// `None` for a load that the machine makes for itself, such as that of an array's length.
    fn origin(&self, is_store: bool) -> Option<Origin> {
        use Operation::*;
        let types = &self.runtime.types;
        let site = self.site.in_code(&self.graph.scopes);
        let method = types.method(site.method);
        let body = method.declaration.body()?;
        let position = body.position_of(site.offset?)?;
        let (before, from_here) = body.instructions.split_at(position as usize);
        let is_on_field = before
            .last()
            .is_some_and(|it| matches!(it.operation, LoadFieldAddress(_)));
        let in_library = match from_here[0].operation {
            // This is how C# writes `field = default`.
            InitObject(_) if is_on_field => Party::Nobody,
            LoadField(_) | StoreField(_) | LoadStaticField(_) | StoreStaticField(_) => {
                Party::Nobody
            }
            LoadIndirect(_) | StoreIndirect(_) | LoadObject(_) | StoreObject(_) | CopyObject(_)
            | InitObject(_) | LoadElement(_) | StoreElement(_) | UnboxAny(_) => Party::Buffer,
            // The methods of an array with several dimensions, and intrinsics.
            Call(_) | CallVirtual(_) => Party::Buffer,
            _ => return None,
        };
        if types.is_atomic_operation(site.method) {
            let mut ordering = Manner::ATOMIC;
            let is_interlocked = types.is(method.owner, KnownType::Interlocked);
            ordering.set(Manner::COMPLETES, is_store && is_interlocked);
            let party = Party::Nobody;
            return Some(Origin { party, ordering });
        }
        let mut ordering = Manner::empty();
        let mut prefixes = body.prefixes_of(position);
        ordering.set(Manner::ATOMIC, prefixes.any(|it| matches!(it, Volatile)));
        let party = self.party(in_library);
        let is_lock_free = party == Party::Nobody && types.is_of_lock_free_class(site.method);
        ordering.set(Manner::SIGNALS, is_lock_free);
        Some(Origin { party, ordering })
    }

    fn party(&self, in_library: Party) -> Party {
        let types = &self.runtime.types;
        let method = self.site.in_code(&self.graph.scopes).method;
        if types.is_user_method(method) {
            Party::Program
        } else if types.is_of_unsafe_collection(method) {
            Party::Collection
        } else {
            in_library
        }
    }

    /// Whether the program itself makes an array, or an object of one of its own classes.
    pub(super) fn allocates_own(&self, allocation: &Action) -> bool {
        let types = &self.runtime.types;
        let is_of_library = allocation
            .immediates::<immediates::New>()
            .and_then(|new| self.runtime.type_of_table(new.class.address()))
            .is_some_and(|class| !types.is_user_type(class));
        types.is_user_method(self.site.in_code(&self.graph.scopes).method) && !is_of_library
    }
}
