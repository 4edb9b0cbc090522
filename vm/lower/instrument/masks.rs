//! Takes masks along with what each statement moves or works out, and requires none of what decides.
//!
//! A number's mask is found before its statement, which may overwrite an operand. Those in memory
//! change after it, once it has not thrown.

use super::Instrumenter;
use super::mask_carriers::{IN_FRAME, is_array_length, is_number};
use crate::heap::{ELEMENTS, STRING_CHARS};
use crate::lower::bytecode::{Calculation, Decision, Op, Route, Routes, Width, immediates};
use crate::lower::frame::arguments_of;
use crate::lower::ir::{Action, Operand, Place, Statement, Var};
use crate::types::{Scalar, Storage};

/// Where a result's mask comes from.
enum ResultMask {
    Zero,
    /// This gives it.
    From(Action),
    /// It is in the shadow of the result's slot already.
    InPlace,
}

impl Instrumenter<'_> {
    pub(super) fn statement_with_masks(&mut self, statement: Statement) {
        let action = statement.action.clone();
        let dst = statement.dst;
        self.require_written_place(&action);
        let mask = match (self.result_mask(&statement), dst) {
            (ResultMask::From(action), _) => {
                let companion = dst.and_then(|dst| self.masks.companion(dst));
                Some(self.assign_or_temporary(companion, action))
            }
            (ResultMask::InPlace, _) => return self.statement(statement),
            (ResultMask::Zero, _) => None,
        };
        self.statement(statement);
        self.follow_writes(&action);
        let Some(dst) = dst else { return };
        match action {
            _ if self.graph.var(dst).is_struct() => self.give_struct_masks(dst, &action),
            Action::Op(op, ..) if op.is_call() && is_number(self.graph.var(dst).storage) => {
                let taken = self
                    .assign_or_temporary(self.masks.companion(dst), Action::op(Op::TakeMask, &[]));
                self.give_mask(dst, Some(taken));
            }
            _ => self.give_mask(dst, mask),
        }
    }

    fn assign_or_temporary(&mut self, var: Option<Var>, action: Action) -> Operand {
        match var {
            Some(var) => {
                self.add(Some(var), action);
                var.into()
            }
            None => self.temporary(action),
        }
    }

    /// A companion has been given `mask` already.
    fn give_mask(&mut self, var: Var, mask: Option<Operand>) {
        if let Some(companion) = self.masks.companion(var) {
            if mask.is_none() {
                self.add(Some(companion), Action::Move(Operand::ZERO));
            }
            self.masks.note_written(var, mask.is_none());
        } else if self.masks.is_in_shadow(var) && is_number(self.graph.var(var).storage) {
            self.store_in_slot(var, mask.unwrap_or(self.no_mask()));
        }
    }

    fn store_in_slot(&mut self, var: Var, mask: Operand) {
        let (route, width) = (IN_FRAME, Width::SLOT);
        self.perform(immediates::StoreMask { route, width }, &[var.into(), mask]);
    }

    fn require_written(&mut self, operand: Operand, decision: Decision) {
        if let Some(mask) = self.mask_of(operand) {
            self.perform(immediates::RequireWritten { decision }, &[mask]);
            if let Operand::Var(var) = operand {
                self.masks.note_written(var, true);
            }
        }
    }

    fn require_written_place(&mut self, action: &Action) {
        if let Some(Place::Pointer(operand, _) | Place::Element(_, operand)) = action.place() {
            self.require_written(operand, Decision::Address);
        }
    }

    fn result_mask(&mut self, statement: &Statement) -> ResultMask {
        let gives_number = statement
            .dst
            .is_some_and(|dst| is_number(self.graph.var(dst).storage));
        match statement.action {
            Action::Move(value) | Action::Retype(value) if gives_number => {
                self.mask_of(value).map_or(ResultMask::Zero, |mask| {
                    ResultMask::From(Action::Move(mask))
                })
            }
            Action::Move(value) | Action::Retype(value) => {
                self.require_written(value, Decision::Address);
                ResultMask::Zero
            }
            Action::Load(Storage::Scalar(scalar), place)
                if self.follows(scalar, place, false)
                    && !is_array_length(self.graph, statement, &self.runtime.types) =>
            {
                ResultMask::From(self.load_mask(Width::of(scalar), place))
            }
            Action::Load(..) | Action::Store(..) | Action::Address(..) => ResultMask::Zero,
            Action::Op(op, ref operands, _) => match Calculation::of(op) {
                Some(calculation) if gives_number || op.is_branch() => {
                    self.derived_mask(calculation, operands)
                }
                _ => self.operation_mask(statement, op, operands),
            },
        }
    }

    /// A reference has no mask. But it may lie in a returned array, or be stored over unwritten bytes.
    fn follows(&self, scalar: Scalar, place: Place, is_store: bool) -> bool {
        !scalar.is_tracked()
            || match place {
                Place::Frame(..) => false,
                Place::Pointer(base, _) => {
                    base.var().is_some()
                        && !self.is_object(base)
                        && (is_store || self.is_in_user_method())
                }
                Place::Element(..) => self.is_in_user_method(),
            }
    }

    fn load_mask(&mut self, width: Width, place: Place) -> Action {
        if let Place::Element(array, index) = place {
            let offset = ELEMENTS as u32;
            return Action::op(
                immediates::LoadElementMask { offset, width },
                &[array, index],
            );
        }
        let (base, route) = self.route_to(place);
        Action::op(immediates::LoadMask { route, width }, &[base])
    }

    fn route_to(&mut self, place: Place) -> (Operand, Route) {
        let route = |is_in_frame, offset: u32| Route {
            is_in_frame,
            offset: offset as u16,
        };
        match place {
            Place::Frame(var, offset @ ..=Route::MAX_OFFSET) => (var.into(), route(true, offset)),
            Place::Pointer(base, offset @ ..=Route::MAX_OFFSET) => (base, route(false, offset)),
            far => (self.temporary(Action::Address(far, 0)), route(false, 0)),
        }
    }

    fn derived_mask(&mut self, calculation: Calculation, operands: &[Operand]) -> ResultMask {
        let left = operands[0];
        let right = operands.get(1).copied().unwrap_or(Operand::ZERO);
        let small = right
            .constant()
            .and_then(|bits| i32::try_from(bits as i64).ok());
        ResultMask::From(match (self.mask_of(left), self.mask_of(right), small) {
            (None, None, _) => return ResultMask::Zero,
            (Some(mask), _, Some(right)) => Action::op(
                immediates::DeriveMaskImm { right, calculation },
                &[left, mask],
            ),
            (left_mask, right_mask, _) => {
                let [left_mask, right_mask] =
                    [left_mask, right_mask].map(|mask| mask.unwrap_or(self.no_mask()));
                Action::op(
                    immediates::DeriveMask { calculation },
                    &[left, right, left_mask, right_mask],
                )
            }
        })
    }

    fn operation_mask(
        &mut self,
        statement: &Statement,
        op: Op,
        operands: &[Operand],
    ) -> ResultMask {
        match op {
            Op::Step | Op::Bound | Op::CheckRef => {}
            Op::Lanes => return self.lanes_mask(statement, operands),
            Op::Native => self.require_written_arguments(),
            Op::FillBytes => {
                self.require_written(operands[0], Decision::Address);
                self.require_written(operands[2], Decision::Length);
            }
            _ if op.is_return() || op == Op::TailCall => {
                self.return_masks(operands.first().filter(|_| op.is_return()).copied())
            }
            _ if op.is_call() => {
                let arguments = arguments_of(op, operands);
                for &pointer in &operands[..operands.len() - arguments.len()] {
                    self.require_written(pointer, Decision::Address);
                }
                for &argument in arguments {
                    if let (Operand::Var(var), Some(mask)) = (argument, self.mask_of(argument)) {
                        self.store_in_slot(var, mask);
                    }
                }
            }
            _ => {
                for (position, &operand) in operands.iter().enumerate() {
                    self.require_written(operand, decided_by(op, position));
                }
            }
        }
        if op != Op::LoadChar {
            return ResultMask::Zero;
        }
        let (offset, width) = (STRING_CHARS as u32, Width::of(Scalar::U2));
        ResultMask::From(Action::op(
            immediates::LoadElementMask { offset, width },
            operands,
        ))
    }

    /// A number among the operands counts as written.
    fn lanes_mask(&mut self, statement: &Statement, operands: &[Operand]) -> ResultMask {
        let (Some(dst), Some(immediates::Lanes { kernel })) =
            (statement.dst, statement.action.immediates())
        else {
            return ResultMask::Zero;
        };
        let derivation = Action::op(immediates::LanesMask { kernel }, operands);
        if !self.graph.var(dst).is_struct() {
            return ResultMask::From(derivation);
        }
        self.add(Some(dst), derivation);
        ResultMask::InPlace
    }

    /// A native reads its arguments from the frame.
    fn require_written_arguments(&mut self) {
        let arguments: Vec<Var> = self.graph.variables.iter().map(|&(var, _)| var).collect();
        for var in arguments {
            if let Storage::Scalar(scalar) = self.graph.var(var).storage
                && !scalar.is_tracked()
            {
                let (route, width) = (IN_FRAME, Width::of(scalar));
                let mask = self.produce(immediates::LoadMask { route, width }, &[var.into()]);
                let decision = Decision::Output;
                self.perform(immediates::RequireWritten { decision }, &[mask]);
            }
        }
    }

    fn return_masks(&mut self, value: Option<Operand>) {
        let extent = self.masks.extent;
        if let Some(Operand::Var(var)) = value
            && self.graph.var(var).is_struct()
        {
            let size = self.graph.var(var).size;
            return self.perform(immediates::ReturnMasks { extent, size }, &[var.into()]);
        }
        let mask = value.and_then(|value| self.mask_of(value));
        self.perform(
            immediates::ReturnMask { extent },
            &[mask.unwrap_or(self.no_mask())],
        );
    }

    /// For a statement that has been carried out.
    fn follow_writes(&mut self, action: &Action) {
        match *action {
            Action::Store(Storage::Scalar(scalar), place, value)
                if self.follows(scalar, place, true) =>
            {
                let width = Width::of(scalar);
                let mask = self.mask_of(value).unwrap_or(self.no_mask());
                if let Place::Element(array, index) = place {
                    return self.perform(
                        immediates::StoreElementMask { width },
                        &[array, index, mask],
                    );
                }
                let (base, route) = self.route_to(place);
                self.perform(immediates::StoreMask { route, width }, &[base, mask]);
            }
            Action::Store(storage @ Storage::Struct(_), place, value) => {
                let size = self.size_of(storage);
                self.copy_masks(place, value.var().map(|var| Place::Frame(var, 0)), size);
            }
            Action::Op(Op::CopyBytes, ref operands, _) => self.perform(Op::CopyByteMasks, operands),
            Action::Op(Op::FillBytes, ref operands, _) => {
                self.perform(Op::ClearByteMasks, &[operands[0], operands[2]])
            }
            _ => {}
        }
    }

    fn give_struct_masks(&mut self, var: Var, action: &Action) {
        let size = self.graph.var(var).size;
        let source = match *action {
            Action::Move(Operand::Var(source)) => Some(Place::Frame(source, 0)),
            Action::Load(_, place) => Some(place),
            Action::Op(op, ..) if op.is_call() => {
                return self.perform(immediates::TakeMasks { size }, &[var.into()]);
            }
            _ => None,
        };
        self.copy_masks(Place::Frame(var, 0), source, size);
    }

    /// With no source, the bytes have all been written.
    fn copy_masks(&mut self, destination: Place, source: Option<Place>, size: u32) {
        let (target, to) = self.route_to(destination);
        let Some(source) = source else {
            return self.perform(immediates::ClearMasks { size, route: to }, &[target]);
        };
        let (origin, from) = self.route_to(source);
        let routes = Routes { to, from };
        self.perform(immediates::CopyMasks { size, routes }, &[target, origin]);
    }
}

fn decided_by(op: Op, position: usize) -> Decision {
    match (op, position) {
        (Op::Switch | Op::EndFilter, _) => Decision::Branch,
        (Op::NewArray | Op::LocalAlloc | Op::MarkUnwritten, _)
        | (Op::CopyBytes | Op::SpanAddress, 2) => Decision::Length,
        _ => Decision::Address,
    }
}
