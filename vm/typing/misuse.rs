//! Finds an operand that ECMA-335 forbids, and with which .NET refuses the method or cannot run it.
//!
//! .NET checks the kinds of a call's arguments, and little else. Unsafe code relies on that, so any
//! other operand is a misuse only if no value of its kind and origin could work there.

use super::demands::Demand;
use super::needs::{Need, wording_of};
use super::pedigree::Pedigree;
use super::site::{Misfit, Site};
use super::stacks::Stacks;
use super::values::{Kind, Source, StackType, name_of};
use crate::metadata::{Arithmetic, MethodRef, Operation, Position, Primitive};
use crate::types::{KnownType, Problem, TypeId, Types};

impl Stacks {
    pub fn misuse(&self, types: &mut Types, position: Position) -> Option<Problem> {
        if !self.is_complete() {
            return None;
        }
        let mut site = Site::at(types, self, position)?;
        if let Operation::Arithmetic(kind) = site.operation {
            return site.senseless_arithmetic(*kind);
        }
        let Misfit { demand, source } = site.misused_operand()?;
        let found = name_of(site.types, source.ty);
        let needed = wording_of(site.types, demand);
        let role = match demand {
            Demand::Receiver(_) => " as `this`",
            Demand::Owner(_) => " as the field's owner",
            _ => "",
        };
        Some(Problem::invalid(format!(
            "it finds {found} where it needs {needed}{role}"
        )))
    }
}

impl Site<'_> {
    /// The sum or the product of two addresses means nothing, nor does a division by one.
    fn senseless_arithmetic(&mut self, kind: Arithmetic) -> Option<Problem> {
        use Arithmetic::*;
        let is_address = |kind| matches!(kind, Some(Kind::Reference | Kind::ManagedPointer));
        let is_senseless = match kind {
            Divide | DivideUnsigned | Remainder | RemainderUnsigned => is_address(self.kind(1)),
            Multiply
            | MultiplyChecked
            | MultiplyCheckedUnsigned
            | Add
            | AddChecked
            | AddCheckedUnsigned => is_address(self.kind(0)) && is_address(self.kind(1)),
            _ => false,
        };
        let name = |operand: usize| name_of(self.types, self.operands[operand].sources[0].ty);
        is_senseless
            .then(|| Problem::invalid(format!("it cannot combine {} with {}", name(0), name(1))))
    }

    pub(super) fn misused_operand(&mut self) -> Option<Misfit> {
        for (demand, operand) in self.demands.clone().into_iter().zip(self.operands.clone()) {
            // Where paths meet, .NET gives the value one kind, and a zero stands for null.
            let sources = &operand.sources;
            let is_merged = sources.len() > 1;
            let culprit = if sources
                .iter()
                .all(|&source| self.is_refused(demand, source))
            {
                sources.first()
            } else {
                sources.iter().find(|&&source| {
                    self.is_useless(demand, source) && !(is_merged && self.is_zero(source))
                })
            };
            if let Some(&source) = culprit
                && !self.is_ignored(demand)
            {
                return Some(Misfit { demand, source });
            }
        }
        None
    }

    /// Whether .NET's compiler refuses it.
    fn is_refused(&mut self, demand: Demand, source: Source) -> bool {
        if let Demand::Argument(_) = demand
            && let Some(need) = Need::of(self.types, demand)
            && let Some(found) = source.ty.kind(self.types)
        {
            let is_number =
                matches!(need, Need::Value(_, Kind::Int32)) && self.is_fixed_address(source);
            return is_refused_as_argument(need, found) && !is_number;
        }
        false
    }

    fn is_useless(&mut self, demand: Demand, source: Source) -> bool {
        let (Some(need), Some(found)) = (Need::of(self.types, demand), source.ty.kind(self.types))
        else {
            return false;
        };
        match (demand, self.operation) {
            // It only keeps the address.
            (_, Operation::MakeTypedReference(_)) => false,
            (Demand::Value(_), Operation::CallIndirect(_)) => {
                !matches!(found, Kind::NativeInt | Kind::Int64) && !self.is_zero(source)
            }
            // `ldfld` also takes the value itself.
            (Demand::Owner(Some(owner)), Operation::LoadField(_))
                if need == Need::Address(Some(owner))
                    && (matches!(found, Kind::Struct(_))
                        || Kind::of(self.types, owner) == Some(found)) =>
            {
                false
            }
            _ => match need {
                Need::Object(_) => self.is_no_object(demand, source, found),
                Need::Address(target) => self.is_no_address(demand, target, source, found),
                Need::Value(ty, wanted) => self.is_no_value(ty, wanted, source, found),
            },
        }
    }

    fn is_no_object(&mut self, demand: Demand, source: Source, found: Kind) -> bool {
        let is_stored = matches!(demand, Demand::Value(_));
        let is_element = matches!(self.operation, Operation::StoreElement(_));
        match found {
            Kind::Reference | Kind::NativeInt => false,
            Kind::Float => true,
            Kind::Int32 => !self.is_zero(source),
            // A variable or a field takes a struct of its size.
            Kind::Struct(_) => {
                let is_variable = !matches!(
                    self.operation,
                    Operation::StoreElement(_) | Operation::StoreIndirect(_) | Operation::Box(_)
                );
                !(is_stored && is_variable)
            }
            Kind::ManagedPointer => !self.may_point_at_object(source),
            Kind::Int64 if is_element && is_stored || self.is_method_of_int64(demand) => {
                self.pedigree(source) != Pedigree::Address
            }
            Kind::Int64 => self.pedigree(source) == Pedigree::Number && !self.is_zero(source),
        }
    }

    fn is_no_address(
        &mut self,
        demand: Demand,
        target: Option<TypeId>,
        source: Source,
        found: Kind,
    ) -> bool {
        let is_for_call = matches!(
            self.operation,
            Operation::Call(_) | Operation::CallVirtual(_) | Operation::NewObject(_)
        );
        let target_kind = target.and_then(|target| Kind::of(self.types, target));
        match found {
            Kind::ManagedPointer | Kind::NativeInt => false,
            Kind::Float => true,
            Kind::Int32 => is_for_call || !self.is_zero(source),
            Kind::Struct(_) => !matches!(demand, Demand::Value(_)),
            // The value stands in the place of its own address.
            Kind::Int64 if is_for_call && target_kind == Some(Kind::Int64) => {
                self.pedigree(source) != Pedigree::Address
            }
            Kind::Int64 => self.pedigree(source) == Pedigree::Number && !self.is_zero(source),
            Kind::Reference if source.ty == StackType::Null => false,
            // The pointer would be to the object's method table, which only a wide integer or a
            // struct that is laid over the object can stand for.
            Kind::Reference if matches!(demand, Demand::Value(_)) || self.unboxes(demand) => false,
            Kind::Reference => match target_kind {
                Some(Kind::Reference) => true,
                Some(Kind::Int32 | Kind::Float) if matches!(demand, Demand::Receiver(_)) => true,
                Some(Kind::Int64 | Kind::NativeInt) if !is_for_call => false,
                _ => target.map(StackType::Boxed) == Some(source.ty),
            },
        }
    }

    fn is_no_value(&mut self, ty: TypeId, wanted: Kind, source: Source, found: Kind) -> bool {
        match (wanted, found) {
            // It is where the struct lies, and not the struct.
            (Kind::Struct(_), Kind::Reference) => source.ty == StackType::Boxed(ty),
            (Kind::Struct(_), Kind::ManagedPointer) => self.target_of(source) == Some(ty),
            // A struct may stand for anything of its size, which is for the importer to judge.
            (Kind::Struct(_), _) | (_, Kind::Struct(_)) => false,
            (Kind::Float, _) | (_, Kind::Float) => wanted != found,
            (Kind::Int32, Kind::Reference) => true,
            // The low bits of an address tell its alignment, but that of a box is known.
            (Kind::Int32, Kind::ManagedPointer) => {
                matches!(self.producer(source), Some(Operation::Unbox(_)))
            }
            _ => false,
        }
    }

    /// Whether it is a managed pointer that .NET takes for a number, since it cannot move: to a
    /// static number, or worked out from a variable's address.
    fn is_fixed_address(&self, source: Source) -> bool {
        use Operation::{LoadArgumentAddress, LoadLocalAddress, LoadStaticFieldAddress};
        match self.producer(source) {
            Some(LoadStaticFieldAddress(_)) => true,
            Some(Operation::Arithmetic(_)) => self.parts_of(source).any(|part| {
                matches!(
                    self.producer(part),
                    Some(LoadLocalAddress(_) | LoadArgumentAddress(_) | LoadStaticFieldAddress(_))
                )
            }),
            _ => false,
        }
    }

    /// A literal zero is null, whatever it is used as.
    fn is_zero(&self, source: Source) -> bool {
        matches!(
            self.producer(source),
            Some(Operation::LoadI4(0) | Operation::LoadI8(0))
        )
    }

    /// Whether the demand is for the `this` of a method that a boxed `int64` has.
    fn is_method_of_int64(&mut self, demand: Demand) -> bool {
        let int64 = TypeId::of(Primitive::I8);
        matches!(demand, Demand::Receiver(Some(owner)) if self.types.is_assignable(int64, owner))
    }
}

/// What the member that an instruction names does with the object.
impl Site<'_> {
    /// A static field needs no owner, and a method that never looks at `this` runs with any.
    fn is_ignored(&mut self, demand: Demand) -> bool {
        use Operation::{Call, CallVirtual, LoadField, LoadFieldAddress, StoreField};
        match (demand, self.operation) {
            (Demand::Owner(_), LoadField(field) | LoadFieldAddress(field) | StoreField(field)) => {
                let field = self.types.load_field(field, self.stacks.scope());
                field.is_ok_and(|field| self.types.field_declaration(field).is_static())
            }
            (Demand::Receiver(_), Call(callee) | CallVirtual(callee)) => {
                let is_in_register = !matches!(self.kind(0), Some(Kind::Struct(_) | Kind::Float));
                is_in_register && self.are_arguments_fit() && self.ignores_this(callee)
            }
            _ => false,
        }
    }

    fn are_arguments_fit(&mut self) -> bool {
        (1..self.operands.len()).all(|operand| self.fits(operand, self.demands[operand]))
    }

    fn ignores_this(&mut self, callee: &MethodRef) -> bool {
        use Operation::{Jump, LoadArgument, LoadArgumentAddress};
        let scope = self.stacks.scope();
        let Ok(method) = self.types.load_method(callee, self.stacks.method, scope) else {
            return false;
        };
        let method = self.types.method(method);
        let declaration = &method.declaration;
        if &*declaration.name == ".ctor" && self.types.is(method.owner, KnownType::ValueType) {
            return true;
        }
        if declaration.is_virtual() && matches!(self.operation, Operation::CallVirtual(_)) {
            return false;
        }
        let uses_this = |operation: &Operation| {
            matches!(
                operation,
                LoadArgument(0) | LoadArgumentAddress(0) | Jump(_)
            )
        };
        declaration.body().is_some_and(|body| {
            let mut instructions = body.instructions.iter();
            !instructions.any(|instruction| uses_this(&instruction.operation))
        })
    }

    /// A virtual call of a struct's method takes the value out of its box.
    fn unboxes(&self, demand: Demand) -> bool {
        matches!(demand, Demand::Receiver(_)) && matches!(self.operation, Operation::CallVirtual(_))
    }
}

/// The one table that .NET's compiler applies.
fn is_refused_as_argument(need: Need, found: Kind) -> bool {
    use Kind::{Float, Int32, Int64, ManagedPointer, NativeInt, Reference, Struct};
    !matches!(
        (need, found),
        (Need::Object(_), Reference)
            | (
                Need::Address(_),
                ManagedPointer | NativeInt | Int64 | Reference
            )
            | (
                Need::Value(_, Int32 | Int64 | NativeInt),
                Int32 | Int64 | NativeInt
            )
            | (Need::Value(_, Int64 | NativeInt), ManagedPointer)
            | (Need::Value(_, Float), Float)
            | (Need::Value(_, Struct(_)), Struct(_))
    )
}
