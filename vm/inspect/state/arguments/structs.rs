//! Fits structs: those that the program has given out, those that the host has built field by
//! field, nullable values and buffers.

use super::fit::{Fit, Mismatch, Wrapping};
use super::fitter::{Fitted, Fitter};
use super::image::Spot;
use crate::inspect::state::containers::{
    Buffer, NULLABLE_FLAG, NULLABLE_VALUE, buffer_of, is_field_called, nullable_contents,
    span_layout,
};
use crate::inspect::state::inputs::Array;
use crate::inspect::state::members::{Member, members};
use crate::inspect::state::value::{Field, Value};
use crate::types::TypeId;

impl Fitter<'_> {
    pub(super) fn fit_struct(&mut self, value: &Value, ty: TypeId, spot: Spot) -> Fitted {
        let own_type = match value {
            Value::Struct(_) => value.struct_type(&self.machine.runtime.heap),
            _ => None,
        };
        let types = self.types();
        match value {
            Value::Struct(fields) if own_type == Some(ty) => self.fit_whole(fields, ty, spot),
            _ if let Some(inner) = types.nullable_argument(ty) => {
                match self.contents_of_nullable(value) {
                    &Value::NULL => Ok(Fit::EXACT),
                    present => {
                        self.fit_present(ty, spot, |this, spot| this.fit(present, inner, spot))
                    }
                }
            }
            Value::Struct(fields) => match own_type {
                Some(own) if !self.span_converts(own, ty) => Err(self.unrelated(own, ty)),
                _ => self.fit_like(fields, ty, spot),
            },
            _ if let Some(span) = span_layout(types, ty) => self.fit_span(value, ty, span, spot),
            Value::Fields(fields) => self.fit_named_fields(fields, ty, spot),
            Value::Array(array) if let Some(buffer) = buffer_of(types, ty) => {
                self.fit_buffer(array, ty, &buffer, spot)
            }
            _ => Err(self.wrong_type(value, ty)),
        }
    }

    /// Whether these are a `Span<T>` and a `ReadOnlySpan<T>`.
    fn span_converts(&mut self, from: TypeId, to: TypeId) -> bool {
        match (
            span_layout(self.types(), from),
            span_layout(self.types(), to),
        ) {
            (Some(from), Some(to)) => from.element == to.element && to.is_read_only,
            _ => false,
        }
    }

    /// A struct that has been read as another type, or from another machine.
    fn fit_like(&mut self, fields: &[Field], ty: TypeId, spot: Spot) -> Fitted {
        let fit = self.fit_whole(fields, ty, spot)?;
        match span_layout(self.types(), ty) {
            Some(span) => Ok(fit.wrapped(span.wrapping())),
            None => Ok(fit),
        }
    }

    /// A struct that has been read from memory must have just the fields of a `ty`.
    fn fit_whole(&mut self, fields: &[Field], ty: TypeId, mut spot: Spot) -> Fitted {
        let members = members(self.types(), ty);
        let wanted_names = members.iter().map(|member| &member.name);
        if wanted_names.ne(fields.iter().map(|field| &field.name)) {
            let name = self.types().display(ty);
            return Err(Mismatch::new(format!(
                "its fields are not those of `{name}`"
            )));
        }
        // A `bool` has lost all its bits but one, so any field that overlaps it is written later.
        let mut pairs: Vec<(&Member, &Field)> = members.iter().zip(fields).collect();
        pairs.sort_by_key(|(_, field)| !matches!(field.value, Value::Bool(_)));
        for (member, field) in pairs {
            self.fit_member(&field.value, member, spot.at(0))?;
        }
        if let Some(buffer) = buffer_of(self.types(), ty) {
            let rest = fields[0].origin.further_elements.as_deref();
            let Some(rest) = rest.filter(|rest| rest.len() + 1 == buffer.length) else {
                return Err(Mismatch::new("only a part of its elements has been read"));
            };
            self.fit_elements(rest, buffer.element, spot.at(buffer.element_size))?;
        }
        Ok(Fit::EXACT)
    }

    fn fit_named_fields(
        &mut self,
        fields: &[(String, Value)],
        ty: TypeId,
        mut spot: Spot,
    ) -> Fitted {
        let members = members(self.types(), ty);
        let mut is_given = vec![false; members.len()];
        let mut worst = Fit::EXACT;
        for (name, value) in fields {
            let Some(index) = members
                .iter()
                .position(|member| is_field_called(&member.name, name))
            else {
                let reason = format!("`{}` has no field `{name}`", self.types().display(ty));
                let known = members.iter().map(|member| member.name.as_str());
                return Err(Mismatch::new(reason).suggesting(name, known));
            };
            if std::mem::replace(&mut is_given[index], true) {
                return Err(Mismatch::new(format!("the field `{name}` is given twice")));
            }
            worst = worst.max(self.fit_member(value, &members[index], spot.at(0))?);
        }
        Ok(worst)
    }

    /// `owner` is where the struct starts.
    fn fit_member(&mut self, value: &Value, member: &Member, mut owner: Spot) -> Fitted {
        let fitted = self.fit_stored(value, member.ty, member.storage, owner.at(member.offset));
        fitted.map_err(|mismatch| mismatch.in_field(&member.name))
    }

    fn fit_buffer(&mut self, array: &Array, ty: TypeId, buffer: &Buffer, spot: Spot) -> Fitted {
        if array.len() > buffer.length {
            let name = self.types().display(ty);
            return Err(Mismatch::new(format!(
                "`{name}` has room for {} elements, and not for {}",
                buffer.length,
                array.len()
            )));
        }
        let fit = self.fit_elements(array, buffer.element, spot)?;
        Ok(fit.wrapped(Wrapping::BaseOrInterface))
    }

    /// Writes a `Nullable<T>` that has a value, which `fit_value` writes.
    pub(super) fn fit_present(
        &mut self,
        nullable: TypeId,
        mut spot: Spot,
        fit_value: impl FnOnce(&mut Self, Spot) -> Fitted,
    ) -> Fitted {
        let members = members(self.types(), nullable);
        let offset_of = |name| {
            let member = members.iter().find(|member| member.name == name);
            member
                .map(|member| member.offset)
                .ok_or_else(|| Mismatch::new("its type does not load"))
        };
        spot.at(offset_of(NULLABLE_FLAG)?).write(&[true.into()]);
        let fit = fit_value(self, spot.at(offset_of(NULLABLE_VALUE)?))?;
        Ok(fit.wrapped(Wrapping::Nullable))
    }

    /// What a nullable value of the program's holds, or null. Any other value stays as it is.
    pub(super) fn contents_of_nullable<'v>(&self, value: &'v Value) -> &'v Value {
        nullable_contents(&self.machine.runtime, value).unwrap_or(value)
    }
}
