//! Hands each instruction to its rule, and has the rules that take only a few lines.

use super::method::{Fault, Step, Verdict, Verifier};
use crate::metadata::{Operation, TypeSig};
use crate::types::TypeId;
use crate::typing::{Demand, Kind, StackType, StackValue};

impl Verifier<'_> {
    pub fn check(&mut self, step: &Step) -> Verdict {
        self.check_operation(step)?;
        self.check_use_of_this(step)?;
        self.check_type_arguments(step.operation)
    }

    fn check_operation(&mut self, step: &Step) -> Verdict {
        use Operation::*;
        match step.operation {
            Arithmetic(kind) => self.check_arithmetic(step, *kind),
            Compare(kind) | BranchIf(kind, _) => self.check_comparison(step, *kind),
            Negate | Not | CheckFinite | Convert(_) | ConvertUnsignedToFloat => {
                self.check_unary(step)
            }
            BranchIfTrue(_) | BranchIfFalse(_) => self.check_condition(&step.operands[0]),

            Call(callee) | CallVirtual(callee) => self.check_call(step, callee),
            NewObject(constructor) => self.check_new_object(step, constructor),
            LoadVirtualFunction(callee) => self.check_virtual_function(step, callee),
            Jump(callee) => self.check_jump(callee),

            LoadField(field)
            | LoadFieldAddress(field)
            | StoreField(field)
            | LoadStaticField(field)
            | LoadStaticFieldAddress(field)
            | StoreStaticField(field) => self.check_field(step, field),

            LoadIndirect(_) | LoadObject(_) => self.check_load(step),
            StoreIndirect(_) | StoreObject(_) | InitObject(_) => self.check_store(step),
            CopyObject(_) => self.check_copy(step),

            LoadLength => self.require_vector(&step.operands[0]),
            LoadElement(ty) | LoadElementAddress(ty) | StoreElement(ty) => {
                self.check_element(step, ty)
            }

            Box(_) => self.check_box(step),
            Unbox(ty) => {
                self.require_value_type(ty)?;
                self.require_all(&step.operands, &step.demands)
            }
            _ => self.require_all(&step.operands, &step.demands),
        }
    }

    /// Holds each operand to its demand.
    pub fn require_all(&mut self, operands: &[StackValue], demands: &[Demand]) -> Verdict {
        for (index, (value, &demand)) in operands.iter().zip(demands).enumerate() {
            if let Err(mut fault) = self.require(value, demand) {
                if let Some(help) = self.advice_on_order(operands, demands, index) {
                    fault.help = help;
                }
                return Err(fault);
            }
        }
        Ok(())
    }

    pub fn require(&mut self, value: &StackValue, demand: Demand) -> Verdict {
        match demand {
            Demand::Argument(Some(ty)) | Demand::Value(Some(ty)) => self.require_value(value, ty),
            Demand::Receiver(Some(ty)) | Demand::Owner(Some(ty)) => {
                self.require_instance(value, ty)
            }
            Demand::Address(Some(ty)) => self.require_pointer_to(value, ty),
            Demand::Address(None) => self.require_pointer(value, None),
            Demand::Object => self.require_value(value, TypeId::OBJECT),
            Demand::Array => self.require_vector(value),
            Demand::Integer => self.require_index(value),
            _ => Ok(()),
        }
    }

    /// The members of a class take a reference, and those of a value type a pointer.
    fn require_instance(&mut self, value: &StackValue, owner: TypeId) -> Verdict {
        match self.kind(StackType::Of(owner)) {
            Some(Kind::Reference) => self.require_value(value, owner),
            Some(_) => self.require_pointer_to(value, owner),
            None => Ok(()),
        }
    }

    /// As `require_all`, for an instruction whose first operand may be what has the `member`.
    pub fn require_for_member(
        &mut self,
        operands: &[StackValue],
        demands: &[Demand],
        member: &str,
    ) -> Verdict {
        let Err(mut fault) = self.require_all(operands, demands) else {
            return Ok(());
        };
        if let Demand::Receiver(Some(owner)) | Demand::Owner(Some(owner)) = demands[0]
            && self.require(&operands[0], demands[0]).is_err()
            && let Some(help) = self.advice_on_member(&operands[0], owner, member)
        {
            fault.help = help;
        }
        Err(fault)
    }

    fn check_box(&mut self, step: &Step) -> Verdict {
        let value = &step.operands[0];
        let Err(mut fault) = self.require(value, step.demands[0]) else {
            return Ok(());
        };
        if let StackType::Of(own) = value.ty()
            && !matches!(
                self.kind(value.ty()),
                Some(Kind::Reference | Kind::ManagedPointer | Kind::NativeInt)
            )
        {
            fault.help = format!("name the value's own type: `box {}`", self.spell(own));
        }
        Err(fault)
    }

    fn require_value_type(&mut self, written: &TypeSig) -> Verdict {
        match self.resolve(written) {
            Some(ty) if self.types.is_reference_in(ty, self.code) => Err(Fault::new(
                format!(
                    "`{}` is a reference type, so no box holds one",
                    self.spell(ty)
                ),
                "use `castclass` or `unbox.any`, which give the reference",
            )),
            _ => Ok(()),
        }
    }

    fn check_type_arguments(&mut self, operation: &Operation) -> Verdict {
        let written = operation.operand().and_then(|operand| operand.named_type());
        let Some(ty) = written.and_then(|written| self.resolve(written)) else {
            return Ok(());
        };
        if !self.named_types.insert(ty) {
            return Ok(());
        }
        let outcome = self.types.check_open_arguments(ty, self.code);
        outcome.map_err(|problem| {
            let help = "give the type parameter that is passed the same constraint";
            Fault::new(&*problem.message, help)
        })
    }

    pub fn resolve(&mut self, written: &TypeSig) -> Option<TypeId> {
        self.types.resolve(written, &self.code.scope).ok()
    }
}
