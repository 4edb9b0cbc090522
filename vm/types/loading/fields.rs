//! What a class's fields may hold, and what layout it may declare (ECMA-335 II.10.1.2, II.10.7,
//! II.22.8).

use crate::metadata::LayoutKind;
use crate::types::{ClassId, ExceptionKind, Field, KnownType, Problem, ProblemKind, TypeId, Types};

const MAX_PACK: u32 = 128;

impl Types {
    pub(super) fn check_declared_layout(
        &mut self,
        class: ClassId,
        open: TypeId,
    ) -> Result<(), Problem> {
        let declaration = self.class_declaration(class).clone();
        let Some(base) = self.base(open)? else {
            return Ok(());
        };
        if declaration.layout() == LayoutKind::Auto {
            return Ok(());
        }
        let is_root = base == TypeId::OBJECT || self.is(base, KnownType::ValueType);
        if !is_root
            && self
                .declaration(base)
                .is_some_and(|base| base.layout() == LayoutKind::Auto)
        {
            let reason = "it is sequential or explicit, and its base class is neither";
            return Err(self.refusal(open, reason));
        }
        if declaration.layout() == LayoutKind::Explicit && !declaration.type_parameters.is_empty() {
            return Err(self.refusal(open, "generic types cannot have explicit layout"));
        }
        self.check_pack(open, declaration.pack.unwrap_or(0))
    }

    fn check_pack(&self, open: TypeId, pack: u32) -> Result<(), Problem> {
        if pack == 0 || (pack <= MAX_PACK && pack.is_power_of_two()) {
            return Ok(());
        }
        let reason = format!("its `.pack` is {pack}, and not a power of two up to {MAX_PACK}");
        let refusal = self.refusal(open, &reason);
        // .NET throws a different exception for each of the two faults.
        if pack > MAX_PACK {
            Err(refusal)
        } else {
            Err(Problem::throws(
                ExceptionKind::BadImageFormat,
                refusal.message,
            ))
        }
    }

    pub(super) fn check_inline_array(
        &mut self,
        class: ClassId,
        open: TypeId,
    ) -> Result<(), Problem> {
        let declaration = self.class_declaration(class).clone();
        let Some(length) = declaration.inline_array_length() else {
            return Ok(());
        };
        if !self.is_value_type(open)? {
            return Ok(());
        }
        let has_size = declaration.size.is_some_and(|size| size > 0);
        let fault = if length.cast_signed() <= 0 {
            "an inline array's length must be over 0"
        } else if self.instance_fields(open).len() != 1 {
            "an inline array has exactly one instance field"
        } else if declaration.layout() == LayoutKind::Explicit || has_size {
            "an inline array has no explicit layout or size"
        } else {
            return Ok(());
        };
        Err(self.refusal(open, fault))
    }

    /// The types of fields depend on type arguments, so each instance of a class is checked.
    pub(super) fn check_field_types(&mut self, ty: TypeId) -> Result<(), Problem> {
        let is_by_ref_like = self.is_stack_only(ty)?;
        for (field, held) in self.stored_fields(ty)? {
            let declaration = self.field_declaration(field);
            let is_on_stack = is_by_ref_like && !declaration.is_static();
            let is_in_data = declaration.data.is_some();
            let fault = if held == TypeId::VOID {
                "is `void`"
            } else if !is_on_stack && self.is_stack_only(held)? {
                "is a byref or byref-like, as only an instance field of a byref-like struct may be"
            } else if is_in_data && self.surely_holds_a_reference(held) {
                "holds a reference, and so cannot lie in `.data`"
            } else {
                continue;
            };
            let name = &self.field_declaration(field).name;
            return Err(self.refusal(ty, &format!("its field '{name}' {fault}")));
        }
        Ok(())
    }

    fn surely_holds_a_reference(&mut self, ty: TypeId) -> bool {
        !self.is_open(ty)
            && self
                .storage(ty)
                .and_then(|storage| self.is_tracked(storage))
                == Ok(true)
    }

    pub(super) fn structs_in_fields(&mut self, ty: TypeId) -> Result<Vec<TypeId>, Problem> {
        let mut structs = Vec::new();
        for (_, held) in self.stored_fields(ty)? {
            if self.is_value_type(held) == Ok(true) {
                structs.push(held);
            }
        }
        Ok(structs)
    }

    /// The fields that are no constants, each with its type. Those whose types the library lacks
    /// are left out.
    fn stored_fields(&mut self, owner: TypeId) -> Result<Vec<(Field, TypeId)>, Problem> {
        let count = self
            .declaration(owner)
            .map_or(0, |class| class.fields.len());
        let mut found = Vec::new();
        for index in 0..count as u32 {
            let field = Field { owner, index };
            if self.field_declaration(field).is_literal() {
                continue;
            }
            match self.field_type(field) {
                Ok(held) => found.push((field, held)),
                Err(problem) if problem.is_unsupported() => {}
                Err(problem) => {
                    let kind = ProblemKind::Throws(ExceptionKind::TypeLoad);
                    return Err(Problem { kind, ..problem });
                }
            }
        }
        Ok(found)
    }
}
